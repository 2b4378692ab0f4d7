; A kernel's byref argument is passed by value. Other functions get a pointer.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s

target triple = "spirv64-amd-amdhsa"

%Args = type { i32, [3 x float] }

; CHECK: define spir_func i32 @first(ptr addrspace(4) align 4 %args)
define spir_func i32 @first(ptr addrspace(4) byref(%Args) align 4 %args) {
  %r = load i32, ptr addrspace(4) %args
  ret i32 %r
}

; CHECK: define spir_kernel void @k(ptr byval(%Args) align 4 %args,
; CHECK: load float, ptr %
; CHECK: call void @llvm.memcpy.p1.p0
; CHECK: addrspacecast ptr {{.+}} to ptr addrspace(4)
define spir_kernel void @k(ptr addrspace(2) byref(%Args) align 4 %args, ptr addrspace(1) %out) {
  %member = getelementptr inbounds i8, ptr addrspace(2) %args, i64 8
  %x = load float, ptr addrspace(2) %member
  call void @llvm.memcpy.p1.p2.i64(ptr addrspace(1) %out, ptr addrspace(2) %args, i64 16, i1 false)
  store float %x, ptr addrspace(1) %out
  %generic = addrspacecast ptr addrspace(2) %args to ptr addrspace(4)
  %r = call spir_func i32 @first(ptr addrspace(4) byref(%Args) align 4 %generic)
  ret void
}
