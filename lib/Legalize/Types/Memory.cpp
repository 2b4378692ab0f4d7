//===- Memory.cpp - Values in memory and in their storage types -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/Memory.h"

#include "Legalize/Types/BitString.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;

Value *types::packMembers(Emitter &B, Type *Aggregate,
                          function_ref<Value *(unsigned Index)> Member) {
  TypeMap &Types = B.State.Types;
  Type *Storage = Types.storageOf(Aggregate);
  Parts Members(memberCount(Storage));
  for (unsigned Index = 0; Index < memberCount(Aggregate); ++Index)
    Members[Types.storedIndex(Aggregate, Index)] = Member(Index);
  return B.aggregate(Storage, Members);
}

/// Whether a value of type \p Ty is always held in its storage type.
static bool isAlwaysPacked(TypeLegality &Rules, Type *Ty) {
  return Rules.isStorable(Ty) || (Ty->isAggregateType() && !Rules.isLegal(Ty));
}

Value *types::pack(Emitter &B, const Split &V) {
  Type *Ty = V.Form.Original;
  if (isAlwaysPacked(B.State.Rules, Ty))
    return V.Values[0];

  TypeMap &Types = B.State.Types;
  Type *Storage = Types.storageOf(Ty);
  if (all_of(V.Values, isZero))
    return Constant::getNullValue(Storage);
  if (Ty->isAggregateType()) {
    if (!B.State.spend(memberCount(Ty)))
      return PoisonValue::get(Storage);
    return packMembers(B, Ty, [&](unsigned Index) {
      Value *Member = B.CreateExtractValue(V.Values[0], Index);
      return pack(B, {Types.partitionOf(Member->getType()), {Member}});
    });
  }

  BitString Bits(B, V);
  if (!Storage->isArrayTy())
    return Bits.read(0, Storage);
  Type *Unit = Storage->getArrayElementType();
  Parts Units;
  for (uint64_t Index = 0; Index < memberCount(Storage); ++Index)
    Units.push_back(
        Bits.read(Index * B.State.DL.getTypeSizeInBits(Unit), Unit));
  return B.aggregate(Storage, Units);
}

Parts types::unpack(Emitter &B, Value *Stored, Type *Ty) {
  if (isAlwaysPacked(B.State.Rules, Ty))
    return {Stored};

  TypeMap &Types = B.State.Types;
  if (Ty->isAggregateType()) {
    if (!B.State.spend(memberCount(Ty)))
      return {PoisonValue::get(Ty)};
    Parts Members;
    for (unsigned Index = 0; Index < memberCount(Ty); ++Index) {
      Value *Member =
          B.CreateExtractValue(Stored, Types.storedIndex(Ty, Index));
      Members.push_back(unpack(B, Member, memberType(Ty, Index))[0]);
    }
    return {B.aggregate(Ty, Members)};
  }

  BitString Bits(B);
  if (!Stored->getType()->isArrayTy())
    Bits.append(Stored);
  else
    for (unsigned Index = 0; Index < memberCount(Stored->getType()); ++Index)
      Bits.append(B.CreateExtractValue(Stored, Index));
  return Bits.read(Types.partitionOf(Ty));
}

void types::copyUntypedMetadata(Instruction &To, const Instruction &From) {
  To.copyMetadata(From);
  for (unsigned Kind : {LLVMContext::MD_range, LLVMContext::MD_tbaa,
                        LLVMContext::MD_tbaa_struct, LLVMContext::MD_noundef,
                        LLVMContext::MD_fpmath, LLVMContext::MD_invariant_group,
                        LLVMContext::MD_DIAssignID})
    To.setMetadata(Kind, nullptr);
}

namespace {
/// One of the loads or stores that an access becomes.
struct Access {
  Type *Ty;
  uint64_t Offset;
};
} // namespace

/// Covers the bytes of a scalar or a vector, and none of the padding after it.
static SmallVector<Access, 4> accessesFor(Emitter &B, const Partition &Form) {
  const DataLayout &DL = B.State.DL;
  SmallVector<Access, 4> Result;
  uint64_t Offset = 0;
  auto Add = [&](Type *Ty) {
    Result.push_back({Ty, Offset});
    Offset += DL.getTypeStoreSize(Ty);
  };

  if (B.State.Types.hasTightLanes(Form))
    for_each(Form.partTypes(), Add);
  uint64_t Size = DL.getTypeStoreSize(Form.Original);
  while (Offset < Size)
    Add(B.getIntNTy(
        std::min<uint64_t>(8 * bit_floor(Size - Offset), LimbBits)));
  return Result;
}

Parts types::lowerLoad(Emitter &B, LoadInst &Load) {
  auto Emit = [&](Access A) {
    LoadInst *New = B.CreateAlignedLoad(
        A.Ty, B.addBytes(Load.getPointerOperand(), A.Offset),
        commonAlignment(Load.getAlign(), A.Offset), Load.isVolatile());
    copyUntypedMetadata(*New, Load);
    return New;
  };

  // An access to an aggregate includes its padding.
  Type *Ty = Load.getType();
  if (Ty->isAggregateType())
    return unpack(B, Emit({B.State.Types.storageOf(Ty), 0}), Ty);

  Partition Form = B.State.Types.partitionOf(Ty);
  BitString Bits(B);
  for (Access A : accessesFor(B, Form))
    Bits.append(Emit(A));
  return Bits.read(Form);
}

void types::lowerStore(Emitter &B, StoreInst &Store, const Split &V) {
  auto Emit = [&](Value *Part, uint64_t Offset) {
    StoreInst *New = B.CreateAlignedStore(
        Part, B.addBytes(Store.getPointerOperand(), Offset),
        commonAlignment(Store.getAlign(), Offset), Store.isVolatile());
    copyUntypedMetadata(*New, Store);
  };

  if (V.Form.Original->isAggregateType()) {
    Emit(pack(B, V), 0);
    return;
  }
  BitString Bits(B, V);
  for (Access A : accessesFor(B, V.Form))
    Emit(Bits.read(8 * A.Offset, A.Ty), A.Offset);
}
