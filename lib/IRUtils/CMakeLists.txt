spirv_add_layer(SPIRVIRUtils USES_IR
  Emit.cpp
  Extents.cpp
  Locate.cpp
  Nesting.cpp
  Retype.cpp
  RetypeModule.cpp
)
