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
  changeParameters(
      Kernel, Parameters, [](IRBuilderBase &B, Argument &Old, Argument &New) {
        if (Type *Held = Old.getParamByRefType()) {
          New.removeAttr(Attribute::ByRef);
          New.addAttr(Attribute::getWithByValType(B.getContext(), Held));
        }
        // LowerCasts.cpp removes this cast again.
        return B.CreateAddrSpaceCast(&New, Old.getType());
      });
}

static Error lowerByRef(Module &M, const Options &) {
  for (Function &F : make_early_inc_range(M))
    if (isKernel(F) && !F.isDeclaration() &&
        F.getAttributes().hasAttrSomewhere(Attribute::ByRef))
      passByValue(F);
  return Error::success();
}

const PassRow spirv::LowerByRef = {"spirv-lower-byref", lowerByRef};
