//===- Access.cpp - Loads, stores and atomics on arrays -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Access.h"

#include "Legalize/Vulkan/Origins.h"
#include "Mapping/MemoryModel.h"
#include "Mapping/Operations.h"

#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::Op;

GlobalVariable *Views::of(GlobalVariable &Buffer, Type *Element) {
  GlobalVariable *&View = All[&Buffer][Element];
  if (!View)
    View = Resource::of(&Buffer)->declare(*Buffer.getParent(),
                                          ArrayType::get(Element, 0), "");
  return View;
}

GlobalVariable *Views::ofAddresses(Module &M, Type *Element, bool IsCoherent) {
  unsigned Flags = IsCoherent ? Resource::Coherent : 0;
  GlobalVariable *&View = Physical[{Element, Flags}];
  if (!View)
    View = Resource{spv::StorageClass::PhysicalStorageBuffer, Flags}.declare(
        M, Element, Prefix + "memory");
  return View;
}

void Views::finish() {
  for (auto &[Buffer, ByType] : All) {
    Resource R = *Resource::of(Buffer);
    if (ByType.size() > 1 && !(R.Flags & Resource::ReadOnly))
      R.Flags = (R.Flags & ~Resource::Restrict) | Resource::Aliased;
    std::string Name = Buffer->getName().str();
    Buffer->setName("");
    for (GlobalVariable *View : make_second_range(ByType)) {
      R.attachTo(*View);
      View->setName(Name);
    }
  }
}

uint64_t Accessor::offsetOf(Type *Composite, unsigned Index) const {
  if (auto *Struct = dyn_cast<StructType>(Composite))
    return Layout.getStructLayout(Struct)->getElementOffset(Index);
  return Index * Layout.getTypeAllocSize(memberType(Composite, 0));
}

/// The type of the one element that holds a \p Ty there, if one does.
Type *Accessor::cellFor(Type *Ty, const Place &At) const {
  if (Ty->isAggregateType() || !isPowerOf2_64(sizeOf(Ty)) ||
      At.Alignment.value() < sizeOf(Ty))
    return nullptr;
  if (At.In.Form != Storage::Array)
    return Ty;
  Type *Element = At.In.Element;
  return sizeOf(Element) == sizeOf(Ty) ? Element : nullptr;
}

/// The size of the pieces that a scalar is accessed in.
uint64_t Accessor::pieceFor(Type *Scalar, const Place &At) const {
  uint64_t Size = std::min(sizeOf(Scalar), At.Alignment.value());
  return At.In.Form == Storage::Array ? std::min(Size, sizeOf(At.In.Element))
                                      : Size;
}

/// The index of the element of \p Size bytes that \p At is in.
Value *Accessor::index(const Place &At, uint64_t Size) {
  uint64_t Unit = std::min(At.In.Unit, Size);
  Value *Index = At.Pointer;
  if (At.In.Unit > Size)
    Index = B.CreateShl(Index, Log2_64(At.In.Unit / Size));
  if (uint32_t More = (At.Extra / Unit) - (At.In.Start / Unit))
    Index = B.CreateAdd(Index, B.getInt32(More));
  return Size > Unit ? B.CreateLShr(Index, Log2_64(Size / Unit)) : Index;
}

Accessor::Cell Accessor::cell(const Place &At, Type *Ty) {
  if (At.In.Form == Storage::Physical)
    return {Buffers.ofAddresses(*B.GetInsertBlock()->getModule(), Ty,
                                At.In.IsCoherent),
            B.CreateAdd(At.Pointer, B.getInt64(At.Extra))};
  return {At.In.Form == Storage::Array
              ? At.In.Variable
              : Buffers.of(*cast<GlobalVariable>(At.In.Variable), Ty),
          index(At, sizeOf(Ty))};
}

static void addMemoryOperands(IRBuilderBase &B, const Place &At, uint64_t Size,
                              Values &Operands) {
  bool HasAddress = At.In.Form == Storage::Physical;
  if (spv::Word Mask =
          (HasAddress ? spv::word(spv::MemoryAccess::Aligned) : 0) |
          (At.IsVolatile ? spv::word(spv::MemoryAccess::Volatile) : 0))
    Operands.push_back(B.getInt32(Mask));
  if (HasAddress)
    Operands.push_back(B.getInt32(Size));
}

Value *Accessor::loadCell(Type *Ty, const Place &From) {
  auto [Variable, Index] = cell(From, Ty);
  // The arrays of a uniform buffer hold vectors of four words.
  if (std::optional<Resource> R = Resource::of(Variable);
      R && R->Class == spv::StorageClass::Uniform)
    return B.CreateExtractElement(
        emitInstruction(B, Op::Load, FixedVectorType::get(Ty, 4),
                        {Variable, B.CreateLShr(Index, 2)}),
        B.CreateAnd(Index, 3));
  Values Operands = {Variable, Index};
  addMemoryOperands(B, From, sizeOf(Ty), Operands);
  CallInst *Load = emitInstruction(B, Op::Load, Ty, Operands);
  if (From.IsVolatile)
    Load->setMemoryEffects(MemoryEffects::unknown());
  return Load;
}

