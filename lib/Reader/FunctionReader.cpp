//===- FunctionReader.cpp - Read the body of a function -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/FunctionReader.h"

#include "IRUtils/Locate.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Reader/DebugInfo/DebugReader.h"
#include "Reader/Extensions/Instructions.h"
#include "Reader/Extensions/UntypedPointers.h"
#include "Reader/Rounding.h"
#include "Support/Limits.h"

#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Transforms/Utils/Local.h"

#include <numeric>

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// What \p I takes of memory, in ordinary instructions.
static unsigned costOf(const Instruction *I) {
  return 1 + (isa<ShuffleVectorInst>(I) ? lanesOf(I->getType()) / 16 : 0);
}

FunctionReader::FunctionReader(ModuleReader &R, Function &F)
    : R(R), Diags(R.Diags), F(F),
      B(R.Context, NoFolder(), IRBuilderCallbackInserter([&R](Instruction *I) {
          R.spend(costOf(I));
        })),
      Flow(*this) {}

FunctionReader::~FunctionReader() {
  for (auto &[Ref, Placeholder] : Placeholders)
    Placeholder->replaceAllUsesWith(PoisonValue::get(Placeholder->getType()));
}

void FunctionReader::readBody(const FunctionSource &Source) {
  Body = Source.Body;
  R.FloatModes.beginFunction(Source);
  for (const spv::Instruction &I : Body)
    if (I.Opcode == Op::Label)
      R.Values[I.Result] =
          BasicBlock::Create(R.Context, R.nameOf(I.Result), &F);
  B.SetInsertPoint(&F.getEntryBlock());
  for (auto [Parameter, Arg] : zip(Source.Parameters, F.args())) {
    R.Values[Parameter->Result] = &Arg;
    R.Volatile.visit(Parameter->Result, &Arg);
    if (Arg.getType()->isPointerTy())
      R.Annotations.annotate(B, Parameter->Result, &Arg);
  }

  if (R.Debug)
    R.Debug->beginFunction(Source);
  R.Target->beginFunction(*this, Source);
  if (Diags.failed())
    return;
  for (const spv::Instruction &I : Body) {
    R.Current = &I;
    if (R.Debug)
      R.Debug->visit(*this, I);
    if (I.Opcode == Op::Label)
      B.SetInsertPoint(cast<BasicBlock>(R.Values.lookup(I.Result)));
    else if (!isIgnorable(R.SPV, I))
      read(I);
    if (Diags.failed())
      return;
  }
  Flow.finish();
  if (R.Debug)
    R.Debug->endFunction(*this);
  if (!Diags.failed())
    R.Target->endFunction(*this, Source);
  if (PrologueEnd)
    PrologueEnd->eraseFromParent();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(MaybeUnused);

  // No other function may use these, and some are gone.
  for (const spv::Instruction *Parameter : Source.Parameters)
    R.Values[Parameter->Result] = nullptr;
  for (const spv::Instruction &I : Body)
    if (I.Result)
      R.Values[I.Result] = nullptr;
}

void FunctionReader::read(const spv::Instruction &I) {
  BasicBlock *Block = B.GetInsertBlock();
  // Only what has no meaning may stand between blocks.
  if (!Block->empty() && Block->back().isTerminator()) {
    Diags.invalid("the instruction stands outside any block");
    return;
  }
  const Instruction *Before = Block->empty() ? nullptr : &Block->back();
  Value *Result = evaluate(I);
  if (!Result || !I.Result)
    return;

  // The result may be an earlier value, which is not ours to name or decorate.
  bool IsDecorated = !R.Decorations.of(I.Result).empty();
  auto *Own = dyn_cast<Instruction>(Result);
  if (Own && Own != Before && !Block->empty() &&
      (Own == &Block->back() || spv::isVariable(I.Opcode))) {
    if (!Own->getType()->isVoidTy())
      Own->setName(R.nameOf(I.Result));
    if (IsDecorated && R.Target->Has.PassesOnDecorations)
      applyDecorations(R, I.Result, *Own);
  }
  if (IsDecorated) {
    R.Volatile.visit(I.Result, Result);
    Result = Result->getType()->isPointerTy()
                 ? R.Annotations.annotate(B, I.Result, Result)
                 : applyRounding(*this, I, Result);
    if (!Result)
      return;
  }
  if (!Result->getType()->isVoidTy())
    bind(I, Result);
}

