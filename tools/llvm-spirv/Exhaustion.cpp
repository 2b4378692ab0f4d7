//===- Exhaustion.cpp - A message when a resource runs out ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Exhaustion.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/ErrorHandling.h"

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace llvm;

/// The addresses that the stack may grow over. Only one that it cannot reach
/// gives a fault.
static uintptr_t StackTop, StackRange;
/// Crash recovery's, for every other fault.
static void (*OtherFaults)(int);

/// Allocates nothing, and may be called from a signal handler.
[[noreturn]] static void giveUp(StringRef Message) {
  std::ignore = write(STDERR_FILENO, Message.data(), Message.size());
  _exit(1);
}

static void onFault(int Signal, siginfo_t *Info, void *) {
  bool IsFromKernel = Info->si_code > 0;
  if (IsFromKernel &&
      StackTop - reinterpret_cast<uintptr_t>(Info->si_addr) < StackRange)
    giveUp("llvm-spirv: error: out of memory for the stack; see ulimit -s and "
           "-v\n");
  OtherFaults(Signal);
}

static void handleStackOverflow() {
  constexpr rlim_t Largest = 1 << 30, LargestFrame = 1 << 20;
  rlimit Limit = {};
  getrlimit(RLIMIT_STACK, &Limit);
  StackTop = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
  StackRange = std::min(Limit.rlim_cur, Largest) + LargestFrame;

  static char HandlerStack[64 << 10];
  stack_t Stack = {};
  Stack.ss_sp = HandlerStack;
  Stack.ss_size = sizeof(HandlerStack);
  sigaltstack(&Stack, nullptr);

  struct sigaction Ours = {}, Theirs = {};
  Ours.sa_sigaction = onFault;
  Ours.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigaction(SIGSEGV, &Ours, &Theirs);
  OtherFaults = Theirs.sa_handler;
}

void spirv::handleExhaustion() {
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  install_bad_alloc_error_handler([](void *, const char *, bool) {
    giveUp("llvm-spirv: error: out of memory\n");
  });
  install_out_of_memory_new_handler();
  handleStackOverflow();
}
