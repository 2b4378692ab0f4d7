//===- Simplify.cpp - Tidy a function -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Simplify.h"

#include "IRUtils/Shapes.h"
#include "IRUtils/Variables.h"
#include "Legalize/AddressSpaces/KnownSpaces.h"
#include "Legalize/Passes.h"
#include "Support/Limits.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace llvm::spirv;

/// For a vector with lanes of a width such as 48, the integer of its size.
static Type *integerForOddLanes(Type *Ty) {
  if (!isa<FixedVectorType>(Ty) || Ty->isPtrOrPtrVectorTy() ||
      isPowerOf2_32(Ty->getScalarSizeInBits()))
    return nullptr;
  uint64_t Bits = Ty->getPrimitiveSizeInBits();
  return Bits && Bits <= IntegerType::MAX_INT_BITS
             ? IntegerType::get(Ty->getContext(), Bits)
             : nullptr;
}

/// Looks at the operands of expressions too, which the type does not show.
static bool holdsOddLanes(const Constant *Initializer) {
  SetVector<const Value *> Parts;
  Parts.insert(Initializer);
  for (size_t Next = 0; Next != Parts.size(); ++Next)
    if (hasParts(Parts[Next]))
      for (const Value *Part : cast<Constant>(Parts[Next])->operand_values())
        Parts.insert(Part);
  return any_of(Parts, [](const Value *Part) {
    return integerForOddLanes(Part->getType());
  });
}

/// Makes a load, a store or a cast of odd lanes go by way of an integer.
static void passThroughInteger(Instruction &I) {
  if (!isa<LoadInst, StoreInst, BitCastInst>(I))
    return;
  Value *Source = I.getOperand(0);
  Type *Ty = I.getType();
  Type *Whole = integerForOddLanes(Ty);
  if (!Whole)
    Whole = integerForOddLanes(Source->getType());
  if (!Whole)
    return;
  if (isa<LoadInst>(I)) {
    auto *Lanes = new BitCastInst(PoisonValue::get(Whole), Ty, "",
                                  std::next(I.getIterator()));
    I.replaceAllUsesWith(Lanes);
    I.mutateType(Whole);
    I.dropUnknownNonDebugMetadata();
    Lanes->setOperand(0, &I);
  } else if (Source->getType()->isVectorTy() && Ty != Whole) {
    I.setOperand(0, new BitCastInst(Source, Whole, "", I.getIterator()));
  }
}

void vulkan::shieldOddLanes(Module &M) {
  // A load from a variable is not folded.
  for (GlobalVariable &Global : M.globals())
    if (Global.isConstant() && Global.hasInitializer() &&
        holdsOddLanes(Global.getInitializer()))
      Global.setConstant(false);
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      passThroughInteger(I);
}

static Value *loadedConstant(LoadInst &Load) {
  const DataLayout &Layout = Load.getDataLayout();
  APInt Offset(Layout.getIndexTypeSizeInBits(Load.getPointerOperandType()), 0);
  auto *Global = dyn_cast<GlobalVariable>(
      Load.getPointerOperand()->stripAndAccumulateConstantOffsets(
          Layout, Offset, /*AllowNonInbounds=*/true));
  if (!Global || !Global->isConstant() || !Global->hasDefinitiveInitializer() ||
      Load.isVolatile() || Load.getType()->isTargetExtTy())
    return nullptr;
  return ConstantFoldLoadFromConst(Global->getInitializer(), Load.getType(),
                                   Offset, Layout);
}

static Value *simpler(Instruction &I) {
  if (I.getType()->isEmptyTy())
    return Constant::getNullValue(I.getType());
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return loadedConstant(*Load);
  // The other passes find operations only as instructions.
  Value *Result = simplifyInstruction(&I, I.getDataLayout());
  return isa_and_present<ConstantExpr>(Result) ? nullptr : Result;
}

