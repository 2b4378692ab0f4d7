//===- Atomics.cpp - Read atomics and barriers ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL C 1.2 has no orderings and no scopes. Where an instruction asks for
// more than its function gives, IR fences around the call supply the rest.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/MemoryModel.h"
#include "Mapping/Table.h"
#include "Reader/Builtins/CallBuilder.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// The next operand, which is a scope or a mask of memory semantics.
static Value *int32(FunctionReader &FR, Operands &Ops) {
  Value *V = Ops.value(Shape::IntScalar);
  if (const auto *Known = dyn_cast_or_null<ConstantInt>(V))
    return FR.B.getInt(Known->getValue().zextOrTrunc(32));
  return V ? FR.B.CreateZExtOrTrunc(V, FR.B.getInt32Ty()) : nullptr;
}

static std::optional<spv::Word> known(const Value *V) {
  const auto *Number = dyn_cast<ConstantInt>(V);
  return Number ? std::optional<spv::Word>(Number->getZExtValue())
                : std::nullopt;
}

/// Translates to one of OpenCL C's constants.
static Value *translate(FunctionReader &FR, Value *V,
                        ArrayRef<EnumPair> Table) {
  if (std::optional<spv::Word> Known = known(V)) {
    const EnumPair *Row = findRow(Table, &EnumPair::SPIRV, *Known);
    return FR.B.getInt32((Row ? *Row : Table.back()).OpenCL);
  }
  Value *Result = FR.B.getInt32(Table.back().OpenCL);
  for (const EnumPair &Row : Table.drop_back())
    Result = FR.B.CreateSelect(FR.B.CreateICmpEQ(V, FR.B.getInt32(Row.SPIRV)),
                               FR.B.getInt32(Row.OpenCL), Result);
  return Result;
}

static Value *memoryOrder(FunctionReader &FR, Value *Semantics) {
  std::optional<spv::Word> Known = known(Semantics);
  return translate(FR,
                   Known ? FR.B.getInt32(semanticsOf(orderingOf(*Known)))
                         : FR.B.CreateAnd(Semantics, OrderingBits),
                   MemoryOrders);
}

static Value *fenceFlags(FunctionReader &FR, Value *Semantics) {
  // Most are constants, so this builder folds.
  IRBuilder<> B(FR.B.GetInsertBlock(), FR.B.GetInsertPoint());
  B.SetCurrentDebugLocation(FR.B.getCurrentDebugLocation());
  Value *Flags = nullptr;
  for (FenceBits Bits : FenceFlags) {
    Value *Part = B.CreateAnd(B.CreateLShr(Semantics, Bits.Shift), Bits.OpenCL);
    Flags = Flags ? B.CreateOr(Flags, Part) : Part;
  }
  return Flags;
}

/// What is known only at run time counts as the strongest.
static AtomicOrdering strongest(const Value *Semantics) {
  std::optional<spv::Word> Known = known(Semantics);
  return Known ? orderingOf(*Known) : AtomicOrdering::SequentiallyConsistent;
}

static void emitFence(FunctionReader &FR, const Value *Scope,
                      AtomicOrdering Ordering) {
  auto Widest = static_cast<spv::Scope>(
      known(Scope).value_or(spv::word(spv::Scope::CrossDevice)));
  FR.B.CreateFence(Ordering,
                   FR.R.Context.getOrInsertSyncScopeID(syncScopeOf(Widest)));
}

