; Atomics without an instruction. Each word of the output is one location, and
; what lies beside a narrow value stays as it was.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-lower-atomics -S %s | FileCheck %s
; RUN: opt -load-pass-plugin %plugin -passes='spirv-legalize<ext=SPV_EXT_shader_atomic_float_add>' -S %s | FileCheck %s --check-prefix=EXTENSION
; RUN: %run-kernel %s
; in:  7
; out: fffffffffffffffa a5a5a5a5a5a5aca5 a5a5a5a50007a5a5 a5a5a5a507a5a5a5
; +    4022000000000000 a5a5a5a548004700 8 1 a5 a5a5a5a5a5a5a506

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i64, ptr addrspace(1) %in
  %x8 = trunc i64 %x to i8
  %x16 = trunc i64 %x to i16

; CHECK: load atomic volatile i64, ptr addrspace(1) %out syncscope("workgroup") monotonic
; CHECK: cmpxchg volatile ptr addrspace(1) %out, {{.*}} syncscope("workgroup") acq_rel monotonic
  %nand = atomicrmw volatile nand ptr addrspace(1) %out, i64 %x syncscope("workgroup") acq_rel

  %byte = getelementptr i8, ptr addrspace(1) %out, i64 9
  %sum = atomicrmw add ptr addrspace(1) %byte, i8 %x8 monotonic

  %short = getelementptr i8, ptr addrspace(1) %out, i64 18
  store atomic i16 %x16, ptr addrspace(1) %short release, align 2

; The first exchange succeeds, and so the second fails.
  %last = getelementptr i8, ptr addrspace(1) %out, i64 27
  %first = cmpxchg ptr addrspace(1) %last, i8 -91, i8 %x8 seq_cst acquire
  %second = cmpxchg ptr addrspace(1) %last, i8 -91, i8 0 seq_cst acquire

; EXTENSION: atomicrmw fadd ptr addrspace(1) %real, double
  %real = getelementptr i64, ptr addrspace(1) %out, i64 4
  %f = uitofp i64 %x to double
  store double 2.0, ptr addrspace(1) %real
  %fadd = atomicrmw fadd ptr addrspace(1) %real, double %f monotonic

  %halves = getelementptr i64, ptr addrspace(1) %out, i64 5
  store <2 x half> <half 6.0, half 6.0>, ptr addrspace(1) %halves
  %vector = atomicrmw fadd ptr addrspace(1) %halves, <2 x half> <half 1.0, half 2.0> monotonic

; CHECK: store atomic i64 {{.*}} %pointer release
; CHECK: atomicrmw xchg ptr addrspace(1) %pointer, i64
  %pointer = getelementptr i64, ptr addrspace(1) %out, i64 6
  %eight = inttoptr i64 8 to ptr addrspace(1)
  store atomic ptr addrspace(1) %in, ptr addrspace(1) %pointer release, align 8
  %was = atomicrmw xchg ptr addrspace(1) %pointer, ptr addrspace(1) %eight monotonic

  %same = icmp eq ptr addrspace(1) %was, %in
  %won = extractvalue { i8, i1 } %first, 1
  %lost = extractvalue { i8, i1 } %second, 1
  %differ = xor i1 %won, %lost
  %right = and i1 %same, %differ
  %flag = zext i1 %right to i64
  %out7 = getelementptr i64, ptr addrspace(1) %out, i64 7
  store i64 %flag, ptr addrspace(1) %out7
  %old = zext i8 %sum to i64
  %out8 = getelementptr i64, ptr addrspace(1) %out, i64 8
  store i64 %old, ptr addrspace(1) %out8

; The word around a private byte may not exist.
; CHECK: %own = alloca i8
; CHECK-NOT: {{atomic|cmpxchg}}
  %own = alloca i8
  store atomic i8 %x8, ptr %own monotonic, align 1
  %less = atomicrmw udec_wrap ptr %own, i8 9 monotonic
  %now = load atomic i8, ptr %own monotonic, align 1
  %out9 = getelementptr i64, ptr addrspace(1) %out, i64 9
  store i8 %now, ptr addrspace(1) %out9
  ret void
}
