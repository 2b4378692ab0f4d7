//===- MoveGlobals.cpp - Give each global a storage class -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Front ends other than clang leave globals in address space 0, which in SPIR-V
// is the memory of one function call. They move to the global address space, or
// to the constant one, which every device has, if they are plainly only read.
// The casts back that this leaves are for LowerCasts.cpp.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Replacements.h"
#include "IRUtils/Retype.h"
#include "Legalize/AddressSpaces/AddressSpaces.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Linkages.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;

static bool isMisplaced(const GlobalVariable &GV) {
  if (GV.getAddressSpace() != AddrSpace::Private &&
      GV.getAddressSpace() != AddrSpace::Generic)
    return false;
  if (isCompilerData(GV) || builtinVariableNamed(GV.getName()))
    return false;
  // SPV_INTEL_vector_compute has a storage class for these.
  if (GV.hasAttribute("VCGlobalVariable"))
    return false;
  return GV.use_empty() || !all_of(GV.uses(), isAnnotationText);
}

bool spirv::isOnlyRead(const GlobalVariable &GV) {
  SmallVector<const Value *> Addresses = {&GV};
  while (!Addresses.empty()) {
    for (const Use &U : Addresses.pop_back_val()->uses()) {
      const User *Reader = U.getUser();
      const auto *Load = dyn_cast<LoadInst>(Reader);
      if (isa<GEPOperator>(Reader) && Reader->getType()->isPointerTy())
        Addresses.push_back(Reader);
      else if (!(Load && !Load->isAtomic()) && !isPrintfCall(*Reader) &&
               !(isa<MemTransferInst>(Reader) && U.getOperandNo() == 1))
        return false;
    }
  }
  return true;
}

static Error moveGlobals(Module &M, const Options &) {
  SymbolReplacer Replacer;
  for (GlobalVariable &GV : M.globals()) {
    if (!isMisplaced(GV))
      continue;
    GV.removeDeadConstantUsers();
    // Modules that share a variable must agree on where it is, whatever each
    // of them does with it.
    bool IsConstant = GV.isConstant() && GV.hasLocalLinkage() &&
                      !GV.isExternallyInitialized() && isOnlyRead(GV);
    GlobalVariable *Moved =
        cloneGlobal(GV, GV.getValueType(),
                    IsConstant ? AddrSpace::Constant : AddrSpace::Global);
    Moved->takeName(&GV);
    Replacer.add(GV, ConstantExpr::getAddrSpaceCast(Moved, GV.getType()));
  }
  Replacer.finish();
  return Error::success();
}

const PassRow spirv::MoveGlobals = {"spirv-move-globals", moveGlobals};
