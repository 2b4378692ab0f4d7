//===- Pass.h - One step of legalisation ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_PASS_H
#define LLVM_SPIRV_LEGALIZE_PASS_H

#include "Mapping/Options.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/IR/Instruction.h"

#include <array>
#include <optional>

namespace llvm::spirv {

class IntrinsicRules;
class TypeLegality;

/// What a test of whether an instruction is legal may ask.
struct Legality {
  const Options &Opts;
  IntrinsicRules &Intrinsics;
  TypeLegality &Types;
};

/// The functions that a pass has changed, if it knows and has deleted none.
using Changes = std::optional<SmallVector<Function *>>;

/// A pass's own file has its row, and a target lists the rows that it runs.
struct PassRow {
  /// One of three kinds of function.
  struct Body {
    constexpr Body(Error (*Run)(Function &, const Options &))
        : OnFunction(Run) {}
    constexpr Body(Error (*Run)(Module &, const Options &)) : OnModule(Run) {}
    constexpr Body(Expected<Changes> (*Run)(Module &, ArrayRef<Function *>,
                                            const Options &))
        : FromFunctions(Run) {}

    Error (*OnFunction)(Function &, const Options &) = nullptr;
    Error (*OnModule)(Module &, const Options &) = nullptr;
    /// Works on the module, and is told which functions need it.
    Expected<Changes> (*FromFunctions)(Module &, ArrayRef<Function *>,
                                       const Options &) = nullptr;
  };

  /// Such as "spirv-lower-freeze".
  StringLiteral Name;
  Body Run;

  // When it is needed. With neither test it always is.

  /// Whether an instruction needs it.
  bool (*IsFor)(const Instruction &, Legality &) = nullptr;
  /// The opcodes of the instructions to ask that of; with none, all.
  std::array<unsigned, 8> Opcodes = {};
  /// Whether the module needs it, whatever its instructions are.
  bool (*IsForModule)(const Module &, const Options &) = nullptr;
};

/// Makes PassRow::IsFor of a test that takes the instruction, and maybe the
/// options.
template <auto Test> bool when(const Instruction &I, Legality &Rules) {
  if constexpr (std::is_invocable_v<decltype(Test), const Instruction &>)
    return Test(I);
  else
    return Test(I, Rules.Opts);
}

/// For a pass that needs nothing of an instruction but its opcode.
inline bool whenever(const Instruction &, Legality &) { return true; }

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_PASS_H
