//===- Speculation.h - Results that may go unused ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_SPECULATION_H
#define LLVM_SPIRV_WRITER_SPECULATION_H

namespace llvm {
class Instruction;
class Module;
} // namespace llvm

namespace llvm::spirv {

class DecorationWriter;

/// Whether a consumer may call a function of \p M to convert with saturation.
bool definesSaturation(const Module &M);

/// Adds the decorations that say what \p I does where its result is poison: the
/// wrap flags, and the saturation of a conversion.
void addPoisonRules(const Instruction &I, bool MaySaturate,
                    DecorationWriter &Decorations);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_SPECULATION_H
