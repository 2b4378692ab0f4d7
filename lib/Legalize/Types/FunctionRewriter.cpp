//===- FunctionRewriter.cpp - Rewriting the body of a function ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Instructions are visited with definitions before uses, and each that needs it
// gets its replacement put before it. A result of legal type is replaced at
// once. The parts of any other are recorded for its users, which all need
// rewriting too. Phis are filled in last, and then the old instructions go.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/FunctionRewriter.h"

#include "IRUtils/Locate.h"
#include "Legalize/Types/BitString.h"
#include "Legalize/Types/Constants.h"
#include "Legalize/Types/DebugValues.h"
#include "Legalize/Types/ElementWise.h"
#include "Legalize/Types/Integers.h"
#include "Legalize/Types/Lanes.h"
#include "Legalize/Types/Memory.h"
#include "Legalize/Types/Scan.h"
#include "Legalize/Types/Signatures.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstVisitor.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;

/// So many recorded parts take about the memory of one instruction.
constexpr unsigned PartsPerInstruction = 16;

/// How many insertvalue instructions an extractvalue looks back through.
constexpr unsigned InsertionLookBack = 4;

namespace {
class FunctionRewriter : public InstVisitor<FunctionRewriter, Parts> {
public:
  FunctionRewriter(ModuleState &State, Function &F)
      : State(State), Rules(State.Rules), Types(State.Types), Constants(State),
        F(F), B(State) {}

  void run(Function &Old);

  // Each of these emits the replacement of an instruction, and returns the
  // parts of its result.
  Parts visitUnaryOperator(UnaryOperator &I) { return elementWise(I); }
  Parts visitBinaryOperator(BinaryOperator &I) { return elementWise(I); }
  Parts visitCmpInst(CmpInst &I) { return elementWise(I); }
  Parts visitCastInst(CastInst &I) { return elementWise(I); }
  Parts visitSelectInst(SelectInst &I) { return elementWise(I); }
  Parts visitFreezeInst(FreezeInst &I) { return elementWise(I); }
  Parts visitGetElementPtrInst(GetElementPtrInst &I) { return elementWise(I); }
  Parts visitBitCastInst(BitCastInst &I);
  Parts visitExtractElementInst(ExtractElementInst &I);
  Parts visitInsertElementInst(InsertElementInst &I);
  Parts visitShuffleVectorInst(ShuffleVectorInst &I);
  Parts visitExtractValueInst(ExtractValueInst &I);
  Parts visitInsertValueInst(InsertValueInst &I);
  Parts visitAllocaInst(AllocaInst &I);
  Parts visitLoadInst(LoadInst &I);
  Parts visitStoreInst(StoreInst &I);
  Parts visitCallInst(CallInst &I);
  Parts visitPHINode(PHINode &I);
  Parts visitSwitchInst(SwitchInst &I);
  Parts visitReturnInst(ReturnInst &I);
  Parts visitInstruction(Instruction &I);

private:
  void receiveArguments(Function &Old);
  bool checkTypes(Instruction &I);
  void rewrite(Instruction &I);
  void define(Value &Old, Parts New);
  void completePhis();

  Split split(Value *V);
  SmallVector<Split, 3> split(iterator_range<Use *> Operands);
  Value *asUnsigned(Value *V, Type *To);
  Parts elementWise(Instruction &I);
  SmallVector<unsigned, 4> storedPath(Type *Aggregate, ArrayRef<unsigned> Path);
  Parts refuse(Instruction &I, const Twine &What);

  ModuleState &State;
  TypeLegality &Rules;
  TypeMap &Types;
  ConstantRewriter Constants;
  Function &F;
  Emitter B;
  DenseMap<Value *, Parts> PartsOf;
  SmallVector<Instruction *, 32> Replaced;
};
} // namespace

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

Split FunctionRewriter::split(Value *V) {
  Type *Ty = V->getType();
  if (Rules.isLegal(Ty))
    return {Types.partitionOf(Ty), {V}};
  if (auto *C = dyn_cast<Constant>(V))
    return Constants.split(C);
  return {Types.partitionOf(Ty), PartsOf.lookup(V)};
}

SmallVector<Split, 3> FunctionRewriter::split(iterator_range<Use *> Operands) {
  SmallVector<Split, 3> Result;
  for (Value *Operand : Operands)
    Result.push_back(split(Operand));
  return Result;
}

Value *FunctionRewriter::asUnsigned(Value *V, Type *To) {
  return resizeInteger(B, split(V), /*Signed=*/false, To);
}

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

Parts FunctionRewriter::elementWise(Instruction &I) {
  return lowerElementWise(B, I, split(I.operands()));
}

Parts FunctionRewriter::visitBitCastInst(BitCastInst &I) {
  return BitString(B, split(I.getOperand(0)))
      .read(Types.partitionOf(I.getType()));
}

Parts FunctionRewriter::visitExtractElementInst(ExtractElementInst &I) {
  return extractLane(B, split(I.getVectorOperand()),
                     asUnsigned(I.getIndexOperand(), B.getInt32Ty()));
}

