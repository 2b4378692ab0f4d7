; A function keeps its own meaning though a library has one of that name, and
; the instructions that a runtime turns into such calls keep theirs.

; RUN: %run-kernel %s --routes=device,round-trip
; in:  5 9
; out: 51 9 5 69 5 1
; RUN: llvm-spirv -S %s | FileCheck %s

; CHECK-DAG: LinkageAttributes "_Z3minii" Export
; CHECK-DAG: LinkageAttributes "exp" Export
; CHECK-DAG: OpName %{{.+}} "internal.log"
; CHECK-DAG: OpName %{{.+}} "_Z6helperi"

define internal spir_func double @log(double %x) noinline nobuiltin {
  %y = fadd double %x, 77.0
  ret double %y
}

define spir_func double @exp(double %x) noinline nobuiltin {
  %y = fadd double %x, 1.0
  ret double %y
}

define linkonce_odr spir_func i32 @_Z3maxii(i32 %a, i32 %b) noinline {
  %r = call i32 @llvm.smax.i32(i32 %a, i32 %b)
  ret i32 %r
}

; Exported, so the name must stay.
define spir_func i32 @_Z3minii(i32 %a, i32 %b) noinline {
  %least = call i32 @llvm.smin.i32(i32 %a, i32 %b)
  %r = add i32 %least, 100
  ret i32 %r
}

define internal spir_func i32 @_Z6helperi(i32 %a) noinline {
  %r = call i32 @llvm.smin.i32(i32 %a, i32 7)
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = load i32, ptr addrspace(1) %in
  %in1 = getelementptr i64, ptr addrspace(1) %in, i64 1
  %b = load i32, ptr addrspace(1) %in1
  %log = call spir_func double @log(double 4.0) nobuiltin
  %exp = call spir_func double @exp(double 4.0) nobuiltin
  %r0 = fptoui double %log to i32
  %r1 = call spir_func i32 @_Z3maxii(i32 %a, i32 %b)
  %r2 = fptoui double %exp to i32
  %r3 = call spir_func i32 @_Z3minii(i32 %a, i32 %b)
  %r4 = call spir_func i32 @_Z6helperi(i32 %a)
  %v0 = insertelement <6 x i32> splat (i32 1), i32 %r0, i32 0
  %v1 = insertelement <6 x i32> %v0, i32 %r1, i32 1
  %v2 = insertelement <6 x i32> %v1, i32 %r2, i32 2
  %v3 = insertelement <6 x i32> %v2, i32 %r3, i32 3
  %v4 = insertelement <6 x i32> %v3, i32 %r4, i32 4
  %wide = zext <6 x i32> %v4 to <6 x i64>
  store <6 x i64> %wide, ptr addrspace(1) %out, align 8
  ret void
}
