spirv_add_layer(SPIRVTranslate USES_IR
  AddressSpaceMap.cpp
  Handles.cpp
  IRTargets.cpp
  Link.cpp
  LoadIR.cpp
  NarrowPointers.cpp
  PlaceInText.cpp
  Retarget.cpp
  Rewrite.cpp
  Stack.cpp
  Translate.cpp
  Validator.cpp
)
