spirv_add_layer(SPIRVAPI USES_IR
  C.cpp
  LLVMSPIRVLib.cpp
  TranslatorOpts.cpp
)
set_property(SOURCE LLVMSPIRVLib.cpp PROPERTY
  COMPILE_DEFINITIONS LLVM_SPIRV_BUILDING)

spirv_add_library(LLVMSPIRVLib STATIC)
spirv_add_library(LLVMSPIRVLibShared SHARED)
