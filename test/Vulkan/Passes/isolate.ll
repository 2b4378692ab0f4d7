; Only kernels stay visible, and no name passes for one of the later forms.

; RUN: opt -load-pass-plugin=%plugin -passes='spirv-vulkan-isolate<env=vulkan1.3>' -S %s | FileCheck %s

; CHECK-NOT: @unreached
; CHECK: define internal void @user.vulkan.OpLoad()
; CHECK: define spir_kernel void @test()

target triple = "spir64"

define void @unreached() {
  ret void
}

define void @vulkan.OpLoad() {
  ret void
}

define spir_kernel void @test() {
  call void @vulkan.OpLoad()
  ret void
}
