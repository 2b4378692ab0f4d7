//===- SmallBlocks.cpp - The tool's operator new --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Nearly all of a module is small objects. They are cut from slabs that each
// hold one size, which is quicker than malloc() and packs them closer. Larger
// blocks, and all once the slabs run out, come from malloc().
//
//===----------------------------------------------------------------------===//

#include "SmallBlocks.h"

#include "llvm/Support/MathExtras.h"
#include "llvm/Support/MemAlloc.h"

#include <cstddef>
#include <utility>

using namespace llvm;

constexpr size_t Grain = alignof(std::max_align_t);
constexpr size_t Largest = 32 * Grain;
constexpr size_t SlabSize = 16 << 10;

namespace {

/// The blocks of one size.
struct Pool {
  /// The block that was freed last. It holds the address of the one before.
  void *Freed = nullptr;
  /// What is left of the newest slab.
  MutableArrayRef<char> Rest;
};

} // namespace

static MutableArrayRef<char> Slabs;
static Pool **PoolOfSlab;

void spirv::takeSmallBlocksFrom(MutableArrayRef<char> Memory) {
  size_t Count = Memory.size() / SlabSize;
  PoolOfSlab = static_cast<Pool **>(safe_calloc(Count, sizeof(Pool *)));
  Slabs = Memory.take_front(Count * SlabSize);
}

// The sanitizers need to see every block.
#if !LLVM_ADDRESS_SANITIZER_BUILD && !LLVM_THREAD_SANITIZER_BUILD

static Pool Pools[Largest / Grain];
static size_t SlabsInUse;

void *operator new(size_t Size) {
  if (!Size || Size > Largest)
    return safe_malloc(Size);
  Size = alignTo(Size, Grain);
  Pool &From = Pools[(Size / Grain) - 1];
  if (From.Freed)
    return std::exchange(From.Freed, *static_cast<void **>(From.Freed));
  if (From.Rest.size() < Size) {
    if (SlabsInUse * SlabSize == Slabs.size())
      return safe_malloc(Size);
    From.Rest = Slabs.slice(SlabsInUse * SlabSize, SlabSize);
    PoolOfSlab[SlabsInUse++] = &From;
  }
  return std::exchange(From.Rest, From.Rest.drop_front(Size)).data();
}

void operator delete(void *Block) noexcept {
  size_t Offset = reinterpret_cast<uintptr_t>(Block) -
                  reinterpret_cast<uintptr_t>(Slabs.data());
  if (Offset >= Slabs.size()) {
    std::free(Block);
    return;
  }
  Pool &To = *PoolOfSlab[Offset / SlabSize];
  *static_cast<void **>(Block) = std::exchange(To.Freed, Block);
}

void operator delete(void *Block, size_t) noexcept { operator delete(Block); }

#endif
