//===- PromoteAllocas.cpp - Keep variables in registers -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Not needed for legality: it runs on request, to shrink unoptimised code.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Passes.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace llvm::spirv;

static Error promoteAllocas(Function &F, const Options &) {
  SmallVector<AllocaInst *> Promotable;
  // A variable that is never accessed costs no code, and without its place a
  // debugger would not hear of it.
  for (Instruction &I : F.getEntryBlock())
    if (auto *Alloca = dyn_cast<AllocaInst>(&I))
      if (isAllocaPromotable(Alloca) &&
          any_of(Alloca->users(), IsaPred<LoadInst, StoreInst>))
        Promotable.push_back(Alloca);
  if (!Promotable.empty()) {
    DominatorTree Dominators(F);
    PromoteMemToReg(Promotable, Dominators);
  }
  return Error::success();
}

const PassRow spirv::PromoteAllocas = {
    "spirv-promote-allocas",
    promoteAllocas,
    /*IsFor=*/nullptr,
    {},
    [](const Module &, const Options &Opts) { return Opts.MemToReg; }};
