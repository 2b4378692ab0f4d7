//===- LowerByRef.cpp - Pass a kernel's structs by value ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// On a kernel's parameter, byref says that the host sets the bytes of a struct,
// and not a buffer. SPIR-V has only ByVal for that, in private memory. On any
// other function, byref is a plain pointer.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Retype.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

static void passByValue(Function &Kernel) {
  // Callers within the module go on passing a reference.
  if (isCalled(Kernel))
    splitOffBody(Kernel);

  SmallVector<Type *> Parameters;
  for (const Argument &Old : Kernel.args())
    Parameters.push_back(
        Old.hasByRefAttr()
            ? PointerType::get(Kernel.getContext(), AddrSpace::Private)
            : Old.getType());
  Function *New = moveToSignature(
      Kernel,
      FunctionType::get(Kernel.getReturnType(), Parameters, Kernel.isVarArg()),
      Kernel.getAddressSpace());

  IRBuilder<> B(&*New->getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  B.SetCurrentDebugLocation(noLineIn(*New));
  for (auto [Old, Parameter] : zip(Kernel.args(), New->args())) {
    if (Type *Held = Old.getParamByRefType()) {
      Parameter.removeAttr(Attribute::ByRef);
      Parameter.addAttr(Attribute::getWithByValType(B.getContext(), Held));
    }
    Parameter.takeName(&Old);
    // LowerCasts.cpp removes this cast again.
    Old.replaceAllUsesWith(B.CreateAddrSpaceCast(&Parameter, Old.getType()));
  }
  Kernel.replaceAllUsesWith(New);
  Kernel.eraseFromParent();
}

static Error lowerByRef(Module &M, const Options &) {
  for (Function &F : make_early_inc_range(M))
    if (isKernel(F) && !F.isDeclaration() &&
        F.getAttributes().hasAttrSomewhere(Attribute::ByRef))
      passByValue(F);
  return Error::success();
}

const PassRow spirv::LowerByRef = {"spirv-lower-byref", lowerByRef};
