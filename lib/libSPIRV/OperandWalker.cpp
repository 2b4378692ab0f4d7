//===- OperandWalker.cpp - Split an instruction into operands -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/OperandWalker.h"

#include "llvm/Support/MathExtras.h"

namespace llvm::spirv::spv {
namespace {

/// Recursion follows the grammar's nesting, which input cannot deepen.
class Walker {
public:
  Walker(const Module &M, const Instruction &I, OperandVisitor Visit)
      : M(M), I(I), Visit(Visit), Rest(I.operands()) {}

  WalkResult run() {
    walk(infoOf(I.Opcode).operands());
    if (!Rest.empty())
      fail(WalkResult::TooLong);
    return Result;
  }

private:
  void fail(WalkResult Why) {
    if (Result == WalkResult::Complete)
      Result = Why;
    Rest = {};
  }

  /// Visits the next \p Size words, and returns the first.
  Word take(OperandKind Kind, size_t Size = 1) {
    if (Size > Rest.size()) {
      fail(WalkResult::TooShort);
      return 0;
    }
    ArrayRef<Word> Operand = Rest.take_front(Size);
    Rest = Rest.drop_front(Size);
    Visit(Kind, Operand);
    return Operand.front();
  }

  void takeUndescribed() {
    while (!Rest.empty())
      take(OperandKind::LiteralInteger);
  }

  void walk(ArrayRef<OperandLayout> Layout) {
    for (OperandLayout Operand : Layout) {
      if (Operand.Count == Quantity::One ||
          (Operand.Count == Quantity::Optional && !Rest.empty()))
        walk(Operand.Kind);
      while (Operand.Count == Quantity::Many && !Rest.empty())
        walk(Operand.Kind);
    }
  }

  /// Walks what follows the number of an instruction or an enumerant.
  void walkNested(const Entry *Nested) {
    if (Nested)
      walk(Nested->operands());
    else
      takeUndescribed();
  }

  void walkPair(OperandKind First, OperandKind Second, size_t FirstSize = 1) {
    take(First, FirstSize);
    take(Second);
  }

  void walk(OperandKind Kind);

  const Module &M;
  const Instruction &I;
  OperandVisitor Visit;
  ArrayRef<Word> Rest;
  WalkResult Result = WalkResult::Complete;
};

} // namespace

void Walker::walk(OperandKind Kind) {
  if (Rest.empty()) {
    fail(WalkResult::TooShort);
    return;
  }
  switch (Kind) {
  case OperandKind::LiteralString:
    if (size_t Size = stringSize(Rest))
      take(Kind, Size);
    else
      fail(WalkResult::UnterminatedString);
    break;
  case OperandKind::LiteralContextDependentNumber:
    take(Kind, Rest.size());
    break;
  case OperandKind::LiteralExtInstInteger: {
    Word Number = take(Kind);
    bool IsOpenCL = M.setOf(I[0]) == ExtSet::OpenCL;
    walkNested(IsOpenCL ? openCLInstructions().find(Number) : nullptr);
    break;
  }
  case OperandKind::LiteralSpecConstantOpInteger: {
    const Entry *Nested = findInstruction(take(Kind));
    bool IsOperation = Nested && Nested->Class != OpClass::ConstantCreation &&
                       Nested->Class != OpClass::Extension;
    walkNested(IsOperation ? Nested : nullptr);
    break;
  }
  case OperandKind::PairLiteralIntegerIdRef:
    walkPair(OperandKind::LiteralInteger, OperandKind::IdRef, caseSize(M, I));
    break;
  case OperandKind::PairIdRefLiteralInteger:
    walkPair(OperandKind::IdRef, OperandKind::LiteralInteger);
    break;
  case OperandKind::PairIdRefIdRef:
    walkPair(OperandKind::IdRef, OperandKind::IdRef);
    break;
  case OperandKind::CountedPairs:
    for (Word Left = take(OperandKind::LiteralInteger);
         Left && Result == WalkResult::Complete; --Left)
      walkPair(OperandKind::IdRef, OperandKind::LiteralInteger);
    break;
  default: {
    Word Value = take(Kind);
    if (categoryOf(Kind) >= Category::ValueEnum)
      forEachEnumerant(Kind, Value, [&](const Entry *E) {
        // An unknown enumerant may have parameters, but only a last operand
        // ever does.
        if (E || Kind == infoOf(I.Opcode).operands().back().Kind)
          walkNested(E);
      });
  }
  }
}

WalkResult walkOperands(const Module &M, const Instruction &I,
                        OperandVisitor Visit) {
  return Walker(M, I, Visit).run();
}

void forEachEnumerant(OperandKind Kind, Word Value,
                      function_ref<void(const Entry *)> Visit) {
  const Dictionary &Known = enumerants(Kind);
  if (categoryOf(Kind) == Category::ValueEnum)
    Visit(Known.find(Value));
  else if (categoryOf(Kind) == Category::BitEnum)
    for (; Value; Value &= Value - 1)
      Visit(Known.find(Value & -Value));
}

unsigned caseSize(const Module &M, const Instruction &Switch) {
  const Instruction *Type = M.typeOf(Switch[0]);
  if (!Type || Type->Opcode != Op::TypeInt || !(*Type)[0])
    return 1;
  return divideCeil((*Type)[0], 32U);
}

} // namespace llvm::spirv::spv
