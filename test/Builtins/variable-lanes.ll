; The optimiser may load a builtin variable as a vector of another shape.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: %[[SIZES:.+]] = OpLoad %v3ulong %__spirv_BuiltInWorkgroupSize
; SPV: %[[LAST:.+]] = OpCompositeExtract %ulong %[[SIZES]] 2
; SPV: %halves = OpBitcast %v2uint %[[LAST]]
; IR: %[[LAST:.+]] = call spir_func i64 @_Z14get_local_sizej(i32 2)
; IR: %halves = bitcast i64 %[[LAST]] to <2 x i32>

target triple = "spir64"

@__spirv_BuiltInWorkgroupSize = external addrspace(1) constant <3 x i64>

define spir_func <2 x i32> @depth() {
  %last = getelementptr i8, ptr addrspace(1) @__spirv_BuiltInWorkgroupSize, i64 16
  %halves = load <2 x i32>, ptr addrspace(1) %last
  ret <2 x i32> %halves
}
