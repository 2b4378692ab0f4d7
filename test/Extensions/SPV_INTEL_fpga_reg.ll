; Without the extension, a value passes through no register.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fpga_reg -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fpga_reg -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension

; SPV: %value = OpFPGAReg{{.*}} %uint %x
; SPV: %address = OpFPGAReg{{.*}} %p
; SPV: OpStore %address %value

; IR: @[[TEXT:.+]] = {{.*}} c"__builtin_intel_fpga_reg\00"
; IR: %value = call i32 @llvm.annotation.i32.p0(i32 %x, ptr @[[TEXT]],
; IR: %address = call ptr addrspace(1) @llvm.ptr.annotation.p1.p0(ptr addrspace(1) %p, ptr @[[TEXT]],

; OFF-NOT: UserSemantic
; OFF: OpStore %p %x

target triple = "spir64"

@text = private constant [25 x i8] c"__builtin_intel_fpga_reg\00", section "llvm.metadata"

define spir_kernel void @k(ptr addrspace(1) %p, i32 %x) {
  %value = call i32 @llvm.annotation.i32.p0(i32 %x, ptr @text, ptr null, i32 0)
  %address = call ptr addrspace(1) @llvm.ptr.annotation.p1.p0(ptr addrspace(1) %p, ptr @text, ptr null, i32 0, ptr null)
  store i32 %value, ptr addrspace(1) %address
  ret void
}
