spirv_add_layer(SPIRVBuiltins USES_IR
  ArbitraryPrecision.cpp
  Builtin.cpp
  Calls.cpp
  Demangler.cpp
  DirectBuiltins.cpp
  ExtInsts.cpp
  Mangler.cpp
  MotionEstimation.cpp
  NarrowConversions.cpp
  Signature.cpp
)
