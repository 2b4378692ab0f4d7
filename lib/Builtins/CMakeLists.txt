spirv_add_layer(SPIRVBuiltins USES_IR
  Calls.cpp
  Demangler.cpp
  Mangler.cpp
  Signature.cpp
)
