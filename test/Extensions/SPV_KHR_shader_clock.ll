; The name of a clock has its scope and its form.

; DEFINE: %{allow} = --spirv-ext=+SPV_KHR_shader_clock
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; SPV: OpReadClockKHR %ulong %uint_1
; SPV: OpReadClockKHR %v2uint %uint_3

; IR: @_Z17clock_read_devicev
; IR: @_Z25clock_read_hilo_sub_groupv

; FRIENDLY: @_Z27__spirv_ReadClockKHR_Rulongi(i32 1)

; WITHOUT: with --spirv-ext={{.*}}+SPV_KHR_shader_clock

target triple = "spir64"

define spir_func void @f() {
  %1 = call spir_func i64 @_Z17clock_read_devicev()
  %2 = call spir_func <2 x i32> @_Z25clock_read_hilo_sub_groupv()
  ret void
}

declare spir_func i64 @_Z17clock_read_devicev()
declare spir_func <2 x i32> @_Z25clock_read_hilo_sub_groupv()

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
