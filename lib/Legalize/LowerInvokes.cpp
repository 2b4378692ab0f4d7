//===- LowerInvokes.cpp - Remove exception handling -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Nothing on a device can throw, so an invoke is a call, and its handlers never
// run.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Passes.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::spirv;

Error spirv::lowerInvokes(Function &F, const Options &) {
  if (!F.hasPersonalityFn())
    return Error::success();
  for (BasicBlock &Block : F) {
    if (auto *Invoke = dyn_cast<InvokeInst>(Block.getTerminator())) {
      DebugLoc Location = Invoke->getDebugLoc();
      changeToCall(Invoke);
      Block.getTerminator()->setDebugLoc(Location);
    }
  }
  EliminateUnreachableBlocks(F);
  F.setPersonalityFn(nullptr);
  return Error::success();
}

const PassRow spirv::LowerInvokes = {
    "spirv-lower-invokes", lowerInvokes, whenever, {Instruction::Invoke}};
