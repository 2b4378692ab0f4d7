; No builtin variable is a vector of Booleans.

; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s
; CHECK: error: a builtin variable cannot be of type '<3 x i1>'

target triple = "spir64"

declare spir_func i1 @_Z32__spirv_BuiltInLocalInvocationIdi(i32)

define spir_func i1 @f() {
  %id = call spir_func i1 @_Z32__spirv_BuiltInLocalInvocationIdi(i32 0)
  ret i1 %id
}
