# cpack runs this on the files of the Debian package, to follow Debian's policy.

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

# Documents are found under the package's name, with the licence as `copyright`.
set(documents ${share}/doc/${CPACK_PACKAGE_NAME})
file(RENAME ${share}/doc/llvm-spirv ${documents})
file(COPY_FILE ${documents}/LICENSE.TXT ${documents}/copyright)

# Manual pages are compressed.
file(GLOB links ${share}/man/man1/llvm-spirv-*.1)
execute_process(COMMAND gzip -9n ${share}/man/man1/llvm-spirv.1 COMMAND_ERROR_IS_FATAL ANY)
foreach(link IN LISTS links)
  file(REMOVE ${link})
  file(CREATE_LINK llvm-spirv.1.gz ${link}.gz SYMBOLIC)
endforeach()
