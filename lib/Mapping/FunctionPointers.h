//===- FunctionPointers.h - What IR says of function pointers -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_FUNCTIONPOINTERS_H
#define LLVM_SPIRV_MAPPING_FUNCTIONPOINTERS_H

#include "llvm/ADT/StringRef.h"

namespace llvm::spirv {

/// The attribute of a function whose address the host may ask for.
inline constexpr StringLiteral ReferencedIndirectly = "referenced-indirectly";

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_FUNCTIONPOINTERS_H
