//===- Output.h - Write a file whole or not at all ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVM_SPIRV_OUTPUT_H
#define LLVM_SPIRV_LLVM_SPIRV_OUTPUT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace llvm::spirv {

/// Replaces the file at \p Path, or writes to it if it is a device or a pipe.
/// "-" is the standard output. After a failure a file is as it was.
Error writeOutput(StringRef Path, StringRef Bytes);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LLVM_SPIRV_OUTPUT_H
