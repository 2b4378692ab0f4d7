; The number of a pipe that leads out of the device.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_io_pipes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_io_pipes -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: not llvm-spirv %s -o %t.off.spv 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: --spirv-ext=+SPV_INTEL_io_pipes

; SPV: OpDecorate %port IOPipeStorage{{.*}} 7

; IR: @port = {{.*}} !io_pipe_id ![[ID:[0-9]+]]
; IR: ![[ID]] = !{i32 7}

target triple = "spir64"

@port = addrspace(1) global { ptr addrspace(1) } zeroinitializer, !io_pipe_id !{i32 7}
