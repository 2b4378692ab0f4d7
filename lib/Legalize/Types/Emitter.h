//===- Emitter.h - The builder that type legalisation emits through -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_EMITTER_H
#define LLVM_SPIRV_LEGALIZE_TYPES_EMITTER_H

#include "Legalize/Types/TypeMap.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Analysis/TargetFolder.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::spirv::types {

/// What the whole of one module's legalisation shares.
struct ModuleState {
  ModuleState(Module &M, const spv::Policy &Policy);
  ModuleState(const ModuleState &) = delete;
  ModuleState &operator=(const ModuleState &) = delete;

  /// Counts work against limits::TypeExpansion. Returns false, as it does after
  /// any failure, once the caller should stop.
  bool spend(uint64_t Instructions);

  Module &M;
  const DataLayout &DL;
  TypeLegality Rules;
  TypeMap Types;
  /// The global or instruction that a failure is blamed on.
  const Value *Current = nullptr;
  Diagnostics Diag;
  /// The helper functions made so far, by the name that they asked for.
  StringMap<Function *> Helpers;
  uint64_t Spent = 0;
};

/// Expansions are written for the general case, but many of their limbs and
/// offsets are zero. This builder leaves out operations that are then trivial.
class Emitter : public IRBuilder<TargetFolder, IRBuilderCallbackInserter> {
public:
  explicit Emitter(ModuleState &State);

  Value *binary(Instruction::BinaryOps Opcode, Value *L, Value *R);
  Value *binary(Instruction::BinaryOps Opcode, Value *L, uint64_t R) {
    return binary(Opcode, L, ConstantInt::get(L->getType(), R));
  }
  Value *select(Value *Condition, Value *IfTrue, Value *IfFalse);

  /// Clears all but the lowest \p Bits bits of each lane.
  Value *keepLowBits(Value *V, unsigned Bits);
  /// Fills each lane with the sign of its lowest \p Bits bits.
  Value *extendSign(Value *V, unsigned Bits);

  // These two never fold, because the result would be a constant expression.
  Value *pointerCast(Instruction::CastOps Opcode, Value *V, Type *To);
  Value *addBytes(Value *Pointer, Value *Offset, GEPNoWrapFlags Flags);
  Value *addBytes(Value *Pointer, uint64_t Offset);

  /// Builds a struct or an array. A null member is padding.
  Value *aggregate(Type *Ty, ArrayRef<Value *> Members);

  /// Whether \p V is an instruction that was emitted since the last call of
  /// beginGroup().
  bool isNew(const Value *V) const { return Group.contains(V); }
  void beginGroup() { Group.clear(); }

  /// Erases what was emitted and turned out not to be needed, such as the upper
  /// limbs of a sum that is then truncated.
  void eraseUnused();

  ModuleState &State;

private:
  SmallVector<Instruction *, 0> Emitted;
  SmallPtrSet<const Value *, 16> Group;
};

inline bool isZero(const Value *V) {
  const auto *C = dyn_cast<Constant>(V);
  return C && C->isNullValue();
}

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_EMITTER_H
