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
  if (addressSpace(Format.Ty) != AddrSpace::Constant)
    C.FW.W.SPV.requirements().require(
        spv::Extension::SPV_EXT_relaxed_printf_string_address_space,
        "a printf format outside constant memory");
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
  if (!isPartOfGlobal(Space))
    return Space <= AddrSpace::Generic ? Pointer : Val();
  spv::Op Cast = *addressSpaceCast(C.FW.W, Space, AddrSpace::Global);
  return Cast == spv::Op::Bitcast
             ? Pointer
             : C.FW.emit(Cast, TypedPointerType::get(T, AddrSpace::Global),
                         Pointer);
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

/// Whether \p T is a number, or a vector of them that OpenCL C has.
static bool isData(const Type *T) {
  return (T->isFPOrFPVectorTy() ||
          (T->isIntOrIntVectorTy() && !T->isIntOrIntVectorTy(1))) &&
         hasStandardLength(T);
}

static bool areAlike(const Type *A, const Type *B) {
  return lanesOf(A) == lanesOf(B) &&
         A->getScalarSizeInBits() == B->getScalarSizeInBits();
}

static bool fitsAccess(const BuiltinCall &C, OpenCLStd Inst) {
  StringRef Name = spv::nameOf(Inst);
  bool IsLoad = Name.starts_with("vload");
  if (IsLoad == C.resultType()->isVoidTy())
    return false;
  if (Inst == OpenCLStd::prefetch)
    return true;
  const Type *Data = IsLoad ? C.resultType() : C.type(0);
  bool IsVector = Name.ends_with("n") || Name.ends_with("n_r");
  std::optional<uint64_t> Lanes = C.Info.Literal;
  if (!Lanes)
    Lanes = C.constant(C.size() - 1);
  // Halves are converted from and to a wider type.
  return isData(Data) && Data->isVectorTy() == IsVector &&
         (!IsLoad || !IsVector || Lanes == lanesOf(Data)) &&
         (!Name.contains("half") || Data->getScalarSizeInBits() == 32 ||
          (!IsLoad && Data->getScalarSizeInBits() == 64));
}

/// The rules of OpenCL.std that an instruction's shape does not hold.
static bool fitsTogether(const BuiltinCall &C, OpenCLStd Inst) {
  if (accessesMemory(Inst))
    return fitsAccess(C, Inst);
  Type *Result = C.resultType(), *First = C.type(0),
       *Last = C.type(C.size() - 1);
  unsigned Lanes = lanesOf(Result), Bits = Result->getScalarSizeInBits();
  if (!isData(Result->getScalarType()))
    return false;
  switch (Inst) {
  case OpenCLStd::cross:
    return Lanes == 3 || Lanes == 4;
  case OpenCLStd::normalize:
  case OpenCLStd::fast_normalize:
    return Lanes <= 4;
  case OpenCLStd::length:
  case OpenCLStd::fast_length:
  case OpenCLStd::distance:
  case OpenCLStd::fast_distance:
    return First == Last && lanesOf(First) <= 4 &&
           First->getScalarType() == Result;
  case OpenCLStd::ilogb:
    return Bits == 32 && Lanes == lanesOf(First);
  case OpenCLStd::nan:
  case OpenCLStd::select:
    return areAlike(Result, Last);
  case OpenCLStd::s_mad24:
  case OpenCLStd::u_mad24:
  case OpenCLStd::s_mul24:
  case OpenCLStd::u_mul24:
    return Bits == 32;
  case OpenCLStd::s_upsample:
  case OpenCLStd::u_upsample:
    return First == Last && Lanes == lanesOf(First) &&
           Bits == 2 * First->getScalarSizeInBits() &&
           is_contained({16U, 32U, 64U}, Bits);
  case OpenCLStd::shuffle:
  case OpenCLStd::shuffle2:
    return First == C.type(C.size() - 2) && areAlike(Result, Last) &&
           First->getScalarType() == Result->getScalarType() &&
           is_contained({2U, 4U, 8U, 16U}, Lanes) &&
           is_contained({2U, 4U, 8U, 16U}, lanesOf(First));
  default:
    return true;
  }
}

Val spirv::writeExtInst(const BuiltinCall &C) {
  auto Inst = C.Info.number<OpenCLStd>();
  if (Inst == OpenCLStd::printf)
    return writePrintf(C);

  ArrayRef<spv::OperandLayout> Layout = spv::operandsOf(Inst);
  Signature Expected = signatureOf(Inst);
  Type *Result = C.resultType();
  if (C.size() + C.Info.Literal.has_value() != Layout.size() ||
      (Expected.Result == Signature::FloatResult &&
       !Result->isFPOrFPVectorTy()) ||
      (Expected.Result == Signature::IntegerResult &&
       !Result->isIntOrIntVectorTy()) ||
      !fitsTogether(C, Inst))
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
