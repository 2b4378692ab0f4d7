//===- Extents.cpp - Hold IR to the limits --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Extents.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Shapes.h"
#include "Support/Limits.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;

static void addPart(Extent &Whole, Extent Part) {
  Whole.Nesting = std::max(Whole.Nesting, Part.Nesting + 1);
  Whole.Parts = SaturatingAdd(Whole.Parts, Part.Parts);
}

std::nullopt_t Extents::overLimit(StringRef Subject, uint64_t Limit,
                                  StringRef Unit) {
  Diags.overLimit(Subject, Limit, Unit);
  return std::nullopt;
}

/// The members of \p T fit, so their sizes have not wrapped.
bool Extents::fitsInMemory(Type *T) const {
  if (!T->isAggregateType() || !T->isSized())
    return true;
  uint64_t Bytes = 0;
  for (Type *Member : T->subtypes())
    Bytes = SaturatingAdd(Bytes,
                          Layout.getTypeAllocSize(Member).getKnownMinValue());
  if (T->isArrayTy())
    Bytes = SaturatingMultiply(Bytes, T->getArrayNumElements());
  return Bytes <= limits::TypeBytes;
}

std::optional<Extent> Extents::measure(Type *T, unsigned Depth) {
  if (T->isIntegerTy() && T->getIntegerBitWidth() > limits::IRIntegerBits)
    return overLimit(
        formatv("an integer of {0} bits is", T->getIntegerBitWidth()).str(),
        limits::IRIntegerBits, "bits");
  if (!T->getNumContainedTypes())
    return Extent();
  if (lanesOf(T) > limits::VectorLanes)
    return overLimit(formatv("a vector of {0} components is", lanesOf(T)).str(),
                     limits::VectorLanes, "components");
  if (auto It = Known.find(T); It != Known.end())
    return It->second;
  if (Depth > limits::Nesting)
    return overLimit("a type is nested", limits::Nesting, "levels");

  Extent Result;
  for (Type *Member : T->subtypes()) {
    std::optional<Extent> Part = measure(Member, Depth + 1);
    if (!Part)
      return std::nullopt;
    addPart(Result, *Part);
  }
  if (Result.Nesting > limits::Nesting)
    return overLimit("a type is nested", limits::Nesting, "levels");
  if (Result.Parts > limits::TypeParts)
    return overLimit("a type is", limits::TypeParts, "parts");
  if (!fitsInMemory(T))
    return overLimit("type '" + describe(T) + "' is", limits::TypeBytes,
                     "bytes");
  // From here on, its name spells it.
  if (const auto *Struct = dyn_cast<StructType>(T);
      Struct && !Struct->isLiteral())
    Result.Parts = 1;
  return Known[T] = Result;
}

std::optional<Extent> Extents::measure(const Constant *C, unsigned Depth) {
  if (!of(C->getType()))
    return std::nullopt;
  if (!isa<ConstantAggregate, ConstantExpr, GlobalAlias>(C))
    return Extent();
  if (auto It = Known.find(C); It != Known.end())
    return It->second;
  if (Depth > limits::Nesting)
    return overLimit("a constant is nested", limits::Nesting, "levels");
  if (const auto *GEP = dyn_cast<GEPOperator>(C);
      GEP && !of(GEP->getSourceElementType()))
    return std::nullopt;

  Extent Result;
  for (const Value *Operand : C->operand_values()) {
    std::optional<Extent> Part =
        Operand ? measure(cast<Constant>(Operand), Depth + 1) : Extent();
    if (!Part)
      return std::nullopt;
    addPart(Result, *Part);
  }
  if (Result.Nesting > limits::Nesting)
    return overLimit("a constant is nested", limits::Nesting, "levels");
  return Known[C] = Result;
}

static void measureTypesIn(Extents &Sizes, AttributeList Attributes) {
  for (AttributeSet Set : Attributes)
    for (Attribute A : Set)
      if (A.isTypeAttribute() && A.getValueAsType())
        Sizes.of(A.getValueAsType());
}

/// Most types are of this kind, and need no measuring.
static bool isSmallScalar(const Type *T) {
  return T->isIntegerTy() ? T->getIntegerBitWidth() <= 64
                          : !T->getNumContainedTypes();
}

static void measureOperands(Extents &Sizes, const User &U) {
  for (const Value *Operand : U.operand_values())
    if (const auto *C = dyn_cast_or_null<Constant>(Operand))
      if (!isa<ConstantData, GlobalObject>(C) || !isSmallScalar(C->getType()))
        Sizes.of(C);
}

static void measureInstruction(Extents &Sizes, const Instruction &I) {
  if (!isSmallScalar(I.getType()))
    Sizes.of(I.getType());
  measureOperands(Sizes, I);
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    Sizes.of(GEP->getSourceElementType());
  else if (const auto *Slot = dyn_cast<AllocaInst>(&I))
    Sizes.of(Slot->getAllocatedType());
  else if (const auto *Call = dyn_cast<CallBase>(&I))
    measureTypesIn(Sizes, Call->getAttributes());
}

Error spirv::checkExtents(const Module &M) {
  // To locate() a value is to print it, which is not safe yet.
  StringRef Name;
  Diagnostics Diags([&] {
    return Location{"", 0, 0, Name.empty() ? "" : ("@" + Name).str()};
  });
  Extents Sizes(M.getDataLayout(), Diags);
  for (const GlobalValue &Global : M.global_values()) {
    Name = Global.getName();
    Sizes.of(Global.getValueType());
    measureOperands(Sizes, Global);
    if (const auto *F = dyn_cast<Function>(&Global)) {
      measureTypesIn(Sizes, F->getAttributes());
      for (const Instruction &I : instructions(*F))
        if (!Diags.failed())
          measureInstruction(Sizes, I);
    }
    if (Diags.failed())
      break;
  }
  return Diags.take();
}
