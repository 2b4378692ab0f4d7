# Without the sanitizers there is no libFuzzer, and Replay.cpp takes its place.

spirv_add_layer(SPIRVFuzzing USES_IR BinaryMutator.cpp Fuzzing.cpp StatedSPIRV.cpp
  TextMutator.cpp)
spirv_add_layer(SPIRVFuzzReplay Replay.cpp)
if(LLVM_SPIRV_SANITIZE STREQUAL "address")
  # What the mutators do is not coverage.
  set_source_files_properties(BinaryMutator.cpp StatedSPIRV.cpp TextMutator.cpp
    PROPERTIES COMPILE_OPTIONS -fno-sanitize-coverage=inline-8bit-counters,pc-table)
endif()

foreach(name Names Options Reader Text Writer)
  string(TOLOWER "fuzz-${name}" target)
  spirv_add_layer(SPIRVFuzz${name} USES_IR ${name}Fuzzer.cpp)
  add_executable(${target})
  target_link_libraries(${target} PRIVATE SPIRVFuzz${name} SPIRVFuzzing LLVMSPIRVLib)
  spirv_link_llvm(${target} ${SPIRV_LLVM_COMPONENTS})
  if(LLVM_SPIRV_SANITIZE STREQUAL "address")
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(${target} PRIVATE SPIRVFuzzReplay)
  endif()
endforeach()