Parts FunctionRewriter::visitInsertElementInst(InsertElementInst &I) {
  return insertLane(B, split(I.getOperand(0)), split(I.getOperand(1)),
                    asUnsigned(I.getOperand(2), B.getInt32Ty()));
}

Parts FunctionRewriter::visitShuffleVectorInst(ShuffleVectorInst &I) {
  return shuffleLanes(B, split(I.getOperand(0)), split(I.getOperand(1)),
                      I.getShuffleMask(), Types.partitionOf(I.getType()));
}

SmallVector<unsigned, 4> FunctionRewriter::storedPath(Type *Aggregate,
                                                      ArrayRef<unsigned> Path) {
  SmallVector<unsigned, 4> Result;
  for (unsigned Index : Path) {
    Result.push_back(Types.storedIndex(Aggregate, Index));
    Aggregate = memberType(Aggregate, Index);
  }
  return Result;
}

Parts FunctionRewriter::visitExtractValueInst(ExtractValueInst &I) {
  // Pairs such as {i65, i1} are mostly built only to be taken apart again.
  Value *Aggregate = I.getAggregateOperand();
  for (unsigned Step = 0; Step < InsertionLookBack; ++Step) {
    auto *Insert = dyn_cast<InsertValueInst>(Aggregate);
    if (Insert && Insert->getIndices() == I.getIndices())
      return split(Insert->getInsertedValueOperand()).Values;
    if (!Insert || Insert->getIndices()[0] == I.getIndices()[0])
      break;
    Aggregate = Insert->getAggregateOperand();
  }

  Value *Member =
      B.CreateExtractValue(split(Aggregate).Values[0],
                           storedPath(Aggregate->getType(), I.getIndices()));
  return unpack(B, Member, I.getType());
}

Parts FunctionRewriter::visitInsertValueInst(InsertValueInst &I) {
  Value *Member = pack(B, split(I.getInsertedValueOperand()));
  return {B.CreateInsertValue(split(I.getAggregateOperand()).Values[0], Member,
                              storedPath(I.getType(), I.getIndices()))};
}

Parts FunctionRewriter::visitAllocaInst(AllocaInst &I) {
  auto *New = cast<AllocaInst>(I.clone());
  New->setAllocatedType(Types.objectTypeOf(I.getAllocatedType()));
  Value *Count = I.getArraySize();
  if (isBool(Count->getType()) || !Rules.isLegal(Count->getType()))
    New->setOperand(0, asUnsigned(Count, State.DL.getIndexType(I.getType())));
  return {B.Insert(New)};
}

Parts FunctionRewriter::visitLoadInst(LoadInst &I) {
  return I.isAtomic() ? refuse(I, "an atomic load") : lowerLoad(B, I);
}

Parts FunctionRewriter::visitStoreInst(StoreInst &I) {
  if (I.isAtomic())
    return refuse(I, "an atomic store");
  lowerStore(B, I, split(I.getValueOperand()));
  return {};
}

Parts FunctionRewriter::visitCallInst(CallInst &I) {
  auto IsLegal = [&](const Value *V) { return Rules.isLegal(V->getType()); };
  if (!all_of(make_range(I.arg_end(), I.op_end()), IsLegal))
    return refuse(I, "an operand bundle");

  if (!IsLegal(&I) || !all_of(I.args(), IsLegal)) {
    if (I.isInlineAsm())
      return refuse(I, "inline assembly");
    Function *Callee = I.getCalledFunction();
    if (Callee && hasFixedSignature(*Callee))
      return isElementWiseCall(Rules, I)
                 ? lowerElementWise(B, I, split(I.args()))
                 : refuse(I, "'" + Callee->getName() + "'");
  }
  return lowerOrdinaryCall(B, I, split(I.args()));
}

Parts FunctionRewriter::visitPHINode(PHINode &I) {
  Parts Phis;
  for (Type *Ty : Types.partitionOf(I.getType()).partTypes()) {
    if (!State.spend(I.getNumIncomingValues() / PartsPerInstruction))
      break;
    PHINode *Phi = B.CreatePHI(Ty, I.getNumIncomingValues());
    Phi->copyIRFlags(&I);
    Phis.push_back(Phi);
  }
  return Phis;
}

Parts FunctionRewriter::visitSwitchInst(SwitchInst &I) {
  Split Condition = split(I.getCondition());
  bool IsWide = Condition.Form.Limbs > 1;
  Type *Ty = IsWide || isBool(Condition.Form.Holder) ? B.getInt32Ty()
                                                     : Condition.Form.Holder;

  // A wide switch becomes one on the number of the case that matches.
  Value *Selector = IsWide ? B.getInt32(0) : asUnsigned(I.getCondition(), Ty);
  auto *New = cast<SwitchInst>(I.clone());
  for (auto Case : New->cases()) {
    if (!State.spend(0))
      break;
    ConstantInt *Old = Case.getCaseValue();
    Case.setValue(IsWide ? B.getInt32(Case.getCaseIndex() + 1)
                         : cast<ConstantInt>(asUnsigned(Old, Ty)));
    if (IsWide)
      Selector =
          B.select(compareIntegers(B, CmpInst::ICMP_EQ, Condition, split(Old)),
                   Case.getCaseValue(), Selector);
  }
  New->setCondition(Selector);
  B.Insert(New);
  return {};
}

