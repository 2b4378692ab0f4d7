; Empty assembly goes, unless SPV_INTEL_inline_assembly is allowed and can say it.
; Execute/empty-assembly.cl has the values of its outputs.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s --check-prefixes=CHECK,GONE --implicit-check-not=' asm '
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_inline_assembly -o %t.spv
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s --check-prefixes=CHECK,KEPT --implicit-check-not=' asm '
; RUN: sed 's/call i32 asm ""/call i32 asm "nop"/' %s | not llvm-spirv - -o %t.spv 2>&1 | FileCheck %s --check-prefix=REAL

; REAL: error: {{.*}}--spirv-ext=+SPV_INTEL_inline_assembly

target triple = "spir64"

; CHECK-LABEL: @same_register(
; GONE: ret i32 %x
; KEPT: call {{.*}}i32 asm "", "={r0},{r0}"(i32 %x)
define spir_func i32 @same_register(i32 %x) {
  %y = call i32 asm "", "={r0},{r0}"(i32 %x)
  ret i32 %y
}

; CHECK-LABEL: @tied(
; GONE: ret i32 %x
; KEPT: call {{.*}}i32 asm "", "=r,0"(i32 %x)
define spir_func i32 @tied(i32 %x) {
  %y = call i32 asm "", "=r,0"(i32 %x)
  ret i32 %y
}

; CHECK-LABEL: @odd_width(
define spir_func i32 @odd_width(i24 %x) {
  %y = call i24 asm "", "=r,0"(i24 %x)
  %z = zext i24 %y to i32
  ret i32 %z
}

; CHECK-LABEL: @other_type(
; CHECK: bitcast float %x to i32
define spir_func i32 @other_type(float %x) {
  %y = call i32 asm inteldialect "", "=r,0"(float %x)
  ret i32 %y
}

; CHECK-LABEL: @jump(
; CHECK-NOT: 99
; CHECK: ret i32
define spir_func i32 @jump(i32 %x) {
entry:
  %y = callbr i32 asm "", "=r,0,!i,!i"(i32 %x) to label %end [label %never, label %end]
never:
  br label %end
end:
  %r = phi i32 [ %y, %entry ], [ %y, %entry ], [ 99, %never ]
  ret i32 %r
}
