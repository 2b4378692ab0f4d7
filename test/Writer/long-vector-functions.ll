; SPV_EXT_long_vector does not extend OpenCL.std, so each lane has a call.

; RUN: llvm-spirv --spirv-ext=+SPV_EXT_long_vector %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s
; RUN: %run-kernel --routes host --flags=--spirv-ext=+SPV_EXT_long_vector %s

; CHECK: OpTypeVector %float 5
; CHECK-COUNT-5: OpExtInst %float {{.*}} fmax

; in:  f32 1 5 2 4 9 0
; out: f32 3 5 3 4 9 0
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load <5 x float>, ptr addrspace(1) %in, align 4
  %r = call <5 x float> @llvm.maxnum.v5f32(<5 x float> %x, <5 x float> splat (float 3.0))
  store <5 x float> %r, ptr addrspace(1) %out, align 4
  %last = getelementptr float, ptr addrspace(1) %out, i32 5
  store float 0.0, ptr addrspace(1) %last
  ret void
}
