spirv_add_layer(SPIRVMapping USES_IR
  AddressSpaces.cpp
  Intrinsics.cpp
  Locate.cpp
  OpaqueTypes.cpp
)
