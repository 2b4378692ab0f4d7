; An alloca of a computed size needs the extension, and so does one in a loop
; whose earlier objects are still in use.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_variable_length_array -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: %run-kernel %s --routes=host --flags=--spirv-ext=+SPV_INTEL_variable_length_array
; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=OFF

; in:  i32 5
; out: i32 7

; SPV: OpCapability VariableLengthArrayINTEL
; SPV: OpDecorate %array Alignment 16
; SPV: %fixed = OpVariable
; SPV: %mark = OpSaveMemoryINTEL %_ptr_Function_uchar
; SPV: %array = OpVariableLengthArrayINTEL %_ptr_Function_uint %n
; SPV: OpRestoreMemoryINTEL %mark
; SPV: %node = OpVariableLengthArrayINTEL %{{.+}} %uint_1
; IR: %mark = call ptr @llvm.stacksave
; IR: %array = alloca i32, i32 %n, align 16
; IR: call void @llvm.stackrestore.p0(ptr %mark)
; IR: loop:
; IR: %node = alloca ptr
; OFF: error: {{.*}}--spirv-ext=+SPV_INTEL_variable_length_array

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %n = load i32, ptr addrspace(1) %in
  %mark = call ptr @llvm.stacksave()
  %array = alloca i32, i32 %n, align 16
  %fixed = alloca i32
  %last = getelementptr i32, ptr %array, i32 4
  store i32 7, ptr %last
  %seven = load i32, ptr %last
  call void @llvm.stackrestore(ptr %mark)
  store i32 %seven, ptr addrspace(1) %out
  ret void
}

define spir_func void @list(i1 %again) {
entry:
  br label %loop
loop:
  %previous = phi ptr [ null, %entry ], [ %node, %loop ]
  %node = alloca ptr
  store ptr %previous, ptr %node
  br i1 %again, label %loop, label %done
done:
  ret void
}
