//===- HoistAllocas.cpp - Variables go in the entry block -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V declares a function's variables in its first block. An alloca in a
// loop makes a new object on each iteration, so it can move there only if no
// iteration can reach the object of an earlier one.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "Legalize/Passes.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/VariableLengths.h"
#include "Support/Error.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::spirv;

static bool isLateAlloca(const Instruction &I) {
  const auto *Alloca = dyn_cast<AllocaInst>(&I);
  return Alloca && !I.getParent()->isEntryBlock() &&
         (isa<ConstantInt>(Alloca->getArraySize()) ||
          specialisedLength(*Alloca));
}

namespace {

/// Follows the address of an alloca to see whether anything keeps it.
class AddressTracker {
public:
  AddressTracker(const AllocaInst &Alloca, const DominatorTree &Dominators)
      : Alloca(Alloca), Dominators(Dominators) {}

  bool mayOutliveIteration();

private:
  void follow(const Value *V) {
    if (Seen.insert(V).second)
      Worklist.push_back(V);
  }
  bool keeps(const Use &U);
  bool keeps(const StoreInst &Store);
  bool keeps(const CallBase &Call, const Use &U);

  const AllocaInst &Alloca;
  const DominatorTree &Dominators;
  SmallVector<const Value *> Worklist;
  SmallPtrSet<const Value *, 16> Seen;
  /// The calls that are given the address, by callee.
  DenseMap<const Function *, SmallVector<const CallBase *, 2>> Calls;
  /// The functions that may give it back, as any type.
  SmallPtrSet<const Function *, 4> Returning;
};

} // namespace

bool AddressTracker::keeps(const StoreInst &Store) {
  // Unoptimised callees put each parameter in a variable, which dies with them.
  const auto *Slot = dyn_cast<AllocaInst>(Store.getPointerOperand());
  if (!Slot || Slot->getFunction() == Alloca.getFunction())
    return true;
  for (const Use &U : Slot->uses()) {
    if (isa<LoadInst>(U.getUser()))
      follow(U.getUser());
    else if (!isa<StoreInst>(U.getUser()) || U.getOperandNo() == 0)
      return true;
  }
  return false;
}

bool AddressTracker::keeps(const CallBase &Call, const Use &U) {
  if (!Call.isArgOperand(&U))
    return Call.isCallee(&U);
  unsigned Index = Call.getArgOperandNo(&U);
  if (Call.doesNotCapture(Index))
    return false;
  const Function *Callee = Call.getCalledFunction();
  if (!Callee)
    return true;
  if (Call.getType()->isPointerTy() || Call.getType()->isAggregateType())
    follow(&Call);
  if (Callee->isIntrinsic())
    return false;
  // A builtin only accesses what a pointer points to, unless it stores a value.
  if (std::optional<Builtin> B =
          classifyBuiltin(*Callee, isOpenCL(*Callee->getParent())))
    return !U->getType()->isPointerTy() ||
           (Index != 0 && B->opcode() == spv::Op::Store);
  if (Callee->isDeclaration() || Index >= Callee->arg_size())
    return true;
  follow(Callee->getArg(Index));
  Calls[Callee].push_back(&Call);
  if (Returning.contains(Callee))
    follow(&Call);
  return false;
}

bool AddressTracker::keeps(const Use &U) {
  const auto *I = cast<Instruction>(U.getUser());
  if (isa<ReturnInst>(I) && Returning.insert(I->getFunction()).second)
    for (const CallBase *Call : Calls[I->getFunction()])
      follow(Call);
  if (isa<LoadInst, ICmpInst, ReturnInst>(I))
    return false;
  if (const auto *Store = dyn_cast<StoreInst>(I))
    return U.getOperandNo() == 0 && keeps(*Store);
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
    return U.getOperandNo() != 0;
  if (const auto *Call = dyn_cast<CallBase>(I))
    return keeps(*Call, U);
  // A phi that the alloca dominates can only see its latest object.
  if (isa<PHINode>(I) && I->getFunction() == Alloca.getFunction() &&
      !Dominators.properlyDominates(Alloca.getParent(), I->getParent()))
    return true;
  follow(I);
  return false;
}

bool AddressTracker::mayOutliveIteration() {
  follow(&Alloca);
  while (!Worklist.empty())
    for (const Use &U : Worklist.pop_back_val()->uses())
      if (keeps(U))
        return true;
  return false;
}

/// The llvm.stacksave whose state \p I restores, if it is a restore and that is
/// known. Unoptimised code keeps the state in a variable.
static const Instruction *restoredSave(const Instruction &I) {
  if (intrinsicOf(&I) != Intrinsic::stackrestore)
    return nullptr;
  const Value *State = I.getOperand(0)->stripPointerCasts();
  if (const auto *Load = dyn_cast<LoadInst>(State);
      Load && isa<AllocaInst>(Load->getPointerOperand())) {
    SmallVector<const User *> Others(Load->getPointerOperand()->users());
    erase_if(Others, IsaPred<LoadInst, LifetimeIntrinsic>);
    if (Others.size() == 1 && isa<StoreInst>(Others[0]))
      State = Others[0]->getOperand(0)->stripPointerCasts();
  }
  return intrinsicOf(State) == Intrinsic::stacksave ? cast<Instruction>(State)
                                                    : nullptr;
}

