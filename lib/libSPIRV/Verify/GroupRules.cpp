//===- GroupRules.cpp - Rules for groups, pipes and queues ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each rule rests on the section that is named above its rows, in Core.def or
// Extensions.def.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Verify/Rules.h"

#include "llvm/ADT/bit.h"

namespace llvm::spirv::spv::verify {

/// See "Scope <id>".
bool isScope(const Facts &Known, uint64_t Which) {
  return Which <= word(Scope::Invocation) ||
         (Which == word(Scope::QueueFamily) && Known.HasVulkanModel);
}

/// See "Memory Semantics <id>".
bool isSemantics(const Facts &Known, uint64_t Mask) {
  using Bit = MemorySemantics;
  constexpr Word Orders = word(Bit::Acquire, Bit::Release, Bit::AcquireRelease,
                               Bit::SequentiallyConsistent);
  Word Others = word(Bit::SubgroupMemory, Bit::WorkgroupMemory,
                     Bit::CrossWorkgroupMemory, Bit::ImageMemory);
  if (Known.HasVulkanModel)
    Others |= word(Bit::OutputMemory, Bit::MakeAvailable, Bit::MakeVisible,
                   Bit::Volatile);
  if (!Known.IsForKernels)
    Others |= word(Bit::UniformMemory);
  return popcount(Mask & Orders) <= 1 && !(Mask & ~uint64_t(Orders | Others));
}

Fault groupScope(const Subject &S) {
  std::optional<uint64_t> Which = S.number(0);
  return unless(!Which || Which == word(Scope::Workgroup) ||
                    Which == word(Scope::Subgroup),
                "the scope must be Workgroup or Subgroup");
}

Fault uniformReduction(const Subject &S) {
  return S[1] > word(GroupOperation::ExclusiveScan)
             ? "it can only reduce or scan"
             : groupScope(S);
}

Fault inGroup(const Subject &S) {
  // SPV_KHR_bfloat16 and SPV_EXT_float8 do not extend these instructions.
  const TypeInfo &Element = S.Known.scalarOf(
      S.Opcode == Op::GroupNonUniformAllEqual ? S.type(1) : S.Result);
  if (Float.holds(Element) && Element.Operands.size() > 1)
    return "it takes only the floating-point types of IEEE 754";
  return groupScope(S);
}

Fault asyncCopy(const Subject &S) {
  const TypeInfo &To = S.type(1), &From = S.type(2);
  auto Copies = [&](StorageClass Source, StorageClass Target) {
    return From.pointsInto(Source) && To.pointsInto(Target);
  };
  if (!Copies(StorageClass::Workgroup, StorageClass::CrossWorkgroup) &&
      !Copies(StorageClass::CrossWorkgroup, StorageClass::Workgroup))
    return "it copies between Workgroup and CrossWorkgroup";
  if (S.Opcode == Op::UntypedGroupAsyncCopyKHR)
    return memoryOperands(S, 7);
  return unless(Numbers.holds(S.pointee(1)) && S.pointee(1) == S.pointee(2),
                "both pointers must point to one type of numbers");
}

Fault waitsForEvents(const Subject &S) {
  return unless(S.pointee(2).Opcode == Op::TypeEvent,
                "the list must point to events");
}

Fault localId(const Subject &S) {
  return unless(S.type(2).Lanes <= 3 && S.type(2).Lanes != 1,
                "a local id has one, two or three dimensions");
}

Fault ballot(const Subject &S) {
  bool Counts = S.Opcode == Op::GroupNonUniformBallotBitCount;
  const TypeInfo &Bits =
      S.Opcode == Op::GroupNonUniformBallot ? S.Result : S.type(Counts ? 2 : 1);
  if (Counts && S[1] > word(GroupOperation::ExclusiveScan))
    return "it can only reduce or scan";
  return Bits.Lanes == 4 ? inGroup(S) : "a ballot has four components";
}

Fault quadSwap(const Subject &S) {
  return S.number(2) > 2U ? "the direction must be 0, 1 or 2" : inGroup(S);
}

Fault clusterSize(const Subject &S) {
  return isPowerOf2_64(S.number(3).value_or(1))
             ? inGroup(S)
             : "the size of a cluster must be a power of two";
}

Fault reduction(const Subject &S) {
  if ((S[1] == word(GroupOperation::ClusteredReduce)) != (S.size() == 4))
    return "ClusteredReduce, and nothing else, takes the size of a cluster";
  return clusterSize(S);
}

Fault clockValue(const Subject &S) {
  return unless(Int64.holds(S.Result) ||
                    (S.Result.Width == 32 && S.Result.Lanes == 2),
                "the result must be a 64-bit integer, or two of 32 bits");
}

Fault usesPipe(const Subject &S, size_t Index, AccessQualifier Access) {
  bool MovesPacket =
      S.Opcode >= Op::ReadPipe && S.Opcode <= Op::ReservedWritePipe;
  if (MovesPacket && !S.type(S.size() - 3).pointsInto(StorageClass::Generic))
    return "the packet must be behind a generic pointer";
  return unless(S.type(Index).Operands[0] == word(Access),
                "the pipe is not open in that direction");
}

Fault oneWayPipe(const Subject &S) {
  return unless(S.type(0).Operands[0] != word(AccessQualifier::ReadWrite),
                "the pipe must be read-only or write-only");
}

Fault deviceEvents(const Subject &S, size_t First) {
  for (size_t I : {First, First + 1})
    if (TypedPointer.holds(S.type(I)) &&
        S.pointee(I).Opcode != Op::TypeDeviceEvent)
      return "a list must point to device events";
  return nullptr;
}

Fault blockFunction(const Subject &S, size_t Index) {
  ArrayRef<Word> Parts = S.Known.signatureOf(S[Index]).Operands;
  auto IsPointer = [&](Id Ref) { return S.Known.type(Ref).isPointer(); };
  return unless(Parts.size() > 1 && Void.holds(S.Known.type(Parts[0])) &&
                    all_of(Parts.drop_front(), IsPointer),
                "a block's function must take pointers and return nothing");
}

static Fault isRange(const TypeInfo &T) {
  return unless(Struct.holds(T) || T.isPointer(), "an ND-range is a struct");
}

Fault enqueueKernel(const Subject &S) {
  if (Fault Wrong = isRange(S.type(2)))
    return Wrong;
  Fault Wrong = deviceEvents(S, 4);
  return Wrong ? Wrong : blockFunction(S, 6);
}

Fault rangeQuery(const Subject &S) {
  Fault Wrong = isRange(S.type(0));
  return Wrong ? Wrong : blockFunction(S, 1);
}

Fault buildRange(const Subject &S) {
  const TypeInfo *Sizes = &S.type(0);
  uint64_t Rank = S.Known.memberCount(*Sizes).value_or(0);
  if (Sizes->Opcode == Op::TypeArray && (Rank == 2 || Rank == 3))
    Sizes = &S.Known.memberOf(*Sizes, 0);
  return unless((Int32 | Int64).holds(*Sizes),
                "a size is an integer, or an array of two or three");
}

} // namespace llvm::spirv::spv::verify
