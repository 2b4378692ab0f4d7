spirv_add_layer(SPIRVTranslate USES_IR
  AddressSpaceMap.cpp
  LoadIR.cpp
  PlaceInText.cpp
  Stack.cpp
  Translate.cpp
  Validator.cpp
)
