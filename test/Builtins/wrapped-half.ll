; SYCL passes its half class through memory; the instruction takes the half.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: %[[IN:.+]] = OpLoad %half
; SPV: %[[OUT:.+]] = OpGroupNonUniformShuffle %half %uint_3 %[[IN]] %uint_1
; SPV: OpStore %{{.+}} %[[OUT]]
; IR: call spir_func half @_Z17sub_group_shuffleDhj(half %{{.+}}, i32 1)

target triple = "spir64"

%wrapper = type { half }

declare spir_func void @__spirv_GroupNonUniformShuffle(ptr sret(%wrapper), i32, ptr byval(%wrapper), i32)

define spir_func void @shuffle(ptr %to, ptr %from) {
  call spir_func void @__spirv_GroupNonUniformShuffle(ptr sret(%wrapper) %to, i32 3, ptr byval(%wrapper) %from, i32 1)
  ret void
}
