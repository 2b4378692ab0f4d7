//===- Origins.cpp - Where the pointers of a function lead ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Origins.h"

#include "IRUtils/Locate.h"
#include "Legalize/Vulkan/Emit.h"
#include "Support/Error.h"

#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

constexpr unsigned NumSpaces = AddrSpace::Generic + 1;

Use *vulkan::addressOf(Instruction &I) {
  return isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I)
             ? &I.getOperandUse(isa<StoreInst>(I))
             : nullptr;
}

void vulkan::repeatAccess(
    Instruction &Access, unsigned Count,
    function_ref<Value *(IRBuilderBase &, unsigned)> IsChosen,
    function_ref<Value *(IRBuilderBase &, unsigned)> Pointer) {
  IRBuilder<> B(&Access);
  bool HasResult = !Access.getType()->isVoidTy();
  Value *Result = HasResult ? PoisonValue::get(Access.getType()) : nullptr;
  for (unsigned Index : seq(Count)) {
    auto Repeat = [&]() -> Value * {
      Instruction *Copy = Access.clone();
      addressOf(*Copy)->set(Pointer(B, Index));
      B.Insert(Copy);
      return HasResult ? Copy : nullptr;
    };
    Result =
        Count == 1 ? Repeat() : emitIf(B, IsChosen(B, Index), Repeat, Result);
  }
  replaceInstruction(Access, Result);
}

static unsigned spaceOf(const Value *Pointer) {
  unsigned Space = Pointer->getType()->getPointerAddressSpace();
  if (Space == AddrSpace::Private || Space == AddrSpace::Local ||
      Space == AddrSpace::Generic)
    return Space;
  return AddrSpace::Global;
}

bool vulkan::needsCoherence(Function &F) {
  return any_of(instructions(F), [](Instruction &I) {
    if (Use *Pointer = addressOf(I); Pointer && I.isVolatile() && !I.isAtomic())
      return spaceOf(*Pointer) == AddrSpace::Global;
    if (spv::Op Opcode = opcodeOf(&I);
        Opcode == spv::Op::ControlBarrier || Opcode == spv::Op::MemoryBarrier) {
      Value *Semantics = cast<CallInst>(I).args().end()[-1];
      return (cast<ConstantInt>(Semantics)->getZExtValue() &
              spv::word(spv::MemorySemantics::UniformMemory,
                        spv::MemorySemantics::ImageMemory)) != 0;
    }
    return I.isAtomic() &&
           (isa<FenceInst>(I) || isStrongerThanMonotonic(orderOf(I)));
  });
}

Error vulkan::checkAddressWidth(const Value &Place, const DataLayout &Layout) {
  if (Layout.getPointerSizeInBits() == 64)
    return Error::success();
  return makeError(ErrorKind::Unsupported, locate(Place),
                   "this needs the address of a buffer, which in Vulkan has 64 "
                   "bits; compile for spir64");
}

unsigned Origins::nodeOf(Value *Pointer) {
  auto [It, IsNew] = Nodes.try_emplace(Pointer, NumSpaces + Pointers.size());
  if (IsNew) {
    Pointers.push_back(Pointer);
    Sets.grow(It->second + 1);
  }
  return It->second;
}

void Origins::join(Value *A, Value *B) {
  if (isa<ConstantData>(A))
    std::swap(A, B);
  if (isa<ConstantData>(A))
    return;
  unsigned Node = nodeOf(A);
  if (isa<ConstantPointerNull>(B))
    MeetNull.push_back(A);
  else if (!isa<ConstantData>(B))
    Sets.join(Node, nodeOf(B));
}

void Origins::escape(Value *Pointer) {
  if (Pointer->getType()->isPointerTy() && !isa<ConstantData>(Pointer))
    Sets.join(nodeOf(Pointer), spaceOf(Pointer));
}

/// The two pointers, if \p U subtracts or compares the addresses of two in one
/// space. Then it does not matter where they count from.
static std::pair<Value *, Value *> addressPair(User *U) {
  auto *I = cast<Instruction>(U);
  if (!isa<ICmpInst>(I) && I->getOpcode() != Instruction::Sub)
    return {};
  auto *A = dyn_cast<PtrToIntInst>(I->getOperand(0));
  auto *B = dyn_cast<PtrToIntInst>(I->getOperand(1));
  if (!A || !B || A->getSrcTy() != B->getSrcTy())
    return {};
  return {A->getOperand(0), B->getOperand(0)};
}

