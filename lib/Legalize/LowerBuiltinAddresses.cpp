//===- LowerBuiltinAddresses.cpp - Pointers to builtin variables ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IR has a builtin variable in global memory, and SPIR-V in the Input storage
// class, which no other pointer can reach. The writer translates loads of whole
// components. To the optimiser it is memory like any other: it merges loads
// through a select or a phi of their addresses, or copies bytes from it.
//
// A function that does more than the writer takes reads the variable into a
// private copy, and each pointer that may lead into the variable gets a twin
// that leads into the copy. Before that, such pointers are brought into the
// open: functions that take or return one are inlined, variables that hold one
// go to registers, and a look-up in a table of them becomes selects.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Retype.h"
#include "IRUtils/Shapes.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Mapping/BuiltinAddresses.h"
#include "Support/Limits.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace llvm::spirv;

using FunctionSet = SetVector<Function *>;

static bool isIntegerBuiltin(const Value *V) {
  const auto *GV = dyn_cast<GlobalVariable>(V);
  return GV && builtinVariableNamed(GV->getName()) &&
         builtinTypeOf(*GV)->isIntOrIntVectorTy();
}

/// Whether \p U is an instruction that makes a pointer of other pointers.
static bool isStep(const User *U) {
  return U->getType()->isPointerTy() &&
         isa<GetElementPtrInst, AddrSpaceCastInst, BitCastInst, SelectInst,
             PHINode, FreezeInst>(U);
}

/// Whether the writer takes \p U, a user of one of addressesInto().
static bool isPlainUse(const User *U) {
  if (const auto *Load = dyn_cast<LoadInst>(U)) {
    // A load of any other type would be cut up first.
    Type *Ty = Load->getType();
    return hasStandardLength(Ty) &&
           (isStandardWidth(Ty->getScalarSizeInBits()) || Ty->isIntegerTy(1)) &&
           ComponentLoad::of(*Load);
  }
  return isa<GEPOperator, AddrSpaceCastOperator, BitCastOperator, AssumeInst>(
      U);
}

/// The other users of the addresses into builtin variables.
static SetVector<User *> findOtherUsers(const Module &M) {
  SetVector<User *> Users;
  for (const GlobalVariable &GV : M.globals())
    if (isIntegerBuiltin(&GV))
      for (const Value *Address : addressesInto(GV))
        for (const Use &U : Address->uses())
          if (!isPlainUse(U.getUser()))
            Users.insert(U.getUser());
  return Users;
}

/// The builtin variables that \p F uses, and its pointers that may lead there.
static SetVector<Value *> findPointers(Function &F) {
  SetVector<Value *> Pointers;
  for (Instruction &I : instructions(F)) {
    for (Value *Operand : I.operand_values()) {
      if (!isIntegerBuiltin(Operand))
        continue;
      Pointers.insert(Operand);
      if (isStep(&I))
        Pointers.insert(&I);
    }
  }
  for (size_t Next = 0; Next != Pointers.size(); ++Next)
    if (isa<Instruction>(Pointers[Next]))
      for (User *U : Pointers[Next]->users())
        if (isStep(U))
          Pointers.insert(U);
  return Pointers;
}

// Bringing pointers into the open

/// Leaves each step from one pointer to another as an instruction that runs.
static Error prepare(Function &F, const Options &Opts) {
  EliminateUnreachableBlocks(F);
  // Some intrinsics hide where a pointer comes from, and some read through it.
  if (Error E = lowerIntrinsicsButCopies(F, Opts))
    return E;
  return lowerConstantExprs(F, Opts);
}

