//===- Memory.cpp - Turn every pointer into a number ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan's pointers cannot be cast, compared, stored or chosen. So none is
// left: each class of pointers gets one piece of memory, and a pointer becomes
// an offset into it, or a device address. No cast then needs a rule of its own.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Legalize/Passes.h"
#include "Legalize/Vulkan/Arrays.h"
#include "Legalize/Vulkan/Pipeline.h"
#include "Legalize/Vulkan/Simplify.h"
#include "Mapping/MemoryModel.h"
#include "Support/Compat.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

/// Offsets are compared with this added, so that a loop may step back from the
/// start of its array. Those in bytes need most of their 32 bits.
static uint32_t slackFor(const Storage &S) {
  return S.Unit > 1 ? 1U << 31 : 1U << 28;
}

namespace {

class PointerLowering {
public:
  PointerLowering(Function &F, Views &Buffers)
      : F(F), Layout(F.getDataLayout()), Classes(F), B(F.getContext()),
        Memory(B, Layout, Buffers) {}

  Error run();

private:
  Error allocate(const PointerClass &Class);
  const Storage &storageOf(const Value *Pointer);
  Type *withoutPointers(Type *Ty);
  Type *loweredType(Value *V);
  Value *lowered(Value *V, Type *Ty);
  Value *lowered(Value *V) { return lowered(V, loweredType(V)); }
  Value *toBits(Value *V);
  Value *fromBits(Value *Bits, Instruction &Pointer);
  Value *comparable(Value *Pointer, Value *Like);
  Value *step(GetElementPtrInst &I);
  Value *access(Instruction &I);
  Value *lower(Instruction &I);
  bool needsLowering(Instruction &I);

  Function &F;
  const DataLayout &Layout;
  Origins Classes;
  IRBuilder<> B;
  Accessor Memory;
  IntegerType *AddressTy = Layout.getIntPtrType(F.getContext());
  DenseMap<const PointerClass *, Storage> Storages;
  DenseMap<const Value *, Value *> Numbers;
  DenseMap<Type *, Type *> Types;
};

} // namespace

Error PointerLowering::allocate(const PointerClass &Class) {
  Storage &S = Storages[&Class];
  std::optional<Resource> R =
      Class.Roots.empty() ? std::nullopt : Resource::of(Class.Roots.front());
  if (R && R->Class != spv::StorageClass::Workgroup) {
    S.Form = R->Class == spv::StorageClass::StorageBuffer ? Storage::Buffer
                                                          : Storage::Array;
    S.Variable = Class.Roots.front();
    S.Element = B.getInt32Ty();
    S.Unit = unitFor(Class);
    Numbers[S.Variable] = B.getInt32(0);
    if (Class.Roots.size() > 1 || Class.Escapes)
      return makeError(ErrorKind::Unsupported, locate(F),
                       "Vulkan cannot give the address of this argument");
    return Error::success();
  }
  if (Class.Space == AddrSpace::Private || Class.Space == AddrSpace::Local)
    return allocateArray(B, Class, S, Numbers);
  if (!Class.Roots.empty())
    return makeError(ErrorKind::Unsupported, locate(*Class.Roots.front()),
                     "Vulkan has no memory for this variable");
  if (Class.Accesses.empty())
    return Error::success();
  S.IsCoherent = needsCoherence(F);
  return checkAddressWidth(*Class.Accesses.front(), Layout);
}

const Storage &PointerLowering::storageOf(const Value *Pointer) {
  return Storages.find(Classes.of(Pointer))->second;
}

/// \p Ty as memory holds it, with an integer for each pointer.
Type *PointerLowering::withoutPointers(Type *Ty) {
  if (!Ty->isAggregateType())
    return Ty->isPointerTy() ? AddressTy : Ty;
  if (Type *Known = Types.lookup(Ty))
    return Known;
  SmallVector<Type *> Members;
  for (Type *Member : Ty->subtypes())
    Members.push_back(withoutPointers(Member));
  Type *New = Ty;
  if (Ty->isArrayTy())
    New = ArrayType::get(Members.front(), Ty->getArrayNumElements());
  else if (!equal(Members, Ty->subtypes()))
    New = StructType::get(F.getContext(), Members,
                          cast<StructType>(Ty)->isPacked());
  return Types[Ty] = New;
}

Type *PointerLowering::loweredType(Value *V) {
  return V->getType()->isPointerTy() && Classes.of(V) &&
                 storageOf(V).Form != Storage::Physical
             ? B.getInt32Ty()
             : withoutPointers(V->getType());
}

