//===- Requirements.h - What a module must declare ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_REQUIREMENTS_H
#define LLVM_SPIRV_LIBSPIRV_REQUIREMENTS_H

#include "libSPIRV/Module.h"
#include "libSPIRV/Need.h"
#include "libSPIRV/Policy.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

#include <bitset>

namespace llvm::spirv::spv {

/// Derives the capabilities, the extensions and the lowest version that
/// suffice for the instructions it is shown. What the policy forbids is
/// collected, so that one error can name all of it.
class Requirements {
public:
  /// \p Diags says where the instruction being added came from.
  Requirements(const Policy &Allowed, Diagnostics &Diags)
      : Allowed(Allowed), Diags(Diags) {}

  const Policy &policy() const { return Allowed; }

  /// The ids that \p I uses as types must be defined in \p M.
  void add(const Module &M, const Instruction &I);
  /// What any instruction with this opcode needs.
  void add(Op Opcode);

  // For needs that no single instruction shows. \p What names the feature.
  void require(Capability Cap, const Twine &What);
  void require(Extension Ext, const Twine &What);
  void require(Version V, const Twine &What);
  void require(Feature F, const Twine &What) { note(F, What); }

  /// Decides between alternatives, preferring what is needed anyway.
  void settle();

  // Complete after settle().
  Version version() const { return MinVersion; }
  ArrayRef<Word> capabilities() const { return Declared.getArrayRef(); }
  ArrayRef<Word> extensions() const { return Extensions.getArrayRef(); }
  /// What the instructions need themselves, without what that implies.
  ArrayRef<Demand> demands() const { return Demands; }
  const Shortfall &shortfall() const { return Lacked; }

  /// Forgets the needs so far, but not the types that were declared.
  void restart();

private:
  void add(const Entry &E, StringRef Prefix);
  void addVersionOrExtension(const Availability &Needs, const Twine &What);
  void addEnumerants(const Module &M, const Instruction &I);
  void imply(Capability Cap, const Twine &What);
  void refuseForeign(const Twine &What);
  void note(Need Needed, const Twine &What);
  bool isEnabled(Capability Cap) const {
    return Enabled.contains(word(Cap)) && Allowed.admits(Cap);
  }

  // ProseRules.cpp
  // The first three return whether there is any rule for the opcode.
  bool addProseRules(const Module &M, const Instruction &I, const Entry &Info);
  bool addClassRules(const Module &M, const Instruction &I, const Entry &Info);
  bool addOpcodeRules(const Module &M, const Instruction &I);
  bool isForKernels() const { return Allowed.api().Base == Capability::Kernel; }
  void addStorageRules(const Module &M, const Instruction &I);
  void addTypeRules(const Module &M, const Instruction &I);
  void addImageRules(const Module &M, const Instruction &I);
  void addImageTypeRules(const Module &M, const Instruction &I);
  void addVersionRules(const Module &M, const Instruction &I);
  void addImportRules(StringRef Set);
  void addDecorationRules(const Module &M, const Instruction &I);
  void addAtomicRules(const Module &M, const Instruction &I);
  void addBFloatRules(const Module &M, const Instruction &I);
  void addDotProductRules(const Module &M, const Instruction &I);
  void addMatrixTypeRules(const Module &M, const Instruction &I);
  void addRoundingRules(const Module &M, Id Target);
  void addFastMathRules(const Module &M, const Instruction &I);
  void addLoopRules(const Instruction &I);
  void addPrintfRules(const Module &M, const Instruction &I);

  const Policy &Allowed;
  Diagnostics &Diags;

  Version MinVersion = Version::V1_0;
  SmallSetVector<Word, 16> Declared;
  SmallSetVector<Word, 8> Extensions;
  /// The declared capabilities and all that they imply.
  SmallDenseSet<Word, 32> Enabled;

  /// By Entry::AvailabilityIndex: what has been added already.
  BitVector Seen;
  /// The core opcodes that have been added, and have no rule of their own.
  std::bitset<512> Plain;
  /// The short runs of enumerants that have been added, with their opcodes.
  DenseSet<std::pair<uint64_t, Word>> SeenEnumerants;
  /// The latest of those.
  std::pair<uint64_t, Word> LastEnumerants = {};
  /// Each with the name of what has the choice.
  SmallVector<std::pair<ArrayRef<Capability>, std::string>, 0>
      CapabilityChoices;
  SmallVector<std::tuple<Version, Extension, std::string>, 0> VersionChoices;
  /// The types whose values need Float16, not only Float16Buffer.
  SmallVector<Id> HalfTypes;
  bool HasBFloat = false;

  SmallVector<Demand, 0> Demands;
  Shortfall Lacked;
};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_REQUIREMENTS_H
