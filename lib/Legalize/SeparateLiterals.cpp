//===- SeparateLiterals.cpp - Undo the merging of builtin calls -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some arguments of builtins become literals in SPIR-V, and must be constants.
// The optimiser does not know that. It merges two calls that differ in one into
// a single call, whose argument is a select, a phi, an extended condition or an
// entry of a table. Such a call is repeated for each value that it can have.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "Builtins/Families/Images.h"
#include "IRUtils/Emit.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "libSPIRV/Verify/Signatures.h"

#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;

/// The steps that the search for one call's values may take, and their depth.
constexpr unsigned MostSteps = 4096, MostDepth = 16;

/// Whether operand \p Index of \p Opcode must be the id of a constant.
static bool takesConstant(spv::Op Opcode, unsigned Index, const Options &Opts) {
  using spv::Op;
  if (Opcode == Op::GroupNonUniformBroadcast ||
      Opcode == Op::GroupNonUniformQuadBroadcast)
    return Index == 2 && !Opts.Policy.allows(spv::Version::V1_5);
  unsigned Row = spv::verify::rowNumberOf(Opcode);
  if (!Row)
    return false;
  const auto &Operands = spv::verify::signatures()[Row - 1].Expected.Operands;
  return Index < Operands.size() &&
         Operands[Index].Flags & spv::verify::Expect::IsConstant;
}

/// Whether argument \p Index of a call to \p B becomes a literal or a constant.
static bool isLiteral(const Builtin &B, unsigned Index, const Options &Opts) {
  if (B.Kind == Builtin::Sampler || B.opcode() == spv::Op::SpecConstant ||
      takesConstant(B.opcode(), Index, Opts))
    return true;
  if (B.Kind != Builtin::Friendly && B.Kind != Builtin::ExtInst)
    return false;
  ArrayRef<spv::OperandLayout> Layout =
      B.Kind == Builtin::Friendly ? spv::operandsOf(B.opcode())
                                  : spv::operandsOf(B.number<spv::OpenCLStd>());
  // What follows a mask is its parameters, and those of an image's are ids.
  if (Layout.empty() || (Index >= Layout.size() &&
                         Layout.back().Kind == spv::OperandKind::ImageOperands))
    return false;
  spv::OperandKind Kind =
      Layout[std::min<size_t>(Index, Layout.size() - 1)].Kind;
  return spv::categoryOf(Kind) != spv::Category::Id;
}

namespace {

using Values = SmallVector<Constant *, 2>;

/// Finds the constants that some arguments can be, by trying every way that the
/// choices before them can go.
class ValueSearch {
public:
  explicit ValueSearch(const DataLayout &Layout) : Layout(Layout) {}

  /// One list for each combination; none if they cannot all be known.
  SmallVector<Values> run(ArrayRef<Use *> Arguments);

private:
  struct Choice {
    uint64_t Taken, Ways;
  };

  uint64_t choose(const Value *Cause, uint64_t Ways, bool IsPast);
  Constant *evaluate(Value *V, unsigned Depth, bool IsPast);
  bool advance();

  const DataLayout &Layout;
  /// The choices of the present try, of which so many have been made.
  SmallVector<Choice> Choices;
  size_t Made = 0;
  DenseMap<const Value *, uint64_t> ByCause;
  unsigned Steps = 0;
};

} // namespace

/// Choices with one cause go the same way. Past a phi that need not hold: the
/// cause may be that of an earlier round of a loop.
uint64_t ValueSearch::choose(const Value *Cause, uint64_t Ways, bool IsPast) {
  if (!IsPast && ByCause.contains(Cause))
    return ByCause[Cause];
  if (Made == Choices.size())
    Choices.push_back({0, Ways});
  uint64_t Taken = Choices[Made++].Taken;
  if (!IsPast)
    ByCause[Cause] = Taken;
  return Taken;
}

/// The table that \p V is an entry of, or null.
static const ConstantDataArray *tableOf(const Value *V) {
  const auto *Load = dyn_cast<LoadInst>(V);
  const auto *Entry =
      Load ? dyn_cast<GEPOperator>(Load->getPointerOperand()) : nullptr;
  const auto *Table =
      Entry ? dyn_cast<GlobalVariable>(Entry->getPointerOperand()) : nullptr;
  if (!Table || !Table->isConstant() || !Table->hasDefinitiveInitializer())
    return nullptr;
  const auto *Data = dyn_cast<ConstantDataArray>(Table->getInitializer());
  return Data && Data->getElementType() == V->getType() &&
                 Load->getAlign() >= Data->getElementByteSize()
             ? Data
             : nullptr;
}

