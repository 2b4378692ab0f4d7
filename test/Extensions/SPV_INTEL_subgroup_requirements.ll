; A sub-group size of -1 asks for the primary one.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_subgroup_requirements
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_subgroup_requirements %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=WITHOUT \
; RUN:   --implicit-check-not=SPV_INTEL_subgroup_requirements

; DECLARED: the module uses SPV_INTEL_subgroup_requirements

; IR: !intel_reqd_sub_group_size ![[SIZE:[0-9]+]]
; IR: ![[SIZE]] = !{i32 -1}

; WITHOUT: SubgroupSize 4294967295

target triple = "spir64"

define spir_kernel void @f() !intel_reqd_sub_group_size !0 {
  ret void
}

!0 = !{i32 -1}
