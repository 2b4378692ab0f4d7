//===- Atomics.cpp - Write OpenCL C's atomics and barriers ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families/Atomics.h"
#include "Builtins/Families/Barriers.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/MemoryModel.h"
#include "Support/Table.h"
#include "Writer/Builtins/BuiltinCall.h"

#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::MemorySemantics;
using spv::Op;

namespace {

/// A 32-bit operand that is usually known now, but may be computed at run time.
struct Mask {
  spv::Word Known = 0;
  /// Further bits, if not id 0.
  Val Computed;

  Val write(FunctionWriter &FW) const {
    if (!Computed.Ref)
      return FW.u32(Known);
    return Known
               ? FW.emit(Op::BitwiseOr, Computed.Ty, {Computed, FW.u32(Known)})
               : Computed;
  }
};

} // namespace

/// Translates an argument that is one of OpenCL C's constants.
static Mask translate(const BuiltinCall &C, unsigned Index,
                      ArrayRef<EnumPair> Table) {
  if (std::optional<uint64_t> Known = C.constant(Index)) {
    const EnumPair *Row = findRow(Table, &EnumPair::OpenCL, *Known);
    return {(Row ? *Row : Table.back()).SPIRV};
  }
  FunctionWriter &FW = C.FW;
  Val Given = C.int32(Index);
  Val Result = FW.u32(Table.back().SPIRV);
  for (const EnumPair &Row : Table.drop_back()) {
    Val Matches =
        FW.emit(Op::IEqual, FW.boolLike(Given.Ty), {Given, FW.u32(Row.OpenCL)});
    Result =
        FW.emit(Op::Select, Given.Ty, {Matches, FW.u32(Row.SPIRV), Result});
  }
  return {0, Result};
}

/// Adds the memory that a cl_mem_fence_flags argument names.
static void addFenceFlags(const BuiltinCall &C, unsigned Index,
                          Mask &Semantics) {
  FunctionWriter &FW = C.FW;
  std::optional<uint64_t> Known = C.constant(Index);
  for (FenceBits Bits : FenceFlags) {
    if (Known) {
      Semantics.Known |= (*Known & Bits.OpenCL) << Bits.Shift;
      continue;
    }
    Type *T = C.int32Type();
    Val Part =
        FW.emit(Op::BitwiseAnd, T, {C.int32(Index), FW.u32(Bits.OpenCL)});
    Part = FW.emit(Op::ShiftLeftLogical, T, {Part, FW.u32(Bits.Shift)});
    Semantics.Computed =
        Semantics.Computed.Ref
            ? FW.emit(Op::BitwiseOr, T, {Semantics.Computed, Part})
            : Part;
  }
}

Val spirv::writeBarrier(const BuiltinCall &C) {
  const BarrierRow &Row = Barriers[C.Info.Number];
  bool IsFence = Row.Opcode == Op::MemoryBarrier;
  Mask Scope{spv::word(Row.Scope)};
  if (C.size() > 1)
    Scope = translate(C, C.size() - 1, MemoryScopes);
  Mask Semantics{spv::word(Row.Ordering)};
  if (C.size() == 3)
    Semantics = translate(C, 1, MemoryOrders);
  // A barrier that names no memory orders none.
  if (!IsFence && C.constant(0) == 0U)
    Semantics = {};
  addFenceFlags(C, 0, Semantics);

  spv::Words Operands;
  if (!IsFence)
    Operands << C.FW.u32(spv::word(Row.Scope));
  Operands << Scope.write(C.FW);
  Operands << Semantics.write(C.FW);
  return C.emit(Row.Opcode, Operands);
}

Val spirv::writeGetFence(const BuiltinCall &C) {
  if (addressSpace(C.type(0)) != AddrSpace::Generic)
    return C.mismatch();
  Val Semantics =
      C.FW.emit(Op::GenericPtrMemSemantics, C.int32Type(), C.value(0));
  return C.FW.emit(Op::ShiftRightLogical, Semantics.Ty,
                   {Semantics, C.FW.u32(FenceFlags[0].Shift)});
}

/// The MemorySemantics bits for what an atomic pointer may point into.
static spv::Word memoryOf(const Type *Pointer) {
  switch (addressSpace(Pointer)) {
  case AddrSpace::Local:
    return spv::word(MemorySemantics::WorkgroupMemory);
  case AddrSpace::Generic:
    return SharedMemoryBits;
  default:
    return spv::word(MemorySemantics::CrossWorkgroupMemory);
  }
}

/// OpenCL C leaves a load that releases undefined, and the like, but SPIR-V
/// makes them invalid. The strongest order is always right.
static void strengthen(MutableArrayRef<Mask> Orders, Op Opcode) {
  auto Order = [](const Mask &M) { return orderingOf(M.Known); };
  AtomicOrdering Last = Order(Orders.back());
  bool OnlyLoads = Opcode == Op::AtomicLoad || Orders.size() == 2;
  bool OnlyStores = Opcode == Op::AtomicStore || Opcode == Op::AtomicFlagClear;
  if ((OnlyLoads && isReleaseOrStronger(Last)) ||
      (OnlyStores && isAcquireOrStronger(Last)) ||
      (!Orders[0].Computed.Ref &&
       !isAtLeastOrStrongerThan(Order(Orders[0]), Last)))
    for (Mask &M : Orders)
      M = {spv::word(MemorySemantics::SequentiallyConsistent)};
}

