//===- Composites.cpp - Read vector and aggregate operations --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Booleans.h"
#include "Reader/FunctionReader.h"
#include "libSPIRV/LongComposites.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

/// A path of indices into a composite. IR has one instruction for the part
/// through aggregates, and another for a last step into a vector.
struct Path {
  ArrayRef<unsigned> Members;
  std::optional<unsigned> Lane;
  /// Null if the path leads nowhere.
  Type *End;

  Path(Type *T, ArrayRef<spv::Word> Indices) : Members(Indices), End(T) {
    for (spv::Word Index : Indices) {
      if (Index >= memberCount(End)) {
        End = nullptr;
        return;
      }
      if (End->isVectorTy()) {
        Lane = Index;
        Members = Members.drop_back();
      }
      End = memberType(End, Index);
    }
  }
};

} // namespace

Value *spirv::readExtract(FunctionReader &FR, Operands &Ops) {
  Value *V = Ops.value();
  if (Ops.failed())
    return nullptr;
  Path P(V->getType(), Ops.rest());
  if (!P.End)
    return FR.Diags.invalid("an index is out of range");
  if (!P.Members.empty())
    V = FR.B.CreateExtractValue(V, P.Members);
  return P.Lane ? FR.B.CreateExtractElement(V, FR.B.getInt32(*P.Lane))
                : fromStored(FR, V, Ops.resultType());
}

Value *spirv::readInsert(FunctionReader &FR, Operands &Ops) {
  Value *Part = toStored(FR, Ops.value());
  Value *Whole = Ops.value();
  if (Ops.failed())
    return nullptr;
  Path P(Whole->getType(), Ops.rest());
  if (P.End != Part->getType())
    return FR.Diags.invalid(
        "the indices do not lead to a member of the object's type");
  if (P.Lane) {
    Value *Vector =
        P.Members.empty() ? Whole : FR.B.CreateExtractValue(Whole, P.Members);
    Part = FR.B.CreateInsertElement(Vector, Part, FR.B.getInt32(*P.Lane));
  }
  return P.Members.empty() ? Part
                           : FR.B.CreateInsertValue(Whole, Part, P.Members);
}

Value *spirv::readDynamicExtract(FunctionReader &FR, Operands &Ops) {
  Value *Vector = Ops.value(TypeSet::Vector);
  Value *Index = Ops.value(TypeSet::IntScalar);
  return Ops.failed() ? nullptr : FR.B.CreateExtractElement(Vector, Index);
}

Value *spirv::readDynamicInsert(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::Vector);
  Value *Vector = Ops.value(T);
  Value *Element = Ops.value(T->getScalarType());
  Value *Index = Ops.value(TypeSet::IntScalar);
  return Ops.failed() ? nullptr
                      : FR.B.CreateInsertElement(Vector, Element, Index);
}

Value *spirv::readShuffle(FunctionReader &FR, Operands &Ops) {
  Value *First = Ops.value(TypeSet::Vector);
  Value *Second = Ops.value(TypeSet::Vector);
  if (Ops.failed() || Ops.atEnd() ||
      First->getType()->getScalarType() != Second->getType()->getScalarType())
    return Ops.mismatch();

  // IR needs operands of one size. If the first grows, the lanes of the second
  // move up by as much.
  unsigned FirstLanes = lanesOf(First->getType()),
           SecondLanes = lanesOf(Second->getType());
  unsigned Lanes = std::max(FirstLanes, SecondLanes);
  ArrayRef<spv::Word> Sources = Ops.rest();
  constexpr spv::Word NoSource = ~spv::Word(0);
  SmallVector<int, 16> Mask;
  for (spv::Word Lane : Sources) {
    if (Lane == NoSource)
      Lane = FirstLanes;
    else if (Lane >= FirstLanes + SecondLanes)
      return FR.Diags.invalid("the operands have no component {0}", Lane);
    Mask.push_back(
        static_cast<int>(Lane < FirstLanes ? Lane : Lane - FirstLanes + Lanes));
  }
  First = FR.withLanes(First, Lanes);
  Value *Result =
      FR.B.CreateShuffleVector(First, FR.withLanes(Second, Lanes), Mask);

  // A lane without a source is undefined, but not poison, which a bitcast would
  // spread to the other lanes. So it comes from an undef, which is usually what
  // the second operand is.
  if (isa<UndefValue>(Second) || !is_contained(Sources, NoSource))
    return Result;
  for (auto [Index, Lane] : enumerate(Sources))
    Mask[Index] = static_cast<int>(Lane == NoSource ? Mask.size() : Index);
  return FR.B.CreateShuffleVector(Result, UndefValue::get(Result->getType()),
                                  Mask);
}

