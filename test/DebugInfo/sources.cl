// Checksums, embedded source and macros.

// RUN: clang --target=spir64 -g -gdwarf-5 -gembed-source -fdebug-macro -cl-no-stdinc \
// RUN:   -O0 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: spirv-val %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
// RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
// RUN: llvm-spirv --spirv-debug-info-version=nonsemantic-shader-100 %t.bc -o %t.spv
// RUN: spirv-val %t.spv
// RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
// RUN: llvm-spirv --spirv-debug-info-version=nonsemantic-shader-200 %t.bc -o %t.spv
// RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

// A macro names its file by a string, not by a DebugSource.
// SPV: {{^ *}}%[[PATH:[0-9]+]] = OpString "{{.+}}sources.cl"
// SPV: DebugMacroUndef %[[PATH]]

// IR-DAG: {{^![0-9]+ = }}!DIFile(filename: "sources.cl", directory: "{{[^"]+}}", checksumkind: CSK_MD5, checksum: "{{[0-9a-f]+}}", source: "// Checksums,
// IR-DAG: {{^![0-9]+ = }}!DIMacro(type: DW_MACINFO_define, line: [[#@LINE+2]], name: "TWICE(x)", value: "(2 * (x))")
// IR-DAG: {{^![0-9]+ = }}!DIMacro(type: DW_MACINFO_undef, line: [[#@LINE+3]], name: "TWICE")
#define TWICE(x) (2 * (x))
int twice(int n) { return TWICE(n); }
#undef TWICE
