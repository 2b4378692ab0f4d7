//===- Tuning.cpp - Speed that only a whole process may take --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tuning.h"

#include "SmallBlocks.h"

#include "llvm/Support/Alignment.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"

#include <cstdlib>

#if defined(__GLIBC__) && defined(__linux__)
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#endif

using namespace llvm;

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)

constexpr size_t HugePage = 2 << 20;

static bool isLimited(int Resource) {
  rlimit Limit = {};
  return getrlimit(Resource, &Limit) || Limit.rlim_cur != RLIM_INFINITY;
}

/// Fewer page faults and cheaper small blocks save about 8% of the time.
static void prepareHeap(size_t InputSize) {
  constexpr size_t SmallInput = 16 << 10;
  // Only the pages that are touched take memory, so the guess is generous.
  constexpr size_t BytesPerInputByte = 100, Most = 1 << 30;
  // These limits count the untouched pages too.
  if (InputSize < SmallInput || isLimited(RLIMIT_AS) || isLimited(RLIMIT_DATA))
    return;
  size_t Wanted =
      std::min(InputSize, Most / BytesPerInputByte) * BytesPerInputByte;
  size_t Size = alignTo(Wanted + (3 * HugePage), HugePage);

  // Keep all blocks on the heap, and the heap at its full size.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
  auto *Block = static_cast<char *>(std::malloc(Size + HugePage));
  if (!Block)
    return;
  char *Pages = Block + offsetToAlignedAddr(Block, Align(HugePage));
  madvise(Pages, Size, MADV_HUGEPAGE);
  spirv::takeSmallBlocksFrom({Block, Size + HugePage});
  std::free(Block);
}

#else
static void prepareHeap(size_t) {}
#endif

/// LLVM's bitcode reader ends by verifying debug information, which loadIR()
/// has just done.
static void verifyOnlyOnce() {
  StringRef Name = "disable-auto-upgrade-debug-info";
  if (cl::Option *Option = cl::getRegisteredOptions().lookup(Name))
    Option->addOccurrence(/*pos=*/0, Name, "true");
}

void spirv::tuneProcess(size_t InputSize) {
  prepareHeap(InputSize);
  verifyOnlyOnce();
}
