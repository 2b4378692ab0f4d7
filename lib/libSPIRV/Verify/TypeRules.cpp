//===- TypeRules.cpp - Rules for types and constants ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These rest on "Type-Declaration Instructions" and "Constant-Creation
// Instructions" in the SPIR-V specification, unless they name another source.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/OperandWalker.h"
#include "libSPIRV/Verify/Rules.h"

namespace llvm::spirv::spv::verify {

Fault integerType(const Subject &S) {
  return unless(S[0] && S[1] <= 1, "its width or signedness is out of range");
}

Fault floatType(const Subject &S) {
  return unless(S.size() > 1 || S[0] == 16 || S[0] == 32 || S[0] == 64,
                "no floating-point format has that width");
}

/// SPV_EXT_long_vector and SPV_INTEL_vector_compute allow a single component.
Fault vectorType(const Subject &S) {
  // SPV_INTEL_masked_gather_scatter is older than untyped pointers.
  if (UntypedPointer.holds(S.named(0)))
    return "a vector cannot hold untyped pointers";
  Word Lanes = S[1];
  if (S.Opcode == Op::TypeVectorIdEXT) {
    const Instruction &Length = *S.Known.M.find(S[1]);
    bool IsStated =
        is_contained({Op::Constant, Op::SpecConstant}, Length.Opcode);
    Lanes = IsStated ? Length[0] : 0;
  }
  return unless(Lanes, "a vector needs a component");
}

/// See "Data rules" in section 2.16.1.
Fault matrixType(const Subject &S) {
  return unless(S[1] >= 2 && S[1] <= 4 && S.named(0).Lanes <= 4,
                "a matrix has 2, 3 or 4 rows and columns");
}

Fault arrayType(const Subject &S) {
  return unless(S.number(1) != 0U, "an array needs an element");
}

/// See SPV_KHR_cooperative_matrix.
Fault cooperativeMatrixType(const Subject &S) {
  if (!Number.holds(S.named(0)))
    return "the components of a cooperative matrix are not numbers";
  if (uint64_t Which = S.number(1).value_or(word(Scope::Subgroup));
      Which != word(Scope::Subgroup) && Which != word(Scope::Workgroup))
    return "only a subgroup or a workgroup can share a cooperative matrix";
  std::optional<uint64_t> Use = S.number(4);
  return unless(!Use ||
                    enumerants(OperandKind::CooperativeMatrixUse).find(*Use),
                "a cooperative matrix has no such use");
}

/// See "Literal" in section 2.2.1: the unused bits of a word are zero.
Fault literalNumber(const Subject &S) {
  Word Rest = S.Result.Width % 32;
  bool IsSigned = S.Result.Opcode == Op::TypeInt && S.Result.Operands[1];
  return unless(S.size() == divideCeil(S.Result.Width, 32U) &&
                    (!Rest || IsSigned || !(S.Operands.back() >> Rest)),
                "the number does not have the width of its type");
}

Fault hasMembers(const Subject &S) {
  // One number fills a cooperative matrix (SPV_KHR_cooperative_matrix).
  std::optional<uint64_t> Count =
      S.Result.has(trait::Cooperative) ? 1 : S.Known.memberCount(S.Result);
  if (!S.Result.has(trait::Aggregate | trait::Vector | trait::Cooperative))
    return "the result must be a composite";
  if (Count && S.size() != *Count)
    return "it needs one constituent for each member";
  bool IsStruct = S.Result.Opcode == Op::TypeStruct;
  for (size_t I = 0; I != S.size(); ++I)
    if (S.type(I).Ref != S.Result.Operands[IsStruct ? I : 0])
      return "a constituent does not have the type of its member";
  return nullptr;
}

Fault constantComposite(const Subject &S) {
  for (Id Member : S.Operands) {
    if (S.Known.roleOf(Member) != Role::Constant)
      return "a constituent is neither a constant nor undefined";
    if (Op Opcode = S.Known.opcodeOf(Member);
        S.Opcode == Op::ConstantComposite && Opcode >= Op::SpecConstantTrue &&
        Opcode <= Op::SpecConstantOp)
      return "a constituent is a specialisation constant";
  }
  return hasMembers(S);
}

Fault samplerLiteral(const Subject &S) {
  return unless(S[1] <= 1, "its coordinates are normalised or not");
}

Fault nullable(const Subject &S) {
  return unless(S.Result.HasNull, "the type has no null value");
}

Fault constantOperation(const Subject &S) {
  if (S[0] > UINT16_MAX ||
      !isConstantOperation(static_cast<Op>(S[0]), S.Known.IsForKernels))
    return "a constant cannot be computed by that instruction";
  Instruction I{
      S.Operands.data(), 0, 0, 0, S.Opcode, static_cast<uint16_t>(S.size())};
  bool AreConstant = true;
  walkOperands(S.Known.M, I, [&](OperandKind Kind, ArrayRef<Word> Operand) {
    if (categoryOf(Kind) == Category::Id)
      AreConstant &= S.Known.roleOf(Operand[0]) != Role::Value;
  });
  return unless(AreConstant,
                "an operand is neither a constant nor a global variable");
}

/// See OpMemberDecorate in "Annotation Instructions".
Fault memberDecoration(const Subject &S) {
  if (S.Known.IsForKernels)
    return "kernel modules are written without it";
  return unless(S[1] < S.named(0).Operands.size(),
                "the struct has no such member");
}

/// Those instructions of GLSL.std.450 that are written take operands of their
/// result's type.
static Fault glslInstruction(const Subject &S) {
  const Entry *Info = glslInstructions().find(S[1]);
  if (!Info || S.size() != 2 + Info->operands().size() || S.Known.IsForKernels)
    return "GLSL.std.450 has no such instruction for this module";
  return unless(
      Numbers.holds(S.Result) &&
          all_of(S.from(2),
                 [&](Id Ref) { return S.Known.typeOf(Ref) == S.Result; }),
      "its operands must be numbers of its own type");
}

/// See "Debug Instructions".
Fault lineOfFile(const Subject &S) {
  return unless(S.Known.opcodeOf(S[0]) == Op::String,
                "the file must be an OpString");
}

/// See "Extension Instructions", and SPV_KHR_non_semantic_info.
Fault extendedSet(const Subject &S) {
  switch (S.Known.M.setOf(S[0])) {
  case ExtSet::Unknown:
    return "its instruction set is not known";
  case ExtSet::GLSL:
    return glslInstruction(S);
  case ExtSet::OpenCL:
    return unless(S.Opcode == Op::ExtInst,
                  "only a non-semantic instruction may refer forward");
  default:
    return unless(Void.holds(S.Result), "its result must be void");
  }
}

/// See OpExecutionModeId in "Mode-Setting Instructions".
Fault modeOperands(const Subject &S) {
  auto IsInteger = [&](Id Ref) {
    return S.Known.isConstant(Ref) && Int.holds(S.Known.typeOf(Ref));
  };
  if (S[1] != word(ExecutionMode::FPFastMathDefault))
    return unless(all_of(S.from(2), IsInteger),
                  "its operands must be integer constants");
  // See SPV_KHR_float_controls2.
  std::optional<uint64_t> Mask = S.number(3);
  if (!Float.holds(S.named(2)) || !Int32.holds(S.type(3)) || !Mask)
    return "it takes a floating-point type and a 32-bit constant";
  bool IsKnown = !hasBit(*Mask, FPFastMathMode::Fast);
  forEachEnumerant(OperandKind::FPFastMathMode, *Mask,
                   [&](const Entry *Bit) { IsKnown &= Bit != nullptr; });
  return IsKnown ? fastMathMask(*Mask) : "a default cannot have these flags";
}

/// See SPV_INTEL_memory_access_aliasing.
Fault aliasScopes(const Subject &S) {
  if (S.Opcode == Op::AliasScopeDeclINTEL)
    return unless(S.Known.opcodeOf(S[0]) == Op::AliasDomainDeclINTEL,
                  "a scope must be in a domain");
  return unless(all_of(S.Operands,
                       [&](Id Ref) {
                         return S.Known.opcodeOf(Ref) ==
                                Op::AliasScopeDeclINTEL;
                       }),
                "a list must hold scopes");
}

} // namespace llvm::spirv::spv::verify
