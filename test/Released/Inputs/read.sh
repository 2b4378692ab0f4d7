#!/bin/sh
# read.sh TEMPORARY MODULE [OPTION...]
#
# Prints the IR of a released module, such as 0.1/kernels. Fails unless its three
# forms give the same IR, with no warning.
set -eu
temporary=$1 module=$(dirname "$0")/$2
shift 2
for form in spv spt spvasm; do
  llvm-spirv -r -S "$@" <"$module.$form" >"$temporary.$form.ll" 2>"$temporary.log" ||
    echo "failed on $module.$form" >>"$temporary.log"
  if [ -s "$temporary.log" ]; then
    cat "$temporary.log" >&2
    exit 1
  fi
  diff "$temporary.spv.ll" "$temporary.$form.ll" >&2
done
cat "$temporary.spv.ll"
