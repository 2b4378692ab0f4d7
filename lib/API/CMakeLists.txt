spirv_add_layer(SPIRVAPI USES_IR
  CommandLine.cpp
  LLVMSPIRVLib.cpp
  LoadIR.cpp
  Translate.cpp
)

# What the layers need of LLVM.
set(SPIRV_LLVM_COMPONENTS Analysis AsmParser BitReader BitWriter Core Demangle
    Support TargetParser TransformUtils CACHE INTERNAL "")

spirv_add_library(LLVMSPIRVLib STATIC)
spirv_add_library(LLVMSPIRVLibShared SHARED)
