//===- Enqueue.cpp - Write device-side enqueue ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families/Enqueue.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"
#include "Writer/Builtins/BuiltinCall.h"

#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// An argument as a generic pointer to \p T.
static Val genericAddress(const BuiltinCall &C, unsigned Index, Type *T) {
  Type *Generic = TypedPointerType::get(T, AddrSpace::Generic);
  if (isa<ConstantPointerNull>(C.operand(Index)))
    return C.FW.W.Constants.null(Generic);
  Val Pointer = widenToGlobal(C, C.address(Index, T));
  if (addressSpace(Pointer.Ty) == AddrSpace::Generic)
    return Pointer;
  if (addressSpaceCast(C.FW.W, addressSpace(Pointer.Ty), AddrSpace::Generic) !=
      Op::PtrCastToGeneric)
    return C.mismatch();
  return C.FW.emit(Op::PtrCastToGeneric, Generic, Pointer);
}

static Type *deviceEvent(const BuiltinCall &C) {
  return getOpaqueType(C.Call.getContext(), Op::TypeDeviceEvent);
}

Val spirv::eventList(const BuiltinCall &C, unsigned Index) {
  return genericAddress(C, Index, deviceEvent(C));
}

spv::Id spirv::blockKernel(const BuiltinCall &C, unsigned Index) {
  const auto *Kernel =
      dyn_cast<Function>(C.operand(Index)->stripPointerCasts());
  const FunctionInfo *Info = Kernel ? C.FW.W.Functions.find(*Kernel) : nullptr;
  if (!Info)
    return C.FW.Diags.unsupported("the block that '{0}' is given is not known",
                                  C.Info.Name);
  return Info->Entry ? Info->Entry : Info->Ref;
}

/// The variable that holds the block literal which \p Pointer points to.
static const Value *findLiteral(const Value *Pointer) {
  // Without optimisation a block variable holds the address. OpenCL C makes
  // such a variable const, so there is one store to it.
  constexpr unsigned MaxVariables = 64;
  for (unsigned I = 0; I != MaxVariables; ++I) {
    Pointer = getUnderlyingObject(Pointer);
    const auto *Load = dyn_cast<LoadInst>(Pointer);
    if (!Load)
      return Pointer;
    const Value *Variable = Load->getPointerOperand()->stripPointerCasts();
    const auto *Global = dyn_cast<GlobalVariable>(Variable);
    if (Global && Global->hasInitializer())
      Pointer = Global->getInitializer();
    else if (isa<AllocaInst>(Variable))
      for (const User *U : Variable->users())
        if (const auto *Store = dyn_cast<StoreInst>(U);
            Store && Store->getPointerOperand() == Variable)
          Pointer = Store->getValueOperand();
  }
  return nullptr;
}

/// The operands Param, Param Size and Param Align.
static spv::Words blockLiteral(const BuiltinCall &C, unsigned Index) {
  const Value *Literal = findLiteral(C.operand(Index));
  const DataLayout &Layout = C.FW.W.M.getDataLayout();
  std::optional<TypeSize> Size;
  if (const auto *Slot = dyn_cast_or_null<AllocaInst>(Literal))
    Size = Slot->getAllocationSize(Layout);
  else if (const auto *Global = dyn_cast_or_null<GlobalVariable>(Literal))
    Size = Layout.getTypeAllocSize(Global->getValueType());
  if (!Size) {
    C.FW.Diags.unsupported("the block literal that '{0}' is given is not known",
                           C.Info.Name);
    return {};
  }
  // The literal's struct is packed, so its variable tells the alignment.
  return {genericAddress(C, Index, Type::getInt8Ty(C.Call.getContext())),
          C.FW.u32(Size->getKnownMinValue()),
          C.FW.u32(Literal->getPointerAlignment(Layout).value())};
}

/// The specification has 32-bit integers here, but consumers take only
/// pointers into an array of size_t.
static spv::Words localSizes(const BuiltinCall &C, unsigned Index) {
  std::optional<uint64_t> Count = C.constant(Index);
  if (!Count || *Count > spv::MaxWordCount) {
    C.mismatch();
    return {};
  }
  Type *Size = C.FW.W.sizeType();
  const Value *Start = C.operand(Index + 1)->stripPointerCasts();
  Val Array = Start->getType()->isPointerTy()
                  ? C.FW.address(Start, ArrayType::get(Size, *Count))
                  : C.address(Index + 1, Size);
  spv::Words Pointers;
  for (unsigned I : seq<unsigned>(*Count))
    Pointers << C.FW.emit(Op::PtrAccessChain,
                          TypedPointerType::get(Size, addressSpace(Array.Ty)),
                          {Array, C.FW.u32(0), C.FW.u32(I)});
  return Pointers;
}

Val spirv::writeBlockCall(const BuiltinCall &C) {
  const BlockCallRow &Row = BlockCalls[C.Info.Number];
  if (C.size() != Row.NumLeading + (Row.HasLocalSizes ? 4 : 2))
    return C.mismatch();

  // The ND-range stays behind its pointer, as consumers expect.
  spv::Words Operands;
  for (unsigned I : seq(Row.NumLeading))
    Operands << (I > BlockCallRow::Basic ? eventList(C, I) : C.value(I));
  if (Row.NumLeading == BlockCallRow::Basic) {
    Val NoEvents = C.FW.W.Constants.null(
        TypedPointerType::get(deviceEvent(C), AddrSpace::Generic));
    Operands << C.FW.u32(0) << NoEvents << NoEvents;
  }
  Operands << blockKernel(C, Row.NumLeading);
  Operands << blockLiteral(C, Row.NumLeading + 1);
  if (Row.HasLocalSizes)
    Operands << localSizes(C, Row.NumLeading + 2);
  return C.emit(Row.Opcode, Operands);
}

Val spirv::writeNDRange(const BuiltinCall &C) {
  // Both "ndrange_2D" and "__spirv_BuildNDRange_2D" come here.
  unsigned Rank = C.Info.Name.drop_back().back() - '0';
  if (C.size() < 1 || C.size() > 3 || Rank < 1 || Rank > 3)
    return C.mismatch();
  Type *Size = Rank == 1 ? C.type(0) : C.FW.W.sizeType();
  if (!C.Info.Parameters.empty() && C.Info.Parameters[0].Scalar)
    Size = C.Info.Parameters[0].Scalar->get(C.Call.getContext());
  if (!Size->isIntegerTy())
    return C.mismatch();
  Type *T = Rank == 1 ? Size : ArrayType::get(Size, Rank);

  // OpenCL C has the offset first, and SPIR-V last. Zero means not given.
  spv::Words Operands;
  for (unsigned I : seq(C.size())) {
    if (Rank == 1)
      Operands << C.integer(I, T);
    else if (C.type(I) == T)
      Operands << C.value(I);
    else
      Operands << C.FW.emit(Op::Load, T, C.address(I, T));
  }
  if (C.Info.Kind == Builtin::NDRange && C.size() == 3)
    std::rotate(Operands.begin(), Operands.begin() + 1, Operands.end());
  while (Operands.size() < 3)
    Operands << (Rank == 1 ? C.FW.constant(T, 0) : C.FW.W.Constants.null(T));
  return C.emit(Op::BuildNDRange, Operands);
}
