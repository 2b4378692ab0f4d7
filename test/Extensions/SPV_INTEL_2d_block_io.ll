; Loads a block of a two-dimensional array.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_2d_block_io
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; SPV: OpSubgroup2DBlockLoadINTEL %uint_2 %uint_16 %uint_8 %uint_1 %from %uint_64 %uint_32 %uint_128 %at %to

; FRIENDLY: void @_Z32__spirv_Subgroup2DBlockLoadINTELiiiiPU3AS1ciiiDv2_iPc(i32 2, i32 16, i32 8, i32 1, ptr addrspace(1) %from, i32 64, i32 32, i32 128, <2 x i32> %at, ptr %to)

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_2d_block_io

target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %from, <2 x i32> %at, ptr %to) {
  call spir_func void @_Z32__spirv_Subgroup2DBlockLoadINTELiiiiPU3AS1ciiiDv2_iPc(i32 2, i32 16, i32 8, i32 1, ptr addrspace(1) %from, i32 64, i32 32, i32 128, <2 x i32> %at, ptr %to)
  ret void
}

declare spir_func void @_Z32__spirv_Subgroup2DBlockLoadINTELiiiiPU3AS1ciiiDv2_iPc(i32, i32, i32, i32, ptr addrspace(1), i32, i32, i32, <2 x i32>, ptr)
