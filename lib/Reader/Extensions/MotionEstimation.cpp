//===- MotionEstimation.cpp - AVC functions of OpenCL C -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/MotionEstimation.h"
#include "Reader/Extensions/Instructions.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

Value *spirv::readAvcInstruction(FunctionReader &FR, Operands &Ops) {
  if (FR.R.isFriendly())
    return readFriendly(FR, Ops);
  CallBuilder Call(FR, avcFunctionName(Ops.opcode()));
  // The images share one sampler, which comes before the payload.
  Value *Sampler = nullptr;
  for (size_t Index = 0; !Ops.atEnd() && !Ops.failed(); ++Index) {
    const spv::Instruction *T = FR.R.SPV.find(Ops.peekType());
    if (T && T->Opcode == Op::TypeVmeImageINTEL) {
      auto [Image, Own] = partsOfSampled(FR, Ops, Op::TypeVmeImageINTEL);
      Call.add(Image);
      Sampler = Sampler ? Sampler : Own;
      continue;
    }
    if (T && T->Opcode != Op::TypeInt)
      Call.add(std::exchange(Sampler, nullptr));
    Call.add(Ops, isSignedAvcOperand(Ops.opcode(), Index)
                      ? CallBuilder::Plain
                      : CallBuilder::AsUnsigned);
  }
  return Call.convergent().emit(Ops.resultType());
}
