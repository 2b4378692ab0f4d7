//===- LowerTraps.cpp - End the work-item at a trap -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V cannot abort. Dropping a trap would leave the 'unreachable' after it,
// from which a consumer concludes that the check before it never fails, and
// removes the check. So a trap returns instead, and so does each caller that
// does not expect to go on. In a kernel, that ends the work-item.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Emit.h"
#include "Legalize/Passes.h"
#include "Support/Error.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::spirv;

bool spirv::isTrap(const Instruction &I) {
  return is_contained({Intrinsic::trap, Intrinsic::ubsantrap}, intrinsicOf(&I));
}

/// Replaces \p From, and the rest of its block, with a return.
static void returnAt(Instruction &From) {
  BasicBlock *Block = From.getParent();
  DebugLoc Location = From.getDebugLoc();
  changeToUnreachable(&From);
  Block->getTerminator()->eraseFromParent();

  IRBuilder<> B(Block);
  B.SetCurrentDebugLocation(Location);
  Type *Ty = Block->getParent()->getReturnType();
  if (Ty->isVoidTy())
    B.CreateRetVoid();
  else if (Ty->isTargetExtTy())
    B.CreateRet(PoisonValue::get(Ty));
  else
    B.CreateRet(Constant::getNullValue(Ty));
}

/// Makes the callers of \p F return where they took it never to. Returns
/// whether that leaves no caller to go on.
static bool returnFromCallers(Function &F, SetVector<Function *> &Trapping) {
  F.removeFnAttr(Attribute::NoReturn);
  F.removeRetAttrs(AttributeFuncs::getUBImplyingAttributes());
  bool AllStop = true;
  for (User *U : F.users()) {
    auto *Call = dyn_cast<CallInst>(U);
    if (!Call || Call->getCalledOperand() != &F)
      continue;
    Call->removeFnAttr(Attribute::NoReturn);
    Instruction *Next = Call->getNextNode();
    if (isa<UnreachableInst>(Next)) {
      returnAt(*Next);
      Trapping.insert(Call->getFunction());
    } else {
      AllStop = false;
    }
  }
  return AllStop;
}

Error spirv::lowerTraps(Module &M, const Options &Opts) {
  SetVector<Function *> Trapping;
  for (Function &F : M) {
    for (BasicBlock &Block : F) {
      auto Trap = find_if(Block, isTrap);
      if (Trap == Block.end())
        continue;
      returnAt(*Trap);
      Trapping.insert(&F);
    }
  }

  for (size_t Index = 0; Index < Trapping.size(); ++Index) {
    Function &F = *Trapping[Index];
    if (!returnFromCallers(F, Trapping))
      Opts.warn(formatv("SPIR-V cannot abort: after a trap, '{0}' returns and "
                        "its caller goes on",
                        F.getName()));
  }
  return Error::success();
}
