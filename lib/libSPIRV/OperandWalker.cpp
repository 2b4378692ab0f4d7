//===- OperandWalker.cpp - Split an instruction into operands -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/OperandWalker.h"

#include "libSPIRV/LayoutWalker.h"

#include "llvm/Support/MathExtras.h"

namespace llvm::spirv::spv {
namespace {

/// Feeds the words of an instruction to LayoutWalker.
class WordSource {
public:
  WordSource(const Module &M, const Instruction &I, OperandVisitor Visit,
             std::optional<Layout> Extended)
      : M(M), I(I), Visit(Visit), Extended(Extended), Rest(I.operands()) {}

  bool atEnd() const { return Rest.empty(); }
  bool failed() const { return Result != WalkResult::Complete; }
  WalkResult result() const { return atEnd() ? Result : WalkResult::TooLong; }

  Word take(OperandKind Kind) {
    if (Kind == OperandKind::LiteralString && !atEnd()) {
      size_t Size = stringSize(Rest);
      return Size ? take(Kind, Size) : fail(WalkResult::UnterminatedString);
    }
    bool TakesAll = Kind == OperandKind::LiteralContextDependentNumber;
    return take(Kind, TakesAll && !atEnd() ? Rest.size() : 1);
  }

  void takeCaseLiteral() { take(OperandKind::LiteralInteger, caseSize(M, I)); }

  void takeUndescribed() {
    while (!atEnd())
      take(OperandKind::LiteralInteger, 1);
  }

  std::optional<Layout> extendedLayout(Word Number) const {
    if (Extended || failed() || M.setOf(I[0]) != ExtSet::OpenCL)
      return Extended;
    const Entry *Nested = openCLInstructions().find(Number);
    return Nested ? std::optional(Nested->operands()) : std::nullopt;
  }

private:
  Word fail(WalkResult Why) {
    if (!failed())
      Result = Why;
    Rest = {};
    return 0;
  }

  Word take(OperandKind Kind, size_t Size) {
    if (Size > Rest.size())
      return fail(WalkResult::TooShort);
    ArrayRef<Word> Operand = Rest.take_front(Size);
    Rest = Rest.drop_front(Size);
    Visit(Kind, Operand);
    return Operand.front();
  }

  const Module &M;
  const Instruction &I;
  OperandVisitor Visit;
  std::optional<Layout> Extended;
  ArrayRef<Word> Rest;
  WalkResult Result = WalkResult::Complete;
};

} // namespace

WalkResult walkOperands(const Module &M, const Instruction &I,
                        OperandVisitor Visit, std::optional<Layout> Extended) {
  WordSource Source(M, I, Visit, Extended);
  LayoutWalker(Source, I.Opcode).run();
  return Source.result();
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
