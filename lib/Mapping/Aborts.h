//===- Aborts.h - How IR says OpAbortKHR ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_ABORTS_H
#define LLVM_SPIRV_MAPPING_ABORTS_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>

namespace llvm::spirv {

/// Without its mangling. It takes the message, and does not return.
inline constexpr StringLiteral AbortFunction = "__spirv_AbortKHR";

/// The message of llvm.trap. That of llvm.ubsantrap is its argument, in 32
/// bits.
inline constexpr uint32_t TrapMessage = 0xFFFFFFFF;

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_ABORTS_H
