//===- Suggestion.h - The name that a user may have meant -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_SUPPORT_SUGGESTION_H
#define LLVM_SPIRV_SUPPORT_SUGGESTION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace llvm::spirv {

/// "; did you mean ...?" with the one of \p Known that is most like \p Typed,
/// or nothing if none is close.
std::string suggestion(StringRef Typed, ArrayRef<StringRef> Known,
                       StringRef Prefix = "");

} // namespace llvm::spirv

#endif // LLVM_SPIRV_SUPPORT_SUGGESTION_H
