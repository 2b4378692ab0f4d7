//===- Refused.cpp - What a device cannot do ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every target-independent intrinsic that has no other rule is here, with the
// reason that the user is given. A unit test keeps the list complete.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Intrinsics/Rules.h"

using namespace llvm;
using namespace llvm::spirv;

constexpr const char *Stack = "a kernel cannot inspect its call stack";
constexpr const char *Code = "a kernel cannot create or patch code";
constexpr const char *Unwinding = "devices cannot unwind the stack";
constexpr const char *Runtime = "it needs a language runtime that devices lack";
constexpr const char *Coroutine =
    "coroutines must first be split by LLVM's passes";
constexpr const char *Sanitizer = "it needs a sanitizer's runtime on the host";
constexpr const char *Environment =
    "devices have no floating-point environment";
constexpr const char *Backend = "it belongs to LLVM's code generators";
constexpr const char *Linker = "it is resolved by a linker or a loader";
constexpr const char *Threads = "SPIR-V has no thread-local storage";
constexpr const char *Signing = "SPIR-V has no pointer authentication";
constexpr const char *Hardware =
    "SPIR-V has no access to registers or counters";

constexpr IntrinsicRule Rules[] = {
    refuse("addressofreturnaddress", Stack),
    refuse("adjust.trampoline", Code),
    refuse("alloc.token.id", Sanitizer),
    refuse("asan.", Sanitizer),
    refuse("call.preallocated.", Stack),
    refuse("callbr.landingpad", Backend),
    refuse("clear_cache", Code),
    refuse("coro.", Coroutine),
    refuse("eh.", Unwinding),
    refuse("experimental.deoptimize", Runtime),
    refuse("experimental.gc.", Runtime),
    refuse("experimental.guard", Runtime),
    refuse("experimental.patchpoint", Code),
    refuse("experimental.patchpoint.void", Code),
    refuse("experimental.stackmap", Stack),
    refuse("frameaddress", Stack),
    refuse("gcread", Runtime),
    refuse("gcroot", Runtime),
    refuse("gcwrite", Runtime),
    refuse("get.dynamic.area.offset", Stack),
    refuse("get.fpenv", Environment),
    refuse("get.fpmode", Environment),
    refuse("hwasan.", Sanitizer),
    refuse("icall.branch.funnel", Linker),
    refuse("init.trampoline", Code),
    refuse("localaddress", Stack),
    refuse("localescape", Stack),
    refuse("localrecover", Stack),
    refuse("loop.decrement", Backend),
    refuse("loop.decrement.reg", Backend),
    refuse("objc.", Runtime),
    refuse("preserve.", Linker),
    refuse("protected.field.ptr", Signing),
    refuse("ptrauth.", Signing),
    refuse("read_register", Hardware),
    refuse("read_volatile_register", Hardware),
    refuse("readcyclecounter", Hardware),
    refuse("readsteadycounter", Hardware),
    refuse("reloc.none", Linker),
    refuse("reset.fpenv", Environment),
    refuse("reset.fpmode", Environment),
    refuse("returnaddress", Stack),
    refuse("seh.", Unwinding),
    refuse("set.fpenv", Environment),
    refuse("set.fpmode", Environment),
    refuse("set.loop.iterations", Backend),
    refuse("set.rounding", Environment),
    refuse("sponentry", Stack),
    refuse("stackaddress", Stack),
    refuse("stackguard", Stack),
    refuse("stackprotector", Stack),
    refuse("start.loop.iterations", Backend),
    refuse("swift.", Runtime),
    refuse("test.set.loop.iterations", Backend),
    refuse("test.start.loop.iterations", Backend),
    refuse("thread.pointer", Threads),
    refuse("threadlocal.address", Threads),
    refuse("type.checked.load", Linker),
    refuse("type.checked.load.relative", Linker),
    refuse("vscale", "SPIR-V has no scalable vectors"),
    refuse("write_register", Hardware),
    refuse("xray.", Code),
};

ArrayRef<IntrinsicRule> spirv::refusedRules() { return Rules; }
