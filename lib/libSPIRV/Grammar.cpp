//===- Grammar.cpp - What the SPIR-V grammar says -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Grammar.h"

#include "Support/Table.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace llvm::spirv::spv {
namespace {

struct NameIndex {
  Slice Name;
  uint16_t Index;
};

struct KindInfo {
  Slice Name;
  Category Cat;
  Dictionary Enumerants;
};

struct ExtensionInfo {
  Slice Name;
  bool Supported;
};

#include "libSPIRV/GrammarTables.inc"

} // namespace

template <typename T> static ArrayRef<T> rows(const T *Table, Slice S) {
  return {Table + S.First, S.Size};
}

static StringRef text(Slice S) { return {Text + S.First, S.Size}; }

static const NameIndex *findName(Slice Index, StringRef Name) {
  ArrayRef<NameIndex> Names = rows(NameIndices, Index);
  const NameIndex *It = partition_point(
      Names, [&](const NameIndex &Row) { return text(Row.Name) < Name; });
  return It != Names.end() && text(It->Name) == Name ? It : nullptr;
}

ArrayRef<Capability> Availability::capabilities() const {
  return rows(CapabilityLists, CapabilityList);
}

ArrayRef<Extension> Availability::extensions() const {
  return rows(ExtensionLists, ExtensionList);
}

StringRef Entry::name() const { return text(Name); }

ArrayRef<OperandLayout> Entry::operands() const {
  return rows(OperandLayouts, OperandList);
}

const Availability &Entry::availability() const {
  return Availabilities[AvailabilityIndex];
}

bool Entry::takesIds() const {
  return !operands().empty() &&
         categoryOf(operands().front().Kind) == Category::Id;
}

ArrayRef<Entry> Dictionary::entries() const { return rows(Entries, ByNumber); }

const Entry *Dictionary::find(Word Number) const {
  ArrayRef<Entry> All = entries();
  const Entry *It =
      partition_point(All, [&](const Entry &E) { return E.Number < Number; });
  return It != All.end() && It->Number == Number ? It : nullptr;
}

const Entry *Dictionary::find(StringRef Name) const {
  const NameIndex *Found = findName(ByName, Name);
  return Found ? &entries()[Found->Index] : nullptr;
}

const Dictionary &instructions() { return Instructions; }
const Dictionary &openCLInstructions() { return OpenCLStdInstructions; }
const Dictionary &glslInstructions() { return GLSLStdInstructions; }
const Dictionary &reflectionInstructions() { return ReflectionInstructions; }
const Dictionary &enumerants(OperandKind Kind) {
  return Kinds[word(Kind)].Enumerants;
}

const Dictionary *findInstructionSet(StringRef Name) {
  return StringSwitch<const Dictionary *>(Name)
      .Case("OpenCL.std", &OpenCLStdInstructions)
      .Case("OpenCL.DebugInfo.100", &OpenCLDebugInstructions)
      .Case("SPIRV.debug", &OpenCLDebugInstructions)
      .StartsWith("NonSemantic.Shader.DebugInfo.", &ShaderDebugInstructions)
      .Case("GLSL.std.450", &GLSLStdInstructions)
      .StartsWith("NonSemantic.ClspvReflection.", &ReflectionInstructions)
      .Case("NonSemantic.AuxData", &AuxDataInstructions)
      .Default(nullptr);
}

const Entry *findInstruction(Word Opcode) {
  if (Opcode >= std::size(InstructionIndexPlusOne) ||
      !InstructionIndexPlusOne[Opcode])
    return nullptr;
  return &infoOf(static_cast<Op>(Opcode));
}

std::optional<Op> findOpcode(const Twine &Name) {
  const Entry *Info = Instructions.find(Name.str());
  return Info ? std::optional(static_cast<Op>(Info->Number)) : std::nullopt;
}

const Entry &infoOf(OpenCLStd Inst) {
  return *OpenCLStdInstructions.find(word(Inst));
}

const Entry &infoOf(Op Opcode) {
  return Instructions.entries()[InstructionIndexPlusOne[word(Opcode)] - 1];
}

Category categoryOf(OperandKind Kind) { return Kinds[word(Kind)].Cat; }
StringRef nameOf(OperandKind Kind) { return text(Kinds[word(Kind)].Name); }
StringRef nameOf(Op Opcode) { return infoOf(Opcode).name(); }
StringRef nameOf(Extension Ext) { return text(Extensions[word(Ext)].Name); }

StringRef nameOf(OpenCLStd Inst) { return infoOf(Inst).name(); }

std::string nameOf(Version V) {
  return std::to_string(word(V) >> 16) + '.' +
         std::to_string(word(V) >> 8 & 0xFF);
}

std::string nameOf(OperandKind Kind, Word Number) {
  const Entry *E = enumerants(Kind).find(Number);
  return E ? E->name().str() : std::to_string(Number);
}

std::optional<Extension> findExtension(StringRef Name) {
  if (const NameIndex *Found = findName(ExtensionsByName, Name))
    return static_cast<Extension>(Found->Index);
  return std::nullopt;
}

bool isSupported(Extension Ext) { return Extensions[word(Ext)].Supported; }

bool declaresType(Op Opcode) {
  // Extensions put their types in classes of their own.
  return nameOf(Opcode).starts_with("Type");
}

const AccessChain *accessChainOf(Op Opcode) {
  static constexpr AccessChain Chains[] = {
      // Opcode, IsUntyped, HasElement, IsInBounds
      {Op::AccessChain, false, false, false},
      {Op::InBoundsAccessChain, false, false, true},
      {Op::PtrAccessChain, false, true, false},
      {Op::InBoundsPtrAccessChain, false, true, true},
      {Op::UntypedAccessChainKHR, true, false, false},
      {Op::UntypedInBoundsAccessChainKHR, true, false, true},
      {Op::UntypedPtrAccessChainKHR, true, true, false},
      {Op::UntypedInBoundsPtrAccessChainKHR, true, true, true},
  };
  return findRow(Chains, &AccessChain::Opcode, Opcode);
}

bool isTerminator(Op Opcode) {
  return is_contained({Op::Branch, Op::BranchConditional, Op::Switch,
                       Op::Return, Op::ReturnValue, Op::Unreachable, Op::Kill,
                       Op::TerminateInvocation, Op::TerminateRayKHR,
                       Op::IgnoreIntersectionKHR, Op::EmitMeshTasksEXT,
                       Op::AbortKHR},
                      Opcode);
}

} // namespace llvm::spirv::spv
