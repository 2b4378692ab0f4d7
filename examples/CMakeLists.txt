# The clients use only the public headers and the shared library.

add_executable(example-client-cxx client.cpp)
target_include_directories(example-client-cxx SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(example-client-cxx PRIVATE LLVMSPIRVLibShared)

add_executable(example-client-c client.c)
target_link_libraries(example-client-c PRIVATE LLVMSPIRVLibShared)
if(LLVM_SPIRV_SANITIZE)
  # The C++ compiler supplies the sanitizer's runtime.
  set_target_properties(example-client-c PROPERTIES LINKER_LANGUAGE CXX)
endif()

# These use nothing of the project.
find_package(OpenCL REQUIRED)
add_executable(opencl-host opencl-host.cpp)
target_compile_features(opencl-host PRIVATE cxx_std_17)
target_link_libraries(opencl-host PRIVATE OpenCL::OpenCL)

add_executable(vulkan-host vulkan-host.cpp)
target_compile_features(vulkan-host PRIVATE cxx_std_17)
target_include_directories(vulkan-host SYSTEM PRIVATE
  ${LLVM_SPIRV_VULKAN_DIR}/../include ${LLVM_SPIRV_GRAMMAR_DIR}/../..)
target_link_libraries(vulkan-host PRIVATE ${LLVM_SPIRV_VULKAN_DIR}/libvulkan.so.1)
