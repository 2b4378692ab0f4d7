; Every operation on a matrix is a friendly call. A pointer with no stated type
; points to components, and the address of an element is found even behind an
; offset in bytes.

; DEFINE: %{allow} = --spirv-ext=+SPV_KHR_cooperative_matrix
; RUN: split-file %s %t
; RUN: llvm-spirv %{allow} %t/good.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv %{allow},+SPV_KHR_untyped_pointers %t/good.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r --spirv-ext=+SPV_KHR_untyped_pointers %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=UNTYPED
; RUN: not llvm-spirv %t/good.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT
; RUN: not llvm-spirv %{allow} %t/use.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=USE
; RUN: not llvm-spirv %{allow} %t/unknown.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=UNKNOWN

; SPV: OpDecorate %h FPRoundingMode RTZ
; SPV: %[[C:.+]] = OpTypeCooperativeMatrixKHR %float %uint_3 %uint_8 %uint_8 %uint_2
; SPV: %[[P:.+]] = OpBitcast %_ptr_CrossWorkgroup_half %p
; SPV: %a = OpCooperativeMatrixLoadKHR %{{.+}} %[[P]] %uint_0 %uint_16
; SPV: %c = OpCooperativeMatrixMulAddKHR %[[C]] %a %b %zero
; SPV: %d = OpFAdd %[[C]] %c %c
; SPV: %[[LENGTH:.+]] = OpCooperativeMatrixLengthKHR %uint %[[C]]
; SPV: %n = OpUConvert %ulong %[[LENGTH]]
; SPV: %element = OpAccessChain %_ptr_Function_float %{{.+}} %i
; SPV: OpCooperativeMatrixStoreKHR %[[P]] %h %uint_0 %uint_16{{$}}

; IR: @_Z84__spirv_CooperativeMatrixLoadKHR_RPU3AS142__spirv_CooperativeMatrixKHR__half_3_8_8_0PU3AS1Dhii
; IR: @_Z26__spirv_CompositeConstructf
; IR: @_Z12__spirv_FAddPU3AS143__spirv_CooperativeMatrixKHR__float_3_8_8_2S1_
; IR: @_Z34__spirv_CooperativeMatrixLengthKHRPU3AS143__spirv_CooperativeMatrixKHR__float_3_8_8_2
; IR: @_Z19__spirv_AccessChainPPU3AS143__spirv_CooperativeMatrixKHR__float_3_8_8_2i
; IR: @_Z72__spirv_FConvert_RPU3AS142__spirv_CooperativeMatrixKHR__half_3_8_8_2_rtzPU3AS143__spirv_CooperativeMatrixKHR__float_3_8_8_2

; UNTYPED: __spirv_CooperativeMatrixLoadKHR_R{{.+}}PU3AS1Dhii(
; UNTYPED: __spirv_UntypedAccessChainKHRPPU3AS1{{.+}}__float_3_8_8_2i(
; UNTYPED: __spirv_CooperativeMatrixStoreKHRPU3AS1Dh

; WITHOUT: with --spirv-ext={{.*}}+SPV_KHR_cooperative_matrix

;--- good.ll
target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %p, target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 1) %b, i32 %i) {
  %slots = alloca [2 x { target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) }]
  %a = call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0) @_Z32__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1) %p, i32 0, i32 16)
  %zero = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @_Z26__spirv_CompositeConstructf(float 0.0)
  %c = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @_Z34__spirv_CooperativeMatrixMulAddKHR(target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0) %a, target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 1) %b, target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %zero)
  %d = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @_Z12__spirv_FAdd(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %c, target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %c)
  %n = call spir_func i64 @_Z34__spirv_CooperativeMatrixLengthKHR(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %d)
  %slot = getelementptr i8, ptr %slots, i64 8
  store target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %d, ptr %slot
  %element = call spir_func ptr @_Z19__spirv_AccessChain(ptr %slot, i32 %i)
  store float 1.0, ptr %element
  %h = call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 2) @_Z20__spirv_FConvert_rtz(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %d)
  call spir_func void @_Z33__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %p, target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 2) %h, i32 0, i32 16, i32 2, i32 0)
  ret void
}

declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0) @_Z32__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1), i32, i32)
declare spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @_Z26__spirv_CompositeConstructf(float)
declare spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @_Z34__spirv_CooperativeMatrixMulAddKHR(target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0), target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 1), target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2))
declare spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @_Z12__spirv_FAdd(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2), target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2))
declare spir_func i64 @_Z34__spirv_CooperativeMatrixLengthKHR(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2))
declare spir_func ptr @_Z19__spirv_AccessChain(ptr, i32)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 2) @_Z20__spirv_FConvert_rtz(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2))
declare spir_func void @_Z33__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1), target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 2), i32, i32, i32, i32)

;--- use.ll
; USE: a cooperative matrix has no such use
target triple = "spir64"

define spir_func void @f(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 3) %m) {
  ret void
}

;--- unknown.ll
; UNKNOWN: nothing tells the type of the matrix
target triple = "spir64"

define spir_func void @f(ptr %p) {
  %1 = call spir_func ptr @_Z19__spirv_AccessChain(ptr %p, i32 0)
  ret void
}

declare spir_func ptr @_Z19__spirv_AccessChain(ptr, i32)
