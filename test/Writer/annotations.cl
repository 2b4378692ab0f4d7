// Annotations are UserSemantic decorations. Where the version has none, the
// user is told.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O0 -fno-discard-value-names -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: spirv-val %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
// RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
// RUN: llvm-spirv %t.bc --spirv-max-version=1.3 -o %t.spv 2>&1 | FileCheck %s --check-prefix=OLD
// RUN: spirv-val --target-env spv1.3 %t.spv

// SPV-DAG: OpDecorate %total UserSemantic "on a global"
// SPV-DAG: OpDecorate %f UserSemantic "on a function"
// SPV-DAG: OpDecorate %x UserSemantic "on a local"
// SPV-DAG: UserSemantic "on a member"
// IR-DAG: c"on a global\00"
// IR-DAG: c"on a function\00"
// IR-DAG: @[[LOCAL:.+]] = {{.*}}c"on a local\00"
// IR-DAG: @[[MEMBER:.+]] = {{.*}}c"on a member\00"
// IR-DAG: @llvm.global.annotations = appending global [2 x
// IR: call void @llvm.var.annotation{{.*}}(ptr %x, ptr @[[LOCAL]],
// IR: call ptr @llvm.ptr.annotation{{.*}}, ptr @[[MEMBER]],
// OLD: warning: the annotation 'on a local' is left out

global int total __attribute__((annotate("on a global")));

__attribute__((annotate("on a function"))) void f(void) {
  int x __attribute__((annotate("on a local"))) = 0;
  struct {
    int plain, marked __attribute__((annotate("on a member")));
  } s;
  s.marked = x;
}
