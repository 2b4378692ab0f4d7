//===- Bodies.h - Part a symbol from its body -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The host and other modules fix a visible function's name, its signature and
// what a call to it does. A pass that needs one of those changed for the calls
// within the module moves the body to an internal function, and changes that.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_BODIES_H
#define LLVM_SPIRV_LEGALIZE_BODIES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/Twine.h"
#include "llvm/IR/Function.h"

namespace llvm {
class CallInst;
class IRBuilderBase;
} // namespace llvm

namespace llvm::spirv {

class Reach;

inline bool isKernel(const Function &F) {
  return F.getCallingConv() == CallingConv::SPIR_KERNEL;
}

inline bool isEntryPoint(const Function &F) {
  return isKernel(F) && !F.isDeclarationForLinker();
}

/// Whether \p U is the callee of a call that has the function's own type.
bool isDirectCall(const Use &U);

inline bool isCalled(const Function &F) {
  return any_of(F.uses(), isDirectCall);
}

/// For a definition that some uses no longer reach through its symbol. If it
/// stayed weak, they would miss a replacement; now that fails to link.
inline void forbidReplacing(GlobalValue &Definition) {
  if (GlobalValue::isInterposableLinkage(Definition.getLinkage()))
    Definition.setLinkage(GlobalValue::ExternalLinkage);
}

/// Gives \p From, which has no body, one that passes its arguments to \p To and
/// returns the result.
CallInst *forwardTo(Function &From, Function &To);

/// Moves the body of \p F, and the direct calls to it, to a new internal
/// function that is no kernel. \p F is left a declaration.
Function *takeBody(Function &F, const Twine &Name);

/// Likewise, and makes \p F forward to the result, which is named after it.
Function *splitOffBody(Function &F);

/// Replaces the definition \p F, which nothing calls, by one that has \p
/// Parameters. \p Adapt gives what the body uses in place of each old
/// parameter.
Function *changeParameters(
    Function &F, ArrayRef<Type *> Parameters,
    function_ref<Value *(IRBuilderBase &, Argument &Old, Argument &New)> Adapt);

/// Moves the name and the body of \p F to a new function with one more
/// parameter, of type \p Ty, and returns that parameter. The uses of \p F are
/// left for the caller to change.
Argument *appendParameter(Function &F, Type *Ty, const Twine &Name,
                          bool IsVarArg);

/// The definitions that the outside can reach.
struct CallOrder {
  explicit CallOrder(Module &M);

  SmallVector<Function *> CalleesFirst;
  /// Those of them that may call themselves, directly or not.
  SmallPtrSet<const Function *, 4> Recursive;
};

/// Erases the symbols in \p Dead, which may have uses only among themselves.
void eraseTogether(ArrayRef<GlobalValue *> Dead);

/// Erases the symbols that \p Live does not have.
void eraseUnreached(Module &M, const Reach &Live);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_BODIES_H
