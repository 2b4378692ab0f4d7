; What gives poison in IR, and is undefined behaviour in SPIR-V, gets a defined
; form unless its result is plainly used.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=Wrap --implicit-check-not=Saturated
; RUN: %run-kernel %s
; in:  i32 2 3 f32 6.5 0
; out: i32 30 30 3 6 6 4 30
; in:  i32 2147483647 3 f32 1e30 0
; out: i32 0 0 0 0 6 4 40

; CHECK: OpDecorate %guarded_number SaturatedConversion
; CHECK: OpDecorate %sum NoSignedWrap
; CHECK: OpDecorate %one_lane_used SaturatedConversion
; CHECK: %[[MASKED:.+]] = OpBitwiseAnd %uint %i %uint_3
; CHECK: OpVectorExtractDynamic %uint %{{.+}} %[[MASKED]]
; CHECK: %[[LIMITED:.+]] = OpSelect %uint %{{.+}} %i %uint_2
; CHECK: OpVectorInsertDynamic %v3uint %{{.+}} %uint_30 %[[LIMITED]]
; CHECK: OpVectorExtractDynamic %uint %{{.+}} %known

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %i = load i32, ptr addrspace(1) %in
  %in1 = getelementptr i32, ptr addrspace(1) %in, i64 1
  %j = load i32, ptr addrspace(1) %in1
  %in2 = getelementptr i32, ptr addrspace(1) %in, i64 2
  %x = load float, ptr addrspace(1) %in2
  %fits = icmp ult i32 %i, 3

  %lane = extractelement <4 x i32> <i32 10, i32 20, i32 30, i32 40>, i32 %i
  %changed = insertelement <3 x i32> zeroinitializer, i32 30, i32 %i
  %last = extractelement <3 x i32> %changed, i32 2
  %guarded_sum = add nsw i32 %i, 1
  %guarded_number = fptosi float %x to i32
  %v0 = insertelement <4 x i32> poison, i32 %lane, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %last, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %guarded_sum, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %guarded_number, i32 3
  %chosen = select i1 %fits, <4 x i32> %v3, <4 x i32> zeroinitializer
  store <4 x i32> %chosen, ptr addrspace(1) %out

  %sum = add nsw i32 %j, %j
  %out4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %sum, ptr addrspace(1) %out4
  %y = uitofp i32 %j to float
  %number = fptosi float %y to i32
  %more = add i32 %number, 1
  %out5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %more, ptr addrspace(1) %out5
  %known = and i32 %i, 3
  %safe = extractelement <4 x i32> <i32 10, i32 20, i32 30, i32 40>, i32 %known
  %out6 = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i32 %safe, ptr addrspace(1) %out6
  ret void
}

define spir_func i32 @first_lane(<2 x float> %x) {
  %one_lane_used = fptosi <2 x float> %x to <2 x i32>
  %r = extractelement <2 x i32> %one_lane_used, i32 0
  ret i32 %r
}
