; A trap also ends the work-item from behind a function pointer, or recursion.

; RUN: %run-kernel %s --routes=host --flags=--spirv-ext=+SPV_INTEL_function_pointers
; in:  0 3
; out: 1
; in:  1 3
; out: 1 3

@handlers = internal addrspace(1) global [2 x ptr] [ptr @count_down, ptr @same]

define internal spir_func i64 @count_down(i64 %x) {
  %last = icmp eq i64 %x, 0
  br i1 %last, label %trap, label %more
trap:
  call void @llvm.trap()
  unreachable
more:
  %less = sub i64 %x, 1
  %r = musttail call spir_func i64 @count_down(i64 %less)
  ret i64 %r
}

define internal spir_func i64 @same(i64 %x) {
  ret i64 %x
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %which = load i64, ptr addrspace(1) %in
  %in1 = getelementptr i64, ptr addrspace(1) %in, i64 1
  %x = load i64, ptr addrspace(1) %in1
  %slot = getelementptr ptr, ptr addrspace(1) @handlers, i64 %which
  %handler = load ptr, ptr addrspace(1) %slot
  store i64 1, ptr addrspace(1) %out
  %r = call spir_func i64 %handler(i64 %x)
  %out1 = getelementptr i64, ptr addrspace(1) %out, i64 1
  store i64 %r, ptr addrspace(1) %out1
  ret void
}
