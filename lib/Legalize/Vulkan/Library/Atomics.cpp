//===- Atomics.cpp - Atomic builtins, barriers and fences -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An atomic becomes LLVM's own, which the later passes know. Vulkan needs
// constant scopes and orders, so one that is not counts as the strongest.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families/Atomics.h"
#include "Builtins/Families/Barriers.h"
#include "Legalize/Vulkan/Library/Call.h"
#include "Mapping/MemoryModel.h"
#include "Mapping/Operations.h"
#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::MemorySemantics;
using spv::Op;
using spv::Scope;

constexpr spv::Word Strongest =
    spv::word(MemorySemantics::SequentiallyConsistent,
              MemorySemantics::ImageMemory) |
    SharedMemoryBits;

static Scope scopeAt(const LibraryCall &X, size_t Index) {
  return static_cast<Scope>(
      X.constant(Index).value_or(spv::word(Scope::Device)));
}

static spv::Word semanticsAt(const LibraryCall &X, size_t Index) {
  return X.constant(Index).value_or(Strongest);
}

/// Translates an operand that is one of OpenCL C's constants.
static spv::Word translate(const LibraryCall &X, size_t Index,
                           ArrayRef<EnumPair> Table) {
  const EnumPair *Row =
      findRow(Table, &EnumPair::OpenCL, X.constant(Index).value_or(UINT32_MAX));
  return (Row ? *Row : Table.back()).SPIRV;
}

namespace {
struct Atomic {
  Op Opcode;
  Value *Pointer;
  /// Of the value in memory.
  Type *Ty;
  Scope Reach;
  AtomicOrdering Order;
  Value *New = nullptr, *Expected = nullptr;
};
} // namespace

/// Returns the old value.
static Value *emitAtomic(LibraryCall &X, Atomic A) {
  IRBuilderBase &B = X.B;
  SyncScope::ID Reach = B.getContext().getOrInsertSyncScopeID(
      syncScopeOf(memoryScopeFor(A.Reach)));
  uint64_t Bits = X.layout().getTypeSizeInBits(A.Ty);
  if (!isStandardWidth(Bits) || A.Ty->isVectorTy())
    return X.mismatch();
  Align Size(Bits / 8);
  AtomicOrdering OneWay = A.Order == AtomicOrdering::Monotonic
                              ? A.Order
                              : AtomicOrdering::SequentiallyConsistent;
  if (A.Opcode == Op::AtomicLoad) {
    LoadInst *Load = B.CreateAlignedLoad(A.Ty, A.Pointer, Size);
    Load->setAtomic(OneWay, Reach);
    return Load;
  }
  if (A.Opcode == Op::AtomicStore || A.Opcode == Op::AtomicFlagClear) {
    B.CreateAlignedStore(A.New ? A.New : B.getInt32(0), A.Pointer, Size)
        ->setAtomic(OneWay, Reach);
    return nullptr;
  }
  if (A.Expected) {
    Type *Compared = A.Ty->isPointerTy() ? A.Ty : integerTypeFor(A.Ty);
    Value *Expected = B.CreateBitCast(A.Expected, Compared);
    Value *Both = B.CreateAtomicCmpXchg(
        A.Pointer, Expected, B.CreateBitCast(A.New, Compared), Size, A.Order,
        AtomicCmpXchgInst::getStrongestFailureOrdering(A.Order), Reach);
    return B.CreateBitCast(B.CreateExtractValue(Both, 0), A.Ty);
  }
  if (!A.New) {
    A.New =
        ConstantInt::getSigned(A.Ty, A.Opcode == Op::AtomicIDecrement ? -1 : 1);
    A.Opcode = A.Opcode == Op::AtomicFlagTestAndSet ? Op::AtomicExchange
                                                    : Op::AtomicIAdd;
  }
  const auto *Row = findRow(AtomicOperations, &AtomicRMWRow::Opcode, A.Opcode);
  if (!Row)
    return X.mismatch();
  return B.CreateAtomicRMW(Row->IR, A.Pointer, A.New, Size, A.Order, Reach);
}

/// The operands are a pointer, a scope, one or two semantics, and the values.
static Value *atomicInstruction(LibraryCall &X) {
  Atomic A{X.Opcode, X[0], X.Result, scopeAt(X, 1),
           orderingOf(semanticsAt(X, 2))};
  bool Compares = X.Opcode == Op::AtomicCompareExchange ||
                  X.Opcode == Op::AtomicCompareExchangeWeak;
  if (Compares) {
    A.Order = orderingOf(semanticsAt(X, 2) | semanticsAt(X, 3));
    A.Expected = X[5];
  }
  if (X.size() > 3) {
    A.New = X[3 + Compares];
    A.Ty = A.New->getType();
  }
  if (X.Opcode != Op::AtomicFlagTestAndSet && X.Opcode != Op::AtomicFlagClear)
    return emitAtomic(X, A);
  A.Ty = X.B.getInt32Ty();
  Value *Old = emitAtomic(X, A);
  return Old ? X.condition(X.B.CreateIsNotNull(Old)) : nullptr;
}

