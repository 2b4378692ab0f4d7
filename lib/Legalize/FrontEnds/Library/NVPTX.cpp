//===- NVPTX.cpp - NVPTX's intrinsics -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Their meanings are those of the instructions in the PTX ISA. A warp is a
// sub-group of 32.
//
//===----------------------------------------------------------------------===//

#include "Legalize/FrontEnds/Library/Supply.h"
#include "Mapping/MemoryModel.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::BuiltIn;
using spv::Op;
using spv::OpenCLStd;
using spv::Scope;

static constexpr unsigned WarpSize = 32;

static Value *warpSize(const Supply &X) {
  X.requireSubgroupSize(WarpSize);
  return X.B.getInt32(WarpSize);
}

static Value *lane(const Supply &X) {
  X.requireSubgroupSize(WarpSize);
  return X.builtin(BuiltIn::SubgroupLocalInvocationId);
}

static Value *laneMask(const Supply &X) {
  auto &B = X.B;
  Value *Own = B.CreateShl(B.getInt32(1), lane(X));
  Value *Below = B.CreateSub(Own, B.getInt32(1));
  StringRef Relation = X.Name.take_back(2);
  if (Relation == "eq")
    return Own;
  // "gt" is not "le", and "ge" is not "lt".
  Value *Low =
      Relation == "le" || Relation == "gt" ? B.CreateOr(Below, Own) : Below;
  return Relation.front() == 'g' ? B.CreateNot(Low) : Low;
}

// Barriers

/// The barriers other than 0 may be for parts of a block.
static bool isOnlyBarrier(const Supply &X) {
  const auto *Number = X.Name.contains("barrier0") ? nullptr : X[0];
  if (!Number || Number == X.B.getInt32(0))
    return true;
  return X.Diag.unsupported("a work-group has no barrier but number 0");
}

static Value *barrier(const Supply &X) {
  if (isOnlyBarrier(X))
    createBarrier(X.B, Scope::Workgroup);
  return nullptr;
}

/// __syncthreads_count, __syncthreads_and and __syncthreads_or.
static Value *reducingBarrier(const Supply &X) {
  auto &B = X.B;
  barrier(X);
  Value *Vote = B.CreateIsNotNull(X.Arguments.back());
  if (X.Name.contains("popc"))
    return createGroupCall(B, Op::GroupIAdd, B.getInt32Ty(),
                           {B.getInt32(spv::word(spv::GroupOperation::Reduce)),
                            B.CreateZExt(Vote, B.getInt32Ty())},
                           Scope::Workgroup);
  return B.CreateZExt(
      createGroupCall(B, X.Name.contains(".and") ? Op::GroupAll : Op::GroupAny,
                      B.getInt1Ty(), Vote, Scope::Workgroup),
      X.type());
}

static Value *warpBarrier(const Supply &X) {
  X.requireSubgroupSize(WarpSize);
  if (X[0] != X.B.getInt32(~0U))
    return X.Diag.unsupported(
        "a sub-group's barrier is for all its work-items, so the mask must be "
        "a constant with all bits set");
  createBarrier(X.B, Scope::Subgroup);
  return nullptr;
}

template <Scope Within> static Value *fence(const Supply &X) {
  X.B.CreateFence(AtomicOrdering::SequentiallyConsistent,
                  X.B.getContext().getOrInsertSyncScopeID(syncScopeOf(Within)));
  return nullptr;
}

// Warps

static Value *activeMask(const Supply &X) {
  X.requireSubgroupSize(WarpSize);
  return emitBallot(X.B, X.B.getTrue(), X.type());
}

/// Only the lanes of the mask take part.
static Value *vote(const Supply &X) {
  X.requireSubgroupSize(WarpSize);
  auto &B = X.B;
  auto Those = [&](Value *Vote) {
    return B.CreateAnd(emitBallot(B, Vote, B.getInt32Ty()), X[0]);
  };
  if (X.Name.contains(".all."))
    return B.CreateIsNull(Those(B.CreateNot(X[1])));
  Value *For = Those(X[1]);
  if (X.Name.contains("ballot"))
    return For;
  if (X.Name.contains("any"))
    return B.CreateIsNotNull(For);
  Value *NoneFor = B.CreateIsNull(For);
  return B.CreateOr(NoneFor, B.CreateIsNull(Those(B.CreateNot(X[1]))));
}

/// The last argument splits the warp into segments, and bounds the lanes within
/// one. A lane whose source is out of bounds keeps its own value.
static Value *shuffle(const Supply &X) {
  auto &B = X.B;
  Value *Self = lane(X);
  Value *Given = B.CreateAnd(X[2], WarpSize - 1);
  Value *Segments = B.CreateAnd(B.CreateLShr(X[3], 8), WarpSize - 1);
  Value *Within = B.CreateXor(Segments, WarpSize - 1);
  Value *First = B.CreateAnd(Self, Segments);
  Value *Bound = B.CreateOr(First, B.CreateAnd(X[3], Within));

  bool IsUp = X.Name.contains(".up");
  Value *Source;
  if (X.Name.contains(".idx"))
    Source = B.CreateOr(First, B.CreateAnd(Given, Within));
  else if (X.Name.contains(".bfly"))
    Source = B.CreateXor(Self, Given);
  else
    Source = IsUp ? B.CreateSub(Self, Given) : B.CreateAdd(Self, Given);
  Value *IsInBounds =
      IsUp ? B.CreateICmpSGE(Source, Bound) : B.CreateICmpSLE(Source, Bound);
  return createGroupCall(B, Op::GroupNonUniformShuffle, X[1]->getType(),
                         {X[1], B.CreateSelect(IsInBounds, Source, Self)});
}

