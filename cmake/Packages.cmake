# What cpack makes: a Debian package and a tarball.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME llvm-spirv-llvm${LLVM_VERSION_MAJOR})
set(CPACK_PACKAGE_FILE_NAME
  ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_VENDOR "The llvm-spirv developers")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION
  "The tool llvm-spirv, the library LLVMSPIRVLib with its headers, and a plugin
for opt, built for LLVM ${LLVM_VERSION_MAJOR}.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE.TXT)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# By hand, since dpkg-shlibdeps spends a minute on libLLVM and then leaves it out.
# DebianOptions.cmake adds the versions.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libc6 libgcc-s1 libllvm${LLVM_VERSION_MAJOR} libstdc++6)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS spirv-tools)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS llvm-${LLVM_VERSION_MAJOR}-dev)
# These have files of the same names: our packages for other versions of LLVM,
# and Debian's of the Khronos translator, whose ABI is not ours.
set(CPACK_DEBIAN_PACKAGE_PROVIDES llvm-spirv)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_CONFLICTS
  llvm-spirv llvm-spirv-${LLVM_VERSION_MAJOR}
  libllvmspirvlib${SPIRV_ABI_VERSION} libllvmspirvlib-${LLVM_VERSION_MAJOR}-dev)

# The loader's cache must learn of the library, and its clients' packages of us.
set(control ${PROJECT_BINARY_DIR}/install/debian)
file(CONFIGURE OUTPUT ${control}/triggers CONTENT "activate-noawait ldconfig\n")
file(CONFIGURE OUTPUT ${control}/shlibs CONTENT
  "libLLVMSPIRVLib ${SPIRV_ABI_VERSION} ${CPACK_PACKAGE_NAME} (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${control}/shlibs ${control}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/DebianOptions.cmake)

include(CPack)
