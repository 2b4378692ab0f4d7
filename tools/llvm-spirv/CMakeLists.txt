spirv_add_layer(SPIRVTool USES_IR Output.cpp llvm-spirv.cpp)
add_executable(llvm-spirv)
target_link_libraries(llvm-spirv PRIVATE SPIRVTool LLVMSPIRVLib)
spirv_link_llvm(llvm-spirv ${SPIRV_LLVM_COMPONENTS})
