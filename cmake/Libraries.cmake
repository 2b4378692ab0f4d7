# The two forms of the library.

# Clients such as Mesa choose a translator by the version of LLVM that it is for.
set(SPIRV_ABI_VERSION ${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR})

# spirv_add_library(TARGET STATIC|SHARED)
function(spirv_add_library target kind)
  add_library(${target} ${kind})
  foreach(layer Support libSPIRV Mapping Builtins Legalize Writer Reader API)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:SPIRV${layer}>)
  endforeach()
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME LLVMSPIRVLib LINKER_LANGUAGE CXX)
  target_include_directories(${target} INTERFACE ${PROJECT_SOURCE_DIR}/include)
  if(kind STREQUAL "STATIC")
    return()
  endif()

  set_target_properties(${target} PROPERTIES SOVERSION ${SPIRV_ABI_VERSION})
  # Modules cross the interface, so it must share one LLVM with its host.
  target_link_libraries(${target} PUBLIC LLVM PRIVATE ${CMAKE_DL_LIBS})
  target_link_options(${target} PRIVATE LINKER:--gc-sections LINKER:--no-undefined)
endfunction()
