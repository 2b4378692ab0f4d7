//===- Speculation.cpp - Results that may go unused -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In IR, an addition that breaks its nsw or a conversion out of range gives
// poison, which is harmless unless it is used. So the optimiser moves them out
// of the tests that guard them. In SPIR-V both are undefined behaviour (see
// NoSignedWrap and OpConvertFToS). Where the result may be discarded, the
// instruction is therefore written in a form that is always defined.
//
//===----------------------------------------------------------------------===//

#include "Writer/Speculation.h"

#include "Builtins/Builtin.h"
#include "IRUtils/Shapes.h"
#include "Writer/Decorations.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::Op;

/// Whether the user of \p U runs, and takes that operand, whenever the operand
/// has been computed in the block \p From.
static bool alwaysTakes(const Use &U, const BasicBlock *From) {
  const auto *Next = cast<Instruction>(U.getUser());
  if (isa<SelectInst>(Next) && U.getOperandNo() != 0)
    return false;
  // The poison may be in a lane that is left behind.
  if (isa<ExtractElementInst, ShuffleVectorInst>(Next) &&
      U->getType()->isVectorTy() && !isa<InsertElementInst>(U))
    return false;
  if (const auto *Phi = dyn_cast<PHINode>(Next))
    return Phi->getIncomingBlock(U) == From && From->getSingleSuccessor();
  return Next->getParent() == From ||
         Next->getParent() == From->getSingleSuccessor();
}

/// False if the result of \p I can be seen to reach memory, a call or a branch
/// whenever it is computed, or if nothing depends on it at all.
static bool mayBeDiscarded(const Instruction &I) {
  unsigned UsesLeft = 256;
  SmallSetVector<const Instruction *, 16> Steps;
  Steps.insert(&I);
  for (unsigned Index = 0; Index != Steps.size(); ++Index) {
    const Instruction *Step = Steps[Index];
    if (Step->use_empty())
      return false;
    for (const Use &U : Step->uses()) {
      const auto *Next = cast<Instruction>(U.getUser());
      if (!UsesLeft--)
        return true;
      if (!alwaysTakes(U, Step->getParent()))
        continue;
      if (isa<LoadInst>(Next) || Next->mayWriteToMemory() || Next->use_empty())
        return false;
      Steps.insert(Next);
    }
  }
  return true;
}

bool spirv::definesSaturation(const Module &M) {
  return any_of(M, [](const Function &F) {
    StringRef Name = baseNameOf(F.getName());
    return !F.isDeclaration() && Name.starts_with("convert_") &&
           Name.contains("_sat");
  });
}

void spirv::addPoisonRules(const Instruction &I, bool MaySaturate,
                           DecorationWriter &Decorations) {
  if (isa<FPToSIInst, FPToUIInst>(I)) {
    // Few OpenCL libraries saturate 16-bit floats, or to odd types. For those,
    // it has to do that OpenCL's environment gives some number.
    Type *From = I.getOperand(0)->getType(), *To = I.getType();
    if (MaySaturate && From->getScalarSizeInBits() >= 32 &&
        hasStandardLength(To) && isStandardWidth(To->getScalarSizeInBits()) &&
        mayBeDiscarded(I))
      Decorations.add(Decoration::SaturatedConversion);
    return;
  }

  if (!isa<OverflowingBinaryOperator>(I) ||
      !(I.hasNoSignedWrap() || I.hasNoUnsignedWrap()) ||
      !is_contained({Op::IAdd, Op::ISub, Op::IMul, Op::ShiftLeftLogical},
                    Decorations.opcode()) ||
      mayBeDiscarded(I))
    return;
  if (I.hasNoSignedWrap())
    Decorations.addHint(Decoration::NoSignedWrap);
  if (I.hasNoUnsignedWrap())
    Decorations.addHint(Decoration::NoUnsignedWrap);
}
