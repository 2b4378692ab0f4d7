//===- Enqueue.cpp - Read device-side enqueue -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families/Enqueue.h"
#include "Mapping/AddressSpaces.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Reader/Extensions/UntypedPointers.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// How many operands describe a block: Invoke, Param, Param Size and Param
/// Align.
static constexpr unsigned BlockOperands = 4;

/// The position of the first of those.
static unsigned invokeIndex(Op Opcode) {
  if (Opcode == Op::EnqueueKernel)
    return BlockCallRow::WithEvents;
  return spv::operandsOf(Opcode).size() - BlockOperands;
}

static bool isNDRange(Op Opcode, unsigned Index) {
  if (Opcode == Op::EnqueueKernel)
    return Index == 2;
  return Index == 0 && (Opcode == Op::GetKernelNDrangeSubGroupCount ||
                        Opcode == Op::GetKernelNDrangeMaxSubGroupSize);
}

/// The specification has the struct here, and producers a pointer to it.
static Value *ndRange(FunctionReader &FR, Operands &Ops) {
  Value *V = Ops.value();
  return !V || V->getType()->isPointerTy() ? V : FR.spill(V);
}

static Value *readFriendlyBlockCall(FunctionReader &FR, Operands &Ops) {
  CallBuilder Call(FR, "__spirv_" + spv::nameOf(Ops.opcode()));
  for (unsigned Index = 0; !Ops.atEnd(); ++Index) {
    if (isNDRange(Ops.opcode(), Index))
      Call.add(ndRange(FR, Ops), CallBuilder::AsNDRange);
    else if (Index == invokeIndex(Ops.opcode()))
      Call.add(Ops.function(), CallBuilder::AsBlock);
    else
      Call.add(Ops);
  }
  return Call.emit(Ops.resultType());
}

/// Gathers the remaining operands, sizes or pointers to sizes, in an array.
static void addLocalSizes(FunctionReader &FR, CallBuilder &Call, Operands &Ops,
                          unsigned Count) {
  Type *T = ArrayType::get(FR.R.sizeType(), Count);
  AllocaInst *Array = FR.temporary(T);
  for (unsigned Index : seq(Count)) {
    spv::Id TypeId = Ops.peekType();
    Value *Size = Ops.value(TypeSet::IntScalar | TypeSet::Pointers);
    if (Size && Size->getType()->isPointerTy()) {
      Type *Stored = isUntypedPointer(FR.R.SPV, TypeId)
                         ? FR.R.sizeType()
                         : FR.R.Types.pointee(TypeId);
      Size = Stored && Stored->isIntegerTy() ? FR.B.CreateLoad(Stored, Size)
                                             : nullptr;
    }
    if (!Size) {
      Ops.mismatch();
      return;
    }
    Size = FR.B.CreateZExtOrTrunc(Size, FR.R.sizeType());
    FR.B.CreateStore(Size, FR.B.CreateConstInBoundsGEP2_32(T, Array, 0, Index));
  }
  Call.add(FR.B.getInt32(Count)).add(Array);
}

Value *spirv::readBlockCall(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  unsigned Invoke = invokeIndex(I.Opcode), NumLeading = Invoke;
  unsigned NumSizes = I.Size - Invoke - BlockOperands;
  if (I.Opcode == Op::EnqueueKernel && FR.R.Constants.integer(I[3]) == 0U &&
      FR.R.SPV.find(I[5], Op::ConstantNull))
    NumLeading = BlockCallRow::Basic;
  const BlockCallRow *Row =
      find_if(BlockCalls, [&](const BlockCallRow &Candidate) {
        return Candidate.Opcode == I.Opcode &&
               Candidate.NumLeading == NumLeading &&
               Candidate.HasLocalSizes == (NumSizes != 0);
      });
  if (FR.R.isFriendly() || Row == std::end(BlockCalls))
    return readFriendlyBlockCall(FR, Ops);

  CallBuilder Call(FR, Row->Name);
  for (unsigned Index : seq(Invoke)) {
    if (Index >= NumLeading)
      Ops.word();
    else if (isNDRange(I.Opcode, Index))
      Call.add(ndRange(FR, Ops));
    else if (Index > BlockCallRow::Basic)
      Call.add(toGeneric(FR, Ops.value(TypeSet::Pointer)));
    else
      Call.add(Ops);
  }
  Call.add(toGeneric(FR, Ops.function()));
  Call.add(toGeneric(FR, Ops.value(TypeSet::Pointer)));
  // The literal holds its own size and alignment.
  Ops.word();
  Ops.word();
  if (NumSizes)
    addLocalSizes(FR, Call, Ops, NumSizes);
  return Call.emit(Ops.resultType());
}

Value *spirv::readNDRange(FunctionReader &FR, Operands &Ops) {
  Value *Global = Ops.value();
  Type *T = Global ? Global->getType() : nullptr;
  SmallVector<Value *, 3> Parts = {Global, Ops.value(T), Ops.value(T)};
  if (Ops.failed() ||
      !(T->isArrayTy() ? T->getArrayElementType() : T)->isIntegerTy() ||
      memberCount(T) > 3)
    return Ops.mismatch();

  bool IsFriendly = FR.R.isFriendly();
  unsigned Rank = std::max<unsigned>(memberCount(T), 1);
  CallBuilder Call(FR, (IsFriendly ? "__spirv_BuildNDRange_" : "ndrange_") +
                           Twine(Rank) + "D");
  // OpenCL C has the offset first.
  if (!IsFriendly)
    std::rotate(Parts.begin(), Parts.begin() + 2, Parts.end());
  unsigned Flags =
      IsFriendly ? 0 : CallBuilder::AsUnsigned | CallBuilder::PointsToConst;
  for (Value *Part : Parts)
    if (T->isArrayTy())
      Call.add(FR.spill(Part), Flags,
               TypedPointerType::get(T, AddrSpace::Private));
    else
      Call.add(Part, Flags);
  return Call.sinceOpenCL20().emit(Ops.resultType());
}
