; A loop carries a wide integer and a split vector, and switches on a wide
; integer, a narrow one and a Boolean.

; RUN: %run-kernel %s --routes=original,device,host
; in:  2
; out: 0 1 0 2 a 14 1f
; in:  3
; out: 100000000 0 0 3 b 15 1e
; in:  1
; out: 100000000 0 0 1 c 14 1e

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %rounds = load i64, ptr addrspace(1) %in
  br label %loop
loop:
  %count = phi <5 x i64> [ zeroinitializer, %entry ], [ %counted, %loop ]
  %power = phi i130 [ 1, %entry ], [ %raised, %loop ]
  %raised = shl i130 %power, 32
  %counted = add <5 x i64> %count, splat (i64 1)
  %done = extractelement <5 x i64> %counted, i32 4
  %more = icmp ult i64 %done, %rounds
  br i1 %more, label %loop, label %wide
wide:
  ; Only the upper limb tells the second case from the default.
  switch i130 %raised, label %wide.other [ i130 18446744073709551616, label %narrow
                                           i130 79228162514264337593543950336, label %wide.third
                                           i130 0, label %wide.third ]
wide.third:
  br label %narrow
wide.other:
  br label %narrow
narrow:
  %first = phi i64 [ 10, %wide ], [ 11, %wide.third ], [ 12, %wide.other ]
  %two.bits = trunc i64 %rounds to i2
  switch i2 %two.bits, label %bool [ i2 -1, label %narrow.last ]
narrow.last:
  br label %bool
bool:
  %second = phi i64 [ 20, %narrow ], [ 21, %narrow.last ]
  %odd = trunc i64 %rounds to i1
  switch i1 %odd, label %even [ i1 true, label %exit ]
even:
  br label %exit
exit:
  %third = phi i64 [ 30, %bool ], [ 31, %even ]
  %rest = urem i130 %raised, 1180591620717411303424
  %upper = lshr i130 %raised, 96
  %back = shl i130 %upper, 32
  %joined = or i130 %rest, %back
  %bytes = zext i130 %joined to i192
  store i192 %bytes, ptr addrspace(1) %out
  %r0 = insertelement <4 x i64> poison, i64 %done, i32 0
  %r1 = insertelement <4 x i64> %r0, i64 %first, i32 1
  %r2 = insertelement <4 x i64> %r1, i64 %second, i32 2
  %r3 = insertelement <4 x i64> %r2, i64 %third, i32 3
  %tail = getelementptr i64, ptr addrspace(1) %out, i32 3
  store <4 x i64> %r3, ptr addrspace(1) %tail, align 8
  ret void
}
