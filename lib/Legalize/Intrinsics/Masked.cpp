//===- Masked.cpp - Memory access lane by lane ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A lane that is masked off may have a bad address, or one that another
// work-item writes to, so each access gets a branch of its own.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/Intrinsics/Rules.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

/// Where the lanes of a vector are in memory.
struct LaneAccess {
  /// Called for each lane in order, whether it is active or not.
  std::function<Value *(unsigned)> Address;
  Align Alignment;
  /// Null if every lane is active.
  Value *Mask = nullptr;
  bool IsVolatile = false;

  Value *isActive(Expansion &X, unsigned Index) const {
    return Mask ? X.lane(Mask, Index) : X.B.getTrue();
  }
};

} // namespace

static Value *loadLanes(Expansion &X, const LaneAccess &Access,
                        Value *Inactive) {
  return X.vector(X.type(), [&](unsigned Index) {
    Value *Address = Access.Address(Index);
    Value *Active = Access.isActive(X, Index);
    auto Load = [&] {
      return X.B.CreateAlignedLoad(X.type()->getScalarType(), Address,
                                   Access.Alignment, Access.IsVolatile);
    };
    return emitIf(X.B, Active, Load, X.lane(Inactive, Index));
  });
}

static Value *storeLanes(Expansion &X, const LaneAccess &Access) {
  for (unsigned Index = 0; Index < lanesOf(X.arg(0)->getType()); ++Index) {
    Value *Address = Access.Address(Index);
    emitIf(X.B, Access.isActive(X, Index), [&]() -> Value * {
      X.B.CreateAlignedStore(X.lane(X.arg(0), Index), Address, Access.Alignment,
                             Access.IsVolatile);
      return nullptr;
    });
  }
  return nullptr;
}

/// The alignment of pointer argument \p Index. Before LLVM 22 it is the next
/// argument, where the mask otherwise is.
static MaybeAlign alignmentOf(Expansion &X, unsigned Index) {
  if (X.arg(Index + 1)->getType()->isIntegerTy())
    return MaybeAlign(X.immediate(Index + 1));
  return X.Call.getParamAlign(Index);
}

static Value *maskAfter(Expansion &X, unsigned Index) {
  return X.arg(Index + (X.arg(Index + 1)->getType()->isIntegerTy() ? 2 : 1));
}

static Value *lastArg(Expansion &X) { return X.arg(X.Call.arg_size() - 1); }

/// For the pointer argument \p Index, to a whole vector of type \p Ty.
static LaneAccess contiguous(Expansion &X, unsigned Index, Type *Ty) {
  // The lanes of a vector have no padding between them.
  uint64_t Bits = X.layout().getTypeSizeInBits(Ty->getScalarType());
  if (Bits % 8 != 0)
    X.Diag.unsupported("lanes of {0} bits cannot be accessed one by one", Bits);
  Type *Element = Ty->getScalarType();
  bool IsArray = X.layout().getTypeAllocSizeInBits(Element) == Bits;
  auto Address = [=, &X](unsigned Lane) {
    return IsArray ? X.B.CreateConstGEP1_32(Element, X.arg(Index), Lane)
                   : X.B.CreateConstGEP1_32(X.B.getInt8Ty(), X.arg(Index),
                                            Lane * (Bits / 8));
  };
  return {Address, alignmentAt(alignmentOf(X, Index), Bits / 8),
          maskAfter(X, Index)};
}

static LaneAccess scattered(Expansion &X, unsigned Index, Type *Ty) {
  MaybeAlign Alignment = alignmentOf(X, Index);
  // An alignment argument of 0 means the natural one.
  if (!Alignment && X.arg(Index + 1)->getType()->isIntegerTy())
    Alignment = X.layout().getABITypeAlign(Ty->getScalarType());
  return {[=, &X](unsigned Lane) { return X.lane(X.arg(Index), Lane); },
          Alignment.valueOrOne(), maskAfter(X, Index)};
}

/// The active lanes lie next to each other.
static LaneAccess packed(Expansion &X, unsigned Index, Type *Ty) {
  Type *Element = Ty->getScalarType();
  Value *Mask = X.arg(Index + 1);
  auto Address = [=, &X, Next = X.arg(Index)](unsigned Lane) mutable {
    if (Lane != 0)
      Next = X.B.CreateGEP(
          Element, Next,
          X.B.CreateZExt(X.lane(Mask, Lane - 1), X.B.getInt32Ty()));
    return Next;
  };
  return {Address,
          alignmentAt(X.Call.getParamAlign(Index),
                      X.layout().getTypeAllocSize(Element)),
          Mask};
}

