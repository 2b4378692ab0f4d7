; frem is exact, and NaN for a divisor of zero. minnum and maxnum put -0 below
; +0. Flags and constants give the short forms.

; RUN: llvm-spirv -S %s | FileCheck %s
; RUN: %run-kernel %s
; in:  f32 0 -0.0
; out: i32 1 -2147483648 -2147483648 0 0
; in:  f32 1e30 7
; out: i32 0 f32 7 7 1e30 1e30 1

; CHECK-LABEL: %quick = OpFunction
; CHECK: OpFRem
; CHECK-NEXT: OpExtInst %float %{{.+}} fmin
; CHECK-NEXT: OpExtInst %float %{{.+}} fmax
; CHECK-NEXT: OpReturnValue
define spir_func float @quick(float %a, float %b) {
  %rest = frem nnan afn float %a, %b
  %least = call nsz float @llvm.minnum.f32(float %rest, float %b)
  %r = call float @llvm.maxnum.f32(float %least, float 1.0)
  ret float %r
}

; CHECK-LABEL: %narrow = OpFunction
; CHECK: OpExtInst %float %{{.+}} fmod
define spir_func half @narrow(half %a, half %b) {
  %r = frem half %a, %b
  ret half %r
}

; CHECK-NOT: OpFRem
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %pair = load <2 x float>, ptr addrspace(1) %in
  %swapped = shufflevector <2 x float> %pair, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %a = extractelement <2 x float> %pair, i32 0
  %b = extractelement <2 x float> %pair, i32 1
  %rest = frem float %a, %b
  %is.nan = fcmp uno float %rest, 0.0
  %flag = zext i1 %is.nan to i32
  store i32 %flag, ptr addrspace(1) %out
  %least = call <2 x float> @llvm.minnum.v2f32(<2 x float> %pair, <2 x float> %swapped)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store <2 x float> %least, ptr addrspace(1) %out1, align 4
  %most = call <2 x float> @llvm.maxnum.v2f32(<2 x float> %pair, <2 x float> %swapped)
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store <2 x float> %most, ptr addrspace(1) %out3, align 4
  br i1 %is.nan, label %end, label %number
number:
  %out5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  store float %rest, ptr addrspace(1) %out5
  br label %end
end:
  ret void
}
