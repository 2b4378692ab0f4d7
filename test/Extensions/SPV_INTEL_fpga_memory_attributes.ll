; Groups go by word or by number, and a later one overrides an earlier. What is
; not understood stays an annotation.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fpga_memory_attributes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fpga_memory_attributes -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; Friendly IR has both the annotations and the list of decorations.
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o - | llvm-spirv --spirv-ext=+all -o %t.friendly.spv
; RUN: spirv-dis %t.friendly.spv | grep 'OpDecorate %a \(Memory\|UserSemantic\)' | count 2

; SPV-DAG: OpDecorate %a Memory{{.*}} "MLAB"
; SPV-DAG: OpDecorate %a Doublepump
; SPV-DAG: OpDecorate %a Merge{{.*}} "pool" "depth"
; SPV-DAG: OpDecorate %a BankBits{{.*}} 5 4
; SPV-DAG: OpDecorate %a UserSemantic "{sizeinfo:4}"
; SPV-DAG: OpDecorate %b Numbanks{{.*}} 8
; SPV-DAG: OpDecorate %b TrueDualPort
; SPV-DAG: OpDecorate %c UserSemantic "{44:16}{numbanks:many}"
; SPV-DAG: OpDecorate %table Numbanks{{.*}} 8

; IR-DAG: c"{memory:MLAB}{pump:2}{merge:pool:depth}{bank_bits:5,4}\00"
; IR-DAG: c"{sizeinfo:4}\00"
; IR-DAG: c"{numbanks:8}{true_dual_port}\00"
; IR-DAG: @llvm.global.annotations = {{.*}} @table
; IR: call void @llvm.var.annotation.p0.p0(ptr %a,

; OFF: OpDecorate %b UserSemantic "{5827:8}{5885}"

target triple = "spir64"

@words = private constant [83 x i8] c"{memory:DEFAULT}{memory:MLAB}{sizeinfo:4}{pump:2}{merge:pool:depth}{bank_bits:5,4}\00", section "llvm.metadata"
@numbers = private constant [15 x i8] c"{5827:8}{5885}\00", section "llvm.metadata"
@foreign = private constant [23 x i8] c"{44:16}{numbanks:many}\00", section "llvm.metadata"

@table = addrspace(1) global i32 0
@llvm.global.annotations = appending global [1 x { ptr addrspace(1), ptr, ptr, i32, ptr }]
  [{ ptr addrspace(1), ptr, ptr, i32, ptr } { ptr addrspace(1) @table, ptr @numbers, ptr null, i32 0, ptr null }],
  section "llvm.metadata"

define spir_kernel void @k() {
  %a = alloca i32
  %b = alloca i32
  %c = alloca i32
  call void @llvm.var.annotation.p0.p0(ptr %a, ptr @words, ptr null, i32 0, ptr null)
  call void @llvm.var.annotation.p0.p0(ptr %b, ptr @numbers, ptr null, i32 0, ptr null)
  call void @llvm.var.annotation.p0.p0(ptr %c, ptr @foreign, ptr null, i32 0, ptr null)
  ret void
}