void Accessor::storeCell(Value *V, const Place &To) {
  auto [Variable, Index] = cell(To, V->getType());
  Values Operands = {Variable, Index, V};
  addMemoryOperands(B, To, sizeOf(V->getType()), Operands);
  emitInstruction(B, Op::Store, B.getVoidTy(), Operands);
}

/// How many bits of its element lie below \p At.
Value *Accessor::shiftInCell(const Place &At) {
  Type *Word = At.In.Element;
  if (At.Alignment.value() >= sizeOf(Word))
    return Constant::getNullValue(Word);
  return B.CreateZExt(
      B.CreateShl(B.CreateAnd(index(At, 1), sizeOf(Word) - 1), 3), Word);
}

Value *Accessor::extract(Value *Word, Type *Ty, const Place &At) {
  return B.CreateBitCast(
      B.CreateTrunc(B.CreateLShr(Word, shiftInCell(At)), integerTypeFor(Ty)),
      Ty);
}

Value *Accessor::insert(Value *Word, Value *V, const Place &At) {
  Type *Bits = integerTypeFor(V->getType());
  Value *Shift = shiftInCell(At);
  auto Moved = [&](Value *Part) {
    return B.CreateShl(B.CreateZExt(Part, Word->getType()), Shift);
  };
  Value *Others = B.CreateNot(Moved(Constant::getAllOnesValue(Bits)));
  Value *Cleared = B.CreateAnd(Word, Others);
  return B.CreateOr(Cleared, Moved(B.CreateBitCast(V, Bits)));
}

Value *Accessor::load(Type *Ty, const Place &From) {
  if (Ty->isEmptyTy())
    return Constant::getNullValue(Ty);
  if (Type *Element = cellFor(Ty, From))
    return B.CreateBitCast(loadCell(Element, From), Ty);
  Value *Result = PoisonValue::get(Ty);
  if (Ty->isAggregateType() || Ty->isVectorTy()) {
    for (unsigned I : seq<unsigned>(memberCount(Ty))) {
      Value *Member = load(memberType(Ty, I), From.at(offsetOf(Ty, I)));
      Result = Ty->isVectorTy()
                   ? B.CreateInsertElement(Result, Member, B.getInt32(I))
                   : B.CreateInsertValue(Result, Member, I);
    }
    return Result;
  }
  uint64_t Piece = pieceFor(Ty, From);
  // Other work-items may write the rest of a word of local memory meanwhile.
  if (Piece == sizeOf(Ty))
    return extract(
        From.In.IsLocal
            ? atomicOnCell(Op::AtomicLoad, From.In.Element, From, nullptr, {})
            : loadCell(From.In.Element, From),
        Ty, From);
  Type *Bits = integerTypeFor(Ty);
  Result = Constant::getNullValue(Bits);
  for (uint64_t At = 0; At != sizeOf(Ty); At += Piece) {
    Value *Part = B.CreateZExt(load(B.getIntNTy(8 * Piece), From.at(At)), Bits);
    Result = B.CreateOr(Result, B.CreateShl(Part, 8 * At));
  }
  return B.CreateBitCast(Result, Ty);
}

/// Stores a scalar that is narrower than the array's elements.
void Accessor::storePart(Value *V, const Place &To) {
  Type *Word = To.In.Element;
  if (!To.In.IsLocal)
    return storeCell(insert(loadCell(Word, To), V, To), To);
  // Other work-items may write the rest of the word meanwhile.
  atomicOnCell(Op::AtomicAnd, Word, To, nullptr,
               insert(Constant::getAllOnesValue(Word), V, To));
  atomicOnCell(Op::AtomicOr, Word, To, nullptr,
               insert(Constant::getNullValue(Word), V, To));
}

void Accessor::store(Value *V, const Place &To) {
  Type *Ty = V->getType();
  if (isa<UndefValue>(V) || Ty->isEmptyTy())
    return;
  if (Type *Element = cellFor(Ty, To))
    return storeCell(B.CreateBitCast(V, Element), To);
  if (Ty->isAggregateType() || Ty->isVectorTy()) {
    for (unsigned I : seq<unsigned>(memberCount(Ty)))
      store(Ty->isVectorTy() ? B.CreateExtractElement(V, B.getInt32(I))
                             : B.CreateExtractValue(V, I),
            To.at(offsetOf(Ty, I)));
    return;
  }
  uint64_t Piece = pieceFor(Ty, To);
  if (Piece == sizeOf(Ty))
    return storePart(V, To);
  Value *Bits = B.CreateBitCast(V, integerTypeFor(Ty));
  for (uint64_t At = 0; At != sizeOf(Ty); At += Piece)
    store(B.CreateTrunc(B.CreateLShr(Bits, 8 * At), B.getIntNTy(8 * Piece)),
          To.at(At));
}