/// The constituents of a vector may be vectors themselves.
static Value *constructVector(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType();
  Value *Result = PoisonValue::get(T);
  unsigned Next = 0;
  while (!Ops.atEnd()) {
    Value *Part = Ops.value();
    unsigned Lanes = Part ? lanesOf(Part->getType()) : 0;
    if (!Part || Part->getType()->getScalarType() != T->getScalarType() ||
        Next + std::max(Lanes, 1U) > lanesOf(T))
      return Ops.mismatch();
    for (unsigned Lane : seq(std::max(Lanes, 1U))) {
      Value *Element =
          Lanes ? FR.B.CreateExtractElement(Part, FR.B.getInt32(Lane)) : Part;
      Result = FR.B.CreateInsertElement(Result, Element, FR.B.getInt32(Next++));
    }
  }
  return Next == lanesOf(T) ? Result : Ops.mismatch();
}

Value *spirv::readConstruct(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType();
  if (T->isVectorTy())
    return constructVector(FR, Ops);
  const spv::Instruction &I = Ops.instruction();
  spv::Words Members = FR.R.SPV.find(I.Result, spv::Op::SpecConstantOp)
                           ? spv::Words(I.operands())
                           : spv::membersOf(FR.R.SPV, I.Result);
  if (!T->isAggregateType() || memberCount(T) != Members.size())
    return Ops.mismatch();
  Value *Result = PoisonValue::get(T);
  for (unsigned Index : seq<unsigned>(Members.size())) {
    Value *Member = toStored(FR, FR.value(Members[Index]));
    if (!Member || Member->getType() != memberType(T, Index))
      return Ops.mismatch();
    Result = FR.B.CreateInsertValue(Result, Member, Index);
  }
  return Result;
}

Value *spirv::readReplicate(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType();
  Value *Member = toStored(FR, Ops.value());
  if (!Member || !memberCount(T) ||
      !all_of(T->subtypes(),
              [&](const Type *Part) { return Part == Member->getType(); }))
    return Ops.mismatch();
  if (T->isVectorTy())
    return FR.B.CreateVectorSplat(lanesOf(T), Member);
  Value *Result = PoisonValue::get(T);
  for (uint64_t Index = 0; Index != memberCount(T) && !Ops.failed(); ++Index)
    Result = FR.B.CreateInsertValue(Result, Member, Index);
  return Result;
}

Value *spirv::readCopyObject(FunctionReader &, Operands &Ops) {
  return Ops.value();
}

Value *spirv::readUndef(FunctionReader &, Operands &Ops) {
  Type *T = Ops.resultType();
  if (T->isVoidTy())
    return nullptr;
  return Ops.opcode() == spv::Op::Undef ? UndefValue::get(T)
                                        : PoisonValue::get(T);
}

Value *spirv::readFreeze(FunctionReader &FR, Operands &Ops) {
  Value *Frozen = Ops.value(Ops.resultType());
  return Frozen ? FR.B.CreateFreeze(Frozen) : nullptr;
}

/// Recursion follows the nesting of the type, which is limited. \p Budget
/// counts down the members that may still be copied.
static Value *rebuild(FunctionReader &FR, Value *V, Type *T, unsigned &Budget) {
  Type *From = V->getType();
  if (From == T)
    return V;
  if (!T->isAggregateType() || From->getTypeID() != T->getTypeID() ||
      memberCount(From) != memberCount(T))
    return FR.Diags.invalid("the two types do not match logically");
  if (memberCount(T) > Budget)
    return FR.Diags.overLimit("the copy is", spv::MaxWordCount, "members");
  Budget -= memberCount(T);

  Value *Result = PoisonValue::get(T);
  for (unsigned Index : seq<unsigned>(memberCount(T))) {
    Value *Member = rebuild(FR, FR.B.CreateExtractValue(V, Index),
                            memberType(T, Index), Budget);
    if (!Member)
      return nullptr;
    Result = FR.B.CreateInsertValue(Result, Member, Index);
  }
  return Result;
}

Value *spirv::readCopyLogical(FunctionReader &FR, Operands &Ops) {
  Value *Source = Ops.value();
  unsigned Budget = spv::MaxWordCount;
  return Source ? rebuild(FR, Source, Ops.resultType(), Budget) : nullptr;
}
