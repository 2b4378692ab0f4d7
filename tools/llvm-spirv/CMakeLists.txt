spirv_add_layer(SPIRVTool USES_IR
  Exhaustion.cpp SmallBlocks.cpp Tuning.cpp llvm-spirv.cpp)
add_executable(llvm-spirv)
target_link_libraries(llvm-spirv PRIVATE SPIRVTool LLVMSPIRVLib)
spirv_link_llvm(llvm-spirv ${SPIRV_LLVM_COMPONENTS})

# --spirv-val looks for SPIRV-Tools in ../lib. The copy that came with the
# grammar is linked there for the build tree only.
get_filename_component(validator
  ${LLVM_SPIRV_GRAMMAR_DIR}/../../../lib/libSPIRV-Tools-shared.so ABSOLUTE)
if(EXISTS ${validator})
  file(MAKE_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
  file(CREATE_LINK ${validator}
    ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/libSPIRV-Tools-shared.so SYMBOLIC)
endif()
