spirv_add_layer(SPIRVBuiltins USES_IR
  Builtin.cpp
  Calls.cpp
  Demangler.cpp
  DirectBuiltins.cpp
  ExtInsts.cpp
  Mangler.cpp
  Signature.cpp
)
