#!/bin/sh
# usage: reuse-objects.sh BUILD COMPILER ARGUMENT...
#
# A compiler launcher that saves minutes: in place of compiling a fetched source,
# it copies the object from BUILD. One source, which needs both the generated and
# the precompiled headers, is compiled all the same.
set -eu
build=$1
shift
previous=
for argument; do
  [ "$previous" != -o ] || object=$argument
  previous=$argument
done

case $object in
*/SPIRVMapping.dir/Intrinsics.cpp.o) exec "$@" ;;
_deps/*.cpp.o) cp "$build/${object#_deps/*-build/}" "$object" ;;
*) exec "$@" ;;
esac
