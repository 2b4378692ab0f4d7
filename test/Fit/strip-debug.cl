// --spirv-strip-debug works in every direction, and leaves names.

// RUN: clang --target=spir64 -O0 -g -fno-discard-value-names -c -emit-llvm %s -o %t.bc
// DEFINE: %{check} = spirv-val %t.bare.spv && spirv-dis %t.bare.spv | FileCheck %s \
// DEFINE:   --implicit-check-not=Debug --implicit-check-not=OpLine --implicit-check-not=OpString \
// DEFINE:   --implicit-check-not=OpExtension
// RUN: llvm-spirv --spirv-strip-debug %t.bc -o %t.bare.spv && %{check}
// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: llvm-spirv -to-binary --spirv-strip-debug %t.spv -o %t.bare.spv && %{check}
// RUN: llvm-spirv --spirv-debug-info-version=nonsemantic-shader-100 %t.bc -o - \
// RUN:   | llvm-spirv -to-binary --spirv-strip-debug -o %t.bare.spv && %{check}
// CHECK: OpName %{{.+}} "pixels"

// RUN: llvm-spirv -r --spirv-strip-debug %t.spv -S | FileCheck %s --check-prefix=IR --implicit-check-not='!DI'
// RUN: llvm-spirv -s --spirv-strip-debug %t.bc -S | FileCheck %s --check-prefix=IR --implicit-check-not='!DI'
// IR: spir_kernel void @k(

kernel void k(global float4 *pixels) { pixels[get_global_id(0)] *= 2; }
