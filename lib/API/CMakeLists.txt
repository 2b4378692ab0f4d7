spirv_add_layer(SPIRVAPI USES_IR
  AddressSpaceMap.cpp
  C.cpp
  CommandLine.cpp
  Driver.cpp
  LLVMSPIRVLib.cpp
  Listings.cpp
  LoadIR.cpp
  OptionTable.cpp
  PlaceInText.cpp
  Settings.cpp
  Stack.cpp
  Status.cpp
  Translate.cpp
  TranslatorOpts.cpp
  Validator.cpp
)
set_property(SOURCE LLVMSPIRVLib.cpp Listings.cpp Driver.cpp PROPERTY
  COMPILE_DEFINITIONS LLVM_SPIRV_BUILDING
  LLVM_SPIRV_VERSION="${PROJECT_VERSION}")

# What the layers need of LLVM.
set(SPIRV_LLVM_COMPONENTS Analysis AsmParser BitReader BitWriter Core Demangle
    Support TargetParser TransformUtils CACHE INTERNAL "")

spirv_add_library(LLVMSPIRVLib STATIC)
spirv_add_library(LLVMSPIRVLibShared SHARED)
