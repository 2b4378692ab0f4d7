//===- UpgradeForms.cpp - Remove forms that LLVM has retired --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Older versions of LLVM allow two things that the other passes and the writer
// need not know of: variables described by calls to llvm.dbg.*, which a host
// may still use up to LLVM 20, and lifetime markers on pointers other than
// allocas, up to LLVM 21.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Passes.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

/// Nothing says which variable a marker on a phi is for, and to drop only that
/// marker could leave the variable dead while it is in use. So its function
/// loses them all, which only makes lives longer.
static void dropUnclearLifetimes(Module &M) {
  SmallVector<CallInst *> Markers;
  SmallPtrSet<const Function *, 4> Unclear;
  for (Function &Intrinsic : M) {
    if (Intrinsic.getIntrinsicID() != Intrinsic::lifetime_start &&
        Intrinsic.getIntrinsicID() != Intrinsic::lifetime_end)
      continue;
    for (User *U : Intrinsic.users()) {
      auto *Marker = dyn_cast<CallInst>(U);
      if (!Marker)
        continue;
      Markers.push_back(Marker);
      if (!isa<AllocaInst, UndefValue>(Marker->args().end()[-1].get()))
        Unclear.insert(Marker->getFunction());
    }
  }
  for (CallInst *Marker : Markers)
    if (Unclear.contains(Marker->getFunction()))
      Marker->eraseFromParent();
}

static Error upgradeForms(Module &M, const Options &) {
  if (any_of(M, [](const Function &F) {
        return isDbgInfoIntrinsic(F.getIntrinsicID()) && !F.use_empty();
      }))
    M.convertToNewDbgValues();
  dropUnclearLifetimes(M);
  return Error::success();
}

const PassRow spirv::UpgradeForms = {"spirv-upgrade-forms", upgradeForms};
