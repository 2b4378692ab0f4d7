//===- ExtInsts.cpp - Write OpenCL.std instructions -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/AddressSpaces.h"
#include "Writer/Builtins/BuiltinCall.h"
#include "Writer/Extensions/UntypedPointers.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::OpenCLStd;
using Shape = ExtInstShape;

static Val writePrintf(const BuiltinCall &C) {
  if (!C.size() || !C.resultType()->isIntegerTy(32))
    return C.mismatch();
  Val Format = C.address(0, Type::getInt8Ty(C.Call.getContext()));
  if (addressSpace(Format.Ty) != AddrSpace::Constant)
    C.FW.W.SPV.requirements().require(
        spv::Extension::SPV_EXT_relaxed_printf_string_address_space,
        "a printf format outside constant memory");
  spv::Words Operands(Format);
  for (unsigned I : seq(1U, C.size()))
    Operands << C.FW.plainValue(C.operand(I));
  return C.FW.emit(OpenCLStd::printf, C.resultType(), Operands);
}

/// Returns id 0 for an argument of the wrong type.
static Val operand(const BuiltinCall &C, Shape::Operand Kind, unsigned Index) {
  Type *Result = C.resultType();
  Type *Ints = Result->getWithNewType(C.int32Type());
  Type *Given = C.type(Index);
  switch (Kind) {
  case Shape::Same:
  case Shape::Ints: {
    Val V = C.FW.splat(C.value(Index), lanesOf(Result));
    return V.Ty == (Kind == Shape::Same ? Result : Ints) ? V : Val();
  }
  case Shape::PointerToSame:
    return C.address(Index, Result);
  case Shape::PointerToInts:
    return C.address(Index, Ints);
  case Shape::Float:
    return Given->isFPOrFPVectorTy() ? C.value(Index) : Val();
  case Shape::Unsigned:
    // The code of a bfloat NaN comes as a bfloat, since no integer tells that
    // overload from the one for half.
    if (Given == Result && Given->getScalarType()->isBFloatTy())
      return C.FW.emit(
          spv::Op::Bitcast,
          Given->getWithNewType(Type::getInt16Ty(Given->getContext())),
          C.value(Index));
    [[fallthrough]];
  case Shape::Integer:
    return Given->isIntOrIntVectorTy() ? C.value(Index) : Val();
  case Shape::Source:
    // prefetch has no data to tell the type.
    if (Result->isVoidTy())
      return Given->isPointerTy() ? C.value(Index) : Val();
    return C.address(Index, Result->getScalarType());
  case Shape::Destination:
    return C.address(Index, C.type(0)->getScalarType());
  case Shape::HalfSource:
  case Shape::HalfDestination:
    return C.address(Index, Type::getHalfTy(C.Call.getContext()));
  case Shape::Free:
    return Given->isVectorTy() ? C.value(Index) : Val();
  }
  llvm_unreachable("the switch covers every kind");
}

Val spirv::writeExtInst(const BuiltinCall &C) {
  auto Inst = C.Info.number<OpenCLStd>();
  if (Inst == OpenCLStd::printf)
    return writePrintf(C);

  ArrayRef<spv::OperandLayout> Layout =
      spv::openCLInstructions().find(C.Info.Number)->operands();
  Shape Expected = shapeOf(Inst);
  Type *Result = C.resultType();
  if (C.size() + C.Info.Literal.has_value() != Layout.size() ||
      (Expected.Result == Shape::FloatResult && !Result->isFPOrFPVectorTy()) ||
      (Expected.Result == Shape::IntegerResult &&
       !Result->isIntOrIntVectorTy()))
    return C.mismatch();

  spv::Words Operands;
  for (unsigned I : seq(C.size())) {
    if (Layout[I].Kind == spv::OperandKind::IdRef) {
      Operands << operand(C, Expected.operand(I), I);
      if (!Operands.back())
        return C.mismatch();
    } else if (std::optional<uint64_t> Literal = C.constant(I)) {
      Operands << *Literal;
    } else {
      return C.mismatch();
    }
  }
  if (Inst == OpenCLStd::prefetch && C.FW.W.Types.isUntyped() &&
      isPointer(C.value(0).Ty) && C.type(1)->isIntegerTy()) {
    writeUntypedPrefetch(C.FW, C.value(0), C.value(1));
    return {};
  }
  if (C.Info.Literal)
    Operands << *C.Info.Literal;
  Val Written = C.FW.emit(Inst, Result, Operands);
  decorateConversion(C, Written, /*Saturate=*/false, /*Round=*/true);
  return Written;
}
