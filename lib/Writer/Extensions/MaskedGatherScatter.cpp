//===- MaskedGatherScatter.cpp - Vectors of pointers ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPV_INTEL_masked_gather_scatter. Legalize/LowerPointerVectors.cpp has left
// only the operations on vectors of pointers that SPIRV-Tools accepts.
//
//===----------------------------------------------------------------------===//

#include "Writer/Extensions/MaskedGatherScatter.h"
#include "IRUtils/Shapes.h"
#include "Writer/FunctionWriter.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// \p Pointers as a vector of pointers to \p Element.
static Val addresses(FunctionWriter &FW, const Value *Pointers, Type *Element) {
  Type *Plain = Pointers->getType();
  if (Element->isIntegerTy(8))
    return FW.value(Pointers);
  Type *T = FixedVectorType::get(
      TypedPointerType::get(Element, addressSpace(Plain)), lanesOf(Plain));
  if (const auto *Cast = dyn_cast<IntToPtrInst>(Pointers))
    return FW.emit(Op::ConvertUToPtr, T, FW.value(Cast->getOperand(0)));
  return FW.throughInteger(FW.value(Pointers), T);
}

/// The operands PtrVector, Alignment and Mask, from argument \p Index on.
static spv::Words accessOperands(FunctionWriter &FW, const CallInst &Call,
                                 unsigned Index, Type *Element) {
  // Before LLVM 22 the alignment is an argument, and 0 is the natural one.
  const auto *Stated = dyn_cast<ConstantInt>(Call.getArgOperand(Index + 1));
  bool IsArgument = Stated && Stated->getType()->isIntegerTy();
  Align Alignment = IsArgument
                        ? Call.getDataLayout().getValueOrABITypeAlignment(
                              MaybeAlign(Stated->getZExtValue()), Element)
                        : Call.getParamAlign(Index).valueOrOne();
  return {addresses(FW, Call.getArgOperand(Index), Element),
          std::min(Alignment, Align(1U << 31)).value(),
          FW.value(Call.getArgOperand(Index + (IsArgument ? 2 : 1)))};
}

Val spirv::writeGather(FunctionWriter &FW, const CallInst &Call) {
  Type *T = Call.getType();
  return FW.emit(Op::MaskedGatherINTEL, T,
                 {accessOperands(FW, Call, 0, laneTypeOf(T)),
                  FW.value(Call.getArgOperand(Call.arg_size() - 1))});
}

Val spirv::writeScatter(FunctionWriter &FW, const CallInst &Call) {
  Val Data = FW.value(Call.getArgOperand(0));
  FW.emit(Op::MaskedScatterINTEL,
          {Data, accessOperands(FW, Call, 1, laneTypeOf(Data.Ty))});
  return {};
}
