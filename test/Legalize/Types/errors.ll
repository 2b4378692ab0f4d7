; What cannot be rewritten is refused, with its cause and its place.

; RUN: split-file --leading-lines %s %t
; RUN: not %legalize-types %t/quad.ll 2>&1 | FileCheck %s --check-prefix=QUAD
; RUN: not %legalize-types %t/member.ll 2>&1 | FileCheck %s --check-prefix=MEMBER
; RUN: not %legalize-types %t/scalable.ll 2>&1 | FileCheck %s --check-prefix=SCALABLE
; RUN: not %legalize-types %t/length.ll 2>&1 | FileCheck %s --check-prefix=LENGTH
; RUN: not %legalize-types %t/expansion.ll 2>&1 | FileCheck %s --check-prefix=EXPANSION
; RUN: not %legalize-types %t/builtin.ll 2>&1 | FileCheck %s --check-prefix=BUILTIN
; RUN: not %legalize-types %t/assembly.ll 2>&1 | FileCheck %s --check-prefix=ASSEMBLY
; RUN: not %legalize-types %t/expression.ll 2>&1 | FileCheck %s --check-prefix=EXPRESSION
; RUN: not %legalize-types %t/pointer.ll 2>&1 | FileCheck %s --check-prefix=POINTER
; RUN: not %legalize-types %t/endian.ll 2>&1 | FileCheck %s --check-prefix=ENDIAN

;--- quad.ll
; QUAD: SPIR-V has no type for 'fp128': its floating-point types have at most 64 bits
; QUAD-NEXT: at '%x = fpext double %d to fp128' in @f
define spir_func void @f(double %d) {
  %x = fpext double %d to fp128
  ret void
}

;--- member.ll
; MEMBER: SPIR-V has no type for 'x86_fp80'
; MEMBER-NEXT: at @g
@g = addrspace(1) global { i32, [2 x x86_fp80] } zeroinitializer

;--- scalable.ll
; SCALABLE: SPIR-V has no type for '<vscale x 4 x i32>': its vectors have a fixed length
; SCALABLE-NEXT: at @f
define spir_func void @f(<vscale x 4 x i32> %v) {
  ret void
}

;--- length.ll
; LENGTH: type '<4097 x i4096>' is over the limit of 16777216 bits
define spir_func void @f(ptr %p) {
  store <4097 x i4096> zeroinitializer, ptr %p
  ret void
}

;--- expansion.ll
; EXPANSION: over the limit of 4194304 instructions
; EXPANSION-NEXT: at '%all = load 
define spir_func [4000000000 x i1] @f(ptr %p) {
  %all = load [4000000000 x i1], ptr %p
  ret [4000000000 x i1] %all
}

;--- builtin.ll
; BUILTIN: '_Z21__spirv_ocl_normalizeDv5_f' uses '<5 x float>', {{.*}} --spirv-ext=+SPV_EXT_long_vector
define spir_func <5 x float> @f(<5 x float> %v) {
  %r = call spir_func <5 x float> @_Z21__spirv_ocl_normalizeDv5_f(<5 x float> %v)
  ret <5 x float> %r
}
declare spir_func <5 x float> @_Z21__spirv_ocl_normalizeDv5_f(<5 x float>)

;--- assembly.ll
; ASSEMBLY: inline assembly uses 'i24', {{.*}} --spirv-ext=+SPV_INTEL_arbitrary_precision_integers
define spir_func void @f(i24 %x) {
  call void asm "", "r"(i24 %x)
  ret void
}

;--- expression.ll
; EXPRESSION: a constant 'ptrtoint' expression involves a type that SPIR-V lacks
; EXPRESSION-NEXT: at @g
@g = addrspace(1) global i24 ptrtoint (ptr addrspace(1) @g to i24)

;--- pointer.ll
; POINTER: the data layout gives 'ptr addrspace(3)' 4 bytes in memory, but every SPIR-V pointer in this module takes 8
target datalayout = "e-p3:32:32"
define spir_func void @f(ptr %p) {
  store ptr addrspace(3) null, ptr %p
  ret void
}

;--- endian.ll
; ENDIAN: is not little-endian
target datalayout = "E"
define spir_func void @f(ptr %p) {
  store i24 1, ptr %p
  ret void
}
