; An indirect call keeps the attributes that say how arguments are passed.
; SPIRV-Tools does not know ArgumentAttributeINTEL, so it cannot validate this.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_function_pointers -o %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s

; CHECK: call spir_func void %{{.+}}(ptr sret(%pair) %{{.+}}, ptr byval(%pair) %{{.+}}, i8 signext 1, i16 zeroext 2)

; A call that does not have its callee's type is an indirect one.
; CHECK: call spir_func i32 @f(i32 1)

target triple = "spir64"

%pair = type { i32, float }

define spir_func void @f(ptr %callee, ptr %to, ptr %from) {
  call spir_func void %callee(ptr sret(%pair) %to, ptr byval(%pair) %from, i8 signext 1, i16 zeroext 2)
  %other = call spir_func i32 @f(i32 1)
  ret void
}
