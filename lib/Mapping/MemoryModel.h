//===- MemoryModel.h - Orderings, scopes and fence flags ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_MEMORYMODEL_H
#define LLVM_SPIRV_MAPPING_MEMORYMODEL_H

#include "libSPIRV/Grammar.h"

#include "llvm/Support/AtomicOrdering.h"

namespace llvm::spirv {

/// The ordering bit of a MemorySemantics mask.
spv::Word semanticsOf(AtomicOrdering Ordering);
/// The strongest ordering in a MemorySemantics mask.
AtomicOrdering orderingOf(spv::Word Semantics);

/// An unknown synchronisation scope counts as the widest, which is safe.
spv::Scope scopeOf(StringRef SyncScope);
StringRef syncScopeOf(spv::Scope Scope);

constexpr spv::Word OrderingBits =
    spv::word(spv::MemorySemantics::Acquire, spv::MemorySemantics::Release,
              spv::MemorySemantics::AcquireRelease,
              spv::MemorySemantics::SequentiallyConsistent);

/// An ordering in IR or in OpenCL C 2.0 covers both of these.
constexpr spv::Word SharedMemoryBits =
    spv::word(spv::MemorySemantics::WorkgroupMemory,
              spv::MemorySemantics::CrossWorkgroupMemory);

/// A constant of OpenCL C beside SPIR-V's. Both may be known only at run time;
/// a value that no row has is then taken as the last row's.
struct EnumPair {
  spv::Word OpenCL;
  spv::Word SPIRV;
};

/// memory_scope and Scope.
inline constexpr EnumPair MemoryScopes[] = {
    {0, spv::word(spv::Scope::Invocation)},
    {1, spv::word(spv::Scope::Workgroup)},
    {2, spv::word(spv::Scope::Device)},
    {4, spv::word(spv::Scope::Subgroup)},
    {3, spv::word(spv::Scope::CrossDevice)},
};

/// memory_order and the ordering bits of MemorySemantics.
inline constexpr EnumPair MemoryOrders[] = {
    {0, spv::word(spv::MemorySemantics::Relaxed)},
    {2, spv::word(spv::MemorySemantics::Acquire)},
    {3, spv::word(spv::MemorySemantics::Release)},
    {4, spv::word(spv::MemorySemantics::AcquireRelease)},
    {5, spv::word(spv::MemorySemantics::SequentiallyConsistent)},
};

/// Bits of cl_mem_fence_flags, and how far left MemorySemantics has them.
struct FenceBits {
  spv::Word OpenCL;
  unsigned Shift;
};

inline constexpr FenceBits FenceFlags[] = {
    {/*CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE*/ 3, 8},
    {/*CLK_IMAGE_MEM_FENCE*/ 4, 9},
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_MEMORYMODEL_H