void Origins::visit(Instruction &I) {
  if (opcodeOf(&I) != spv::Op::Nop || hostValueOf(&I))
    return;
  auto IsPointer = [](const Value *V) { return V->getType()->isPointerTy(); };
  if (isa<AllocaInst>(I))
    return join(&I, &I);
  if (IsPointer(&I) &&
      (isa<GetElementPtrInst, PHINode, SelectInst, BitCastInst>(I) ||
       (isa<AddrSpaceCastInst>(I) &&
        spaceOf(&I) == spaceOf(I.getOperand(0))))) {
    for (Value *Operand : make_filter_range(I.operand_values(), IsPointer))
      join(&I, Operand);
    return;
  }
  if (isa<ICmpInst>(I) && IsPointer(I.getOperand(0)))
    return join(I.getOperand(0), I.getOperand(1));
  if (isa<PtrToIntInst>(I)) {
    for (User *U : I.users())
      if (auto [A, B] = addressPair(U); A)
        join(A, B);
      else
        escape(I.getOperand(0));
    return join(I.getOperand(0), I.getOperand(0));
  }
  escape(&I);
  for (Use &Operand :
       isa<CallInst>(I) ? cast<CallInst>(I).args() : I.operands())
    if (&Operand == addressOf(I))
      join(Operand, Operand);
    else
      escape(Operand);
}

static uint64_t stepsOf(GetElementPtrInst &I) {
  const DataLayout &Layout = I.getDataLayout();
  uint64_t Steps = 0;
  for (auto It = gep_type_begin(I); It != gep_type_end(I); ++It) {
    auto *Index = dyn_cast<ConstantInt>(It.getOperand());
    if (StructType *Struct = It.getStructTypeOrNull())
      Steps |= Layout.getStructLayout(Struct)->getElementOffset(
          Index->getZExtValue());
    else
      Steps |= It.getSequentialElementStride(Layout) *
               (Index ? Index->getValue().sextOrTrunc(64).getZExtValue() : 1);
  }
  return Steps;
}

void Origins::describe(Function &F) {
  for (unsigned Space : seq(NumSpaces)) {
    Classes[Sets[Space]].Escapes = true;
    Classes[Sets[Space]].Space = Space;
  }
  for (Value *Pointer : Pointers) {
    PointerClass &Class = *of(Pointer);
    Class.Space = spaceOf(Pointer);
    if (isa<Argument, GlobalValue, AllocaInst>(Pointer))
      Class.Roots.push_back(Pointer);
    else if (auto *Step = dyn_cast<GetElementPtrInst>(Pointer))
      Class.Steps |= stepsOf(*Step);
  }
  for (Value *Pointer : MeetNull)
    of(Pointer)->MeetsNull = true;
  for (Instruction &I : instructions(F))
    if (Use *Pointer = addressOf(I); Pointer && of(*Pointer))
      of(*Pointer)->Accesses.push_back(&I);
}

Origins::Origins(Function &F) : Sets(NumSpaces) {
  for (Instruction &I : instructions(F))
    visit(I);
  Sets.compress();
  Classes.resize(Sets.getNumClasses());
  describe(F);
}

PointerClass *Origins::of(const Value *Pointer) {
  auto It = Nodes.find(Pointer);
  return It == Nodes.end() ? nullptr : &Classes[Sets[It->second]];
}

Align vulkan::alignmentOf(const Instruction &Access) {
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&Access))
    return Update->getAlign();
  if (const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&Access))
    return Exchange->getAlign();
  return isa<LoadInst>(Access) ? cast<LoadInst>(Access).getAlign()
                               : cast<StoreInst>(Access).getAlign();
}

AtomicOrdering vulkan::orderOf(const Instruction &Access) {
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&Access))
    return Update->getOrdering();
  if (const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&Access))
    return Exchange->getMergedOrdering();
  return isa<LoadInst>(Access) ? cast<LoadInst>(Access).getOrdering()
                               : cast<StoreInst>(Access).getOrdering();
}
