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
  call spir_func i32 @printf(ptr addrspace(1) %p, i32 %x)
  call spir_func i32 @_Z3maxii(i32 %x, i32 %x)
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
