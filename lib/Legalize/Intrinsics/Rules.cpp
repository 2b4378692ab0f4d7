//===- Rules.cpp - What becomes of each intrinsic -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Intrinsics/Rules.h"
#include "Builtins/Calls.h"
#include "Builtins/Conversions.h"
#include "Builtins/Signature.h"
#include "Mapping/Intrinsics.h"
#include "Support/Table.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

Value *Expansion::integer(unsigned Index) const {
  if (arg(Index)->getType()->isIntegerTy())
    return arg(Index);
  Diag.invalid("argument {0} must be a scalar integer", Index + 1);
  return B.getInt32(0);
}

bool Expansion::checkSameShape(Type *First, Type *Second) const {
  if (First->getWithNewType(Second->getScalarType()) == Second)
    return true;
  return Diag.invalid(
      "the operands and the result must have the same number of lanes");
}

Value *Expansion::vector(Type *Ty, function_ref<Value *(unsigned)> Lane) const {
  // The leading constants go in at once: folding each would copy them all.
  SmallVector<Constant *> Leading(lanesOf(Ty),
                                  PoisonValue::get(Ty->getScalarType()));
  Value *Result = nullptr;
  for (unsigned Index = 0; Index < lanesOf(Ty); ++Index) {
    Value *Next = Lane(Index);
    if (!Result && isa<Constant>(Next))
      Leading[Index] = cast<Constant>(Next);
    else
      Result =
          B.CreateInsertElement(Result ? Result : ConstantVector::get(Leading),
                                Next, B.getInt32(Index));
  }
  return Result ? Result : ConstantVector::get(Leading);
}

void Expansion::keepFastMathFlags() const {
  if (isa<FPMathOperator>(Call))
    B.setFastMathFlags(Call.getFastMathFlags());
}

Value *spirv::callConversion(Expansion &X, Instruction::CastOps Opcode,
                             Value *V, Type *Ty, StringRef Suffix) {
  const ConversionRow &Row = *findRow(Conversions, &ConversionRow::IR, Opcode);
  ParamType Result = ParamType::of(Ty, Row.To == ScalarType::Unsigned);
  return createBuiltinCall(X.B,
                           "__spirv_" + spv::nameOf(Row.Opcode) + "_R" +
                               Result.baseName() + Suffix,
                           Ty, V, Row.From == ScalarType::Unsigned);
}

const IntrinsicRule *spirv::findRule(Intrinsic::ID ID) {
  static constexpr IntrinsicRule HasInstruction = {"", nullptr, always};
  if (ID == Intrinsic::not_intrinsic)
    return nullptr;
  StringRef Name = Intrinsic::getBaseName(ID).drop_front(strlen("llvm."));
  for (auto Family : {hintRules, memoryRules, integerRules, bitRules,
                      floatRules, constrainedRules, vectorRules, maskedRules,
                      predicatedRules, refusedRules})
    for (const IntrinsicRule &Rule : Family())
      if (Rule.Name.back() == '.' ? Name.starts_with(Rule.Name)
                                  : Name == Rule.Name)
        return &Rule;
  return findIntrinsic(ID) ? &HasInstruction : nullptr;
}

const IntrinsicRule *IntrinsicRules::find(const IntrinsicInst &Call) {
  if (StringRef Name = Call.getCalledFunction()->getName();
      Name.consume_front("llvm.spv."))
    return &findTargetRule(Name);
  auto [Entry, IsNew] = Known.try_emplace(Call.getIntrinsicID());
  if (IsNew)
    Entry->second = findRule(Call.getIntrinsicID());
  return Entry->second;
}

bool IntrinsicRules::isLegal(const IntrinsicInst &Call) {
  const IntrinsicRule *Rule = find(Call);
  if (Rule && Rule->IsLegal)
    return Rule->IsLegal(Call, Opts);
  return !(Rule && Rule->Expand) &&
         Opts.allowsUnknownIntrinsic(Call.getCalledFunction()->getName());
}
