# Built on request, by ./dev bench.
add_executable(bench-host EXCLUDE_FROM_ALL host.cpp)
set_target_properties(bench-host PROPERTIES ENABLE_EXPORTS ON)
target_link_libraries(bench-host PRIVATE SPIRVOptions LLVM ${CMAKE_DL_LIBS})
