#!/bin/sh
# usage: without.sh PREFIX FOLDER... < IR > SPIR-V
#
# Runs a copy of PREFIX's tool in a mount namespace in which the folders are empty.
set -eu
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -a "$1/." "$copy"
shift
cd "$copy"
# shellcheck disable=SC2016 # The inner shell expands these.
unshare --map-root-user --mount sh -euc '
  for folder; do
    [ ! -d "$folder" ] || mount -t tmpfs empty "$folder"
  done
  env -i bin/llvm-spirv - -o -' sh "$@"
