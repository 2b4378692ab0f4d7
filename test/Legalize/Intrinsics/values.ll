; Intrinsics that lli cannot run, or runs with another of the allowed answers.

; RUN: %run-kernel %s
; in:  i32 1 2 3 4 5 6 f32 1.0 2.5 16777216.0
; out: i32 1 3 5 2 4 6  35 44 44 56  1 2 4 5  4 3 2 1  2 3 3 4  1 2 3 0
; +    i32 12 1 4 f32 3.0 16777218.0 16777218.0 0.125 i16 0x4100 0x4100

define internal spir_func ptr addrspace(1) @put(ptr addrspace(1) %at, <4 x i32> %v, i32 %count) {
  store <4 x i32> %v, ptr addrspace(1) %at, align 4
  %next = getelementptr i32, ptr addrspace(1) %at, i32 %count
  ret ptr addrspace(1) %next
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %flat.in = addrspacecast ptr addrspace(1) %in to ptr
  %flat.out = addrspacecast ptr addrspace(1) %out to ptr
  %matrix = load <6 x i32>, ptr addrspace(1) %in, align 4
  %transposed = call <6 x i32> @llvm.matrix.transpose(<6 x i32> %matrix, i32 2, i32 3)
  call void @llvm.matrix.column.major.store(<6 x i32> %transposed, ptr %flat.out, i32 3, i1 false, i32 3, i32 2)
  %a = getelementptr i32, ptr addrspace(1) %out, i32 6
  %square = call <4 x i32> @llvm.matrix.multiply(<6 x i32> %matrix, <6 x i32> %transposed, i32 2, i32 3, i32 2)
  %b = call spir_func ptr addrspace(1) @put(ptr addrspace(1) %a, <4 x i32> %square, i32 4)
  %corner = call <4 x i32> @llvm.matrix.column.major.load(ptr %flat.in, i32 3, i1 false, i32 2, i32 2)
  %c = call spir_func ptr addrspace(1) @put(ptr addrspace(1) %b, <4 x i32> %corner, i32 4)

  %v = call <4 x i32> @llvm.vp.load(ptr addrspace(1) %in, <4 x i1> splat (i1 true), i32 4)
  %reversed = call <4 x i32> @llvm.experimental.vp.reverse(<4 x i32> %v, <4 x i1> splat (i1 true), i32 4)
  %d = call spir_func ptr addrspace(1) @put(ptr addrspace(1) %c, <4 x i32> %reversed, i32 4)
  %high = add <4 x i32> %v, splat (i32 2)
  %spliced = call <4 x i32> @llvm.experimental.vp.splice(<4 x i32> %v, <4 x i32> %high, i32 -2, <4 x i1> splat (i1 true), i32 3, i32 4)
  %e = call spir_func ptr addrspace(1) @put(ptr addrspace(1) %d, <4 x i32> %spliced, i32 4)
  %three = call i32 @llvm.experimental.get.vector.length(i64 3, i32 4, i1 false)
  %merged = call <4 x i32> @llvm.vp.merge(<4 x i1> splat (i1 true), <4 x i32> %v, <4 x i32> zeroinitializer, i32 %three)
  %g = call spir_func ptr addrspace(1) @put(ptr addrspace(1) %e, <4 x i32> %merged, i32 4)

  %object = alloca [4 x i32]
  %inside = getelementptr i32, ptr %object, i32 1
  %size = call i32 @llvm.objectsize(ptr %inside, i1 false, i1 false, i1 false)
  %mode = call i32 @llvm.get.rounding()
  %odd = getelementptr i8, ptr addrspace(1) %in, i32 15
  %aligned = call ptr addrspace(1) @llvm.ptrmask(ptr addrspace(1) %odd, i64 -4)
  %fourth = load i32, ptr addrspace(1) %aligned
  %g0 = insertelement <4 x i32> zeroinitializer, i32 %size, i32 0
  %g1 = insertelement <4 x i32> %g0, i32 %mode, i32 1
  %g2 = insertelement <4 x i32> %g1, i32 %fourth, i32 2
  %h = call spir_func ptr addrspace(1) @put(ptr addrspace(1) %g, <4 x i32> %g2, i32 3)

; Ties go away from zero, which no host has a mode for.
  %reals = getelementptr i32, ptr addrspace(1) %in, i32 6
  %floats = load <3 x float>, ptr addrspace(1) %reals, align 4
  %one = extractelement <3 x float> %floats, i32 0
  %tie = extractelement <3 x float> %floats, i32 1
  %big = extractelement <3 x float> %floats, i32 2
  %whole = call float @llvm.experimental.constrained.rint(float %tie, metadata !"round.tonearestaway", metadata !"fpexcept.ignore")
  %sum = call float @llvm.experimental.constrained.fadd(float %big, float %one, metadata !"round.tonearestaway", metadata !"fpexcept.ignore")
  %narrow = call float @llvm.fptrunc.round(double 16777217.0, metadata !"round.tonearestaway")
  %two = fadd float %one, %one
  %power = call float @llvm.powi(float %two, i16 -3)
  %h0 = insertelement <4 x float> poison, float %whole, i32 0
  %h1 = insertelement <4 x float> %h0, float %sum, i32 1
  %h2 = insertelement <4 x float> %h1, float %narrow, i32 2
  %h3 = insertelement <4 x float> %h2, float %power, i32 3
  store <4 x float> %h3, ptr addrspace(1) %h, align 4

  %j = getelementptr float, ptr addrspace(1) %h, i32 4
  %half = call half @llvm.fptrunc.round(float %tie, metadata !"round.tonearestaway")
  %halves = insertelement <2 x half> splat (half 2.5), half %half, i32 0
  store <2 x half> %halves, ptr addrspace(1) %j
  ret void
}
