//===- Libclc.cpp - Take functions from libclc ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Library/Libclc.h"

#include "Legalize/Vulkan/Precision.h"
#include "Legalize/Vulkan/Simplify.h"
#include "Mapping/VulkanForms.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

Libclc::Libclc(Module &Into) : Into(Into) {}
Libclc::~Libclc() = default;

static std::string privateName(StringRef Symbol) {
  return (Prefix + "libclc." + Symbol).str();
}

/// Both modules are in one context, so nothing needs to be copied.
GlobalValue *Libclc::take(GlobalValue &Global) {
  if (Global.getParent() == &Into)
    return &Global;
  auto *F = dyn_cast<Function>(&Global);
  if (F && F->isIntrinsic())
    return cast<Function>(
        Into.getOrInsertFunction(F->getName(), F->getFunctionType())
            .getCallee());
  cantFail(Global.materialize());
  Global.removeFromParent();
  Global.setName(privateName(Global.getName()));
  Global.setLinkage(GlobalValue::InternalLinkage);
  if (!F) {
    Into.insertGlobalVariable(cast<GlobalVariable>(&Global));
    return &Global;
  }
  Into.getFunctionList().push_back(F);
  // The library is known, and its calls nest only a few deep.
  for (Instruction &I : instructions(*F))
    for (Use &Operand : I.operands())
      if (auto *Used = dyn_cast<GlobalValue>(Operand))
        Operand.set(take(*Used));
      else if (isa<ConstantExpr>(Operand) && Operand->getType()->isPointerTy())
        take(*cast<GlobalValue>(getUnderlyingObject(Operand)));
  allowDefaultErrors(*F);
  fold(*F);
  return F;
}

Function *Libclc::get(StringRef Symbol, Diagnostics &Diag) {
  if (Function *Known = Into.getFunction(privateName(Symbol));
      Known && Known->hasLocalLinkage())
    return Known;
  if (embeddedLibclc().empty())
    return Diag.unsupported(
        "'{0}' needs libclc for Vulkan, and this translator "
        "was built without it",
        demangle(Symbol));
  if (!Source)
    Source = cantFail(
        getLazyBitcodeModule({embeddedLibclc(), "libclc"}, Into.getContext()));
  Function *F = Source->getFunction(Symbol);
  if (!F)
    return Diag.unsupported("libclc has no '{0}'", demangle(Symbol));
  return cast<Function>(take(*F));
}
