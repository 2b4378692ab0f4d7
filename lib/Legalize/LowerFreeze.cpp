//===- LowerFreeze.cpp - Remove freeze ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Core SPIR-V has nothing like freeze: each use of an OpUndef may see another
// value, and consumers built on LLVM turn an overflow or a long shift back into
// poison. So a freeze can go only once its operand is well defined. This pass
// walks back from the operand, through calls too, and gives each source of
// undef or poison a fixed result. That refines the program, so the other users
// of those values are unharmed.
//
// The walk ends at memory other than variables: on a device it holds plain
// bits.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/Passes.h"
#include "Legalize/Types/TypeLegality.h"
#include "Mapping/Metadata.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

/// Variables of up to this many bytes are cleared if a freeze reads them.
constexpr uint64_t LargestCleared = 64;

namespace {

class Definer {
public:
  /// Makes the value of \p Operand well defined.
  void define(Use &Operand);

  /// Replaces the conversions that the walk met.
  void saturateConversions();

  /// The functions whose instructions the walk met.
  SetVector<Function *> Reached;

private:
  Constant *withoutUndef(Constant *C);
  void reach(Use &Operand);
  void visit(Argument &Parameter);
  void visit(CallBase &Call);
  void visit(LoadInst &Load);
  void visit(Instruction &I);

  SmallVector<Value *> Worklist;
  SmallPtrSet<Value *, 32> Seen;
  SmallPtrSet<AllocaInst *, 4> Cleared;
  DenseMap<Constant *, Constant *> Constants;
  SmallVector<Instruction *> Conversions;
};

} // namespace

Constant *Definer::withoutUndef(Constant *C) {
  Type *Ty = C->getType();
  if (auto *Opaque = dyn_cast<TargetExtType>(Ty))
    if (!Opaque->hasProperty(TargetExtType::HasZeroInit))
      return C;
  if (isa<UndefValue>(C))
    return Constant::getNullValue(Ty);

  if (!isa<ConstantAggregate>(C))
    return C;
  if (Constant *Known = Constants.lookup(C))
    return Known;

  SmallVector<Constant *> Parts;
  for (Value *Part : C->operand_values())
    Parts.push_back(withoutUndef(cast<Constant>(Part)));
  return Constants[C] = compositeOf(Ty, Parts);
}

void Definer::reach(Use &Operand) {
  if (auto *C = dyn_cast<Constant>(Operand))
    Operand.set(withoutUndef(C));
  else if (isa<Instruction, Argument>(Operand) && Seen.insert(Operand).second)
    Worklist.push_back(Operand);
}

void Definer::visit(Argument &Parameter) {
  if (Parameter.hasAttribute(Attribute::NoUndef))
    return;
  Function *F = Parameter.getParent();
  // Replacing an operand may change the use list of a function.
  for (User *U : to_vector(F->users()))
    if (auto *Call = dyn_cast<CallBase>(U))
      if (Call->getCalledFunction() == F)
        reach(Call->getArgOperandUse(Parameter.getArgNo()));
}

/// Keeps an operand of \p I below \p Bound.
static void wrapOperand(Instruction &I, unsigned Index, uint64_t Bound) {
  Value *Operand = I.getOperand(Index);
  unsigned Width = Operand->getType()->getScalarSizeInBits();
  if (!isUIntN(Width, Bound))
    return;
  IRBuilder<> B(&I);
  I.setOperand(
      Index,
      isPowerOf2_64(Bound)
          ? B.CreateAnd(Operand, Bound - 1)
          : B.CreateURem(Operand, ConstantInt::get(Operand->getType(), Bound)));
}

void Definer::visit(CallBase &Call) {
  Function *Callee = Call.getCalledFunction();
  if (!Callee || Call.hasRetAttr(Attribute::NoUndef))
    return;
  if (Callee->isIntrinsic()) {
    // The second operand of these makes an edge case poison.
    if (is_contained({Intrinsic::abs, Intrinsic::ctlz, Intrinsic::cttz},
                     Callee->getIntrinsicID()))
      Call.setArgOperand(1, ConstantInt::getFalse(Call.getContext()));
    for (Use &Operand : Call.args())
      reach(Operand);
    if (is_contained({Intrinsic::sshl_sat, Intrinsic::ushl_sat},
                     Callee->getIntrinsicID()))
      wrapOperand(Call, 1, Call.getType()->getScalarSizeInBits());
  } else if (Seen.insert(Callee).second) {
    for (BasicBlock &Block : *Callee)
      if (auto *Return = dyn_cast<ReturnInst>(Block.getTerminator()))
        reach(Return->getOperandUse(0));
  }
}

