# Finds LLVM, Python and the SPIR-V grammar.

set(LLVM_SPIRV_LLVM_VERSION 22 CACHE STRING "Major version of LLVM to build for")
find_package(LLVM REQUIRED CONFIG HINTS /usr/lib/llvm-${LLVM_SPIRV_LLVM_VERSION})
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
find_path(LLVM_SPIRV_GRAMMAR_DIR spirv.core.grammar.json
          PATH_SUFFIXES spirv/unified1 REQUIRED)
