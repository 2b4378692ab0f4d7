; The Builder checks whatever IR states of SPIR-V itself. What has a valid form
; gets one, a promise that does not suit its target is left out, and the rest is
; refused by name.

; RUN: split-file %s %t
; DEFINE: %{name} = id-order
; DEFINE: %{valid} = llvm-spirv --spirv-val %t/%{name}.ll -o %t.spv 2> %t.log && \
; DEFINE:   spirv-dis %t.spv >> %t.log && FileCheck %t/%{name}.ll < %t.log
; DEFINE: %{refused} = not llvm-spirv --spirv-ext=+all %t/%{name}.ll -o %t.spv 2>&1 | \
; DEFINE:   FileCheck %t/%{name}.ll
; RUN: %{valid}
; REDEFINE: %{name} = promise
; RUN: %{valid}
; REDEFINE: %{name} = packet
; RUN: %{valid}
; REDEFINE: %{name} = saturated
; RUN: %{valid}
; REDEFINE: %{name} = null-handle
; RUN: %{valid}
; REDEFINE: %{name} = bitcast
; RUN: %{refused}
; REDEFINE: %{name} = rounding
; RUN: %{refused}
; REDEFINE: %{name} = clamped
; RUN: %{refused}
; REDEFINE: %{name} = order
; RUN: %{refused}
; REDEFINE: %{name} = select
; RUN: %{refused}
; REDEFINE: %{name} = hint
; RUN: %{refused}

;--- id-order.ll
; CHECK: OpDecorateId %table AlignmentId %uint_64
@table = addrspace(1) global [4 x i64] zeroinitializer, !spirv.Decorations !{!{i32 46, i32 64}}

;--- promise.ll
; CHECK: warning: the decoration Restrict is left out
; CHECK-NOT: Restrict
define spir_kernel void @k(i32 %n) !spirv.ParameterDecorations !{!{!{i32 19}}} {
  ret void
}

;--- packet.ll
; CHECK: [[PACKET:%.+]] = OpPtrCastToGeneric
; CHECK: OpReadPipe %uint %pipe [[PACKET]]
declare spir_func i32 @__spirv_ReadPipe(target("spirv.Pipe", 0), ptr addrspace(1), i32, i32)
define spir_kernel void @k(target("spirv.Pipe", 0) %pipe, ptr addrspace(1) %p) {
  call spir_func i32 @__spirv_ReadPipe(target("spirv.Pipe", 0) %pipe, ptr addrspace(1) %p, i32 4, i32 4)
  ret void
}

;--- saturated.ll
; CHECK-NOT: SaturatedConversion
; CHECK-NOT: FPRoundingMode
; CHECK: OpSConvert
; CHECK: OpFConvert
declare spir_func i8 @__spirv_SConvert_Rchar_rtp(i32)
define spir_func i8 @g(i32 %x) {
  %r = call spir_func i8 @__spirv_SConvert_Rchar_rtp(i32 %x)
  ret i8 %r
}
declare spir_func float @__spirv_FConvert_Rfloat_sat(double)
define spir_func float @f(double %x) {
  %r = call spir_func float @__spirv_FConvert_Rfloat_sat(double %x)
  ret float %r
}

;--- null-handle.ll
; CHECK: OpUndef
define spir_func target("spirv.NamedBarrier") @f() {
  ret target("spirv.NamedBarrier") zeroinitializer
}

;--- bitcast.ll
; CHECK: the builtin '__spirv_Bitcast' cannot be called as 'i64 (i32)': OpBitcast is not valid: the types must have the same size
declare spir_func i64 @__spirv_Bitcast(i32)
define spir_func i64 @f(i32 %x) {
  %r = call spir_func i64 @__spirv_Bitcast(i32 %x)
  ret i64 %r
}

;--- rounding.ll
; CHECK: the decoration FPRoundingMode is not valid on OpFAdd
define spir_func float @f(float %x) {
  %r = fadd float %x, %x, !spirv.Decorations !{!{i32 39, i32 1}}
  ret float %r
}

;--- clamped.ll
; CHECK: SaturatedConversion is not valid on OpClampConvertFToSINTEL
declare spir_func i32 @__spirv_ClampConvertFToSINTEL(float)
define spir_func i32 @f(float %x) {
  %r = call spir_func i32 @__spirv_ClampConvertFToSINTEL(float %x), !spirv.Decorations !{!{i32 28}}
  ret i32 %r
}

;--- order.ll
; CHECK: OpAtomicLoad is not valid: a load cannot release
declare spir_func i32 @__spirv_AtomicLoad(ptr addrspace(1), i32, i32)
define spir_func i32 @f(ptr addrspace(1) %p) {
  %r = call spir_func i32 @__spirv_AtomicLoad(ptr addrspace(1) %p, i32 1, i32 4)
  ret i32 %r
}

;--- select.ll
; On a scalar, select tests another bit. So it cannot be done lane by lane.
; CHECK: the builtin '__spirv_ocl_select' cannot be called as
declare spir_func <5 x i32> @__spirv_ocl_select(<5 x i32>, <5 x i32>, <5 x i32>)
define spir_func <5 x i32> @f(<5 x i32> %x) {
  %r = call spir_func <5 x i32> @__spirv_ocl_select(<5 x i32> %x, <5 x i32> %x, <5 x i32> %x)
  ret <5 x i32> %r
}

;--- hint.ll
; CHECK: VecTypeHint names no type of OpenCL C
define spir_kernel void @k() {
  ret void
}
!spirv.ExecutionMode = !{!0}
!0 = !{ptr @k, i32 30, i32 7}
