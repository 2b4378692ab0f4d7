//===- LowerTraps.cpp - End the work-item at a trap -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Core SPIR-V cannot abort. Dropping a trap would leave the 'unreachable' after
// it, from which a consumer concludes that the check before it never fails, and
// removes the check. So a trap returns instead, as does every caller up to the
// kernel. To tell them, each function that may trap gets one more parameter,
// which points to a flag in the kernel's private memory.
//
// A caller in another module knows nothing of the flag. It gets a function with
// the original signature, which after a trap never returns.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Replacements.h"
#include "IRUtils/Retype.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "Support/Error.h"
#include "Support/Limits.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/CallPromotionUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::spirv;

static bool isTrap(const Instruction &I) {
  return is_contained({Intrinsic::trap, Intrinsic::ubsantrap}, intrinsicOf(&I));
}

namespace {

class TrapLowering {
public:
  explicit TrapLowering(Module &M) : M(M), B(M.getContext()) {}

  Error run();

private:
  /// What a function that may trap does about it.
  struct Exit {
    /// Points to the flag. In the outermost function, it is made at first use.
    Value *Flag = nullptr;
    /// Where control goes after a trap.
    BasicBlock *Block = nullptr;
  };

  Error findTrapping();
  Function *addFlagParameter(Function &F);
  Value *flagOf(Function &F);
  BasicBlock *exitOf(Function &F);
  void lowerTrap(Instruction &Trap);
  void lowerCall(CallInst &Call, Function &Callee);

  Module &M;
  IRBuilder<> B;
  SetVector<Function *> Trapping;
  DenseMap<const Function *, Exit> Exits;
};

} // namespace

/// Adds the callers of the functions that trap. An indirect call that may reach
/// one becomes a direct call where the address is that function's.
Error TrapLowering::findTrapping() {
  DenseMap<FunctionType *, SmallVector<CallBase *>> IndirectCalls;
  for (Function &F : M) {
    for (Instruction &I : instructions(F)) {
      if (isTrap(I))
        Trapping.insert(&F);
      else if (auto *Call = dyn_cast<CallInst>(&I);
               Call && Call->isIndirectCall())
        IndirectCalls[Call->getFunctionType()].push_back(Call);
    }
  }

  constexpr unsigned InstructionsPerTest = 6;
  uint64_t Added = 0;
  for (size_t Index = 0; Index != Trapping.size(); ++Index) {
    Function &F = *Trapping[Index];
    if (!isKernel(F) && !all_of(F.uses(), isDirectCall)) {
      for (CallBase *Call : IndirectCalls[F.getFunctionType()]) {
        if ((Added += InstructionsPerTest) > limits::LoweringExpansion)
          return overLimit(locate(F), "legalisation adds",
                           limits::LoweringExpansion, "instructions");
        if (Call->getCalledOperand()->getType() == F.getType() &&
            isLegalToPromote(*Call, &F))
          promoteCallWithIfThenElse(*Call, &F);
      }
    }
    for (Use &U : F.uses())
      if (isDirectCall(U))
        Trapping.insert(cast<CallBase>(U.getUser())->getFunction());
  }
  return Error::success();
}

/// \p Attributes, less the promises that an early return would break.
static AttributeList withoutPromises(LLVMContext &Context,
                                     AttributeList Attributes) {
  AttributeMask Promises;
  for (auto Kind : {Attribute::NoReturn, Attribute::WillReturn,
                    Attribute::Memory, Attribute::Speculatable})
    Promises.addAttribute(Kind);
  return Attributes.removeFnAttributes(Context, Promises)
      .removeRetAttributes(Context, AttributeFuncs::getUBImplyingAttributes());
}

/// Moves the body of \p F, which is internal and only called, to a function
/// that takes the flag too.
Function *TrapLowering::addFlagParameter(Function &F) {
  Argument *Flag = appendParameter(F, B.getPtrTy(AddrSpace::Private), "trapped",
                                   F.isVarArg());
  Function *New = Flag->getParent();
  Exits[New].Flag = Flag;
  return New;
}

Value *TrapLowering::flagOf(Function &F) {
  Value *&Flag = Exits[&F].Flag;
  if (!Flag) {
    IRBuilder<> Entry(&F.getEntryBlock().front());
    Entry.SetCurrentDebugLocation(noLineIn(F));
    Flag = Entry.CreateAlloca(B.getInt32Ty(), AddrSpace::Private, nullptr,
                              "trapped");
    Entry.CreateStore(B.getInt32(0), Flag);
  }
  return Flag;
}

