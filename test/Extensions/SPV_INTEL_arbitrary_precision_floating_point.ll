; The reader names the function after its types, and the writer takes that too.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_arbitrary_precision_floating_point,+SPV_INTEL_arbitrary_precision_integers
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv --spirv-ext=+SPV_INTEL_arbitrary_precision_integers %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; SPV: OpArbitraryFloatAdd{{.+}} %a 20 %b 21 22 0 2 1
; SPV: OpArbitraryFloatCastToInt{{.+}} %a 20 1 0 2 1

; IR: @intel_arbitrary_float_add.i42.i40.i41(i40 %a, i32 20, i41 %b,
; IR: @intel_arbitrary_float_cast_to_int.i42.i40(i40 %a, i32 20, i1 {{.*}}true,

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_arbitrary_precision_floating_point

target triple = "spir64"

define spir_func void @f(i40 %a, i41 %b) {
  %1 = call spir_func i42 @_Z30__spirv_ArbitraryFloatAddINTEL(i40 %a, i32 20, i41 %b, i32 21, i32 22, i32 0, i32 2, i32 1)
  %2 = call spir_func i42 @_Z36__spirv_ArbitraryFloatCastToIntINTEL(i40 %a, i32 20, i1 true, i32 0, i32 2, i32 1)
  ret void
}

declare spir_func i42 @_Z30__spirv_ArbitraryFloatAddINTEL(i40, i32, i41, i32, i32, i32, i32, i32)
declare spir_func i42 @_Z36__spirv_ArbitraryFloatCastToIntINTEL(i40, i32, i1, i32, i32, i32)