/// It has the scope and the order of \p Access, or is relaxed if that is null.
Value *Accessor::atomicOnCell(Op Opcode, Type *Ty, const Place &At,
                              const Instruction *Access,
                              ArrayRef<Value *> Operands) {
  spv::Scope Reach = spv::Scope::Device;
  AtomicOrdering Order = Access ? orderOf(*Access) : AtomicOrdering::Monotonic;
  if (At.In.IsLocal) {
    Reach = spv::Scope::Workgroup;
  } else if (Access) {
    SmallVector<StringRef, 8> Names;
    B.getContext().getSyncScopeNames(Names);
    Reach = memoryScopeFor(scopeOf(Names[*getAtomicSyncScopeID(Access)]));
  }
  auto Semantics = [&](bool Loads, bool Stores) {
    bool Acquires = Loads && isAcquireOrStronger(Order);
    bool Releases = Stores && isReleaseOrStronger(Order);
    AtomicOrdering Needed =
        Acquires ? AtomicOrdering::Acquire : AtomicOrdering::Monotonic;
    if (Releases)
      Needed =
          Acquires ? AtomicOrdering::AcquireRelease : AtomicOrdering::Release;
    return B.getInt32(semanticsFor(Needed, SharedMemoryBits));
  };
  auto [Variable, Index] = cell(At, Ty);
  bool OnlyStores = Opcode == Op::AtomicStore;
  Values All = {Variable, Index, B.getInt32(spv::word(Reach)),
                Semantics(!OnlyStores, Opcode != Op::AtomicLoad)};
  if (Opcode == Op::AtomicCompareExchange)
    All.push_back(Semantics(/*Loads=*/true, /*Stores=*/false));
  // SPIR-V has the new value before the expected one.
  append_range(All, reverse(Operands));
  return emitInstruction(B, Opcode, OnlyStores ? B.getVoidTy() : Ty, All);
}

/// An atomic access to half of an element. Returns the old value.
Value *Accessor::updatePart(Instruction &Access, Type *Ty, const Place &At,
                            ArrayRef<Value *> Operands) {
  Type *Word = At.In.Element;
  Value *First = atomicOnCell(Op::AtomicLoad, Word, At, &Access, {});
  if (isa<LoadInst>(Access))
    return extract(First, Ty, At);
  Value *Old = nullptr;
  emitLoop(B, First, [&](Value *Guess) -> Iteration {
    Old = extract(Guess, Ty, At);
    Value *New = Operands.back();
    if (auto *Update = dyn_cast<AtomicRMWInst>(&Access))
      New = buildAtomicRMWValue(Update->getOperation(), B, Old, New);
    else if (isa<AtomicCmpXchgInst>(Access))
      New = B.CreateSelect(B.CreateICmpEQ(Old, Operands.front()), New, Old);
    Value *Found = atomicOnCell(Op::AtomicCompareExchange, Word, At, &Access,
                                {Guess, insert(Guess, New, At)});
    return {Found, B.CreateICmpEQ(Found, Guess)};
  });
  return Old;
}

static Op atomicOpcodeOf(const Instruction &Access) {
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&Access))
    return *opcodeIn(AtomicOperations, Update->getOperation());
  if (isa<AtomicCmpXchgInst>(Access))
    return Op::AtomicCompareExchange;
  return isa<LoadInst>(Access) ? Op::AtomicLoad : Op::AtomicStore;
}

Value *Accessor::atomic(Instruction &Access, Type *Ty, const Place &At,
                        ArrayRef<Value *> Operands) {
  Type *Bits = integerTypeFor(Ty);
  Values Given;
  for (Value *Operand : Operands)
    Given.push_back(B.CreateBitCast(Operand, Bits));
  Value *Old = cellFor(Bits, At) ? atomicOnCell(atomicOpcodeOf(Access), Bits,
                                                At, &Access, Given)
                                 : updatePart(Access, Bits, At, Given);
  if (isa<StoreInst>(Access))
    return nullptr;
  if (!isa<AtomicCmpXchgInst>(Access))
    return B.CreateBitCast(Old, Ty);
  Value *Pair = B.CreateInsertValue(
      PoisonValue::get(StructType::get(Bits, B.getInt1Ty())), Old, 0);
  return B.CreateInsertValue(Pair, B.CreateICmpEQ(Old, Given.front()), 1);
}
