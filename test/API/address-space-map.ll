; IR in which 0 is generic and 5 private, as HIP's is, goes there and back.

; DEFINE: %{map} = --spirv-addrspace-map=0:5,4:0,2:4 --spirv-ext=+SPV_INTEL_function_pointers
; RUN: llvm-spirv %{map} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -S %t.spv | FileCheck %s --check-prefix=STANDARD
; RUN: llvm-spirv -S %t.spv %{map} --spirv-target-env=CL2.0 -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llvm-spirv %{map} %t.ll -o - | spirv-val

; STANDARD: @table = addrspace(2) constant
; STANDARD: define spir_func float @callee(ptr addrspace(4) %p, ptr byval(%pair) %s)
; STANDARD: alloca %pair, align 8{{$}}

; CHECK: target datalayout = "{{.*}}-A5-G1-P5"
; CHECK: %pair = type { ptr, ptr addrspace(1) }
; CHECK: @table = addrspace(4) constant [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @counter to ptr)]
; CHECK: define spir_func float @callee(ptr %p, ptr addrspace(5) byval(%pair) %s) addrspace(5) #
; CHECK: call spir_func addrspace(5) float @_Z5fractfPf(float 1.0{{.*}}, ptr %p)
; CHECK: alloca %pair, align 8, addrspace(5)
; CHECK: call addrspace(5) void @llvm.memcpy.p5.p4.i64(
; CHECK: call spir_func addrspace(5) float @callee(
; CHECK: call spir_func addrspace(0) void %

; Functions go with private memory, unless they are given a space.
; RUN: llvm-spirv -S %t.spv %{map} --spirv-function-program-addrspace=0 | FileCheck %s --check-prefix=APART
; APART: target datalayout = "{{.*}}-A5-G1"
; APART: define spir_func float @callee({{.*}} %s) #
; RUN: llvm-spirv -S %t.spv --spirv-addrspace-map=0:5,9:7 --spirv-emit-function-ptr-addr-space \
; RUN:   | FileCheck %s --check-prefix=PROGRAM

; Casts between spaces that become one disappear.
; RUN: llvm-spirv -S %t.spv --spirv-addrspace-map=1:0,2:0,4:0 | \
; RUN:   FileCheck %s --check-prefix=FLAT --implicit-check-not='addrspace(' --implicit-check-not=addrspacecast
; FLAT: @table = constant [1 x ptr] [ptr @counter]

; RUN: llvm-spirv -S %t.spv --spirv-function-program-addrspace=7 | FileCheck %s --check-prefix=PROGRAM
; PROGRAM: target datalayout = "{{.*}}-P7"
; PROGRAM: define spir_func float @callee({{.*}}) addrspace(7)
; PROGRAM: call spir_func addrspace(7) float @callee(

; RUN: echo 'target datalayout = "e-p5:32:32"' | not llvm-spirv %{map} 2>&1 | FileCheck %s --check-prefix=SIZES
; SIZES: gives pointers different sizes
; RUN: echo '@f = ifunc void (), ptr @r  define ptr @r() { ret ptr null }' | \
; RUN:   not llvm-spirv %{map} 2>&1 | FileCheck %s --check-prefix=PINNED
; PINNED: cannot renumber an ifunc

target datalayout = "e-i64:64-A5-G1"
target triple = "spir64"

%pair = type { ptr, ptr addrspace(1) }

@counter = addrspace(1) global i32 0
@table = addrspace(4) constant [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @counter to ptr)]

declare spir_func float @_Z5fractfPf(float, ptr)

define spir_func float @callee(ptr %p, ptr addrspace(5) byval(%pair) %s) {
  %r = call spir_func float @_Z5fractfPf(float 1.0, ptr %p)
  ret float %r
}

define spir_func void @nothing() {
  ret void
}

define spir_func float @caller(ptr addrspace(1) %g, ptr %other, i1 %which) {
  %slot = alloca %pair, align 8, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) %slot, ptr addrspace(4) @table, i64 8, i1 false)
  %p = addrspacecast ptr addrspace(1) %g to ptr
  %r = call spir_func float @callee(ptr %p, ptr addrspace(5) byval(%pair) %slot)
  %target = select i1 %which, ptr @nothing, ptr %other
  call spir_func void %target()
  ret float %r
}

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
