# What cpack makes: a Debian package and a tarball.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME llvm-spirv-llvm${LLVM_VERSION_MAJOR})
set(CPACK_PACKAGE_FILE_NAME
  ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The llvm-spirv developers")
set(CPACK_PACKAGE_DESCRIPTION
  "The tool llvm-spirv, the library LLVMSPIRVLib with its headers, and a plugin
for opt, built for LLVM ${LLVM_VERSION_MAJOR}.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE.TXT)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# By hand, since dpkg-shlibdeps spends a minute on libLLVM and then leaves it out.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6, libstdc++6, libllvm${LLVM_VERSION_MAJOR}")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS llvm-${LLVM_VERSION_MAJOR}-dev)
# These have files of the same names: our packages for other versions of LLVM,
# and Debian's of the Khronos translator, whose ABI is not ours.
set(CPACK_DEBIAN_PACKAGE_PROVIDES llvm-spirv)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_CONFLICTS
  llvm-spirv llvm-spirv-${LLVM_VERSION_MAJOR}
  libllvmspirvlib${SPIRV_ABI_VERSION} libllvmspirvlib-${LLVM_VERSION_MAJOR}-dev)

include(CPack)
