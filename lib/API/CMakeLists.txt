spirv_add_layer(SPIRVAPI USES_IR
  C.cpp
  LLVMSPIRVLib.cpp
  TranslatorOpts.cpp
)
set_property(SOURCE LLVMSPIRVLib.cpp PROPERTY
  COMPILE_DEFINITIONS LLVM_SPIRV_BUILDING)

# What the layers need of LLVM.
set(SPIRV_LLVM_COMPONENTS Analysis AsmParser BitReader BitWriter Core Demangle
    Support TargetParser TransformUtils CACHE INTERNAL "")

spirv_add_library(LLVMSPIRVLib STATIC)
spirv_add_library(LLVMSPIRVLibShared SHARED)
