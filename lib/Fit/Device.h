//===- Device.h - What a device takes, as clinfo reports it -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_FIT_DEVICE_H
#define LLVM_SPIRV_FIT_DEVICE_H

#include "Support/Error.h"
#include "libSPIRV/Policy.h"

namespace llvm::spirv {

/// What all the devices take that \p Json lists, the output of `clinfo --json`.
/// Errors call that \p File.
Expected<spv::Policy> readDevices(StringRef Json, StringRef File);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_FIT_DEVICE_H
