# How the project's C++ is compiled and linked.

add_library(SPIRVOptions INTERFACE)
target_include_directories(SPIRVOptions INTERFACE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/lib ${PROJECT_BINARY_DIR}/lib)
target_include_directories(SPIRVOptions SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_options(SPIRVOptions INTERFACE
  -Wall -Wextra -Wno-missing-field-initializers
  -fno-exceptions -fno-rtti -ffunction-sections -fdata-sections
  -fvisibility=hidden -fvisibility-inlines-hidden
  $<$<BOOL:${LLVM_SPIRV_WERROR}>:-Werror>
  $<$<BOOL:${LLVM_SPIRV_ASSERTIONS}>:-UNDEBUG>)

if(SPIRV_IN_LLVM_TREE)
  # Some of LLVM's headers are generated on the way to these libraries.
  list(TRANSFORM SPIRV_LLVM_COMPONENTS PREPEND LLVM OUTPUT_VARIABLE components)
  add_dependencies(SPIRVOptions ${components})
endif()

# Parsing LLVM's IR headers is most of the cost of compiling a file, so the
# layers that use them share one precompiled copy.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Precompiled.cpp CONTENT "")
add_library(SPIRVPrecompiled OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
set_target_properties(SPIRVPrecompiled PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(SPIRVPrecompiled PRIVATE SPIRVOptions)
target_precompile_headers(SPIRVPrecompiled PRIVATE
  <llvm/IR/IRBuilder.h> <llvm/IR/IntrinsicInst.h> <llvm/IR/Module.h>
  <llvm/IR/NoFolder.h> <llvm/IR/PassManager.h> <llvm/Support/FormatVariadic.h>)
if(LLVM_SPIRV_CCACHE)
  spirv_share_precompiled_users(SPIRVPrecompiled)
endif()

# spirv_add_layer(NAME [USES_IR] SOURCE...)
#
# A layer is a position-independent object library that links no LLVM, so that
# each product can choose its own linkage.
function(spirv_add_layer name)
  cmake_parse_arguments(ARG "USES_IR" "" "" ${ARGN})
  add_library(${name} OBJECT ${ARG_UNPARSED_ARGUMENTS})
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(${name} PUBLIC SPIRVOptions)
  add_dependencies(${name} SPIRVGrammar)
  if(ARG_USES_IR)
    target_precompile_headers(${name} REUSE_FROM SPIRVPrecompiled)
  endif()
endfunction()

if(LLVM_SPIRV_STATIC_LLVM AND NOT SPIRV_IN_LLVM_TREE
   AND EXISTS ${LLVM_LIBRARY_DIR}/libLLVMCore.a)
  set(SPIRV_LINKS_ARCHIVES TRUE)
  include(CheckLinkerFlag)
  set(SPIRV_FAST_START_FLAGS -no-pie -static-libstdc++ -static-libgcc)
  check_linker_flag(CXX "${SPIRV_FAST_START_FLAGS}" LLVM_SPIRV_HAS_FAST_START)
  # It puts the constructors of LLVM's options on a few pages.
  check_linker_flag(CXX LINKER:-z,keep-text-section-prefix,--fatal-warnings
    LLVM_SPIRV_HAS_TEXT_PREFIXES)
  if(LLVM_SPIRV_HAS_TEXT_PREFIXES)
    list(APPEND SPIRV_FAST_START_FLAGS LINKER:-z,keep-text-section-prefix)
  endif()
endif()

# spirv_link_llvm(TARGET COMPONENT...)
#
# Loading the shared LLVM takes longer than translating most modules, so
# executables link the archives where there are any. For the same reason they
# avoid other shared libraries, and relocations at start-up.
function(spirv_link_llvm target)
  set_target_properties(${target} PROPERTIES LLVM_SPIRV_LINKS_OWN_LLVM ON)
  if(NOT SPIRV_LINKS_ARCHIVES)
    spirv_llvm_libraries(libraries ${ARGN})
    target_link_libraries(${target} PRIVATE ${libraries})
    return()
  endif()
  llvm_map_components_to_libnames(libraries ${ARGN})
  target_link_libraries(${target} PRIVATE ${libraries})
  target_link_options(${target} PRIVATE LINKER:--gc-sections LINKER:--as-needed)

  get_target_property(type ${target} TYPE)
  if(type STREQUAL "EXECUTABLE" AND LLVM_SPIRV_HAS_FAST_START
     AND NOT LLVM_SPIRV_SANITIZE)
    target_link_options(${target} PRIVATE ${SPIRV_FAST_START_FLAGS})
  endif()
endfunction()
