//===- DebugValues.cpp - Variables whose values are in parts --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/DebugValues.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;

/// Whether the parts of \p Form, end to end, have the bits of the original.
static bool keepsBits(const Partition &Form) {
  return Form.Lanes == 1 || !(Form.isResized() || isBool(Form.Holder));
}

/// Adds a record for each part of \p V, before \p Record, if that is possible.
static bool describeInFragments(const DataLayout &DL, DbgVariableRecord &Record,
                                const Split &V) {
  std::optional<uint64_t> Size = Record.getFragmentSizeInBits();
  DIExpression *Whole = Record.getExpression();
  if (!Size || Record.hasArgList() || Whole->isComplex())
    return false;

  uint64_t Offset = 0;
  for (Value *Part : V.Values) {
    if (Offset == *Size)
      break;
    uint64_t Bits = std::min<uint64_t>(DL.getTypeSizeInBits(Part->getType()),
                                       *Size - Offset);
    std::optional<DIExpression *> Expression =
        Bits == *Size
            ? Whole
            : DIExpression::createFragmentExpression(Whole, Offset, Bits);
    if (!Expression)
      return false;
    DbgVariableRecord *Fragment = DbgVariableRecord::createDbgVariableRecord(
        Part, Record.getVariable(), *Expression, Record.getDebugLoc().get());
    Record.getMarker()->insertDbgRecord(Fragment, &Record);
    Offset += Bits;
  }
  return true;
}

static void lowerRecord(ModuleState &State, DbgVariableRecord &Record,
                        function_ref<Split(Value *)> SplitOf) {
  for (unsigned Index = 0; Index < Record.getNumVariableLocationOps();
       ++Index) {
    Value *Old = Record.getVariableLocationOp(Index);
    if (!Old || State.Rules.isLegal(Old->getType()))
      continue;

    Value *New = PoisonValue::get(Type::getInt32Ty(Old->getContext()));
    // Debug information must never be the cause of a failure.
    bool IsPlain =
        isa<Instruction, Argument, ConstantData>(Old) && !isa<UndefValue>(Old);
    if (IsPlain && State.Rules.isRewritable(Old->getType())) {
      Split V = SplitOf(Old);
      if (keepsBits(V.Form) && V.Values.size() == 1) {
        New = V.Values[0];
      } else if (keepsBits(V.Form) && !V.Values.empty() &&
                 describeInFragments(State.DL, Record, V)) {
        Record.eraseFromParent();
        return;
      }
    }
    Record.replaceVariableLocationOp(Index, New);
  }
}

void types::lowerDebugValues(ModuleState &State, Function &F,
                             function_ref<Split(Value *)> SplitOf) {
  if (!F.getSubprogram())
    return;
  for (Instruction &I : instructions(F))
    for (DbgVariableRecord &Record :
         make_early_inc_range(filterDbgVars(I.getDbgRecordRange())))
      lowerRecord(State, Record, SplitOf);
}
