spirv_add_layer(SPIRVMapping USES_IR
  AddressSpaces.cpp
  Annotations.cpp
  AttributeFates.cpp
  Attributes.cpp
  BuiltinAddresses.cpp
  DebugInfo/Dwarf.cpp
  DebugInfo/Format.cpp
  Intrinsics.cpp
  KernelMetadata.cpp
  MemoryModel.cpp
  Metadata.cpp
  OpaqueTypes.cpp
  Structors.cpp
  Triples.cpp
  VariableLengths.cpp
  VulkanForms.cpp
)
