//===- Narrow.cpp - Do without integers of 64 bits ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Int64 is optional in Vulkan, yet size_t brings such integers into every
// kernel. Unless the module needs them anyway, as it does to keep them in
// memory, each becomes two of 32 bits. The high half of an index is never used,
// and goes.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Branches.h"
#include "Legalize/Vulkan/Emit.h"
#include "Legalize/Vulkan/Pipeline.h"
#include "Legalize/Vulkan/Simplify.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

static bool isWide(const Value *V) { return V->getType()->isIntegerTy(64); }

static bool involvesWide(const Instruction &I) {
  return isWide(&I) || any_of(I.operand_values(), isWide);
}

/// Whether \p I can do without, by the means in this file.
static bool canNarrow(const Instruction &I) {
  auto HoldsWide = [](Type *Ty) {
    return any_of(typesWithin(Ty), [](const Type *Part) {
      return Part->getScalarSizeInBits() == 64;
    });
  };
  auto IsOther = [&](const Value *V) {
    return (!isWide(V) || isa<ConstantExpr>(V)) && HoldsWide(V->getType());
  };
  if (IsOther(&I) || any_of(I.operand_values(), IsOther))
    return false;
  return !involvesWide(I) ||
         isa<BinaryOperator, ICmpInst, SelectInst, PHINode, CastInst>(I) ||
         isa<ExtractElementInst, InsertElementInst, SwitchInst>(I);
}

/// Emits a division by shifts, which runs only if a high half is not zero.
static Value *divide(IRBuilderBase &B, Value *Dividend, Value *Divisor,
                     bool WantsRest) {
  Type *Wide = B.getInt64Ty(), *Half = B.getInt32Ty();
  Value *IsShort =
      B.CreateIsNull(B.CreateLShr(B.CreateOr(Dividend, Divisor), 32));
  Value *Short = emitIf(
      B, IsShort,
      [&] {
        Value *Low = B.CreateTrunc(Dividend, Half);
        return B.CreateZExt(
            B.CreateBinOp(WantsRest ? Instruction::URem : Instruction::UDiv,
                          Low, B.CreateTrunc(Divisor, Half)),
            Wide);
      },
      B.getInt64(0));
  auto Long = [&] {
    Value *Quotient = emitVariable(B, Wide), *Rest = emitVariable(B, Wide);
    B.CreateStore(Dividend, Quotient);
    B.CreateStore(B.getInt64(0), Rest);
    emitCountedLoop(B, B.getInt32(64), [&](Value *) {
      Value *Q = B.CreateLoad(Wide, Quotient), *Old = B.CreateLoad(Wide, Rest);
      Value *R = B.CreateShl(Old, 1);
      R = B.CreateOr(R, B.CreateLShr(Q, 63));
      Value *Fits = B.CreateIsNeg(Old);
      Fits = B.CreateOr(Fits, B.CreateICmpUGE(R, Divisor));
      B.CreateStore(B.CreateSelect(Fits, B.CreateSub(R, Divisor), R), Rest);
      Q = B.CreateShl(Q, 1);
      B.CreateStore(B.CreateOr(Q, B.CreateZExt(Fits, Wide)), Quotient);
    });
    return B.CreateLoad(Wide, WantsRest ? Rest : Quotient);
  };
  return emitIf(B, B.CreateNot(IsShort), Long, Short);
}

static Value *negateIf(IRBuilderBase &B, Value *Condition, Value *V) {
  return B.CreateSelect(
      Condition, V->getType()->isIntegerTy() ? B.CreateNeg(V) : B.CreateFNeg(V),
      V);
}

/// Keeps the leading 32 bits and whether any other is set, which rounds alike.
static Value *toFloat(IRBuilderBase &B, Value *V) {
  Value *High = B.CreateTrunc(B.CreateLShr(V, 32), B.getInt32Ty());
  Value *Shift =
      B.CreateAdd(emitGLSL(B, spv::GLSLStd::FindUMsb, High), B.getInt32(1));
  Value *Amount = B.CreateZExt(Shift, V->getType());
  Value *Kept = B.CreateLShr(V, Amount);
  Value *IsInexact = B.CreateICmpNE(B.CreateShl(Kept, Amount), V);
  Kept = B.CreateTrunc(Kept, B.getInt32Ty());
  Kept = B.CreateOr(Kept, B.CreateZExt(IsInexact, B.getInt32Ty()));
  Value *Scale = B.CreateBitCast(
      B.CreateShl(B.CreateAdd(Shift, B.getInt32(127)), 23), B.getFloatTy());
  return B.CreateFMul(B.CreateUIToFP(Kept, B.getFloatTy()), Scale);
}

