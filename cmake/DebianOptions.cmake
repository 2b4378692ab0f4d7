# cpack runs this before it makes each kind of package.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

# The package needs at least the releases of the libraries that it was built with.
foreach(package IN LISTS CPACK_DEBIAN_PACKAGE_DEPENDS)
  execute_process(COMMAND dpkg-query --show "--showformat=\${Version}\n" ${package}
    OUTPUT_VARIABLE versions ERROR_QUIET)
  # There is a line for each architecture. Debian's revision follows a hyphen.
  if(NOT versions MATCHES "^([^\n]+)-[^-\n]+\n")
    message(FATAL_ERROR "A Debian package must be built with Debian's ${package}, "
      "which is not installed. cpack -G TGZ makes a tarball.")
  endif()
  list(APPEND versioned "${package} (>= ${CMAKE_MATCH_1})")
endforeach()
list(JOIN versioned ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianFiles.cmake)
