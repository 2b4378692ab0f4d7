# A project that uses ours: from the git repository URL if given, else installed.
cmake_minimum_required(VERSION 3.21)
project(Client LANGUAGES C CXX)

if(URL)
  include(FetchContent)
  FetchContent_Declare(LLVMSPIRV GIT_REPOSITORY ${URL} GIT_TAG main)
  FetchContent_MakeAvailable(LLVMSPIRV)
  if(CMAKE_BUILD_TYPE)
    message(FATAL_ERROR "A dependency has chosen our build type.")
  endif()
else()
  find_package(LLVMSPIRV ${VERSION} REQUIRED)
endif()

file(CONFIGURE OUTPUT bare.cpp CONTENT "#include <LLVMSPIRVOpts.h>\n")
add_executable(static-client client.cpp ${PROJECT_BINARY_DIR}/bare.cpp)
target_link_libraries(static-client PRIVATE LLVMSPIRV::LLVMSPIRVLib)
add_executable(shared-client client.cpp)
target_link_libraries(shared-client PRIVATE LLVMSPIRV::LLVMSPIRVLibShared)

add_custom_command(OUTPUT kernel.spv
  COMMAND LLVMSPIRV::llvm-spirv ${KERNEL} -o kernel.spv DEPENDS LLVMSPIRV::llvm-spirv)
add_custom_target(kernel ALL DEPENDS kernel.spv)
