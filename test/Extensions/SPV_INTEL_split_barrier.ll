; Arriving releases memory, and waiting acquires it.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_split_barrier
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

; SPV: OpControlBarrierArrive{{.+}} %uint_2 %uint_2 %uint_260
; SPV: OpControlBarrierWait{{.+}} %uint_2 %uint_1 %uint_514

; IR: @_Z31intel_work_group_barrier_arrivej12memory_scope(i32 1, i32 1)
; IR: @_Z29intel_work_group_barrier_waitj12memory_scope(i32 2, i32 2)

; FRIENDLY: @_Z33__spirv_ControlBarrierArriveINTELiii(i32 2, i32 2, i32 260)

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_split_barrier

target triple = "spir64"

define spir_func void @f() {
  call spir_func void @_Z31intel_work_group_barrier_arrivej(i32 1)
  call spir_func void @_Z29intel_work_group_barrier_waitj12memory_scope(i32 2, i32 2)
  ret void
}

declare spir_func void @_Z31intel_work_group_barrier_arrivej(i32)
declare spir_func void @_Z29intel_work_group_barrier_waitj12memory_scope(i32, i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
