//===- Emit.h - Pieces of IR that several passes build ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Nothing here calls out to a helper function: expansions stay in line, where
// they have the debug location of what they replace.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_IRUTILS_EMIT_H
#define LLVM_SPIRV_IRUTILS_EMIT_H

#include "IRUtils/Shapes.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

namespace llvm::spirv {

/// Gives the uses and the name of \p Old to \p New, and erases \p Old. \p New
/// is null if \p Old has no value.
void replaceInstruction(Instruction &Old, Value *New);

/// The intrinsic that \p V calls, or not_intrinsic.
inline Intrinsic::ID intrinsicOf(const Value *V) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
}

/// Whether \p U describes an annotation, rather than being what is annotated.
inline bool isAnnotationText(const Use &U) {
  return is_contained({Intrinsic::annotation, Intrinsic::var_annotation,
                       Intrinsic::ptr_annotation},
                      intrinsicOf(U.getUser())) &&
         U.getOperandNo() > 0;
}

/// The location for code in \p F that belongs to no one line, if \p F has debug
/// information.
DebugLoc noLineIn(const Function &F);

/// Adds a variable to the entry block of the function that \p B is in.
AllocaInst *emitVariable(IRBuilderBase &B, Type *Ty);

/// Applies \p Opcode to the lanes of \p V, from the first on. A scalar stays.
Value *combineLanes(IRBuilderBase &B, Instruction::BinaryOps Opcode, Value *V);

// The functions below split the block at the insertion point of the builder,
// and leave the builder after what they made. A split moves the rest of the
// block, so a pass that expands many instructions starts with the last.

/// Runs \p Then only if \p Condition holds. Returns its value, or \p Otherwise
/// where it did not run; both are null if there is no value.
Value *emitIf(IRBuilderBase &B, Value *Condition, function_ref<Value *()> Then,
              Value *Otherwise = nullptr);

/// What the body of a loop gives back.
struct Iteration {
  Value *Next;
  Value *Done;
};

/// Runs \p Body on \p First, then on each value it gives, until it is done.
void emitLoop(IRBuilderBase &B, Value *First,
              function_ref<Iteration(Value *)> Body);

/// Runs \p Body on each index below \p Count, which may be zero.
void emitCountedLoop(IRBuilderBase &B, Value *Count,
                     function_ref<void(Value *)> Body);

/// The alignment \p Offset bytes after an address that is aligned to \p Base.
inline Align alignmentAt(MaybeAlign Base, uint64_t Offset) {
  return commonAlignment(Base.valueOrOne(), Offset);
}

/// The integer, or vector of them, with the shape and the bits of \p Ty.
inline Type *integerTypeFor(Type *Ty) {
  return Ty->getWithNewType(
      IntegerType::get(Ty->getContext(), Ty->getScalarSizeInBits()));
}

} // namespace llvm::spirv

#endif // LLVM_SPIRV_IRUTILS_EMIT_H
