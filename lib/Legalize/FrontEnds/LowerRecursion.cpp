//===- LowerRecursion.cpp - Make loops of recursive calls -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Neither OpenCL nor Vulkan has recursion, and a host's code often does:
// std::sort is recursive. The functions of a cycle are merged into one that
// calls only itself. Each such call then becomes a jump to the start, and each
// return a jump back.
//
// What must outlast a call lies in arrays with an element for each level. A
// call past the last level is a trap, as an overflow of the host's stack is a
// crash.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Variables.h"
#include "Legalize/FrontEnds/Passes.h"
#include "Support/Limits.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace llvm::spirv;

/// Drops what holds only while each call has a frame of its own.
static void dropPromises(Function &F) {
  stripDebugInfo(F);
  F.setAttributes({});
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    I.setMetadata(LLVMContext::MD_alias_scope, nullptr);
    I.setMetadata(LLVMContext::MD_noalias, nullptr);
    if (I.isLifetimeStartOrEnd() || isa<NoAliasScopeDeclInst>(I))
      I.eraseFromParent();
    else if (auto *Call = dyn_cast<CallInst>(&I))
      Call->setTailCall(false);
  }
}

static void inlineCall(CallInst &Call) {
  InlineFunctionInfo Info;
  InlineFunction(Call, Info, /*MergeAttributes=*/false, nullptr,
                 /*InsertLifetime=*/false);
}

/// Makes one function of \p Cycle, and leaves each a call to that. It takes
/// which one is meant and the parameters of all, and returns all their results.
static Function *merge(ArrayRef<Function *> Cycle) {
  IRBuilder<> B(Cycle.front()->getContext());
  SmallVector<Type *> Parameters = {B.getInt32Ty()}, Results;
  SmallVector<unsigned> First;
  for (Function *F : Cycle) {
    First.push_back(Parameters.size());
    append_range(Parameters, F->getFunctionType()->params());
    Results.push_back(F->getReturnType()->isVoidTy() ? B.getInt32Ty()
                                                     : F->getReturnType());
  }
  Type *Result = StructType::get(B.getContext(), Results);
  Function *Merged = Function::Create(
      FunctionType::get(Result, Parameters, /*isVarArg=*/false),
      GlobalValue::InternalLinkage, "recursion." + Cycle.front()->getName(),
      Cycle.front()->getParent());
  Merged->setCallingConv(CallingConv::SPIR_FUNC);
  BasicBlock *Entry = BasicBlock::Create(B.getContext(), "", Merged);
  B.SetInsertPoint(Entry);
  SwitchInst *Which = B.CreateSwitch(Merged->getArg(0), Entry);

  for (auto [Index, F] : enumerate(Cycle)) {
    BasicBlock *Case = BasicBlock::Create(B.getContext(), "", Merged);
    if (Index)
      Which->addCase(B.getInt32(Index), Case);
    else
      Which->setDefaultDest(Case);
    B.SetInsertPoint(Case);
    SmallVector<Value *> Own;
    for (unsigned Offset : seq<unsigned>(F->arg_size()))
      Own.push_back(Merged->getArg(First[Index] + Offset));
    CallInst *Call = B.CreateCall(F, Own);
    Value *Returned = Constant::getNullValue(Result);
    B.CreateRet(Call->getType()->isVoidTy()
                    ? Returned
                    : B.CreateInsertValue(Returned, Call, Index));
    inlineCall(*Call);
  }

  for (auto [Index, F] : enumerate(Cycle)) {
    F->dropAllReferences();
    B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", F));
    SmallVector<Value *> All(map_range(Parameters, Constant::getNullValue));
    All.front() = B.getInt32(Index);
    copy(make_pointer_range(F->args()), All.begin() + First[Index]);
    CallInst *Call = B.CreateCall(Merged, All);
    Call->setCallingConv(Merged->getCallingConv());
    B.CreateRet(F->getReturnType()->isVoidTy()
                    ? nullptr
                    : B.CreateExtractValue(Call, Index));
    for (User *U : to_vector(F->users()))
      if (auto *Inner = dyn_cast<CallInst>(U);
          Inner && Inner->getFunction() == Merged)
        inlineCall(*Inner);
  }
  return Merged;
}

