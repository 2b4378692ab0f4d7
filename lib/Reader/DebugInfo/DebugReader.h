//===- DebugReader.h - Read debug information -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_DEBUGINFO_DEBUGREADER_H
#define LLVM_SPIRV_READER_DEBUGINFO_DEBUGREADER_H

#include "Reader/DebugInfo/Nodes.h"

#include "llvm/IR/ValueHandle.h"

namespace llvm::spirv {

class FunctionReader;
struct FunctionSource;

/// What the rest of the reader calls. It exists only if the module has debug
/// information, and it never fails.
class DebugReader {
public:
  static bool isNeeded(const spv::Module &SPV);

  explicit DebugReader(ModuleReader &R);

  /// Once functions and globals are declared, and before any body is read.
  void readDeclarations() { Nodes.readAll(); }
  void beginFunction(const FunctionSource &Source);
  /// Before each instruction of the body.
  void visit(FunctionReader &FR, const spv::Instruction &I);
  /// While the function's values are still known.
  void endFunction(FunctionReader &FR);
  /// Before each run of the verifier.
  void finish();
  /// Takes all debug information out of \p M.
  static void drop(Module &M);

private:
  /// A DebugDeclare or a DebugValue, whose value may be defined later.
  struct Pending {
    const spv::Instruction *Source;
    DILocation *Loc;
    BasicBlock *Block;
    /// The instruction before it; null at the start of the block.
    WeakVH Previous;
  };

  struct Position {
    DILocalScope *Scope = nullptr;
    DILocation *InlinedAt = nullptr;
    DIFile *File = nullptr;
    unsigned Line = 0;
    unsigned Column = 0;
  };

  void setScope(const debug::Record &D);
  DILocation *location() const;
  void addRecord(const Pending &P);
  void limitNesting();

  ModuleReader &R;
  debug::Decoder Records;
  debug::NodeReader Nodes;
  DenseSet<const DISubprogram *> Attached;

  // The current function.
  DISubprogram *Subprogram = nullptr;
  /// Whether it has DebugScope. If not, all its lines are its own.
  bool HasScopes = false;
  Position At;
  bool HasMoved = false;
  std::vector<Pending> Variables;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_DEBUGINFO_DEBUGREADER_H
