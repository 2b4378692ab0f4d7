//===- CooperativeMatrices.cpp - Addresses and matrices -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instructions of SPV_KHR_cooperative_matrix are friendly calls. What the
// calls leave out is what their pointers point to.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Shapes.h"
#include "Mapping/OpaqueTypes.h"
#include "Writer/Extensions/Instructions.h"

#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// The one matrix type in \p T; null if it has none, or several.
static Type *onlyMatrixIn(Type *T) {
  Type *Found = nullptr;
  for (Type *Part : typesWithin(T))
    if (matrixComponentOf(Part) && std::exchange(Found, Part))
      return nullptr;
  return Found;
}

/// The type of the matrix that the first argument points to, or null.
static Type *addressedMatrix(const BuiltinCall &C) {
  Type *Named = C.Info.Parameters.empty()
                    ? nullptr
                    : C.Info.Parameters[0].get(C.Call.getContext());
  if (Named && isPointer(Named) && matrixComponentOf(pointee(Named)))
    return pointee(Named);

  // The address of a struct or an array is that of its first member.
  Type *Held = pointee(C.FW.value(C.operand(0)).Ty);
  while (Held->isAggregateType() && Held->getNumContainedTypes())
    Held = Held->getContainedType(0);
  if (matrixComponentOf(Held))
    return Held;

  // The optimiser turns constant offsets into bytes.
  const Value *Base = getUnderlyingObject(C.operand(0));
  const auto *Slot = dyn_cast<AllocaInst>(Base);
  return onlyMatrixIn(Slot ? Slot->getAllocatedType()
                           : pointee(C.FW.W.Pointees.typeOf(Base)));
}

Val spirv::writeMatrixElementAddress(const BuiltinCall &C) {
  if (C.size() != 2 || !C.type(0)->isPointerTy() || !C.type(1)->isIntegerTy() ||
      C.type(1)->isIntegerTy(1))
    return C.mismatch();
  Type *Matrix = addressedMatrix(C);
  if (!Matrix)
    return C.FW.Diags.unsupported(
        "nothing tells the type of the matrix that '{0}' is given",
        C.Info.Name);
  return C.FW.W.Pointers->member(C.FW, C.operand(0), Matrix,
                                 matrixComponentOf(Matrix), C.value(1));
}

Val spirv::writeMatrixLength(const BuiltinCall &C) {
  Type *T = C.resultType();
  if (C.size() != 1 || !matrixComponentOf(C.type(0)) || !T->isIntegerTy() ||
      T->isIntegerTy(1))
    return C.mismatch();
  // The operand is a type, and the result has 32 bits where SYCL has a size_t.
  return C.FW.resize(C.FW.emit(Op::CooperativeMatrixLengthKHR, C.int32Type(),
                               C.FW.W.Types.get(C.type(0))),
                     T);
}

Val spirv::writeConstantMatrix(const BuiltinCall &C) {
  if (C.size() != 1 || matrixComponentOf(C.resultType()) != C.type(0))
    return C.mismatch();
  return C.emit(Op::CompositeConstruct, C.value(0));
}

/// A stride counts what the pointer points to. That is what the mangled name
/// says, if it names a number, and otherwise the component of the matrix: SYCL
/// wraps half and bfloat16 in classes.
static spv::Id elementsAddress(const BuiltinCall &C, Type *Matrix) {
  Type *Component = matrixComponentOf(Matrix);
  const ScalarType *Named =
      C.Info.Parameters.empty() ? nullptr : C.Info.Parameters[0].Scalar;
  if (!Component || !C.type(0)->isPointerTy())
    return C.mismatch();
  if ((Named && Named->Bits) || Component->getScalarSizeInBits() < 8)
    return C.value(0);
  return C.address(0, Component);
}

std::optional<spv::Id> spirv::matrixMemoryOperand(const BuiltinCall &C,
                                                  Op Opcode) {
  switch (Opcode) {
  case Op::CooperativeMatrixLoadKHR:
  case Op::CooperativeMatrixLoadCheckedINTEL:
  case Op::CooperativeMatrixLoadOffsetINTEL:
    return elementsAddress(C, C.resultType());
  case Op::CooperativeMatrixStoreKHR:
    return elementsAddress(C, C.type(std::min(1U, C.size() - 1)));
  case Op::CooperativeMatrixStoreCheckedINTEL:
  case Op::CooperativeMatrixStoreOffsetINTEL:
    return elementsAddress(C, C.type(std::min(3U, C.size() - 1)));
  default:
    return std::nullopt;
  }
}