/// A null or undefined pointer has no class, and takes the type \p Ty.
Value *PointerLowering::lowered(Value *V, Type *Ty) {
  if (Value *Number = Numbers.lookup(V))
    return Number;
  auto *C = dyn_cast<Constant>(V);
  if (!C || V->getType() == Ty)
    return V;
  if (!isa<ConstantAggregate>(C))
    return isa<UndefValue>(C) ? UndefValue::get(Ty)
                              : Constant::getNullValue(Ty);
  SmallVector<Constant *> Members;
  for (Value *Member : C->operand_values())
    Members.push_back(
        cast<Constant>(lowered(Member, withoutPointers(Member->getType()))));
  return compositeOf(Ty, Members);
}

/// \p V as memory holds it.
Value *PointerLowering::toBits(Value *V) {
  Value *Number = lowered(V);
  if (!V->getType()->isPointerTy() || !Classes.of(V) ||
      storageOf(V).Form == Storage::Physical)
    return Number;
  uint64_t Tag = storageOf(V).IsLocal ? LocalTag : PrivateTag;
  Value *Tagged = B.CreateOr(B.CreateZExt(Number, AddressTy),
                             Tag << (AddressTy->getBitWidth() - 2));
  return B.CreateSelect(B.CreateIsNull(Number),
                        Constant::getNullValue(AddressTy), Tagged);
}

Value *PointerLowering::fromBits(Value *Bits, Instruction &Pointer) {
  if (!Pointer.getType()->isPointerTy() ||
      storageOf(&Pointer).Form == Storage::Physical)
    return Bits;
  return B.CreateAnd(B.CreateTrunc(Bits, B.getInt32Ty()), UINT32_MAX >> 2);
}

/// \p Like is a pointer of the same class, which null has not.
Value *PointerLowering::comparable(Value *Pointer, Value *Like) {
  Value *Number = lowered(Pointer, loweredType(Like));
  return Classes.of(Like) && storageOf(Like).Form != Storage::Physical
             ? B.CreateAdd(Number, B.getInt32(slackFor(storageOf(Like))))
             : Number;
}

Value *PointerLowering::step(GetElementPtrInst &I) {
  Type *Ty = loweredType(&I);
  unsigned Width = AddressTy->getBitWidth();
  compat::VariableOffsets Scaled;
  APInt Fixed(Width, 0);
  cast<GEPOperator>(I).collectOffset(Layout, Width, Scaled, Fixed);
  auto InUnits = [&](const APInt &Bytes) {
    return Bytes.ashr(Log2_64(storageOf(&I).Unit))
        .trunc(Ty->getIntegerBitWidth());
  };
  Value *Sum = lowered(I.getPointerOperand(), Ty);
  for (auto &[Index, Stride] : Scaled)
    Sum = B.CreateAdd(Sum, B.CreateMul(B.CreateSExtOrTrunc(lowered(Index), Ty),
                                       B.getInt(InUnits(Stride))));
  return B.CreateAdd(Sum, B.getInt(InUnits(Fixed)));
}

Value *PointerLowering::access(Instruction &I) {
  Use &Pointer = *addressOf(I);
  if (!Classes.of(Pointer))
    return I.getType()->isVoidTy() ? nullptr : UndefValue::get(loweredType(&I));
  Place At{storageOf(Pointer), lowered(Pointer), 0, alignmentOf(I),
           I.isVolatile()};
  Values Operands;
  for (Use &Operand : I.operands())
    if (&Operand != &Pointer)
      Operands.push_back(toBits(Operand));
  Type *Ty = withoutPointers(I.getAccessType());
  if (I.isAtomic())
    return fromBits(Memory.atomic(I, Ty, At, Operands), I);
  if (isa<LoadInst>(I))
    return fromBits(Memory.load(Ty, At), I);
  Memory.store(Operands.front(), At);
  return nullptr;
}

