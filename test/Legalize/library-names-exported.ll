; An instruction is not written in a form for which a runtime would call one of
; the module's own exports.

; RUN: %run-kernel %s --routes=device,round-trip
; in:  f32 3.0
; out: i32 9

define spir_func i32 @_Z3maxii(i32 %a, i32 %b) noinline {
  %r = call i32 @llvm.smax.i32(i32 %a, i32 %b)
  ret i32 %r
}

define spir_func <2 x i32> @_Z3maxDv2_iS_(<2 x i32> %a, <2 x i32> %b) noinline {
  %r = call <2 x i32> @llvm.smax.v2i32(<2 x i32> %a, <2 x i32> %b)
  ret <2 x i32> %r
}

define spir_func float @_Z5ldexpfi(float %x, i32 %exponent) noinline {
  %r = call float @llvm.ldexp.f32.i32(float %x, i32 %exponent)
  ret float %r
}

define spir_func i32 @_Z15convert_int_satf(float %x) noinline {
  %large = fcmp ogt float %x, 1.0e9
  %whole = fptosi float %x to i32
  %r = select i1 %large, i32 1000000000, i32 %whole
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load float, ptr addrspace(1) %in
  %twice = call spir_func float @_Z5ldexpfi(float %x, i32 1)
  %six = call spir_func i32 @_Z15convert_int_satf(float %twice)
  %most = call spir_func i32 @_Z3maxii(i32 %six, i32 3)
  %r = add i32 %most, 3
  store i32 %r, ptr addrspace(1) %out
  ret void
}
