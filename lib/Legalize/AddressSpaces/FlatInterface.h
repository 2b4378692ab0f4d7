//===- FlatInterface.h - Flat pointers and other modules --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_ADDRESSSPACES_FLATINTERFACE_H
#define LLVM_SPIRV_LEGALIZE_ADDRESSSPACES_FLATINTERFACE_H

#include "IRUtils/Retype.h"
#include "Mapping/Options.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

namespace llvm::spirv {

/// The symbols through which a flat pointer could leave a module, or enter it.
class FlatInterface {
public:
  /// \p Types makes the pointers into address space 0 generic.
  FlatInterface(Module &M, TypeReplacer &Types);

  /// Hides the functions of a program that would pass flat pointers, and
  /// refuses the module if one would pass unseen.
  Error check(const Options &Opts);

  /// Whether a function that is defined elsewhere takes or gives pointers that
  /// may be flat ones. If not, it keeps the signature that its definition has.
  bool meetsFlatPointers(Function &Declaration);

  /// Whether other modules go on calling \p F with private pointers.
  bool keepsSignature(const Function &F) const;

private:
  bool canKeepSignature(Function &F);
  bool holdsFlatPointers(const Value *Pointer);
  bool sharesThroughMemory(Function &F);

  Module &M;
  TypeReplacer &Types;
  Type *PrivateTy;
  /// Pointers through which no flat pointer is loaded or stored.
  DenseSet<Value *> Cleared;
  /// The exports of a library that get generic pointers.
  SetVector<const GlobalObject *> Retyped;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_ADDRESSSPACES_FLATINTERFACE_H
