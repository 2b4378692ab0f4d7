//===- MakeKernels.cpp - Make entry points of functions -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A function that --spirv-kernel names, and the kernel of another target, get
// the parameters that a host can set: a flat pointer becomes a buffer, and a
// Boolean a byte.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Legalize/FrontEnds/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;
using namespace llvm::spirv;

static Type *typeForHost(const Argument &Parameter) {
  Type *T = Parameter.getType();
  if (T->isIntegerTy(1))
    return Type::getInt8Ty(T->getContext());
  if (!T->isPointerTy() || (T->getPointerAddressSpace() != AddrSpace::Generic &&
                            T->getPointerAddressSpace() != AddrSpace::Private))
    return T;
  return PointerType::get(T->getContext(),
                          Parameter.hasByValAttr() || Parameter.hasByRefAttr()
                              ? AddrSpace::Private
                              : AddrSpace::Global);
}

static Value *adapt(IRBuilderBase &B, Argument &Old, Argument &New) {
  New.removeAttr(Attribute::StructRet);
  if (!Old.getType()->isIntegerTy(1))
    return B.CreateAddrSpaceCast(&New, Old.getType());
  New.removeAttr(Attribute::Range);
  return B.CreateIsNotNull(&New);
}

static Error makeKernel(Function &F) {
  if (!F.getReturnType()->isVoidTy() || F.isVarArg())
    return makeError(ErrorKind::Unsupported, locate(F),
                     "'{0}' cannot be a kernel, since it {1}", F.getName(),
                     F.isVarArg() ? "is variadic"
                                  : "returns a value; have it store that "
                                    "through a pointer");
  F.removeDeadConstantUsers();
  F.setLinkage(GlobalValue::ExternalLinkage);
  F.setComdat(nullptr);
  // Other functions go on seeing the function that it was.
  if (isKernel(F) ? isCalled(F) : !F.use_empty()) {
    Function *Body = splitOffBody(F);
    if (!isKernel(F))
      F.replaceNonMetadataUsesWith(Body);
  }
  F.setCallingConv(CallingConv::SPIR_KERNEL);
  F.setVisibility(GlobalValue::DefaultVisibility);
  changeParameters(F, map_to_vector(F.args(), typeForHost), adapt);
  return Error::success();
}

static Error makeKernels(Module &M, const Options &Opts) {
  SetVector<Function *> Functions;
  for (StringRef Name : Opts.Kernels)
    if (Function *F = M.getFunction(Name);
        F && !F->isDeclaration() && !isKernel(*F))
      Functions.insert(F);
  for (Function &F : M) {
    if (!Opts.Retarget || !isEntryPoint(F))
      continue;
    // A kernel that is only called stays as a function. ChooseKernels.cpp sees
    // to that only for SPIR-V's own.
    if (Opts.Kernels.empty() || !isCalled(F) ||
        is_contained(Opts.Kernels, F.getName()))
      Functions.insert(&F);
    else
      F.setCallingConv(CallingConv::SPIR_FUNC);
  }
  for (Function *F : Functions)
    if (Error E = makeKernel(*F))
      return E;
  return Error::success();
}

const PassRow spirv::MakeKernels = {"spirv-make-kernels",
                                    makeKernels,
                                    nullptr,
                                    {},
                                    [](const Module &, const Options &Opts) {
                                      return Opts.Retarget ||
                                             !Opts.Kernels.empty();
                                    }};
