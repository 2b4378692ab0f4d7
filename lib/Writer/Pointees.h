//===- Pointees.h - Guess what pointers point to --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The guesses only keep casts few: the writer inserts an OpBitcast wherever a
// use disagrees. They decide something in two cases. Signatures that other
// modules see must not depend on function bodies, or modules would not link.
// And old IR passes images and events as pointers, which no cast can mend.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_POINTEES_H
#define LLVM_SPIRV_WRITER_POINTEES_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

#include <vector>

namespace llvm {
class Argument;
class CallBase;
class Function;
class FunctionType;
class Instruction;
class Type;
class Value;
} // namespace llvm

namespace llvm::spirv {

struct ModuleWriter;

/// Pointers that flow into one another share a class in a union-find forest,
/// and the first hint about a class stands. One pass over the module suffices.
class PointeeInference {
public:
  explicit PointeeInference(ModuleWriter &W) : W(W) {}

  /// Returns the number of instructions in the module.
  size_t run();

  /// The type to give \p V where nothing forces one: its own, unless it is a
  /// pointer.
  Type *typeOf(const Value *V);
  /// Likewise, but with a pointee even where pointers are untyped.
  Type *inferredTypeOf(const Value *V);
  FunctionType *signatureOf(const Function &F);

private:
  using ClassId = unsigned;

  struct Class {
    ClassId Parent;
    /// Null while unknown.
    Type *Pointee = nullptr;
    /// If the pointee is a plain `ptr`, the class of that pointer.
    ClassId Inner = 0;
    /// Whether the pointers do not point to the opaque type, but are it.
    bool IsHandle = false;
  };

  ClassId newClass();
  ClassId root(ClassId C);
  ClassId classOf(const Value *Pointer);
  void setPointee(ClassId C, Type *Pointee);
  void unify(ClassId A, ClassId B);
  void link(const Value *A, const Value *B);

  /// \p Pointer is accessed as \p Accessed, to load or store \p Data if given.
  void hintAccess(const Value *Pointer, Type *Accessed,
                  const Value *Data = nullptr);
  /// \p Pointer should have the type \p Typed.
  void hintType(const Value *Pointer, Type *Typed);

  // OldHandles.cpp
  void findIntegerSamplers();
  void hintHandle(const CallBase &Call);
  void setHandles(const Function &F,
                  function_ref<Type *(const CallBase &)> Handle,
                  SmallVectorImpl<const Function *> &Callers);
  void findSampledImages();

  void visitSignature(const Function &F);
  void visitCall(const CallBase &Call);
  void visit(const Instruction &I);

  ModuleWriter &W;
  std::vector<Class> Classes;
  DenseMap<const Value *, ClassId> ClassOf;
  /// Parameters whose type does not depend on their uses. A plain `ptr` here
  /// points to bytes, unless it turns out to be a handle.
  DenseMap<const Argument *, Type *> Declared;
  /// The results that are handles, though the IR has a pointer.
  DenseMap<const Function *, Type *> Results;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_POINTEES_H
