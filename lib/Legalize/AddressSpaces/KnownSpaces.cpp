//===- KnownSpaces.cpp - Generic pointers of known origin -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Casts to the generic space sink through address arithmetic, phis and selects,
// towards their uses. Most of those can then do without them.
//
//===----------------------------------------------------------------------===//

#include "Legalize/AddressSpaces/KnownSpaces.h"

#include "Builtins/Calls.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Retype.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/MemoryModel.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

Value *spirv::beforeCast(Value *V) {
  auto *Cast = dyn_cast<AddrSpaceCastInst>(V);
  return Cast && isGenericPointer(V->getType()) ? Cast->getOperand(0) : nullptr;
}

/// What \p V, a cast or a constant that fits any space, is as a \p Ty. Null if
/// it is neither, or comes from elsewhere.
static Value *as(Type *Ty, Value *V) {
  if (isa<ConstantPointerNull, UndefValue>(V))
    return isa<UndefValue>(V) ? UndefValue::get(Ty)
                              : Constant::getNullValue(Ty);
  Value *Source = beforeCast(V);
  return Source && Source->getType() == Ty ? Source : nullptr;
}

/// The type that each instruction which passes a generic pointer on could have:
/// null while nothing is known, and its own if the origins differ.
using Origins = MapVector<Instruction *, Type *>;

static Type *originOf(Instruction &I, const Origins &Known) {
  Type *Common = nullptr;
  for (Value *Operand : I.operand_values()) {
    if (Operand->getType() != I.getType() ||
        isa<ConstantPointerNull, UndefValue>(Operand))
      continue;
    Type *Own = I.getType();
    if (Value *Source = beforeCast(Operand))
      Own = Source->getType();
    else if (const auto *It = Known.find(dyn_cast<Instruction>(Operand));
             It != Known.end())
      Own = It->second;
    if (Own)
      Common = !Common || Common == Own ? Own : I.getType();
  }
  return Common;
}

static Origins findOrigins(Function &F) {
  Origins Known;
  for (Instruction &I : instructions(F))
    if (isGenericPointer(I.getType()) &&
        isa<GetElementPtrInst, PHINode, SelectInst, FreezeInst, BitCastInst>(I))
      Known[&I] = nullptr;
  SmallVector<Instruction *> Worklist(reverse(make_first_range(Known)));
  auto Set = [&](Instruction &I, Type *Origin) {
    Known[&I] = Origin;
    for (User *U : I.users())
      if (Known.contains(cast<Instruction>(U)))
        Worklist.push_back(cast<Instruction>(U));
  };
  auto Settle = [&] {
    while (!Worklist.empty()) {
      Instruction &I = *Worklist.pop_back_val();
      if (Type *Origin = originOf(I, Known);
          Origin && Origin != Known[&I] && Known[&I] != I.getType())
        Set(I, Origin);
    }
  };
  Settle();
  // What comes only from null may be in any space.
  for (auto [I, Origin] : Known)
    if (!Origin)
      Set(*I, PointerType::get(F.getContext(), AddrSpace::Global));
  Settle();
  return Known;
}

static void sinkCasts(Function &F) {
  Origins Known = findOrigins(F);
  Known.remove_if(
      [](auto &Entry) { return Entry.second == Entry.first->getType(); });
  for (auto [I, Ty] : Known) {
    auto *Cast = new AddrSpaceCastInst(PoisonValue::get(Ty), I->getType(), "",
                                       *I->getInsertionPointAfterDef());
    Cast->setDebugLoc(I->getDebugLoc());
    I->replaceAllUsesWith(Cast);
    I->mutateType(Ty);
    Cast->setOperand(0, I);
  }
  for (auto [I, Ty] : Known)
    for (Use &Operand : I->operands())
      if (isGenericPointer(Operand->getType()))
        Operand.set(as(Ty, Operand));
}

bool spirv::takesAnySpace(const Builtin &B) {
  return B.Kind == Builtin::ExtInst || B.Kind == Builtin::Atomic ||
         B.opcode() == Op::GroupWaitEvents ||
         spv::infoOf(B.opcode()).Class == spv::OpClass::Atomic ||
         is_contained({Op::Load, Op::Store, Op::CooperativeMatrixLoadKHR,
                       Op::CooperativeMatrixStoreKHR},
                      B.opcode());
}

bool spirv::asksForSpace(const Builtin &B) {
  return B.Kind == Builtin::GetFence ||
         is_contained({Op::GenericCastToPtr, Op::GenericCastToPtrExplicit,
                       Op::GenericPtrMemSemantics},
                      B.opcode());
}