Parts FunctionRewriter::visitReturnInst(ReturnInst &I) {
  B.CreateRet(toCarrier(B, split(I.getReturnValue()), F.getReturnType(),
                        F.getAttributes().getRetAttrs()));
  return {};
}

Parts FunctionRewriter::visitInstruction(Instruction &I) {
  return refuse(I, "'" + Twine(I.getOpcodeName()) + "'");
}

/// Reports that \p I cannot be done in parts.
Parts FunctionRewriter::refuse(Instruction &I, const Twine &What) {
  Type *Culprit = I.getType()->isVoidTy() ? memoryTypeOf(I) : I.getType();
  for (Value *Operand : I.operand_values())
    if (!Rules.isLegal(Operand->getType()))
      Culprit = Operand->getType();

  std::string Text = formatv("{0} uses '{1}', a type that SPIR-V lacks, and "
                             "cannot be rewritten to use others",
                             What.str(), describe(Culprit));
  if (StringRef Extension = Rules.extensionFor(Culprit); !Extension.empty())
    State.Diag.report(ErrorKind::RequiresExtension,
                      "{0}; allow the type with --spirv-ext=+{1}", Text,
                      Extension);
  else
    State.Diag.unsupported("{0}", Text);
  return {};
}

//===----------------------------------------------------------------------===//
// The walk
//===----------------------------------------------------------------------===//

void FunctionRewriter::define(Value &Old, Parts New) {
  if (Old.hasName()) {
    std::string Name = Old.getName().str();
    Old.setName("");
    for (auto [Index, Part] : enumerate(New))
      if (B.isNew(Part) && !Part->hasName())
        Part->setName(New.size() == 1 ? Name : Name + "." + utostr(Index));
  }
  State.spend(New.size() / PartsPerInstruction);
  if (Rules.isLegal(Old.getType()))
    Old.replaceAllUsesWith(New[0]);
  else
    PartsOf[&Old] = std::move(New);
}

void FunctionRewriter::receiveArguments(Function &Old) {
  BasicBlock &Entry = F.getEntryBlock();
  B.SetInsertPoint(&Entry, Entry.begin());
  if (DISubprogram *Scope = F.getSubprogram())
    B.SetCurrentDebugLocation(DILocation::get(F.getContext(), 0, 0, Scope));
  for (auto [OldArg, Arg] : zip_equal(Old.args(), F.args())) {
    Arg.takeName(&OldArg);
    define(OldArg, fromCarrier(B, &Arg, OldArg.getType()));
  }
}

bool FunctionRewriter::checkTypes(Instruction &I) {
  auto CheckValue = [&](Value *V) {
    return V->getType()->isPointerTy() ||
           Rules.checkRewritable(V->getType(), State.Diag);
  };
  Type *InMemory = memoryTypeOf(I);
  return CheckValue(&I) && all_of(I.operand_values(), CheckValue) &&
         (!InMemory || Rules.checkRewritable(InMemory, State.Diag));
}

void FunctionRewriter::rewrite(Instruction &I) {
  State.Current = &I;
  if (!checkTypes(I))
    return;
  B.SetInsertPoint(&I);
  B.beginGroup();
  Parts Result = visit(I);
  Replaced.push_back(&I);
  if (State.spend(0) && !I.getType()->isVoidTy())
    define(I, std::move(Result));
}

void FunctionRewriter::completePhis() {
  for (Instruction *I : Replaced) {
    auto *Old = dyn_cast<PHINode>(I);
    if (!Old)
      continue;
    const Parts &Phis = PartsOf[Old];
    for (auto [Incoming, Block] :
         zip_equal(Old->incoming_values(), Old->blocks())) {
      Split V = split(Incoming);
      for (auto [Phi, Part] : zip_equal(Phis, V.Values))
        cast<PHINode>(Phi)->addIncoming(Part, Block);
    }
  }
}

void FunctionRewriter::run(Function &Old) {
  // Only there can an instruction use a value before its definition.
  EliminateUnreachableBlocks(F);
  if (&Old != &F)
    receiveArguments(Old);
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      if (!State.Diag.failed() && needsRewriting(Rules, I))
        rewrite(I);

  if (State.Diag.failed()) {
    F.dropAllReferences();
    IRBuilder<>(BasicBlock::Create(F.getContext(), "", &F)).CreateUnreachable();
    return;
  }

  completePhis();
  lowerDebugValues(State, F, [&](Value *V) { return split(V); });
  for (Instruction *I : Replaced)
    I->dropAllReferences();
  for (Instruction *I : Replaced)
    I->eraseFromParent();
  B.eraseUnused();
}

void types::rewriteBody(ModuleState &State, Function &F, Function &Old) {
  FunctionRewriter(State, F).run(Old);
}
