//===- Memory.cpp - Filling and moving memory -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V has only OpCopyMemorySized, which forbids overlap and a constant
// length of zero. The rest becomes loads and stores, in the widest units that
// the length and the alignment allow.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/Intrinsics/Rules.h"
#include "Mapping/AddressSpaces.h"
#include "llvm/Analysis/MemoryBuiltins.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::spirv;

/// Up to this many units are accessed without a loop.
constexpr uint64_t UnrolledUnits = 8;
/// Up to this many bytes are filled by a copy. A device may have as little as
/// 64 KiB of constant memory.
constexpr uint64_t LargestFill = 1024;

static bool isEmpty(const Value *Length) {
  return isa<UndefValue>(Length) ||
         (isa<ConstantInt>(Length) && cast<ConstantInt>(Length)->isZero());
}

/// The length of an operation, as the target's size_t.
static Value *lengthOf(Expansion &X) {
  return X.B.CreateZExtOrTrunc(X.integer(2),
                               X.layout().getIndexType(X.arg(0)->getType()));
}

namespace {

/// The memory that a call reads or writes, as an array of integer units.
class Units {
public:
  /// The last argument of the call is the size of an element if \p IsAtomic,
  /// and otherwise says whether it is volatile.
  Units(Expansion &X, bool IsAtomic);

  Type *type() const { return Ty; }
  Value *count() const { return Count; }
  /// The number of units, if it is known and small; otherwise zero.
  uint64_t unrolledCount() const;
  Value *index(uint64_t N) const {
    return ConstantInt::get(Count->getType(), N);
  }
  Value *load(Value *Index);
  void store(Value *Index, Value *Unit);

private:
  Expansion &X;
  bool IsAtomic;
  bool IsVolatile;
  Align Size = Align(16);
  Type *Ty;
  Value *Count;
};

} // namespace

Units::Units(Expansion &X, bool IsAtomic)
    : X(X), IsAtomic(IsAtomic), IsVolatile(!IsAtomic && X.immediate(3) != 0) {
  Value *Length = lengthOf(X);
  if (IsAtomic) {
    if (X.immediate(3) > 8)
      X.Diag.unsupported("SPIR-V has no atomic access to more than 64 bits");
    else
      Size = Align(X.immediate(3));
  } else {
    unsigned Zeros =
        computeKnownBits(Length, X.layout()).countMinTrailingZeros();
    Size = Align(uint64_t(1) << std::min(Zeros, Log2(Size)));
    for (unsigned Index : {0, 1})
      if (X.arg(Index)->getType()->isPointerTy())
        Size = std::min(Size, X.Call.getParamAlign(Index).valueOrOne());
  }
  // Not every device has 64-bit integers.
  if (Size > 4 && !IsAtomic)
    Ty = FixedVectorType::get(X.B.getInt32Ty(), Size.value() / 4);
  else
    Ty = X.B.getIntNTy(Size.value() * 8);
  Count = Size == 1 ? Length : X.B.CreateLShr(Length, Log2(Size));
}

uint64_t Units::unrolledCount() const {
  auto *Known = dyn_cast<ConstantInt>(Count);
  return Known && Known->getValue().ule(UnrolledUnits) ? Known->getZExtValue()
                                                       : 0;
}

Value *Units::load(Value *Index) {
  LoadInst *Load = X.B.CreateAlignedLoad(
      Ty, X.B.CreateInBoundsGEP(Ty, X.arg(1), Index), Size, IsVolatile);
  if (IsAtomic)
    Load->setAtomic(AtomicOrdering::Unordered);
  return Load;
}

void Units::store(Value *Index, Value *Unit) {
  StoreInst *Store = X.B.CreateAlignedStore(
      Unit, X.B.CreateInBoundsGEP(Ty, X.arg(0), Index), Size, IsVolatile);
  if (IsAtomic)
    Store->setAtomic(AtomicOrdering::Unordered);
}

static Value *copyFrom(Expansion &X, Value *Source,
                       MaybeAlign SourceAlignment) {
  Value *Length =
      isStandardWidth(widthOf(X.arg(2))) ? X.integer(2) : lengthOf(X);
  X.B.CreateMemCpy(X.arg(0), X.Call.getParamAlign(0), Source, SourceAlignment,
                   Length, X.immediate(3) != 0)
      ->setAAMetadata(X.Call.getAAMetadata());
  return nullptr;
}