void spirv::answerForSpace(CallInst &Call, const Builtin &B, Value *Pointer) {
  Type *Ty = Call.getType();
  Value *Answer =
      Ty == Pointer->getType() ? Pointer : Constant::getNullValue(Ty);
  if (unsigned Space = Pointer->getType()->getPointerAddressSpace();
      Ty->isIntegerTy(32) && Space != AddrSpace::Private) {
    spv::Word Memory = spv::word(
        Space == AddrSpace::Local ? spv::MemorySemantics::WorkgroupMemory
                                  : spv::MemorySemantics::CrossWorkgroupMemory);
    Answer = ConstantInt::get(Ty, B.Kind == Builtin::GetFence
                                      ? Memory >> FenceFlags[0].Shift
                                      : Memory);
  }
  replaceInstruction(Call, Answer);
}

/// Calls the overload that takes the pointers of \p Call where they came from.
static void narrowBuiltin(CallInst &Call, Builtin B) {
  // The place for a struct result is never the instruction's operand.
  size_t Narrowed =
      takesAnySpace(B) ? Call.arg_size() : Call.hasStructRetAttr();
  Function &Old = *Call.getCalledFunction();
  SmallVector<Type *> Parameters(Old.getFunctionType()->params());
  for (Use &Argument :
       make_range(Call.arg_begin(), Call.arg_begin() + Narrowed)) {
    Value *Source = beforeCast(Argument);
    if (!Source)
      continue;
    Argument.set(Source);
    unsigned Index = Argument.getOperandNo();
    if (Index < Parameters.size())
      Parameters[Index] = Source->getType();
    Index -= Old.hasStructRetAttr();
    if (Index < B.Parameters.size() && !B.Parameters[Index].Pointers.empty())
      B.Parameters[Index].Pointers.back().AddressSpace =
          Source->getType()->getPointerAddressSpace();
  }
  auto *Ty = FunctionType::get(Old.getReturnType(), Parameters, Old.isVarArg());
  if (Ty == Old.getFunctionType())
    return;
  if (isPrintf(Old)) {
    // Unlike printf, the instruction is overloaded on its operands.
    IRBuilder<> Emit(&Call);
    return replaceInstruction(
        Call, createExtInstCall(Emit, spv::OpenCLStd::printf, Call.getType(),
                                SmallVector<Value *>(Call.args())));
  }
  std::string Name = B.Parameters.empty()
                         ? Old.getName().str()
                         : mangle(baseNameOf(Old.getName()), B.Parameters);
  Call.setCalledFunction(declareOverload(Old, Name, Ty));
}

static void narrowCall(CallInst &Call, bool IsOpenCL) {
  Function *Callee = Call.getCalledFunction();
  if (isa<AnyMemIntrinsic, AssumeInst>(Call)) {
    for (Use &Operand : Call.data_ops())
      if (Value *Source = beforeCast(Operand))
        Operand.set(Source);
    redeclareIntrinsic(Call);
  } else if (std::optional<Builtin> B =
                 Callee ? classifyBuiltin(*Callee, IsOpenCL) : std::nullopt) {
    if (!asksForSpace(*B))
      narrowBuiltin(Call, *B);
    else if (beforeCast(Call.getOperand(0)) && !Call.getType()->isVoidTy())
      answerForSpace(Call, *B, beforeCast(Call.getOperand(0)));
  }
}

static void narrowComparison(ICmpInst &I) {
  Value *A = beforeCast(I.getOperand(0)), *B = beforeCast(I.getOperand(1));
  Type *Ty = (A ? A : B)->getType();
  if (Value *Left = as(Ty, I.getOperand(0)), *Right = as(Ty, I.getOperand(1));
      Left && Right) {
    I.setOperand(0, Left);
    I.setOperand(1, Right);
  } else if (A && B) {
    // Two spaces share only null. Any order between them will do.
    IRBuilder<> Emit(&I);
    Value *Equal = Emit.CreateAnd(Emit.CreateIsNull(A), Emit.CreateIsNull(B));
    auto RankOf = [](Value *V) {
      return APInt(32, V->getType()->getPointerAddressSpace());
    };
    replaceInstruction(
        I, Emit.CreateSelect(Equal, Emit.getInt1(I.isTrueWhenEqual()),
                             Emit.getInt1(ICmpInst::compare(
                                 RankOf(A), RankOf(B), I.getPredicate()))));
  }
}

