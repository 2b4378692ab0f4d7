; An intrinsic is an instruction of GLSL.std.450 if that is precise enough, and
; srem avoids OpSRem.

; RUN: opt -load-pass-plugin=%plugin -passes='spirv-vulkan-library<env=vulkan1.3>' -S %s | FileCheck %s

; CHECK: @vulkan.GLSLFloor.float(float %x)
; CHECK-NEXT: @vulkan.libclc._Z3expf(
; CHECK-NEXT: @vulkan.GLSLLog.float(
; CHECK: sdiv i32 %n, 3

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, float %x, i32 %n) {
  %a = call float @llvm.floor.f32(float %x)
  %b = call float @llvm.exp.f32(float %a)
  %c = call afn float @llvm.log.f32(float %b)
  store volatile float %c, ptr addrspace(1) %out
  %r = srem i32 %n, 3
  store volatile i32 %r, ptr addrspace(1) %out
  ret void
}
