# Compiles through ccache, so that checkouts in different folders share objects.

find_program(LLVM_SPIRV_CCACHE_PROGRAM ccache REQUIRED)
set(CMAKE_CXX_COMPILER_LAUNCHER env
  CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1 CCACHE_PCH_EXTSUM=1
  CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
  ${LLVM_SPIRV_CCACHE_PROGRAM})

if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # CMake would name the header too, by a path that ccache leaves absolute.
  set(CMAKE_CXX_COMPILE_OPTIONS_USE_PCH -Xclang -include-pch -Xclang <PCH_FILE>)
endif()

# spirv_share_precompiled_users(TARGET)
#
# A precompiled header holds absolute paths, so each checkout must make its own.
# ccache is given a checksum that leaves them out, to hash in place of the file.
function(spirv_share_precompiled_users target)
  set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER "")
  get_target_property(headers ${target} PRECOMPILE_HEADERS)
  file(TIMESTAMP ${LLVM_INCLUDE_DIR}/llvm/Config/llvm-config.h installed UTC)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/cmake_pch.hxx)
  file(CONFIGURE OUTPUT ${stem}${CMAKE_PCH_EXTENSION}.sum
       CONTENT "${LLVM_DIR} ${LLVM_VERSION} ${installed} ${headers}\n")
endfunction()
