// What spirv-val refuses is written in a plainer form, unless the flag keeps it.

// RUN: clang --target=spir64 -cl-std=clc++2021 -g -O0 -c -emit-llvm %s -o %t.bc
// DEFINE: %{flags} =
// DEFINE: %{trip} = llvm-spirv %{flags} %t.bc -o %t.spv && \
// DEFINE:   llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s

// RUN: %{trip} --check-prefixes=ALL,PLAIN,BASE --implicit-check-not='name: "float8"'
// RUN: spirv-val %t.spv
// REDEFINE: %{flags} = --spirv-ext=+all,+SPV_KHR_untyped_pointers
// RUN: %{trip} --check-prefixes=ALL,PLAIN,BASE
// RUN: spirv-val %t.spv
// REDEFINE: %{flags} = --spirv-debug-info-version=nonsemantic-shader-100
// RUN: %{trip} --check-prefixes=ALL,PLAIN,MEMBER
// RUN: spirv-val %t.spv
// REDEFINE: %{flags} = --spirv-allow-extra-debug-types
// RUN: %{trip} --check-prefixes=ALL,EXACT,BASE
// REDEFINE: %{flags} = --spirv-debug-info-version=nonsemantic-shader-100 --spirv-allow-extra-debug-types
// RUN: %{trip} --check-prefixes=ALL,EXACT,BASE
// REDEFINE: %{flags} = --spirv-debug-info-version=nonsemantic-shader-200
// RUN: %{trip} --check-prefixes=ALL,EXACT,BASE

// ALL-DAG: !DIGlobalVariable(name: "total",
// ALL-DAG: !DILocalVariable(name: "wide", {{.*}}type: ![[WIDE:[0-9]+]])
// ALL-DAG: !DILocalVariable(name: "point", {{.*}}type: ![[POINT:[0-9]+]])
// ALL-DAG: !DIDerivedType(tag: DW_TAG_typedef, name: "Count", {{.*}}baseType: ![[COUNT:[0-9]+]])
// ALL-DAG: !DIDerivedType(tag: DW_TAG_member, name: "inherited",
// ALL-DAG: size: 128, flags: DIFlagVector,
// PLAIN-DAG: ![[WIDE]] = !DICompositeType(tag: DW_TAG_array_type, baseType: !{{[0-9]+}}, size: 256, elements:
// PLAIN-DAG: ![[POINT]] = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Point",
// PLAIN-DAG: ![[COUNT]] = !DIBasicType(name: "unsigned int",
// EXACT-DAG: ![[WIDE]] = !DIDerivedType(tag: DW_TAG_typedef, name: "float8",
// EXACT-DAG: ![[POINT]] = !DIDerivedType(tag: DW_TAG_typedef, name: "Point",
// EXACT-DAG: ![[COUNT]] = !DIDerivedType(tag: DW_TAG_typedef, name: "uint",
// EXACT-DAG: size: 256, flags: DIFlagVector,
// BASE-DAG: !DIDerivedType(tag: DW_TAG_inheritance, {{.*}}offset: 32
// MEMBER-DAG: !DIDerivedType(tag: DW_TAG_member, scope: {{.*}}size: 64, offset: 32

namespace types {
typedef uint Count;
typedef struct { int x, y; } Point;
} // namespace types
using types::Count;
using types::Point;

struct First { int first; };
struct Second { int inherited, more; };
typedef Second Alias;
struct Both : First, Alias {};

typedef Count Counts __attribute__((ext_vector_type(4)));

global int total;
kernel void test(global Count *out) {
  float8 wide;
  Counts narrow;
  Point point;
  Both both;
  *out = total;
}