BasicBlock *TrapLowering::exitOf(Function &F) {
  Exit &Way = Exits[&F];
  if (Way.Block)
    return Way.Block;
  Way.Block = BasicBlock::Create(F.getContext(), "after.trap", &F);
  IRBuilder<> End(Way.Block);
  End.SetCurrentDebugLocation(noLineIn(F));
  Type *Ty = F.getReturnType();
  if (!isKernel(F) && !isa_and_present<Argument>(Way.Flag)) {
    // The volatile store keeps a consumer from removing the loop.
    End.CreateStore(B.getInt32(1), flagOf(F), /*isVolatile=*/true);
    End.CreateBr(Way.Block);
  } else {
    End.CreateRet(Ty->isVoidTy() ? nullptr : PoisonValue::get(Ty));
  }
  return Way.Block;
}

void TrapLowering::lowerTrap(Instruction &Trap) {
  BasicBlock *Block = Trap.getParent();
  Function &F = *Block->getParent();
  B.SetInsertPoint(&Trap);
  if (Value *Flag = Exits[&F].Flag; isa_and_present<Argument>(Flag))
    B.CreateStore(B.getInt32(1), Flag);
  // The exit may add a variable to the entry block, which must not be empty.
  BasicBlock *Way = exitOf(F);
  changeToUnreachable(&Trap);
  Block->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Block);
  B.CreateBr(Way);
}

void TrapLowering::lowerCall(CallInst &Call, Function &Callee) {
  Function &F = *Call.getFunction();
  Value *Flag = flagOf(F);
  SmallVector<Value *> Arguments(Call.args());
  Arguments.insert(&Arguments.begin()[Callee.arg_size() - 1], Flag);
  B.SetInsertPoint(&Call);
  CallInst *New = B.CreateCall(&Callee, Arguments);
  New->setCallingConv(Callee.getCallingConv());
  New->setAttributes(Callee.getAttributes().removeFnAttributes(B.getContext()));
  Value *Trapped = B.CreateIsNotNull(B.CreateLoad(B.getInt32Ty(), Flag));

  BasicBlock *Head = Call.getParent();
  BasicBlock *Rest = Head->splitBasicBlock(&Call, "no.trap");
  replaceInstruction(Call, New);
  Head->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Head);
  B.CreateCondBr(Trapped, exitOf(F), Rest);
}

Error TrapLowering::run() {
  if (Error E = findTrapping())
    return E;

  // The functions with their final signatures, and what replaces each callee.
  SmallVector<Function *> Functions;
  MapVector<Function *, Function *> Flagged;
  for (Function *F : Trapping) {
    F->setAttributes(withoutPromises(M.getContext(), F->getAttributes()));
    bool IsEnteredFromOutside = isKernel(*F) || !F->hasLocalLinkage() ||
                                !all_of(F->uses(), isDirectCall);
    if (IsEnteredFromOutside)
      Functions.push_back(F);
    if (!isCalled(*F) && IsEnteredFromOutside)
      continue;
    Function *Body = IsEnteredFromOutside ? splitOffBody(*F) : F;
    Functions.push_back(Flagged[Body] = addFlagParameter(*Body));
  }

  for (Function *F : Functions) {
    for (BasicBlock &Block : *F)
      if (auto Trap = find_if(Block, isTrap); Trap != Block.end())
        lowerTrap(*Trap);
    SmallVector<std::pair<CallInst *, Function *>> Calls;
    for (Instruction &I : instructions(*F)) {
      auto *Call = dyn_cast<CallInst>(&I);
      if (!Call)
        continue;
      // A musttail call needs the signature that the function had.
      Call->setTailCall(false);
      if (Function *Callee = Flagged.lookup(Call->getCalledFunction()))
        Calls.emplace_back(Call, Callee);
    }
    // From the last, so that each split moves little.
    for (auto [Call, Callee] : reverse(Calls))
      lowerCall(*Call, *Callee);
  }
  SymbolReplacer Replacer;
  for (auto [Old, New] : Flagged)
    Replacer.add(*Old, New);
  Replacer.finish();
  return Error::success();
}

static Error lowerTraps(Module &M, const Options &Opts) {
  // What follows takes each call for one that cannot unwind.
  for (Function &F : M)
    if (Error E = lowerInvokes(F, Opts))
      return E;
  return TrapLowering(M).run();
}

const PassRow spirv::LowerTraps = {
    "spirv-lower-traps", lowerTraps, when<isTrap>, {Instruction::Call}};
