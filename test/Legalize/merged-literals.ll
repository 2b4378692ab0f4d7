; The optimiser merges calls that differ in a literal. They are parted again.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s --check-prefix=IR
; RUN: sed 's/i32 2, i32 %operation/i32 2, i32 %computed/' %s | not llvm-spirv - -o %t.spv 2>&1 | FileCheck %s --check-prefix=UNKNOWN

; UNKNOWN: error: the builtin '__spirv_GroupIAdd' cannot be called as

target triple = "spir64"

declare spir_func i32 @__spirv_GroupIAdd(i32, i32, i32)
declare spir_func float @__spirv_SpecConstant(i32, float)
declare spir_func i32 @__spirv_Load(ptr addrspace(1), i32, i32)
declare spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32)
declare spir_func void @use(target("spirv.Sampler"))

; Each id keeps its own default.
; CHECK: OpDecorate %[[FIRST:.+]] SpecId 2
; CHECK: OpDecorate %[[SECOND:.+]] SpecId 1
; CHECK-NOT: SpecId
; CHECK-DAG: %[[FIRST]] = OpSpecConstant %float 20
; CHECK-DAG: %[[SECOND]] = OpSpecConstant %float 10
; CHECK-DAG: OpConstantSampler %{{.+}} None 0 Nearest
; CHECK-DAG: OpConstantSampler %{{.+}} ClampToEdge 0 Linear
define spir_func float @selected(i1 %c) {
  %id = select i1 %c, i32 1, i32 2
  %default = select i1 %c, float 10.0, float 20.0
  %r = call spir_func float @__spirv_SpecConstant(i32 %id, float %default)
  ret float %r
}

; CHECK: %extended = OpFunction
; CHECK: OpIEqual %bool %operation %uint_0
; CHECK: OpGroupIAdd %uint %uint_2 Reduce %x
; CHECK: OpIEqual %bool %operation %uint_1
; CHECK: OpGroupIAdd %uint %uint_2 InclusiveScan %x
; IR: call {{.*}}work_group_reduce_add
; IR: call {{.*}}work_group_scan_inclusive_add
define spir_func i32 @extended(i1 %c, i32 %x) {
  %operation = zext i1 %c to i32
  %computed = add i32 %operation, %x
  %r = call spir_func i32 @__spirv_GroupIAdd(i32 2, i32 %operation, i32 %x)
  ret i32 %r
}

; CHECK: %merged = OpFunction
; CHECK: OpLoad %uint %{{.+}} Aligned 4
; CHECK-NOT: OpLoad
; CHECK: OpLoad %uint %{{.+}} Volatile|Aligned 16
; CHECK-NOT: OpLoad
; CHECK: OpFunctionEnd
define spir_func i32 @merged(i1 %c, ptr addrspace(1) %p) {
entry:
  br i1 %c, label %other, label %end
other:
  br label %end
end:
  %mask = phi i32 [ 2, %entry ], [ 3, %other ]
  %alignment = phi i32 [ 16, %other ], [ 4, %entry ]
  %r = call spir_func i32 @__spirv_Load(ptr addrspace(1) %p, i32 %mask, i32 %alignment)
  ret i32 %r
}

@switch.table = private constant [3 x i32] [i32 16, i32 34, i32 16]

define spir_func void @listed(i64 %index) {
  %entry = getelementptr i32, ptr @switch.table, i64 %index
  %bits = load i32, ptr %entry
  %sampler = call spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32 %bits)
  call spir_func void @use(target("spirv.Sampler") %sampler)
  ret void
}
