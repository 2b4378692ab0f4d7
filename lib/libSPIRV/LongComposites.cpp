//===- LongComposites.cpp - Instructions over the word limit --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/LongComposites.h"
#include "llvm/ADT/STLExtras.h"

namespace llvm::spirv::spv {

static constexpr std::pair<Op, Op> Continuations[] = {
    {Op::TypeStruct, Op::TypeStructContinuedINTEL},
    {Op::ConstantComposite, Op::ConstantCompositeContinuedINTEL},
    {Op::SpecConstantComposite, Op::SpecConstantCompositeContinuedINTEL},
    {Op::CompositeConstruct, Op::CompositeConstructContinuedINTEL},
};

std::optional<Op> continuationOf(Op Opcode) {
  for (auto [First, Rest] : Continuations)
    if (First == Opcode)
      return Rest;
  return std::nullopt;
}

bool isContinuation(Op Opcode) {
  return is_contained(make_second_range(Continuations), Opcode);
}

bool continues(const Instruction &Before, const Instruction &I) {
  return isContinuation(I.Opcode) &&
         (Before.Opcode == I.Opcode ||
          continuationOf(Before.Opcode) == I.Opcode);
}

/// The part after \p Part, or null.
static const Instruction *nextPart(const Module &M, const Instruction *Part) {
  // A function ends with OpFunctionEnd, so only the globals can end in a part.
  const Instruction *Next = Part + 1;
  return Next != M.section(Section::Globals).end() && continues(*Part, *Next)
             ? Next
             : nullptr;
}

Words membersOf(const Module &M, Id Composite) {
  Words Members;
  for (const Instruction *I = M.find(Composite); I; I = nextPart(M, I))
    Members << I->operands();
  return Members;
}

Id memberOf(const Module &M, Id Composite, uint64_t Index) {
  for (const Instruction *I = M.find(Composite); I; I = nextPart(M, I)) {
    if (Index < I->Size)
      return (*I)[Index];
    Index -= I->Size;
  }
  return 0;
}

} // namespace llvm::spirv::spv
