//===- LowerIntrinsics.cpp - Expand or refuse intrinsics ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Applies the rules in Intrinsics/ until only calls that the writer takes are
// left. Expansions use whatever types suit them; those are legalised later.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "Legalize/Intrinsics/Rules.h"
#include "Legalize/Passes.h"
#include "Support/Limits.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::spirv;

/// Refuses the types that no expansion is prepared for.
static void checkType(Type *Ty, Diagnostics &Diag) {
  Type *Scalar = Ty->getScalarType();
  if (isa<ScalableVectorType>(Ty))
    Diag.unsupported("SPIR-V has no scalable vectors");
  else if (Scalar->isFloatingPointTy() && Scalar->getScalarSizeInBits() > 64)
    Diag.unsupported("SPIR-V has no floating-point type wider than 64 bits");
}

/// An expansion can take the square of its operands' size.
static void checkSize(const IntrinsicInst &Call, Diagnostics &Diag) {
  for (Type *Ty : Call.getFunctionType()->subtypes()) {
    auto Refuse = [&](unsigned Limit, StringRef Unit) {
      Diag.overLimit(formatv("type '{0}' in '{1}' is", describe(Ty),
                             Call.getCalledFunction()->getName())
                         .str(),
                     Limit, Unit);
    };
    if (Ty->getScalarSizeInBits() > limits::IntrinsicBits)
      Refuse(limits::IntrinsicBits, "bits");
    else if (lanesOf(Ty) > limits::IntrinsicLanes &&
             !isTriviallyVectorizable(Call.getIntrinsicID()))
      Refuse(limits::IntrinsicLanes, "lanes");
  }
}

static void check(const IntrinsicInst &Call, const IntrinsicRule *Rule,
                  Diagnostics &Diag) {
  if (!Rule || !Rule->Expand) {
    Intrinsic::ID ID = Call.getIntrinsicID();
    Diag.report(ErrorKind::UnknownIntrinsic,
                "'{0}' has no translation: {1}; to keep it as a call, pass "
                "--spirv-allow-unknown-intrinsics={0}",
                ID == Intrinsic::not_intrinsic
                    ? Call.getCalledFunction()->getName()
                    : Intrinsic::getBaseName(ID),
                Rule ? Rule->Refusal
                     : "it is not one of LLVM's target-independent "
                       "intrinsics");
    return;
  }
  for (Type *Ty : Call.getFunctionType()->subtypes())
    checkType(Ty, Diag);
}

static Error lower(Function &F, const Options &Opts, bool KeepCopies) {
  // A stack, so that the last call is first and a split moves little.
  SmallVector<WeakVH> Worklist;
  size_t Count = 0;
  auto Note = [&](Instruction *I) {
    ++Count;
    if (isa<IntrinsicInst>(I) && !(KeepCopies && isa<AnyMemTransferInst>(I)))
      Worklist.push_back(I);
  };
  for (Instruction &I : instructions(F))
    Note(&I);

  size_t MostInstructions = Count + limits::LoweringExpansion;
  IntrinsicRules Rules(Opts);
  IntrinsicInst *Call = nullptr;
  Diagnostics Diag([&] { return locate(*Call); });
  IRBuilder<ConstantFolder, IRBuilderCallbackInserter> B(
      F.getContext(), ConstantFolder(), IRBuilderCallbackInserter(Note));
  // So many at the bottom of the stack are the function's own calls. Limits are
  // for those, and not for the wider ones that an expansion makes.
  size_t Given = Worklist.size();
  while (!Worklist.empty()) {
    bool IsGiven = Worklist.size() == Given;
    Given -= IsGiven;
    Call = cast_if_present<IntrinsicInst>(Worklist.pop_back_val());
    if (!Call || Rules.isLegal(*Call))
      continue;
    const IntrinsicRule *Rule = Rules.find(*Call);
    check(*Call, Rule, Diag);
    if (IsGiven)
      checkSize(*Call, Diag);
    if (Count > MostInstructions)
      Diag.overLimit("legalisation adds", limits::LoweringExpansion,
                     "instructions");
    if (Diag.failed())
      break;

    B.SetInsertPoint(Call);
    B.clearFastMathFlags();
    Expansion X = {*Call, B, Opts, Diag};
    Value *Result = Rule->Expand(X);
    if (Diag.failed())
      break;
    replaceInstruction(*Call, Result);
  }
  return Diag.take();
}

static Error lowerIntrinsics(Function &F, const Options &Opts) {
  return lower(F, Opts, /*KeepCopies=*/false);
}

Error spirv::lowerIntrinsicsButCopies(Function &F, const Options &Opts) {
  return lower(F, Opts, /*KeepCopies=*/true);
}

static bool isIllegalIntrinsic(const Instruction &I, Legality &Rules) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && !Rules.Intrinsics.isLegal(*Call);
}

const PassRow spirv::LowerIntrinsics = {"spirv-lower-intrinsics",
                                        lowerIntrinsics,
                                        isIllegalIntrinsic,
                                        {Instruction::Call}};
