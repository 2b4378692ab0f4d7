// Lines and variables survive inlining, from OpLine and from
// NonSemantic.Shader.DebugInfo.100.

// RUN: glslang --quiet --target-env vulkan1.3 -g %s -o %t.spv
// RUN: llvm-spirv -r -S %t.spv -o %t.ll 2>&1 | count 0
// RUN: FileCheck %s < %t.ll
// RUN: llvm-spirv %t.ll -o - | spirv-val -
// RUN: glslang --quiet --target-env vulkan1.3 -gV %s -o %t.spv
// RUN: llvm-spirv -r -S %t.spv -o %t.ll 2>&1 | count 0
// RUN: FileCheck %s --check-prefixes=CHECK,FULL < %t.ll
// RUN: llvm-spirv %t.ll -o - | spirv-val -

#version 460
layout(binding = 0) buffer Data { uint y; };
uint calls;

// CHECK: define spir_kernel void @main({{.*}} !dbg [[MAIN:![0-9]+]]
// CHECK: mul i32 %{{.+}}, 3, !dbg [[LINE:![0-9]+]]
// CHECK-DAG: [[MAIN]] = distinct !DISubprogram(name: "main"
// CHECK-DAG: [[LINE]] = !DILocation(line: [[#@LINE+4]],{{.*}} inlinedAt:
// FULL-DAG: !DILocalVariable(name: "given", arg: 1
uint triple(uint given) {
  ++calls;
  return given * 3;
}

void main() { y = triple(y); }