static bool isLegalCopy(const CallInst &Call, const Options &) {
  Value *Length = Call.getArgOperand(2);
  return !isEmpty(Length) && Length->getType()->isIntegerTy() &&
         isStandardWidth(widthOf(Length));
}

static Value *copy(Expansion &X) {
  return isEmpty(X.arg(2)) ? nullptr
                           : copyFrom(X, X.arg(1), X.Call.getParamAlign(1));
}

/// Returns a constant array that holds \p Length times \p Byte.
static GlobalVariable *findFill(Module &M, uint8_t Byte, uint64_t Length,
                                Align Alignment) {
  Constant *Bytes = ConstantDataArray::getString(
      M.getContext(), std::string(Length, Byte), /*AddNull=*/false);
  std::string Name = formatv("fill.{0}x{1}", Length, unsigned(Byte));
  GlobalVariable *Fill = M.getNamedGlobal(Name);
  if (!Fill || !Fill->hasLocalLinkage() || !Fill->isConstant() ||
      Fill->getInitializer() != Bytes) {
    Fill = new GlobalVariable(
        M, Bytes->getType(), /*isConstant=*/true, GlobalValue::InternalLinkage,
        Bytes, Name, nullptr, GlobalValue::NotThreadLocal, AddrSpace::Constant);
    Fill->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
  }
  Fill->setAlignment(std::max(Fill->getAlign().valueOrOne(), Alignment));
  return Fill;
}

template <bool IsAtomic> static Value *fill(Expansion &X) {
  IRBuilderBase &B = X.B;
  if (isEmpty(X.arg(2)))
    return nullptr;
  auto *Byte = dyn_cast<ConstantInt>(X.arg(1));
  auto *Length = dyn_cast<ConstantInt>(X.arg(2));
  if (!IsAtomic && Byte && Length && Length->getValue().ule(LargestFill)) {
    // Before SPIR-V 1.4, a copy has one alignment for both of its ends.
    Align Alignment =
        std::min(X.Call.getParamAlign(0).valueOrOne(), Align(128));
    return copyFrom(X,
                    findFill(*X.Call.getModule(), Byte->getZExtValue(),
                             Length->getZExtValue(), Alignment),
                    Alignment);
  }

  Units Memory(X, IsAtomic);
  Type *Scalar = Memory.type()->getScalarType();
  Value *Unit = B.CreateZExt(X.arg(1), Scalar);
  if (widthOf(Unit) > 8)
    Unit = B.CreateMul(Unit,
                       B.getInt(APInt::getSplat(widthOf(Unit), APInt(8, 1))));
  if (Memory.type()->isVectorTy())
    Unit = B.CreateVectorSplat(lanesOf(Memory.type()), Unit);

  uint64_t Unrolled = Memory.unrolledCount();
  for (uint64_t Index = 0; Index < Unrolled; ++Index)
    Memory.store(Memory.index(Index), Unit);
  if (Unrolled == 0)
    emitCountedLoop(B, Memory.count(),
                    [&](Value *Index) { Memory.store(Index, Unit); });
  return nullptr;
}

static Value *fillWithPattern(Expansion &X) {
  Type *Ty = X.arg(1)->getType();
  Align Alignment =
      alignmentAt(X.Call.getParamAlign(0),
                  X.layout().getTypeAllocSize(Ty).getKnownMinValue());
  emitCountedLoop(X.B, lengthOf(X), [&](Value *Index) {
    X.B.CreateAlignedStore(X.arg(1), X.B.CreateInBoundsGEP(Ty, X.arg(0), Index),
                           Alignment, X.immediate(3) != 0);
  });
  return nullptr;
}

/// An address space in which pointers into \p A and \p B can be compared, if
/// they can point to the same memory.
static std::optional<unsigned> commonSpace(unsigned A, unsigned B) {
  auto Whole = [](unsigned Space) -> unsigned {
    return isPartOfGlobal(Space) ? AddrSpace::Global : Space;
  };
  if (A == B)
    return A;
  if (Whole(A) == Whole(B))
    return Whole(A);
  if ((A == AddrSpace::Generic || B == AddrSpace::Generic) &&
      A != AddrSpace::Constant && B != AddrSpace::Constant)
    return AddrSpace::Generic;
  return std::nullopt;
}

