# What `cmake --install` installs. No file names the prefix, so it can be moved.

include(CMakePackageConfigHelpers)
set(staging ${PROJECT_BINARY_DIR}/install)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/LLVMSPIRV)

# LLVM need not be on the loader's path.
set_property(TARGET LLVMSPIRVLibShared APPEND PROPERTY INSTALL_RPATH ${LLVM_LIBRARY_DIR})
if(NOT SPIRV_LINKS_ARCHIVES)
  set_property(TARGET llvm-spirv APPEND PROPERTY INSTALL_RPATH ${LLVM_LIBRARY_DIR})
endif()

install(TARGETS llvm-spirv LLVMSPIRVLib LLVMSPIRVLibShared LLVMSPIRVPasses
  EXPORT LLVMSPIRVTargets LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(DIRECTORY include/LLVMSPIRVLib TYPE INCLUDE)

# The manual keeps its folders, so that its pages find each other.
set(SPIRV_DOC_FOLDER ${CMAKE_INSTALL_DATAROOTDIR}/doc/llvm-spirv)
install(FILES CHANGELOG.md CONTRIBUTING.md LICENSE.TXT README.md SECURITY.md
  DESTINATION ${SPIRV_DOC_FOLDER})
if(LLVM_SPIRV_LIBCLC_LICENSE)
  install(FILES ${LLVM_SPIRV_LIBCLC_LICENSE} DESTINATION ${SPIRV_DOC_FOLDER}
    RENAME LICENSE-libclc.TXT)
endif()
install(DIRECTORY docs examples DESTINATION ${SPIRV_DOC_FOLDER}
  PATTERN CMakeLists.txt EXCLUDE PATTERN __pycache__ EXCLUDE)

# spirv_install_versioned_name(FOLDER SUFFIX)
#
# Installs llvm-spirv-N as a link to llvm-spirv. clang looks for that name first.
function(spirv_install_versioned_name folder suffix)
  cmake_path(GET folder FILENAME kind)
  set(link ${staging}/${kind}/llvm-spirv-${LLVM_VERSION_MAJOR}${suffix})
  file(MAKE_DIRECTORY ${staging}/${kind})
  file(CREATE_LINK llvm-spirv${suffix} ${link} SYMBOLIC)
  install(FILES ${link} DESTINATION ${folder})
endfunction()

# spirv_install_manual(FORMAT FOLDER SUFFIX)
function(spirv_install_manual format folder suffix)
  set(file ${staging}/llvm-spirv${suffix})
  add_custom_command(OUTPUT ${file}
    COMMAND llvm-spirv-manual ${format} > ${file}
    DEPENDS llvm-spirv-manual COMMENT "Describing the options for ${format}")
  add_custom_target(llvm-spirv-${format} ALL DEPENDS ${file})
  install(FILES ${file} DESTINATION ${folder})
  spirv_install_versioned_name(${folder} "${suffix}")
endfunction()

spirv_install_versioned_name(${CMAKE_INSTALL_BINDIR} "")
spirv_install_manual(man ${CMAKE_INSTALL_MANDIR}/man1 .1)
spirv_install_manual(bash ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions "")

file(RELATIVE_PATH pc_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_prefix ${pc_prefix})
file(RELATIVE_PATH pc_libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM CMAKE_DL_LIBS PREPEND -l OUTPUT_VARIABLE pc_private)
configure_file(${CMAKE_CURRENT_LIST_DIR}/LLVMSPIRVLib.pc.in
  ${staging}/LLVMSPIRVLib.pc @ONLY)
install(FILES ${staging}/LLVMSPIRVLib.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

configure_file(${CMAKE_CURRENT_LIST_DIR}/LLVMSPIRVConfig.cmake.in
  ${staging}/LLVMSPIRVConfig.cmake @ONLY)
write_basic_package_version_file(${staging}/LLVMSPIRVConfigVersion.cmake
  VERSION ${SPIRV_ABI_VERSION} COMPATIBILITY SameMajorVersion)
install(FILES ${staging}/LLVMSPIRVConfig.cmake ${staging}/LLVMSPIRVConfigVersion.cmake
  DESTINATION ${package_folder})
install(EXPORT LLVMSPIRVTargets NAMESPACE LLVMSPIRV:: DESTINATION ${package_folder})