/// The optimiser makes a table of the addresses that a switch chooses between.
static void expandTable(GlobalVariable &Table) {
  if (!Table.isConstant() || !Table.hasDefinitiveInitializer())
    return;
  const DataLayout &Layout = Table.getDataLayout();
  auto *Entries = cast<ConstantArray>(Table.getInitializer());
  Type *Ty = Entries->getType()->getElementType();
  SmallVector<LoadInst *> Loads;
  SmallVector<const Value *> Addresses = addressesInto(Table);
  for (const Value *Address : Addresses)
    for (const Use &U : Address->uses())
      if (auto *Load = dyn_cast<LoadInst>(U.getUser());
          Load && Load->getType() == Ty)
        Loads.push_back(Load);

  for (LoadInst *Load : Loads) {
    IRBuilder<> B(Load);
    Value *Offset = B.getInt64(0);
    for (auto *Step = cast<User>(Load->getPointerOperand()); Step != &Table;
         Step = cast<User>(Step->getOperand(0)))
      if (isa<GEPOperator>(Step))
        Offset =
            B.CreateAdd(B.CreateSExtOrTrunc(emitGEPOffset(&B, Layout, Step),
                                            B.getInt64Ty()),
                        Offset);
    Value *Chosen = Entries->getOperand(0);
    for (Use &Entry : drop_begin(Entries->operands())) {
      uint64_t Place = Entry.getOperandNo() * Layout.getTypeAllocSize(Ty);
      Chosen = B.CreateSelect(B.CreateICmpEQ(Offset, B.getInt64(Place)), Entry,
                              Chosen);
    }
    replaceInstruction(*Load, Chosen);
  }

  for (const Value *Address : reverse(Addresses))
    if (isa<Instruction>(Address) && Address->use_empty())
      cast<Instruction>(const_cast<Value *>(Address))->eraseFromParent();
  Table.removeDeadConstantUsers();
  if (Table.use_empty() && Table.hasLocalLinkage())
    Table.eraseFromParent();
}

namespace {

/// Works on functions until no pointer into a builtin variable leaves one, or
/// goes through its memory, as far as that can be done.
class Exposer {
public:
  explicit Exposer(const Options &Opts) : Opts(Opts) {}

  /// Starts with \p Open, and goes on to those that it brings pointers into.
  Error run(FunctionSet Open);

private:
  Error expose(Function &F, FunctionSet &Changed);
  Error inlineCall(CallBase &Call, FunctionSet &Changed);

  const Options &Opts;
  FunctionSet Inlined;
  uint64_t Added = 0;
};

} // namespace

/// Inlining turns a longer cycle of calls into this.
static bool isRecursive(const Function &F) {
  return any_of(instructions(F), [&](const Instruction &I) {
    return isa<CallBase>(I) && is_contained(I.operand_values(), &F);
  });
}

Error Exposer::inlineCall(CallBase &Call, FunctionSet &Changed) {
  Function *Caller = Call.getFunction(), *Callee = Call.getCalledFunction();
  if (Callee->isDeclaration() || Callee->isInterposable() ||
      isRecursive(*Callee))
    return Error::success();
  if ((Added += Callee->getInstructionCount()) > limits::LoweringExpansion)
    return overLimit(locate(Call), "legalisation adds",
                     limits::LoweringExpansion, "instructions");
  InlineFunctionInfo Info;
  if (InlineFunction(Call, Info).isSuccess()) {
    Changed.insert(Caller);
    Inlined.insert(Callee);
  }
  return Error::success();
}

/// The variable that \p Address is, if it can be kept in registers.
static AllocaInst *promotableVariable(Value *Address) {
  auto *Variable = dyn_cast<AllocaInst>(Address->stripPointerCasts());
  if (!Variable)
    return nullptr;
  // C++ front ends reach each variable through a generic pointer.
  for (User *Cast : to_vector(Variable->users())) {
    if (!isa<AddrSpaceCastInst>(Cast))
      continue;
    for (Use &U : make_early_inc_range(Cast->uses()))
      if (isa<LoadInst>(U.getUser()) ||
          (isa<StoreInst>(U.getUser()) && U.getOperandNo() == 1))
        U = Variable;
  }
  return isAllocaPromotable(Variable) ? Variable : nullptr;
}

