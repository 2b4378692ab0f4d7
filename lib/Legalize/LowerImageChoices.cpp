//===- LowerImageChoices.cpp - Selects and phis of images -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No image, sampler or sampled image may be an operand of OpSelect or OpPhi
// (section 2.16.1, "Universal Validation Rules"), and many devices must know at
// compile time which image an instruction uses. So the selects and phis choose
// a number instead, and each use is repeated in a branch for each image.
//
// Where that cannot be done, the image passes through a variable, as it does in
// unoptimised code.
//
// The same section wants an OpSampledImage in the block of its uses, so the
// call that makes one is repeated at each of them.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "IRUtils/Emit.h"
#include "Legalize/ImageChoices.h"
#include "Legalize/Passes.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/OpaqueTypes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// The most instructions that are repeated in one function.
static constexpr size_t MaxCopies = 4096;

static bool isChoice(const Value *V) { return isa<SelectInst, PHINode>(V); }

/// The operands that \p Choice chooses between.
static User::op_range optionsOf(Instruction *Choice) {
  return drop_begin(Choice->operands(), isa<SelectInst>(Choice));
}

namespace {

/// Some selects and phis, and the other values that enter them.
struct Web {
  /// With \p IsWhole, all that is connected to \p Start; otherwise only what it
  /// takes its value from.
  Web(Instruction *Start, bool IsWhole);

  /// Builds the same choices between other values, of the type \p T.
  DenseMap<Value *, Value *> mirror(Type *T,
                                    function_ref<Value *(Value *)> Map) const;
  /// The uses by instructions outside the web.
  SmallVector<Use *> uses() const;
  void erase() const;

  SetVector<Instruction *> Choices;
  /// Without undefined values, for which any other can stand.
  SetVector<Value *> Sources;
};

class ChoiceRemover {
public:
  explicit ChoiceRemover(Function &F)
      : F(F), IsOpenCL(isOpenCL(*F.getParent())) {}

  /// A handle becomes null once its choice has gone with an earlier web.
  void run(SmallVector<WeakVH> Work);

private:
  std::optional<Builtin> builtinOf(const Value *V) const;
  bool calls(const Value *V, Op Opcode) const {
    std::optional<Builtin> B = builtinOf(V);
    return B && B->opcode() == Opcode;
  }
  bool makesSampledImage(const Value *V) const {
    return calls(V, Op::SampledImage) && cast<CallInst>(V)->arg_size() == 2;
  }

  bool splitSampledImages(const Web &W, SmallVectorImpl<WeakVH> &Work) const;
  void repeatSampledImages() const;
  Instruction *consumerOf(const Use &U) const;
  bool canMoveUses(const Web &W);
  void moveUses(const Web &W) const;
  Value *repeat(IRBuilderBase &B, Instruction *Consumer, Value *Choice,
                Value *Source) const;

  Function &F;
  bool IsOpenCL;
  size_t Budget = MaxCopies;
};

} // namespace

Web::Web(Instruction *Start, bool IsWhole) {
  Choices.insert(Start);
  for (size_t Next = 0; Next != Choices.size(); ++Next) {
    Instruction *Choice = Choices[Next];
    for (Value *Option : optionsOf(Choice)) {
      if (isChoice(Option))
        Choices.insert(cast<Instruction>(Option));
      else if (!isa<UndefValue>(Option))
        Sources.insert(Option);
    }
    if (IsWhole)
      for (User *U : Choice->users())
        if (isChoice(U))
          Choices.insert(cast<Instruction>(U));
  }
}

DenseMap<Value *, Value *>
Web::mirror(Type *T, function_ref<Value *(Value *)> Map) const {
  DenseMap<Value *, Value *> Twins;
  Value *Unset = PoisonValue::get(T);
  for (Instruction *Choice : Choices) {
    Instruction *Twin = nullptr;
    if (auto *Phi = dyn_cast<PHINode>(Choice)) {
      auto *New = PHINode::Create(T, Phi->getNumIncomingValues());
      for (BasicBlock *From : Phi->blocks())
        New->addIncoming(Unset, From);
      Twin = New;
    } else {
      Twin = SelectInst::Create(Choice->getOperand(0), Unset, Unset);
    }
    Twin->insertInto(Choice->getParent(), Choice->getIterator());
    Twin->setDebugLoc(Choice->getDebugLoc());
    Twins[Choice] = Twin;
  }
  for (Instruction *Choice : Choices)
    for (Use &Option : optionsOf(Choice))
      cast<Instruction>(Twins[Choice])
          ->setOperand(Option.getOperandNo(),
                       isChoice(Option) ? Twins.lookup(Option) : Map(Option));
  return Twins;
}

SmallVector<Use *> Web::uses() const {
  SmallVector<Use *> Uses;
  for (Instruction *Choice : Choices)
    for (Use &U : Choice->uses())
      if (!isChoice(U.getUser()))
        Uses.push_back(&U);
  return Uses;
}

