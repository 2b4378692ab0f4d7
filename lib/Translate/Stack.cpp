//===- Stack.cpp - Room for LLVM's recursion ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A new thread would bring a stack too, but a host may be unable to start one,
// and its callbacks expect its own.
//
//===----------------------------------------------------------------------===//

#include "Translate/Stack.h"
#include "Support/Limits.h"

#include "llvm/Support/MathExtras.h"

#include <sys/mman.h>
#include <ucontext.h>

using namespace llvm;
using namespace llvm::spirv;

namespace {
struct Call {
  function_ref<Error()> Run;
  std::optional<Error> Result;
};
} // namespace

/// makecontext() passes only integers, so the address comes in halves.
static void enter(unsigned High, unsigned Low) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  auto *C = reinterpret_cast<Call *>(Make_64(High, Low));
  C->Result.emplace(C->Run());
}

/// swapcontext() would do, but AddressSanitizer prints a warning about it.
static void runOn(char *Stack, size_t Size, Call &C) {
  ucontext_t Here, There;
  getcontext(&There);
  There.uc_stack.ss_sp = Stack;
  There.uc_stack.ss_size = Size;
  There.uc_link = &Here;
  auto Address = reinterpret_cast<uintptr_t>(&C);
  makecontext(&There, reinterpret_cast<void (*)()>(enter), 2, Hi_32(Address),
              Lo_32(Address));
  // This returns a second time, when enter() has.
  getcontext(&Here);
  if (!C.Result)
    setcontext(&There);
}

Error spirv::onNewStack(size_t Size, function_ref<Error()> Run) {
  constexpr size_t Guard = 64 << 10;
  void *Stack = mmap(nullptr, Size, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK,
                     /*fd=*/-1, /*offset=*/0);
  if (Stack == MAP_FAILED)
    return makeError(ErrorKind::IO, {}, "out of memory for a stack of {0} MB",
                     Size >> 20);
  mprotect(Stack, Guard, PROT_NONE);
  Call C{Run};
  runOn(static_cast<char *>(Stack), Size, C);
  munmap(Stack, Size);
  return std::move(*C.Result);
}

Error spirv::withStackFor(size_t Levels, function_ref<Error()> Run,
                          size_t BytesPerLevel) {
  if (Levels <= limits::DebugNesting)
    return Run();
  constexpr size_t OtherFrames = 2 << 20;
  return onNewStack(OtherFrames + (Levels * BytesPerLevel), Run);
}
