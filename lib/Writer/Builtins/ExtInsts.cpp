//===- ExtInsts.cpp - Write OpenCL.std instructions -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/AddressSpaces.h"
#include "Writer/Builtins/BuiltinCall.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::OpenCLStd;
using Signature = ExtInstSignature;

static Val writePrintf(const BuiltinCall &C) {
  if (!C.size() || !C.resultType()->isIntegerTy(32))
    return C.mismatch();
  Val Format = C.address(0, Type::getInt8Ty(C.Call.getContext()));
  spv::Words Operands(Format);
  for (unsigned I : seq(1U, C.size()))
    Operands << C.FW.plainValue(C.operand(I));
  return C.FW.emit(OpenCLStd::printf, C.resultType(), Operands);
}

/// OpenCL.std takes pointers only into the address spaces of OpenCL C. Returns
/// id 0 for a pointer that cannot be cast to one of those.
static Val readable(const BuiltinCall &C, unsigned Index, Type *T) {
  Val Pointer = C.address(Index, T);
  unsigned Space = addressSpace(Pointer.Ty);
  if (Space > AddrSpace::Generic && !isPartOfGlobal(Space))
    return {};
  return widenToGlobal(C, Pointer);
}

static Val writable(const BuiltinCall &C, unsigned Index, Type *T) {
  Val Pointer = readable(C, Index, T);
  if (!Pointer.Ref)
    return {};
  return addressSpace(Pointer.Ty) == AddrSpace::Constant ? Val() : Pointer;
}

static bool accessesMemory(OpenCLStd Inst) {
  return Inst == OpenCLStd::prefetch ||
         (Inst >= OpenCLStd::vloadn && Inst <= OpenCLStd::vstorea_halfn_r);
}

/// Returns id 0 for an argument of the wrong type.
static Val operand(const BuiltinCall &C, Signature::Operand Kind,
                   unsigned Index) {
  Type *Result = C.resultType();
  Type *Ints = Result->getWithNewType(C.int32Type());
  Type *Given = C.type(Index);
  switch (Kind) {
  case Signature::Same:
  case Signature::Ints: {
    Val V = C.FW.splat(C.value(Index), lanesOf(Result));
    return V.Ty == (Kind == Signature::Same ? Result : Ints) ? V : Val();
  }
  case Signature::PointerToSame:
    return writable(C, Index, Result);
  case Signature::PointerToInts:
    return writable(C, Index, Ints);
  case Signature::Float:
    return Given->isFPOrFPVectorTy() ? C.value(Index) : Val();
  case Signature::Unsigned:
    if (accessesMemory(C.Info.number<OpenCLStd>()))
      return C.integer(Index, C.FW.W.sizeType());
    // The code of a bfloat NaN comes as a bfloat, since no integer tells that
    // overload from the one for half.
    if (Given == Result && Given->getScalarType()->isBFloatTy())
      return C.FW.emit(
          spv::Op::Bitcast,
          Given->getWithNewType(Type::getInt16Ty(Given->getContext())),
          C.value(Index));
    [[fallthrough]];
  case Signature::Integer:
    return Given->isIntOrIntVectorTy() ? C.value(Index) : Val();
  case Signature::Source:
    // prefetch has no data to tell the type.
    if (Result->isVoidTy())
      return Given->isPointerTy() ? C.value(Index) : Val();
    return readable(C, Index, Result->getScalarType());
  case Signature::Destination:
    return writable(C, Index, C.type(0)->getScalarType());
  case Signature::HalfSource:
    return readable(C, Index, Type::getHalfTy(C.Call.getContext()));
  case Signature::HalfDestination:
    return writable(C, Index, Type::getHalfTy(C.Call.getContext()));
  case Signature::Free:
    return Given->isVectorTy() ? C.value(Index) : Val();
  }
  llvm_unreachable("the switch covers every kind");
}

Val spirv::writeExtInst(const BuiltinCall &C) {
  auto Inst = C.Info.number<OpenCLStd>();
  if (Inst == OpenCLStd::printf)
    return writePrintf(C);

  ArrayRef<spv::OperandLayout> Layout = spv::operandsOf(Inst);
  Signature Expected = signatureOf(Inst);
  Type *Result = C.resultType();
  if (C.size() + C.Info.Literal.has_value() != Layout.size() ||
      !(Result->isVoidTy() || Result->isFPOrFPVectorTy() ||
        Result->isIntOrIntVectorTy()))
    return C.mismatch();

  // A vector of another length may be computed lane by lane, which would change
  // what these mean.
  if (!hasStandardLength(Result) &&
      is_contained({OpenCLStd::cross, OpenCLStd::normalize,
                    OpenCLStd::fast_normalize, OpenCLStd::select},
                   Inst))
    return C.mismatch();

  spv::Words Operands;
  for (unsigned I : seq(C.size())) {
    if (Layout[I].Kind == spv::OperandKind::IdRef) {
      Operands << operand(C, Expected.operand(I), I);
      if (!Operands.back())
        return C.mismatch();
    } else if (std::optional<uint64_t> Literal = C.constant(I);
               Literal && (Layout[I].Kind != spv::OperandKind::FPRoundingMode ||
                           *Literal <= spv::word(spv::FPRoundingMode::RTN))) {
      Operands << *Literal;
    } else {
      return C.mismatch();
    }
  }
  // A prefetch is a hint, and SPIR-V has it only for global memory.
  if (Inst == OpenCLStd::prefetch &&
      C.FW.W.Types.storageClass(addressSpace(C.type(0))) !=
          spv::StorageClass::CrossWorkgroup)
    return {};
  if (Inst == OpenCLStd::prefetch &&
      C.FW.W.Pointers->prefetch(C.FW, C.value(0), C.value(1)))
    return {};
  if (C.Info.Literal)
    Operands << *C.Info.Literal;
  Val Written = C.FW.emit(Inst, Result, Operands);
  decorateConversion(C, Written, /*Saturate=*/false, /*Round=*/true);
  return Written;
}
