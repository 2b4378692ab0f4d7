//===- Aliasing.h - Read scoped alias metadata ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_EXTENSIONS_ALIASING_H
#define LLVM_SPIRV_READER_EXTENSIONS_ALIASING_H

#include "libSPIRV/Grammar.h"
#include "llvm/ADT/DenseMap.h"

namespace llvm {
class Instruction;
class MDNode;
} // namespace llvm

namespace llvm::spirv {

struct ModuleReader;

/// SPV_INTEL_memory_access_aliasing.
class AliasingReader {
public:
  explicit AliasingReader(ModuleReader &R) : R(R) {}

  /// Attaches \p List if \p Bit is one of the extension's memory operands.
  void attach(Instruction &Access, spv::MemoryAccess Bit, spv::Id List);
  /// Attaches the lists that decorate \p Target.
  void applyDecorations(spv::Id Target, Instruction &I);

private:
  /// Null, after a report, unless \p Ref is declared by \p Opcode.
  MDNode *node(spv::Id Ref, spv::Op Opcode);

  ModuleReader &R;
  DenseMap<uint64_t, MDNode *> Nodes;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_EXTENSIONS_ALIASING_H
