cmake_minimum_required(VERSION 3.20)
project(LLVMSPIRV VERSION 0.1.0 LANGUAGES C CXX)

option(LLVM_SPIRV_ASSERTIONS "Keep our assertions in every build type" OFF)
option(LLVM_SPIRV_WERROR "Treat warnings as errors" OFF)
option(LLVM_SPIRV_STATIC_LLVM "Link the tool with LLVM's archives, if any" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

add_subdirectory(lib)
