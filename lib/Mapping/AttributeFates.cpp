//===- AttributeFates.cpp - What becomes of attributes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/AttributeFates.h"

using namespace llvm;
using namespace llvm::spirv;

static constexpr AttributeFate Fates[] = {
    {Fate::Carried, "it says how an argument is passed",
     "byref byval elementtype signext sret zeroext"},
    {Fate::Carried, "consumers take every function for one that has it",
     "convergent"},
    {Fate::Carried, "the constrained intrinsics say what it means", "strictfp"},

    {Fate::Hint, "it is a promise, which is written where SPIR-V has a form",
     "align captures dereferenceable memory noalias nocapture readnone "
     "readonly willreturn"},
    {Fate::Hint, "it is a promise that SPIR-V has no form for",
     "allocalign allockind allocptr allocsize dead_on_return dead_on_unwind "
     "dereferenceable_or_null immarg initializes mustprogress nocallback "
     "nocreateundeforpoison nodivergencesource noext nofpclass nofree nonnull "
     "norecurse noreturn nosync noundef nounwind range returned speculatable "
     "vscale_range writable writeonly"},
    {Fate::Hint, "it guides the optimiser",
     "alwaysinline builtin cold hot inlinehint minsize noduplicate noinline "
     "nomerge optdebug optforfuzzing optnone optsize"},
    {Fate::Hint, "a function's name and signature say if it is a builtin",
     "nobuiltin"},
    {Fate::Hint, "no object on a device has the null address",
     "null_pointer_is_valid"},
    {Fate::Hint, "it chooses registers or machine code",
     "alignstack fn_ret_thunk_extern hybrid_patchable inreg jumptable nest "
     "nocf_check noimplicitfloat nonlazybind noredzone swiftasync swifterror "
     "swiftself uwtable"},
    {Fate::Hint, "it is for a pass that has run or never will",
     "coro_elide_safe coro_only_destroy_when_complete "
     "disable_sanitizer_instrumentation noprofile nosanitize_bounds "
     "nosanitize_coverage safestack sanitize_address sanitize_alloc_token "
     "sanitize_hwaddress sanitize_memory sanitize_memtag "
     "sanitize_numerical_stability sanitize_realtime "
     "sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack "
     "skipprofile speculative_load_hardening ssp sspreq sspstrong"},

    {Fate::Refused, "SPIR-V has no stack on which to build arguments",
     "inalloca preallocated"},
    {Fate::Refused, "its body would have to be machine code", "naked"},
    {Fate::Refused, "a call in SPIR-V returns only once", "returns_twice"},
    {Fate::Refused, "SPIR-V has no coroutines; run LLVM's passes on them first",
     "presplitcoroutine"},
};

ArrayRef<AttributeFate> spirv::attributeFates() { return Fates; }
