# Finds Python and the SPIR-V grammar.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/utils/conda-packages.txt)

# spirv_find_path(VARIABLE FILE name SUFFIX folder CONDA environment
#                 [VALIDATOR function] HELP text)
#
# Sets VARIABLE to the folder that holds FILE. The first choice is the value
# that the user gave it, the second a copy on CMake's search path that VALIDATOR
# accepts, and the last the pinned environment that ./dev installs.
function(spirv_find_path variable)
  cmake_parse_arguments(ARG "" "FILE;SUFFIX;CONDA;VALIDATOR;HELP" "" ${ARGN})
  set(${variable} "" CACHE PATH "The folder of ${ARG_FILE}; empty to search")
  set(folder "${${variable}}")

  if(NOT folder AND ARG_VALIDATOR)
    find_path(system ${ARG_FILE} PATH_SUFFIXES ${ARG_SUFFIX} NO_CACHE)
    if(system)
      cmake_language(CALL ${ARG_VALIDATOR} ${system}/${ARG_FILE} new_enough)
      if(new_enough)
        set(folder ${system})
      endif()
    endif()
  endif()

  if(NOT folder)
    if(LLVM_SPIRV_INSTALL_MISSING)
      set(install --install)
    endif()
    execute_process(
      COMMAND ${Python3_EXECUTABLE} -B ${PROJECT_SOURCE_DIR}/utils/conda_env.py
              ${install} ${ARG_CONDA}
      OUTPUT_VARIABLE prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(folder ${prefix}/${ARG_SUFFIX})
  endif()

  if(NOT EXISTS ${folder}/${ARG_FILE})
    message(FATAL_ERROR "${ARG_HELP} was not found. Run\n"
      "  utils/conda_env.py --install ${ARG_CONDA}\n"
      "or pass -D${variable}=FOLDER, the folder that holds ${ARG_FILE}.")
  endif()
  message(STATUS "${ARG_FILE}: ${folder}")
  # Not cached, so that a change of the pinned version takes effect.
  set(${variable} ${folder} PARENT_SCOPE)
endfunction()

# SPIRV-Headers does not record its release, so look for a recent extension.
function(spirv_check_grammar file result)
  file(STRINGS ${file} found REGEX "SPV_KHR_poison_freeze" LIMIT_COUNT 1)
  string(LENGTH "${found}" length)
  set(${result} ${length} PARENT_SCOPE)
endfunction()

spirv_find_path(LLVM_SPIRV_GRAMMAR_DIR
  FILE spirv.core.grammar.json SUFFIX include/spirv/unified1 CONDA spirv
  VALIDATOR spirv_check_grammar HELP "SPIRV-Headers 1.4.350 or later")
