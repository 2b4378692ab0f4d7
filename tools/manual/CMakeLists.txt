# Runs during the build, and is not installed.
spirv_add_layer(SPIRVManual llvm-spirv-manual.cpp)
add_executable(llvm-spirv-manual)
target_link_libraries(llvm-spirv-manual PRIVATE SPIRVManual LLVMSPIRVLib)
spirv_link_llvm(llvm-spirv-manual ${SPIRV_LLVM_COMPONENTS})
