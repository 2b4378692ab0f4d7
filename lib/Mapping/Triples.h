//===- Triples.h - What a triple says ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_TRIPLES_H
#define LLVM_SPIRV_MAPPING_TRIPLES_H

#include "Mapping/Options.h"

namespace llvm {
class Module;
class Triple;
} // namespace llvm

namespace llvm::spirv {

/// For compiling ahead of time, SYCL adds a kind of device to the architecture,
/// as in spir64_gen, and LLVM does not know such names. This is \p Target
/// without that.
Triple withoutDevice(Triple Target);

/// The version in a triple such as spirv64v1.2, if it has one.
std::optional<spv::Version> versionInTriple(const Module &M);

/// \p Opts, held to that version.
Options optionsForTriple(const Module &M, Options Opts);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_TRIPLES_H
