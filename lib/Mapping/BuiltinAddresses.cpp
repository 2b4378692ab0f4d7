//===- BuiltinAddresses.cpp - Loads from builtin variables ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/BuiltinAddresses.h"

#include "IRUtils/Shapes.h"
#include "Support/Compat.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;

SmallVector<const Value *>
spirv::addressesInto(const GlobalVariable &Variable) {
  SmallVector<const Value *> Addresses = {&Variable};
  for (size_t I = 0; I != Addresses.size(); ++I)
    for (const User *U : Addresses[I]->users())
      if (isa<GEPOperator, AddrSpaceCastOperator, BitCastOperator>(U))
        Addresses.push_back(U);
  return Addresses;
}

// SYCL once declared the vectors as structs.
Type *spirv::builtinTypeOf(const GlobalVariable &Variable) {
  Type *T = Variable.getValueType();
  if (!T->isAggregateType() || !isStandardLength(memberCount(T)) ||
      !all_equal(T->subtypes()) || !memberType(T, 0)->isIntegerTy())
    return T;
  return FixedVectorType::get(memberType(T, 0), memberCount(T));
}

std::optional<ComponentLoad> ComponentLoad::of(const LoadInst &Load) {
  const DataLayout &Layout = Load.getModule()->getDataLayout();
  unsigned Width = Layout.getPointerSizeInBits();
  APInt Offset(Width, 0);
  compat::VariableOffsets Indices;
  const Value *Base = Load.getPointerOperand();
  for (; !isa<GlobalVariable>(Base); Base = cast<User>(Base)->getOperand(0))
    if (const auto *GEP = dyn_cast<GEPOperator>(Base))
      if (Layout.getIndexTypeSizeInBits(GEP->getType()) != Width ||
          !GEP->collectOffset(Layout, Width, Indices, Offset))
        return std::nullopt;

  const auto *Variable = cast<GlobalVariable>(Base);
  ComponentLoad Part{Variable, builtinTypeOf(*Variable)};
  Type *Element = Part.Whole->getScalarType(), *T = Load.getType();
  if (!Element->isIntegerTy() || !T->isIntOrIntVectorTy())
    return std::nullopt;
  uint64_t Size = Layout.getTypeAllocSize(Element),
           Bits = Layout.getTypeSizeInBits(T);
  uint64_t Count = divideCeil(Bits, Size * 8);
  Part.Lanes = Count == 1 ? Element : FixedVectorType::get(Element, Count);
  bool IsWhole = Bits == Layout.getTypeSizeInBits(Part.Lanes);
  if ((!IsWhole && (Count > 1 || T->isVectorTy())) ||
      (Count > 1 && !(Part.Whole->isVectorTy() && Indices.empty())) ||
      Offset.urem(Size) || Offset.uge(Size * scalarsIn(Part.Whole)))
    return std::nullopt;
  Part.First = Offset.getZExtValue() / Size;
  if (Indices.empty())
    return Part;

  Part.Index = Indices.front().first;
  if (Indices.size() > 1 || Indices.front().second != Size || Part.First ||
      !Part.Whole->isVectorTy())
    return std::nullopt;
  return Part;
}
