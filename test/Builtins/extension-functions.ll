; Functions of OpenCL C's extensions, whose instructions are in SPIR-V's.

; RUN: llvm-spirv %s --spirv-ext=+all -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV-DAG: OpExtension "SPV_KHR_bit_instructions"
; SPV-DAG: OpExtension "SPV_KHR_shader_clock"
; SPV-DAG: OpExtension "SPV_EXT_shader_atomic_float_add"
; SPV-DAG: OpExtension "SPV_INTEL_subgroups"
; SPV-DAG: OpExtension "SPV_INTEL_bfloat16_conversion"

target triple = "spir64"

declare i32 @_Z23bitfield_extract_signedijj(i32, i32, i32)
declare i64 @_Z20clock_read_sub_groupv()
declare float @_Z16atomic_fetch_subPU3AS1VU7_Atomicff(ptr addrspace(1), float)
declare <2 x i16> @_Z30intel_sub_group_block_read_us2PU3AS1Kt(ptr addrspace(1))
declare i16 @_Z32intel_convert_bfloat16_as_ushortf(float)

define spir_func void @f(i32 %i, float %x, ptr addrspace(1) %p) {
  ; SPV: OpBitFieldSExtract %uint %i %uint_4 %uint_8
  ; IR: @_Z23bitfield_extract_signedijj(i32 %i, i32 4, i32 8)
  call i32 @_Z23bitfield_extract_signedijj(i32 %i, i32 4, i32 8)
  ; SPV: OpReadClockKHR %ulong %uint_3
  ; IR: @_Z20clock_read_sub_groupv()
  call i64 @_Z20clock_read_sub_groupv()
  ; SPV: %[[NEGATED:.+]] = OpFNegate %float %x
  ; SPV: OpAtomicFAddEXT %float %{{[^ ]+}} %{{[^ ]+}} %{{[^ ]+}} %[[NEGATED]]
  ; IR: call spir_func float @_Z25atomic_fetch_add_explicit
  call float @_Z16atomic_fetch_subPU3AS1VU7_Atomicff(ptr addrspace(1) %p, float %x)
  ; SPV: OpSubgroupBlockReadINTEL %v2ushort
  ; IR: @_Z30intel_sub_group_block_read_us2PU3AS1Kt(ptr addrspace(1) %p)
  call <2 x i16> @_Z30intel_sub_group_block_read_us2PU3AS1Kt(ptr addrspace(1) %p)
  ; SPV: OpConvertFToBF16INTEL %ushort %x
  ; IR: @_Z32intel_convert_bfloat16_as_ushortf(float %x)
  call i16 @_Z32intel_convert_bfloat16_as_ushortf(float %x)
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 3, i32 0}
