; The optimiser forwards from a long vector to a part of it through one integer.

; RUN: %run-kernel %s --routes=host
; in:  i32 1 2 3 4
; out: i32 3 4 0 100 1 7 6 0

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64"

define internal spir_func void @put(ptr addrspace(1) %out, i64 %index, i32 %value) {
  %p = getelementptr i32, ptr addrspace(1) %out, i64 %index
  store i32 %value, ptr addrspace(1) %p
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %four = load <4 x i32>, ptr addrspace(1) %in, align 4
  %three = extractelement <4 x i32> %four, i32 2
  %last = extractelement <4 x i32> %four, i32 3

  ; A matrix of 128 by 128, and a read across two limbs.
  %some = insertelement <16384 x i32> zeroinitializer, i32 %three, i32 16381
  %matrix = insertelement <16384 x i32> %some, i32 %last, i32 16382
  %bits = bitcast <16384 x i32> %matrix to i524288
  %shifted = lshr i524288 %bits, 524192
  %pair = trunc i524288 %shifted to i64
  store i64 %pair, ptr addrspace(1) %out
  %is_zero = icmp eq i524288 %bits, 0
  %zero = zext i1 %is_zero to i32
  call spir_func void @put(ptr addrspace(1) %out, i64 2, i32 %zero)

  ; A reduction of Booleans.
  %x = zext i32 %three to i5000
  %hundred = sub i5000 u0x10000000000000000000000002, %x
  %count = call i5000 @llvm.ctpop.i5000(i5000 %hundred)
  %count32 = trunc i5000 %count to i32
  call spir_func void @put(ptr addrspace(1) %out, i64 3, i32 %count32)

  ; The limbs of these are too many to be parameters.
  %y = zext i32 %three to i8200
  %high = shl i8200 %y, 8000
  %eight = shl i8200 %high, 3
  %seven = sub i8200 %eight, %high
  %plus = add i8200 %seven, 1
  %rest = urem i8200 %plus, %high
  %rest32 = trunc i8200 %rest to i32
  call spir_func void @put(ptr addrspace(1) %out, i64 4, i32 %rest32)
  %quotient = udiv i8200 %plus, %high
  %quotient32 = trunc i8200 %quotient to i32
  call spir_func void @put(ptr addrspace(1) %out, i64 5, i32 %quotient32)

  ; A shift whose result is truncated to two widths.
  %down = lshr i8200 %high, 7999
  %narrow = trunc i8200 %down to i32
  %wide = trunc i8200 %down to i200
  call spir_func void @put(ptr addrspace(1) %out, i64 6, i32 %narrow)
  %top = lshr i200 %wide, 168
  %top32 = trunc i200 %top to i32
  call spir_func void @put(ptr addrspace(1) %out, i64 7, i32 %top32)
  ret void
}
