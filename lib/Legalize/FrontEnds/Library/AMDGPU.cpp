//===- AMDGPU.cpp - AMDGPU's intrinsics -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Their meanings are from LLVM's "User Guide for AMDGPU Backend". A wavefront
// is a sub-group of the size that the function is compiled for.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/FrontEnds/Library/Supply.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::BuiltIn;
using spv::Op;
using spv::OpenCLStd;
using spv::Scope;

namespace {

/// Three numbers in a row, one for each dimension.
struct Field {
  unsigned Offset, Bytes;
  /// Nothing for the size of a last, partial work-group, of which there is
  /// none.
  std::optional<BuiltIn> Holds;
};

} // namespace

/// Where clang reads the sizes of the launch: in HSA's dispatch packet, and in
/// the implicit arguments of code objects since version 5.
static constexpr Field DispatchPacket[] = {{4, 2, BuiltIn::WorkgroupSize},
                                           {12, 4, BuiltIn::GlobalSize}};
static constexpr Field ImplicitArguments[] = {{0, 4, BuiltIn::NumWorkgroups},
                                              {12, 2, BuiltIn::WorkgroupSize},
                                              {18, 2, std::nullopt}};
static constexpr unsigned KnownBytes = 24;

/// Whether all that is read through \p Start lies in \p Fields.
static bool readsOnly(Instruction &Start, ArrayRef<Field> Fields) {
  const DataLayout &Layout = Start.getDataLayout();
  auto IsKnown = [&](uint64_t Byte) {
    return any_of(
        Fields, [&](const Field &F) { return Byte - F.Offset < 3 * F.Bytes; });
  };
  SmallSetVector<std::pair<Value *, uint64_t>, 8> Addresses;
  Addresses.insert({&Start, 0});
  for (size_t Next = 0; Next != Addresses.size(); ++Next) {
    auto [Address, Offset] = Addresses[Next];
    for (User *U : Address->users()) {
      APInt Step(Layout.getIndexSizeInBits(0), 0);
      auto *Indexed = dyn_cast<GEPOperator>(U);
      if (isa<LoadInst>(U)) {
        if (!all_of(seq<uint64_t>(
                        Offset, Offset + Layout.getTypeStoreSize(U->getType())),
                    IsKnown))
          return false;
      } else if (isa<SelectInst, PHINode, AddrSpaceCastInst>(U) ||
                 (Indexed && Indexed->accumulateConstantOffset(Layout, Step) &&
                  Step.ult(KnownBytes - Offset))) {
        Addresses.insert({U, Offset + Step.getZExtValue()});
      } else {
        return false;
      }
    }
  }
  return true;
}

/// Makes the part of the packet that tells the sizes.
static Value *launchPacket(const Supply &X) {
  ArrayRef<Field> Fields = ImplicitArguments;
  if (X.Name.contains("dispatch"))
    Fields = DispatchPacket;
  if (!readsOnly(X.Call, Fields))
    return X.Diag.unsupported(
        "of what '{0}' points to, a device has only the sizes of the launch",
        X.Name);
  auto &B = X.B;
  AllocaInst *Packet =
      emitVariable(B, ArrayType::get(B.getInt64Ty(), KnownBytes / 8));
  for (const Field &F : Fields) {
    for (unsigned Axis : seq(3U)) {
      Value *Size =
          F.Holds ? X.builtin(*F.Holds, B.getInt32(Axis)) : B.getInt32(0);
      B.CreateStore(B.CreateTrunc(Size, B.getIntNTy(8 * F.Bytes)),
                    B.CreateConstGEP1_32(B.getInt8Ty(), Packet,
                                         F.Offset + (Axis * F.Bytes)));
    }
  }
  return Packet;
}

/// The device library's functions take the dimension.
template <BuiltIn Which> static Value *byDimension(const Supply &X) {
  return X.B.CreateZExt(X.builtin(Which, X[0]), X.type());
}

static Value *barrier(const Supply &X) {
  createBarrier(X.B, Scope::Workgroup);
  return nullptr;
}

static unsigned requireWavefront(const Supply &X) {
  StringRef Features = X.Call.getFunction()
                           ->getFnAttribute("target-features")
                           .getValueAsString();
  unsigned Size = Features.contains("+wavefrontsize32") ? 32 : 64;
  X.requireSubgroupSize(Size);
  return Size;
}

/// A wavefront runs in lockstep, and a sub-group need not.
static Value *wavefrontBarrier(const Supply &X) {
  requireWavefront(X);
  createBarrier(X.B, Scope::Subgroup);
  return nullptr;
}

