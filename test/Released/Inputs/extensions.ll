target triple = "spir64-unknown-unknown"

define linkonce_odr spir_func i13 @narrow(i13 %a) {
  %product = mul nsw i13 %a, 31
  ret i13 %product
}

define spir_func i13 @indirect(i1 %which, ptr %other) {
  %callee = select i1 %which, ptr @narrow, ptr %other
  %result = call spir_func i13 %callee(i13 32)
  ret i13 %result
}

define spir_func i32 @hints(i32 %a, i1 %known) {
  call void @llvm.assume(i1 %known)
  %reversed = call i32 @llvm.bitreverse.i32(i32 %a)
  %moved = call spir_func i32 asm sideeffect "mov $0, $1", "=r,r"(i32 %reversed)
  ret i32 %moved
}

define spir_func void @scoped(ptr addrspace(1) %from, ptr addrspace(1) %to, i64 %n) {
  %buffer = alloca float, i64 %n
  %x = load float, ptr addrspace(1) %from, !alias.scope !0
  store float %x, ptr addrspace(1) %to, !noalias !0
  store volatile float %x, ptr %buffer
  %old = atomicrmw fadd ptr addrspace(1) %to, float 33.0 seq_cst
  ret void
}

define spir_func bfloat @brain(float %x) noinline optnone {
  %short = fptrunc float %x to bfloat
  ret bfloat %short
}

declare spir_func i32 @_Z28__spirv_SubgroupShuffleINTELij(i32, i32)
declare spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) @_Z26__spirv_CompositeConstructf(float)

define spir_func i32 @shuffle(i32 %a) {
  %matrix = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) @_Z26__spirv_CompositeConstructf(float 34.0)
  %shuffled = call spir_func i32 @_Z28__spirv_SubgroupShuffleINTELij(i32 %a, i32 35)
  ret i32 %shuffled
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
