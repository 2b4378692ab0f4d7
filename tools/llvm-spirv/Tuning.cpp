//===- Tuning.cpp - Speed that only a whole process may take --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tuning.h"

#include "llvm/Support/Alignment.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"

#include <cstdlib>

#if defined(__GLIBC__) && defined(__linux__)
#include <malloc.h>
#include <sys/mman.h>
#endif

using namespace llvm;

/// Fewer page faults save about a twentieth of the time.
static void useHugePages([[maybe_unused]] size_t InputSize) {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  constexpr size_t SmallInput = 16 << 10, HugePage = 2 << 20;
  // Only the pages that are touched take memory, so the guess is generous.
  constexpr size_t BytesPerInputByte = 100, Most = 1 << 30;
  if (InputSize < SmallInput)
    return;
  size_t Size = (4 * HugePage) + std::min(InputSize, Most / BytesPerInputByte) *
                                     BytesPerInputByte;
  // Keep all blocks on the heap, and the heap at its full size.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
  auto *Heap = static_cast<char *>(std::malloc(Size));
  if (!Heap)
    return;
  size_t Skipped = offsetToAlignedAddr(Heap, Align(HugePage));
  madvise(Heap + Skipped, Size - Skipped, MADV_HUGEPAGE);
  // Keep only the part before the first huge page, so that nothing goes there.
  BuryPointer(std::realloc(Heap, Skipped));
#endif
}

/// LLVM's bitcode reader ends by verifying debug information, which loadIR()
/// has just done.
static void verifyOnlyOnce() {
  StringRef Name = "disable-auto-upgrade-debug-info";
  if (cl::Option *Option = cl::getRegisteredOptions().lookup(Name))
    Option->addOccurrence(/*pos=*/0, Name, "true");
}

void spirv::tuneProcess(size_t InputSize) {
  useHugePages(InputSize);
  verifyOnlyOnce();
}
