; A function is a builtin only if its whole name and its signature are one's. Any
; other is the user's own, and is imported.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpAtomic --implicit-check-not='OpExtInst %'
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s --check-prefix=IR

target triple = "spir64"

; CHECK: "_Z3max6ColourS_" Import
declare spir_func i32 @_Z3max6ColourS_(i32, i32)
; CHECK: "_Z3maxIiET_S0_S0_" Import
declare spir_func i32 @_Z3maxIiET_S0_S0_(i32, i32)
; CHECK: "_Z3minij" Import
declare spir_func i32 @_Z3minij(i32, i32)
; CHECK: "_Z3logi" Import
declare spir_func i32 @_Z3logi(i32)
; CHECK: "_Z11convert_int6Colour" Import
declare spir_func i32 @_Z11convert_int6Colour(i32)
; CHECK: "_Z9atom_loadPU3AS1i" Import
declare spir_func i32 @_Z9atom_loadPU3AS1i(ptr addrspace(1))
; CHECK: "_Z10atomic_addPU3AS11Si" Import
declare spir_func i32 @_Z10atomic_addPU3AS11Si(ptr addrspace(1), i32)
; CHECK: "_Z10atomic_incPU3AS1ii" Import
declare spir_func i32 @_Z10atomic_incPU3AS1ii(ptr addrspace(1), i32)
; CHECK: "_Z13get_global_idl" Import
declare spir_func i64 @_Z13get_global_idl(i64)
; CHECK: "_Z5frexpfPU3AS1f" Import
declare spir_func float @_Z5frexpfPU3AS1f(float, ptr addrspace(1))
; CHECK: "_Z3powDv4_ff" Import
declare spir_func <4 x float> @_Z3powDv4_ff(<4 x float>, float)
; CHECK: "_Z3maxil" Import
declare spir_func i64 @_Z3maxil(i32, i64)
; CHECK: "_Z3fmafdf" Import
declare spir_func float @_Z3fmafdf(float, double, float)
; CHECK: "_Z13get_global_idf" Import
declare spir_func i64 @_Z13get_global_idf(float)
; CHECK: "printf" Import
; IR: declare spir_func i32 @printf(ptr addrspace(1), i32)
declare spir_func i32 @printf(ptr addrspace(1), i32)

; CHECK: %my__spirv_BuiltIn_count = OpVariable %{{.+}} CrossWorkgroup
@my__spirv_BuiltIn_count = global i32 0

; CHECK: OpExtInst %uint %{{.+}} s_max
declare spir_func i32 @_Z3maxii(i32, i32)

define spir_func void @f(ptr addrspace(1) %p, i32 %x) {
  call spir_func i32 @_Z3max6ColourS_(i32 %x, i32 %x)
  call spir_func i32 @_Z3maxIiET_S0_S0_(i32 %x, i32 %x)
  call spir_func i32 @_Z3minij(i32 %x, i32 %x)
  call spir_func i32 @_Z3logi(i32 %x)
  call spir_func i32 @_Z11convert_int6Colour(i32 %x)
  call spir_func i32 @_Z9atom_loadPU3AS1i(ptr addrspace(1) %p)
  call spir_func i32 @_Z10atomic_addPU3AS11Si(ptr addrspace(1) %p, i32 %x)
  call spir_func i32 @_Z10atomic_incPU3AS1ii(ptr addrspace(1) %p, i32 %x)
  call spir_func i64 @_Z13get_global_idl(i64 0)
  call spir_func float @_Z5frexpfPU3AS1f(float 1.0, ptr addrspace(1) %p)
  call spir_func <4 x float> @_Z3powDv4_ff(<4 x float> poison, float 1.0)
  call spir_func i64 @_Z3maxil(i32 %x, i64 0)
  call spir_func float @_Z3fmafdf(float 1.0, double 2.0, float 3.0)
  call spir_func i64 @_Z13get_global_idf(float 1.0)
  call spir_func i32 @printf(ptr addrspace(1) %p, i32 %x)
  call spir_func i32 @_Z3maxii(i32 %x, i32 %x)
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
