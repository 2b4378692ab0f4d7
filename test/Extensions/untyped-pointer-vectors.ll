; OpTypeVector takes no untyped pointer, so the lanes point to bytes.

; RUN: llvm-spirv --spirv-ext=+SPV_INTEL_masked_gather_scatter,+SPV_KHR_untyped_pointers %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; CHECK: OpTypeVector %_ptr_CrossWorkgroup_uchar 2
; CHECK: OpMaskedGatherINTEL
; CHECK: OpMaskedScatterINTEL
; IR: insertelement <2 x ptr addrspace(1)>
; IR: call <2 x ptr addrspace(1)> @llvm.masked.gather
; IR: call void @llvm.masked.scatter
; IR: extractelement <2 x ptr addrspace(1)>

target triple = "spir64"

@g = addrspace(1) global i32 0
@table = addrspace(1) global <2 x ptr addrspace(1)> <ptr addrspace(1) @g, ptr addrspace(1) null>

define spir_func ptr addrspace(1) @f(ptr addrspace(1) %p, <2 x i1> %mask, i32 %lane) {
  %known = load <2 x ptr addrspace(1)>, ptr addrspace(1) @table
  %places = insertelement <2 x ptr addrspace(1)> %known, ptr addrspace(1) %p, i32 %lane
  %found = call <2 x ptr addrspace(1)> @llvm.masked.gather.v2p1.v2p1(<2 x ptr addrspace(1)> %places, i32 8, <2 x i1> %mask, <2 x ptr addrspace(1)> zeroinitializer)
  call void @llvm.masked.scatter.v2i32.v2p1(<2 x i32> <i32 1, i32 2>, <2 x ptr addrspace(1)> %found, i32 4, <2 x i1> %mask)
  %r = extractelement <2 x ptr addrspace(1)> %found, i32 1
  ret ptr addrspace(1) %r
}

declare <2 x ptr addrspace(1)> @llvm.masked.gather.v2p1.v2p1(<2 x ptr addrspace(1)>, i32, <2 x i1>, <2 x ptr addrspace(1)>)
declare void @llvm.masked.scatter.v2i32.v2p1(<2 x i32>, <2 x ptr addrspace(1)>, i32, <2 x i1>)