/// Whether \p Alloca can run again while its last object still exists. An
/// object ends with its lifetime, or when the stack goes back to an earlier
/// state.
static bool mayRunAgainUnfreed(const AllocaInst &Alloca,
                               const DominatorTree &Dominators) {
  // The saves that the search has passed, and those whose restores ended it. If
  // one is both, it may have saved a state that has the object.
  SmallPtrSet<const Instruction *, 4> Passed, Restored;
  auto Frees = [&](const Instruction &I) {
    if (intrinsicOf(&I) == Intrinsic::lifetime_end)
      return is_contained(I.operand_values(), &Alloca);
    const Instruction *Save = restoredSave(I);
    if (!Save || !Dominators.dominates(Save, &Alloca))
      return false;
    Restored.insert(Save);
    return true;
  };

  SmallVector<const Instruction *> Starts = {Alloca.getNextNode()};
  SmallPtrSet<const BasicBlock *, 16> Seen;
  while (!Starts.empty()) {
    for (const Instruction *I = Starts.pop_back_val(); I && !Frees(*I);
         I = I->getNextNode()) {
      if (I == &Alloca)
        return true;
      if (intrinsicOf(I) == Intrinsic::stacksave)
        Passed.insert(I);
      if (I->isTerminator())
        for (const BasicBlock *Next : successors(I))
          if (Seen.insert(Next).second)
            Starts.push_back(&Next->front());
    }
  }
  return any_of(Passed, [&](auto *Save) { return Restored.contains(Save); });
}

static SmallPtrSet<BasicBlock *, 16> findBlocksInLoops(Function &F) {
  SmallPtrSet<BasicBlock *, 16> Blocks;
  for (auto Component = scc_begin(&F); !Component.isAtEnd(); ++Component)
    if (Component.hasCycle())
      Blocks.insert(Component->begin(), Component->end());
  return Blocks;
}

/// The inliner brackets late allocas with these. They do nothing once every
/// alloca is static.
static void eraseStackMarks(Function &F) {
  for (Instruction &I : instructions(F))
    if (auto *Alloca = dyn_cast<AllocaInst>(&I))
      if (!Alloca->isStaticAlloca() && !specialisedLength(*Alloca))
        return;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (intrinsicOf(&I) == Intrinsic::stacksave)
      I.replaceAllUsesWith(Constant::getNullValue(I.getType()));
    else if (intrinsicOf(&I) != Intrinsic::stackrestore)
      continue;
    I.eraseFromParent();
  }
}

static Error hoistAllocas(Function &F, const Options &Opts) {
  SmallVector<AllocaInst *> Late;
  for (Instruction &I : instructions(F))
    if (isLateAlloca(I))
      Late.push_back(cast<AllocaInst>(&I));

  SmallPtrSet<BasicBlock *, 16> InLoops = findBlocksInLoops(F);
  DominatorTree Dominators(F);
  bool Restores = any_of(instructions(F), restoredSave);
  // A search through the loop for each alloca would take quadratic time.
  auto IsNeverFreed = [&](AllocaInst *Alloca) {
    return !Restores && none_of(Alloca->users(), IsaPred<LifetimeIntrinsic>);
  };
  auto MustStay = [&](AllocaInst *Alloca) {
    return InLoops.contains(Alloca->getParent()) &&
           AddressTracker(*Alloca, Dominators).mayOutliveIteration() &&
           (IsNeverFreed(Alloca) || mayRunAgainUnfreed(*Alloca, Dominators));
  };
  bool HasStack =
      Opts.Policy.allows(spv::Extension::SPV_INTEL_variable_length_array);
  if (HasStack)
    erase_if(Late, MustStay);
  for (AllocaInst *Alloca : Late)
    if (!HasStack && MustStay(Alloca))
      return makeError(ErrorKind::Unsupported, locate(*Alloca),
                       "this alloca makes a new object on each iteration of a "
                       "loop, and earlier ones may still be in use; SPIR-V has "
                       "a fixed number of variables without "
                       "--spirv-ext=+SPV_INTEL_variable_length_array");

  BasicBlock &Entry = F.getEntryBlock();
  auto Position = Entry.begin();
  for (AllocaInst *Alloca : Late)
    Alloca->moveBefore(Entry, Position);
  for (AllocaInst *Alloca : Late)
    if (auto *Length = dyn_cast<CallInst>(Alloca->getArraySize());
        Length && Length != &Entry.front())
      Length->moveBefore(Entry, Entry.begin());
  if (!HasStack)
    eraseStackMarks(F);
  return Error::success();
}

static bool growsStack(const Instruction &I) {
  return isLateAlloca(I) || intrinsicOf(&I) == Intrinsic::stacksave;
}

const PassRow spirv::HoistAllocas = {"spirv-hoist-allocas",
                                     hoistAllocas,
                                     when<growsStack>,
                                     {Instruction::Alloca, Instruction::Call}};
