//===- Names.h - Names that mean something to others ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An OpName "has no semantic impact" in SPIR-V. But LLVM folds calls by the
// callee's name, and runtimes link and replace functions and variables by
// theirs, whatever their linkage.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_NAMES_H
#define LLVM_SPIRV_READER_NAMES_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace llvm::spirv {

/// Whether LLVM takes a function of this name for the C or C++ library's.
bool isKnownToLLVM(StringRef Name);

/// The name for an internal function or variable that OpName calls \p Name.
std::string internalName(StringRef Name);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_NAMES_H