Value *vulkan::expandAtomicBuiltin(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  const AtomicRow &Row = AtomicBuiltins[X.Info.Number];
  bool IsLegacy =
      !Row.Legacy.empty() && X.Info.Name.split('_').second == Row.Legacy;
  bool Exchanges = Row.has(Op::AtomicCompareExchange);
  bool IsFlag =
      Row.has(Op::AtomicFlagTestAndSet) || Row.has(Op::AtomicFlagClear);
  unsigned First = 1 + Row.NumValues, NumOrders = 1 + Exchanges;
  Atomic A{X.Info.classOf(0) == ScalarType::Unsigned ? Row.Unsigned
                                                     : Row.Signed,
           X[0], IsFlag ? B.getInt32Ty() : X.Result, Scope::Device,
           IsLegacy ? AtomicOrdering::Monotonic
                    : AtomicOrdering::SequentiallyConsistent};
  if (Row.NumValues) {
    A.New = X[Row.NumValues];
    A.Ty = A.New->getType();
  }
  if (A.Ty->isFloatingPointTy())
    A.Opcode = Row.Float;
  if (A.Opcode == Op::Store) {
    B.CreateStore(A.New, A.Pointer);
    return nullptr;
  }
  if (A.Opcode == Op::AtomicFAddEXT && Row.has(Op::AtomicISub))
    A.New = B.CreateFNeg(A.New);
  if (X.size() > First)
    A.Order = orderingOf(translate(X, First, MemoryOrders) |
                         translate(X, First + NumOrders - 1, MemoryOrders));
  if (X.size() > First + NumOrders)
    A.Reach = static_cast<Scope>(translate(X, First + NumOrders, MemoryScopes));
  if (Exchanges)
    A.Expected = IsLegacy ? X[1] : B.CreateLoad(A.Ty, X[1]);

  Value *Old = emitAtomic(X, A);
  if (Old && IsFlag)
    return X.condition(B.CreateIsNotNull(Old));
  if (!Old || !Exchanges || IsLegacy)
    return Old;
  // After a success, other work-items may already own the expected value.
  Value *Found = B.CreateBitCast(Old, integerTypeFor(A.Ty));
  Value *Fails =
      B.CreateICmpNE(Found, B.CreateBitCast(A.Expected, Found->getType()));
  emitIf(B, Fails, [&]() -> Value * {
    B.CreateStore(Old, X[1]);
    return nullptr;
  });
  return X.condition(B.CreateNot(Fails));
}

static Value *barrier(LibraryCall &X, Op Opcode, Scope Execution, Scope Reach,
                      spv::Word Semantics) {
  if (Opcode == Op::MemoryBarrier)
    emitBarrier(X.B, std::nullopt, Reach, Semantics);
  else if (Execution != Scope::Workgroup && Execution != Scope::Subgroup)
    return X.Diag.unsupported(
        "in Vulkan only a work-group or a sub-group can wait "
        "at a barrier");
  else if (Opcode != Op::ControlBarrierArriveINTEL)
    // Arriving and waiting at once is one way to do both.
    emitBarrier(X.B, Execution, Reach, Semantics);
  return nullptr;
}

static Value *barrierInstruction(LibraryCall &X) {
  return barrier(X, X.Opcode, scopeAt(X, 0), scopeAt(X, X.size() - 2),
                 semanticsAt(X, X.size() - 1));
}

Value *vulkan::expandBarrierBuiltin(LibraryCall &X) {
  const BarrierRow &Row = Barriers[X.Info.Number];
  Scope Reach =
      X.size() > 1
          ? static_cast<Scope>(translate(X, X.size() - 1, MemoryScopes))
          : Row.Scope;
  spv::Word Semantics =
      X.size() == 3 ? translate(X, 1, MemoryOrders) : spv::word(Row.Ordering);
  for (FenceBits Bits : FenceFlags)
    Semantics |= (X.constant(0).value_or(Bits.OpenCL) & Bits.OpenCL)
                 << Bits.Shift;
  return barrier(X, Row.Opcode, Row.Scope, Reach, Semantics);
}

static Value *waitForCopies(LibraryCall &X) {
  emitBarrier(X.B, Scope::Workgroup, Scope::Workgroup, SharedMemoryBits);
  return nullptr;
}

// clang-format off
static constexpr OpcodeRow Rows[] = {
  {Op::AtomicLoad, Op::AtomicLoad, "apww", atomicInstruction},
  {Op::AtomicStore, Op::AtomicStore, "vpwwa", atomicInstruction},
  {Op::AtomicExchange, Op::AtomicExchange, "apww=", atomicInstruction},
  {Op::AtomicCompareExchange, Op::AtomicCompareExchangeWeak, "apwww==", atomicInstruction},
  {Op::AtomicIIncrement, Op::AtomicIDecrement, "wpww", atomicInstruction},
  {Op::AtomicIAdd, Op::AtomicXor, "wpww=", atomicInstruction},
  {Op::AtomicFlagTestAndSet, Op::AtomicFlagTestAndSet, "wpww", atomicInstruction},
  {Op::AtomicFlagClear, Op::AtomicFlagClear, "vpww", atomicInstruction},
  {Op::AtomicFMinEXT, Op::AtomicFMaxEXT, "fpww=", atomicInstruction},
  {Op::AtomicFAddEXT, Op::AtomicFAddEXT, "fpww=", atomicInstruction},
  {Op::ControlBarrier, Op::ControlBarrier, "vwww", barrierInstruction},
  {Op::MemoryBarrier, Op::MemoryBarrier, "vww", barrierInstruction},
  {Op::ControlBarrierArriveINTEL, Op::ControlBarrierWaitINTEL, "vwww", barrierInstruction},
  {Op::GroupAsyncCopy, Op::GroupAsyncCopy, "*cppww*", expandAsyncCopy},
  {Op::GroupWaitEvents, Op::GroupWaitEvents, "vcw*", waitForCopies},
};
// clang-format on

ArrayRef<OpcodeRow> vulkan::atomicRows() { return Rows; }
