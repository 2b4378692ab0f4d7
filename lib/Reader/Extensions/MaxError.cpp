//===- MaxError.cpp - Read SPV_INTEL_fp_max_error -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Properties.h"
#include "Reader/Extensions/Properties.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace llvm::spirv;

/// Consumers expect six decimals, as from printf, which would heed the host's
/// locale and round small numbers away.
static std::string print(const APFloat &Number) {
  constexpr size_t Decimals = 6;
  SmallString<32> Text;
  Number.toString(Text, /*FormatPrecision=*/0, /*FormatMaxPadding=*/Decimals);
  if (!Number.isFinite() || Text.str().contains('E'))
    return std::string(Text);
  auto [Whole, Fraction] = Text.str().split('.');
  return (Whole + "." + Fraction).str() +
         std::string(Decimals - std::min(Decimals, Fraction.size()), '0');
}

void spirv::readMaxError(Instruction &I, spv::Word Bits) {
  LLVMContext &Context = I.getContext();
  std::string Text = print(APFloat(APFloat::IEEEsingle(), APInt(32, Bits)));
  if (auto *Call = dyn_cast<CallBase>(&I))
    Call->addFnAttr(Attribute::get(Context, MaxErrorName, Text));
  else
    I.setMetadata(MaxErrorName,
                  MDNode::get(Context, MDString::get(Context, Text)));
}
