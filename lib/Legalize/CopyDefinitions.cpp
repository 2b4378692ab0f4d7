//===- CopyDefinitions.cpp - Use available definitions --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An available_externally symbol is defined elsewhere, and this module knows
// the definition to be equivalent. Often no such other module is ever linked
// in, as with C's inline functions. So the uses that cannot tell the two apart
// get an internal copy, and only the others need an import.
//
//===----------------------------------------------------------------------===//

#include "Legalize/AddressSpaces/AddressSpaces.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

/// The available_externally functions that some other function calls, however
/// indirectly. The rest may need imports that nothing else does.
static SetVector<Function *> findCalled(ArrayRef<Function *> Available) {
  SetVector<Function *> Called;
  for (Function *F : Available)
    if (any_of(F->uses(), [](const Use &U) {
          return isDirectCall(U) && !cast<CallBase>(U.getUser())
                                         ->getFunction()
                                         ->hasAvailableExternallyLinkage();
        }))
      Called.insert(F);
  for (size_t Index = 0; Index != Called.size(); ++Index)
    for (Instruction &I : instructions(*Called[Index]))
      if (auto *Call = dyn_cast<CallBase>(&I))
        if (Function *Callee = Call->getCalledFunction();
            Callee && Callee->hasAvailableExternallyLinkage())
          Called.insert(Callee);
  return Called;
}

static void copyFunctions(Module &M) {
  SmallVector<Function *> Available;
  for (Function &F : M)
    if (F.hasAvailableExternallyLinkage())
      Available.push_back(&F);

  SetVector<Function *> Called = findCalled(Available);
  for (Function *F : Available)
    if (!Called.contains(F))
      F->deleteBody();
  for (Function *F : Called) {
    Function *Copy = takeBody(*F, "body." + F->getName());
    F->deleteBody();
    F->removeDeadConstantUsers();
    if (F->use_empty()) {
      Copy->takeName(F);
      F->eraseFromParent();
    }
  }
}

static Error copyDefinitions(Module &M, const Options &) {
  copyFunctions(M);
  for (GlobalVariable &GV : M.globals()) {
    if (!GV.hasAvailableExternallyLinkage())
      continue;
    GV.removeDeadConstantUsers();
    bool NeverChanges = GV.isConstant() && !GV.isExternallyInitialized();
    if (NeverChanges && (GV.hasGlobalUnnamedAddr() || isOnlyRead(GV))) {
      GV.setLinkage(GlobalValue::InternalLinkage);
    } else {
      GV.setInitializer(nullptr);
      GV.setLinkage(GlobalValue::ExternalLinkage);
    }
  }
  return Error::success();
}

const PassRow spirv::CopyDefinitions = {"spirv-copy-definitions",
                                        copyDefinitions};
