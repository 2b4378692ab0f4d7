//===- LowerAborts.cpp - End a block at each abort ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpAbortKHR ends its block, so after this pass 'unreachable' follows each call
// to __spirv_AbortKHR. Where the user has named SPV_KHR_abort, traps become
// such calls. Otherwise they are left to LowerTraps.cpp.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Signature.h"
#include "Legalize/Passes.h"
#include "Mapping/Aborts.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::spirv;

static bool isAbort(const Function &F, const Options &Opts) {
  if (is_contained({Intrinsic::trap, Intrinsic::ubsantrap}, F.getIntrinsicID()))
    return Opts.Policy.names(spv::Extension::SPV_KHR_abort);
  return F.isDeclaration() &&
         baseNameOf(F.getName()).split('.').first == AbortFunction;
}

static bool hasAborts(const Module &M, const Options &Opts) {
  return any_of(M, [&](const Function &F) { return isAbort(F, Opts); });
}

static CallInst *replaceTrap(CallInst &Trap) {
  IRBuilder<> B(&Trap);
  Module &M = *Trap.getModule();
  // If the module has this name for something else, ours gets a suffix.
  std::string Name = mangle(AbortFunction, *ParamType::parse("uint"));
  auto *Signature = FunctionType::get(B.getVoidTy(), B.getInt32Ty(), false);
  Function *Abort = M.getFunction(Name);
  if (!Abort || !Abort->isDeclaration() ||
      Abort->getFunctionType() != Signature)
    Abort = Function::Create(Signature, GlobalValue::ExternalLinkage, Name, M);

  CallInst *Call =
      B.CreateCall(Abort, Trap.arg_empty() ? B.getInt32(TrapMessage)
                                           : B.CreateZExt(Trap.getArgOperand(0),
                                                          B.getInt32Ty()));
  Call->setCallingConv(Abort->getCallingConv());
  Trap.eraseFromParent();
  return Call;
}

static Error lowerAborts(Function &F, const Options &Opts) {
  for (BasicBlock &Block : F) {
    auto First = find_if(Block, [&](const Instruction &I) {
      const auto *Call = dyn_cast<CallInst>(&I);
      return Call && Call->getCalledFunction() &&
             isAbort(*Call->getCalledFunction(), Opts);
    });
    if (First == Block.end())
      continue;
    auto *Call = cast<CallInst>(First);
    if (Call->getIntrinsicID())
      Call = replaceTrap(*Call);
    Call->setTailCall(false);
    changeToUnreachable(Call->getNextNode());
    Block.getTerminator()->setDebugLoc(Call->getDebugLoc());
  }
  return Error::success();
}

const PassRow spirv::LowerAborts = {
    "spirv-lower-aborts", lowerAborts, nullptr, {}, hasAborts};