void Web::erase() const {
  for (Instruction *Choice : Choices)
    replaceInstruction(*Choice, PoisonValue::get(Choice->getType()));
}

std::optional<Builtin> ChoiceRemover::builtinOf(const Value *V) const {
  const auto *Call = dyn_cast<CallInst>(V);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee ? classifyBuiltin(*Callee, IsOpenCL) : std::nullopt;
}

/// Turns a choice between sampled images into a choice of the image and one of
/// the sampler, which go on \p Work. False if \p W is no such choice.
bool ChoiceRemover::splitSampledImages(const Web &W,
                                       SmallVectorImpl<WeakVH> &Work) const {
  if (W.Sources.empty() || !makesSampledImage(W.Sources.front()))
    return false;
  auto *Model = cast<CallInst>(W.Sources.front());
  if (!all_of(W.Sources, [&](Value *Source) {
        const auto *Call = dyn_cast<CallInst>(Source);
        return Call && Call->getCalledFunction() == Model->getCalledFunction();
      }))
    return false;

  auto Part = [&](unsigned Index) {
    Type *T = Model->getArgOperand(Index)->getType();
    return W.mirror(T, [&](Value *Source) -> Value * {
      auto *Call = dyn_cast<CallInst>(Source);
      return Call ? Call->getArgOperand(Index) : PoisonValue::get(T);
    });
  };
  DenseMap<Value *, Value *> Images = Part(0), Samplers = Part(1);
  for (Use *U : W.uses()) {
    auto *Remade =
        IRBuilder<>(cast<Instruction>(U->getUser())).Insert(Model->clone());
    Remade->setOperand(0, Images[U->get()]);
    Remade->setOperand(1, Samplers[U->get()]);
    U->set(Remade);
  }
  Work.append({Images[W.Choices.front()], Samplers[W.Choices.front()]});
  W.erase();
  return true;
}

/// Leaves each sampled image with one use, which follows it.
void ChoiceRemover::repeatSampledImages() const {
  SmallVector<Instruction *> Makers;
  for (Instruction &I : instructions(F))
    if (makesSampledImage(&I))
      Makers.push_back(&I);
  for (Instruction *Maker : Makers) {
    for (Use &U : make_early_inc_range(Maker->uses()))
      if (!isChoice(U.getUser()))
        U.set(IRBuilder<>(cast<Instruction>(U.getUser()))
                  .Insert(Maker->clone(), Maker->getName()));
    if (Maker->use_empty())
      Maker->eraseFromParent();
  }
}

/// The call to repeat for \p U: its user, or what uses the sampled image that
/// the user makes. Null unless that is a builtin that gives plain data. Any
/// other function may hold a barrier, which must not move into a branch.
Instruction *ChoiceRemover::consumerOf(const Use &U) const {
  User *Consumer = U.getUser();
  if (makesSampledImage(Consumer) && Consumer->hasOneUse())
    Consumer = Consumer->user_back();
  Type *T = Consumer->getType();
  return builtinOf(Consumer) && !T->isPointerTy() && !isImageOrSampler(T)
             ? cast<Instruction>(Consumer)
             : nullptr;
}

bool ChoiceRemover::canMoveUses(const Web &W) {
  SmallVector<Use *> Uses = W.uses();
  SmallPtrSet<Instruction *, 8> Consumers;
  for (Use *U : Uses)
    if (Instruction *Consumer = consumerOf(*U);
        !Consumer || !Consumers.insert(Consumer).second ||
        W.Sources.contains(U->getUser()))
      return false;

  // Past a phi, a source need not dominate the use, or may have run again since
  // it was chosen. Neither can happen to one in the entry block.
  auto Lasts = [&](Value *Source) {
    auto *I = dyn_cast<Instruction>(Source);
    return !I || I->getParent()->isEntryBlock();
  };
  bool HasPhi = any_of(W.Choices, IsaPred<PHINode>);
  if (HasPhi) {
    // The call that makes a constant sampler can run anywhere.
    for (Value *Source : W.Sources)
      if (!Lasts(Source) && calls(Source, Op::ConstantSampler) &&
          all_of(cast<CallInst>(Source)->args(), IsaPred<Constant>))
        cast<CallInst>(Source)->moveBefore(F.getEntryBlock(),
                                           F.getEntryBlock().begin());
    if (!all_of(W.Sources, Lasts))
      return false;
  }
  size_t Cost = Uses.size() * std::max(W.Sources.size(), W.Choices.size());
  if (Cost > Budget || W.Sources.empty())
    return false;
  Budget -= Cost;
  return true;
}

/// A copy of \p Consumer that has \p Source in place of \p Choice.
Value *ChoiceRemover::repeat(IRBuilderBase &B, Instruction *Consumer,
                             Value *Choice, Value *Source) const {
  Instruction *Copy = Consumer->clone();
  for (Use &Operand : Copy->operands()) {
    if (Operand == Choice) {
      Operand = Source;
    } else if (makesSampledImage(Operand)) {
      Instruction *Maker = B.Insert(cast<Instruction>(Operand)->clone());
      Maker->replaceUsesOfWith(Choice, Source);
      Operand = Maker;
    }
  }
  B.Insert(Copy);
  return Copy->getType()->isVoidTy() ? nullptr : Copy;
}

