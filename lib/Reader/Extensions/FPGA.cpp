//===- FPGA.cpp - Read the instructions for FPGAs -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Extensions/Instructions.h"

#include "Mapping/Annotations.h"
#include "Reader/Builtins/CallBuilder.h"

using namespace llvm;
using namespace llvm::spirv;

Value *spirv::readFPGAReg(FunctionReader &FR, Operands &Ops) {
  // IR annotates nothing else.
  Type *T = Ops.resultType();
  if (!T->isIntOrPtrTy())
    return readFriendly(FR, Ops);
  Value *Input = Ops.value(T);
  return Input ? FR.R.Annotations.annotateValue(FR.B, Input, FPGARegAnnotation)
               : nullptr;
}
