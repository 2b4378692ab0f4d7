//===- Decorations.h - Write decorations ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_DECORATIONS_H
#define LLVM_SPIRV_WRITER_DECORATIONS_H

#include "libSPIRV/Words.h"

#include "llvm/Support/Alignment.h"

namespace llvm {
class Argument;

class MDNode;
} // namespace llvm

namespace llvm::spirv {

struct ModuleWriter;

/// Decorates one id.
///
/// Friendly IR lists decorations in metadata, and may repeat there what the IR
/// says in its own way. Where they differ the IR is right, so the list is added
/// last and fills only the gaps.
class DecorationWriter {
public:
  DecorationWriter(ModuleWriter &W, spv::Id Target);
  /// For a target that may have been decorated since the module had \p Since
  /// annotations.
  DecorationWriter(ModuleWriter &W, spv::Id Target, size_t Since)
      : W(W), Target(Target), Since(Since) {}

  /// \p What is a decoration followed by its parameters. One that only promises
  /// something is left out if the target cannot have it.
  void add(const spv::Words &What);
  /// For a decoration that only permits optimisation: it is left out where the
  /// policy forbids it.
  void addHint(const spv::Words &What);
  void addAlignment(MaybeAlign Alignment);

  void addAttributes(const Argument &Arg);
  /// Adds a list such as !spirv.Decorations. It may be null.
  void addListed(const MDNode *List);

  /// The instruction that defines the target.
  spv::Op opcode() const;
  bool has(spv::Decoration Kind) const;

private:
  ModuleWriter &W;
  spv::Id Target;
  size_t Since;
};

/// The operands of \p Node from \p First on as an enumerant of the given kind
/// with its parameters. Nothing, after a report, if they do not fit it.
std::optional<spv::Words> enumerantFromMetadata(ModuleWriter &W,
                                                spv::OperandKind Kind,
                                                const MDNode *Node,
                                                unsigned First = 0);

/// Writes the constants that a list of decorations names. Those must come
/// before a global variable that they decorate.
void writeListedConstants(ModuleWriter &W, const MDNode *List);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_DECORATIONS_H