static Value *addressIn(Expansion &X, Value *Pointer, unsigned Space) {
  unsigned From = Pointer->getType()->getPointerAddressSpace();
  auto Cast = [&](unsigned To) {
    if (Pointer->getType() != X.B.getPtrTy(To))
      Pointer = X.B.Insert(new AddrSpaceCastInst(Pointer, X.B.getPtrTy(To)));
  };
  if (From != Space &&
      commonSpace(From, AddrSpace::Global) == AddrSpace::Global)
    Cast(AddrSpace::Global);
  Cast(Space);
  return X.B.CreatePtrToInt(Pointer,
                            X.layout().getIntPtrType(Pointer->getType()));
}

template <bool IsAtomic> static Value *move(Expansion &X) {
  IRBuilderBase &B = X.B;
  std::optional<unsigned> Space =
      commonSpace(X.arg(0)->getType()->getPointerAddressSpace(),
                  X.arg(1)->getType()->getPointerAddressSpace());
  if (isEmpty(X.arg(2)))
    return nullptr;
  if (!Space && !IsAtomic)
    return copy(X);

  Units Memory(X, IsAtomic);
  if (uint64_t Unrolled = Memory.unrolledCount()) {
    SmallVector<Value *, UnrolledUnits> Loaded;
    for (uint64_t Index = 0; Index < Unrolled; ++Index)
      Loaded.push_back(Memory.load(Memory.index(Index)));
    for (auto [Index, Unit] : enumerate(Loaded))
      Memory.store(Memory.index(Index), Unit);
    return nullptr;
  }

  Value *Backwards = B.getFalse();
  if (Space) {
    Value *Target = addressIn(X, X.arg(0), *Space);
    Backwards = B.CreateICmpUGT(Target, addressIn(X, X.arg(1), *Space));
  }
  Value *Last = B.CreateSub(Memory.count(), Memory.index(1));
  emitCountedLoop(B, Memory.count(), [&](Value *Step) {
    Value *Index = B.CreateSelect(Backwards, B.CreateSub(Last, Step), Step);
    Memory.store(Index, Memory.load(Index));
  });
  return nullptr;
}

// As an offset, so that the result still points into the same object.
static Value *maskPointer(Expansion &X) {
  Value *Address = X.B.CreatePtrToInt(X.arg(0), X.arg(1)->getType());
  Value *Cleared = X.B.CreateAnd(Address, X.B.CreateNot(X.arg(1)));
  return X.B.CreatePtrAdd(X.arg(0), X.B.CreateNeg(Cleared));
}

static Value *loadRelative(Expansion &X) {
  Value *Offset = X.B.CreateAlignedLoad(
      X.B.getInt32Ty(), X.B.CreatePtrAdd(X.arg(0), X.integer(1)), Align(4));
  return X.B.CreatePtrAdd(X.arg(0), Offset);
}

static Value *objectSize(Expansion &X) {
  bool IsMinimum = X.immediate(1) != 0;
  ObjectSizeOpts Query;
  Query.EvalMode =
      IsMinimum ? ObjectSizeOpts::Mode::Min : ObjectSizeOpts::Mode::Max;
  Query.NullIsUnknownSize = X.immediate(2) != 0;
  uint64_t Size = 0;
  if (getObjectSize(X.arg(0), Size, X.layout(), nullptr, Query) &&
      isUIntN(widthOf(&X.Call), Size))
    return ConstantInt::get(X.type(), Size);
  return constantLike(&X.Call, IsMinimum ? 0 : -1);
}

constexpr IntrinsicRule Rules[] = {
    {"memcpy", copy, isLegalCopy},
    {"memcpy.inline", copy},
    {"memmove", move<false>},
    {"memset", fill<false>},
    {"memset.inline", fill<false>},
    {"memcpy.element.unordered.atomic", move<true>},
    {"memmove.element.unordered.atomic", move<true>},
    {"memset.element.unordered.atomic", fill<true>},
    {"experimental.memset.pattern", fillWithPattern},
    {"ptrmask", maskPointer},
    {"load.relative", loadRelative},
    {"objectsize", objectSize},
    {"lifetime.", nullptr, always},
    {"stacksave", nullptr, always},
    {"stackrestore", nullptr, always},
};

ArrayRef<IntrinsicRule> spirv::memoryRules() { return Rules; }
