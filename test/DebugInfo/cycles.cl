// Each format closes a cycle of types in its own way, and all read back as one
// definition of each struct.

// RUN: clang --target=spir64 -cl-std=CL2.0 -g -O0 -c -emit-llvm %s -o %t.bc
// DEFINE: %{check} = spirv-val %t.spv && llvm-spirv -r %t.spv -o - | llvm-dis | \
// DEFINE:   FileCheck %s --check-prefix=IR --implicit-check-not=FwdDecl

// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: %{check}
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=MEMBERS
// MEMBERS: DebugTypeComposite {{.*}} [[MEMBER:%[0-9]+]]{{$}}
// MEMBERS: [[MEMBER]] = {{.*}} DebugTypeMember

// RUN: llvm-spirv --spirv-debug-info-version=nonsemantic-shader-100 %t.bc -o %t.spv
// RUN: %{check}
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=STUB --implicit-check-not=ForwardRefs
// STUB: DebugTypeComposite {{.*}} %uint_16{{$}}

// RUN: llvm-spirv --spirv-debug-info-version=nonsemantic-shader-100 \
// RUN:   --spirv-ext=+SPV_KHR_relaxed_extended_instruction %t.bc -o %t.spv
// RUN: %{check}
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=AHEAD
// AHEAD: OpExtInstWithForwardRefsKHR

// IR-DAG: [[TREE:![0-9]+]] = distinct !DICompositeType({{.*}}name: "Tree",
// IR-DAG: [[LEAF:![0-9]+]] = distinct !DICompositeType({{.*}}name: "Leaf",
// IR-DAG: [[TO_TREE:![0-9]+]] = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: [[TREE]],
// IR-DAG: name: "owner", scope: [[LEAF]], {{.*}}baseType: [[TO_TREE]],
// IR-DAG: name: "left", scope: [[TREE]], {{.*}}baseType: [[TO_TREE]],
// IR-DAG: name: "leaf", scope: [[TREE]], {{.*}}baseType: [[LEAF]],

struct Tree;
struct Leaf {
  struct Tree *owner;
};
struct Tree {
  struct Tree *left;
  struct Leaf leaf;
};

void visit(struct Tree *root) {}
