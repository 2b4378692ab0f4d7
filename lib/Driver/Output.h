//===- Output.h - Write files whole, or not at all ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_DRIVER_OUTPUT_H
#define LLVM_SPIRV_DRIVER_OUTPUT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace llvm::spirv {

struct Output {
  /// "-" is the standard output.
  StringRef Path;
  StringRef Bytes;
  /// Then it is not written to a terminal.
  bool IsBinary;
};

/// Replaces each file, or writes to it if it is a device or a pipe. After a
/// failure or an interrupt the files are as they were.
Error writeOutputs(ArrayRef<Output> Outputs);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_DRIVER_OUTPUT_H