/// Starts again on an instruction whose builtin the module defines, as a
/// library does. A call to that might never end, or mean something else.
static Value *readAroundDefinition(FunctionReader &FR, Operands Ops,
                                   Handler *Read) {
  consumeError(FR.Diags.take());
  if (Handler *InPlace = inPlaceHandlerOf(Ops.opcode()))
    return InPlace(FR, Ops);
  SaveAndRestore Swap(FR.R.Builtins.SwapsSpelling, true);
  return Read(FR, Ops);
}

Value *FunctionReader::evaluate(const spv::Instruction &I) {
  Handler *Read = R.Target->handlerFor(*this, I);
  if (!Read)
    return nullptr;
  Type *T = I.Type ? R.Types.get(I.Type) : B.getVoidTy();
  if (!T || (!T->isVoidTy() && !R.Types.sized(T)))
    return nullptr;
  if (!R.FloatModes.check(I))
    return nullptr;
  if (R.Types.hasIrregularTypes())
    for (auto *Find : {matrixHandlerOf, narrowHandlerOf})
      if (Handler *Special = Find(*this, I))
        Read = Special;
  Operands Ops(*this, I, T);
  Value *Result = Read(*this, Ops);
  if (std::exchange(R.Builtins.MetDefinition, false))
    Result = readAroundDefinition(*this, {*this, I, T}, Read);
  if (Diags.failed() || !I.Type)
    return nullptr;
  // The Khronos translator may give a variable the type of a pointer that it is
  // copied from. Its storage class says where it is.
  if (!Result || (Result->getType() != T && I.Opcode != Op::Variable))
    return Diags.invalid(
        "the result is of type '{0}', but is declared as '{1}'",
        Result ? describe(Result->getType()) : "void", describe(T));
  return Result;
}

void FunctionReader::bind(const spv::Instruction &I, Value *V) {
  auto It = Placeholders.find(I.Result);
  // A placeholder that is the result would outlive its replacement.
  if (const auto *Arg = dyn_cast<Argument>(V);
      (Arg && !Arg->getParent()) ||
      (It != Placeholders.end() && V->getType() != It->second->getType())) {
    Diags.invalid("the value is used before it is defined");
    return;
  }
  R.Values[I.Result] = V;
  if (It == Placeholders.end())
    return;
  It->second->replaceAllUsesWith(V);
  Placeholders.erase(It);
}

bool FunctionReader::holds(const spv::Instruction &I) const {
  std::less<const spv::Instruction *> Before;
  return !Before(&I, Body.begin()) && Before(&I, Body.end());
}

Value *FunctionReader::value(spv::Id Ref) {
  Value *V = R.Values.lookup(Ref);
  // A function is no value, but its address is.
  if (V && !isa<BasicBlock>(V) &&
      !(isa<Function>(V) && R.SPV.find(Ref, Op::Function)))
    return V;
  const spv::Instruction *Definition = R.SPV.find(Ref);
  if (Diags.failed() || V || !Definition || !Definition->Type)
    return Diags.invalid("%{0} is not a value", Ref);
  if (R.Constants.isDeferred(Ref))
    return compute(*Definition);
  if (!holds(*Definition))
    return Diags.invalid("%{0} is not a value of this function", Ref);

  // Blocks should follow those that dominate them, but not every producer
  // keeps to that. The verifier catches a use that is really too early.
  Type *T = R.Types.sized(R.Types.get(Definition->Type));
  if (!T)
    return nullptr;
  std::unique_ptr<Argument> &Placeholder = Placeholders[Ref];
  if (!Placeholder)
    Placeholder = std::make_unique<Argument>(T);
  return Placeholder.get();
}

