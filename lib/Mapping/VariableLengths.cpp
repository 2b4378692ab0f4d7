//===- VariableLengths.cpp - Arrays sized by a specialisation -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/VariableLengths.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

const CallInst *spirv::specialisedLength(const AllocaInst &Slot) {
  const auto *Call = dyn_cast<CallInst>(Slot.getArraySize());
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (!Callee || !Callee->isDeclaration() || Call->arg_size() != 2 ||
      !Callee->getName().starts_with("_Z20__spirv_SpecConstant") ||
      !isa<ConstantInt>(Call->getArgOperand(0)))
    return nullptr;
  // SPIR-V has no empty arrays, not even by default.
  const auto *Default = dyn_cast<ConstantInt>(Call->getArgOperand(1));
  return Default && !Default->isZero() ? Call : nullptr;
}
