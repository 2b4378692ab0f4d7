; Dynamic shared memory is a last argument of the kernels that reach it, for
; SPIR-V's own triples too. Two such arrays are one.

; RUN: llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=EXPORT
; EXPORT: warning: 'second' is not exported
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s
; RUN: %python -c "open(r'%t.data', 'wb').write(bytes(4))"
; RUN: opencl-host %t.spv test 1 1 %t.data local:8
; RUN: od -An -td4 %t.data | FileCheck %s --check-prefix=VALUE
; VALUE: 258{{$}}

target triple = "spir64"

; CHECK-NOT: addrspace(3) global
@words = external addrspace(3) global [0 x i32], align 4
@bytes = external addrspace(3) global [0 x i8]

; CHECK: define internal spir_func i32 @second(ptr addrspace(3) {{.*}}%shared)
define spir_func i32 @second() {
  %value = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @words, i64 1)
  ret i32 %value
}

; CHECK: define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(3) align 4 %shared)
define spir_kernel void @test(ptr addrspace(1) %out) {
  store i32 258, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @bytes, i64 4)
  %value = call spir_func i32 @second()
  store i32 %value, ptr addrspace(1) %out
  ret void
}

; CHECK: define spir_kernel void @other(ptr addrspace(1) %out)
define spir_kernel void @other(ptr addrspace(1) %out) {
  store i32 0, ptr addrspace(1) %out
  ret void
}