/// The scope, followed by \p NumOrders semantics.
static spv::Words scopeAndSemantics(const BuiltinCall &C, Op Opcode,
                                    bool IsLegacy, unsigned First,
                                    unsigned NumOrders) {
  // Programs count on a legacy atomic to hold across work-groups, and the
  // OpenCL SPIR-V Environment, "Validation Rules", gives it Device scope. Only
  // one work-group can see local memory.
  bool IsLocal = IsLegacy && addressSpace(C.type(0)) == AddrSpace::Local;
  Mask Scope{spv::word(IsLocal ? spv::Scope::Workgroup : spv::Scope::Device)};
  if (C.size() > First + NumOrders)
    Scope = translate(C, First + NumOrders, MemoryScopes);
  spv::Words Operands(Scope.write(C.FW));
  SmallVector<Mask, 2> Orders(
      NumOrders,
      {spv::word(IsLegacy ? MemorySemantics::Relaxed
                          : MemorySemantics::SequentiallyConsistent)});
  if (C.size() > First)
    for (unsigned I : seq(NumOrders))
      Orders[I] = translate(C, First + I, MemoryOrders);
  strengthen(Orders, Opcode);
  for (Mask &Semantics : Orders) {
    Semantics.Known |= memoryOf(C.type(0));
    Operands << Semantics.write(C.FW);
  }
  return Operands;
}

/// The C11 form takes the expected value by address, and updates it only on
/// failure: after a success, other work-items may already own that memory.
static Val writeCompareExchange(const BuiltinCall &C,
                                const spv::Words &Ordering) {
  FunctionWriter &FW = C.FW;
  // SPIR-V exchanges integers only, and the comparison is of bits anyway.
  Val Desired = C.value(2);
  Type *T =
      Type::getIntNTy(C.Call.getContext(), Desired.Ty->getScalarSizeInBits());
  if (Desired.Ty != T)
    Desired = FW.emit(Op::Bitcast, T, Desired);
  Val Slot = C.address(1, T);
  Val Expected = FW.emit(Op::Load, T, Slot);
  Val Old = FW.emit(Op::AtomicCompareExchange, T,
                    {C.address(0, T), Ordering, Desired, Expected});
  if (!C.resultType()->isIntegerTy())
    return C.mismatch();
  Val Success = FW.emit(Op::IEqual, FW.boolLike(T), {Old, Expected});
  auto Update = [&] { FW.emit(Op::Store, {Slot, Old}); };
  // In a private variable, nobody can tell that a value is stored again.
  if (isa<AllocaInst>(getUnderlyingObject(C.operand(1))))
    Update();
  else
    FW.Flow.writeUnless(C.Call, Success, Update);
  return FW.fromBool(Success, C.resultType());
}

Val spirv::writeAtomicBuiltin(const BuiltinCall &C) {
  const AtomicRow &Row = AtomicBuiltins[C.Info.Number];
  bool IsLegacy =
      !Row.Legacy.empty() && C.Info.Name.split('_').second == Row.Legacy;
  bool Exchanges = Row.has(Op::AtomicCompareExchange);
  unsigned First = 1 + Row.NumValues, NumOrders = 1 + Exchanges;
  bool IsFlag =
      Row.has(Op::AtomicFlagTestAndSet) || Row.has(Op::AtomicFlagClear);
  Type *T = Row.NumValues ? C.type(Row.NumValues) : C.resultType();
  T = IsFlag ? C.int32Type() : T;
  Op Opcode =
      C.Info.classOf(0) == ScalarType::Unsigned ? Row.Unsigned : Row.Signed;
  Opcode = T->isFloatingPointTy() ? Row.Float : Opcode;
  if (Opcode == Op::Store)
    return C.emit(Opcode, {C.address(0, T), C.value(1)});

  spv::Words Ordering =
      scopeAndSemantics(C, Opcode, IsLegacy, First, NumOrders);
  if (Exchanges && !IsLegacy)
    return writeCompareExchange(C, Ordering);
  if ((!IsFlag && Opcode != Op::AtomicStore && C.resultType() != T) ||
      (Exchanges && (C.type(1) != T || !T->isIntegerTy())))
    return C.mismatch();

  // SPIR-V has the new value before the expected one.
  spv::Words Operands(C.address(0, T), Ordering);
  for (unsigned I = Row.NumValues; I; --I)
    Operands << C.value(I);
  if (Opcode == Op::AtomicFAddEXT && Row.has(Op::AtomicISub))
    Operands.back() = C.FW.emit(Op::FNegate, T, Operands.back());
  return Opcode == Op::AtomicFlagTestAndSet ? C.emitCondition(Opcode, Operands)
                                            : C.emit(Opcode, Operands);
}
