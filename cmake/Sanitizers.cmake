# Instruments the whole project. LLVM itself stays as it was built.

set(LLVM_SPIRV_SANITIZE "" CACHE STRING "address, thread, or empty for neither")

if(LLVM_SPIRV_SANITIZE STREQUAL "address")
  # Without RTTI, two of the checks for undefined behaviour cannot work.
  set(flags -fsanitize=address,undefined -fno-sanitize=vptr,function
            -fno-sanitize-recover=all)
  # libFuzzer steers by these counters.
  set(counters -fsanitize-coverage=inline-8bit-counters,pc-table)
elseif(LLVM_SPIRV_SANITIZE STREQUAL "thread")
  set(flags -fsanitize=thread)
elseif(LLVM_SPIRV_SANITIZE)
  message(FATAL_ERROR "LLVM_SPIRV_SANITIZE must be address, thread or empty.")
else()
  return()
endif()

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "LLVM_SPIRV_SANITIZE needs clang.")
endif()
# The C compiler, which builds one example, may be another.
set(compiling ${counters} ${flags} -gline-tables-only -fno-omit-frame-pointer)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${compiling}>")
add_link_options(${flags})
