spirv_add_layer(SPIRVFit USES_IR
  Check.cpp
  Device.cpp
  Editor.cpp
  Explain.cpp
  Features.cpp
  Lower.cpp
  Prune.cpp
  References.cpp
  SpecConstants.cpp
  Survey.cpp
)
