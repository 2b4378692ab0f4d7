//===- Bodies.cpp - Part a symbol from its body ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Bodies.h"

#include "IRUtils/Emit.h"
#include "IRUtils/Reach.h"
#include "IRUtils/Retype.h"
#include "Mapping/FunctionPointers.h"

#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

bool spirv::isDirectCall(const Use &U) {
  const auto *Call = dyn_cast<CallBase>(U.getUser());
  return Call && Call->isCallee(&U) && Call->getCalledFunction();
}

CallInst *spirv::forwardTo(Function &From, Function &To) {
  IRBuilder<> B(BasicBlock::Create(To.getContext(), "entry", &From));
  SmallVector<Value *> Arguments(make_pointer_range(From.args()));
  CallInst *Call = B.CreateCall(&To, Arguments);
  Call->setCallingConv(To.getCallingConv());
  Call->setAttributes(To.getAttributes().removeFnAttributes(To.getContext()));
  // That is how IR passes on extra arguments.
  if (To.isVarArg())
    Call->setTailCallKind(CallInst::TCK_MustTail);
  B.CreateRet(Call->getType()->isVoidTy() ? nullptr : Call);
  return Call;
}

Function *spirv::takeBody(Function &F, const Twine &Name) {
  Function *Body = Function::Create(F.getFunctionType(), F.getLinkage(),
                                    F.getAddressSpace(), Name);
  F.getParent()->getFunctionList().insert(F.getIterator(), Body);
  Body->copyAttributesFrom(&F);
  Body->setLinkage(GlobalValue::InternalLinkage);
  Body->removeFnAttr(ReferencedIndirectly);
  if (isKernel(F))
    Body->setCallingConv(CallingConv::SPIR_FUNC);
  Body->setSubprogram(F.getSubprogram());
  F.setSubprogram(nullptr);
  F.setPersonalityFn(nullptr);

  Body->splice(Body->begin(), &F);
  for (auto [Old, New] : zip(F.args(), Body->args())) {
    New.setName(Old.getName());
    Old.replaceAllUsesWith(&New);
  }
  F.replaceUsesWithIf(Body, [&](Use &U) {
    if (!isDirectCall(U))
      return isa<BlockAddress>(U.getUser());
    cast<CallBase>(U.getUser())->setCallingConv(Body->getCallingConv());
    return true;
  });
  return Body;
}

Function *spirv::splitOffBody(Function &F) {
  // As a suffix, it would leave a name that consumers may know.
  Function *Body = takeBody(F, "body." + F.getName());
  if (!Body->use_empty())
    forbidReplacing(F);
  forwardTo(F, *Body);
  return Body;
}

Function *spirv::changeParameters(
    Function &F, ArrayRef<Type *> Parameters,
    function_ref<Value *(IRBuilderBase &, Argument &Old, Argument &New)>
        Adapt) {
  Function *New = moveToSignature(
      F, FunctionType::get(F.getReturnType(), Parameters, F.isVarArg()),
      F.getAddressSpace());
  IRBuilder<> B(&*New->getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  B.SetCurrentDebugLocation(noLineIn(*New));
  for (auto [Old, Parameter] : zip(F.args(), New->args())) {
    Parameter.takeName(&Old);
    Old.replaceAllUsesWith(Adapt(B, Old, Parameter));
  }
  F.replaceAllUsesWith(New);
  F.eraseFromParent();
  return New;
}

Argument *spirv::appendParameter(Function &F, Type *Ty, const Twine &Name,
                                 bool IsVarArg) {
  SmallVector<Type *> Parameters(F.getFunctionType()->params());
  Parameters.push_back(Ty);
  Function *New = moveToSignature(
      F, FunctionType::get(F.getReturnType(), Parameters, IsVarArg),
      F.getAddressSpace());
  for (auto [Old, Parameter] : zip(F.args(), New->args())) {
    Parameter.takeName(&Old);
    Old.replaceAllUsesWith(&Parameter);
  }
  Argument *Last = New->getArg(F.arg_size());
  Last->setName(Name);
  return Last;
}

CallOrder::CallOrder(Module &M) {
  CallGraph Calls(M);
  for (auto Cycle = scc_begin(&Calls); !Cycle.isAtEnd(); ++Cycle) {
    for (const CallGraphNode *Node : *Cycle) {
      Function *F = Node->getFunction();
      if (!F || F->isDeclaration())
        continue;
      CalleesFirst.push_back(F);
      if (Cycle.hasCycle())
        Recursive.insert(F);
    }
  }
}

void spirv::eraseTogether(ArrayRef<GlobalValue *> Dead) {
  for (GlobalValue *Global : Dead) {
    if (auto *F = dyn_cast<Function>(Global))
      F->dropAllReferences();
    else if (auto *Variable = dyn_cast<GlobalVariable>(Global))
      Variable->setInitializer(nullptr);
    else
      Global->dropAllReferences();
  }
  for (GlobalValue *Global : Dead) {
    Global->removeDeadConstantUsers();
    Global->eraseFromParent();
  }
}

void spirv::eraseUnreached(Module &M, const Reach &Live) {
  SmallVector<GlobalValue *> Dead;
  for (GlobalValue &Global : M.global_values())
    if (!Live.has(&Global))
      Dead.push_back(&Global);
  eraseTogether(Dead);
}
