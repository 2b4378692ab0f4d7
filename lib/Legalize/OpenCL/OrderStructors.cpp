//===- OrderStructors.cpp - Run constructors in order ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V runs constructors as entry points with the mode Initializer, in no
// stated order, and an entry point cannot be exported or imported. Where that
// matters, one new kernel calls the whole list. Destructors are alike, but run
// in the opposite order.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Legalize/Bodies.h"
#include "Legalize/OpenCL/Pipeline.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Structors.h"
#include "Support/Error.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

static bool canBeEntryPoint(const Function &F) {
  return !F.isDeclaration() &&
         (isKernel(F) || (F.hasLocalLinkage() && F.hasOneUse()));
}

static Function *createRunner(ArrayRef<Function *> Functions, const Twine &Name,
                              Module &M) {
  IRBuilder<> B(M.getContext());
  Function *Runner =
      Function::Create(FunctionType::get(B.getVoidTy(), /*isVarArg=*/false),
                       GlobalValue::InternalLinkage, Name, M);
  Runner->setCallingConv(CallingConv::SPIR_KERNEL);
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "entry", Runner));
  for (Function *F : Functions) {
    // IR cannot call a kernel. One that is imported is a function to SPIR-V.
    if (isKernel(*F) && F->isDeclaration())
      F->setCallingConv(CallingConv::SPIR_FUNC);
    B.CreateCall(F)->setCallingConv(F->getCallingConv());
    if (isKernel(*F))
      splitOffBody(*F);
  }
  B.CreateRetVoid();
  return Runner;
}

static void replaceList(GlobalVariable &List, Function &Only) {
  auto *EntryTy = cast<StructType>(List.getValueType()->getArrayElementType());
  Constant *Entry = ConstantStruct::get(
      EntryTy, ConstantInt::get(EntryTy->getElementType(0), DefaultPriority),
      ConstantExpr::getPointerCast(&Only, EntryTy->getElementType(1)),
      Constant::getNullValue(EntryTy->getElementType(2)));
  auto *Ty = ArrayType::get(EntryTy, 1);
  auto *New = new GlobalVariable(
      *List.getParent(), Ty, /*isConstant=*/false, List.getLinkage(),
      ConstantArray::get(Ty, Entry), "", &List, GlobalValue::NotThreadLocal,
      List.getAddressSpace());
  New->takeName(&List);
  List.eraseFromParent();
}

static Error order(GlobalVariable &List, spv::ExecutionMode Mode) {
  SmallVector<Function *> Functions;
  for (Constant *Entry : structorsIn(List)) {
    auto *F = dyn_cast<Function>(Entry);
    if (!F || !F->arg_empty())
      return makeError(ErrorKind::InvalidInput, locate(*Entry),
                       "{0} holds something other than a function without "
                       "parameters",
                       List.getName());
    Functions.push_back(F);
  }
  if (Functions.empty())
    return Error::success();
  if (Functions.size() == 1 && canBeEntryPoint(*Functions[0]) &&
      Functions[0]->getReturnType()->isVoidTy()) {
    Functions[0]->setCallingConv(CallingConv::SPIR_KERNEL);
    return Error::success();
  }

  if (Mode == spv::ExecutionMode::Finalizer)
    std::reverse(Functions.begin(), Functions.end());
  // The first function's name keeps it apart from those of other modules.
  Function *Runner =
      createRunner(Functions, spv::nameOf(Mode) + "." + Functions[0]->getName(),
                   *List.getParent());
  replaceList(List, *Runner);
  for (Function *F : Functions)
    F->removeDeadConstantUsers();
  return Error::success();
}

static Error orderStructors(Module &M, const Options &Opts) {
  for (const KernelAttributeRow &Row : StructorLists)
    if (GlobalVariable *List = M.getNamedGlobal(Row.Name);
        List && !isAddressList(*List, Opts))
      if (Error E = order(*List, Row.Mode))
        return E;
  return Error::success();
}

const PassRow spirv::OrderStructors = {"spirv-order-structors", orderStructors};
