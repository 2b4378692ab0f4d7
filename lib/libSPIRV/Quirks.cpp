//===- Quirks.cpp - Faults in modules that are in use ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Quirks.h"

namespace llvm::spirv::spv {

void mendBound(Module &M, Id Used, size_t Words) {
  // It copies the bound from its text form, where people add instructions and
  // leave the header.
  if (Used < Words)
    M.Bound = Used + 1;
}

size_t trueSize(Op Opcode, ArrayRef<Word> Operands) {
  // From its text form it writes a string without the spaces, but with the word
  // count that was stated. The next instruction follows the string.
  size_t Size = Opcode == Op::String || Opcode == Op::ModuleProcessed
                    ? stringSize(Operands)
                    : 0;
  return Size && Size < Operands.size() && Operands[Size] ? Size
                                                          : Operands.size();
}

void mendOperands(Module &M, Instruction &I) {
  I.Size = trueSize(I.Opcode, I.operands());

  // It gives these the id of a constant for a mask of memory operands. A true
  // mask with no parameter has only the flags that need none.
  constexpr Word Flags =
      word(MemoryAccess::Volatile, MemoryAccess::Nontemporal);
  if ((I.Opcode != Op::PredicatedLoadINTEL &&
       I.Opcode != Op::PredicatedStoreINTEL) ||
      I.Size != 4 || !(I[3] & ~Flags))
    return;
  const Instruction *Mask = M.find(I[3], Op::Constant);
  if (Mask || M.find(I[3], Op::ConstantNull))
    I.Data = M.save({I[0], I[1], I[2], Mask ? (*Mask)[0] & Flags : 0}).data();
}

} // namespace llvm::spirv::spv
