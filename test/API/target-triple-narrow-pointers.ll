; AMDGPU's private and local pointers have 32 bits, and zero is not their null.
; Memory keeps the layout that the module was compiled for.

; RUN: split-file %s %t
; DEFINE: %{read} = llvm-spirv -S --spirv-target-triple=amdgcn-amd-amdhsa
; RUN: llvm-spirv %t/pointers.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: %{read} %t.spv -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: clang --target=amdgcn-amd-amdhsa -mcpu=gfx900 -nogpulib -Werror -c %t.ll -o %t.o

; CHECK: %view = type { ptr, i32 }
; CHECK: @last = addrspace(1) global %view zeroinitializer
; CHECK: @llvm.global_ctors = appending addrspace(1) global

; CHECK-LABEL: define i32 @in_memory(ptr addrspace(3) %p)
; CHECK: %v = alloca %view, align 8, addrspace(5)
; CHECK: %[[WIDE:.+]] = addrspacecast ptr addrspace(3) %p to ptr
; CHECK: store ptr %[[WIDE]], ptr addrspace(5) %v
; CHECK: %[[LOADED:.+]] = load ptr, ptr addrspace(1) @last
; CHECK: %q = addrspacecast ptr %[[LOADED]] to ptr addrspace(3)

; CHECK-LABEL: define {{.+}} @as_value(
; CHECK: %[[WHOLE:.+]] = load %view, ptr addrspace(1) @last
; CHECK: %[[MEMBER:.+]] = extractvalue %view %[[WHOLE]], 0
; CHECK: addrspacecast ptr %[[MEMBER]] to ptr addrspace(3)

; CHECK-LABEL: define i1 @is_null(
; CHECK: icmp eq ptr addrspace(3) %p, addrspacecast (ptr null to ptr addrspace(3))

; CHECK-LABEL: define ptr addrspace(5) @as_integer(
; CHECK: %[[FLAT:.+]] = addrspacecast ptr addrspace(5) %p to ptr
; CHECK: ptrtoint ptr %[[FLAT]] to i64
; CHECK: %[[BACK:.+]] = inttoptr i64 %next to ptr{{$}}
; CHECK: addrspacecast ptr %[[BACK]] to ptr addrspace(5)

; CHECK-LABEL: define ptr addrspace(3) @unseen(
; CHECK: alloca ptr addrspace(3)
; CHECK-NOT: addrspacecast
; CHECK: ret

; DEFINE: %{says} = 2>&1 | FileCheck %s --check-prefix=ERROR
; RUN: llvm-spirv %t/function.ll --spirv-ext=+SPV_INTEL_function_pointers -o %t.spv
; RUN: not %{read} %t.spv %{says} -DTEXT='the address of a function does not fit in a private pointer'
; RUN: llvm-spirv %t/large.ll -o %t.spv
; RUN: not %{read} %t.spv %{says} -DTEXT='a value of more than 16384 bytes holds private or local pointers'
; RUN: not %{read} %t/private.spvasm %{says} -DTEXT='has no private variables outside functions'
; ERROR: error: {{.*}}[[TEXT]]

;--- pointers.ll
target triple = "spir64"

%view = type { ptr addrspace(3), i32 }

@last = addrspace(1) global %view zeroinitializer
@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 65535, ptr @start, ptr null}]

define internal spir_func void @start() {
  ret void
}

define spir_func i32 @in_memory(ptr addrspace(3) %p) {
  %v = alloca %view
  store ptr addrspace(3) %p, ptr %v
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) @last, ptr %v, i64 16, i1 false)
  %q = load ptr addrspace(3), ptr addrspace(1) @last
  %r = load i32, ptr addrspace(3) %q
  ret i32 %r
}

define spir_func %view @as_value() {
  %r = load %view, ptr addrspace(1) @last
  ret %view %r
}

define spir_func i1 @is_null(ptr addrspace(3) %p) {
  %r = icmp eq ptr addrspace(3) %p, null
  ret i1 %r
}

define spir_func ptr @as_integer(ptr %p) {
  %bits = ptrtoint ptr %p to i64
  %next = add i64 %bits, 4
  %r = inttoptr i64 %next to ptr
  ret ptr %r
}

define spir_func ptr addrspace(3) @unseen(ptr addrspace(3) %p) {
  %slot = alloca ptr addrspace(3)
  store ptr addrspace(3) %p, ptr %slot
  %r = load ptr addrspace(3), ptr %slot
  ret ptr addrspace(3) %r
}

;--- function.ll
target triple = "spir64"

declare spir_func void @take(ptr)

define spir_func void @give() {
  call spir_func void @take(ptr @give)
  ret void
}

;--- large.ll
target triple = "spir64"

define spir_func [4096 x ptr] @all(ptr %p) {
  %r = load [4096 x ptr], ptr %p
  ret [4096 x ptr] %r
}

;--- private.spvasm
OpCapability Addresses
OpCapability Kernel
OpCapability Linkage
OpMemoryModel Physical64 OpenCL
OpDecorate %count LinkageAttributes "count" Export
OpDecorate %count Constant
%int = OpTypeInt 32 0
%one = OpConstant %int 1
%pointer = OpTypePointer Private %int
%count = OpVariable %pointer Private %one
