; Vectors of pointers, with the extension and split into lanes without it.

; DEFINE: %{on} = --spirv-ext=+SPV_INTEL_masked_gather_scatter
; RUN: llvm-spirv %s %{on} -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: %run-kernel %s --routes=host --flags=%{on}
; RUN: llvm-spirv %s -o - | spirv-dis - | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL
; RUN: %run-kernel %s --routes=host

; in:  i32 1 11 12 13
; out: i32 13 12 99 1 12

; SPV: %[[LANES:.+]] = OpTypeVector %_ptr_CrossWorkgroup_uint 4
; SPV: %[[FROM:.+]] = OpConvertUToPtr %[[LANES]]
; SPV: %data = OpMaskedGatherINTEL %v4uint %[[FROM]] 4
; SPV: OpMaskedScatterINTEL %data %{{.+}} 4
; IR: %data = call <4 x i32> @llvm.masked.gather.v4i32.v4p1(
; IR: call void @llvm.masked.scatter.v4i32.v4p4(<4 x i32> %data,
; OFF: OpLoad %uint

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %from = getelementptr i32, ptr addrspace(1) %in, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %data = call <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)> %from, i32 4, <4 x i1> <i1 1, i1 1, i1 0, i1 1>, <4 x i32> splat (i32 99))
  %to = getelementptr i32, ptr addrspace(1) %out, <4 x i64> <i64 0, i64 1, i64 2, i64 3>
  %generic = addrspacecast <4 x ptr addrspace(1)> %to to <4 x ptr addrspace(4)>
  call void @llvm.masked.scatter.v4i32.v4p4(<4 x i32> %data, <4 x ptr addrspace(4)> %generic, i32 4, <4 x i1> splat (i1 1))

  %lane = load i32, ptr addrspace(1) %in
  %one = extractelement <4 x ptr addrspace(1)> %from, i32 %lane
  %value = load i32, ptr addrspace(1) %one
  %last = getelementptr i32, ptr addrspace(1) %out, i32 4
  store i32 %value, ptr addrspace(1) %last
  ret void
}

declare <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)>, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.scatter.v4i32.v4p4(<4 x i32>, <4 x ptr addrspace(4)>, i32, <4 x i1>)
