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

/// The same check, many times faster, for the fuzzers and the tests. It runs in
/// this process, which SPIRV-Tools may crash. The function gives the complaint,
/// or nothing for a valid module.
Expected<std::function<std::string(StringRef Binary)>> loadUnguardedValidator();

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_VALIDATOR_H