static Value *fromFloat(IRBuilderBase &B, Value *V) {
  auto Times = [&](Value *Number, double Factor) {
    return B.CreateFMul(Number, ConstantFP::get(V->getType(), Factor));
  };
  auto Convert = [&](Value *Part) {
    return B.CreateZExt(B.CreateFPToUI(Part, B.getInt32Ty()), B.getInt64Ty());
  };
  Value *High = emitGLSL(B, spv::GLSLStd::Trunc, Times(V, 0x1p-32));
  Value *Low = Convert(B.CreateFSub(V, Times(High, 0x1p32)));
  return B.CreateOr(B.CreateShl(Convert(High), 32), Low);
}

/// Replaces divisions and conversions by simpler operations of the same width.
static Value *expand(IRBuilderBase &B, Instruction &I) {
  Value *First = I.getOperand(0);
  switch (I.getOpcode()) {
  case Instruction::UDiv:
  case Instruction::URem:
    return divide(B, First, I.getOperand(1),
                  I.getOpcode() == Instruction::URem);
  case Instruction::SDiv: {
    Value *Second = I.getOperand(1);
    Value *Dividend = negateIf(B, B.CreateIsNeg(First), First);
    Value *Size =
        divide(B, Dividend, negateIf(B, B.CreateIsNeg(Second), Second),
               /*WantsRest=*/false);
    return negateIf(B, B.CreateIsNeg(B.CreateXor(First, Second)), Size);
  }
  case Instruction::UIToFP:
    return B.CreateFPTrunc(toFloat(B, First), I.getType());
  case Instruction::SIToFP: {
    Value *IsNegative = B.CreateIsNeg(First);
    Value *Size = toFloat(B, negateIf(B, IsNegative, First));
    return B.CreateFPTrunc(negateIf(B, IsNegative, Size), I.getType());
  }
  case Instruction::FPToUI:
  case Instruction::FPToSI: {
    First = B.CreateFPExt(First, B.getFloatTy());
    Value *IsNegative =
        B.CreateFCmpOLT(First, ConstantFP::getZero(B.getFloatTy()));
    return negateIf(B, IsNegative,
                    fromFloat(B, negateIf(B, IsNegative, First)));
  }
  default:
    return nullptr;
  }
}

namespace {

struct Halves {
  Value *Low, *High;
};

class Splitter {
public:
  explicit Splitter(Function &F) : F(F), B(F.getContext()) {}

  void run();

private:
  Halves of(Value *V);
  Halves shift(unsigned Opcode, Halves V, Value *Amount);
  Halves binary(unsigned Opcode, Halves L, Halves R);
  Halves split(Instruction &I);
  Value *consume(Instruction &I);

  Function &F;
  IRBuilder<> B;
  Type *Half = B.getInt32Ty(), *Pair = FixedVectorType::get(Half, 2);
  DenseMap<const Value *, Halves> Known;
};

} // namespace

Halves Splitter::of(Value *V) {
  if (!isa<Constant>(V))
    return Known.lookup(V);
  auto *Number = dyn_cast<ConstantInt>(V);
  uint64_t Bits = Number ? Number->getZExtValue() : 0;
  return {B.getInt32(Lo_32(Bits)), B.getInt32(Hi_32(Bits))};
}

Halves Splitter::shift(unsigned Opcode, Halves V, Value *Amount) {
  bool IsLeft = Opcode == Instruction::Shl;
  auto Forward = IsLeft ? Instruction::Shl : Instruction::LShr;
  auto Back = IsLeft ? Instruction::LShr : Instruction::Shl;
  // Bits move from the half that leads into the half that follows.
  auto [Leads, Follows] =
      IsLeft ? std::pair(V.Low, V.High) : std::pair(V.High, V.Low);
  Value *Within = B.CreateAnd(Amount, 31);
  Value *Crosses = B.CreateIsNotNull(B.CreateAnd(Amount, 32));
  Value *Moved =
      B.CreateBinOp(static_cast<Instruction::BinaryOps>(Opcode), Leads, Within);
  Value *Carried = B.CreateBinOp(Back, Leads, B.getInt32(1));
  Carried = B.CreateBinOp(Back, Carried, B.CreateXor(Within, 31));
  Follows = B.CreateOr(B.CreateBinOp(Forward, Follows, Within), Carried);
  Follows = B.CreateSelect(Crosses, Moved, Follows);
  Leads = B.CreateSelect(Crosses,
                         Opcode == Instruction::AShr ? B.CreateAShr(Leads, 31)
                                                     : B.getInt32(0),
                         Moved);
  return IsLeft ? Halves{Leads, Follows} : Halves{Follows, Leads};
}

Halves Splitter::binary(unsigned Opcode, Halves L, Halves R) {
  if (Instruction::isShift(Opcode))
    return shift(Opcode, L, R.Low);
  auto Operation = static_cast<Instruction::BinaryOps>(Opcode);
  Value *Low = B.CreateBinOp(Operation, L.Low, R.Low);
  if (Opcode == Instruction::Mul) {
    Value *High = B.CreateExtractValue(
        emitInstruction(B, spv::Op::UMulExtended, StructType::get(Half, Half),
                        {L.Low, R.Low}),
        1);
    High = B.CreateAdd(High, B.CreateMul(L.Low, R.High));
    return {Low, B.CreateAdd(High, B.CreateMul(L.High, R.Low))};
  }
  Value *High = B.CreateBinOp(Operation, L.High, R.High);
  if (Instruction::isBitwiseLogicOp(Opcode))
    return {Low, High};
  Value *Carries = Opcode == Instruction::Add ? B.CreateICmpULT(Low, L.Low)
                                              : B.CreateICmpULT(L.Low, R.Low);
  return {Low, B.CreateBinOp(Operation, High, B.CreateZExt(Carries, Half))};
}

