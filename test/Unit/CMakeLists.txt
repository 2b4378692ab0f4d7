find_package(GTest QUIET CONFIG)
if(NOT TARGET GTest::gmock)
  message(FATAL_ERROR "The tests need GoogleTest "
    "(on Debian, libgtest-dev and libgmock-dev).")
endif()

# spirv_add_unit_tests(NAME [USES_IR] SOURCES file... LAYERS layer... LLVM component...)
function(spirv_add_unit_tests name)
  cmake_parse_arguments(ARG "USES_IR" "" "SOURCES;LAYERS;LLVM" ${ARGN})
  if(NOT ARG_SOURCES)
    return()
  endif()
  if(ARG_USES_IR)
    set(uses_ir USES_IR)
  endif()
  spirv_add_layer(${name}Objects ${uses_ir} ${ARG_SOURCES})
  target_link_libraries(${name}Objects PUBLIC GTest::gmock GTest::gtest_main)
  target_include_directories(${name}Objects PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

  add_executable(${name})
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE ${name}Objects)
  foreach(layer IN LISTS ARG_LAYERS)
    target_link_libraries(${name} PRIVATE $<TARGET_NAME_IF_EXISTS:SPIRV${layer}>)
  endforeach()
  spirv_link_llvm(${name} ${ARG_LLVM})
endfunction()

file(GLOB without_ir CONFIGURE_DEPENDS Support/*.cpp libSPIRV/*.cpp)
file(GLOB with_ir CONFIGURE_DEPENDS */*.cpp)
list(REMOVE_ITEM with_ir ${without_ir})

# That this links shows that libSPIRV needs no LLVM IR.
spirv_add_unit_tests(libSPIRVTests SOURCES ${without_ir}
  LAYERS Support libSPIRV
  LLVM Support)

spirv_add_unit_tests(TranslatorTests USES_IR SOURCES ${with_ir}
  LAYERS Support libSPIRV IRUtils Mapping Builtins Legalize Writer Reader Fit
    Translate Driver API
  LLVM AsmParser BitReader BitWriter Core Demangle IRReader Option Passes)

set_source_files_properties(API/PropertyTest.cpp PROPERTIES
  COMPILE_DEFINITIONS LLVM_SPIRV_TEST_DIR="${PROJECT_SOURCE_DIR}/test")

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
