; --spirv-target-triple gives the IR a target's layout, spaces and conventions.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; DEFINE: %{for} = llvm-spirv -S %t.spv --spirv-target-triple

; RUN: %{for}=amdgcn-amd-amdhsa -o %t.amd.ll
; RUN: FileCheck %s --check-prefix=AMD --implicit-check-not=spir_ < %t.amd.ll
; AMD: target datalayout = "{{.*}}-p5:32:32-{{.*}}-A5-G1-ni:7:8:9"
; AMD: target triple = "amdgcn-amd-amdhsa"
; AMD: @table = {{.*}}addrspace(4) constant
; AMD: @shared = {{.*}}addrspace(3) global
; AMD: define float @part(float %x, ptr %generic, ptr addrspace(5) %private) #
; AMD: call float @_Z5fractfPf(float %x, ptr %generic)
; AMD: call float @_Z5fractfPU3AS5f(float %x, ptr addrspace(5) %private)
; AMD: define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(4) byref(%pair) align 8 %given)
; AMD: %[[COPY:.+]] = alloca %pair, align 8, addrspace(5)
; AMD: call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 8 %[[COPY]], ptr addrspace(4) align 8 %given, i64 16,
; AMD: atomicrmw {{.*}} syncscope("agent") seq_cst
; AMD: atomicrmw {{.*}} syncscope("wavefront") seq_cst

; RUN: %{for}=nvptx64-nvidia-cuda | FileCheck %s --check-prefix=PTX --implicit-check-not=spir_
; PTX: target triple = "nvptx64-nvidia-cuda"
; PTX: @table = {{.*}}addrspace(4) constant
; PTX: define float @part(float %x, ptr %generic, ptr %private) #
; PTX: define ptx_kernel void @k(ptr addrspace(1) %out, ptr byval(%pair) align 8 %given)
; PTX: atomicrmw {{.*}} syncscope("device") seq_cst
; PTX: atomicrmw {{.*}} syncscope("block") seq_cst

; RUN: %{for}=x86_64-linux-gnu -o %t.x86.ll
; RUN: FileCheck %s --check-prefix=CPU --implicit-check-not=syncscope < %t.x86.ll
; CPU: target datalayout = "e-m:e-{{.*}}-S128"
; CPU: target triple = "x86_64-unknown-linux-gnu"
; CPU: define float @part(float %x, ptr addrspace(4) %generic, ptr %private) #
; CPU: define spir_kernel void @k(
; RUN: %{for}=x86_64-pc-windows-msvc | FileCheck %s --check-prefix=COFF
; COFF: target datalayout = "e-m:w-

; Each layout is the one that the back end has, and the back end takes the IR.
; RUN: clang --target=amdgcn-amd-amdhsa -mcpu=gfx900 -nogpulib -Werror -c %t.amd.ll -o %t.o
; RUN: clang --target=x86_64-unknown-linux-gnu -Werror -c %t.x86.ll -o %t.o
; RUN: %{for}=aarch64-linux-gnu | clang --target=aarch64-unknown-linux-gnu -Werror -c -x ir - -o %t.o
; DEFINE: %{triple} =
; DEFINE: %{same-layout} = %{for}=%{triple} | grep datalayout > %t.ours && \
; DEFINE:   clang --target=%{triple} -nogpulib -x c /dev/null -S -emit-llvm -o - | grep datalayout | diff %t.ours -
; REDEFINE: %{triple} = amdgcn-amd-amdhsa
; RUN: %{same-layout}
; REDEFINE: %{triple} = x86_64-linux-gnu
; RUN: %{same-layout}
; REDEFINE: %{triple} = aarch64-linux-gnu
; RUN: %{same-layout}
; REDEFINE: %{triple} = riscv64-linux-gnu
; RUN: %{same-layout}

; The triples of SPIR and SPIR-V change nothing else, and go back.
; RUN: %{for}=spirv64 -o %t.ll
; RUN: FileCheck %s --check-prefix=SPIR -DTRIPLE=spirv64 < %t.ll
; RUN: llvm-spirv %t.ll -o - | spirv-val
; RUN: %{for}=spir64_gen-unknown-unknown | FileCheck %s --check-prefix=SPIR -DTRIPLE=spir64_gen-unknown-unknown
; SPIR: target triple = "[[TRIPLE]]"
; SPIR: define spir_func float @part(float %x, ptr addrspace(4) %generic, ptr %private) #
; SPIR: syncscope("subgroup")

; The user's numbers override the target's.
; RUN: %{for}=amdgcn-amd-amdhsa --spirv-addrspace-map=2:1 --spirv-function-program-addrspace=1 \
; RUN:   | FileCheck %s --check-prefix=CHOSEN
; CHOSEN: target datalayout = "{{.*}}-A5-G1-P1"
; CHOSEN: @table = {{.*}}addrspace(1) constant
; CHOSEN: define float @part(float %x, ptr %generic, ptr addrspace(5) %private) addrspace(1)

; DEFINE: %{says} = 2>&1 | FileCheck %s --check-prefix=ERROR
; RUN: not %{for}=amdgcn --spirv-addrspace-map=1:6 %{says} -DTEXT='cannot number 1 as 6'
; RUN: not %{for}=nvptx %{says} -DTEXT="pointers of 64 bits, and 'nvptx' has 32"
; RUN: not %{for}=powerpc64-linux %{says} -DTEXT='the architectures are spir, spir64,'
; RUN: not %{for}=spirv64-unknown-vulkan1.3 %{says} -DTEXT='cannot read kernels for the environment'
; RUN: echo '@g = addrspace(1) global {i8, i128} zeroinitializer' \
; RUN:   | llvm-spirv --spirv-ext=+SPV_INTEL_arbitrary_precision_integers -o %t.wide.spv
; RUN: not llvm-spirv -S %t.wide.spv --spirv-target-triple=nvptx64 %{says} -DTEXT='otherwise than SPIR-V does'
; ERROR: error: {{.*}}[[TEXT]]

target triple = "spir64"

%pair = type { i64, float }

@table = internal addrspace(2) constant float 1.0
@shared = internal addrspace(3) global i32 undef

declare spir_func float @_Z5fractfPU3AS4f(float, ptr addrspace(4))
declare spir_func float @_Z5fractfPf(float, ptr)

define spir_func float @part(float %x, ptr addrspace(4) %generic, ptr %private) {
  %a = call spir_func float @_Z5fractfPU3AS4f(float %x, ptr addrspace(4) %generic)
  %b = call spir_func float @_Z5fractfPf(float %x, ptr %private)
  %r = fadd float %a, %b
  ret float %r
}

define spir_kernel void @k(ptr addrspace(1) %out, ptr byval(%pair) align 8 %given) {
  %x = load float, ptr addrspace(2) @table
  %generic = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
  %member = getelementptr %pair, ptr %given, i64 0, i32 1
  %r = call spir_func float @part(float %x, ptr addrspace(4) %generic, ptr %member)
  %old = atomicrmw add ptr addrspace(1) %out, i32 1 syncscope("device") seq_cst
  %older = atomicrmw add ptr addrspace(3) @shared, i32 %old syncscope("subgroup") seq_cst
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
