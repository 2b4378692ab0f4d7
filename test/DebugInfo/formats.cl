// Units, types, functions, variables and lines go both ways in each format.

// RUN: clang --target=spir64 -cl-std=CL2.0 -g -O0 -c -emit-llvm %s -o %t.bc
// DEFINE: %{format} =
// DEFINE: %{trip} = llvm-spirv --spirv-debug-info-version=%{format} %t.bc -o %t.spv && \
// DEFINE:   llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

// REDEFINE: %{format} = ocl-100
// RUN: %{trip}
// RUN: spirv-val %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=CL
// REDEFINE: %{format} = nonsemantic-shader-100
// RUN: %{trip}
// RUN: spirv-val %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=NS
// REDEFINE: %{format} = nonsemantic-shader-200
// RUN: %{trip}
// REDEFINE: %{format} = legacy
// RUN: %{trip}

// A non-semantic format that cannot be used does not stop the translation.
// RUN: llvm-spirv --spirv-debug-info-version=nonsemantic-shader-100 --spirv-ext=-all \
// RUN:   --spirv-max-version=1.4 %t.bc -o %t.spv 2>&1 | FileCheck %s --check-prefix=WARN
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=CL
// WARN: warning: {{.*}}writing debug information as ocl-100

// CL: OpExtInstImport "OpenCL.DebugInfo.100"
// CL: DebugCompilationUnit 65536 5 %{{.+}} OpenCL_C
// CL: DebugDeclare
// CL: OpLine %{{.+}} 103 8

// NS: OpExtension "SPV_KHR_non_semantic_info"
// NS: OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
// NS: DebugEntryPoint
// NS: DebugFunctionDefinition
// NS: DebugLine %{{.+}} %uint_103 %uint_103 %uint_8 %uint_8

// IR: @total = {{.*}} !dbg
// IR: #dbg_declare(ptr
// IR-DAG: !DIGlobalVariable(name: "total", {{.*}}line: 100,
// IR-DAG: !DILocalVariable(name: "out", arg: 1,
// IR-DAG: !DILocalVariable(name: "pair", scope: {{.*}}line: 102,
// IR-DAG: !DICompositeType(tag: DW_TAG_union_type, name: "Pair", {{.*}}size: 192
// IR-DAG: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 4)
// IR-DAG: !DIDerivedType(tag: DW_TAG_volatile_type,
// IR-DAG: !DISubrange(count: 3
// IR-DAG: !DIEnumerator(name: "Low", value: -2)
// IR-DAG: !DILocation(line: 103, column: 8,

enum Level { Low = -2, High };
union Pair {
  int table[3][2];
  void *any;
  enum Level level;
};
#line 100
global volatile int total;
kernel void test(global int *out) {
  union Pair pair;
  *out = 1 + total;
}
