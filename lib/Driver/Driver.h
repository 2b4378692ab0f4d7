//===- Driver.h - Carry out a command line, in memory -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the tool and the C interface share: all but files.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_DRIVER_DRIVER_H
#define LLVM_SPIRV_DRIVER_DRIVER_H

#include "Driver/CommandLine.h"

#include "llvm/Support/MemoryBufferRef.h"

namespace llvm {
class LLVMContext;
} // namespace llvm

namespace llvm::spirv {

struct Product {
  std::string Bytes;
  /// That of a file that holds Bytes.
  StringRef Suffix;
  bool IsBinary = false;
  /// The SPIR-V for Invocation::VariantOutput.
  std::string Variants;
};

/// Several inputs are linked. Each must end in a null character, as a
/// MemoryBuffer does. The IR stays in \p Context, so that a process about to
/// end need not free it.
Expected<Product> execute(const Invocation &Job,
                          ArrayRef<MemoryBufferRef> Inputs,
                          LLVMContext &Context);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_DRIVER_DRIVER_H
