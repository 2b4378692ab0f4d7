; These intrinsics have an instruction in OpenCL.std.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

target triple = "spir64"

define spir_func void @f(float %x, float %y) {
  ; SPV: OpExtInst %float %{{[^ ]+}} sqrt %x{{$}}
  ; IR: = call spir_func float @_Z4sqrtf(float %x)
  call float @llvm.sqrt.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} sin %x{{$}}
  ; IR: = call spir_func float @_Z3sinf(float %x)
  call float @llvm.sin.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} cos %x{{$}}
  ; IR: = call spir_func float @_Z3cosf(float %x)
  call float @llvm.cos.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} exp %x{{$}}
  ; IR: = call spir_func float @_Z3expf(float %x)
  call float @llvm.exp.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} exp2 %x{{$}}
  ; IR: = call spir_func float @_Z4exp2f(float %x)
  call float @llvm.exp2.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} exp10 %x{{$}}
  ; IR: = call spir_func float @_Z5exp10f(float %x)
  call float @llvm.exp10.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} log %x{{$}}
  ; IR: = call spir_func float @_Z3logf(float %x)
  call float @llvm.log.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} log2 %x{{$}}
  ; IR: = call spir_func float @_Z4log2f(float %x)
  call float @llvm.log2.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} log10 %x{{$}}
  ; IR: = call spir_func float @_Z5log10f(float %x)
  call float @llvm.log10.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} fabs %x{{$}}
  ; IR: = call spir_func float @_Z4fabsf(float %x)
  call float @llvm.fabs.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} floor %x{{$}}
  ; IR: = call spir_func float @_Z5floorf(float %x)
  call float @llvm.floor.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} ceil %x{{$}}
  ; IR: = call spir_func float @_Z4ceilf(float %x)
  call float @llvm.ceil.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} trunc %x{{$}}
  ; IR: = call spir_func float @_Z5truncf(float %x)
  call float @llvm.trunc.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} round %x{{$}}
  ; IR: = call spir_func float @_Z5roundf(float %x)
  call float @llvm.round.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} rint %x{{$}}
  ; IR: = call spir_func float @_Z4rintf(float %x)
  call float @llvm.rint.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} rint %x{{$}}
  ; IR: = call spir_func float @_Z4rintf(float %x)
  call float @llvm.nearbyint.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} rint %x{{$}}
  ; IR: = call spir_func float @_Z4rintf(float %x)
  call float @llvm.roundeven.f32(float %x)
  ; SPV: OpExtInst %float %{{[^ ]+}} pow %x %y{{$}}
  ; IR: = call spir_func float @_Z3powff(float %x, float %y)
  call float @llvm.pow.f32(float %x, float %y)
  ; SPV: OpExtInst %float %{{[^ ]+}} copysign %x %y{{$}}
  ; IR: = call spir_func float @_Z8copysignff(float %x, float %y)
  call float @llvm.copysign.f32(float %x, float %y)
  ; SPV: OpExtInst %float %{{[^ ]+}} fmin %x %y{{$}}
  ; IR: = call spir_func float @_Z4fminff(float %x, float %y)
  call float @llvm.minnum.f32(float %x, float %y)
  ; SPV: OpExtInst %float %{{[^ ]+}} fmax %x %y{{$}}
  ; IR: = call spir_func float @_Z4fmaxff(float %x, float %y)
  call float @llvm.maxnum.f32(float %x, float %y)
  ; SPV: OpExtInst %float %{{[^ ]+}} fma %x %y %x{{$}}
  ; IR: = call spir_func float @_Z3fmafff(
  call float @llvm.fma.f32(float %x, float %y, float %x)
  ret void
}
