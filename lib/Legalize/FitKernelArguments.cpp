//===- FitKernelArguments.cpp - Take what a host can pass -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An environment lists the types of kernel arguments, and has neither generic
// pointers nor arrays among them; see "Kernel Arguments" in the OpenCL SPIR-V
// Environment specification. What the host passes for a pointer is a buffer,
// which is global. An array goes into a struct, which has the same bytes.
//
// Flat pointers are for LowerCasts.cpp, since they change the whole module.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;

/// Whether \p V, a kernel or a cast of one, is passed to a function. That is
/// how the device launches a block, whose first argument must stay generic.
static bool isPassedOn(const Value &V) {
  return any_of(V.uses(), [](const Use &U) {
    if (const auto *Call = dyn_cast<CallBase>(U.getUser()))
      return !Call->isCallee(&U);
    return isa<AddrSpaceCastOperator>(U.getUser()) &&
           any_of(U.getUser()->users(), IsaPred<CallBase>);
  });
}

static Type *fitted(Type *Ty) {
  if (Ty->isArrayTy())
    return StructType::get(Ty);
  if (Ty->isPointerTy() && Ty->getPointerAddressSpace() == AddrSpace::Generic)
    return PointerType::get(Ty->getContext(), AddrSpace::Global);
  return Ty;
}

static bool isArrayByValue(const Argument &Parameter) {
  return isa_and_nonnull<ArrayType>(Parameter.getParamByValType());
}

static bool isUnfit(const Function &F) {
  return isKernel(F) && !F.isDeclaration() &&
         any_of(F.args(),
                [](const Argument &Parameter) {
                  return fitted(Parameter.getType()) != Parameter.getType() ||
                         isArrayByValue(Parameter);
                }) &&
         !isPassedOn(F);
}

static Value *adapt(IRBuilderBase &B, Argument &Old, Argument &New) {
  if (isArrayByValue(Old)) {
    New.removeAttr(Attribute::ByVal);
    New.addAttr(Attribute::getWithByValType(B.getContext(),
                                            fitted(Old.getParamByValType())));
  }
  if (Old.getType()->isArrayTy()) {
    New.removeAttr(Attribute::NoFPClass);
    return B.CreateExtractValue(&New, 0);
  }
  return B.CreateAddrSpaceCast(&New, Old.getType());
}

static Error fitKernelArguments(Module &M, const Options &) {
  for (Function &F : make_early_inc_range(M)) {
    if (!isUnfit(F))
      continue;
    if (isCalled(F))
      splitOffBody(F);
    SmallVector<Type *> Parameters;
    for (const Argument &Old : F.args())
      Parameters.push_back(
          Old.hasByValAttr() &&
                  Old.getType()->getPointerAddressSpace() == AddrSpace::Generic
              ? PointerType::get(M.getContext(), AddrSpace::Private)
              : fitted(Old.getType()));
    changeParameters(F, Parameters, adapt);
  }
  return Error::success();
}

const PassRow spirv::FitKernelArguments = {
    "spirv-fit-kernel-arguments",
    fitKernelArguments,
    /*IsFor=*/nullptr,
    {},
    [](const Module &M, const Options &Opts) {
      return (Opts.Policy.hasEnvironment() ||
              Opts.Policy.avoids(spv::Capability::GenericPointer)) &&
             any_of(M, isUnfit);
    }};
