//===- Validator.h - The validator of SPIRV-Tools ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_TRANSLATE_VALIDATOR_H
#define LLVM_SPIRV_TRANSLATE_VALIDATOR_H

#include "Support/Error.h"

namespace llvm::spirv {

/// Checks a binary as spirv-val does. SPIRV-Tools is loaded on demand, so that
/// nothing else needs it or waits for it.
Error validate(StringRef Binary);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_VALIDATOR_H
