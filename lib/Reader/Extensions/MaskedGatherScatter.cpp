//===- MaskedGatherScatter.cpp - Vectors of pointers ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Shapes.h"
#include "Reader/Extensions/Instructions.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

/// The operands PtrVector, Alignment and Mask, for a vector of type T.
struct Lanes {
  Value *Pointers;
  Align Alignment;
  Value *Mask;

  Lanes(FunctionReader &FR, Operands &Ops, Type *T)
      : Pointers(Ops.value(TypeSet::Pointers | TypeSet::Vectors)),
        Alignment(FR.R.M.getDataLayout().getValueOrABITypeAlignment(
            checkedAlignment(FR.R, Ops.word()), T->getScalarType())),
        Mask(Ops.value(CmpInst::makeCmpResultType(T))) {
    if (Pointers && lanesOf(Pointers->getType()) != lanesOf(T))
      Ops.mismatch();
  }
};

} // namespace

Value *spirv::readGather(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::Vector);
  if (Ops.failed())
    return nullptr;
  Lanes From(FR, Ops, T);
  // Revisions of the specification differ on whether this is a vector.
  Value *Fill = Ops.value();
  if (Fill && Fill->getType() == T->getScalarType())
    Fill = FR.B.CreateVectorSplat(lanesOf(T), Fill);
  if (Ops.failed() || Fill->getType() != T)
    return Ops.mismatch();
  return FR.B.CreateMaskedGather(T, From.Pointers, From.Alignment, From.Mask,
                                 Fill);
}

Value *spirv::readScatter(FunctionReader &FR, Operands &Ops) {
  Value *Data = Ops.value(TypeSet::Vector);
  if (!Data)
    return nullptr;
  Lanes To(FR, Ops, Data->getType());
  return Ops.failed() ? nullptr
                      : FR.B.CreateMaskedScatter(Data, To.Pointers,
                                                 To.Alignment, To.Mask);
}
