//===- FloatFlags.h - How exact arithmetic must be --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_FLOATFLAGS_H
#define LLVM_SPIRV_WRITER_FLOATFLAGS_H

#include "llvm/IR/FMF.h"

#include <optional>

namespace llvm {
class Instruction;
class Value;
} // namespace llvm

namespace llvm::spirv {

class DecorationWriter;
struct ModuleWriter;

/// Decorates the instruction that a floating-point operation became.
class FloatFlagWriter {
public:
  explicit FloatFlagWriter(ModuleWriter &W) : W(W) {}

  /// Adds the fast-math flags.
  void add(const Instruction &I, DecorationWriter &Decorations);
  /// Says that a division or a square root is rounded correctly, if the IR
  /// needs that and the user has named the extension for it.
  void addRounding(const Instruction &I, DecorationWriter &Decorations);

private:
  FastMathFlags flagsOfSources(const Value *Operand);
  bool roundsOtherwise();

  ModuleWriter &W;
  // Found at first use.
  /// The flags that all the arithmetic of the module has.
  std::optional<FastMathFlags> Common;
  std::optional<bool> RoundsOtherwise;
};

/// Whether \p I may be half of a multiplication and an addition that the IR
/// does not allow to be fused.
bool forbidsContraction(const Instruction &I);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_FLOATFLAGS_H
