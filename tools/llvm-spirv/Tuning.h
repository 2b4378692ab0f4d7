//===- Tuning.h - Speed that only a whole process may take ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These change global state, which the library must leave to its host.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVM_SPIRV_TUNING_H
#define LLVM_SPIRV_LLVM_SPIRV_TUNING_H

#include <cstddef>

namespace llvm::spirv {

/// Speeds up the translation of \p InputSize bytes, in ways that affect the
/// whole process. Call it once.
void tuneProcess(size_t InputSize);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LLVM_SPIRV_TUNING_H
