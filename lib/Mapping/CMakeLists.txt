spirv_add_layer(SPIRVMapping USES_IR
  AddressSpaces.cpp
  Annotations.cpp
  Attributes.cpp
  BuiltinAddresses.cpp
  Extents.cpp
  Intrinsics.cpp
  KernelMetadata.cpp
  Locate.cpp
  MemoryModel.cpp
  Metadata.cpp
  Nesting.cpp
  OpaqueTypes.cpp
  VariableLengths.cpp
  DebugInfo/Dwarf.cpp
  DebugInfo/Format.cpp
)
