; The harness reads each spelling of a value, and notices a wrong value, a write
; past the listed output, and a test that lists nothing.

; RUN: rm -rf %t && split-file %s %t
; RUN: cat %t/right %t/kernel > %t/right.ll
; RUN: %run-kernel --routes=original %t/right.ll
; RUN: cat %t/wrong %t/kernel > %t/wrong.ll
; RUN: not %run-kernel --routes=original %t/wrong.ll | FileCheck %s --check-prefix=WRONG
; RUN: cat %t/short %t/kernel > %t/short.ll
; RUN: not %run-kernel --routes=original %t/short.ll | FileCheck %s --check-prefix=SHORT
; RUN: cp %t/kernel %t/empty.ll
; RUN: not %run-kernel %t/empty.ll 2>&1 | FileCheck %s --check-prefix=EMPTY

; WRONG: wrong.ll, original: launch 2, byte 0: word 0 is 3, not 4
; SHORT: short.ll, original: launch 1, byte 4: word 0 is 1, not a5a5a5a500000001
; EMPTY: error: a test needs one or more pairs of 'in:' and 'out:' lines

;--- right
; in:  fe
; out: ff
; in:  i8 -1 0x10 i16 2
; +    f32 1.0
; out: 3f80000000021100
;--- wrong
; in:  1
; out: 2
; in:  2
; out: 4
;--- short
; in:  0
; out: i32 1
;--- kernel
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i64, ptr addrspace(1) %in
  %y = add i64 %x, 1
  store i64 %y, ptr addrspace(1) %out
  ret void
}
