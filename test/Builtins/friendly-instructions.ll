; In friendly IR the grammar says which arguments are literals. A name may be
; mangled or not, and needs no OpenCL metadata.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

target triple = "spir64"

declare float @__spirv_GroupFMax(i32, i32, float)
declare i32 @_Z17__spirv_ocl_u_maxii(i32, i32)
declare <2 x float> @_Z26__spirv_ocl_vloadn_Rfloat2mPU3AS1Kfi(i64, ptr addrspace(1), i32)
declare i8 @_Z33__spirv_ConvertFToS_Rchar_sat_rtpf(float)

define spir_func void @f(float %x, i32 %i, ptr addrspace(1) %p) {
  ; SPV: OpGroupFMax %float %uint_2 ExclusiveScan %x
  ; IR: call spir_func float @_Z17__spirv_GroupFMaxiif(i32 2, i32 2, float %x)
  call float @__spirv_GroupFMax(i32 2, i32 2, float %x)
  ; The name decides the signedness, whatever the mangling says.
  ; SPV: OpExtInst %uint %{{[^ ]+}} u_max %i %i
  ; IR: call spir_func i32 @_Z17__spirv_ocl_u_maxjj(i32 %i, i32 %i)
  call i32 @_Z17__spirv_ocl_u_maxii(i32 %i, i32 %i)
  ; SPV: OpExtInst %v2float %{{[^ ]+}} vloadn %ulong_1 %{{[^ ]+}} 2
  ; IR: call spir_func <2 x float> @_Z26__spirv_ocl_vloadn_Rfloat2{{.*}}(i64 1, ptr addrspace(1) %p, i32 2)
  call <2 x float> @_Z26__spirv_ocl_vloadn_Rfloat2mPU3AS1Kfi(i64 1, ptr addrspace(1) %p, i32 2)
  ; SPV: OpConvertFToS %uchar %x
  ; IR: call spir_func i8 @_Z33__spirv_ConvertFToS_Rchar_sat_rtpf(float %x)
  call i8 @_Z33__spirv_ConvertFToS_Rchar_sat_rtpf(float %x)
  ret void
}
