//===- LayoutWalker.h - Follow the grammar over some operands -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The grammar decides what kind of operand comes next, by the enumerants and
// numbers that came before. This knows that, and nothing of how an operand is
// stored, so it serves both words and text. A Source has:
//
//   bool atEnd();               also true after a failure
//   bool failed();
//   Word take(OperandKind);     consumes an operand, and returns its first word
//   void takeCaseLiteral();
//   void takeUndescribed();     consumes all that is left
//   std::optional<Layout> extendedLayout(Word Number);
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_LAYOUTWALKER_H
#define LLVM_SPIRV_LIBSPIRV_LAYOUTWALKER_H

#include "libSPIRV/OperandWalker.h"

namespace llvm::spirv::spv {

/// Recursion follows the grammar's nesting, which input cannot deepen.
template <typename Source> class LayoutWalker {
public:
  LayoutWalker(Source &S, Op Opcode) : S(S), Whole(infoOf(Opcode).operands()) {}

  void run() { walk(Whole); }

private:
  void walk(Layout Operands) {
    for (OperandLayout Operand : Operands) {
      if (Operand.Count == Quantity::One ||
          (Operand.Count == Quantity::Optional && !S.atEnd()))
        walk(Operand.Kind);
      while (Operand.Count == Quantity::Many && !S.atEnd())
        walk(Operand.Kind);
    }
  }

  /// Walks what follows the number of an instruction or an enumerant.
  void walkNested(const Entry *Nested) {
    if (Nested)
      walk(Nested->operands());
    else
      S.takeUndescribed();
  }

  void walkPair(OperandKind First, OperandKind Second) {
    S.take(First);
    S.take(Second);
  }

  void walk(OperandKind Kind);

  Source &S;
  Layout Whole;
};

template <typename Source> void LayoutWalker<Source>::walk(OperandKind Kind) {
  switch (Kind) {
  case OperandKind::LiteralExtInstInteger:
    if (std::optional<Layout> Nested = S.extendedLayout(S.take(Kind)))
      walk(*Nested);
    else
      S.takeUndescribed();
    break;
  case OperandKind::LiteralSpecConstantOpInteger: {
    const Entry *Nested = findInstruction(S.take(Kind));
    bool IsOperation = Nested && Nested->Class != OpClass::ConstantCreation &&
                       Nested->Class != OpClass::Extension;
    walkNested(IsOperation ? Nested : nullptr);
    break;
  }
  case OperandKind::PairLiteralIntegerIdRef:
    S.takeCaseLiteral();
    S.take(OperandKind::IdRef);
    break;
  case OperandKind::PairIdRefLiteralInteger:
    walkPair(OperandKind::IdRef, OperandKind::LiteralInteger);
    break;
  case OperandKind::PairIdRefIdRef:
    walkPair(OperandKind::IdRef, OperandKind::IdRef);
    break;
  case OperandKind::CountedPairs:
    for (Word Left = S.take(OperandKind::LiteralInteger); Left && !S.failed();
         --Left)
      walkPair(OperandKind::IdRef, OperandKind::LiteralInteger);
    break;
  default: {
    Word Value = S.take(Kind);
    if (categoryOf(Kind) >= Category::ValueEnum && !S.failed())
      forEachEnumerant(Kind, Value, [&](const Entry *E) {
        // An unknown enumerant may have parameters, but only a last operand
        // ever does.
        if (E || Kind == Whole.back().Kind)
          walkNested(E);
      });
  }
  }
}

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_LAYOUTWALKER_H
