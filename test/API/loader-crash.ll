; LLVM's parser crashes when it mangles the name of an intrinsic for a token.
; The tool makes that an error like any other.

; REQUIRES: llvm-22+
; What LLVM had built by then is leaked.
; UNSUPPORTED: sanitize
; RUN: rm -f %t.spv
; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s
; RUN: not ls %t.spv

; CHECK: error: LLVM crashed while it loaded '{{.*}}loader-crash.ll', which is malformed

declare token @llvm.ssa.copy(token)

define void @f() {
  %copy = call token @llvm.ssa.copy(token none)
  ret void
}
