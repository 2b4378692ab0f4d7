//===- Volatile.h - Memory that is declared volatile ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_VOLATILE_H
#define LLVM_SPIRV_READER_VOLATILE_H

#include "libSPIRV/Module.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm::spirv {

struct ModuleReader;

/// SPIR-V can say of a variable, a parameter or a member that it is Volatile or
/// Coherent. IR can say so only of an access.
class VolatileReader {
public:
  explicit VolatileReader(ModuleReader &R) : R(R) {}

  /// Runs before any constant is read, since one may point to a member.
  void findDeclarations();

  /// Whether an object of this type has such a member, at any depth.
  bool isWithin(spv::Id TypeId) const { return Holders.contains(TypeId); }
  bool isMember(spv::Id Struct, uint64_t Member) const {
    return Members.contains({Struct, Member});
  }
  /// Notes \p V if \p Ref, whose value it is, has one of the decorations.
  void visit(spv::Id Ref, Value *V);
  void addPointer(Value *Pointer) { Pointers.emplace_back(Pointer); }

  /// Marks the accesses through those pointers, and through any made from them.
  void markAccesses();

private:
  ModuleReader &R;
  /// The ids that have one of the decorations.
  DenseSet<uint64_t> Declared;
  DenseSet<uint64_t> Holders;
  DenseSet<std::pair<uint64_t, uint64_t>> Members;
  SmallVector<WeakTrackingVH, 0> Pointers;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_VOLATILE_H
