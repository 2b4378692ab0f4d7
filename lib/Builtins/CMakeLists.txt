spirv_add_layer(SPIRVBuiltins USES_IR
  ArbitraryPrecision.cpp
  Builtin.cpp
  Calls.cpp
  Demangler.cpp
  DirectBuiltins.cpp
  ExtInsts.cpp
  LibraryNames.cpp
  Mangler.cpp
  MotionEstimation.cpp
  NarrowConversions.cpp
  Overloads.cpp
  Renumber.cpp
  Signature.cpp
)
