; An integer keeps a width that the core lacks, or else is widened.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_arbitrary_precision_integers
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=WITHOUT \
; RUN:   --implicit-check-not=SPV_INTEL_arbitrary_precision_integers

; The module declares the extension by the name that was allowed.
; DEFINE: %{altera} = --spirv-ext=+SPV_ALTERA_arbitrary_precision_integers
; RUN: llvm-spirv %{altera} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=NAME -DBY=ALTERA
; RUN: llvm-spirv -r %{allow} -S %t.spv -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %{altera} -S %s -o - | FileCheck %s --check-prefix=NAME -DBY=INTEL
; RUN: llvm-spirv %{altera} %{allow} -S %s -o - | FileCheck %s --check-prefix=NAME -DBY=INTEL
; RUN: llvm-spirv --spirv-ext=+all -S %s -o - | FileCheck %s --check-prefix=NAME -DBY=INTEL

; NAME: OpExtension "SPV_[[BY]]_arbitrary_precision_integers"

; SPV: OpCapability ArbitraryPrecisionIntegers
; SPV: %[[T:.+]] = OpTypeInt 13 0
; SPV: OpUDiv %[[T]]

; IR: udiv i13 %b, 7

; WITHOUT-NOT: OpTypeInt 13
; WITHOUT: OpUDiv

target triple = "spir64"

define spir_func i32 @f(i32 %a) {
  %b = trunc i32 %a to i13
  %c = udiv i13 %b, 7
  %r = zext i13 %c to i32
  ret i32 %r
}