namespace {

/// Rewrites a function that calls only itself.
class Unwinder {
public:
  Unwinder(Function &F, unsigned Depth)
      : F(F), B(F.getContext()), Depth(Depth) {}
  void run();

private:
  /// A recursive call, which ends its block.
  struct Site {
    CallInst *Call;
    BasicBlock *After;
    /// The variables of the values that are needed afterwards.
    SmallVector<AllocaInst *> Kept = {};
  };

  AllocaInst *variable(Type *T);
  /// The element for the current level.
  Value *inFrame(AllocaInst *Stack);
  AllocaInst *stackFor(AllocaInst *Variable);
  void addPrologue();
  void moveVariables(ArrayRef<AllocaInst *> Variables);
  void keepLiveValues();
  void lowerReturns();
  void lowerCall(const Site &S, unsigned Number);

  Function &F;
  IRBuilder<> B;
  unsigned Depth;
  SmallVector<Site> Sites;
  BasicBlock *Start = nullptr, *Overflow = nullptr;
  SwitchInst *Resume = nullptr;
  AllocaInst *Level = nullptr, *Result = nullptr, *Callers = nullptr;
  SmallVector<AllocaInst *> Parameters;
  DenseMap<AllocaInst *, AllocaInst *> Stacks;
  /// The variables that become values again at the end.
  SmallVector<AllocaInst *> Plain;
};

} // namespace

AllocaInst *Unwinder::variable(Type *T) {
  return Plain.emplace_back(emitVariable(B, T));
}

Value *Unwinder::inFrame(AllocaInst *Stack) {
  return B.CreateInBoundsGEP(
      Stack->getAllocatedType(), Stack,
      {B.getInt32(0), B.CreateLoad(B.getInt32Ty(), Level)});
}

AllocaInst *Unwinder::stackFor(AllocaInst *Variable) {
  AllocaInst *&Stack = Stacks[Variable];
  if (!Stack)
    Stack =
        emitVariable(B, ArrayType::get(Variable->getAllocatedType(), Depth));
  return Stack;
}

/// Adds a block that runs once, so that the old first block can run again.
void Unwinder::addPrologue() {
  Start = &F.getEntryBlock();
  B.SetInsertPoint(BasicBlock::Create(F.getContext(), "", &F, Start));
  B.SetInsertPoint(B.CreateBr(Start));
  Level = variable(B.getInt32Ty());
  Result = variable(F.getReturnType());
  Callers = emitVariable(B, ArrayType::get(B.getInt32Ty(), Depth));
  B.CreateStore(B.getInt32(0), Level);
  for (Argument &Parameter : F.args()) {
    AllocaInst *Slot = Parameters.emplace_back(variable(Parameter.getType()));
    Parameter.replaceAllUsesWith(
        IRBuilder<>(&Start->front()).CreateLoad(Parameter.getType(), Slot));
    B.CreateStore(&Parameter, Slot);
  }

  Overflow = BasicBlock::Create(F.getContext(), "overflow", &F);
  B.SetInsertPoint(Overflow);
  B.CreateIntrinsic(B.getVoidTy(), Intrinsic::trap, {});
  B.CreateUnreachable();
}

