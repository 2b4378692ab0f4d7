//===- AccessBounds.h - How far a pointer is followed -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_ACCESSBOUNDS_H
#define LLVM_SPIRV_WRITER_ACCESSBOUNDS_H

#include <cstdint>

namespace llvm {
class Argument;
} // namespace llvm

namespace llvm::spirv {

struct ModuleWriter;

/// Whether \p Arg can be seen to lead only to its first \p Bytes.
bool staysWithin(const ModuleWriter &W, const Argument &Arg, uint64_t Bytes);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_ACCESSBOUNDS_H