/// A consumer keeps variables in registers where it can, and then finds them
/// undefined if nothing was stored.
void Definer::visit(LoadInst &Load) {
  auto *Variable = dyn_cast<AllocaInst>(
      Load.getPointerOperand()->stripInBoundsConstantOffsets());
  if (!Variable || Load.hasMetadata(LLVMContext::MD_noundef))
    return;
  std::optional<TypeSize> Size =
      Variable->getAllocationSize(Load.getDataLayout());
  if (!Size || Size->getKnownMinValue() > LargestCleared) {
    Load.setVolatile(true);
    return;
  }
  if (!Cleared.insert(Variable).second)
    return;

  auto ClearAfter = [&](Instruction *Start) {
    IRBuilder<> B(Start->getNextNode());
    B.CreateMemSet(Variable, B.getInt8(0), Size->getKnownMinValue(),
                   Variable->getAlign());
  };
  for (User *U : to_vector(Variable->users())) {
    if (intrinsicOf(U) == Intrinsic::lifetime_start)
      ClearAfter(cast<Instruction>(U));
    else if (isa<StoreInst>(U))
      reach(U->getOperandUse(0));
  }
  if (none_of(Variable->users(), IsaPred<LifetimeIntrinsic>))
    ClearAfter(Variable);
}

void Definer::visit(Instruction &I) {
  Reached.insert(I.getFunction());
  if (auto *Load = dyn_cast<LoadInst>(&I)) {
    visit(*Load);
    return;
  }
  if (isa<AllocaInst>(I) || I.isAtomic())
    return;

  I.dropPoisonGeneratingAnnotations();
  if (auto *Call = dyn_cast<CallBase>(&I)) {
    visit(*Call);
    return;
  }
  for (Use &Operand : I.operands())
    reach(Operand);

  if (I.isShift()) {
    wrapOperand(I, 1, I.getType()->getScalarSizeInBits());
  } else if (isa<ExtractElementInst, InsertElementInst>(I)) {
    if (auto *Ty = dyn_cast<FixedVectorType>(I.getOperand(0)->getType()))
      wrapOperand(I, I.getNumOperands() - 1, Ty->getNumElements());
  } else if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    SmallVector<int> Mask;
    for (int Lane : Shuffle->getShuffleMask())
      Mask.push_back(Lane == PoisonMaskElem ? 0 : Lane);
    Shuffle->setShuffleMask(Mask);
  } else if (isa<FPToSIInst, FPToUIInst>(I)) {
    Conversions.push_back(&I);
  }
}

void Definer::define(Use &Operand) {
  reach(Operand);
  while (!Worklist.empty()) {
    Value *V = Worklist.pop_back_val();
    if (auto *Parameter = dyn_cast<Argument>(V))
      visit(*Parameter);
    else
      visit(cast<Instruction>(*V));
  }
}

void Definer::saturateConversions() {
  for (Instruction *I : Conversions) {
    // A decoration may ask for rounding or saturation, and would be lost.
    if (I->hasMetadata(DecorationsMetadata))
      continue;
    IRBuilder<> B(I);
    Intrinsic::ID ID =
        isa<FPToSIInst>(I) ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat;
    replaceInstruction(*I,
                       B.CreateIntrinsic(I->getType(), ID, {I->getOperand(0)}));
  }
}

/// OpFreezeKHR serves if the user has named its extension, and no later pass
/// has to take the value apart or trace it.
static bool mustGo(const Instruction &Freeze, const Options &Opts,
                   TypeLegality &Types) {
  Type *Ty = Freeze.getType();
  return !Opts.Policy.names(spv::Extension::SPV_KHR_poison_freeze) ||
         !Types.isLegal(Ty) || isa<GlobalValue>(Freeze.getOperand(0)) ||
         any_of(typesWithin(Ty), IsaPred<TargetExtType>);
}

static Expected<Changes> lowerFreeze(Module &M, ArrayRef<Function *> Functions,
                                     const Options &Opts) {
  TypeLegality Types(M.getDataLayout(), Opts.Policy);
  SmallVector<Instruction *> Freezes;
  for (Function *F : Functions)
    for (Instruction &I : instructions(F))
      if (isa<FreezeInst>(I) && mustGo(I, Opts, Types))
        Freezes.push_back(&I);

  Definer Values;
  Values.Reached.insert(Functions.begin(), Functions.end());
  for (Instruction *Freeze : Freezes)
    if (!Freeze->hasMetadata(AnyNumberMetadata))
      Values.define(Freeze->getOperandUse(0));
  Values.saturateConversions();
  for (Instruction *Freeze : Freezes)
    replaceInstruction(*Freeze, Freeze->getOperand(0));
  return Values.Reached.takeVector();
}

const PassRow spirv::LowerFreeze = {
    "spirv-lower-freeze", lowerFreeze, whenever, {Instruction::Freeze}};
