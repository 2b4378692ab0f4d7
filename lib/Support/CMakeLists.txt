spirv_add_layer(SPIRVSupport
  Error.cpp
  Reachability.cpp
  Suggestion.cpp
)
