spirv_add_layer(SPIRVTranslate USES_IR
  AddressSpaceMap.cpp
  Handles.cpp
  LoadIR.cpp
  PlaceInText.cpp
  Stack.cpp
  Translate.cpp
  Validator.cpp
)
