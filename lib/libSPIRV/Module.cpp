//===- Module.cpp - A SPIR-V module in memory -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Module.h"

#include "libSPIRV/ClientAPI.h"

#include "llvm/ADT/StringSwitch.h"

namespace llvm::spirv::spv {

std::optional<Section> homeOf(const Entry &Info) {
  switch (static_cast<Op>(Info.Number)) {
  case Op::Capability:
  case Op::ConditionalCapabilityINTEL:
    return Section::Capabilities;
  case Op::Extension:
  case Op::ConditionalExtensionINTEL:
    return Section::Extensions;
  case Op::ExtInstImport:
    return Section::Imports;
  case Op::MemoryModel:
    return Section::MemoryModel;
  case Op::EntryPoint:
  case Op::ConditionalEntryPointINTEL:
    return Section::EntryPoints;
  case Op::ExecutionMode:
  case Op::ExecutionModeId:
    return Section::ExecutionModes;
  case Op::String:
  case Op::Source:
  case Op::SourceContinued:
  case Op::SourceExtension:
    return Section::Sources;
  case Op::Name:
  case Op::MemberName:
    return Section::Names;
  case Op::ModuleProcessed:
    return Section::Processed;
  case Op::ConstantPipeStorage:
    return Section::Globals;
  case Op::AliasDomainDeclINTEL:
  case Op::AliasScopeDeclINTEL:
  case Op::AliasScopeListDeclINTEL:
    return Section::Aliasing;
  default:
    break;
  }
  if (Info.Class == OpClass::Annotation)
    return Section::Annotations;
  if (Info.Class == OpClass::TypeDeclaration ||
      Info.Class == OpClass::ConstantCreation)
    return Section::Globals;
  return std::nullopt;
}

Location Instruction::location() const {
  Location Where;
  Where.Word = Offset;
  Where.Context = formatv("word {0}, Op{1}", Offset, nameOf(Opcode));
  if (Result)
    Where.Context += formatv(" %{0}", Result);
  return Where;
}

static ExtSet classifySet(StringRef Name) {
  return StringSwitch<ExtSet>(Name)
      .Case("OpenCL.std", ExtSet::OpenCL)
      .Case("GLSL.std.450", ExtSet::GLSL)
      .Case("OpenCL.DebugInfo.100", ExtSet::DebugInfo)
      .Case("SPIRV.debug", ExtSet::DebugInfo)
      .Case("DebugInfo", ExtSet::DebugInfo)
      .StartsWith("NonSemantic.Shader.DebugInfo.", ExtSet::DebugInfo)
      .StartsWith("NonSemantic.", ExtSet::NonSemantic)
      .Default(ExtSet::Unknown);
}

void Module::addImport(const Instruction &I) {
  Sets[I.Result] = classifySet(I.string(0));
}

std::optional<Word> Module::numberOf(Id Value) const {
  if (const Instruction *Constant = find(Value, Op::Constant))
    return (*Constant)[0];
  return find(Value, Op::ConstantNull) ? std::optional<Word>(0) : std::nullopt;
}

Module Module::withoutInstructions() const {
  Module Copy(DenseIds);
  Copy.SPIRVVersion = SPIRVVersion;
  Copy.Generator = Generator;
  Copy.Bound = Bound;
  Copy.IsExcerpt = IsExcerpt;
  return Copy;
}

bool Module::isShader() const {
  return !declares(Capability::Kernel) &&
         any_of(section(Section::Capabilities), [](const Instruction &I) {
           return !AnyOpenCL.has(static_cast<Capability>(I.operands().back()));
         });
}

bool Module::declares(Capability Cap) const {
  return any_of(section(Section::Capabilities), [&](const Instruction &I) {
    return I.operands().back() == word(Cap);
  });
}

} // namespace llvm::spirv::spv
