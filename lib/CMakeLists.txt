add_subdirectory(Support)
add_subdirectory(libSPIRV)
add_subdirectory(Mapping)
add_subdirectory(Builtins)