Value *spirv::readBarrier(FunctionReader &FR, Operands &Ops) {
  bool IsFence = Ops.opcode() == Op::MemoryBarrier;
  std::optional<uint64_t> Waiting = IsFence
                                        ? spv::word(spv::Scope::Workgroup)
                                        : FR.R.Constants.integer(Ops.peek());
  const BarrierRow *Row = find_if(Barriers, [&](const BarrierRow &Candidate) {
    return Candidate.Opcode == Ops.opcode() &&
           spv::word(Candidate.Scope) == Waiting;
  });
  if (FR.R.isFriendly() || Row == std::end(Barriers))
    return readFriendly(FR, Ops);
  if (!IsFence)
    Ops.word();
  Value *Scope = int32(FR, Ops);
  Value *Semantics = int32(FR, Ops);
  if (Ops.failed())
    return nullptr;

  Value *Flags = fenceFlags(FR, Semantics);
  if (FR.R.Opts.Builtins == Spelling::OpenCL20 ||
      Row->Scope == spv::Scope::Subgroup) {
    CallBuilder Call(FR, Row->Name);
    Call.convergent().sinceOpenCL20().add(Flags, CallBuilder::AsUnsigned);
    if (IsFence)
      Call.add(memoryOrder(FR, Semantics), CallBuilder::AsMemoryOrder);
    return Call
        .add(translate(FR, Scope, MemoryScopes), CallBuilder::AsMemoryScope)
        .emit(FR.B.getVoidTy());
  }

  // Scopes are numbered from the widest.
  AtomicOrdering Ordering = strongest(Semantics);
  bool NeedsFences =
      isStrongerThanMonotonic(Ordering) &&
      known(Scope).value_or(0) < spv::word(spv::Scope::Workgroup);
  if (NeedsFences)
    emitFence(FR, Scope, Ordering);
  StringRef Name = IsFence ? "mem_fence" : Row->Name;
  Name.consume_front("work_group_");
  Value *Call = CallBuilder(FR, Name)
                    .convergent()
                    .add(Flags, CallBuilder::AsUnsigned)
                    .emit(FR.B.getVoidTy());
  if (NeedsFences && !IsFence)
    emitFence(FR, Scope, Ordering);
  return Call;
}

Value *spirv::readGetFence(FunctionReader &FR, Operands &Ops) {
  if (FR.R.isFriendly())
    return readFriendly(FR, Ops);
  Value *Flags =
      CallBuilder(FR, "get_fence")
          .sinceOpenCL20()
          .add(Ops, CallBuilder::PointsToConst | CallBuilder::PointsToVoid,
               Shape::Pointer)
          .emit(FR.B.getInt32Ty());
  return Flags ? FR.B.CreateShl(Flags, FenceFlags[0].Shift) : nullptr;
}

namespace {

/// The operands of an atomic instruction.
struct Atomic {
  Op Opcode;
  /// What the pointer points to.
  Type *T;
  Value *Pointer, *Scope;
  SmallVector<Value *, 2> Semantics;
  /// In the order of OpenCL C: the expected value before the new one.
  SmallVector<Value *, 2> Values;

  unsigned signedness() const {
    return Opcode == Op::AtomicUMin || Opcode == Op::AtomicUMax
               ? CallBuilder::AsUnsigned
               : CallBuilder::Plain;
  }
  const AtomicRow &row() const {
    return *find_if(AtomicBuiltins,
                    [&](const AtomicRow &Row) { return Row.has(Opcode); });
  }
};

} // namespace

static Value *emitModern(FunctionReader &FR, Atomic A, Type *Result) {
  if (A.Opcode == Op::AtomicIIncrement || A.Opcode == Op::AtomicIDecrement) {
    A.Opcode =
        A.Opcode == Op::AtomicIIncrement ? Op::AtomicIAdd : Op::AtomicISub;
    A.Values = {ConstantInt::get(A.T, 1)};
  }
  Type *Address = TypedPointerType::get(A.T, AddrSpace::Generic);
  CallBuilder Call(FR, "atomic_" + A.row().Modern + "_explicit");
  Call.sinceOpenCL20().add(toGeneric(FR, A.Pointer),
                           A.signedness() | CallBuilder::PointsToVolatile |
                               CallBuilder::PointsToAtomic,
                           Address);

  // The function says whether it exchanged, and leaves the old value in memory.
  AllocaInst *Expected =
      A.Opcode == Op::AtomicCompareExchange ? FR.spill(A.Values[0]) : nullptr;
  if (Expected)
    Call.add(toGeneric(FR, Expected), 0, Address);
  if (!A.Values.empty())
    Call.add(A.Values.back(), A.signedness());
  for (Value *Semantics : A.Semantics)
    Call.add(memoryOrder(FR, Semantics), CallBuilder::AsMemoryOrder);
  Call.add(translate(FR, A.Scope, MemoryScopes), CallBuilder::AsMemoryScope);
  Value *Returned = Call.emit(Expected ? FR.B.getInt1Ty() : Result);
  return Expected ? FR.B.CreateLoad(A.T, Expected) : Returned;
}

