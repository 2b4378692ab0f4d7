//===- Builder.h - Make a module ------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_BUILDER_H
#define LLVM_SPIRV_LIBSPIRV_BUILDER_H

#include "libSPIRV/Module.h"
#include "libSPIRV/Requirements.h"

#include <memory>

namespace llvm::spirv::spv {

class Verifier;

/// Appends instructions to a new module, and tracks what they require.
///
/// Each is checked as it arrives; see Verify/Verifier.h. One that is not valid,
/// or is over SPIR-V's limits, is reported to the diagnostics, and finish()
/// then fails.
class Builder {
public:
  Builder(const Policy &Allowed, Diagnostics &Diags);
  ~Builder();

  /// While this is set, the refusal of an instruction starts with its text,
  /// which says what in the input asked for the instruction.
  function_ref<std::string()> Blame;

  const Module &module() const { return M; }
  Requirements &requirements() { return Needs; }

  Id newId() { return M.Bound++; }

  /// Appends an instruction and returns its result id, if it has one: \p
  /// Result if that is given, else a new id.
  Id add(Section S, Op Opcode, Id Type, const Words &Operands, Id Result = 0);

  /// Appends an instruction to the current function.
  Id emit(Op Opcode, Id Type, const Words &Operands, Id Result = 0) {
    return add(Section::Functions, Opcode, Type, Operands, Result);
  }

  /// Likewise, but returns the operands, for the caller to fill in the ids that
  /// are yet to be defined.
  MutableArrayRef<Word> emitUnfinished(Op Opcode, Id Type,
                                       ArrayRef<Word> Operands, Id Result = 0) {
    return append(Section::Functions, Opcode, Type, Result, Operands);
  }
  /// Makes room for so many instructions in functions.
  void reserve(size_t Count);

  /// Returns the one instruction with this content, adding it at first use.
  /// Not for what has an identity, or will be decorated.
  Id intern(Op Opcode, Id Type, const Words &Operands,
            Section S = Section::Globals);

  Id import(StringRef Set) {
    return intern(Op::ExtInstImport, 0, Set, Section::Imports);
  }
  /// Such text only informs, so bytes that are not UTF-8 are replaced.
  Id string(StringRef Text);
  /// Text from the input goes through this on its way to an operand.
  StringRef literal(StringRef Text);

  /// Names are only a courtesy, so one that SPIR-V cannot hold is left out.
  void name(Id Target, StringRef Name);
  /// \p What is a decoration followed by its parameters.
  void decorate(Id Target, const Words &What);
  /// Whether that decoration is valid on \p Target.
  bool suits(Id Target, const Words &What) const;

  /// Adds the capabilities, the extensions and the version, and checks the
  /// rules for the whole module. What the policy lacks is an error, unless \p
  /// Lacked is there to take it.
  Expected<Module> finish(Word Generator, Shortfall *Lacked = nullptr);

private:
  /// Returns the saved operands.
  MutableArrayRef<Word> append(Section S, Op Opcode, Id Type, Id Result,
                               ArrayRef<Word> Operands);
  void refuse(Section S, Op Opcode);

  Module M;
  Diagnostics &Diags;
  Requirements Needs;
  std::unique_ptr<Verifier> Checker;
  /// The position of each interned instruction in its section, by hash.
  /// Colliding ones take the next free hash.
  DenseMap<uint32_t, uint32_t> Interned;
};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_BUILDER_H
