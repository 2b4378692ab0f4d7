//===- Origins.h - Where the pointers of a function lead --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Pointers that meet, in a phi, a select or a comparison, must count from the
// same place, and so form one class. Those whose address is kept in memory or
// as a number, or comes from there, form one class for each space.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_ORIGINS_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_ORIGINS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/Support/Alignment.h"
#include "llvm/Support/AtomicOrdering.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace llvm {
class DataLayout;
class Function;
class Instruction;
class IRBuilderBase;
class Type;
class Use;
class Value;
} // namespace llvm

namespace llvm::spirv::vulkan {

/// The pointer of a load, a store or an atomic instruction; else null.
Use *addressOf(Instruction &I);
// In these two, Access is such an instruction.
Align alignmentOf(const Instruction &Access);
AtomicOrdering orderOf(const Instruction &Access);

/// Replaces \p Access by \p Count copies, of which the one runs that \p
/// IsChosen holds for. Each goes through its own \p Pointer.
void repeatAccess(Instruction &Access, unsigned Count,
                  function_ref<Value *(IRBuilderBase &, unsigned)> IsChosen,
                  function_ref<Value *(IRBuilderBase &, unsigned)> Pointer);

/// Whether \p F counts on seeing what other work-items write to buffers.
bool needsCoherence(Function &F);

/// Fails, at \p Place, if pointers are too narrow to be device addresses.
Error checkAddressWidth(const Value &Place, const DataLayout &Layout);

struct PointerClass {
  /// Private, Local, Generic, or Global for all memory that is in buffers.
  unsigned Space = 0;
  /// The arguments, globals and allocas that the pointers lead into.
  SmallVector<Value *, 1> Roots;
  SmallVector<Instruction *, 4> Accesses;
  /// Whether it holds pointers whose bits the program sees or supplies.
  bool Escapes = false;
  bool MeetsNull = false;
  /// Every bit that a step or a stride in bytes has.
  uint64_t Steps = 0;
};

class Origins {
public:
  /// \p F must have no constant expressions.
  explicit Origins(Function &F);

  MutableArrayRef<PointerClass> classes() { return Classes; }
  /// Null for a null or undefined pointer, and for an argument without uses.
  PointerClass *of(const Value *Pointer);

private:
  unsigned nodeOf(Value *Pointer);
  void join(Value *A, Value *B);
  void escape(Value *Pointer);
  void visit(Instruction &I);
  void describe(Function &F);

  /// The first nodes are the escaped pointers of each space, by its number.
  IntEqClasses Sets;
  DenseMap<const Value *, unsigned> Nodes;
  SmallVector<Value *> Pointers, MeetNull;
  std::vector<PointerClass> Classes;
};

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_ORIGINS_H
