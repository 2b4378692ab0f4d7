; Handles are integers as wide as a pointer.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_bindless_images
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
; RUN: not llvm-spirv %{allow} %t/narrow.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=NARROW

; SPV: OpConvertHandleToImageINTEL %{{.+}} %h
; SPV: OpConvertHandleToSamplerINTEL %{{.+}} %h

; FRIENDLY: @_Z76__spirv_ConvertHandleToImageINTEL_RPU3AS133__spirv_Image__void_1_0_0_0_0_0_0m
; FRIENDLY: @_Z35__spirv_ConvertHandleToSamplerINTELm

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_bindless_images

;--- good.ll
target triple = "spir64"

define spir_func void @f(i64 %h) {
  %1 = call spir_func target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) @_Z33__spirv_ConvertHandleToImageINTELm(i64 %h)
  %2 = call spir_func target("spirv.Sampler") @_Z35__spirv_ConvertHandleToSamplerINTELm(i64 %h)
  ret void
}

declare spir_func target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) @_Z33__spirv_ConvertHandleToImageINTELm(i64)
declare spir_func target("spirv.Sampler") @_Z35__spirv_ConvertHandleToSamplerINTELm(i64)

;--- narrow.ll
; NARROW: cannot be called as
target triple = "spir64"

define spir_func void @f(i32 %h) {
  %1 = call spir_func target("spirv.Sampler") @_Z35__spirv_ConvertHandleToSamplerINTELj(i32 %h)
  ret void
}

declare spir_func target("spirv.Sampler") @_Z35__spirv_ConvertHandleToSamplerINTELj(i32)
