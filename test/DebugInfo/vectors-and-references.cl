// Vectors keep their size, and the two kinds of reference stay apart.

// RUN: clang --target=spir64 -x clcpp -g -c -emit-llvm %s -o - | llvm-spirv -o %t.spv
// RUN: spirv-val %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
// RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

// SPV-DAG: DebugTypeVector %{{.+}} 4
// SPV-DAG: DebugTypePointer %{{.+}} Generic FlagLValueReference
// SPV-DAG: DebugTypePointer %{{.+}} Generic FlagRValueReference
// IR-DAG: !DICompositeType(tag: DW_TAG_array_type, {{.+}} size: 128, flags: DIFlagVector,
// IR-DAG: !DIDerivedType(tag: DW_TAG_reference_type,
// IR-DAG: !DIDerivedType(tag: DW_TAG_rvalue_reference_type,

void take(float __attribute__((vector_size(16))) v, int &left, int &&right) {}
