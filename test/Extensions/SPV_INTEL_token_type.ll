; A token passes between intrinsics that become external calls. It is read as an
; opaque type.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_token_type --spirv-allow-unknown-intrinsics
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_token_type %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: not llvm-spirv --spirv-allow-unknown-intrinsics %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; DECLARED: the module uses SPV_INTEL_token_type

; IR: %t = call {{.*}}target("spirv.TokenINTEL") @llvm.example.begin()
; IR: @llvm.example.end(target("spirv.TokenINTEL") %t)

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_token_type

target triple = "spir64"

declare token @llvm.example.begin()
declare void @llvm.example.end(token)

define spir_func void @f() {
  %t = call token @llvm.example.begin()
  call void @llvm.example.end(token %t)
  ret void
}
