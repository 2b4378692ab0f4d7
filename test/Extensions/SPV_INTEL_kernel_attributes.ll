; Metadata of a kernel becomes execution modes, which are only hints.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_kernel_attributes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_kernel_attributes -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | not grep OpExtension
; RUN: sed 's/i32 480/!"fast"/' %s | not llvm-spirv --spirv-ext=+all -o %t.bad.spv 2>&1 | FileCheck %s --check-prefix=BAD
; BAD: !scheduler_target_fmax_mhz does not hold 32-bit numbers

; SPV-DAG: OpExecutionMode %bounded MaxWorkgroupSizeINTEL 32 2 1
; SPV-DAG: OpExecutionMode %bounded MaxWorkDimINTEL 2
; SPV-DAG: OpExecutionMode %bounded NoGlobalOffsetINTEL
; SPV-DAG: OpExecutionMode %bounded NumSIMDWorkitemsINTEL 4
; SPV-DAG: OpExecutionMode %bounded SchedulerTargetFmaxMhzINTEL 480
; SPV-DAG: OpExecutionMode %stream StreamingInterfaceINTEL 1
; SPV-DAG: OpExecutionMode %mapped RegisterMapInterfaceINTEL 0

; IR: @bounded()
; IR-DAG: !max_work_group_size ![[SIZE:[0-9]+]]
; IR-DAG: !max_global_work_dim ![[DIM:[0-9]+]]
; IR-DAG: !no_global_work_offset
; IR: @stream(){{.*}} !ip_interface ![[STREAM:[0-9]+]]
; IR: @mapped(){{.*}} !ip_interface ![[MAPPED:[0-9]+]]
; IR-DAG: ![[SIZE]] = !{i32 32, i32 2, i32 1}
; IR-DAG: ![[DIM]] = !{i32 2}
; IR-DAG: ![[STREAM]] = !{!"streaming", !"stall_free_return"}
; IR-DAG: ![[MAPPED]] = !{!"csr"}

target triple = "spir64"

define spir_kernel void @bounded() !max_work_group_size !{i32 32, i32 2}
    !max_global_work_dim !{i32 2} !no_global_work_offset !{}
    !num_simd_work_items !{i32 4} !scheduler_target_fmax_mhz !{i32 480} {
  ret void
}

define spir_kernel void @stream() !ip_interface !{!"streaming", !"stall_free_return"} {
  ret void
}

define spir_kernel void @mapped() !ip_interface !{!"csr"} {
  ret void
}