Value *PointerLowering::lower(Instruction &I) {
  if (addressOf(I))
    return access(I);
  if (auto *Step = dyn_cast<GetElementPtrInst>(&I))
    return step(*Step);
  Type *Ty = loweredType(&I);
  if (auto *Phi = dyn_cast<PHINode>(&I))
    return B.CreatePHI(Ty, Phi->getNumIncomingValues());
  Value *First = I.getOperand(0);
  if (isa<SelectInst>(I))
    return B.CreateSelect(lowered(First), lowered(I.getOperand(1), Ty),
                          lowered(I.getOperand(2), Ty));
  if (auto *Extract = dyn_cast<ExtractValueInst>(&I))
    return fromBits(B.CreateExtractValue(lowered(First), Extract->getIndices()),
                    I);
  if (auto *Insert = dyn_cast<InsertValueInst>(&I))
    return B.CreateInsertValue(lowered(First), toBits(I.getOperand(1)),
                               Insert->getIndices());
  if (auto *Test = dyn_cast<ICmpInst>(&I)) {
    Value *Second = I.getOperand(1);
    Value *Common = Classes.of(First) ? First : Second;
    Value *Left = comparable(First, Common);
    return B.CreateICmp(Test->getPredicate(), Left, comparable(Second, Common));
  }
  if (isa<IntToPtrInst>(I))
    return fromBits(B.CreateZExtOrTrunc(lowered(First), AddressTy), I);
  const PointerClass *Class = Classes.of(First);
  if (I.getType()->isPointerTy())
    return Class == Classes.of(&I) ? lowered(First)
                                   : fromBits(toBits(First), I);
  // What is left takes an address. Unless it escapes, only differences count.
  if (!Class || Class->Escapes)
    return B.CreateZExtOrTrunc(toBits(First), Ty);
  return B.CreateShl(B.CreateZExtOrTrunc(comparable(First, First), Ty),
                     Log2_64(storageOf(First).Unit));
}

bool PointerLowering::needsLowering(Instruction &I) {
  auto HasPointers = [&](Value *V) {
    return withoutPointers(V->getType()) != V->getType();
  };
  return !isa<AllocaInst>(I) && opcodeOf(&I) == spv::Op::Nop &&
         (HasPointers(&I) ||
          any_of(isa<CallInst>(I) ? cast<CallInst>(I).args() : I.operands(),
                 HasPointers));
}

/// Refuses what the passes before should have removed, and could not.
static Error checkRemains(Instruction &I, bool HasPointers) {
  auto IsHandle = [](const Value *V) {
    return any_of(typesWithin(V->getType()), IsaPred<TargetExtType>);
  };
  if (IsHandle(&I) || any_of(I.operand_values(), IsHandle))
    return makeError(ErrorKind::Unsupported, locate(I),
                     "Vulkan cannot keep an image, a sampler or a like object "
                     "in a variable, nor choose one at run time");
  if (HasPointers && !addressOf(I) &&
      !isa<GetElementPtrInst, PHINode, SelectInst, ExtractValueInst,
           InsertValueInst, ICmpInst, CastInst>(I))
    return makeError(ErrorKind::Unsupported, locate(I),
                     "Vulkan cannot pass a pointer here");
  return Error::success();
}

Error PointerLowering::run() {
  SmallVector<Instruction *> Old;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    for (Instruction &I : *Block) {
      bool HasPointers = needsLowering(I);
      if (Error E = checkRemains(I, HasPointers))
        return E;
      if (HasPointers)
        Old.push_back(&I);
    }
  }
  B.SetInsertPoint(&F.getEntryBlock().front());
  for (const PointerClass &Class : Classes.classes())
    if (Error E = allocate(Class))
      return E;

  for (Instruction *I : Old) {
    B.SetInsertPoint(I);
    Value *New = Numbers[I] = lower(*I);
    if (isa_and_present<Instruction>(New) && !New->hasName())
      New->takeName(I);
  }
  for (Instruction *I : Old)
    if (auto *Phi = dyn_cast<PHINode>(I))
      for (auto [V, From] : zip(Phi->incoming_values(), Phi->blocks()))
        cast<PHINode>(Numbers[I])
            ->addIncoming(lowered(V, Numbers[I]->getType()), From);
  for (Instruction *I : Old)
    if (Value *New = Numbers[I]; New && New->getType() == I->getType())
      I->replaceAllUsesWith(New);
  for (Instruction *I : Old)
    I->dropAllReferences();
  for (Instruction *I : Old)
    I->eraseFromParent();
  return Error::success();
}

static void lowerFences(Function &F) {
  SmallVector<StringRef, 8> Names;
  F.getContext().getSyncScopeNames(Names);
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (auto *Fence = dyn_cast<FenceInst>(&I)) {
      IRBuilder<> B(Fence);
      emitBarrier(B, std::nullopt, scopeOf(Names[Fence->getSyncScopeID()]),
                  semanticsOf(Fence->getOrdering()) | SharedMemoryBits);
      Fence->eraseFromParent();
    }
  }
}

static Error lowerMemory(Module &M, const Options &Opts) {
  Views Buffers;
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    if (Error E = lowerConstantExprs(F, Opts))
      return E;
    if (Error E = PointerLowering(F, Buffers).run())
      return E;
    lowerFences(F);
    fold(F);
  }
  Buffers.finish();
  return keepWhatKernelsReach(M);
}

const PassRow vulkan::Memory = {"spirv-vulkan-memory", lowerMemory};