/// Columns are a stride apart. After the pointer come the stride, whether the
/// access is volatile, and the number of rows.
static LaneAccess columns(Expansion &X, unsigned Index, Type *Ty) {
  Type *Element = Ty->getScalarType();
  Value *Stride = X.B.CreateZExtOrTrunc(
      X.integer(Index + 1), X.layout().getIndexType(X.arg(Index)->getType()));
  unsigned Rows = X.immediate(Index + 3);
  auto Address = [=, &X](unsigned Lane) {
    Value *Start = X.B.CreateMul(Stride, constantLike(Stride, Lane / Rows));
    return X.B.CreateGEP(
        Element, X.arg(Index),
        X.B.CreateAdd(Start, constantLike(Stride, Lane % Rows)));
  };
  Align First = X.layout().getValueOrABITypeAlignment(
      X.Call.getParamAlign(Index), Element);
  return {Address, alignmentAt(First, X.layout().getTypeAllocSize(Element)),
          nullptr, X.immediate(Index + 2) != 0};
}

namespace {
using Pattern = LaneAccess (*)(Expansion &, unsigned, Type *);
} // namespace

template <Pattern Lanes> static Value *load(Expansion &X) {
  LaneAccess Access = Lanes(X, 0, X.type());
  return loadLanes(X, Access,
                   Access.Mask ? lastArg(X) : PoisonValue::get(X.type()));
}

template <Pattern Lanes> static Value *store(Expansion &X) {
  return storeLanes(X, Lanes(X, 1, X.arg(0)->getType()));
}

/// Updates the bucket that each lane points to; lanes may share one.
template <Intrinsic::ID Update> static Value *histogram(Expansion &X) {
  IRBuilderBase &B = X.B;
  if (!X.arg(0)->getType()->isPtrOrPtrVectorTy())
    return X.Diag.invalid("the buckets must be a vector of pointers");
  for (unsigned Index = 0; Index < lanesOf(X.arg(0)->getType()); ++Index) {
    emitIf(B, X.lane(X.arg(2), Index), [&]() -> Value * {
      Value *Bucket = X.lane(X.arg(0), Index);
      Value *Old = B.CreateLoad(X.arg(1)->getType(), Bucket);
      B.CreateStore(Update == Intrinsic::not_intrinsic
                        ? B.CreateAdd(Old, X.arg(1))
                        : X.call(Update, {Old, X.arg(1)}),
                    Bucket);
      return nullptr;
    });
  }
  return nullptr;
}

/// Whether SPV_INTEL_masked_gather_scatter has an instruction for \p Call.
static bool hasGather(const CallInst &Call, const Options &Opts) {
  Type *Data = Call.getType()->isVoidTy() ? Call.getArgOperand(0)->getType()
                                          : Call.getType();
  return Opts.Policy.allows(spv::Op::MaskedGatherINTEL) &&
         isa<FixedVectorType>(Data) && hasStandardLength(Data) &&
         (Data->isPtrOrPtrVectorTy() ||
          isStandardWidth(Data->getScalarSizeInBits()));
}

constexpr IntrinsicRule Rules[] = {
    {"masked.load", load<contiguous>},
    {"masked.store", store<contiguous>},
    {"masked.gather", load<scattered>, hasGather},
    {"masked.scatter", store<scattered>, hasGather},
    {"masked.expandload", load<packed>},
    {"masked.compressstore", store<packed>},
    {"matrix.column.major.load", load<columns>},
    {"matrix.column.major.store", store<columns>},
    {"experimental.vector.histogram.add", histogram<Intrinsic::not_intrinsic>},
    {"experimental.vector.histogram.uadd.sat", histogram<Intrinsic::uadd_sat>},
    {"experimental.vector.histogram.umin", histogram<Intrinsic::umin>},
    {"experimental.vector.histogram.umax", histogram<Intrinsic::umax>},
};

ArrayRef<IntrinsicRule> spirv::maskedRules() { return Rules; }
