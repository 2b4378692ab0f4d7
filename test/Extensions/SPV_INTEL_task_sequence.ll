; A sequence names its function without function pointers.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_task_sequence
; RUN: split-file %s %t
; RUN: llvm-spirv %{allow} %t/good.ll -o %t.spv
; spirv-val does not know that this instruction may name a function.
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %t/good.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT
; RUN: not llvm-spirv %{allow} %t/pointer.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=POINTER
; RUN: not llvm-spirv %{allow} %t/mode.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=MODE

; SPV: %s = OpTaskSequenceCreate{{.+}} %task 4294967295 1 2 3
; SPV: OpTaskSequenceAsync{{.+}} %s
; SPV: OpTaskSequenceGet{{.+}} %uint %s
; SPV: OpTaskSequenceRelease{{.+}} %s

; FRIENDLY: __spirv_TaskSequenceCreateINTEL_R{{.+}}Piiiii(ptr @task, i32 -1, i32 1, i32 2, i32 3)
; FRIENDLY: __spirv_TaskSequenceAsyncINTEL
; FRIENDLY: __spirv_TaskSequenceGetINTEL

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_task_sequence

;--- good.ll
target triple = "spir64"

define spir_func i32 @task(i32 %a) {
  ret i32 %a
}

define spir_func i32 @f(i32 %a) {
  %s = call spir_func target("spirv.TaskSequenceINTEL") @_Z31__spirv_TaskSequenceCreateINTEL(ptr @task, i32 -1, i32 1, i32 2, i16 3)
  call spir_func void @_Z30__spirv_TaskSequenceAsyncINTEL(target("spirv.TaskSequenceINTEL") %s, i32 %a)
  %r = call spir_func i32 @_Z28__spirv_TaskSequenceGetINTEL(target("spirv.TaskSequenceINTEL") %s)
  call spir_func void @_Z32__spirv_TaskSequenceReleaseINTEL(target("spirv.TaskSequenceINTEL") %s)
  ret i32 %r
}

declare spir_func target("spirv.TaskSequenceINTEL") @_Z31__spirv_TaskSequenceCreateINTEL(ptr, i32, i32, i32, i16)
declare spir_func void @_Z30__spirv_TaskSequenceAsyncINTEL(target("spirv.TaskSequenceINTEL"), i32)
declare spir_func i32 @_Z28__spirv_TaskSequenceGetINTEL(target("spirv.TaskSequenceINTEL"))
declare spir_func void @_Z32__spirv_TaskSequenceReleaseINTEL(target("spirv.TaskSequenceINTEL"))

;--- pointer.ll
; POINTER: a task sequence is made from a function and four constants
target triple = "spir64"

define spir_func void @f(ptr %p) {
  %s = call spir_func target("spirv.TaskSequenceINTEL") @_Z31__spirv_TaskSequenceCreateINTEL(ptr %p, i32 0, i32 0, i32 1, i32 1)
  ret void
}

declare spir_func target("spirv.TaskSequenceINTEL") @_Z31__spirv_TaskSequenceCreateINTEL(ptr, i32, i32, i32, i32)

;--- mode.ll
; MODE: a cluster mode of -1, 0 or 1
target triple = "spir64"

define spir_func i32 @task(i32 %a) {
  ret i32 %a
}

define spir_func void @f() {
  %s = call spir_func target("spirv.TaskSequenceINTEL") @_Z31__spirv_TaskSequenceCreateINTEL(ptr @task, i32 0, i32 2, i32 1, i32 1)
  ret void
}

declare spir_func target("spirv.TaskSequenceINTEL") @_Z31__spirv_TaskSequenceCreateINTEL(ptr, i32, i32, i32, i32)
