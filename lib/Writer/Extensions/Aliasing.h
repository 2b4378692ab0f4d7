//===- Aliasing.h - Write scoped alias metadata ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_EXTENSIONS_ALIASING_H
#define LLVM_SPIRV_WRITER_EXTENSIONS_ALIASING_H

#include "libSPIRV/Words.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

#include <optional>

namespace llvm {
class Instruction;
class MDNode;
} // namespace llvm

namespace llvm::spirv {

struct ModuleWriter;

/// SPV_INTEL_memory_access_aliasing. The metadata only permits optimisation, so
/// it is left out where the extension is not allowed.
class AliasingWriter {
public:
  explicit AliasingWriter(ModuleWriter &W) : W(W) {}

  /// Extends the memory operands of a load or a store.
  void addOperands(const Instruction &Access, spv::Words &MemoryOperands);
  /// For a call, which has no memory operands.
  void decorate(const Instruction &Call, spv::Id Target);

private:
  /// Zero if \p I has no scopes of the given kind to write.
  spv::Id list(const Instruction &I, unsigned Kind);
  spv::Id declare(const MDNode *Node, spv::Op Opcode,
                  const spv::Words &Operands);
  bool isPerIteration(const MDNode *Scope);

  ModuleWriter &W;
  /// Domains and scopes.
  DenseMap<std::pair<const MDNode *, spv::Word>, spv::Id> Declared;
  /// By node and kind of metadata.
  DenseMap<std::pair<const MDNode *, unsigned>, spv::Id> Lists;
  std::optional<DenseSet<const MDNode *>> PerIteration;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_EXTENSIONS_ALIASING_H
