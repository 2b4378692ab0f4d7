# Finds LLVM, unless we are being built as a part of it.

set(LLVM_SPIRV_LLVM_VERSION "" CACHE STRING
  "Major version of LLVM to build for; empty for the newest that has been tried")
set(oldest 19)
set(newest_tried 22)

# spirv_llvm_prefixes(RESULT)
#
# Lists Debian's folders of LLVM by preference: the versions that have been tried
# from the newest down, and then the later ones.
function(spirv_llvm_prefixes result)
  foreach(version RANGE ${oldest} ${newest_tried})
    list(PREPEND tried /usr/lib/llvm-${version})
  endforeach()
  file(GLOB installed /usr/lib/llvm-*)
  list(SORT installed COMPARE NATURAL)
  foreach(prefix IN LISTS installed)
    if(prefix MATCHES "-([0-9]+)$" AND CMAKE_MATCH_1 GREATER newest_tried)
      list(APPEND later ${prefix})
    endif()
  endforeach()
  set(${result} ${tried} ${later} PARENT_SCOPE)
endfunction()

if(NOT PROJECT_IS_TOP_LEVEL AND LLVM_MAIN_SRC_DIR AND TARGET LLVMCore
   AND NOT LLVM_FOUND)
  set(SPIRV_IN_LLVM_TREE TRUE)
  # What LLVM's package would have defined. The second folder is generated.
  set(LLVM_INCLUDE_DIRS ${LLVM_MAIN_INCLUDE_DIR} ${LLVM_INCLUDE_DIR})
  set(LLVM_VERSION ${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}.${LLVM_VERSION_PATCH})
  set(place ${LLVM_MAIN_SRC_DIR})
  # clang looks for the tool beside itself.
  if(LLVM_RUNTIME_OUTPUT_INTDIR)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${LLVM_RUNTIME_OUTPUT_INTDIR})
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${LLVM_LIBRARY_OUTPUT_INTDIR})
    set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${LLVM_LIBRARY_OUTPUT_INTDIR})
  endif()
  if(LLVM_VERSION_MAJOR LESS oldest)
    message(FATAL_ERROR "llvm-spirv needs LLVM ${oldest} or later, not ${LLVM_VERSION}.")
  endif()
else()
  if(LLVM_SPIRV_LLVM_VERSION)
    set(prefixes /usr/lib/llvm-${LLVM_SPIRV_LLVM_VERSION})
    set(wanted ${LLVM_SPIRV_LLVM_VERSION})
    set(package llvm-${wanted}-dev)
  else()
    spirv_llvm_prefixes(prefixes)
    set(wanted "${oldest} or later")
    set(package llvm-${newest_tried}-dev)
  endif()
  find_package(LLVM QUIET CONFIG HINTS ${prefixes})
  if(NOT LLVM_FOUND OR LLVM_VERSION_MAJOR LESS oldest
     OR (LLVM_SPIRV_LLVM_VERSION AND NOT LLVM_VERSION_MAJOR EQUAL wanted))
    if(LLVM_FOUND)
      set(instead ", only LLVM ${LLVM_VERSION} in ${LLVM_DIR}")
    endif()
    unset(LLVM_DIR CACHE)
    message(FATAL_ERROR "LLVM ${wanted} was not found${instead}. Install it (on "
      "Debian, ${package}), or pass -DLLVM_DIR=PREFIX/lib/cmake/llvm.")
  endif()
  set(place ${LLVM_DIR})
endif()

message(STATUS "LLVM ${LLVM_VERSION}: ${place}")
if(LLVM_VERSION_MAJOR GREATER newest_tried)
  message(WARNING "LLVM ${LLVM_VERSION} is untried: llvm-spirv has been built and "
    "tested with LLVM ${oldest} to ${newest_tried}.")
endif()

# What the layers need of LLVM.
set(SPIRV_LLVM_COMPONENTS Analysis AsmParser BitReader BitWriter Core Demangle
    Linker ScalarOpts Support TargetParser TransformUtils)

# spirv_llvm_libraries(RESULT COMPONENT...)
#
# What to link for a library that shares LLVM with its host. In LLVM's tree that
# is what LLVM's own tools link; elsewhere, the shared LLVM if there is one.
function(spirv_llvm_libraries result)
  list(TRANSFORM ARGN PREPEND LLVM OUTPUT_VARIABLE libraries)
  if((SPIRV_IN_LLVM_TREE AND LLVM_LINK_LLVM_DYLIB)
     OR (NOT SPIRV_IN_LLVM_TREE AND TARGET LLVM))
    set(libraries LLVM)
  endif()
  set(${result} ${libraries} PARENT_SCOPE)
endfunction()
