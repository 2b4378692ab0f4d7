; Work-items update the four bytes of one word at once, and none is lost.

; RUN: %run-kernel --routes=device %s
; global: 4000
; local: 8
; in:  0
; out: a5a5a5a58d8d8d8d

declare spir_func i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call spir_func i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32 0)
  %lane = and i64 %id, 3
  %byte = getelementptr i8, ptr addrspace(1) %out, i64 %lane
  %old = atomicrmw add ptr addrspace(1) %byte, i8 1 monotonic
  ret void
}
