; The optimiser merges calls that differ in an operand which must be a constant.

; RUN: llvm-spirv --spirv-max-version=1.4 %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s
; RUN: llvm-spirv -r -S %t.spv -o - | grep -c 'call .*sub_group_' | grep -x 4

; CHECK-DAG: OpGroupNonUniformIAdd %uint %uint_3 ClusteredReduce %x %uint_2
; CHECK-DAG: OpGroupNonUniformIAdd %uint %uint_3 ClusteredReduce %x %uint_4
; CHECK-DAG: OpGroupNonUniformBroadcast %uint %uint_3 %{{.+}} %uint_0
; CHECK-DAG: OpGroupNonUniformBroadcast %uint %uint_3 %{{.+}} %uint_5

target triple = "spir64"

declare spir_func i32 @__spirv_GroupNonUniformIAdd(i32, i32, i32, i32)
declare spir_func i32 @__spirv_GroupNonUniformBroadcast(i32, i32, i32)

define spir_func i32 @f(i1 %c, i32 %x) {
  %size = select i1 %c, i32 2, i32 4
  %sum = call spir_func i32 @__spirv_GroupNonUniformIAdd(i32 3, i32 3, i32 %x, i32 %size)
  %lane = select i1 %c, i32 0, i32 5
  %r = call spir_func i32 @__spirv_GroupNonUniformBroadcast(i32 3, i32 %sum, i32 %lane)
  ret i32 %r
}
