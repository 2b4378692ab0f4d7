; An abort ends its block. Traps abort only if the extension is named.

; RUN: split-file %s %t
; DEFINE: %{allow} = --spirv-ext=+SPV_KHR_abort
; RUN: llvm-spirv %{allow} %t/calls.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r -S %t.spv -o %t.ll
; RUN: FileCheck %s --check-prefix=IR < %t.ll
; RUN: llvm-spirv --spirv-ext=+all %t.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: not llvm-spirv %t/calls.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix=OFF

; SPV:      OpAbortKHR %uint %code
; SPV-NEXT: {{OpLabel|OpFunctionEnd}}
; SPV:      %[[HELD:.+]] = OpLoad %Report
; SPV-NEXT: OpAbortKHR %Report %[[HELD]]
; SPV:      %[[PAIR:.+]] = OpCompositeConstruct %[[T:.+]] %a %b
; SPV-NEXT: OpAbortKHR %[[T]] %[[PAIR]]

; IR:      call spir_func void @_Z16__spirv_AbortKHRi(i32 %code)
; IR-NEXT: unreachable
; IR:      call spir_func void @_Z16__spirv_AbortKHR6Report(%Report
; IR-NEXT: unreachable

; OFF: error: OpAbortKHR needs SPV_KHR_abort

; RUN: llvm-spirv %{allow} %t/traps.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=TRAP --implicit-check-not=trapped
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s --check-prefix=TRAP-IR
; RUN: llvm-spirv -r -S --spirv-target-env=SPV-IR %t.spv -o - | \
; RUN:   FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv --spirv-ext=+all -S %t/traps.ll -o - | not grep Abort

; TRAP: OpAbortKHR %uint %uint_4294967295
; TRAP: OpAbortKHR %uint %uint_200
; TRAP-IR: call void @llvm.trap()
; TRAP-IR: call spir_func void @_Z16__spirv_AbortKHRi(i32 200)
; FRIENDLY: call spir_func void @_Z16__spirv_AbortKHRi(i32 -1)

; RUN: not llvm-spirv %{allow} %t/bool.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix=BOOL
; BOOL: a message holds only numbers and pointers

;--- calls.ll
target triple = "spir64"

%Report = type { i32, [2 x float] }

define spir_kernel void @goes_on(ptr addrspace(1) %p, i32 %code) {
entry:
  %fails = icmp ne i32 %code, 0
  br i1 %fails, label %stop, label %done
done:
  %v = phi i32 [ 1, %entry ], [ 2, %stop ]
  store i32 %v, ptr addrspace(1) %p
  ret void
stop:
  call spir_func void @_Z16__spirv_AbortKHRj(i32 %code)
  call spir_func void @_Z16__spirv_AbortKHRj(i32 0)
  br label %done
}

define spir_func void @by_value(ptr %report) {
  call spir_func void @_Z16__spirv_AbortKHR6Report(ptr byval(%Report) %report)
  ret void
}

define spir_func void @two(i32 %a, float %b) {
  call spir_func void @_Z16__spirv_AbortKHRjf(i32 %a, float %b)
  unreachable
}

declare spir_func void @_Z16__spirv_AbortKHRj(i32)
declare spir_func void @_Z16__spirv_AbortKHRjf(i32, float)
declare spir_func void @_Z16__spirv_AbortKHR6Report(ptr byval(%Report))

;--- traps.ll
target triple = "spir64"

define internal spir_func void @fail() {
  call void @llvm.trap()
  unreachable
}

define spir_kernel void @k() {
  call spir_func void @fail()
  call void @llvm.ubsantrap(i8 200)
  ret void
}

;--- bool.ll
target triple = "spir64"

define spir_func void @f(i1 %b) {
  call spir_func void @_Z16__spirv_AbortKHRb(i1 %b)
  unreachable
}

declare spir_func void @_Z16__spirv_AbortKHRb(i1)
