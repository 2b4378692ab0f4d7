//===- FloatFlags.cpp - How exact arithmetic must be ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/FloatFlags.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Attributes.h"
#include "Mapping/Metadata.h"
#include "Mapping/VectorCompute.h"
#include "Writer/Decorations.h"
#include "Writer/ModuleWriter.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::FPFastMathMode;
using spv::Op;

/// Whether \p V is an operation that a consumer might merge with its user.
static bool isArithmetic(const Value *V) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return V->getType()->isFPOrFPVectorTy() &&
         (isa<BinaryOperator>(V) ||
          (Call && Call->getIntrinsicID() == Intrinsic::fmuladd));
}

/// The flags of every operation whose result \p Operand may be. A consumer sees
/// through phis, memory and calls, so behind those it may be any.
FastMathFlags FloatFlagWriter::flagsOfSources(const Value *Operand) {
  const auto *Arg = dyn_cast<Argument>(Operand);
  if (isa<Constant>(Operand) || (Arg && Arg->getParent()->use_empty()))
    return FastMathFlags::getFast();
  if (isArithmetic(Operand))
    return cast<Instruction>(Operand)->getFastMathFlags();
  if (!Common) {
    Common = FastMathFlags::getFast();
    for (const Function &F : W.M)
      for (const Instruction &I : instructions(F))
        if (isArithmetic(&I))
          *Common &= I.getFastMathFlags();
  }
  return *Common;
}

void FloatFlagWriter::add(const Instruction &I, DecorationWriter &Decorations) {
  if (!isa<FPMathOperator>(I) || I.getFastMathFlags().none())
    return;
  const spv::Policy &Policy = W.Opts.Policy;
  FastMathFlags Flags = I.getFastMathFlags();
  // In IR a rewrite needs its flag on each instruction that it involves
  // (LangRef, "Rewrite-based flags"), as it does in Intel's extension. In
  // SPV_KHR_float_controls2, the flag on the user covers its operands.
  if (Policy.allows(spv::Capability::FloatControls2) &&
      !Policy.allows(spv::Capability::FPFastMathModeINTEL)) {
    for (const Value *Operand : I.operand_values()) {
      if (!Operand->getType()->isFPOrFPVectorTy())
        continue;
      FastMathFlags Theirs = flagsOfSources(Operand);
      Flags.setAllowContract(Flags.allowContract() && Theirs.allowContract());
      Flags.setAllowReassoc(Flags.allowReassoc() && Theirs.allowReassoc());
    }
  }
  spv::Word Mask = fastMathMask(Flags);
  if (!Policy.allows(FPFastMathMode::AllowContract))
    Mask &=
        ~spv::word(FPFastMathMode::AllowContract, FPFastMathMode::AllowReassoc);

  if (!Mask)
    return;

  // Before SPIR-V 1.6, only the binary operators take the decoration.
  Op Opcode = Decorations.opcode();
  bool IsBinary = Opcode >= Op::FAdd && Opcode <= Op::FRem && I.isBinaryOp();
  bool IsLater = Opcode == Op::FNegate ||
                 (Opcode == Op::ExtInst && !I.isBinaryOp()) || isa<FCmpInst>(I);
  // SPV_KHR_float_controls2 puts it on any instruction. A select or a phi does
  // without, since in IR its flags say nothing of the values that it leaves.
  bool IsOther = isa<CastInst>(I) || Opcode == Op::FmaKHR ||
                 Opcode == Op::FunctionCall ||
                 Opcode == Op::FunctionPointerCallINTEL;
  if (IsBinary || (IsLater && Policy.allows(spv::Version::V1_6)) ||
      ((IsLater || IsOther) &&
       Policy.names(spv::Extension::SPV_KHR_float_controls2) &&
       Policy.allows(spv::Capability::FloatControls2)))
    Decorations.add({Decoration::FPFastMathMode, Mask});
}

/// Whether some kernel asks for a rounding mode other than to nearest.
bool FloatFlagWriter::roundsOtherwise() {
  using spv::ExecutionMode;
  if (RoundsOtherwise)
    return *RoundsOtherwise;
  RoundsOtherwise = any_of(W.M, [](const Function &F) {
    return F.hasFnAttribute(FloatControlAttribute);
  });
  if (const NamedMDNode *Modes = W.M.getNamedMetadata(ExecutionModeMetadata))
    for (const MDNode *Node : Modes->operands())
      *RoundsOtherwise |= is_contained(
          {ExecutionMode::RoundingModeRTZ, ExecutionMode::RoundingModeRTPINTEL,
           ExecutionMode::RoundingModeRTNINTEL},
          static_cast<ExecutionMode>(numberAt(Node, 1).value_or(0)));
  return *RoundsOtherwise;
}

void FloatFlagWriter::addRounding(const Instruction &I,
                                  DecorationWriter &Decorations) {
  if (!W.Opts.Policy.names(spv::Extension::SPV_INTEL_rounded_divide_sqrt))
    return;
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  bool IsRoot = Call && Call->getIntrinsicID() == Intrinsic::sqrt &&
                Decorations.opcode() == Op::ExtInst;
  if ((!IsRoot && I.getOpcode() != Instruction::FDiv) ||
      I.getType()->getScalarType()->isBFloatTy() || I.hasApproxFunc() ||
      I.hasMetadata(LLVMContext::MD_fpmath) ||
      Decorations.has(Decoration::FPMaxErrorDecorationINTEL) ||
      Decorations.has(Decoration::FPRoundingMode) || roundsOtherwise())
    return;
  Decorations.add({Decoration::FPRoundingMode, spv::FPRoundingMode::RTE});
}

/// Whether \p U may bring a product, unchanged but for its sign, to an
/// addition.
static bool mayLeadToSum(const User *U) {
  if (const auto *Store = dyn_cast<StoreInst>(U))
    return Store->getPointerAddressSpace() != AddrSpace::Global;
  if (const auto *Call = dyn_cast<CallInst>(U))
    return !Call->getCalledFunction() ||
           !Call->getCalledFunction()->isDeclaration();
  unsigned Opcode = cast<Instruction>(U)->getOpcode();
  return Opcode != Instruction::FMul && Opcode != Instruction::FDiv &&
         !isa<FCmpInst, FPToSIInst, FPToUIInst>(U);
}

bool spirv::forbidsContraction(const Instruction &I) {
  if (I.getOpcode() == Instruction::FMul)
    return !I.hasAllowContract() && any_of(I.users(), mayLeadToSum);
  return (I.getOpcode() == Instruction::FAdd ||
          I.getOpcode() == Instruction::FSub) &&
         !I.hasAllowContract();
}
