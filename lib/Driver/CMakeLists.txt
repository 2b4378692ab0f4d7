spirv_add_layer(SPIRVDriver USES_IR
  CommandLine.cpp
  Driver.cpp
  FileUpdate.cpp
  Listings.cpp
  OptionTable.cpp
  Output.cpp
  Reflection.cpp
  Settings.cpp
  Status.cpp
)
set_property(SOURCE Listings.cpp Driver.cpp PROPERTY
  COMPILE_DEFINITIONS LLVM_SPIRV_BUILDING
  LLVM_SPIRV_VERSION="${PROJECT_VERSION}")
