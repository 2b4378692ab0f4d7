; The extension has two names. Without it, only noinline is left.

; RUN: llvm-spirv %s --spirv-ext=+SPV_EXT_optnone -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV -DVENDOR=EXT
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_optnone -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV -DVENDOR=INTEL
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s -o - | spirv-dis - | FileCheck %s --check-prefix=OFF

; SPV: OpExtension "SPV_[[VENDOR]]_optnone"
; SPV: OpFunction %void DontInline|OptNone
; IR: attributes #0 = {{.*}}noinline{{.*}} optnone
; OFF: OpFunction %void DontInline %

target triple = "spir64"

define spir_func void @f() noinline optnone {
  ret void
}