/// The instruction that computes a constant inside a function.
static spv::Instruction asOperation(ModuleReader &R, spv::Instruction I) {
  if (I.Opcode == Op::ConstantComposite ||
      I.Opcode == Op::SpecConstantComposite)
    I.Opcode = Op::CompositeConstruct;
  if (isReplicatedConstant(I.Opcode))
    I.Opcode = Op::CompositeConstructReplicateEXT;
  if (I.Opcode != Op::SpecConstantOp)
    return I;
  const spv::Entry *Nested = spv::findInstruction(I[0]);
  if (!Nested ||
      !(handlerOf(I.as<Op>(0)) == readAccessChain ||
        is_contained({spv::OpClass::Arithmetic, spv::OpClass::Bit,
                      spv::OpClass::Composite, spv::OpClass::Conversion,
                      spv::OpClass::RelationalAndLogical},
                     Nested->Class)))
    R.Diags.invalid("opcode {0} cannot make a constant", I[0]);
  else
    I.Opcode = I.as<Op>(0);
  ++I.Data;
  --I.Size;
  return I;
}

Value *FunctionReader::compute(const spv::Instruction &Deferred) {
  if (Value *Known = Locals.lookup(Deferred.Result))
    return Known;
  SaveAndRestore Nested(Depth, Depth + 1);
  if (Depth > limits::Nesting)
    return Diags.overLimit("a constant is nested", limits::Nesting, "levels");
  SaveAndRestore Place(R.Current, &Deferred);
  IRBuilderBase::InsertPointGuard Guard(B);
  B.SetInsertPoint(prologueEnd());
  spv::Instruction Operation = asOperation(R, Deferred);
  Value *Result = Diags.failed() ? nullptr : evaluate(Operation);
  R.Volatile.visit(Deferred.Result, Result);
  Locals[Deferred.Result] = Result;
  return Result;
}

Constant *FunctionReader::fold(ModuleReader &R, const spv::Instruction &I) {
  // The handlers emit instructions, so they get a function to emit them into.
  auto Erase = [](Function *F) { F->eraseFromParent(); };
  std::unique_ptr<Function, decltype(Erase)> Scratch(
      Function::Create(FunctionType::get(Type::getVoidTy(R.Context), false),
                       GlobalValue::PrivateLinkage, "", R.M),
      Erase);
  FunctionReader FR(R, *Scratch);
  BasicBlock *Block = BasicBlock::Create(R.Context, "", Scratch.get());
  FR.B.SetInsertPoint(Block);
  spv::Instruction Operation = asOperation(R, I);
  WeakTrackingVH Result = R.Diags.failed() ? nullptr : FR.evaluate(Operation);
  if (!Result || R.FloatModes.mayChange(Operation))
    return nullptr;
  for (Instruction &Step : *Block)
    if (Constant *Folded = ConstantFoldInstruction(&Step, R.M.getDataLayout()))
      Step.replaceAllUsesWith(Folded);
  return dyn_cast<Constant>(Result);
}

Instruction *FunctionReader::prologueEnd() {
  if (!PrologueEnd) {
    PrologueEnd = new FreezeInst(B.getTrue());
    PrologueEnd->insertInto(&F.getEntryBlock(), F.getEntryBlock().begin());
  }
  return PrologueEnd;
}

AllocaInst *FunctionReader::temporary(Type *T) {
  IRBuilderBase::InsertPointGuard Guard(B);
  B.SetInsertPoint(prologueEnd());
  return B.CreateAlloca(T);
}

AllocaInst *FunctionReader::spill(Value *V) {
  AllocaInst *Slot = temporary(V->getType());
  B.CreateStore(V, Slot);
  return Slot;
}

Value *FunctionReader::withLanes(Value *V, unsigned Lanes) {
  unsigned Has = lanesOf(V->getType());
  if (Has == Lanes)
    return V;
  if (!Lanes)
    return B.CreateExtractElement(V, B.getInt32(0));
  if (!Has)
    return B.CreateInsertElement(FixedVectorType::get(V->getType(), Lanes), V,
                                 B.getInt32(0));
  SmallVector<int, 16> Mask(Lanes, PoisonMaskElem);
  std::iota(Mask.begin(), Mask.begin() + std::min(Has, Lanes), 0);
  return B.CreateShuffleVector(V, Mask);
}
