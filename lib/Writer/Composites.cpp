//===- Composites.cpp - Write vector and aggregate operations -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/FunctionWriter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// \p Index, or some lane if it is out of range. IR gives poison for such an
/// index, which may go unused, but in SPIR-V it is undefined behaviour.
static Val laneInRange(FunctionWriter &FW, const Value *Index, unsigned Lanes) {
  Val Given = FW.value(Index);
  if (computeKnownBits(Index, FW.W.M.getDataLayout())
          .getMaxValue()
          .ult(Lanes) ||
      computeConstantRange(Index, /*ForSigned=*/false)
          .getUnsignedMax()
          .ult(Lanes))
    return Given;
  Val Last = FW.constant(Given.Ty, Lanes - 1);
  if (isPowerOf2_32(Lanes))
    return FW.emit(Op::BitwiseAnd, Given.Ty, {Given, Last});
  Val Fits = FW.emit(Op::ULessThan, FW.boolLike(Given.Ty), {Given, Last});
  return FW.emit(Op::Select, Given.Ty, {Fits, Given, Last});
}

/// \p Operands are those of the instruction before its index.
static Val writeLaneAccess(FunctionWriter &FW, const Instruction &I, Op Static,
                           Op Dynamic, const spv::Words &Operands) {
  const Value *Index = I.getOperand(I.getNumOperands() - 1);
  const auto *Lane = dyn_cast<ConstantInt>(Index);
  unsigned Lanes = lanesOf(I.getOperand(0)->getType());
  Type *T = isa<ExtractElementInst>(I) ? laneTypeOf(I.getOperand(0)->getType())
                                       : I.getType();
  if (!Lane)
    return FW.emit(Dynamic, T, {Operands, laneInRange(FW, Index, Lanes)});
  if (Lane->uge(Lanes))
    return FW.value(PoisonValue::get(I.getType()));
  return FW.emit(Static, T, {Operands, Lane->getZExtValue()});
}

Val spirv::writeComposite(FunctionWriter &FW, const Instruction &I) {
  Val Whole = FW.value(I.getOperand(0));
  if (const auto *Extract = dyn_cast<ExtractValueInst>(&I))
    return FW.emit(Op::CompositeExtract, I.getType(),
                   {Whole, Extract->getIndices()});
  if (isa<ExtractElementInst>(I))
    return FW.cast(writeLaneAccess(FW, I, Op::CompositeExtract,
                                   Op::VectorExtractDynamic, Whole),
                   I.getType());

  Val Second = isa<InsertElementInst>(I)
                   ? FW.valueAs(I.getOperand(1), laneTypeOf(I.getType()))
                   : FW.plainValue(I.getOperand(1));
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
