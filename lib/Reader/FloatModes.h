//===- FloatModes.h - Modes for rounding and for denormals ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_FLOATMODES_H
#define LLVM_SPIRV_READER_FLOATMODES_H

#include "libSPIRV/Module.h"

#include "llvm/ADT/DenseMap.h"

namespace llvm::spirv {

struct FunctionSource;
struct ModuleReader;

/// A kernel's execution modes, or a function's decorations, set how floats are
/// computed there and in all that it calls. LLVM takes no notice of the
/// metadata that lists them, and would fold to other values.
class FloatModeReader {
public:
  /// A bit for each row of FloatControls, at each of FloatControlWidths.
  using ModeSet = uint32_t;

  explicit FloatModeReader(ModuleReader &R) : R(R) {}

  /// Runs before any constant is read.
  void findDeclarations();
  /// Whether any mode in the module may change the result of \p I.
  bool mayChange(const spv::Instruction &I) const;

  /// Runs once the functions are declared.
  void spreadToCallees();
  /// Gives the function its attributes for denormals.
  void beginFunction(const FunctionSource &Source);
  /// Fails if \p I, in that function, needs a mode that IR cannot state.
  bool check(const spv::Instruction &I);

  /// Whether that function rounds halves toward zero.
  bool truncatesHalves() const;

private:
  ModeSet statedFor(const FunctionSource &Source) const;

  ModuleReader &R;
  /// By function: the modes that it states, and all that it may run under.
  DenseMap<uint64_t, ModeSet> Stated, InForce;
  ModeSet Anywhere = 0, Current = 0;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_FLOATMODES_H
