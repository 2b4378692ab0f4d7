; A barrier across the device declares the extension if it may.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_device_barrier
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_device_barrier %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=WITHOUT \
; RUN:   --implicit-check-not=SPV_INTEL_device_barrier

; DECLARED: the module uses SPV_INTEL_device_barrier

; FRIENDLY: @_Z22__spirv_ControlBarrieriii(i32 1, i32 1, i32 528)

; WITHOUT: OpControlBarrier %uint_1 %uint_1 %uint_528

target triple = "spir64"

define spir_func void @f() {
  call spir_func void @_Z22__spirv_ControlBarrieriii(i32 1, i32 1, i32 528)
  ret void
}

declare spir_func void @_Z22__spirv_ControlBarrieriii(i32, i32, i32)
