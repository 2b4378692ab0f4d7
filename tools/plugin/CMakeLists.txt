# The plugin links no LLVM: it uses the copy in the program that loads it.
add_library(LLVMSPIRVPasses MODULE Plugin.cpp)
set_target_properties(LLVMSPIRVPasses PROPERTIES PREFIX "")
target_compile_definitions(LLVMSPIRVPasses PRIVATE
  LLVM_SPIRV_VERSION="${PROJECT_VERSION}")
target_link_libraries(LLVMSPIRVPasses PRIVATE
  SPIRVSupport SPIRVlibSPIRV SPIRVIRUtils SPIRVMapping SPIRVBuiltins
  SPIRVLegalize)
target_link_options(LLVMSPIRVPasses PRIVATE LINKER:--gc-sections)
