; SPIR-V friendly IR states decorations, modes and capabilities by number.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpCapability Groups
; SPV: OpExecutionMode %k SubgroupsPerWorkgroup 4
; SPV-DAG: OpDecorate %g Volatile
; SPV-DAG: OpDecorate %p Restrict
; SPV-DAG: OpDecorate %q MaxByteOffset 12
; IR: @g = {{.*}}!spirv.Decorations ![[G:[0-9]+]]
; IR: define {{.*}}@k({{.*}}!spirv.ParameterDecorations
; IR: %q = getelementptr {{.*}}!spirv.Decorations ![[Q:[0-9]+]]
; IR-DAG: !{ptr @k, i32 36, i32 4}
; IR-DAG: ![[G]] = !{![[VOLATILE:[0-9]+]]}
; IR-DAG: ![[VOLATILE]] = !{i32 21}
; IR-DAG: !{i32 19}
; IR-DAG: ![[Q]] = !{![[OFFSET:[0-9]+]]}
; IR-DAG: ![[OFFSET]] = !{i32 45, i32 12}

target triple = "spir64"

@g = internal addrspace(1) global i32 0, !spirv.Decorations !{!{i32 21}}

define spir_kernel void @k(ptr addrspace(1) %p) !spirv.ParameterDecorations !{!{!{i32 19}}} {
  %q = getelementptr i32, ptr addrspace(1) %p, i64 1, !spirv.Decorations !{!{i32 45, i32 12}}
  ret void
}

!spirv.ExecutionMode = !{!0}
!spirv.Capability = !{!1}
!0 = !{ptr @k, i32 36, i32 4}
!1 = !{i32 18}
