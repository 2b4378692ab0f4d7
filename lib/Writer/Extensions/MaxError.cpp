//===- MaxError.cpp - Write SPV_INTEL_fp_max_error ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"
#include "Writer/Decorations.h"
#include "Writer/Extensions/Properties.h"
#include "Writer/ModuleWriter.h"

#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;

void spirv::addMaxError(ModuleWriter &W, const Instruction &I,
                        DecorationWriter &Decorations) {
  if (!I.getType()->isFPOrFPVectorTy())
    return;

  // This bound may be tighter than OpenCL's, so it is no hint.
  if (StringRef Text = statedError(I); !Text.empty()) {
    APFloat Bound(APFloat::IEEEsingle());
    if (!expectedToOptional(
            Bound.convertFromString(Text, APFloat::rmNearestTiesToEven)) ||
        !Bound.isFinite() || Bound.isNegative())
      W.Diags.invalid("'{0}' is not an error in ULP", Text);
    Decorations.add(
        {Decoration::FPMaxErrorDecorationINTEL, Bound.bitcastToAPInt()});
  } else if (const MDNode *Node = I.getMetadata(LLVMContext::MD_fpmath)) {
    // The verifier has seen that this is a float.
    const auto *Bound = mdconst::extract<ConstantFP>(Node->getOperand(0));
    Decorations.addHint({Decoration::FPMaxErrorDecorationINTEL,
                         Bound->getValue().bitcastToAPInt()});
  }
}
