//===- DebugWriter.h - Write debug information ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_DEBUGINFO_DEBUGWRITER_H
#define LLVM_SPIRV_WRITER_DEBUGINFO_DEBUGWRITER_H

#include "Writer/DebugInfo/Graph.h"

#include "llvm/IR/Dominators.h"

namespace llvm {
class DbgVariableRecord;
} // namespace llvm

namespace llvm::spirv {

class FunctionWriter;

/// What the rest of the writer calls. It exists only if the module has debug
/// information, and it never fails.
class DebugWriter {
public:
  static bool isNeeded(const Module &M);

  /// Writes the units. Functions and globals must have their ids.
  explicit DebugWriter(ModuleWriter &W);

  /// After each label, where scopes and lines end.
  void beginBlock(const BasicBlock &Block);
  /// After the variables of the entry block.
  void beginBody(const Function &F);
  /// Writes the debug records that precede \p I.
  void writeRecords(const FunctionWriter &FW, const Instruction &I);
  /// Gives the instructions that follow the location of \p I.
  void locate(const Instruction &I);
  /// Likewise after a label that is written in the midst of \p I.
  void locateAgain(const Instruction &I) {
    Scope = {};
    HasLine = false;
    locate(I);
  }
  /// Once the version of the module is known.
  void finish();

private:
  void writeContents(const DICompileUnit *CU);
  void writeMacros(const DICompileUnit *CU);
  void setScope(const DILocation *Loc);
  void setLine(const DILocation *Loc);
  void writeRecord(const FunctionWriter &FW, const DbgVariableRecord &Record);
  /// The id of \p V if it can be named before \p At; else zero.
  spv::Id idOf(const FunctionWriter &FW, const Value *V, const Instruction &At);
  spv::Id undefined(Type *T);

  ModuleWriter &W;
  debug::Encoder Out;
  debug::Describer Nodes;
  debug::Graph Written;

  // What is in force in the current block.
  std::pair<const DIScope *, const DILocation *> Scope;
  std::tuple<const DIFile *, unsigned, unsigned> Line;
  bool HasLine = false;
  bool IsAmongVariables = false;
  /// Of the current function; built at first use.
  std::optional<DominatorTree> Dominators;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_DEBUGINFO_DEBUGWRITER_H
