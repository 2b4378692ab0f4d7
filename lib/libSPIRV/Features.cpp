//===- Features.cpp - Needs that SPIR-V has no name for -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Features.h"

#include "Support/Limits.h"
#include "Support/Table.h"
#include "libSPIRV/Module.h"

namespace llvm::spirv::spv {

namespace {
struct FeatureRow {
  Feature Key;
  StringLiteral Name;
};
struct ScopeRow {
  Scope Reach;
  FeatureSet Atomic, Fence;
};
} // namespace

using F = Feature;

static constexpr FeatureRow Names[] = {
    {F::Pointers32, "32-bit pointers"},
    {F::Pointers64, "64-bit pointers"},
    {F::DebugInfo, "extended debug information"},
    {F::DepthImages, "depth images"},
    {F::ImageWrites3D, "writes to 3D images"},
    {F::MipmapReads, "mipmapped images"},
    {F::MultisampledImages, "multisampled images"},
    {F::SubGroups, "sub-groups"},
    {F::WorkGroupFunctions, "work-group functions"},
    {F::AtomicAcquireRelease, "atomics that acquire or release"},
    {F::AtomicSequential, "sequentially consistent atomics"},
    {F::AtomicWorkGroupScope, "atomics of work-group scope"},
    {F::AtomicDeviceScope, "ordered atomics of device scope"},
    {F::AtomicSystemScope, "atomics across devices"},
    {F::FenceRelaxed, "relaxed fences"},
    {F::FenceAcquireRelease, "fences that acquire or release"},
    {F::FenceSequential, "sequentially consistent fences"},
    {F::FenceWorkItemScope, "fences of work-item scope"},
    {F::FenceDeviceScope, "fences of device scope"},
    {F::FenceSystemScope, "fences across devices"},
    {F::Recursion, "recursion"},
    {F::PrivateAtomics, "atomics on private memory"},
    {F::SignedTypes, "integer types with a sign"},
    {F::OtherArguments, "further types of kernel arguments"},
    {F::OtherImages, "further kinds of images and image operands"},
    {F::OtherScopes, "further scopes"},
};
static_assert(std::size(Names) == word(F::Last) + 1 && word(F::Last) < 32);

StringRef nameOf(Feature F) {
  return findRow(Names, &FeatureRow::Key, F)->Name;
}

SmallVector<Feature> FeatureSet::members() const {
  SmallVector<Feature> Members;
  for (const FeatureRow &Row : Names)
    if (has(Row.Key))
      Members.push_back(Row.Key);
  return Members;
}

std::optional<MemoryOperands> MemoryOperands::of(Op Opcode) {
  if (Opcode == Op::MemoryBarrier || Opcode == Op::ControlBarrier)
    return {{/*IsAtomic=*/false, Opcode == Op::ControlBarrier}};
  if (infoOf(Opcode).Class != OpClass::Atomic)
    return std::nullopt;
  bool Compares = Opcode == Op::AtomicCompareExchange ||
                  Opcode == Op::AtomicCompareExchangeWeak;
  return {{/*IsAtomic=*/true, 1, Compares ? 2U : 1U}};
}

static constexpr ScopeRow Scopes[] = {
    {Scope::Invocation, {F::OtherScopes}, {F::FenceWorkItemScope}},
    {Scope::Subgroup, {F::SubGroups, F::AtomicWorkGroupScope}, {F::SubGroups}},
    {Scope::Workgroup, {F::AtomicWorkGroupScope}, {}},
    {Scope::Device, {F::AtomicDeviceScope}, {F::FenceDeviceScope}},
    {Scope::CrossDevice, {F::AtomicSystemScope}, {F::FenceSystemScope}},
};

FeatureSet MemoryOperands::featuresFor(Scope Reach, Word Semantics) const {
  const ScopeRow *Row = findRow(Scopes, &ScopeRow::Reach, Reach);
  if (!Row)
    return {F::OtherScopes};
  FeatureSet ForScope = IsAtomic ? Row->Atomic : Row->Fence;
  if (hasBit(Semantics, MemorySemantics::SequentiallyConsistent)) {
    if (!IsAtomic && (Reach == Scope::Workgroup || Reach == Scope::Subgroup))
      return ForScope;
    return ForScope |
           FeatureSet{IsAtomic ? F::AtomicSequential : F::FenceSequential};
  }
  if (Semantics & word(MemorySemantics::Acquire, MemorySemantics::Release,
                       MemorySemantics::AcquireRelease))
    return ForScope | FeatureSet{IsAtomic ? F::AtomicAcquireRelease
                                          : F::FenceAcquireRelease};
  if (!IsAtomic)
    return ForScope | FeatureSet{F::FenceRelaxed};
  return Reach == Scope::Device ? FeatureSet() : ForScope;
}

bool pointsIntoFunction(const Module &M, Id Pointer) {
  for (unsigned Step = 0; Step != limits::Nesting; ++Step) {
    const Instruction *Type = M.typeOf(Pointer);
    if (!Type || !isPointerType(Type->Opcode))
      return false;
    if (Type->as<StorageClass>(0) != StorageClass::Generic)
      return Type->as<StorageClass>(0) == StorageClass::Function;
    const Instruction &From = *M.find(Pointer);
    if (const AccessChain *Chain = accessChainOf(From.Opcode))
      Pointer = From[Chain->IsUntyped];
    else if (From.Opcode == Op::PtrCastToGeneric || From.Opcode == Op::Bitcast)
      Pointer = From[0];
    else
      return false;
  }
  return false;
}

} // namespace llvm::spirv::spv
