//===- Atomics.cpp - Read atomics and barriers ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL C 1.2 has no orderings and no scopes. Where an instruction asks for
// more than its function gives, IR's own atomics and fences take over.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families/Atomics.h"
#include "Builtins/Families/Barriers.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/MemoryModel.h"
#include "Mapping/Operations.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Support/Table.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// The next operand, which is a scope or a mask of memory semantics.
static Value *int32(FunctionReader &FR, Operands &Ops) {
  Value *V = Ops.value(TypeSet::IntScalar);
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

/// Likewise a scope that is known only at run time counts as the widest.
static spv::Scope widest(const Value *Scope) {
  auto Stated = static_cast<spv::Scope>(
      known(Scope).value_or(spv::word(spv::Scope::CrossDevice)));
  // The later ones, such as QueueFamily, are Vulkan's.
  return Stated <= spv::Scope::Invocation ? Stated : spv::Scope::CrossDevice;
}

static SyncScope::ID syncScope(FunctionReader &FR, const Value *Scope) {
  return FR.R.Context.getOrInsertSyncScopeID(syncScopeOf(widest(Scope)));
}

/// Neither IR's orderings nor those of OpenCL C's atomics cover images.
static bool ordersImages(const Value *Semantics) {
  return spv::hasBit(known(Semantics).value_or(0),
                     spv::MemorySemantics::ImageMemory) &&
         isStrongerThanMonotonic(strongest(Semantics));
}

static Value *emitModernBarrier(FunctionReader &FR, const BarrierRow &Row,
                                Value *Scope, Value *Semantics) {
  CallBuilder Call(FR, Row.Name);
  Call.convergent().sinceOpenCL20().add(fenceFlags(FR, Semantics),
                                        CallBuilder::AsUnsigned);
  if (Row.Opcode == Op::MemoryBarrier)
    Call.add(memoryOrder(FR, Semantics), CallBuilder::AsMemoryOrder);
  return Call
      .add(translate(FR, Scope, MemoryScopes), CallBuilder::AsMemoryScope)
      .emit(FR.B.getVoidTy());
}

static Value *emitLegacyBarrier(FunctionReader &FR, const BarrierRow &Row,
                                Value *Scope, Value *Semantics) {
  // Both functions order memory within a work-group, and mem_fence does so
  // without sequential consistency. Scopes are numbered from the widest.
  bool IsFence = Row.Opcode == Op::MemoryBarrier;
  AtomicOrdering Ordering = strongest(Semantics);
  bool NeedsFences =
      isStrongerThanMonotonic(Ordering) &&
      (widest(Scope) < spv::Scope::Workgroup ||
       (IsFence && Ordering == AtomicOrdering::SequentiallyConsistent));
  if (NeedsFences && ordersImages(Semantics))
    return emitModernBarrier(FR, Row, Scope, Semantics);
  if (NeedsFences) {
    Value *Fence = FR.B.CreateFence(Ordering, syncScope(FR, Scope));
    // Semantics that are not known yet may name images too.
    if (IsFence && known(Semantics))
      return Fence;
  }
  StringRef Name = IsFence ? "mem_fence" : Row.Name;
  Name.consume_front("work_group_");
  Value *Call = CallBuilder(FR, Name)
                    .convergent()
                    .add(fenceFlags(FR, Semantics), CallBuilder::AsUnsigned)
                    .emit(FR.B.getVoidTy());
  if (NeedsFences && !IsFence)
    FR.B.CreateFence(Ordering, syncScope(FR, Scope));
  return Call;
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
  Operands All(Ops);
  if (!IsFence)
    Ops.word();
  Value *Scope = int32(FR, Ops);
  Value *Semantics = int32(FR, Ops);
  if (Ops.failed())
    return nullptr;

  if (std::optional<spv::Word> Known = known(Semantics)) {
    // Each half of a split barrier has one fixed ordering in OpenCL C.
    if (!isAtLeastOrStrongerThan(orderingOf(spv::word(Row->Ordering)),
                                 orderingOf(*Known)))
      return readFriendly(FR, All);
    // The Khronos translator writes IR's fence with an ordering alone, and that
    // fence is for all memory.
    if (IsFence && *Known && !(*Known & ~OrderingBits))
      Semantics = FR.B.getInt32(*Known | SharedMemoryBits);
  }
  if (FR.R.Opts.Builtins == Spelling::OpenCL20 ||
      Row->Scope == spv::Scope::Subgroup)
    return emitModernBarrier(FR, *Row, Scope, Semantics);
  return emitLegacyBarrier(FR, *Row, Scope, Semantics);
}

Value *spirv::readGetFence(FunctionReader &FR, Operands &Ops) {
  if (FR.R.isFriendly())
    return readFriendly(FR, Ops);
  Value *Flags =
      CallBuilder(FR, "get_fence")
          .sinceOpenCL20()
          .add(Ops, CallBuilder::PointsToConst | CallBuilder::PointsToVoid,
               TypeSet::Pointer)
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

  unsigned space() const {
    return Pointer->getType()->getPointerAddressSpace();
  }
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

/// Turns an increment or a decrement into an addition or a subtraction.
static void spellOutStep(Atomic &A) {
  if (A.Opcode != Op::AtomicIIncrement && A.Opcode != Op::AtomicIDecrement)
    return;
  A.Opcode = A.Opcode == Op::AtomicIIncrement ? Op::AtomicIAdd : Op::AtomicISub;
  A.Values = {ConstantInt::get(A.T, 1)};
}

static Value *emitModern(FunctionReader &FR, Atomic A, Type *Result) {
  spellOutStep(A);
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

/// Whether OpenCL C 1.2 has a function that does all that \p A asks for. Its
/// atomics are relaxed, and hold within one device.
static bool hasLegacyForm(const Atomic &A) {
  if (A.row().Legacy.empty() || any_of(A.Semantics, [](const Value *Semantics) {
        return isStrongerThanMonotonic(strongest(Semantics));
      }))
    return false;
  if (A.space() != AddrSpace::Local &&
      (A.space() != AddrSpace::Global ||
       widest(A.Scope) == spv::Scope::CrossDevice))
    return false;
  if (A.T->isIntegerTy())
    return A.T->isIntegerTy(32) || A.T->isIntegerTy(64);
  // Runtimes add overloads for arithmetic on floats.
  return A.Opcode == Op::AtomicExchange ? A.T->isFloatTy()
                                        : A.Opcode != Op::AtomicCompareExchange;
}

static Value *emitLegacy(FunctionReader &FR, const Atomic &A) {
  CallBuilder Call(FR, (A.T->isIntegerTy(64) ? "atom_" : "atomic_") +
                           A.row().Legacy);
  Call.add(A.Pointer, A.signedness() | CallBuilder::PointsToVolatile,
           TypedPointerType::get(A.T, A.space()));
  for (Value *V : A.Values)
    Call.add(V, A.signedness());
  return Call.emit(A.T);
}

/// The part of an ordering that applies to a read: only a write can release.
static AtomicOrdering forLoad(AtomicOrdering Ordering) {
  return AtomicCmpXchgInst::getStrongestFailureOrdering(Ordering);
}

/// Likewise, only a read can acquire.
static AtomicOrdering forStore(AtomicOrdering Ordering) {
  if (Ordering == AtomicOrdering::Acquire)
    return AtomicOrdering::Monotonic;
  return Ordering == AtomicOrdering::AcquireRelease ? AtomicOrdering::Release
                                                    : Ordering;
}

/// Emits one of IR's own atomic instructions.
static Value *emitInstruction(FunctionReader &FR, Atomic A) {
  unsigned Bits = A.T->getPrimitiveSizeInBits();
  if (Bits < 8 || !isPowerOf2_32(Bits))
    return FR.Diags.unsupported("LLVM IR has no atomic access to {0} bits",
                                Bits);
  spellOutStep(A);
  auto &B = FR.B;
  // No environment promises that a wider integer is aligned to its size.
  Align Alignment = isStandardWidth(Bits)
                        ? Align(Bits / 8)
                        : FR.R.M.getDataLayout().getABITypeAlign(A.T);
  AtomicOrdering Ordering = strongest(A.Semantics[0]);
  SyncScope::ID Scope = syncScope(FR, A.Scope);
  bool IsVolatile = spv::hasBit(known(A.Semantics[0]).value_or(0),
                                spv::MemorySemantics::Volatile);

  if (A.Opcode == Op::AtomicLoad) {
    LoadInst *Load = B.CreateAlignedLoad(A.T, A.Pointer, Alignment, IsVolatile);
    Load->setAtomic(forLoad(Ordering), Scope);
    return Load;
  }
  if (A.Opcode == Op::AtomicStore || A.Opcode == Op::AtomicFlagClear) {
    B.CreateAlignedStore(A.Values.empty() ? B.getInt32(0) : A.Values[0],
                         A.Pointer, Alignment, IsVolatile)
        ->setAtomic(forStore(Ordering), Scope);
    return nullptr;
  }
  if (A.Opcode == Op::AtomicCompareExchange) {
    for (Value *&V : A.Values)
      V = B.CreateBitCast(V, B.getIntNTy(Bits));
    AtomicCmpXchgInst *Exchange = B.CreateAtomicCmpXchg(
        A.Pointer, A.Values[0], A.Values[1], Alignment, Ordering,
        forLoad(strongest(A.Semantics[1])), Scope);
    Exchange->setVolatile(IsVolatile);
    return B.CreateBitCast(B.CreateExtractValue(Exchange, 0), A.T);
  }
  bool SetsFlag = A.Opcode == Op::AtomicFlagTestAndSet;
  const AtomicRMWRow *Row = findRow(AtomicOperations, &AtomicRMWRow::Opcode,
                                    SetsFlag ? Op::AtomicExchange : A.Opcode);
  Value *Operand = SetsFlag ? B.getInt32(1) : A.Values[0];
  // IR exchanges no vectors.
  if (A.Opcode == Op::AtomicExchange && A.T->isVectorTy())
    Operand = B.CreateBitCast(Operand, B.getIntNTy(Bits));
  AtomicRMWInst *Update = B.CreateAtomicRMW(Row->IR, A.Pointer, Operand,
                                            Alignment, Ordering, Scope);
  Update->setVolatile(IsVolatile);
  return SetsFlag ? B.CreateIsNotNull(Update) : B.CreateBitCast(Update, A.T);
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

  Operands All(Ops);
  bool IsFlag =
      A.Opcode == Op::AtomicFlagTestAndSet || A.Opcode == Op::AtomicFlagClear;
  A.T = IsFlag ? FR.B.getInt32Ty() : Ops.resultType();
  A.Pointer = Ops.value(TypeSet::Pointer);
  A.Scope = int32(FR, Ops);
  A.Semantics = {int32(FR, Ops)};
  if (A.Opcode == Op::AtomicCompareExchange)
    A.Semantics.push_back(int32(FR, Ops));
  while (!Ops.atEnd())
    A.Values.insert(A.Values.begin(),
                    A.T->isVoidTy() ? Ops.value() : Ops.value(A.T));
  if (!Ops.failed() && A.T->isVoidTy() && !A.Values.empty())
    A.T = A.Values[0]->getType();

  // SPV_NV_shader_atomic_fp16_vector has four operations on vectors.
  bool IsVector = A.T->getScalarType()->isHalfTy() &&
                  (lanesOf(A.T) == 2 || lanesOf(A.T) == 4) &&
                  A.Values.size() == 1 && A.Opcode != Op::AtomicStore;
  bool IsFloat = IsVector || A.T->isFloatingPointTy();
  const AtomicRow &Row = A.row();
  if (Ops.failed() || !(IsFloat || TypeSet::has(TypeSet::IntScalar, A.T)) ||
      (IsFloat ? A.Opcode != Row.Float
               : A.Opcode != Row.Signed && A.Opcode != Row.Unsigned))
    return Ops.mismatch();

  if (any_of(A.Semantics, ordersImages))
    return readFriendly(FR, All);
  if (IsVector)
    return emitInstruction(FR, A);
  // OpenCL C 2.0's functions take generic pointers, which leave out constants.
  if (FR.R.Opts.Builtins == Spelling::OpenCL20 &&
      A.space() != AddrSpace::Constant)
    return emitModern(FR, A, Ops.resultType());
  return hasLegacyForm(A) ? emitLegacy(FR, A) : emitInstruction(FR, A);
}
