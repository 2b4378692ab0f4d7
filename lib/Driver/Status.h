//===- Status.h - Exit statuses ---------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_DRIVER_STATUS_H
#define LLVM_SPIRV_DRIVER_STATUS_H

#include "Support/Error.h"

namespace llvm::spirv {

/// The status that build systems know from the Khronos translator.
int exitStatus(ErrorKind Kind);
/// What \p Status means.
StringRef describeStatus(int Status);

/// Turns any failure into one of ours.
TranslationError takeFailure(Error E);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_DRIVER_STATUS_H
