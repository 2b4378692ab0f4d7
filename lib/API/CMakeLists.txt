spirv_add_layer(SPIRVAPI USES_IR
  CommandLine.cpp
  LLVMSPIRVLib.cpp
  LoadIR.cpp
  Translate.cpp
)

# What the layers need of LLVM.
set(SPIRV_LLVM_COMPONENTS Analysis AsmParser BitReader BitWriter Core Demangle
    Support TargetParser TransformUtils CACHE INTERNAL "")

add_library(LLVMSPIRVLib STATIC)
foreach(layer Support libSPIRV Mapping Builtins Legalize Writer Reader API)
  target_sources(LLVMSPIRVLib PRIVATE $<TARGET_OBJECTS:SPIRV${layer}>)
endforeach()
set_target_properties(LLVMSPIRVLib PROPERTIES LINKER_LANGUAGE CXX)
target_include_directories(LLVMSPIRVLib INTERFACE ${PROJECT_SOURCE_DIR}/include)
