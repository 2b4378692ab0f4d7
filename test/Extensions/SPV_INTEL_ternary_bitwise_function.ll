; Any function of three bits, by a table that must be a constant.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_ternary_bitwise_function
; RUN: split-file %s %t
; RUN: llvm-spirv %{allow} %t/good.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %t/good.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT
; RUN: not llvm-spirv %{allow} %t/variable.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=VARIABLE

; SPV: OpBitwiseFunctionINTEL %uint %a %b %c %uint_232

; FRIENDLY: i32 @_Z28__spirv_BitwiseFunctionINTELiiii(i32 %a, i32 %b, i32 %c, i32 232)

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_ternary_bitwise_function

;--- good.ll
target triple = "spir64"

define spir_func i32 @f(i32 %a, i32 %b, i32 %c) {
  %r = call spir_func i32 @_Z28__spirv_BitwiseFunctionINTELiiii(i32 %a, i32 %b, i32 %c, i32 232)
  ret i32 %r
}

declare spir_func i32 @_Z28__spirv_BitwiseFunctionINTELiiii(i32, i32, i32, i32)

;--- variable.ll
; VARIABLE: cannot be called as
target triple = "spir64"

define spir_func void @f(i32 %a) {
  %1 = call spir_func i32 @_Z28__spirv_BitwiseFunctionINTELiiii(i32 %a, i32 %a, i32 %a, i32 %a)
  ret void
}

declare spir_func i32 @_Z28__spirv_BitwiseFunctionINTELiiii(i32, i32, i32, i32)
