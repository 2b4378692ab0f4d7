function(spirv_check_tools program result)
  execute_process(COMMAND ${program} --version OUTPUT_VARIABLE text ERROR_QUIET)
  string(REGEX MATCH "20[0-9][0-9]\\.[0-9]+" version "${text}")
  if(version VERSION_GREATER_EQUAL 2026.2)
    set(${result} TRUE PARENT_SCOPE)
  endif()
endfunction()

spirv_find_path(LLVM_SPIRV_TOOLS_DIR
  FILE spirv-val SUFFIX bin CONDA spirv
  VALIDATOR spirv_check_tools HELP "SPIRV-Tools 2026.2 or later")
# Distributions often build PoCL without SPIR-V, so a system copy must be named.
spirv_find_path(LLVM_SPIRV_OPENCL_VENDORS_DIR
  FILE pocl.icd SUFFIX etc/OpenCL/vendors CONDA pocl HELP "PoCL")

# Distributions put these in different places, so the tests get links to them.
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
# Their folders have other tools too, so those stay off the path.
spirv_find_path(LLVM_SPIRV_GLSLANG_DIR
  FILE glslang SUFFIX bin CONDA glslang HELP "glslang")
spirv_find_path(LLVM_SPIRV_RUSTC_DIR FILE rustc SUFFIX bin CONDA rust HELP "rustc")
foreach(path ${LLVM_SPIRV_GLSLANG_DIR}/glslang ${LLVM_SPIRV_RUSTC_DIR}/rustc)
  cmake_path(GET path FILENAME tool)
  file(CREATE_LINK ${path} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${tool} SYMBOLIC)
endforeach()
foreach(tool clang count FileCheck not split-file)
  find_program(path_of_${tool} NAMES ${tool} ${tool}-${LLVM_VERSION_MAJOR}
    HINTS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_INSTALL_PREFIX}/libexec/llvm
    NAMES_PER_DIR NO_CACHE)
  if(NOT path_of_${tool})
    message(FATAL_ERROR "The tests need ${tool} (on Debian, "
      "clang-${LLVM_VERSION_MAJOR} and llvm-${LLVM_VERSION_MAJOR}-tools).")
  endif()
  file(CREATE_LINK ${path_of_${tool}} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${tool} SYMBOLIC)
endforeach()
find_program(LLVM_SPIRV_LIT NAMES lit llvm-lit lit.py NAMES_PER_DIR
  HINTS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_INSTALL_PREFIX}/build/utils/lit
  PATHS /usr/lib/llvm-22/bin)
if(NOT LLVM_SPIRV_LIT)
  message(FATAL_ERROR "The tests need lit (on Debian, llvm-22-tools).")
endif()
file(CREATE_LINK ${LLVM_SPIRV_LIT} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lit SYMBOLIC)

# Clients are not built with the sanitizers that an instrumented library needs.
if(LLVM_SPIRV_INSTALL AND PROJECT_IS_TOP_LEVEL AND NOT LLVM_SPIRV_SANITIZE)
  set(has_packages ON)
endif()
configure_file(Packages/client-settings.cmake.in client-settings.cmake @ONLY)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
configure_file(with-test-tools.in ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/with-test-tools @ONLY)
if(LLVM_SPIRV_SANITIZE STREQUAL "address")
  # The plugin needs the sanitizer's runtime, which LLVM's opt lacks.
  execute_process(COMMAND ${CMAKE_CXX_COMPILER}
    -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so
    OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(WRITE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/opt
    "#!/bin/sh\nLD_PRELOAD='${runtime}' exec '${LLVM_TOOLS_BINARY_DIR}/opt' \"$@\"\n")
  file(CHMOD ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/opt
    PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()
add_subdirectory(Unit)

add_test(NAME lit COMMAND ${LLVM_SPIRV_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR})
