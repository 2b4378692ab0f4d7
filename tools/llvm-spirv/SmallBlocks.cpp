//===- SmallBlocks.cpp - The tool's operator new --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Nearly all of a module is small objects. They are cut from slabs that each
// hold one size, which is quicker than malloc() and packs them closer. Larger
// blocks come from malloc(), as the slabs do, so each can use what the other
// has freed.
//
//===----------------------------------------------------------------------===//

#include "SmallBlocks.h"

#include "llvm/Support/MathExtras.h"
#include "llvm/Support/MemAlloc.h"

#include <cstddef>
#include <utility>

using namespace llvm;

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

/// For each place in the heap where a slab can be, its pool or else null.
static MutableArrayRef<Pool *> PoolOfSlab;
static uintptr_t FirstSlab;

void spirv::takeSmallBlocksFrom(ArrayRef<char> Heap) {
  size_t Count = Heap.size() / SlabSize;
  PoolOfSlab = {static_cast<Pool **>(safe_calloc(Count, sizeof(Pool *))),
                Count};
  FirstSlab = reinterpret_cast<uintptr_t>(Heap.data()) / SlabSize;
}

// The sanitizers need to see every block.
#if !LLVM_ADDRESS_SANITIZER_BUILD && !LLVM_THREAD_SANITIZER_BUILD

constexpr size_t Grain = alignof(std::max_align_t);
constexpr size_t Largest = 32 * Grain;
static Pool Pools[Largest / Grain];
static bool HasRoom = true;

static size_t slabOf(const void *Block) {
  return (reinterpret_cast<uintptr_t>(Block) / SlabSize) - FirstSlab;
}

static bool addSlab(Pool &To) {
  if (PoolOfSlab.empty() || !HasRoom)
    return false;
  // With malloc()'s own header, the next slab can follow at once.
  constexpr size_t Size = SlabSize - Grain;
  void *Slab = nullptr;
  HasRoom = !posix_memalign(&Slab, SlabSize, Size) &&
            slabOf(Slab) < PoolOfSlab.size();
  if (!HasRoom) {
    std::free(Slab);
    return false;
  }
  PoolOfSlab[slabOf(Slab)] = &To;
  To.Rest = {static_cast<char *>(Slab), Size};
  return true;
}

void *operator new(size_t Size) {
  if (!Size || Size > Largest)
    return safe_malloc(Size);
  Size = alignTo(Size, Grain);
  Pool &From = Pools[(Size / Grain) - 1];
  if (From.Freed)
    return std::exchange(From.Freed, *static_cast<void **>(From.Freed));
  if (From.Rest.size() < Size && !addSlab(From))
    return safe_malloc(Size);
  return std::exchange(From.Rest, From.Rest.drop_front(Size)).data();
}

void operator delete(void *Block) noexcept {
  size_t Slab = slabOf(Block);
  if (Pool *To = Slab < PoolOfSlab.size() ? PoolOfSlab[Slab] : nullptr)
    *static_cast<void **>(Block) = std::exchange(To->Freed, Block);
  else
    std::free(Block);
}

void operator delete(void *Block, size_t) noexcept { operator delete(Block); }

#endif
