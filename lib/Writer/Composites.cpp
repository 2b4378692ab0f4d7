//===- Composites.cpp - Write vector and aggregate operations -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/FunctionWriter.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// \p Operands are those of the instruction before its index.
static Val writeLaneAccess(FunctionWriter &FW, const Instruction &I, Op Static,
                           Op Dynamic, const spv::Words &Operands) {
  const Value *Index = I.getOperand(I.getNumOperands() - 1);
  const auto *Lane = dyn_cast<ConstantInt>(Index);
  if (!Lane)
    return FW.emit(Dynamic, I.getType(), {Operands, FW.value(Index)});
  if (Lane->uge(lanesOf(I.getOperand(0)->getType())))
    return FW.value(PoisonValue::get(I.getType()));
  return FW.emit(Static, I.getType(), {Operands, Lane->getZExtValue()});
}

Val spirv::writeComposite(FunctionWriter &FW, const Instruction &I) {
  Val Whole = FW.value(I.getOperand(0));
  if (const auto *Extract = dyn_cast<ExtractValueInst>(&I))
    return FW.emit(Op::CompositeExtract, I.getType(),
                   {Whole, Extract->getIndices()});
  if (isa<ExtractElementInst>(I))
    return writeLaneAccess(FW, I, Op::CompositeExtract,
                           Op::VectorExtractDynamic, Whole);

  Val Second = FW.plainValue(I.getOperand(1));
  if (const auto *Insert = dyn_cast<InsertValueInst>(&I))
    return FW.emit(Op::CompositeInsert, I.getType(),
                   {Second, Whole, Insert->getIndices()});
  if (isa<InsertElementInst>(I))
    return writeLaneAccess(FW, I, Op::CompositeInsert, Op::VectorInsertDynamic,
                           isa<ConstantInt>(I.getOperand(2))
                               ? spv::Words(Second, Whole)
                               : spv::Words(Whole, Second));

  // Both languages write an undefined lane as -1.
  spv::Words Operands(Whole, Second);
  for (int Lane : cast<ShuffleVectorInst>(I).getShuffleMask())
    Operands << Lane;
  return FW.emit(Op::VectorShuffle, I.getType(), Operands);
}