/// Gives each level its own copy of \p Variables. The address is found anew at
/// each use, so that it need not be kept.
void Unwinder::moveVariables(ArrayRef<AllocaInst *> Variables) {
  for (AllocaInst *Old : Variables) {
    B.SetInsertPoint(Old);
    uint64_t Bytes =
        alignTo(*Old->getAllocationSize(F.getDataLayout()), Old->getAlign());
    AllocaInst *Stack = emitVariable(
        B, ArrayType::get(ArrayType::get(B.getInt8Ty(), Bytes), Depth));
    Stack->setAlignment(Old->getAlign());
    Stack->takeName(Old);
    // A phi must have one value for each block.
    DenseMap<Instruction *, Value *> Addresses;
    for (Use &U : make_early_inc_range(Old->uses())) {
      auto *Place = cast<Instruction>(U.getUser());
      if (auto *Phi = dyn_cast<PHINode>(Place))
        Place = Phi->getIncomingBlock(U)->getTerminator();
      B.SetInsertPoint(Place);
      Value *&Address = Addresses[Place];
      if (!Address)
        Address = B.CreateAddrSpaceCast(inFrame(Stack), Old->getType());
      U.set(Address);
    }
    Old->eraseFromParent();
  }
}

/// The blocks at whose start \p I has a use ahead of it.
static SmallPtrSet<BasicBlock *, 8> liveInto(Instruction &I) {
  SmallPtrSet<BasicBlock *, 8> Blocks;
  SmallVector<BasicBlock *> Worklist;
  for (Use &U : I.uses()) {
    auto *Phi = dyn_cast<PHINode>(U.getUser());
    Worklist.push_back(Phi ? Phi->getIncomingBlock(U)
                           : cast<Instruction>(U.getUser())->getParent());
  }
  while (!Worklist.empty())
    if (BasicBlock *Block = Worklist.pop_back_val();
        Block != I.getParent() && Blocks.insert(Block).second)
      append_range(Worklist, predecessors(Block));
  return Blocks;
}

void Unwinder::keepLiveValues() {
  DenseMap<BasicBlock *, Site *> ByBlock;
  for (Site &S : Sites)
    ByBlock[S.After] = &S;
  SmallVector<std::pair<Instruction *, SmallVector<Site *, 2>>> Live;
  for (BasicBlock &Block : drop_begin(F)) {
    for (Instruction &I : Block) {
      SmallVector<Site *, 2> Across;
      for (BasicBlock *Reached : liveInto(I))
        if (Site *S = ByBlock.lookup(Reached))
          Across.push_back(S);
      if (!Across.empty())
        Live.emplace_back(&I, Across);
    }
  }
  for (auto &[I, Across] : Live) {
    AllocaInst *Slot = Plain.emplace_back(DemoteRegToStack(*I));
    for (Site *S : Across)
      S->Kept.push_back(Slot);
  }
}

void Unwinder::lowerReturns() {
  SmallVector<ReturnInst *> Returns;
  for (BasicBlock &Block : F)
    if (auto *Return = dyn_cast<ReturnInst>(Block.getTerminator()))
      Returns.push_back(Return);
  BasicBlock *Leave = BasicBlock::Create(F.getContext(), "leave", &F);
  BasicBlock *Back = BasicBlock::Create(F.getContext(), "back", &F);
  BasicBlock *Done = BasicBlock::Create(F.getContext(), "done", &F);
  for (ReturnInst *Return : Returns) {
    B.SetInsertPoint(Return);
    B.CreateStore(Return->getReturnValue(), Result);
    B.CreateBr(Leave);
    Return->eraseFromParent();
  }
  B.SetInsertPoint(Leave);
  Value *Current = B.CreateLoad(B.getInt32Ty(), Level);
  B.CreateCondBr(B.CreateIsNull(Current), Done, Back);
  B.SetInsertPoint(Done);
  B.CreateRet(B.CreateLoad(F.getReturnType(), Result));
  B.SetInsertPoint(Back);
  B.CreateStore(B.CreateSub(Current, B.getInt32(1)), Level);
  Resume = B.CreateSwitch(B.CreateLoad(B.getInt32Ty(), inFrame(Callers)),
                          Sites.front().After);
}