Error Exposer::expose(Function &F, FunctionSet &Changed) {
  if (Error E = prepare(F, Opts))
    return E;

  SetVector<Value *> Pointers = findPointers(F);
  SetVector<CallBase *> Calls;
  SetVector<AllocaInst *> Variables;
  bool IsReturned = false;
  for (Instruction &I : instructions(F)) {
    if (none_of(I.operand_values(),
                [&](Value *V) { return Pointers.contains(V); }))
      continue;
    IsReturned |= isa<ReturnInst>(I);
    if (auto *Call = dyn_cast<CallBase>(&I); Call && Call->getCalledFunction())
      Calls.insert(Call);
    else if (isa<StoreInst>(I))
      if (AllocaInst *Variable = promotableVariable(I.getOperand(1)))
        Variables.insert(Variable);
  }

  if (!Variables.empty()) {
    DominatorTree Dominators(F);
    PromoteMemToReg(Variables.getArrayRef(), Dominators);
    Changed.insert(&F);
  }
  if (IsReturned)
    for (Use &U : F.uses())
      if (isDirectCall(U))
        Calls.insert(cast<CallBase>(U.getUser()));
  for (CallBase *Call : Calls)
    if (Error E = inlineCall(*Call, Changed))
      return E;
  return Error::success();
}

Error Exposer::run(FunctionSet Open) {
  // Each round undoes one level of calls. What is left then is refused.
  for (unsigned Round = 0; Round != limits::Nesting && !Open.empty(); ++Round) {
    FunctionSet Changed;
    for (Function *F : Open)
      if (Error E = expose(*F, Changed))
        return E;
    Open = std::move(Changed);
  }

  // A function was inlined before its callers were, and is unused after them.
  for (Function *F : reverse(Inlined))
    if (F->use_empty() && F->isDiscardableIfUnused() && !isKernel(*F))
      F->eraseFromParent();
  return Error::success();
}

// Reading from copies

namespace {

/// What stands for a pointer that may lead into a builtin variable.
struct Twin {
  /// The same place in the copy.
  Value *Private;
  /// Whether it does lead there. If not, the original pointer holds.
  Value *IsBuiltin;
};

class CopyReader {
public:
  explicit CopyReader(Function &F)
      : F(F), B(F.getContext()), Pointers(findPointers(F)) {}

  Error run();

private:
  void findMixed();
  Twin copy(GlobalVariable &Variable);
  Twin mirror(Instruction &Step);
  Twin twinOf(Value *Pointer);
  Value *compare(ICmpInst &Comparison);
  Value *read(Instruction &Reader, unsigned Operand);
  bool rewrite(Instruction &I);

  Function &F;
  IRBuilder<> B;
  SetVector<Value *> Pointers;
  /// Those of them that may also lead to other memory.
  SetVector<Value *> Mixed;
  DenseMap<Value *, Twin> Twins;
};

} // namespace

void CopyReader::findMixed() {
  for (Value *Pointer : Pointers)
    if (isa<Instruction>(Pointer) &&
        any_of(cast<User>(Pointer)->operand_values(), [&](Value *V) {
          return V->getType()->isPointerTy() && !isa<UndefValue>(V) &&
                 !Pointers.contains(V);
        }))
      Mixed.insert(Pointer);
  for (size_t Next = 0; Next != Mixed.size(); ++Next)
    for (User *U : Mixed[Next]->users())
      if (isStep(U))
        Mixed.insert(U);
}

Twin CopyReader::copy(GlobalVariable &Variable) {
  B.SetInsertPointPastAllocas(&F);
  B.SetCurrentDebugLocation(noLineIn(F));
  Type *Ty = builtinTypeOf(Variable);
  AllocaInst *Copy = emitVariable(B, Ty);
  Copy->setAlignment(
      std::max(Copy->getAlign(), Variable.getAlign().valueOrOne()));
  B.CreateStore(B.CreateAlignedLoad(Ty, &Variable, Variable.getAlign()), Copy);
  return {Copy, B.getTrue()};
}

