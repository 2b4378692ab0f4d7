; OpenCL C++ keeps the address of pipe storage in a class. The constant has no
; address, so a variable holds it.
; spirv-val refuses OpConstantPipeStorage outside functions, so the rest is
; validated with an undefined value in its place.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: spirv-dis %t.spv | sed -E 's/OpConstantPipeStorage (%[^ ]+).*/OpUndef \1/; s/ .storage$//' \
; RUN:   | spirv-as --target-env spv1.1 - -o - | spirv-val -
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: %storage = OpConstantPipeStorage %[[TYPE:.+]] 4 4 10
; SPV: OpVariable %{{.+}} CrossWorkgroup %storage
; SPV: %[[LOADED:.+]] = OpLoad %[[TYPE]]
; SPV: OpCreatePipeFromPipeStorage %{{.+}} %[[LOADED]]
; IR: @storage = {{.*}}{ i32 4, i32 4, i32 10 }
; IR: __spirv_CreatePipeFromPipeStorage_read

target triple = "spir64"

%spirv.ConstantPipeStorage = type { i32, i32, i32 }

@storage = internal addrspace(1) global %spirv.ConstantPipeStorage { i32 4, i32 4, i32 10 }
@object = addrspace(1) global { ptr addrspace(1) } { ptr addrspace(1) @storage }

define spir_kernel void @k() {
  %held = load ptr addrspace(1), ptr addrspace(1) @object
  call spir_func target("spirv.Pipe", 0)
      @_Z38__spirv_CreatePipeFromPipeStorage_readPU3AS1K19__spirv_PipeStorage(ptr addrspace(1) %held)
  ret void
}

declare spir_func target("spirv.Pipe", 0)
    @_Z38__spirv_CreatePipeFromPipeStorage_readPU3AS1K19__spirv_PipeStorage(ptr addrspace(1))
