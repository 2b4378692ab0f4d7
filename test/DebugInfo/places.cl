// Variables keep their places under the options that change how they are held.

// RUN: clang --target=spir64 -cl-std=CL2.0 -g -O0 -c -emit-llvm %s -o %t.bc

// RUN: llvm-spirv --spirv-mem2reg %t.bc -o %t.spv
// RUN: spirv-val %t.spv
// RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=PROMOTED
// PROMOTED: #dbg_value(i32
// PROMOTED: #dbg_declare(ptr %{{.+}}, ![[UNUSED:[0-9]+]],
// PROMOTED: ![[UNUSED]] = !DILocalVariable(name: "unused"

// spirv-val takes no untyped variable as the value of a DebugGlobalVariable.
// RUN: llvm-spirv --spirv-ext=+SPV_KHR_untyped_pointers %t.bc -o - | spirv-val -
// RUN: llvm-spirv --spirv-ext=+SPV_KHR_untyped_pointers --spirv-allow-extra-debug-types %t.bc -o %t.spv
// RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=UNTYPED
// RUN: spirv-dis %t.spv | grep -v DebugGlobalVariable | spirv-as - -o - | spirv-val -
// UNTYPED: @total = {{.+}} !dbg
// UNTYPED-COUNT-2: #dbg_value(ptr %{{.+}}, !DIExpression(DW_OP_deref),

int total;

int add(int n) {
  int unused;
  return total + n;
}