Twin CopyReader::twinOf(Value *Pointer) {
  if (auto Known = Twins.find(Pointer); Known != Twins.end())
    return Known->second;
  return {ConstantPointerNull::get(
              B.getPtrTy(F.getDataLayout().getAllocaAddrSpace())),
          B.getFalse()};
}

/// The operands of a phi come later.
Twin CopyReader::mirror(Instruction &Step) {
  B.SetInsertPoint(&Step);
  bool IsMixed = Mixed.contains(&Step);
  if (isa<PHINode>(Step))
    return {B.CreatePHI(twinOf(nullptr).Private->getType(), 0),
            IsMixed ? B.CreatePHI(B.getInt1Ty(), 0) : cast<Value>(B.getTrue())};
  if (isa<SelectInst>(Step)) {
    Value *Condition = Step.getOperand(0);
    Twin First = twinOf(Step.getOperand(1)),
         Second = twinOf(Step.getOperand(2));
    return {B.CreateSelect(Condition, First.Private, Second.Private),
            IsMixed
                ? B.CreateSelect(Condition, First.IsBuiltin, Second.IsBuiltin)
                : B.getTrue()};
  }
  Twin Result = twinOf(Step.getOperand(0));
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&Step)) {
    // Either this or its twin may start from null.
    GEP->setNoWrapFlags(GEPNoWrapFlags::none());
    Result.Private = B.CreateGEP(GEP->getSourceElementType(), Result.Private,
                                 SmallVector<Value *>(GEP->indices()));
  }
  return Result;
}

Value *CopyReader::compare(ICmpInst &Comparison) {
  auto Address = [&](Value *Pointer) {
    Twin T = twinOf(Pointer);
    Value *InCopy = B.CreatePtrToInt(T.Private, B.getInt64Ty());
    if (T.IsBuiltin == B.getTrue())
      return InCopy;
    return B.CreateSelect(T.IsBuiltin, InCopy,
                          B.CreatePtrToInt(Pointer, B.getInt64Ty()));
  };
  // A builtin variable comes after all other memory.
  Value *L = Comparison.getOperand(0), *R = Comparison.getOperand(1);
  Value *LIsBuiltin = twinOf(L).IsBuiltin, *RIsBuiltin = twinOf(R).IsBuiltin;
  Value *LAddress = Address(L), *RAddress = Address(R);
  Value *Within = B.CreateICmp(Comparison.getPredicate(), LAddress, RAddress);
  Value *Across =
      B.CreateICmp(Comparison.getPredicate(), LIsBuiltin, RIsBuiltin);
  return B.CreateSelect(B.CreateICmpEQ(LIsBuiltin, RIsBuiltin), Within, Across);
}

/// Repeats \p Reader, a load or a copy, for each place that its operand number
/// \p Operand may lead to.
Value *CopyReader::read(Instruction &Reader, unsigned Operand) {
  Value *Pointer = Reader.getOperand(Operand);
  auto From = [&](Value *Source) -> Value * {
    Instruction *New = B.Insert(Reader.clone());
    New->setOperand(Operand, Source);
    if (Source != Pointer)
      New->dropUnknownNonDebugMetadata();
    if (auto *Load = dyn_cast<LoadInst>(New); Load && Source != Pointer)
      Load->setAtomic(AtomicOrdering::NotAtomic);
    if (isa<LoadInst>(New))
      return New;
    redeclareIntrinsic(*cast<CallInst>(New));
    return nullptr;
  };
  Twin T = twinOf(Pointer);
  Value *Result =
      isa<LoadInst>(Reader) ? PoisonValue::get(Reader.getType()) : nullptr;
  Result = emitIf(B, T.IsBuiltin, [&] { return From(T.Private); }, Result);
  return emitIf(
      B, B.CreateNot(T.IsBuiltin), [&] { return From(Pointer); }, Result);
}