/// \p I has a wide result.
Halves Splitter::split(Instruction &I) {
  if (isa<PHINode>(I))
    return {B.CreatePHI(Half, 2, I.getName()), B.CreatePHI(Half, 2)};
  Value *First = I.getOperand(0);
  if (I.isBinaryOp())
    return binary(I.getOpcode(), of(First), of(I.getOperand(1)));
  if (isa<SelectInst>(I)) {
    Halves L = of(I.getOperand(1)), R = of(I.getOperand(2));
    return {B.CreateSelect(First, L.Low, R.Low),
            B.CreateSelect(First, L.High, R.High)};
  }
  if (isWide(First))
    return of(First);
  if (isa<BitCastInst>(I)) {
    Value *Words = B.CreateBitCast(First, Pair);
    return {B.CreateExtractElement(Words, B.getInt32(0)),
            B.CreateExtractElement(Words, B.getInt32(1))};
  }
  Value *Low = B.CreateIntCast(First, Half, isa<SExtInst>(I));
  return {Low, isa<SExtInst>(I) ? B.CreateAShr(Low, 31) : B.getInt32(0)};
}

/// \p I has a wide operand, and another result.
Value *Splitter::consume(Instruction &I) {
  Value *First = I.getOperand(0);
  if (isa<ExtractElementInst>(I))
    return B.CreateExtractElement(First, of(I.getOperand(1)).Low);
  if (isa<InsertElementInst>(I))
    return B.CreateInsertElement(First, I.getOperand(1),
                                 of(I.getOperand(2)).Low);
  Halves L = of(First);
  if (isa<TruncInst>(I))
    return B.CreateTrunc(L.Low, I.getType());
  if (isa<BitCastInst>(I)) {
    Value *Words =
        B.CreateInsertElement(PoisonValue::get(Pair), L.Low, B.getInt32(0));
    return B.CreateBitCast(B.CreateInsertElement(Words, L.High, B.getInt32(1)),
                           I.getType());
  }
  Halves R = of(I.getOperand(1));
  auto &Test = cast<ICmpInst>(I);
  Value *ByLow = B.CreateICmp(Test.getUnsignedPredicate(), L.Low, R.Low);
  Value *ByHigh = B.CreateICmp(Test.getPredicate(), L.High, R.High);
  return B.CreateSelect(B.CreateICmpEQ(L.High, R.High), ByLow, ByHigh);
}

void Splitter::run() {
  SmallVector<Instruction *> Wide;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      if (involvesWide(I))
        Wide.push_back(&I);
  SmallVector<std::pair<Instruction *, Value *>> Results;
  for (Instruction *I : Wide) {
    B.SetInsertPoint(I);
    if (isWide(I))
      Known.insert({I, split(*I)});
    else
      Results.emplace_back(I, consume(*I));
  }
  for (Instruction *I : Wide) {
    auto *Phi = dyn_cast<PHINode>(I);
    for (unsigned Edge = 0; Phi && Edge != Phi->getNumOperands(); ++Edge) {
      Halves Own = of(Phi), Given = of(Phi->getIncomingValue(Edge));
      cast<PHINode>(Own.Low)->addIncoming(Given.Low,
                                          Phi->getIncomingBlock(Edge));
      cast<PHINode>(Own.High)->addIncoming(Given.High,
                                           Phi->getIncomingBlock(Edge));
    }
  }
  // A result may be an earlier instruction of this list, so that goes later.
  for (auto [Old, New] : reverse(Results))
    Old->replaceAllUsesWith(New);
}

static Error narrow(Module &M, const Options &) {
  if (!all_of(M, [](Function &F) {
        return none_of(make_pointer_range(F.args()), isWide) &&
               all_of(instructions(F), canNarrow);
      }))
    return Error::success();
  for (Function &F : M) {
    SmallVector<Instruction *> Wide(
        make_pointer_range(make_filter_range(instructions(F), involvesWide)));
    if (Wide.empty())
      continue;
    bool HasSwitch = any_of(Wide, IsaPred<SwitchInst>);
    for (Instruction *I : reverse(Wide)) {
      IRBuilder<> B(I);
      if (Value *Simpler = expand(B, *I))
        replaceInstruction(*I, Simpler);
    }
    if (HasSwitch)
      removePhisAndSwitches(F);
    promoteVariables(F);
    Splitter(F).run();
    fold(F);
  }
  return Error::success();
}

const PassRow vulkan::Narrow = {"spirv-vulkan-narrow", narrow};
