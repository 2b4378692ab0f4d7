//===- DynamicShared.cpp - Pass shared memory that the host sizes ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// CUDA and HIP declare it as arrays without a length, which all start at one
// address. In OpenCL it is an argument of the kernel. So each kernel that
// reaches such an array gets one more, and passes it on to the functions that
// do.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Retype.h"
#include "Legalize/FrontEnds/Passes.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Metadata.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;
using namespace llvm::spirv;

bool spirv::isDynamicShared(const GlobalVariable &GV) {
  const auto *T = dyn_cast<ArrayType>(GV.getValueType());
  return GV.isDeclaration() && GV.getAddressSpace() == AddrSpace::Local && T &&
         !T->getNumElements();
}

/// Adds an entry to each list that has one for each parameter.
static void extendArgumentLists(Function &Kernel) {
  LLVMContext &Context = Kernel.getContext();
  auto Text = [&](StringRef S) { return MDString::get(Context, S); };
  const std::pair<StringRef, Metadata *> Entries[] = {
      {"kernel_arg_addr_space", numberAsMetadata(Context, AddrSpace::Local)},
      {"kernel_arg_access_qual", Text("none")},
      {"kernel_arg_type", Text("char*")},
      {"kernel_arg_base_type", Text("char*")},
      {"kernel_arg_type_qual", Text("")},
      {"kernel_arg_name", Text("shared")},
      {ParameterDecorationsMetadata, MDNode::get(Context, {})}};
  for (auto [Name, Entry] : Entries) {
    if (const MDNode *Old = Kernel.getMetadata(Name)) {
      SmallVector<Metadata *> List(Old->operands());
      List.push_back(Entry);
      Kernel.setMetadata(Name, MDNode::get(Context, List));
    }
  }
}

static Function *addParameter(Function &F, Align Alignment) {
  Argument *Shared =
      appendParameter(F, PointerType::get(F.getContext(), AddrSpace::Local),
                      "shared", /*IsVarArg=*/false);
  Function *New = Shared->getParent();
  Shared->addAttr(Attribute::getWithAlignment(F.getContext(), Alignment));
  // What it did to a variable, it now does to an argument.
  New->removeFnAttr(Attribute::Memory);
  if (isKernel(*New))
    extendArgumentLists(*New);
  else
    New->setLinkage(GlobalValue::InternalLinkage);
  return New;
}

static Value *sharedIn(Instruction &I) {
  return I.getFunction()->arg_end() - 1;
}

static void passOn(CallInst &Call, Function &Callee) {
  SmallVector<Value *> Arguments(Call.args());
  Arguments.push_back(sharedIn(Call));
  CallInst *New = IRBuilder<>(&Call).CreateCall(&Callee, Arguments);
  New->setCallingConv(Call.getCallingConv());
  New->setAttributes(Call.getAttributes().removeFnAttribute(Call.getContext(),
                                                            Attribute::Memory));
  replaceInstruction(Call, New);
}

static Error passDynamicShared(Module &M, const Options &Opts) {
  for (Function &F : M)
    if (Error E = lowerInvokes(F, Opts))
      return E;
  SmallVector<Constant *> Arrays;
  Align Alignment;
  for (GlobalVariable &GV : make_filter_range(M.globals(), isDynamicShared)) {
    Arrays.push_back(&GV);
    Alignment = std::max(Alignment, GV.getPointerAlignment(M.getDataLayout()));
    GV.removeDeadConstantUsers();
  }
  convertUsersOfConstantsToInstructions(Arrays);
  SmallVector<Function *> Direct;
  for (Constant *Array : Arrays) {
    for (User *U : Array->users()) {
      if (!isa<Instruction>(U))
        return makeError(ErrorKind::Unsupported, locate(*Array),
                         "dynamic shared memory has no address that a variable "
                         "could be initialised with");
      Direct.push_back(cast<Instruction>(U)->getFunction());
    }
  }

  SmallVector<std::pair<Function *, Function *>> Changed;
  SetVector<Function *> Users = withCallers(Direct);
  for (Function *F : Users) {
    F->removeDeadConstantUsers();
    if (F->isVarArg() || (!isKernel(*F) && !all_of(F->uses(), isDirectCall)))
      return makeError(ErrorKind::Unsupported, locate(*F),
                       "'{0}' uses dynamic shared memory, which cannot be "
                       "passed to a variadic function or through a pointer",
                       sourceName(*F));
    if (!isKernel(*F) && !F->isDiscardableIfUnused())
      Opts.warn("'" + F->getName() +
                "' is not exported, since it gets dynamic shared memory as an "
                "argument");
    Changed.emplace_back(F, addParameter(*F, Alignment));
  }
  for (auto [Old, New] : Changed) {
    for (Use &U : make_early_inc_range(Old->uses()))
      if (isDirectCall(U))
        passOn(*cast<CallInst>(U.getUser()), *New);
    Old->replaceAllUsesWith(New);
    Old->eraseFromParent();
  }
  for (Constant *Array : Arrays) {
    for (Use &U : make_early_inc_range(Array->uses()))
      U.set(sharedIn(*cast<Instruction>(U.getUser())));
    cast<GlobalVariable>(Array)->eraseFromParent();
  }
  return Error::success();
}

const PassRow spirv::PassDynamicShared = {
    "spirv-pass-dynamic-shared",
    passDynamicShared,
    nullptr,
    {},
    [](const Module &M, const Options &) {
      return any_of(M.globals(), isDynamicShared) && any_of(M, isEntryPoint);
    }};