/// False if \p I does with one of the pointers what no twin can.
bool CopyReader::rewrite(Instruction &I) {
  B.SetInsertPoint(&I);
  if (isa<LoadInst>(I))
    replaceInstruction(I, read(I, 0));
  else if (isa<MemTransferInst>(I) && !Pointers.contains(I.getOperand(0)))
    replaceInstruction(I, read(I, 1));
  else if (auto *Comparison = dyn_cast<ICmpInst>(&I))
    replaceInstruction(I, compare(*Comparison));
  else if (isa<AssumeInst>(I))
    I.eraseFromParent();
  else
    return false;
  return true;
}

Error CopyReader::run() {
  findMixed();
  SmallVector<Instruction *> Steps, Users;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      if (any_of(I.operand_values(),
                 [&](Value *V) { return Pointers.contains(V); }))
        (isStep(&I) ? Steps : Users).push_back(&I);

  for (Value *Pointer : Pointers)
    if (auto *Variable = dyn_cast<GlobalVariable>(Pointer))
      Twins.insert({Variable, copy(*Variable)});
  for (Instruction *Step : Steps)
    Twins.insert({Step, mirror(*Step)});
  for (Instruction *Step : Steps) {
    auto *Phi = dyn_cast<PHINode>(Step);
    for (unsigned Index = 0; Phi && Index != Phi->getNumIncomingValues();
         ++Index) {
      Twin Whole = twinOf(Phi), Part = twinOf(Phi->getIncomingValue(Index));
      BasicBlock *From = Phi->getIncomingBlock(Index);
      cast<PHINode>(Whole.Private)->addIncoming(Part.Private, From);
      if (Mixed.contains(Phi))
        cast<PHINode>(Whole.IsBuiltin)->addIncoming(Part.IsBuiltin, From);
    }
  }

  for (Instruction *I : reverse(Users))
    if (!rewrite(*I))
      return makeError(ErrorKind::Unsupported, locate(*I),
                       "a builtin variable can only be loaded: SPIR-V has it "
                       "where no other pointer can lead");

  // The original pointers are now only used where they lead to other memory.
  for (Instruction *Step : Steps)
    for (Use &Operand : Step->operands())
      if (Pointers.contains(Operand) && !Mixed.contains(Operand))
        Operand = Constant::getNullValue(Operand->getType());
  for (Instruction *Step : Steps)
    if (!Mixed.contains(Step))
      replaceInstruction(*Step, PoisonValue::get(Step->getType()));
  return Error::success();
}

static Error lowerBuiltinAddresses(Module &M, const Options &Opts) {
  SetVector<GlobalVariable *> Tables;
  for (User *U : findOtherUsers(M))
    if (isa<ConstantArray>(U))
      for (User *Holder : U->users())
        if (auto *Table = dyn_cast<GlobalVariable>(Holder))
          Tables.insert(Table);
  for (GlobalVariable *Table : Tables)
    expandTable(*Table);

  auto FunctionsToChange = [&] {
    FunctionSet Functions;
    for (User *U : findOtherUsers(M))
      if (auto *I = dyn_cast<Instruction>(U))
        Functions.insert(I->getFunction());
    return Functions;
  };
  if (Error E = Exposer(Opts).run(FunctionsToChange()))
    return E;
  for (Function *F : FunctionsToChange()) {
    if (Error E = prepare(*F, Opts))
      return E;
    if (Error E = CopyReader(*F).run())
      return E;
  }
  return Error::success();
}

const PassRow spirv::LowerBuiltinAddresses = {
    "spirv-lower-builtin-addresses",
    lowerBuiltinAddresses,
    /*IsFor=*/nullptr,
    {},
    [](const Module &M, const Options &) {
      return !findOtherUsers(M).empty();
    }};
