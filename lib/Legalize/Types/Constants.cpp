//===- Constants.cpp - Constants of illegal type --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/Constants.h"

#include "IRUtils/Locate.h"
#include "Legalize/Types/Lanes.h"
#include "Legalize/Types/Memory.h"

#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;

/// Whether the types that \p C itself names, not those of its operands'
/// operands, are all storable.
static bool namesStorableTypes(TypeLegality &Rules, Constant *C) {
  if (!Rules.isStorable(C->getType()))
    return false;
  if (!isa<ConstantExpr>(C))
    return true;
  auto *GEP = dyn_cast<GEPOperator>(C);
  return (!GEP || Rules.isStorable(GEP->getSourceElementType())) &&
         all_of(C->operand_values(), [&](Value *Operand) {
           return !isBool(Operand->getType()) &&
                  Rules.isLegal(Operand->getType());
         });
}

bool ConstantRewriter::needsPacking(Constant *C) {
  if (!State.Rules.isStorable(C->getType()))
    return true;
  SmallVector<Constant *, 16> Pending{C};
  while (!FoundExpression && !Pending.empty()) {
    Constant *Inner = Pending.pop_back_val();
    if (!hasParts(Inner) || !Seen.insert(Inner).second)
      continue;
    FoundExpression = !namesStorableTypes(State.Rules, Inner);
    for (Value *Operand : Inner->operand_values())
      Pending.push_back(cast<Constant>(Operand));
  }
  return FoundExpression;
}

Constant *ConstantRewriter::refuse(Constant *C, Type *Result) {
  State.Diag.unsupported(
      "a constant '{0}' expression involves a type that SPIR-V lacks, and its "
      "value is not known until the program is loaded",
      cast<ConstantExpr>(C)->getOpcodeName());
  return PoisonValue::get(Result);
}

Constant *ConstantRewriter::limbOf(Constant *Element, const Partition &Form,
                                   unsigned Limb) {
  auto *Expression = dyn_cast<ConstantExpr>(Element);
  if (!Form.isResized()) {
    if (Expression && isBool(Form.Holder))
      return refuse(Element, Form.Holder);
    return Expression ? rewriteExpression(Expression) : Element;
  }
  if (auto *Int = dyn_cast<ConstantInt>(Element))
    return ConstantInt::get(
        Form.Holder, Int->getValue().extractBitsAsZExtValue(Form.bitsIn(Limb),
                                                            Limb * LimbBits));

  // Undefined values become zero, as the spare bits of a limb must be.
  Constant *Zero = Constant::getNullValue(Form.Holder);
  if (!Expression)
    return Zero;
  if (Expression->getOpcode() != Instruction::PtrToInt || Form.Limbs == 1)
    return refuse(Element, Form.Holder);
  return Limb > 0 ? Zero
                  : ConstantExpr::getPtrToInt(pack(Expression->getOperand(0)),
                                              Form.Holder);
}

Split ConstantRewriter::split(Constant *C) {
  Type *Ty = C->getType();
  Partition Form = State.Types.partitionOf(Ty);
  if (Ty->isAggregateType())
    return {Form, {State.Rules.isLegal(Ty) ? C : pack(C)}};
  if (Ty->isVectorTy() && isa<ConstantExpr>(C))
    C = refuse(C, Ty);

  return {Form, gather(B, Form, [&](unsigned Index, unsigned Limb) {
            Constant *Element =
                Ty->isVectorTy() ? C->getAggregateElement(Index) : C;
            return Lane{limbOf(Element, Form, Limb)};
          })};
}

Constant *ConstantRewriter::rewriteExpression(ConstantExpr *Expression) {
  Type *Ty = Expression->getType();
  if (namesStorableTypes(State.Rules, Expression)) {
    SmallVector<Constant *, 4> Operands;
    for (Value *Operand : Expression->operand_values())
      Operands.push_back(pack(cast<Constant>(Operand)));
    return Expression->getWithOperands(Operands);
  }
  if (!Ty->isPointerTy())
    return refuse(Expression, Ty);

  Constant *Base = Expression->getOperand(0);
  if (auto *Address = dyn_cast<ConstantInt>(Base))
    return ConstantExpr::getIntToPtr(
        B.getInt(Address->getValue().zextOrTrunc(
            State.DL.getPointerTypeSizeInBits(Ty))),
        Ty);

  auto *GEP = dyn_cast<GEPOperator>(Expression);
  APInt Offset(State.DL.getIndexTypeSizeInBits(Ty), 0);
  if (!GEP ||
      !State.Rules.checkRewritable(GEP->getSourceElementType(), State.Diag) ||
      !GEP->accumulateConstantOffset(State.DL, Offset))
    return refuse(Expression, Ty);
  return ConstantExpr::getGetElementPtr(
      B.getInt8Ty(), pack(Base), B.getInt(Offset), GEP->getNoWrapFlags());
}

Constant *ConstantRewriter::packUncached(Constant *C) {
  Type *Ty = C->getType();
  Type *Storage = State.Types.storageOf(Ty);
  if (C->isNullValue())
    return Constant::getNullValue(Storage);
  if (isa<UndefValue>(C))
    return isa<PoisonValue>(C) ? PoisonValue::get(Storage)
                               : UndefValue::get(Storage);
  if (State.Diag.failed())
    return PoisonValue::get(Storage);

  if (Ty->isAggregateType())
    return cast<Constant>(packMembers(B, Ty, [&](unsigned Index) {
      return pack(C->getAggregateElement(Index));
    }));
  if (auto *Expression = dyn_cast<ConstantExpr>(C); Expression && Ty == Storage)
    return rewriteExpression(Expression);
  // The bits of an address cannot be rearranged without instructions.
  std::unique_ptr<BasicBlock> Scratch(BasicBlock::Create(B.getContext()));
  IRBuilderBase::InsertPointGuard Guard(B);
  B.SetInsertPoint(Scratch.get());
  if (auto *Folded = dyn_cast<Constant>(types::pack(B, split(C))))
    return Folded;
  State.Diag.unsupported(
      "a constant of type '{0}' holds an address, and SPIR-V lacks the type",
      describe(Ty));
  return PoisonValue::get(Storage);
}

Constant *ConstantRewriter::pack(Constant *C) {
  if (!hasParts(C) && State.Rules.isStorable(C->getType()))
    return C;
  if (Constant *Known = Packed.lookup(C))
    return Known;
  Constant *Result = packUncached(C);
  return Packed[C] = Result;
}
