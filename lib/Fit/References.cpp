//===- References.cpp - The ids that an instruction uses ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fit/References.h"

#include "libSPIRV/OperandWalker.h"

using namespace llvm;
using namespace llvm::spirv;

void spirv::forEachIdOperand(const spv::Module &SPV,
                             const debug::Decoder &Records,
                             const spv::Instruction &I,
                             function_ref<void(size_t)> Visit) {
  if (!spv::isExtInst(I.Opcode) || SPV.setOf(I[0]) == spv::ExtSet::OpenCL) {
    walkOperands(SPV, I, [&](spv::OperandKind Kind, ArrayRef<spv::Word> Words) {
      if (spv::categoryOf(Kind) == spv::Category::Id)
        Visit(Words.data() - I.Data);
    });
    return;
  }
  // Of the other sets, only those for debug information have literals.
  Visit(0);
  debug::Record R = Records.decode(I);
  for (size_t Index = 2; Index < I.Size; ++Index)
    if (!R.isLiteral(Index - 2))
      Visit(Index);
}
