; As values.ll, for intrinsics that older versions of LLVM lack.

; REQUIRES: llvm-22+
; RUN: %run-kernel %s
; in:  i32 3 f32 0.0
; out: i32 9 9 9 f32 0.0 1.0 i32 1 1 1  1 1 1  0 1 0  0 1 0

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %count = load i32, ptr addrspace(1) %in
  call void @llvm.experimental.memset.pattern(ptr addrspace(1) %out, i32 9, i32 %count, i1 false)

  %real = getelementptr i32, ptr addrspace(1) %in, i32 1
  %zero = load float, ptr addrspace(1) %real
  %both = call { float, float } @llvm.sincos(float %zero)
  %pair = getelementptr i32, ptr addrspace(1) %out, i32 3
  store { float, float } %both, ptr addrspace(1) %pair

  %object = alloca [4 x i32]
  %later = getelementptr i32, ptr %object, i32 2
  %ahead = call <4 x i1> @llvm.loop.dependence.war.mask(ptr %object, ptr %later, i64 4)
  %behind = call <4 x i1> @llvm.loop.dependence.war.mask(ptr %later, ptr %object, i64 4)
  %either = call <4 x i1> @llvm.loop.dependence.raw.mask(ptr %later, ptr %object, i64 4)
  %masks = call <12 x i1> @llvm.vector.interleave3(<4 x i1> %ahead, <4 x i1> %behind, <4 x i1> %either)
  %numbers = zext <12 x i1> %masks to <12 x i32>
  %rest = getelementptr i32, ptr addrspace(1) %out, i32 5
  store <12 x i32> %numbers, ptr addrspace(1) %rest, align 4
  ret void
}
