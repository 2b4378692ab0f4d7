//===- Calls.cpp - Read calls, and what becomes an intrinsic --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/FunctionReader.h"

using namespace llvm;
using namespace llvm::spirv;

Value *spirv::readCall(FunctionReader &FR, Operands &Ops) {
  Function *Callee = Ops.function();
  if (!Callee)
    return nullptr;
  SmallVector<Value *, 8> Arguments = Ops.arguments(Callee->getFunctionType());
  if (Ops.failed())
    return nullptr;

  CallInst *Call = FR.B.CreateCall(Callee, Arguments);
  // Older producers call kernels; see FunctionList::splitCalledKernels().
  if (!Callee->isIntrinsic())
    Call->setCallingConv(CallingConv::SPIR_FUNC);
  Call->setAttributes(Callee->getAttributes().removeFnAttributes(FR.R.Context));
  return Call;
}

Value *spirv::readAssume(FunctionReader &FR, Operands &Ops) {
  Value *Condition = Ops.value(TypeSet::BoolScalar);
  return Condition ? FR.B.CreateAssumption(Condition) : nullptr;
}

Value *spirv::readExpect(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::Int | TypeSet::Bool);
  Value *Actual = Ops.value(T);
  Value *Likely = Ops.value(T);
  return Ops.failed()
             ? nullptr
             : FR.B.CreateIntrinsic(Intrinsic::expect, {T}, {Actual, Likely});
}

Value *spirv::readArithmeticFence(FunctionReader &FR, Operands &Ops) {
  Value *Fenced = Ops.value(TypeSet::Float);
  return Fenced ? FR.B.CreateArithmeticFence(Fenced, Fenced->getType())
                : nullptr;
}
