//===- Prune.h - Removes parts of a module ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each result has lost what only the removed parts used, but still has the old
// capabilities and extensions; see Lower.h.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_FIT_PRUNE_H
#define LLVM_SPIRV_FIT_PRUNE_H

#include "libSPIRV/Module.h"

namespace llvm::spirv {

/// Keeps the kernels \p Names, the constructors and destructors, and all that
/// they reach.
Expected<spv::Module> keepKernels(const spv::Module &SPV,
                                  ArrayRef<std::string> Names);

/// Removes lines, sources and the instructions for debug information. Names
/// stay, since hosts ask for those of arguments.
spv::Module stripDebugInfo(const spv::Module &SPV);

/// Removes the instructions of the sets whose imports \p Goes is true of.
spv::Module removeSets(const spv::Module &SPV,
                       function_ref<bool(const spv::Instruction &)> Goes);

/// Removes the types, constants, strings and imports that nothing uses.
spv::Module removeUnused(const spv::Module &SPV);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_FIT_PRUNE_H
