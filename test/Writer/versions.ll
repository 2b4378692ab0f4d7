; The version written is the lowest that suffices, and a ceiling selects the
; older form of what has one.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; SPV: Version: 1.4
; SPV: %same = OpPtrEqual %bool %p %{{[^ ]+}}
; SPV: %differ = OpPtrNotEqual %bool %p %{{[^ ]+}}
; IR: %same = icmp eq ptr addrspace(1) %p, %q
; IR: %differ = icmp ne ptr addrspace(1) %p, %q

; RUN: llvm-spirv %s --spirv-max-version=1.3 -o %t.old.spv
; RUN: spirv-val --target-env spv1.0 %t.old.spv
; RUN: spirv-dis %t.old.spv | FileCheck %s --check-prefix=OLD
; OLD: Version: 1.0
; OLD-DAG: %[[P:.+]] = OpConvertPtrToU %ulong %p
; OLD-DAG: %[[Q:.+]] = OpConvertPtrToU %ulong %q
; OLD: %same = OpIEqual %bool %[[P]] %[[Q]]

; The reader keeps to the ceiling too.
; RUN: not llvm-spirv -r --spirv-max-version=1.3 %t.spv -o %t.bc 2>&1 | FileCheck %s --check-prefix=NEW
; NEW: error: {{.*}}SPIR-V 1.4; allow it with --spirv-max-version=1.4

target triple = "spir64"

define spir_func i1 @f(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %same = icmp eq ptr addrspace(1) %p, %q
  %differ = icmp ne ptr addrspace(1) %p, %q
  %r = and i1 %same, %differ
  ret i1 %r
}
