//===- Module.cpp - A SPIR-V module in memory -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Module.h"

#include "libSPIRV/ClientAPI.h"

#include "llvm/ADT/StringSwitch.h"

namespace llvm::spirv::spv {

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
