; The address of a function, or of an alias of one, can be stored and called.
; A kernel's interface has the variables of what it may call that way.

; DEFINE: %{on} = --spirv-ext=+SPV_INTEL_function_pointers
; RUN: llvm-spirv %s %{on} -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV -DCLASS=Function
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: %run-kernel %s --routes=host --flags=%{on}

; RUN: llvm-spirv %s %{on} --spirv-emit-function-ptr-addr-space -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV -DCLASS=CodeSectionINTEL
; RUN: llvm-spirv -r %t.spv --spirv-emit-function-ptr-addr-space -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=CODE
; RUN: llvm-spirv %t.bc %{on} -o - | spirv-val -

; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=OFF

; in:  i32 0
; out: i32 40
; in:  i32 1
; out: i32 23

; SPV: OpEntryPoint Kernel %{{.+}} "test" %step %table
; SPV: OpDecorate %twice ReferencedIndirectlyINTEL
; SPV: %[[POINTER:.+]] = OpTypePointer [[CLASS]] %{{[0-9]+$}}
; SPV: OpConstantFunctionPointerINTEL %[[POINTER]] %twice
; SPV: OpConstantFunctionPointerINTEL %[[POINTER]] %advance
; SPV: %result = OpFunctionPointerCallINTEL %uint %{{.+}} %uint_20
; IR: @table = {{.*}} [ptr @twice, ptr @advance]
; IR: define spir_func i32 @twice(i32 %x) #[[MARKED:[0-9]+]]
; IR: %result = call spir_func i32 %{{.+}}(i32 20)
; IR: attributes #[[MARKED]] = {{.*}}"referenced-indirectly"
; CODE: define spir_func i32 @twice(i32 %x) addrspace(9)
; CODE: %result = call spir_func addrspace(9) i32 %{{.+}}(i32 20)
; OFF: error: {{.*}}--spirv-ext=+SPV_INTEL_function_pointers

target triple = "spir64"

@step = internal addrspace(1) global i32 3
@table = internal addrspace(1) constant [2 x ptr] [ptr @twice, ptr @other]
@other = internal alias i32 (i32), ptr @advance

define spir_func i32 @twice(i32 %x) "referenced-indirectly" {
  %r = add nsw i32 %x, %x
  ret i32 %r
}

define internal spir_func i32 @advance(i32 %x) {
  %by = load i32, ptr addrspace(1) @step
  %r = add i32 %x, %by
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %which = load i32, ptr addrspace(1) %in
  %slot = getelementptr [2 x ptr], ptr addrspace(1) @table, i32 0, i32 %which
  %callee = load ptr, ptr addrspace(1) %slot
  %result = call spir_func i32 %callee(i32 20)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
