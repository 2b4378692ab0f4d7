# The two forms of the library.

# Clients such as Mesa choose a translator by the version of LLVM that it is for.
set(SPIRV_ABI_VERSION ${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR})

# What the C++ compiler links by itself, and a program in C has to name.
set(SPIRV_CXX_RUNTIME ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM SPIRV_CXX_RUNTIME ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})

# spirv_add_library(TARGET STATIC|SHARED)
function(spirv_add_library target kind)
  add_library(${target} ${kind})
  add_library(LLVMSPIRV::${target} ALIAS ${target})
  foreach(layer Support libSPIRV IRUtils Mapping Builtins Legalize Writer Reader Fit
      Translate Driver API)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:SPIRV${layer}>)
  endforeach()
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME LLVMSPIRVLib LINKER_LANGUAGE CXX)
  target_compile_features(${target} INTERFACE cxx_std_17)
  # Clients name the headers with and without their folder.
  foreach(folder "" /LLVMSPIRVLib)
    target_include_directories(${target} INTERFACE
      $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include${folder}>
      $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}${folder}>)
  endforeach()
  # The installed package adds those of the LLVM that it finds.
  target_include_directories(${target} SYSTEM INTERFACE
    "$<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS}>")

  # Modules cross the interface, so the library must share one LLVM with its host.
  spirv_llvm_libraries(llvm ${SPIRV_LLVM_COMPONENTS})
  set(wanted $<NOT:$<BOOL:$<TARGET_PROPERTY:LLVM_SPIRV_LINKS_OWN_LLVM>>>)
  target_link_libraries(${target} PRIVATE ${CMAKE_DL_LIBS})
  if(kind STREQUAL "STATIC")
    target_link_libraries(${target} INTERFACE "$<${wanted}:${llvm}>"
      "$<$<LINK_LANGUAGE:C>:${SPIRV_CXX_RUNTIME}>")
    return()
  endif()

  set(exports ${PROJECT_SOURCE_DIR}/cmake/Exports.map)
  set_target_properties(${target} PROPERTIES
    SOVERSION ${SPIRV_ABI_VERSION} LINK_DEPENDS ${exports})
  target_link_libraries(${target} PUBLIC ${llvm})
  target_link_options(${target} PRIVATE LINKER:--version-script=${exports})
  # A sanitizer's runtime is in the executable.
  target_link_options(${target} PRIVATE LINKER:--gc-sections
    $<$<NOT:$<BOOL:${LLVM_SPIRV_SANITIZE}>>:LINKER:--no-undefined>)
endfunction()
