//===- TypeMap.cpp - What each illegal type becomes -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/TypeMap.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;

Partition TypeMap::partitionOf(Type *Ty) {
  if (Ty->isAggregateType())
    return {Ty, Rules.isLegal(Ty) ? Ty : storageOf(Ty)};

  Partition Form{Ty, Ty->getScalarType()};
  if (!Rules.isLegal(Form.Holder)) {
    unsigned Bits = Form.Holder->getIntegerBitWidth();
    Form.Limbs = divideCeil(Bits, LimbBits);
    Form.Holder = IntegerType::get(Ty->getContext(),
                                   std::clamp(bit_ceil(Bits), 8U, LimbBits));
  }
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty)) {
    Form.Lanes = Vector->getNumElements();
    Form.LongestPiece = Rules.isLegalLength(16) ? 16 : 4;
    if (Form.Limbs == 1 && Rules.isLegalLane(Form.Holder))
      Form.How = Rules.isLegalLength(Form.Lanes) ? Partition::Cut::Whole
                                                 : Partition::Cut::Powers;
  }
  return Form;
}

Type *TypeMap::leafStorage(Type *Ty) {
  // The best unit is the one that takes least work to fill.
  SmallVector<Type *, 6> Units;
  if (Partition Form = partitionOf(Ty); hasTightLanes(Form))
    Units = {Form.pieceAt(0).of(Form.Holder), Form.Holder};
  for (unsigned Bits : {64, 32, 16, 8})
    Units.push_back(IntegerType::get(Ty->getContext(), Bits));

  uint64_t Size = DL.getTypeAllocSize(Ty);
  Type *Unit = *find_if(Units, [&](Type *Candidate) {
    return Rules.isTight(Candidate) &&
           Size % DL.getTypeAllocSize(Candidate) == 0;
  });
  uint64_t Count = Size / DL.getTypeAllocSize(Unit);
  return Count == 1 ? Unit : ArrayType::get(Unit, Count);
}

bool TypeMap::hasSameLayout(StructType *Old, StructType *New) {
  if (!Old->isSized())
    return true;
  return Rules.isStorable(New) &&
         DL.getTypeAllocSize(Old) == DL.getTypeAllocSize(New) &&
         DL.getStructLayout(Old)->getMemberOffsets() ==
             DL.getStructLayout(New)->getMemberOffsets();
}

Type *TypeMap::structStorage(StructType *Ty) {
  LLVMContext &Context = Ty->getContext();
  SmallVector<Type *, 8> Members;
  for (Type *Member : Ty->elements())
    Members.push_back(storageOf(Member));
  StructType *Result = StructType::get(Context, Members, Ty->isPacked());

  // If natural alignment does not give the old offsets, spell out the padding.
  if (!hasSameLayout(Ty, Result)) {
    SmallVector<Type *, 8> Padded;
    uint64_t End = 0;
    auto PadTo = [&](uint64_t Offset) {
      if (Offset > End)
        Padded.push_back(
            ArrayType::get(Type::getInt8Ty(Context), Offset - End));
    };
    for (auto [Member, Offset] :
         zip(Members, DL.getStructLayout(Ty)->getMemberOffsets())) {
      PadTo(Offset);
      PaddedIndices[Ty].push_back(Padded.size());
      Padded.push_back(Member);
      End = Offset + DL.getTypeAllocSize(Member);
    }
    PadTo(DL.getTypeAllocSize(Ty));
    Result = StructType::get(Context, Padded, /*isPacked=*/true);
  }

  if (!Ty->hasName())
    return Result;
  return StructType::create(Context, Result->elements(),
                            (Ty->getName() + ".stored").str(),
                            Result->isPacked());
}

Type *TypeMap::storageOf(Type *Ty) {
  if (Rules.isStorable(Ty))
    return Ty;
  if (Type *Known = Storage.lookup(Ty))
    return Known;

  Type *Result;
  if (auto *Struct = dyn_cast<StructType>(Ty))
    Result = structStorage(Struct);
  else if (!Ty->isArrayTy())
    Result = leafStorage(Ty);
  else if (uint64_t Length = Ty->getArrayNumElements())
    Result = ArrayType::get(storageOf(Ty->getArrayElementType()), Length);
  else // An OpTypeArray has at least one element, but a struct may be empty.
    Result = StructType::get(Ty->getContext());
  return Storage[Ty] = Result;
}

Type *TypeMap::objectTypeOf(Type *Ty) {
  if (isZeroLengthArray(Ty))
    return ArrayType::get(storageOf(Ty->getArrayElementType()), 1);
  return storageOf(Ty);
}

Type *TypeMap::carrierOf(Type *Ty, CallingConv::ID Convention) {
  if (Rules.isPassable(Ty, Convention))
    return Ty;
  Type *Stored = storageOf(Ty);
  if (Convention == CallingConv::SPIR_KERNEL && Stored->isAggregateType())
    return PointerType::get(Ty->getContext(), DL.getAllocaAddrSpace());
  return Stored;
}

unsigned TypeMap::storedIndex(Type *Aggregate, unsigned Index) {
  storageOf(Aggregate);
  auto Indices = PaddedIndices.find(Aggregate);
  return Indices == PaddedIndices.end() ? Index : Indices->second[Index];
}
