; A case has as many words as the selector. A phi has an entry for each
; predecessor in SPIR-V, and for each edge in IR.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpSwitch %x %other 1 %join 4294967296 %join 18446744073709551615 %never
; SPV-DAG: %r = OpPhi %uint %uint_7 %entry %uint_9 %other{{$}}
; SPV-DAG: OpUnreachable
; IR: switch i64 %x, label %other [
; IR-NEXT: i64 1, label %join
; IR-NEXT: i64 4294967296, label %join
; IR-NEXT: i64 -1, label %never
; IR: %r = phi i32 {{.*}}[ 7, %entry ], [ 7, %entry ]

target triple = "spir64"

define spir_func i32 @f(i64 %x) {
entry:
  switch i64 %x, label %other [
    i64 1, label %join
    i64 4294967296, label %join
    i64 -1, label %never
  ]
never:
  unreachable
other:
  br label %join
join:
  %r = phi i32 [ 7, %entry ], [ 7, %entry ], [ 9, %other ]
  ret i32 %r
}
