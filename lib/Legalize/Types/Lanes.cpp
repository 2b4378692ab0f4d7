//===- Lanes.cpp - Moving lanes between the pieces of vectors -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/Lanes.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;

Value *types::scalarOf(Emitter &B, Lane Source) {
  if (!Source.Part->getType()->isVectorTy())
    return Source.Part;
  return B.CreateExtractElement(Source.Part, B.getInt32(Source.Index));
}

/// Moves those of \p Lanes that are in \p First or \p Second to their places.
/// \p Second may be null.
static Value *pick(Emitter &B, ArrayRef<Lane> Lanes, Value *First,
                   Value *Second) {
  SmallVector<int, 16> Mask;
  for (Lane L : Lanes) {
    if (L.Part == First)
      Mask.push_back(L.Index);
    else if (L.Part && L.Part == Second)
      Mask.push_back(lanesOf(First->getType()) + L.Index);
    else
      Mask.push_back(PoisonMaskElem);
  }
  if (Second)
    return B.CreateShuffleVector(First, Second, Mask);
  if (ShuffleVectorInst::isIdentityMask(Mask, lanesOf(First->getType())))
    return First;
  return B.CreateShuffleVector(First, Mask);
}

Value *types::gather(Emitter &B, ArrayRef<Lane> Lanes, Type *Ty) {
  if (!Ty->isVectorTy())
    return Lanes[0].Part ? scalarOf(B, Lanes[0]) : PoisonValue::get(Ty);

  SmallSetVector<Value *, 4> Vectors;
  for (Lane L : Lanes)
    if (L.Part && L.Part->getType()->isVectorTy())
      Vectors.insert(L.Part);

  if (Vectors.empty() &&
      all_of(Lanes, [](Lane L) { return isa_and_nonnull<Constant>(L.Part); }))
    return ConstantVector::get(
        map_to_vector(Lanes, [](Lane L) { return cast<Constant>(L.Part); }));

  // A shuffle takes two sources of one type. Each is merged with those before.
  Value *Result = PoisonValue::get(Ty);
  SmallVector<int, 16> Merge(Lanes.size(), PoisonMaskElem);
  for (unsigned Next = 0; Next < Vectors.size();) {
    Value *First = Vectors[Next++];
    Value *Second = nullptr;
    if (Next < Vectors.size() && Vectors[Next]->getType() == First->getType())
      Second = Vectors[Next++];
    for (auto [Index, L] : enumerate(Lanes)) {
      if (L.Part && (L.Part == First || L.Part == Second))
        Merge[Index] = Lanes.size() + Index;
      else if (Merge[Index] != PoisonMaskElem)
        Merge[Index] = Index;
    }
    Value *Picked = pick(B, Lanes, First, Second);
    Result = First == Vectors[0] ? Picked
                                 : B.CreateShuffleVector(Result, Picked, Merge);
  }

  for (auto [Index, L] : enumerate(Lanes))
    if (L.Part && !L.Part->getType()->isVectorTy())
      Result = B.CreateInsertElement(Result, L.Part, B.getInt32(Index));
  return Result;
}

Parts types::gather(Emitter &B, const Partition &Form,
                    function_ref<Lane(unsigned Index, unsigned Limb)> Source) {
  Parts Result;
  for (Piece P : Form.pieces()) {
    for (unsigned Limb = 0; Limb < Form.Limbs; ++Limb) {
      SmallVector<Lane, 16> Lanes;
      for (unsigned Index = 0; Index < P.Lanes; ++Index)
        Lanes.push_back(Source(P.FirstLane + Index, Limb));
      Result.push_back(gather(B, Lanes, P.of(Form.Holder)));
    }
  }
  return Result;
}

Split types::slice(Emitter &B, const Split &V, Piece Range) {
  if (!V.Form.Original->isVectorTy())
    return V;
  Partition Form = B.State.Types.partitionOf(Range.of(V.Form.element()));
  return {Form, gather(B, Form, [&](unsigned Index, unsigned Limb) {
            return V.lane(Range.FirstLane + Index, Limb);
          })};
}

Parts types::shuffleLanes(Emitter &B, const Split &L, const Split &R,
                          ArrayRef<int> Mask, const Partition &Result) {
  // Lanes of illegal width share their bytes in memory, where one that is
  // poison would spoil its neighbours.
  Lane Undefined;
  if (Result.isResized())
    Undefined.Part = Constant::getNullValue(Result.Holder);

  return gather(B, Result, [&](unsigned Index, unsigned Limb) {
    if (Mask[Index] == PoisonMaskElem)
      return Undefined;
    unsigned From = Mask[Index];
    return From < L.Form.Lanes ? L.lane(From, Limb)
                               : R.lane(From - L.Form.Lanes, Limb);
  });
}

/// The lane that \p Index names, if it is a constant. One that is out of range
/// gives poison, for which any lane will do.
static std::optional<unsigned> knownLane(Value *Index, const Partition &Form) {
  if (auto *Known = dyn_cast<ConstantInt>(Index))
    return Known->getLimitedValue(Form.Lanes - 1);
  return std::nullopt;
}

Parts types::extractLane(Emitter &B, const Split &Vector, Value *Index) {
  const Partition &Form = Vector.Form;
  Parts Result(Form.Limbs);
  if (std::optional<unsigned> Known = knownLane(Index, Form)) {
    for (auto [Limb, Part] : enumerate(Result))
      Part = scalarOf(B, Vector.lane(*Known, Limb));
    return Result;
  }
  if (Form.How == Partition::Cut::Whole)
    return {B.CreateExtractElement(Vector.Values[0], Index)};

  // The last piece that starts at or before the index wins. A piece starts at a
  // multiple of its length, so masking keeps every access within bounds.
  for (Piece P : Form.pieces()) {
    Value *Reached = P.FirstLane == 0
                         ? B.getTrue()
                         : B.CreateICmpUGE(Index, B.getInt32(P.FirstLane));
    for (auto [Limb, Part] : enumerate(Result)) {
      Value *Candidate = Vector.lane(P.FirstLane, Limb).Part;
      if (P.IsVector)
        Candidate =
            B.CreateExtractElement(Candidate, B.CreateAnd(Index, P.Lanes - 1));
      Part = B.select(Reached, Candidate, Part);
    }
  }
  return Result;
}

Parts types::insertLane(Emitter &B, const Split &Vector, const Split &Element,
                        Value *Index) {
  const Partition &Form = Vector.Form;
  Parts Result = Vector.Values;
  auto InsertInto = [&](Piece P, Value *Within, Value *Condition) {
    for (auto [Limb, New] : enumerate(Element.Values)) {
      Value *&Part = Result[P.Index * Form.Limbs + Limb];
      Part = B.select(
          Condition,
          P.IsVector ? B.CreateInsertElement(Part, New, Within) : New, Part);
    }
  };

  if (std::optional<unsigned> Known = knownLane(Index, Form)) {
    Piece P = Form.pieceAt(*Known);
    InsertInto(P, B.getInt32(*Known - P.FirstLane), B.getTrue());
  } else if (Form.How == Partition::Cut::Whole) {
    InsertInto(Form.pieceAt(0), Index, B.getTrue());
  } else {
    for (Piece P : Form.pieces()) {
      Value *Within = B.binary(Instruction::And, Index, P.Lanes - 1);
      Value *Start = B.binary(Instruction::Xor, Index, Within);
      InsertInto(P, Within, B.CreateICmpEQ(Start, B.getInt32(P.FirstLane)));
    }
  }
  return Result;
}