/// Unlike erasing what has no uses, this finds cycles too.
static void eraseUnneeded(Function &F) {
  SmallVector<Instruction *> Worklist;
  size_t Size = 0;
  for (Instruction &I : instructions(F)) {
    ++Size;
    if (!wouldInstructionBeTriviallyDead(&I))
      Worklist.push_back(&I);
  }
  DenseSet<Instruction *> Needed;
  Needed.reserve(Size);
  Needed.insert(Worklist.begin(), Worklist.end());
  while (!Worklist.empty())
    for (Value *Operand : Worklist.pop_back_val()->operand_values())
      if (auto *I = dyn_cast<Instruction>(Operand);
          I && Needed.insert(I).second)
        Worklist.push_back(I);
  if (Needed.size() == Size)
    return;
  for (Instruction &I : instructions(F))
    if (!Needed.contains(&I))
      Worklist.emplace_back(&I)->dropAllReferences();
  for (Instruction *I : Worklist)
    I->eraseFromParent();
}

/// So that splitting the first block leaves them in it.
static void gatherVariables(Function &F) {
  BasicBlock &Entry = F.getEntryBlock();
  auto Rest = find_if_not(Entry, IsaPred<AllocaInst>);
  for (Instruction &I : make_early_inc_range(make_range(Rest, Entry.end())))
    if (auto *Slot = dyn_cast<AllocaInst>(&I); Slot && Slot->isStaticAlloca())
      Slot->moveBefore(Entry, Rest);
}

void vulkan::fold(Function &F) {
  gatherVariables(F);
  EliminateUnreachableBlocks(F);
  bool HasNewShape = false;
  SmallVector<BasicBlock *> Blocks;
  append_range(Blocks, ReversePostOrderTraversal<Function *>(&F));
  for (BasicBlock *Block : Blocks)
    for (Instruction &I : *Block)
      if (Value *Same = I.use_empty() ? nullptr : simpler(I);
          Same && Same != &I)
        I.replaceAllUsesWith(Same);
  for (BasicBlock *Block : Blocks)
    HasNewShape |= ConstantFoldTerminator(Block);
  if (HasNewShape)
    EliminateUnreachableBlocks(F);
  eraseUnneeded(F);
  // In this order each instruction moves once.
  Blocks.clear();
  append_range(Blocks, ReversePostOrderTraversal<Function *>(&F));
  for (BasicBlock *Block : Blocks)
    MergeBlockIntoPredecessor(Block);
}

void vulkan::promoteVariables(Function &F,
                              function_ref<bool(const AllocaInst &)> IsChosen) {
  SmallVector<AllocaInst *> Plain;
  for (Instruction &I : F.getEntryBlock())
    if (auto *Slot = dyn_cast<AllocaInst>(&I);
        Slot && (!IsChosen || IsChosen(*Slot)) && isAllocaPromotable(Slot))
      Plain.push_back(Slot);
  if (Plain.empty())
    return;
  DominatorTree Dominators(F);
  PromoteMemToReg(Plain, Dominators);
}

Error vulkan::simplify(Function &F, const Options &Opts) {
  // Each step shows the others more: a variable may hold the address of one
  // that holds an address.
  auto CountAccesses = [&] {
    return count_if(instructions(F), [](const Instruction &I) {
      return isa<AllocaInst, LoadInst, StoreInst>(I);
    });
  };
  auto Accesses = CountAccesses();
  for (unsigned Round = 0; Round != limits::Nesting; ++Round) {
    if (any_of(F.getEntryBlock(), IsaPred<AllocaInst>)) {
      splitVariables(F);
      // That makes loads and casts of its own, and a cast of a constant is an
      // expression that nothing has folded yet.
      if (Error E = lowerConstantExprs(F, Opts))
        return E;
      for (Instruction &I : instructions(F))
        passThroughInteger(I);
    }
    fold(F);
    if (Error E = lowerConstantExprs(F, Opts))
      return E;
    useKnownSpaces(F);
    if (auto Before = std::exchange(Accesses, CountAccesses());
        Accesses >= Before)
      break;
  }
  return Error::success();
}