static Value *emitLegacy(FunctionReader &FR, Atomic A, Type *Result) {
  auto &B = FR.B;
  // Runtimes have overloads for arithmetic on floats. Otherwise only
  // atomic_xchg takes a float, and nothing takes a double.
  Type *Given = A.T;
  if (A.T->isFloatingPointTy() && A.row().Float == A.row().Signed &&
      (A.Opcode == Op::AtomicLoad || !A.T->isFloatTy())) {
    A.T = B.getIntNTy(A.T->getScalarSizeInBits());
    for (Value *&V : A.Values)
      V = B.CreateBitCast(V, A.T);
  }
  Op Original = A.Opcode;
  if (A.row().Legacy.empty()) {
    A.Opcode = Original == Op::AtomicLoad ? Op::AtomicIAdd : Op::AtomicExchange;
    if (A.Values.empty())
      A.Values = {ConstantInt::get(A.T, Original == Op::AtomicFlagTestAndSet)};
  }

  AtomicOrdering Ordering = strongest(A.Semantics[0]);
  bool IsSequential = Ordering == AtomicOrdering::SequentiallyConsistent;
  if (isReleaseOrStronger(Ordering))
    emitFence(FR, A.Scope, IsSequential ? Ordering : AtomicOrdering::Release);
  CallBuilder Call(FR, (A.T->isIntegerTy(64) ? "atom_" : "atomic_") +
                           A.row().Legacy);
  Call.add(A.Pointer, A.signedness() | CallBuilder::PointsToVolatile,
           TypedPointerType::get(
               A.T, A.Pointer->getType()->getPointerAddressSpace()));
  for (Value *V : A.Values)
    Call.add(V, A.signedness());
  Value *Old = Call.emit(A.T);
  if (isAcquireOrStronger(Ordering))
    emitFence(FR, A.Scope, IsSequential ? Ordering : AtomicOrdering::Acquire);

  if (!Old || Result->isVoidTy())
    return nullptr;
  return Original == Op::AtomicFlagTestAndSet ? B.CreateIsNotNull(Old)
                                              : B.CreateBitCast(Old, Given);
}

Value *spirv::readAtomic(FunctionReader &FR, Operands &Ops) {
  Atomic A;
  A.Opcode = Ops.opcode() == Op::AtomicCompareExchangeWeak
                 ? Op::AtomicCompareExchange
                 : Ops.opcode();
  if (FR.R.isFriendly() || none_of(AtomicBuiltins, [&](const AtomicRow &Row) {
        return Row.has(A.Opcode);
      }))
    return readFriendly(FR, Ops);

  bool IsFlag =
      A.Opcode == Op::AtomicFlagTestAndSet || A.Opcode == Op::AtomicFlagClear;
  A.T = IsFlag ? FR.B.getInt32Ty() : Ops.resultType();
  A.Pointer = Ops.value(Shape::Pointer);
  A.Scope = int32(FR, Ops);
  A.Semantics = {int32(FR, Ops)};
  if (A.Opcode == Op::AtomicCompareExchange)
    A.Semantics.push_back(int32(FR, Ops));
  while (!Ops.atEnd())
    A.Values.insert(A.Values.begin(),
                    A.T->isVoidTy() ? Ops.value() : Ops.value(A.T));
  if (!Ops.failed() && A.T->isVoidTy() && !A.Values.empty())
    A.T = A.Values[0]->getType();

  bool IsFloat = A.T->isFloatingPointTy();
  const AtomicRow &Row = A.row();
  if (Ops.failed() || !Shape::has(Shape::IntScalar | Shape::Floats, A.T) ||
      (IsFloat ? A.Opcode != Row.Float
               : A.Opcode != Row.Signed && A.Opcode != Row.Unsigned))
    return Ops.mismatch();

  // Not every runtime has OpenCL C 1.2's names for generic pointers to floats.
  bool IsGenericArithmetic =
      IsFloat && Row.Float != Row.Signed &&
      A.Pointer->getType()->getPointerAddressSpace() == AddrSpace::Generic;
  if (FR.R.Opts.Builtins == Spelling::OpenCL20 || IsGenericArithmetic)
    return emitModern(FR, A, Ops.resultType());
  return emitLegacy(FR, A, Ops.resultType());
}
