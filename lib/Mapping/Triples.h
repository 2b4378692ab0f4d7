//===- Triples.h - The version in a triple ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_TRIPLES_H
#define LLVM_SPIRV_MAPPING_TRIPLES_H

#include "Mapping/Options.h"

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::spirv {

/// The version in a triple such as spirv64v1.2, if it has one.
std::optional<spv::Version> versionInTriple(const Module &M);

/// \p Opts, held to that version.
Options optionsForTriple(const Module &M, Options Opts);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_TRIPLES_H