// Memory

/// A load through the read-only cache. The last argument is the alignment.
static Value *cachedLoad(const Supply &X) {
  const auto *Stated = dyn_cast<ConstantInt>(X[1]);
  return X.B.CreateAlignedLoad(
      X.type(), X[0],
      commonAlignment(Align(16), Stated ? Stated->getZExtValue() : 1));
}

template <AtomicRMWInst::BinOp Operation>
static Value *update(const Supply &X) {
  return X.B.CreateAtomicRMW(
      Operation, X[0], X[1], Align(4), AtomicOrdering::Monotonic,
      X.B.getContext().getOrInsertSyncScopeID(syncScopeOf(Scope::Device)));
}

#define NVVM(Name) "llvm.nvvm." Name
#define XYZ(Name)                                                              \
  NVVM("read.ptx.sreg." Name ".x ")                                            \
  NVVM("read.ptx.sreg." Name ".y ") NVVM("read.ptx.sreg." Name ".z")
#define MASK(Relation) NVVM("read.ptx.sreg.lanemask." Relation)
#define SHUFFLES(Type)                                                         \
  NVVM("shfl.sync.idx." Type " ")                                              \
  NVVM("shfl.sync.up." Type " ")                                               \
  NVVM("shfl.sync.down." Type " ") NVVM("shfl.sync.bfly." Type)

// clang-format off
static constexpr SupplyRow Rows[] = {
  {XYZ("tid"), "i:", asCoordinate<BuiltIn::LocalInvocationId>},
  {XYZ("ntid"), "i:", asCoordinate<BuiltIn::WorkgroupSize>},
  {XYZ("ctaid"), "i:", asCoordinate<BuiltIn::WorkgroupId>},
  {XYZ("nctaid"), "i:", asCoordinate<BuiltIn::NumWorkgroups>},
  {NVVM("read.ptx.sreg.warpsize"), "i:", warpSize},
  {NVVM("read.ptx.sreg.laneid"), "i:", lane},
  {MASK("eq ") MASK("lt ") MASK("le ") MASK("gt ") MASK("ge"), "i:", laneMask},

  // LLVM 21 and 22 renamed these.
  {NVVM("barrier0"), "v:", barrier},
  {NVVM("bar.sync ") NVVM("barrier.n ") NVVM("barrier.sync ") NVVM("barrier.cta.sync.all ")
   NVVM("barrier.cta.sync.aligned.all"), "v:i", barrier},
  {NVVM("barrier0.popc ") NVVM("barrier0.and ") NVVM("barrier0.or"), "i:i", reducingBarrier},
  {NVVM("barrier.cta.red.popc.aligned.all"), "i:ib", reducingBarrier},
  {NVVM("barrier.cta.red.and.aligned.all ") NVVM("barrier.cta.red.or.aligned.all"), "b:ib", reducingBarrier},
  {NVVM("bar.warp.sync"), "v:i", warpBarrier},
  {NVVM("membar.cta"), "v:", fence<Scope::Workgroup>},
  {NVVM("membar.gl"), "v:", fence<Scope::Device>},
  {NVVM("membar.sys"), "v:", fence<Scope::CrossDevice>},

  {NVVM("activemask"), "i:", activeMask},
  {NVVM("vote.all.sync ") NVVM("vote.any.sync ") NVVM("vote.uni.sync"), "b:ib", vote},
  {NVVM("vote.ballot.sync"), "i:ib", vote},
  {SHUFFLES("i32"), "i:iiii", shuffle},
  {SHUFFLES("f32"), "f:ifii", shuffle},

  {NVVM("ldg.global.i ") NVVM("ldg.global.f ") NVVM("ldg.global.p"), "*:pi", cachedLoad},
  {NVVM("atomic.load.inc.32"), "i:pi", update<AtomicRMWInst::UIncWrap>},
  {NVVM("atomic.load.dec.32"), "i:pi", update<AtomicRMWInst::UDecWrap>},

  {NVVM("fma.rn.f ") NVVM("fma.rn.d"), "f:fff", asIntrinsic<Intrinsic::fma>},
  {NVVM("sqrt.f ") NVVM("sqrt.rn.d ") NVVM("sqrt.approx.f"), "f:f", asIntrinsic<Intrinsic::sqrt>},
  {NVVM("rsqrt.approx.f ") NVVM("rsqrt.approx.d"), "f:f", asFunction<OpenCLStd::rsqrt>},
  {NVVM("div.approx.f ") NVVM("div.rn.d"), "f:ff", asOperator<Instruction::FDiv>},
  {NVVM("rcp.rn.d"), "f:f", reciprocal},
  {NVVM("ex2.approx ") NVVM("ex2.approx.f"), "f:f", asFunction<OpenCLStd::exp2>},
  {NVVM("lg2.approx.f"), "f:f", asFunction<OpenCLStd::log2>},
  {NVVM("sin.approx.f"), "f:f", asFunction<OpenCLStd::native_sin>},
  {NVVM("cos.approx.f"), "f:f", asFunction<OpenCLStd::native_cos>},
};
// clang-format on

ArrayRef<SupplyRow> spirv::nvptxRows() { return Rows; }
