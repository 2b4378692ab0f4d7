; A vector of illegal length becomes vectors of legal lengths.

; RUN: %legalize-types %s | FileCheck %s
; RUN: %round-trip

target triple = "spir64"

; CHECK-LABEL: @pieces(
; CHECK: %v.0 = load <16 x float>, ptr %p, align 64
; CHECK: %v.1 = load <4 x float>, ptr %{{.+}}, align 64
; CHECK: %v.2 = load <2 x float>, ptr %{{.+}}, align 16
; CHECK: %v.3 = load float, ptr %{{.+}}, align 8
; CHECK: %sum.0 = fadd nnan <16 x float> %v.0, %v.0
; CHECK: %sum.3 = fadd nnan float %v.3, %v.3
; CHECK: %root.1 = call nsz <4 x float> @llvm.sqrt.v4f32(<4 x float> %sum.1)
; CHECK: %root.3 = call nsz float @llvm.sqrt.f32(float %sum.3)
define spir_func void @pieces(ptr %p) {
  %v = load <23 x float>, ptr %p, align 64
  %sum = fadd nnan <23 x float> %v, %v
  %root = call nsz <23 x float> @llvm.sqrt.v23f32(<23 x float> %sum)
  store <23 x float> %root, ptr %p, align 64
  ret void
}

; CHECK-LABEL: define spir_func i32 @one_lane(i32 %v)
; CHECK-NEXT: %r = mul nsw i32 %v, 3
define spir_func <1 x i32> @one_lane(<1 x i32> %v) {
  %r = mul nsw <1 x i32> %v, <i32 3>
  ret <1 x i32> %r
}

; Joining two vectors and taking one back needs no instruction.
; CHECK-LABEL: @join_and_cut(
; CHECK-NEXT: ret <16 x i8> %b
define spir_func <16 x i8> @join_and_cut(<16 x i8> %a, <16 x i8> %b) {
  %both = shufflevector <16 x i8> %a, <16 x i8> %b, <32 x i32> <
      i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9,
      i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18,
      i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27,
      i32 28, i32 29, i32 30, i32 poison>
  %r = shufflevector <32 x i8> %both, <32 x i8> poison, <16 x i32> <
      i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24,
      i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  ret <16 x i8> %r
}

; CHECK-LABEL: @pointers(
; CHECK: %[[I:.+]] = extractelement <2 x i32> %indices, i32 1
; CHECK: %[[P:.+]] = getelementptr inbounds { i32, float }, ptr addrspace(1) %base, i32 %[[I]], i32 1
; CHECK: %[[G:.+]] = addrspacecast ptr addrspace(1) %[[P]] to ptr addrspace(4)
; CHECK: icmp eq ptr addrspace(4) %[[G]], null
define spir_func <2 x i1> @pointers(ptr addrspace(1) %base, <2 x i32> %indices) {
  %fields = getelementptr inbounds { i32, float }, ptr addrspace(1) %base, <2 x i32> %indices, <2 x i32> splat (i32 1)
  %generic = addrspacecast <2 x ptr addrspace(1)> %fields to <2 x ptr addrspace(4)>
  %null = icmp eq <2 x ptr addrspace(4)> %generic, zeroinitializer
  ret <2 x i1> %null
}

; The second result moves along with the piece, and a scalar select tests the
; bit that a vector one would.
; CHECK-LABEL: @builtins(
; CHECK: call spir_func <4 x double> @_Z17__spirv_ocl_frexpDv4_dPDv4_i(<4 x double> %{{.+}}, ptr %p)
; CHECK: %[[LAST:.+]] = getelementptr inbounds i8, ptr %p, i64 16
; CHECK: call spir_func double @_Z17__spirv_ocl_frexpdPi(double %{{.+}}, ptr %[[LAST]])
; CHECK: %[[TOP:.+]] = lshr i64 %{{.+}}, 63
; CHECK: call spir_func double @_Z18__spirv_ocl_selectddl(double %{{.+}}, double %{{.+}}, i64 %[[TOP]])
; CHECK-NOT: <5 x
define spir_func <5 x double> @builtins(<5 x double> %v, <5 x i64> %mask, ptr %p) {
  %fraction = call spir_func <5 x double> @_Z17__spirv_ocl_frexpDv5_dPDv5_i(<5 x double> %v, ptr %p)
  %r = call spir_func <5 x double> @_Z18__spirv_ocl_selectDv5_dS_Dv5_l(<5 x double> %v, <5 x double> %fraction, <5 x i64> %mask)
  ret <5 x double> %r
}

declare <23 x float> @llvm.sqrt.v23f32(<23 x float>)
declare spir_func <5 x double> @_Z17__spirv_ocl_frexpDv5_dPDv5_i(<5 x double>, ptr)
declare spir_func <5 x double> @_Z18__spirv_ocl_selectDv5_dS_Dv5_l(<5 x double>, <5 x double>, <5 x i64>)
