//===- RemoveEmptyAssembly.cpp - Assembly with no instruction -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Portable code uses empty assembly to hide a value from the optimiser, or to
// keep it from moving accesses. By now that has served its purpose. What is
// left is what the constraints say: an output that is tied to an input has its
// value.
//
// With SPV_INTEL_inline_assembly the statement stays, and hinders the
// consumer's optimiser too, unless the extension cannot express it.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Shapes.h"
#include "Legalize/Passes.h"
#include "Legalize/Types/TypeLegality.h"

#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::spirv;

static bool mustGo(const Instruction &I, const Options &Opts,
                   TypeLegality &Types) {
  const auto *Call = dyn_cast<CallBase>(&I);
  const auto *Asm =
      Call ? dyn_cast<InlineAsm>(Call->getCalledOperand()) : nullptr;
  if (!Asm || !StringRef(Asm->getAsmString()).trim().empty())
    return false;
  return !Opts.Policy.allows(spv::Extension::SPV_INTEL_inline_assembly) ||
         isa<CallBrInst>(Call) || Asm->isAlignStack() || Asm->canThrow() ||
         Asm->getDialect() != InlineAsm::AD_ATT ||
         !all_of(Asm->getFunctionType()->subtypes(),
                 [&](Type *Ty) { return Types.isLegal(Ty); });
}

/// What a register that was given \p V holds as a \p Ty; null if either is no
/// string of bits.
static Value *reinterpret(IRBuilderBase &B, Value *V, Type *Ty) {
  if (V->getType() == Ty)
    return V;
  const DataLayout &Layout = B.GetInsertBlock()->getDataLayout();
  auto BitsOf = [&](Type *Held) -> Type * {
    bool HasBits = !Held->isScalableTy() &&
                   (Held->isIntOrIntVectorTy() || Held->isFPOrFPVectorTy() ||
                    Held->isPointerTy());
    return HasBits ? B.getIntNTy(Layout.getTypeSizeInBits(Held)) : nullptr;
  };
  Type *From = BitsOf(V->getType()), *To = BitsOf(Ty);
  if (!From || !To)
    return nullptr;
  return B.CreateBitOrPointerCast(
      B.CreateZExtOrTrunc(B.CreateBitOrPointerCast(V, From), To), Ty);
}

/// The position among the arguments of each constraint that has one.
static SmallVector<unsigned>
argumentsOf(const InlineAsm::ConstraintInfoVector &Constraints) {
  SmallVector<unsigned> Positions;
  unsigned Next = 0;
  for (const InlineAsm::ConstraintInfo &Constraint : Constraints) {
    Positions.push_back(Next);
    Next += Constraint.hasArg();
  }
  return Positions;
}

/// The input that \p Output is tied to, in any of its alternatives, or that is
/// in the register which it names.
static std::optional<unsigned>
tiedInput(const InlineAsm::ConstraintInfo &Output,
          const InlineAsm::ConstraintInfoVector &All) {
  if (Output.hasMatchingInput())
    return Output.MatchingInput;
  for (const InlineAsm::SubConstraintInfo &Alternative :
       Output.multipleAlternatives)
    if (Alternative.MatchingInput >= 0)
      return Alternative.MatchingInput;
  if (Output.Codes.size() == 1 && StringRef(Output.Codes[0]).starts_with("{"))
    for (auto [Index, Other] : enumerate(All))
      if (Other.Type == InlineAsm::isInput && Other.Codes == Output.Codes)
        return Index;
  return std::nullopt;
}

/// Gives the outputs their values, and returns the result of \p Call, if it has
/// one. An output with no input keeps what its memory held, or else is zero.
static Expected<Value *> passOperands(IRBuilderBase &B, CallBase &Call) {
  InlineAsm::ConstraintInfoVector Constraints =
      cast<InlineAsm>(Call.getCalledOperand())->ParseConstraints();
  SmallVector<unsigned> Positions = argumentsOf(Constraints);
  Type *ResultTy = Call.getType();
  Value *Result =
      ResultTy->isVoidTy() ? nullptr : Constant::getNullValue(ResultTy);
  SmallVector<std::pair<Value *, Value *>> Stores;
  unsigned Member = 0;
  for (auto [Output, Position] : zip_equal(Constraints, Positions)) {
    if (Output.Type != InlineAsm::isOutput)
      continue;
    Type *Ty =
        Output.isIndirect ? Call.getParamElementType(Position) : ResultTy;
    if (!Output.isIndirect && Ty->isStructTy())
      Ty = memberType(Ty, Member++);
    std::optional<unsigned> Input = tiedInput(Output, Constraints);
    if (!Input)
      continue;

    Value *Given = Call.getArgOperand(Positions[*Input]);
    Type *Held = Call.getParamElementType(Positions[*Input]);
    if (Held && Held->isSized())
      Given = B.CreateAlignedLoad(Held, Given, Align(1));
    Value *V = reinterpret(B, Given, Ty);
    if (!V)
      return makeError(ErrorKind::Unsupported, locate(Call),
                       "inline assembly ties an input of type '{0}' to an "
                       "output of type '{1}'",
                       describe(Given->getType()), describe(Ty));
    if (Output.isIndirect)
      Stores.emplace_back(V, Call.getArgOperand(Position));
    else
      Result = ResultTy->isStructTy()
                   ? B.CreateInsertValue(Result, V, Member - 1)
                   : V;
  }
  for (auto [V, Address] : Stores)
    B.CreateAlignedStore(V, Address,
                         Address->getPointerAlignment(Call.getDataLayout()));
  return Result;
}

static Error removeEmptyAssembly(Function &F, const Options &Opts) {
  TypeLegality Types(F.getDataLayout(), Opts.Policy);
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (!mustGo(I, Opts, Types))
      continue;
    IRBuilder<> B(&I);
    Expected<Value *> Result = passOperands(B, cast<CallBase>(I));
    if (!Result)
      return Result.takeError();
    // With no instruction to jump, asm goto falls through.
    if (auto *Jump = dyn_cast<CallBrInst>(&I)) {
      for (BasicBlock *Label : Jump->getIndirectDests())
        Label->removePredecessor(I.getParent(), /*KeepOneInputPHIs=*/true);
      B.CreateBr(Jump->getDefaultDest());
    }
    replaceInstruction(I, *Result);
  }
  EliminateUnreachableBlocks(F);
  return Error::success();
}

const PassRow spirv::RemoveEmptyAssembly = {
    "spirv-remove-empty-assembly",
    removeEmptyAssembly,
    [](const Instruction &I, Legality &Rules) {
      return mustGo(I, Rules.Opts, Rules.Types);
    },
    {Instruction::Call, Instruction::CallBr}};
