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

void tuneProcess(size_t InputSize);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LLVM_SPIRV_TUNING_H