static Value *wavefrontSize(const Supply &X) {
  return X.B.getInt32(requireWavefront(X));
}

/// Adds the bits of one half of a mask that stand for the lanes before this
/// one.
static Value *countBefore(const Supply &X) {
  requireWavefront(X);
  auto &B = X.B;
  Value *Lane = B.CreateZExt(X.builtin(BuiltIn::SubgroupLocalInvocationId),
                             B.getInt64Ty());
  Value *Before = B.CreateNot(B.CreateShl(B.getInt64(~0ULL), Lane));
  Value *Half = B.CreateTrunc(
      X.Name.ends_with("hi") ? B.CreateLShr(Before, 32) : Before, X.type());
  return B.CreateAdd(X.call(Intrinsic::ctpop, B.CreateAnd(Half, X[0])), X[1]);
}

static Value *ballot(const Supply &X) {
  requireWavefront(X);
  if (!X.type()->isIntegerTy(32) && !X.type()->isIntegerTy(64))
    return X.Diag.invalid("a ballot has 32 or 64 bits");
  return emitBallot(X.B, X[0], X.type());
}

static Value *fromLane(const Supply &X) {
  unsigned Size = requireWavefront(X);
  auto &B = X.B;
  // The permutation takes the byte address of a lane's word, and takes it
  // first.
  bool Permutes = X.Name.ends_with("bpermute");
  Value *Data = X[Permutes];
  if (Data->getType() != X.type() ||
      !(X.type()->isIntegerTy() || X.type()->isFloatingPointTy()) ||
      X.type()->getPrimitiveSizeInBits() < 8)
    return X.Diag.unsupported("'{0}' is supported only on numbers", X.Name);
  if (X.Arguments.size() == 1)
    return createGroupCall(B, Op::GroupNonUniformBroadcastFirst, X.type(),
                           Data);
  Value *Lane = B.CreateAnd(Permutes ? B.CreateLShr(X[0], 2) : X[1], Size - 1);
  return createGroupCall(B, Op::GroupNonUniformShuffle, X.type(), {Data, Lane});
}

#define GCN(Name) "llvm.amdgcn." Name
#define XYZ(Name) GCN(Name ".x ") GCN(Name ".y ") GCN(Name ".z")

// clang-format off
static constexpr SupplyRow Rows[] = {
  {XYZ("workitem.id"), "i:", asCoordinate<BuiltIn::LocalInvocationId>},
  {XYZ("workgroup.id"), "i:", asCoordinate<BuiltIn::WorkgroupId>},
  {GCN("dispatch.ptr ") GCN("implicitarg.ptr"), "p:", launchPacket},
  {"__ockl_get_local_id", "n:i", byDimension<BuiltIn::LocalInvocationId>},
  {"__ockl_get_local_size", "n:i", byDimension<BuiltIn::WorkgroupSize>},
  {"__ockl_get_group_id", "n:i", byDimension<BuiltIn::WorkgroupId>},
  {"__ockl_get_num_groups", "n:i", byDimension<BuiltIn::NumWorkgroups>},
  {"__ockl_get_global_id", "n:i", byDimension<BuiltIn::GlobalInvocationId>},
  {"__ockl_get_global_size", "n:i", byDimension<BuiltIn::GlobalSize>},

  {GCN("s.barrier"), "v:", barrier},
  {GCN("wave.barrier"), "v:", wavefrontBarrier},
  {GCN("s.sleep ") GCN("s.setprio ") GCN("sched.barrier"), "v:n", nothing},

  {GCN("wavefrontsize"), "i:", wavefrontSize},
  {GCN("mbcnt.lo ") GCN("mbcnt.hi"), "i:ii", countBefore},
  {GCN("ballot"), "n:b", ballot},
  {GCN("readfirstlane"), "*:*", fromLane},
  {GCN("readlane"), "*:*i", fromLane},
  {GCN("ds.bpermute"), "i:ii", fromLane},

  {GCN("rcp"), "f:f", reciprocal},
  {GCN("rsq"), "f:f", asFunction<OpenCLStd::rsqrt>},
  {GCN("sqrt"), "f:f", asIntrinsic<Intrinsic::sqrt>},
  {GCN("exp2"), "f:f", asFunction<OpenCLStd::exp2>},
  {GCN("log"), "f:f", asFunction<OpenCLStd::log2>},
};
// clang-format on

ArrayRef<SupplyRow> spirv::amdgpuRows() { return Rows; }