/// The generic address of private or local memory need not be its own. Only the
/// bits that tell its alignment are the same in both.
static bool isSameInEverySpace(PtrToIntInst &I) {
  using namespace PatternMatch;
  constexpr uint64_t LargestAlignment = 128;
  return all_of(I.users(), [](User *U) {
    const APInt *Bits = nullptr;
    return (match(U, m_And(m_Value(), m_APInt(Bits))) &&
            Bits->ult(LargestAlignment)) ||
           (match(U, m_URem(m_Value(), m_Power2(Bits))) &&
            Bits->ule(LargestAlignment));
  });
}

/// Two addresses in one space have the same difference and the same order
/// there as in the generic space. \p I subtracts or compares two integers.
static void narrowAddressPair(Instruction &I) {
  auto *Left = dyn_cast<PtrToIntInst>(I.getOperand(0));
  auto *Right = dyn_cast<PtrToIntInst>(I.getOperand(1));
  Value *A = Left ? beforeCast(Left->getOperand(0)) : nullptr;
  if (!A || Left->getType() != I.getDataLayout().getIntPtrType(A->getType()))
    return;
  Value *B = Right ? as(A->getType(), Right->getOperand(0)) : nullptr;
  auto *Comparison = dyn_cast<ICmpInst>(&I);
  if (Comparison && Comparison->isEquality() &&
      PatternMatch::match(I.getOperand(1), PatternMatch::m_Zero()))
    B = Constant::getNullValue(A->getType());
  if (!B || (Comparison && Comparison->isSigned()))
    return;
  IRBuilder<> Emit(&I);
  SmallVector<WeakTrackingVH, 2> Old(I.operand_values());
  I.setOperand(0, Emit.CreatePtrToInt(A, Left->getType()));
  I.setOperand(1, Emit.CreatePtrToInt(B, Left->getType()));
  for (Value *Address : Old)
    if (auto *Unused = dyn_cast_or_null<Instruction>(Address);
        Unused && Unused->use_empty())
      Unused->eraseFromParent();
}

/// \p I has a cast to the generic space among its operands.
static void narrow(Instruction &I, bool IsOpenCL) {
  if (auto *Call = dyn_cast<CallInst>(&I))
    return narrowCall(*Call, IsOpenCL);
  if (auto *Comparison = dyn_cast<ICmpInst>(&I))
    return narrowComparison(*Comparison);
  Use &Pointer = I.getOperandUse(isa<StoreInst>(I));
  Value *Source = beforeCast(Pointer);
  if (!Source)
    return;
  if (isa<AddrSpaceCastInst>(I) && I.getType() == Source->getType())
    replaceInstruction(I, Source);
  else if (isa<AddrSpaceCastInst>(I) &&
           I.getType()->getPointerAddressSpace() < AddrSpace::Generic)
    replaceInstruction(I, Constant::getNullValue(I.getType()));
  else if (isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I) ||
           (isa<PtrToIntInst>(I) &&
            (Source->getType()->getPointerAddressSpace() == AddrSpace::Global ||
             isSameInEverySpace(cast<PtrToIntInst>(I)))))
    Pointer.set(Source);
}

/// Inlining leaves pointers that go into an aggregate and come out again.
static void forwardMembers(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Extract = dyn_cast<ExtractValueInst>(&I);
        Extract && isGenericPointer(I.getType()))
      if (Value *Member = simplifyExtractValueInst(
              Extract->getAggregateOperand(), Extract->getIndices(),
              F.getDataLayout());
          Member && Member != &I)
        replaceInstruction(I, Member);
}

/// Null is null in every space. Clang casts it even in OpenCL C 1.2.
static void foldCastsOfNull(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (isa<AddrSpaceCastInst>(I) && isa<ConstantPointerNull>(I.getOperand(0)))
      replaceInstruction(I, Constant::getNullValue(I.getType()));
}

static void eraseUnusedPointers(Function &F) {
  SpaceFinder Generic(AddrSpace::Generic);
  SmallVector<WeakTrackingVH> Unused;
  for (Instruction &I : instructions(F)) {
    // A debugger still finds the variable.
    if (Value *Source = beforeCast(&I); Source && I.isUsedByMetadata())
      ValueAsMetadata::handleRAUW(&I, Source);
    if (Generic.isIn(I.getType()) && I.use_empty())
      Unused.emplace_back(&I);
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Unused);
}

void spirv::useKnownSpaces(Function &F) {
  foldCastsOfNull(F);
  forwardMembers(F);
  sinkCasts(F);
  for (Instruction &I : instructions(F))
    if (isa<ICmpInst>(I) || I.getOpcode() == Instruction::Sub)
      narrowAddressPair(I);
  bool IsOpenCL = isOpenCL(*F.getParent());
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (any_of(I.operand_values(), beforeCast))
      narrow(I, IsOpenCL);
  eraseUnusedPointers(F);
}