void Unwinder::lowerCall(const Site &S, unsigned Number) {
  B.SetInsertPoint(&S.After->front());
  for (AllocaInst *Slot : S.Kept)
    B.CreateStore(
        B.CreateLoad(Slot->getAllocatedType(), inFrame(stackFor(Slot))), Slot);
  if (Number)
    Resume->addCase(B.getInt32(Number), S.After);

  Instruction *Onward = S.Call->getParent()->getTerminator();
  B.SetInsertPoint(Onward);
  for (AllocaInst *Slot : S.Kept)
    B.CreateStore(B.CreateLoad(Slot->getAllocatedType(), Slot),
                  inFrame(stackFor(Slot)));
  B.CreateStore(B.getInt32(Number), inFrame(Callers));
  for (auto [Given, Slot] : zip(S.Call->args(), Parameters))
    B.CreateStore(Given, Slot);
  Value *Next = B.CreateAdd(B.CreateLoad(B.getInt32Ty(), Level), B.getInt32(1));
  B.CreateStore(Next, Level);
  B.CreateCondBr(B.CreateICmpULT(Next, B.getInt32(Depth)), Start, Overflow);
  Onward->eraseFromParent();
  S.Call->eraseFromParent();
}

void Unwinder::run() {
  SmallVector<AllocaInst *> Variables;
  for (Instruction &I : instructions(F)) {
    if (auto *Variable = dyn_cast<AllocaInst>(&I))
      Variables.push_back(Variable);
    else if (auto *Call = dyn_cast<CallInst>(&I);
             Call && Call->getCalledFunction() == &F)
      Sites.push_back({Call, nullptr});
  }
  if (Sites.empty())
    return;
  addPrologue();
  for (Site &S : reverse(Sites)) {
    S.After =
        S.Call->getParent()->splitBasicBlock(S.Call->getNextNode(), "returned");
    B.SetInsertPoint(&S.After->front());
    S.Call->replaceAllUsesWith(B.CreateLoad(F.getReturnType(), Result));
  }
  moveVariables(Variables);
  keepLiveValues();
  lowerReturns();
  for (auto [Number, S] : enumerate(Sites))
    lowerCall(S, Number);
  DominatorTree Dominators(F);
  PromoteMemToReg(Plain, Dominators);
}

/// Why \p F cannot have a frame of a fixed size, or null.
static const char *findObstacle(const Function &F) {
  if (F.isVarArg())
    return "variadic";
  for (const Instruction &I : instructions(F))
    if (isa<AllocaInst>(I) && !cast<AllocaInst>(I).isStaticAlloca())
      return "has a variable of no fixed size";
  return nullptr;
}

static Error lowerRecursion(Module &M, const Options &Opts) {
  SmallVector<SmallVector<Function *, 2>> Cycles;
  {
    CallGraph Calls(M);
    for (auto Cycle = scc_begin(&Calls); !Cycle.isAtEnd(); ++Cycle)
      if (Cycle.hasCycle() && Cycle->front()->getFunction())
        Cycles.emplace_back(map_range(*Cycle, [](const CallGraphNode *Node) {
          return Node->getFunction();
        }));
  }
  for (ArrayRef<Function *> Cycle : Cycles) {
    // Each call passes the parameters of the whole cycle.
    uint64_t Parameters = 0, Calls = 0;
    for (Function *F : Cycle) {
      if (const char *Obstacle = findObstacle(*F))
        return makeError(ErrorKind::Unsupported, locate(*F),
                         "'{0}' is recursive and {1}", sourceName(*F),
                         Obstacle);
      Parameters += F->arg_size() + 1;
      Calls += F->getNumUses();
      dropPromises(*F);
    }
    if (Parameters * Calls > limits::LoweringExpansion)
      return overLimit(locate(*Cycle.front()), "legalisation adds",
                       limits::LoweringExpansion, "instructions");
    Function *Merged = merge(Cycle);
    EliminateUnreachableBlocks(*Merged);
    splitVariables(*Merged);
    Unwinder(*Merged, Opts.RecursionDepth).run();
  }
  return Error::success();
}

const PassRow spirv::LowerRecursion = {
    "spirv-lower-recursion", lowerRecursion, nullptr, {}, isWholeProgram};