Constant *ValueSearch::evaluate(Value *V, unsigned Depth, bool IsPast) {
  if (++Steps > MostSteps || Depth == MostDepth ||
      V->getType()->getScalarSizeInBits() > 64)
    return nullptr;
  if (isa<Constant>(V))
    return cast<Constant>(V);
  if (V->getType()->isIntegerTy(1))
    return ConstantInt::get(V->getType(), choose(V, 2, IsPast));
  if (const ConstantDataArray *Table = tableOf(V))
    return Table->getElementAsConstant(
        choose(V, Table->getNumElements(), IsPast));
  if (auto *Phi = dyn_cast<PHINode>(V); Phi && Phi->getNumIncomingValues()) {
    // The phis of a block need not list its predecessors in one order.
    auto &First = cast<PHINode>(Phi->getParent()->front());
    BasicBlock *From = First.getIncomingBlock(
        choose(Phi->getParent(), First.getNumIncomingValues(), IsPast));
    return evaluate(Phi->getIncomingValueForBlock(From), Depth + 1,
                    /*IsPast=*/true);
  }
  if (!isa<SelectInst, CastInst, BinaryOperator>(V))
    return nullptr;

  auto *I = cast<Instruction>(V);
  Values Operands;
  for (Value *Operand : I->operand_values())
    if (!Operands.emplace_back(evaluate(Operand, Depth + 1, IsPast)))
      return nullptr;
  return ConstantFoldInstOperands(I, Operands, Layout);
}

/// Moves on to the next try, like an odometer. False after the last.
bool ValueSearch::advance() {
  while (!Choices.empty() && ++Choices.back().Taken == Choices.back().Ways)
    Choices.pop_back();
  Made = 0;
  ByCause.clear();
  return !Choices.empty();
}

SmallVector<Values> ValueSearch::run(ArrayRef<Use *> Arguments) {
  SmallVector<Values> Found;
  do {
    Values Try;
    for (Use *Argument : Arguments) {
      Try.push_back(evaluate(*Argument, 0, /*IsPast=*/false));
      if (!isa_and_nonnull<ConstantInt, ConstantFP>(Try.back()))
        return {};
    }
    if (!is_contained(Found, Try))
      Found.push_back(Try);
  } while (advance());
  return Found;
}

static bool isComputedNumber(const Value *V) {
  return isa<Instruction>(V) &&
         (V->getType()->isIntegerTy() || V->getType()->isFloatingPointTy());
}

/// A call whose values cannot be found is left for the writer to refuse.
static void separate(CallInst &Call, const Builtin &Callee,
                     const Options &Opts) {
  SmallVector<Use *, 2> Literals;
  for (Use &Argument : drop_begin(Call.args(), Call.hasStructRetAttr()))
    if (isComputedNumber(Argument) &&
        isLiteral(Callee, Argument.getOperandNo() - Call.hasStructRetAttr(),
                  Opts))
      Literals.push_back(&Argument);
  if (Literals.empty())
    return;
  SmallVector<Values> Variants =
      ValueSearch(Call.getDataLayout()).run(Literals);
  if (Variants.empty())
    return;

  // Exactly one copy runs, and its result passes by the others.
  IRBuilder<> B(&Call);
  Value *Result =
      Call.getType()->isVoidTy() ? nullptr : PoisonValue::get(Call.getType());
  for (const Values &Variant : Variants) {
    Instruction *Copy = Call.clone();
    SmallVector<Value *, 2> Tests;
    for (auto [Argument, Known] : zip_equal(Literals, Variant)) {
      Type *Bits = integerTypeFor(Known->getType());
      Tests.push_back(B.CreateICmpEQ(B.CreateBitCast(*Argument, Bits),
                                     B.CreateBitCast(Known, Bits)));
      Copy->setOperand(Argument->getOperandNo(), Known);
    }
    Result =
        emitIf(B, B.CreateAnd(Tests), [&] { return B.Insert(Copy); }, Result);
  }
  replaceInstruction(Call, Result);
}

static Error separateLiterals(Module &M, const Options &Opts) {
  for (Function &F : M) {
    // OpenCL C's own functions have no literals.
    if (!F.isDeclaration() || !(F.getName().contains("__spirv_") ||
                                F.getName().starts_with(SamplerInitializer)))
      continue;
    SmallVector<CallInst *> Calls;
    for (Use &U : F.uses())
      if (auto *Call = dyn_cast<CallInst>(U.getUser());
          Call && isDirectCall(U) && any_of(Call->args(), isComputedNumber))
        Calls.push_back(Call);
    if (std::optional<Builtin> Callee =
            Calls.empty() ? std::nullopt
                          : classifyBuiltin(F, /*IsOpenCL=*/false))
      for (CallInst *Call : Calls)
        separate(*Call, *Callee, Opts);
  }
  return Error::success();
}

const PassRow spirv::SeparateLiterals = {"spirv-separate-literals",
                                         separateLiterals};
