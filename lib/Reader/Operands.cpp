//===- Operands.cpp - Checked access to operands --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Reader/FunctionReader.h"

using namespace llvm;
using namespace llvm::spirv;

bool TypeSet::has(unsigned Set, const Type *T) {
  const Type *Element = T->getScalarType();
  unsigned Kind = Others;
  if (Element->isIntegerTy())
    Kind = Element->isIntegerTy(1) ? Bools : Ints;
  else if (Element->isFloatingPointTy())
    Kind = Floats;
  else if (Element->isPointerTy())
    Kind = Pointers;
  return (Set & Kind) && (Set & (T->isVectorTy() ? Vectors : Scalars));
}

Type *Operands::resultType(unsigned Expected) {
  if (!TypeSet::has(Expected, Result))
    FR.Diags.invalid("the result cannot be of type '{0}'", describe(Result));
  return Result;
}

spv::Word Operands::word() {
  if (atEnd())
    return FR.Diags.invalid("the instruction lacks operands");
  return I[Next++];
}

spv::Id Operands::peekType() const {
  const spv::Instruction *Definition = FR.R.SPV.find(peek());
  return Definition ? Definition->Type : 0;
}

ArrayRef<spv::Word> Operands::rest() {
  return I.from(std::exchange(Next, I.Size));
}

Value *Operands::value(unsigned Expected) {
  spv::Id Ref = word();
  Value *V = FR.value(Ref);
  if (V && !TypeSet::has(Expected, V->getType()))
    return FR.Diags.invalid("the operand %{0} cannot be of type '{1}'", Ref,
                            describe(V->getType()));
  return V;
}

Value *Operands::value(const Type *Expected) {
  spv::Id Ref = word();
  Value *V = FR.value(Ref);
  if (V && Expected && V->getType() != Expected)
    return FR.Diags.invalid("the operand %{0} is of type '{1}', not '{2}'", Ref,
                            describe(V->getType()), describe(Expected));
  return V;
}

SmallVector<Value *, 8> Operands::arguments(const FunctionType *Callee) {
  SmallVector<Value *, 8> Arguments;
  for (const Type *T : Callee->params())
    Arguments.push_back(value(T));
  if (!atEnd())
    FR.Diags.invalid("the call has too many arguments");
  return Arguments;
}

Function *Operands::function() {
  spv::Id Ref = word();
  if (auto *F = dyn_cast_or_null<Function>(FR.R.Values.lookup(Ref)))
    return F;
  return FR.Diags.invalid("%{0} is not a function", Ref);
}

bool Operands::failed() const { return FR.Diags.failed(); }

Diagnostics::Failure Operands::mismatch() const {
  return FR.Diags.invalid(
      "the types of the operands and the result do not go together");
}