void ChoiceRemover::moveUses(const Web &W) const {
  IntegerType *NumberTy = Type::getInt32Ty(F.getContext());
  DenseMap<Value *, unsigned> Numbers;
  for (auto [Index, Source] : enumerate(W.Sources))
    Numbers[Source] = Index;
  auto NumberOf = [&](Value *Source) {
    return ConstantInt::get(NumberTy, Numbers.lookup(Source));
  };
  DenseMap<Value *, Value *> Chosen = W.mirror(NumberTy, NumberOf);

  for (Use *U : W.uses()) {
    auto *Choice = cast<Instruction>(U->get());
    Instruction *Consumer = consumerOf(*U);
    Web Reaching(Choice, /*IsWhole=*/false);
    if (Reaching.Sources.empty())
      continue;
    SmallSetVector<Value *, 2> Makers;
    for (Value *Operand : Consumer->operands())
      if (makesSampledImage(Operand))
        Makers.insert(Operand);

    // Exactly one copy runs, and its result passes by the others.
    IRBuilder<> B(Consumer);
    Type *T = Consumer->getType();
    Value *Result = T->isVoidTy() ? nullptr : PoisonValue::get(T);
    for (Value *Source : Reaching.Sources)
      Result = emitIf(
          B, B.CreateICmpEQ(Chosen[Choice], NumberOf(Source)),
          [&] { return repeat(B, Consumer, Choice, Source); }, Result);
    replaceInstruction(*Consumer, Result);
    for (Value *Maker : Makers)
      if (Maker->use_empty())
        cast<Instruction>(Maker)->eraseFromParent();
  }
  W.erase();
}

static void passThroughVariables(const Web &W) {
  for (Instruction *Choice : reverse(W.Choices)) {
    if (auto *Phi = dyn_cast<PHINode>(Choice)) {
      DemotePHIToStack(Phi);
      continue;
    }
    IRBuilder<> B(Choice);
    AllocaInst *Variable = emitVariable(B, Choice->getType());
    B.CreateStore(Choice->getOperand(2), Variable);
    emitIf(B, Choice->getOperand(0), [&]() -> Value * {
      B.CreateStore(Choice->getOperand(1), Variable);
      return nullptr;
    });
    replaceInstruction(*Choice, B.CreateLoad(Choice->getType(), Variable));
  }
}

void ChoiceRemover::run(SmallVector<WeakVH> Work) {
  SmallPtrSet<Value *, 8> Seen;
  for (size_t Index : seq(Work.size())) {
    if (!Work[Index] || Seen.contains(Work[Index]))
      continue;
    Web W(cast<Instruction>(Work[Index]), /*IsWhole=*/true);
    if (!splitSampledImages(W, Work))
      Seen.insert(W.Choices.begin(), W.Choices.end());
  }
  repeatSampledImages();

  for (Value *Choice : reverse(Work)) {
    if (!Choice)
      continue;
    Web W(cast<Instruction>(Choice), /*IsWhole=*/true);
    // No store can follow a callbr in its block. The writer refuses it anyway.
    if (any_of(W.Sources, IsaPred<CallBrInst>))
      return;
    if (canMoveUses(W))
      moveUses(W);
    else
      passThroughVariables(W);
  }
  // Both have put uses into new blocks.
  repeatSampledImages();
}

bool spirv::isImageOrSampler(const Type *T) {
  return T &&
         is_contained({Op::TypeImage, Op::TypeSampler, Op::TypeSampledImage},
                      opaqueOpcodeOf(T).value_or(Op::Nop));
}

void spirv::removeImageChoices(Function &F, SmallVector<WeakVH> Choices) {
  ChoiceRemover(F).run(std::move(Choices));
}

static bool isIllegalOnImages(const Instruction &I) {
  if (!I.getType()->isTargetExtTy())
    return false;
  if (isChoice(&I))
    return isImageOrSampler(I.getType());
  return opaqueOpcodeOf(I.getType()) == Op::TypeSampledImage &&
         I.isUsedOutsideOfBlock(I.getParent());
}

static Error lowerImageChoices(Function &F, const Options &) {
  SmallVector<WeakVH> Choices;
  for (Instruction &I : instructions(F))
    if (isChoice(&I) && isImageOrSampler(I.getType()))
      Choices.emplace_back(&I);
  removeImageChoices(F, std::move(Choices));
  return Error::success();
}

const PassRow spirv::LowerImageChoices = {
    "spirv-lower-image-choices",
    lowerImageChoices,
    when<isIllegalOnImages>,
    {Instruction::Select, Instruction::PHI, Instruction::Call}};
