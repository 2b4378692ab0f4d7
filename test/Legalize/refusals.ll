; What SPIR-V cannot express is refused with its cause and its place.

; RUN: rm -rf %t && split-file %s %t
; DEFINE: %{refuse} = not opt -load-pass-plugin %plugin -passes=spirv-legalize -disable-output

; RUN: %{refuse} %t/alloca.ll 2>&1 | FileCheck %t/alloca.ll
;--- alloca.ll
; CHECK: error: this alloca makes a new object on each iteration
; CHECK-NEXT: %node = alloca ptr{{.*}} in @list
define void @list() {
entry:
  br label %loop
loop:
  %head = phi ptr [ null, %entry ], [ %node, %loop ]
  %node = alloca ptr
  store ptr %head, ptr %node
  br label %loop
}

; RUN: %{refuse} %t/alloca-as-number.ll 2>&1 | FileCheck %t/alloca-as-number.ll
;--- alloca-as-number.ll
; CHECK: error: this alloca makes a new object on each iteration
define internal i64 @address_of(ptr %p) {
  %number = ptrtoint ptr %p to i64
  ret i64 %number
}
define void @list() {
entry:
  br label %loop
loop:
  %head = phi i64 [ 0, %entry ], [ %address, %loop ]
  %node = alloca i64
  store i64 %head, ptr %node
  %address = call i64 @address_of(ptr %node)
  br label %loop
}

; RUN: %{refuse} %t/wide-atomic.ll 2>&1 | FileCheck %t/wide-atomic.ll
;--- wide-atomic.ll
; CHECK: error: SPIR-V has no atomic access to more than 64 bits
define i128 @f(ptr addrspace(1) %p) {
  %r = atomicrmw add ptr addrspace(1) %p, i128 1 monotonic
  ret i128 %r
}

; RUN: %{refuse} %t/unaligned-atomic.ll 2>&1 | FileCheck %t/unaligned-atomic.ll
;--- unaligned-atomic.ll
; CHECK: error: an atomic access must be aligned to its size
define i16 @f(ptr addrspace(1) %p) {
  %r = load atomic i16, ptr addrspace(1) %p monotonic, align 1
  ret i16 %r
}

; RUN: %{refuse} %t/cast.ll 2>&1 | FileCheck %t/cast.ll
;--- cast.ll
; CHECK: error: SPIR-V cannot cast a pointer from address space 1 to 3
define ptr addrspace(3) @f(ptr addrspace(1) %p) {
  %r = addrspacecast ptr addrspace(1) %p to ptr addrspace(3)
  ret ptr addrspace(3) %r
}

; RUN: %{refuse} %t/ifunc.ll 2>&1 | FileCheck %t/ifunc.ll
;--- ifunc.ll
; CHECK: error: an ifunc needs a dynamic loader
@f = ifunc void (), ptr @resolver
define ptr @resolver() {
  ret ptr null
}

; RUN: %{refuse} %t/known.ll 2>&1 | FileCheck %t/known.ll
; RUN: opt -load-pass-plugin %plugin -passes='spirv-legalize<allow-unknown-intrinsics=llvm.read>' -S %t/known.ll | FileCheck %t/known.ll --check-prefix=KEPT
;--- known.ll
; CHECK: error: 'llvm.readcyclecounter' has no translation: SPIR-V has no access to registers or counters; {{.*}} --spirv-allow-unknown-intrinsics=llvm.readcyclecounter
; KEPT: call i64 @llvm.readcyclecounter()
define i64 @f() {
  %r = call i64 @llvm.readcyclecounter()
  ret i64 %r
}

; RUN: %{refuse} %t/unknown.ll 2>&1 | FileCheck %t/unknown.ll
;--- unknown.ll
; CHECK: error: 'llvm.vendor.magic' has no translation
declare void @llvm.vendor.magic()
define void @f() {
  call void @llvm.vendor.magic()
  ret void
}

; RUN: %{refuse} %t/rounding.ll 2>&1 | FileCheck %t/rounding.ll
;--- rounding.ll
; CHECK: error: devices compute 'llvm.sin' only when rounding to nearest
define float @f(float %x) strictfp {
  %r = call float @llvm.experimental.constrained.sin.f32(float %x, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  ret float %r
}

; RUN: %{refuse} %t/scalable.ll 2>&1 | FileCheck %t/scalable.ll
;--- scalable.ll
; CHECK: error: SPIR-V has no scalable vectors
define i32 @f(<vscale x 4 x i32> %v) {
  %r = call i32 @llvm.vector.reduce.add.nxv4i32(<vscale x 4 x i32> %v)
  ret i32 %r
}

; LLVM's verifier takes these, though they have no meaning.

; RUN: %{refuse} %t/length.ll 2>&1 | FileCheck %t/length.ll
;--- length.ll
; CHECK: error: argument 3 must be a scalar integer
define void @f(ptr %p, <2 x i32> %n) {
  call void @llvm.memset.p0.v2i32(ptr %p, i8 0, <2 x i32> %n, i1 false)
  ret void
}

; RUN: %{refuse} %t/lanes.ll 2>&1 | FileCheck %t/lanes.ll
;--- lanes.ll
; CHECK: error: the operands and the result must have the same number of lanes
define i32 @f(<2 x float> %v) {
  %r = call i32 @llvm.fptosi.sat.i32.v2f32(<2 x float> %v)
  ret i32 %r
}

; RUN: %{refuse} %t/elements.ll 2>&1 | FileCheck %t/elements.ll
;--- elements.ll
; CHECK: error: the operands must be integers
define <2 x float> @f(<2 x float> %v, <2 x i1> %m) {
  %r = call <2 x float> @llvm.vp.add.v2f32(<2 x float> %v, <2 x float> %v, <2 x i1> %m, i32 2)
  ret <2 x float> %r
}
