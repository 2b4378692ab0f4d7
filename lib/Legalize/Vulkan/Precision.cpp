//===- Precision.cpp - How far off a result may be ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Precision.h"

#include "Builtins/Builtin.h"
#include "IRUtils/Emit.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

static bool givesFloats(const Instruction &I) {
  return I.getType()->getScalarType()->isFloatTy();
}

bool vulkan::needsLessError(const Instruction &I, float Error) {
  if (!givesFloats(I) || I.hasApproxFunc() ||
      (I.getOpcode() == Instruction::FDiv && I.hasAllowReciprocal()))
    return false;
  StringRef Stated = statedError(I);
  if (Stated.empty())
    return cast<FPMathOperator>(I).getFPAccuracy() < Error;
  double Bound = 0;
  return Stated.getAsDouble(Bound) || Bound < Error;
}

bool vulkan::impliesDefaultErrors(const Function &F) {
  // SYCL never marks them, and nor does the reader of SPIR-V.
  if (firstNode(*F.getParent(), SourceMetadata))
    return true;
  // Clang marks all or none, but the optimiser then drops some marks. Other
  // functions say nothing, since they may have been compiled apart.
  return isOpenCL(*F.getParent()) &&
         any_of(instructions(F), [](const Instruction &I) {
           return givesFloats(I) && isa<FPMathOperator>(I) &&
                  cast<FPMathOperator>(I).getFPAccuracy() >= DivisionError;
         });
}

static bool isSquareRoot(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (!Callee || Callee->isIntrinsic())
    return intrinsicOf(&I) == Intrinsic::sqrt;
  std::optional<Builtin> Info =
      classifyBuiltin(*Callee, isOpenCL(*I.getModule()));
  return Info && Info->Kind == Builtin::ExtInst &&
         Info->number<spv::OpenCLStd>() == spv::OpenCLStd::sqrt;
}

void vulkan::allowDefaultErrors(Function &F) {
  MDBuilder Nodes(F.getContext());
  for (Instruction &I : make_filter_range(instructions(F), givesFloats)) {
    if (I.hasMetadata(LLVMContext::MD_fpmath))
      continue;
    if (I.getOpcode() == Instruction::FDiv)
      I.setMetadata(LLVMContext::MD_fpmath, Nodes.createFPMath(DivisionError));
    else if (isSquareRoot(I))
      I.setMetadata(LLVMContext::MD_fpmath,
                    Nodes.createFPMath(SquareRootError));
  }
}

Value *vulkan::emitQuotient(IRBuilderBase &B, Value *Left, Value *Right) {
  return B.CreateFDiv(Left, Right, "",
                      MDBuilder(B.getContext()).createFPMath(DivisionError));
}
