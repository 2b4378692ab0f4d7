//===- CloseProgram.cpp - Keep only what the kernels can run --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Nothing more is linked to a program, so an indirect call can only reach a
// function of its type whose address the kernels can come by. Each becomes a
// choice among those, and an address becomes a number. Few devices have
// pointers to functions.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Replacements.h"
#include "Legalize/AddressSpaces/AddressSpaces.h"
#include "Legalize/FrontEnds/Passes.h"
#include "Legalize/Passes.h"
#include "Support/Limits.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::spirv;

Reach spirv::reachFromKernels(Module &M) {
  Reach Live;
  for (Function &F : make_filter_range(M, isEntryPoint))
    Live.add(&F);
  return Live;
}

SetVector<Function *> spirv::withCallers(ArrayRef<Function *> Functions) {
  SetVector<Function *> All(Functions.begin(), Functions.end());
  for (size_t Next = 0; Next != All.size(); ++Next)
    for (Use &U : All[Next]->uses())
      if (isDirectCall(U))
        All.insert(cast<Instruction>(U.getUser())->getFunction());
  return All;
}

namespace {

/// Finds the functions that may run. One whose address is taken does so only
/// if some indirect call that may run has its type.
class Callees {
public:
  explicit Callees(Module &M);

  SetVector<Function *> Running;
  SmallVector<CallInst *> IndirectCalls;
  /// By type, the functions whose addresses are taken.
  MapVector<FunctionType *, SmallVector<Function *, 2>> Taken;

private:
  void visit(Instruction &I);
  void addConstant(Value *Root);

  SmallPtrSet<const Value *, 32> Seen;
  SmallPtrSet<const FunctionType *, 8> Called;
};

} // namespace

void Callees::addConstant(Value *Root) {
  SmallVector<Value *> Worklist = {Root};
  while (!Worklist.empty()) {
    Value *V = Worklist.pop_back_val();
    if (!isa<Constant>(V) || isa<ConstantData>(V) || !Seen.insert(V).second)
      continue;
    auto *F = dyn_cast<Function>(V);
    if (!F) {
      append_range(Worklist, cast<User>(V)->operand_values());
      continue;
    }
    Taken[F->getFunctionType()].push_back(F);
    if (Called.contains(F->getFunctionType()))
      Running.insert(F);
  }
}

void Callees::visit(Instruction &I) {
  auto *Call = dyn_cast<CallInst>(&I);
  for (Use &Operand : I.operands()) {
    if (isDirectCall(Operand))
      Running.insert(Call->getCalledFunction());
    else
      addConstant(Operand);
  }
  if (!Call || Call->getCalledFunction() || Call->isInlineAsm())
    return;
  IndirectCalls.push_back(Call);
  if (FunctionType *T = Call->getFunctionType(); Called.insert(T).second)
    Running.insert(Taken[T].begin(), Taken[T].end());
}

Callees::Callees(Module &M) {
  for (Function &F : make_filter_range(M, isEntryPoint))
    Running.insert(&F);
  for (size_t Next = 0; Next != Running.size(); ++Next)
    for (Instruction &I : instructions(*Running[Next]))
      visit(I);
}

/// Any other address is undefined behaviour, and traps.
static void chooseAmong(CallInst &Call, ArrayRef<Function *> Candidates,
                        const DenseMap<Function *, ConstantInt *> &Numbers) {
  BasicBlock *Head = Call.getParent();
  Function *F = Head->getParent();
  BasicBlock *Rest = Head->splitBasicBlock(&Call, "called");
  BasicBlock *Stray = BasicBlock::Create(F->getContext(), "stray", F, Rest);
  Head->getTerminator()->eraseFromParent();
  IRBuilder<> B(&Call);
  PHINode *Result = Call.getType()->isVoidTy()
                        ? nullptr
                        : B.CreatePHI(Call.getType(), Candidates.size());
  B.SetInsertPoint(Stray);
  B.CreateIntrinsic(B.getVoidTy(), Intrinsic::trap, {});
  B.CreateUnreachable();
  B.SetInsertPoint(Head);
  SwitchInst *Choice = B.CreateSwitch(
      B.CreatePtrToInt(Call.getCalledOperand(), B.getInt32Ty()), Stray);
  for (Function *Callee : Candidates) {
    BasicBlock *Case = BasicBlock::Create(F->getContext(), "call", F, Rest);
    Choice->addCase(Numbers.lookup(Callee), Case);
    B.SetInsertPoint(Case);
    auto *Direct = B.Insert(cast<CallInst>(Call.clone()));
    Direct->setCalledFunction(Callee);
    Direct->setTailCall(false);
    B.CreateBr(Rest);
    if (Result)
      Result->addIncoming(Direct, Case);
  }
  replaceInstruction(Call, Result);
}

/// Pairs \p Address, which is a function or a cast of it, with its number. The
/// casts come first.
static void pairWithNumber(Constant &Address, ConstantInt *Number,
                           SmallVectorImpl<Replacement> &Pairs) {
  // A cast of a number to a flat pointer would take it for a private one.
  for (User *U : Address.users())
    if (auto *Cast = dyn_cast<ConstantExpr>(U);
        isa_and_nonnull<AddrSpaceCastOperator, PtrToIntOperator>(Cast))
      pairWithNumber(*Cast, Number, Pairs);
  Type *T = Address.getType();
  Pairs.emplace_back(&Address,
                     T->isPointerTy()
                         ? ConstantExpr::getIntToPtr(Number, T)
                         : ConstantInt::get(T, Number->getValue().zextOrTrunc(
                                                   T->getScalarSizeInBits())));
}

