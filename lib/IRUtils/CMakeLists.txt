spirv_add_layer(SPIRVIRUtils USES_IR
  Emit.cpp
  Extents.cpp
  Layouts.cpp
  Locate.cpp
  Nesting.cpp
  Reach.cpp
  Replacements.cpp
  Retype.cpp
  RetypeModule.cpp
  Variables.cpp
)
