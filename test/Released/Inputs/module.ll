target triple = "spir-unknown-unknown"

%pair = type <{ i8, i32 }>

@table = addrspace(1) global [2 x %pair] [%pair <{ i8 1, i32 2 }>, %pair <{ i8 3, i32 4 }>], align 16
@second = addrspace(1) global ptr addrspace(1) getelementptr ([2 x %pair], ptr addrspace(1) @table, i32 0, i32 1)
@imported = external addrspace(1) global i64
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @set_up, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @tear_down, ptr null }]

define spir_kernel void @set_up() {
  store i64 21, ptr addrspace(1) @imported
  ret void
}

define spir_kernel void @tear_down() {
  store i64 22, ptr addrspace(1) @imported
  ret void
}

declare spir_func i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare spir_func float @_Z20__spirv_SpecConstantif(i32, float)
declare spir_func void @consume(i32, float, ptr byval(%pair))

define spir_func void @specialised(ptr %p) "tuned-for"="width" !origin !0 {
  %count = call spir_func i32 @_Z20__spirv_SpecConstantii(i32 5, i32 23)
  %scale = call spir_func float @_Z20__spirv_SpecConstantif(i32 6, float 2.5)
  call spir_func void @consume(i32 %count, float %scale, ptr byval(%pair) %p)
  ret void
}

!0 = !{!"generator", i32 24}