static Error removeIndirectCalls(Module &M) {
  Callees Found(M);
  uint64_t Added = 0;
  for (CallInst *Call : Found.IndirectCalls) {
    if (const auto *Callee =
            dyn_cast<Function>(Call->getCalledOperand()->stripPointerCasts()))
      return makeError(ErrorKind::Unsupported, locate(*Call),
                       "'{0}' is called with another type than it has",
                       sourceName(*Callee));
    Added += 2 * Found.Taken[Call->getFunctionType()].size();
    if (Added > limits::LoweringExpansion)
      return overLimit(locate(*Call), "legalisation adds",
                       limits::LoweringExpansion, "instructions");
  }

  // C++ takes an odd pointer to a member function for a virtual one.
  constexpr uint32_t Spacing = 16;
  DenseMap<Function *, ConstantInt *> Numbers;
  SmallVector<Replacement> Pairs;
  for (ArrayRef<Function *> Functions : make_second_range(Found.Taken)) {
    for (Function *F : Functions) {
      ConstantInt *Number = ConstantInt::get(Type::getInt32Ty(M.getContext()),
                                             Spacing * (Numbers.size() + 1));
      Numbers[F] = Number;
      pairWithNumber(*F, Number, Pairs);
    }
  }
  replaceInAggregates(Pairs);
  for (auto [Address, Number] : Pairs) {
    Address->removeDeadConstantUsers();
    Address->replaceUsesWithIf(Number, [](Use &U) { return !isDirectCall(U); });
  }
  SetVector<Function *> Changed;
  // A split moves the rest of the block, so the last call goes first.
  for (CallInst *Call : reverse(Found.IndirectCalls)) {
    Changed.insert(Call->getFunction());
    chooseAmong(*Call, Found.Taken[Call->getFunctionType()], Numbers);
  }
  for (Function *F : Changed)
    EliminateUnreachableBlocks(*F);
  return Error::success();
}

/// A constructor runs on the host, and sets the host's copy of a variable.
static Error checkConstructors(Module &M, const Reach &Live) {
  GlobalVariable *List = M.getNamedGlobal("llvm.global_ctors");
  if (!List)
    return Error::success();
  Reach Constructed;
  Constructed.add(List);
  for (GlobalVariable &GV : M.globals())
    if (!GV.isConstant() && !GV.isDeclaration() && Live.has(&GV) &&
        Constructed.has(&GV) && !isOnlyRead(GV))
      return makeError(ErrorKind::Unsupported, locate(GV),
                       "'{0}' may be set by a constructor, which no device "
                       "runs; make its initialiser constant\n  {1}",
                       sourceName(GV), Live.chainTo(&GV));
  return Error::success();
}

/// Has \p F copy what it is passed by value, so that the pointer is a plain
/// one.
static void copyArguments(Function &F) {
  for (Argument &Parameter : F.args()) {
    Type *Held = Parameter.getParamByValType();
    if (!Held)
      continue;
    IRBuilder<> B(&F.getEntryBlock().front());
    AllocaInst *Copy = B.CreateAlloca(Held, nullptr, Parameter.getName());
    MaybeAlign Stated = Parameter.getParamAlign();
    Copy->setAlignment(std::max(Copy->getAlign(), Stated.valueOrOne()));
    Parameter.replaceAllUsesWith(
        B.CreateAddrSpaceCast(Copy, Parameter.getType()));
    B.CreateMemCpy(Copy, Copy->getAlign(), &Parameter, MaybeAlign(),
                   F.getDataLayout().getTypeAllocSize(Held));

    unsigned Index = Parameter.getArgNo();
    F.setAttributes(
        F.getAttributes().removeParamAttributes(F.getContext(), Index));
    F.removeFnAttr(Attribute::Memory);
    for (Use &U : F.uses())
      if (auto *Call = dyn_cast<CallBase>(U.getUser()); isDirectCall(U))
        Call->setAttributes(
            Call->getAttributes().removeParamAttributes(F.getContext(), Index));
  }
}

static Error closeProgram(Module &M, const Options &Opts) {
  for (Function &F : M)
    if (Error E = lowerInvokes(F, Opts))
      return E;
  if (Error E = removeIndirectCalls(M))
    return E;
  Reach Live = reachFromKernels(M);
  if (Error E = checkConstructors(M, Live))
    return E;
  eraseUnreached(M, Live);

  for (GlobalObject &Global : M.global_objects()) {
    auto *F = dyn_cast<Function>(&Global);
    // The host finds a variable of CUDA's by its name.
    if (Global.isDeclaration() ||
        (F ? isKernel(*F)
           : cast<GlobalVariable>(Global).isExternallyInitialized()))
      continue;
    Global.setLinkage(GlobalValue::InternalLinkage);
    Global.setComdat(nullptr);
    if (F)
      copyArguments(*F);
  }
  return Error::success();
}

const PassRow spirv::CloseProgram = {
    "spirv-close-program", closeProgram, nullptr, {}, isWholeProgram};
