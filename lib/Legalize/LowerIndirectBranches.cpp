//===- LowerIndirectBranches.cpp - Computed goto as a switch --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A block has no address in SPIR-V. All that a program can do with one is to
// compare it with null or to branch to it, so a number from 1 up will serve.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Replacements.h"
#include "Legalize/Passes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

using BlockNumbers = DenseMap<BasicBlock *, ConstantInt *>;

static BlockNumbers numberBlocks(Function &F) {
  BlockNumbers Numbers;
  IntegerType *Ty = Type::getInt32Ty(F.getContext());
  SmallVector<Replacement> Pairs;
  for (BasicBlock &Block : F) {
    BlockAddress *Address = BlockAddress::lookup(&Block);
    if (!Address)
      continue;
    ConstantInt *Number = ConstantInt::get(Ty, Numbers.size() + 1);
    Numbers[&Block] = Number;
    Pairs.emplace_back(Address,
                       ConstantExpr::getIntToPtr(Number, Address->getType()));
  }
  replaceInAggregates(Pairs);
  for (auto [Address, Number] : Pairs) {
    Address->replaceAllUsesWith(Number);
    Address->destroyConstant();
  }
  return Numbers;
}

static void replaceWithSwitch(IndirectBrInst &Branch,
                              const BlockNumbers &Numbers) {
  IRBuilder<> B(&Branch);
  BasicBlock *From = Branch.getParent();
  BasicBlock *Nowhere =
      BasicBlock::Create(B.getContext(), "nowhere", From->getParent());
  SwitchInst *Switch = B.CreateSwitch(
      B.CreatePtrToInt(Branch.getAddress(), B.getInt32Ty()), Nowhere);
  SmallPtrSet<BasicBlock *, 8> Listed;
  for (BasicBlock *Target : Branch.successors()) {
    ConstantInt *Number = Numbers.lookup(Target);
    if (Number && Listed.insert(Target).second)
      Switch->addCase(Number, Target);
    else
      Target->removePredecessor(From, /*KeepOneInputPHIs=*/true);
  }
  B.SetInsertPoint(Nowhere);
  B.CreateUnreachable();
  Branch.eraseFromParent();
}

static Error lowerIndirectBranches(Module &M, const Options &) {
  for (Function &F : M) {
    BlockNumbers Numbers = numberBlocks(F);
    for (BasicBlock &Block : F)
      if (auto *Branch = dyn_cast<IndirectBrInst>(Block.getTerminator()))
        replaceWithSwitch(*Branch, Numbers);
  }
  return Error::success();
}

const PassRow spirv::LowerIndirectBranches = {"spirv-lower-indirect-branches",
                                              lowerIndirectBranches,
                                              whenever,
                                              {Instruction::IndirectBr}};
