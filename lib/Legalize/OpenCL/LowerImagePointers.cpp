//===- LowerImagePointers.cpp - Choices of images in old IR ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Old IR has an image or a sampler as a pointer, and SPIR 1.2 a sampler as an
// i32. Mangled names and kernel metadata say which parameters those are. This
// follows them through the module, to find the selects and phis that
// LowerImageChoices.cpp would know by their types.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "Builtins/Signature.h"
#include "Legalize/Bodies.h"
#include "Legalize/ImageChoices.h"
#include "Legalize/OpenCL/Pipeline.h"
#include "Legalize/Passes.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/OpaqueTypes.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

/// Values that are images or samplers, and variables that hold them.
using ImageSet = SetVector<Value *>;

static void addParameters(Function &F, ImageSet &Images) {
  // The test on the name spares demangling nearly every function.
  StringRef Name = F.getName();
  std::optional<SmallVector<ParamType, 4>> Mangled;
  if (Name.contains("ocl_") || Name.contains("__spirv_Image") ||
      Name.contains("__spirv_Sample"))
    Mangled = demangleParameters(Name);
  // A mangled name leaves out the place for a struct result.
  size_t Skipped = F.hasStructRetAttr();
  if (Mangled && Mangled->size() + Skipped != F.arg_size())
    Mangled.reset();
  bool IsKernel = isKernel(F);
  if (!Mangled && !IsKernel)
    return;

  for (Argument &Arg : drop_begin(F.args(), Skipped)) {
    if (!Arg.getType()->isPointerTy() && !Arg.getType()->isIntegerTy(32))
      continue;
    Type *T = Mangled ? (*Mangled)[Arg.getArgNo() - Skipped].get(F.getContext())
                      : opaqueTypeFromSourceName(
                            F.getContext(),
                            argumentString(Arg, "kernel_arg_base_type"),
                            spv::AccessQualifier::ReadOnly);
    if (isImageOrSampler(T))
      Images.insert(&Arg);
  }
}

/// The values that pass their image to \p V, or take it from \p V.
static SmallVector<Value *> neighboursOf(Value *V) {
  SmallVector<Value *> Found;
  auto AddVariable = [&](Value *Address) {
    if (isa<AllocaInst>(Address))
      Found.push_back(Address);
  };
  if (auto *Arg = dyn_cast<Argument>(V)) {
    for (User *U : Arg->getParent()->users())
      if (auto *Call = dyn_cast<CallBase>(U);
          Call && Call->getCalledFunction() == Arg->getParent())
        Found.push_back(Call->getArgOperand(Arg->getArgNo()));
  } else if (isa<PHINode, SelectInst>(V)) {
    append_range(
        Found, drop_begin(cast<User>(V)->operand_values(), isa<SelectInst>(V)));
  } else if (auto *Load = dyn_cast<LoadInst>(V)) {
    AddVariable(Load->getPointerOperand());
  }

  for (Use &U : V->uses()) {
    auto *Store = dyn_cast<StoreInst>(U.getUser());
    auto *Call = dyn_cast<CallBase>(U.getUser());
    Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    if (isa<AllocaInst>(V)) {
      if (Store || isa<LoadInst>(U.getUser()))
        Found.push_back(Store ? Store->getValueOperand() : U.getUser());
    } else if (Store) {
      AddVariable(Store->getPointerOperand());
    } else if (isa<PHINode, SelectInst>(U.getUser()) &&
               U.getUser()->getType() == V->getType()) {
      Found.push_back(U.getUser());
    } else if (Callee && !Callee->isDeclaration() &&
               U.getOperandNo() < Callee->arg_size()) {
      Found.push_back(Callee->getArg(U.getOperandNo()));
    }
  }
  return Found;
}

/// The calls that make a sampled image as a pointer.
static SmallVector<CallBase *> findSampledImages(Module &M) {
  SmallVector<CallBase *> Calls;
  for (Function &F : M) {
    if (!F.getReturnType()->isPointerTy() ||
        !F.getName().contains("__spirv_SampledImage"))
      continue;
    std::optional<Builtin> B = classifyBuiltin(F, /*IsOpenCL=*/false);
    for (Use &U : F.uses())
      if (B && B->opcode() == spv::Op::SampledImage && isDirectCall(U))
        Calls.push_back(cast<CallBase>(U.getUser()));
  }
  return Calls;
}

static Error lowerImagePointers(Module &M, const Options &Opts) {
  ImageSet Images;
  for (Function &F : M)
    addParameters(F, Images);
  // Handles, since lowering an invoke deletes the blocks that it unwinds to.
  MapVector<Function *, SmallVector<WeakVH>> Choices;
  for (CallBase *Call : findSampledImages(M)) {
    Images.insert(Call);
    // Even if nothing chooses it, it has to be made beside its uses.
    if (Call->isUsedOutsideOfBlock(Call->getParent()))
      Choices.insert({Call->getFunction(), {}});
  }
  for (size_t Next = 0; Next != Images.size(); ++Next)
    for (Value *V : neighboursOf(Images[Next]))
      if (isa<Argument, Instruction>(V) &&
          (V->getType()->isPointerTy() || V->getType()->isIntegerTy(32)) &&
          Images.insert(V) && isa<PHINode, SelectInst>(V))
        Choices[cast<Instruction>(V)->getFunction()].emplace_back(V);

  for (auto &[F, List] : Choices) {
    if (Error E = lowerInvokes(*F, Opts))
      return E;
    removeImageChoices(*F, std::move(List));
  }
  return Error::success();
}

const PassRow spirv::LowerImagePointers = {"spirv-lower-image-pointers",
                                           lowerImagePointers};
