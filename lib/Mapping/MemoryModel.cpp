//===- MemoryModel.cpp - Orderings, scopes and fence flags ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/MemoryModel.h"

#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::MemorySemantics;
using spv::Scope;

namespace {
struct OrderingRow {
  AtomicOrdering Ordering;
  MemorySemantics Bit;
};
struct ScopeRow {
  StringLiteral Name;
  Scope Value;
};
} // namespace

// Strongest first.
static constexpr OrderingRow Orderings[] = {
    {AtomicOrdering::SequentiallyConsistent,
     MemorySemantics::SequentiallyConsistent},
    {AtomicOrdering::AcquireRelease, MemorySemantics::AcquireRelease},
    {AtomicOrdering::Release, MemorySemantics::Release},
    {AtomicOrdering::Acquire, MemorySemantics::Acquire},
};

static constexpr ScopeRow Scopes[] = {
    {"", Scope::CrossDevice},
    {"singlethread", Scope::Invocation},
    {"subgroup", Scope::Subgroup},
    {"workgroup", Scope::Workgroup},
    {"device", Scope::Device},
    // Older front ends use OpenCL's names, HIP AMDGPU's, and CUDA NVPTX's.
    {"work_item", Scope::Invocation},
    {"sub_group", Scope::Subgroup},
    {"work_group", Scope::Workgroup},
    {"wavefront", Scope::Subgroup},
    {"agent", Scope::Device},
    {"block", Scope::Workgroup},
};

spv::Word spirv::semanticsOf(AtomicOrdering Ordering) {
  const auto *Row = findRow(Orderings, &OrderingRow::Ordering, Ordering);
  return Row ? spv::word(Row->Bit) : 0;
}

AtomicOrdering spirv::orderingOf(spv::Word Semantics) {
  if (spv::hasBit(Semantics, MemorySemantics::Acquire) &&
      spv::hasBit(Semantics, MemorySemantics::Release))
    Semantics |= spv::word(MemorySemantics::AcquireRelease);
  for (const OrderingRow &Row : Orderings)
    if (spv::hasBit(Semantics, Row.Bit))
      return Row.Ordering;
  return AtomicOrdering::Monotonic;
}

Scope spirv::scopeOf(StringRef SyncScope) {
  const ScopeRow *Row = findRow(Scopes, &ScopeRow::Name, SyncScope);
  return Row ? Row->Value : Scope::CrossDevice;
}

StringRef spirv::syncScopeOf(Scope Value) {
  const ScopeRow *Row = findRow(Scopes, &ScopeRow::Value, Value);
  return Row ? Row->Name : StringLiteral("");
}
