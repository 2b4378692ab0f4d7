//===- Constants.h - Read constants ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_CONSTANTS_H
#define LLVM_SPIRV_READER_CONSTANTS_H

#include "Mapping/Options.h"
#include "libSPIRV/Decorations.h"

#include "llvm/ADT/DenseSet.h"

namespace llvm {
class Constant;
class Type;
} // namespace llvm

namespace llvm::spirv {

struct ModuleReader;

/// Reads the values that are declared outside functions.
///
/// Some have no constant in IR: a sampler literal is a call, and IR cannot
/// multiply an address. Those are "deferred": each function that uses one
/// computes it.
class ConstantReader {
public:
  explicit ConstantReader(ModuleReader &R) : R(R) {}

  /// Null without a failure if the value is deferred.
  Constant *read(const spv::Instruction &I);
  /// Fails unless \p Value is a constant in IR.
  Constant *get(spv::Id Value);
  /// The value of a scalar integer constant. Anything else is no failure.
  std::optional<uint64_t> integer(spv::Id Value);

  /// Like integer(), but anything else is a failure.
  std::optional<uint64_t> requiredInteger(spv::Id Value);
  /// The value of a scalar, or its default.
  Constant *readScalar(const spv::Instruction &I, Type *T);

  bool isDeferred(spv::Id Value) const { return Deferred.contains(Value); }

private:
  /// Whether \p I is a specialisation constant that becomes a call.
  bool isKept(const spv::Instruction &I) const;
  Constant *readComposite(const spv::Instruction &I, Type *T);
  Constant *readReplicated(const spv::Instruction &I, Type *T);
  Constant *readOperation(const spv::Instruction &I);
  Constant *readPipeStorage(const spv::Instruction &I);
  Constant *dispatch(const spv::Instruction &I, Type *T);
  /// Reads the declarations that \p I uses, and says if any is deferred.
  bool usesDeferred(const spv::Instruction &I);

  ModuleReader &R;
  DenseSet<uint64_t> Deferred;
  unsigned Depth = 0;
};

constexpr bool isScalarSpecConstant(spv::Op Opcode) {
  return Opcode >= spv::Op::SpecConstantTrue && Opcode <= spv::Op::SpecConstant;
}

constexpr bool isReplicatedConstant(spv::Op Opcode) {
  return Opcode == spv::Op::ConstantCompositeReplicateEXT ||
         Opcode == spv::Op::SpecConstantCompositeReplicateEXT;
}

/// Checks the user's values against the constants that the module has.
Error checkSpecialisations(const spv::Module &SPV,
                           const spv::DecorationIndex &Decorations,
                           const Options &Opts);

/// Whether \p I declares a constant, a global variable or an undefined value.
bool isModuleScopeValue(const spv::Module &SPV, const spv::Instruction &I);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_CONSTANTS_H
