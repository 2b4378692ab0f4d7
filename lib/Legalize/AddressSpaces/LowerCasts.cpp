//===- LowerCasts.cpp - Casts that SPIR-V lacks ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V casts pointers only to and from the generic address space, and never
// constant ones. Front ends that take address space 0 for a flat one cast
// everything to it. Where the origin of such a pointer can be seen, accesses
// use it directly. Where it cannot, flat pointers become generic ones, which
// not every device has.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Retype.h"
#include "IRUtils/Shapes.h"
#include "Legalize/AddressSpaces/AddressSpaces.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Linkages.h"
#include "Support/Error.h"
#include "Support/Limits.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;

static bool isIllegalCast(unsigned From, unsigned To) {
  // The higher spaces belong to extensions, whose rules the writer knows.
  return std::max(From, To) <= AddrSpace::GlobalHost && !castBetween(From, To);
}

bool spirv::isIllegalCast(const AddrSpaceCastInst &Cast) {
  return ::isIllegalCast(Cast.getSrcAddressSpace(), Cast.getDestAddressSpace());
}

bool spirv::isPrintfCall(const Value &V) {
  const auto *Call = dyn_cast<CallInst>(&V);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && isPrintf(*Callee);
}

namespace {
/// An illegal cast, and the instruction or variable that holds it.
struct Finding {
  const AddrSpaceCastOperator *Cast;
  const Value *Holder;
};
} // namespace

static SmallVector<Finding> findInInitializers(const Module &M) {
  SmallVector<Finding> Found;
  SmallPtrSet<const Value *, 16> Seen;
  SmallVector<const User *> Worklist;
  for (const GlobalVariable &GV : M.globals()) {
    if (!isCompilerData(GV))
      Worklist.push_back(&GV);
    while (!Worklist.empty()) {
      const User *Next = Worklist.pop_back_val();
      if (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(Next))
        if (isIllegalCast(Cast->getSrcAddressSpace(),
                          Cast->getDestAddressSpace()) &&
            !isa<Function>(Cast->getPointerOperand()))
          Found.push_back({Cast, &GV});
      for (const Value *Part : Next->operand_values())
        if (hasParts(Part) && Seen.insert(Part).second)
          Worklist.push_back(cast<User>(Part));
    }
  }
  return Found;
}

static SmallVector<Finding> findIllegalCasts(const Module &M) {
  SmallVector<Finding> Found = findInInitializers(M);
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (const auto *Cast = dyn_cast<AddrSpaceCastInst>(&I))
        if (isIllegalCast(*Cast) && !isa<Function>(Cast->getPointerOperand()))
          Found.push_back({cast<AddrSpaceCastOperator>(Cast), Cast});
  return Found;
}

namespace {

/// Replaces the illegal casts that have an equivalent wherever they lead.
class CastRewriter {
public:
  void run(Function &F);

private:
  Value *rewrite(AddrSpaceCastInst &Cast);
  Value *inGlobalCopy(IRBuilderBase &B, Value *Pointer);

  DenseMap<GlobalVariable *, GlobalVariable *> Copies;
};

} // namespace

/// For a pointer into a constant table, the same place in a copy of the table
/// that is in global memory.
Value *CastRewriter::inGlobalCopy(IRBuilderBase &B, Value *Pointer) {
  SmallVector<GetElementPtrInst *> Steps;
  while (auto *Step = dyn_cast<GetElementPtrInst>(Pointer)) {
    if (Steps.size() == limits::Nesting || Step->getType()->isVectorTy())
      return nullptr;
    Steps.push_back(Step);
    Pointer = Step->getPointerOperand();
  }
  auto *Table = dyn_cast<GlobalVariable>(Pointer);
  if (!Table || !Table->isConstant() || !Table->hasDefinitiveInitializer())
    return nullptr;

  GlobalVariable *&Copy = Copies[Table];
  if (!Copy) {
    Copy = cloneGlobal(*Table, Table->getValueType(), AddrSpace::Global);
    Copy->setLinkage(GlobalValue::InternalLinkage);
    Copy->setName(Table->getName() + ".global");
  }
  Pointer = Copy;
  for (GetElementPtrInst *Step : reverse(Steps))
    Pointer = B.CreateGEP(Step->getSourceElementType(), Pointer,
                          SmallVector<Value *>(Step->indices()), "",
                          Step->getNoWrapFlags());
  return Pointer;
}

Value *CastRewriter::rewrite(AddrSpaceCastInst &Cast) {
  Value *Source = Cast.getPointerOperand();
  Type *Ty = Cast.getType();
  if (isa<ConstantPointerNull, ConstantAggregateZero, UndefValue>(Source))
    return Constant::getNullValue(Ty);

  auto MeetsGlobal = [](unsigned Space) {
    return Space == AddrSpace::Global ||
           !isIllegalCast(Space, AddrSpace::Global);
  };
  if (!MeetsGlobal(Cast.getDestAddressSpace()))
    return nullptr;
  IRBuilder<> B(&Cast);
  Value *Global = nullptr;
  if (MeetsGlobal(Cast.getSrcAddressSpace()))
    Global = B.CreateAddrSpaceCast(
        Source, Ty->getWithNewType(B.getPtrTy(AddrSpace::Global)));
  else if (Cast.getSrcAddressSpace() == AddrSpace::Constant)
    Global = inGlobalCopy(B, Source);
  if (!Global || Global->getType() == Ty)
    return Global;
  // Folding would merge two casts of a constant back into the illegal one.
  return B.Insert(new AddrSpaceCastInst(Global, Ty));
}

void CastRewriter::run(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Cast = dyn_cast<AddrSpaceCastInst>(&I);
        Cast && isIllegalCast(*Cast))
      if (Value *New = rewrite(*Cast))
        replaceInstruction(I, New);
}

/// A function's variables are private, whatever the front end calls that.
static void makeAllocasPrivate(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Alloca = dyn_cast<AllocaInst>(&I);
    if (!Alloca || Alloca->getAddressSpace() == AddrSpace::Private)
      continue;
    IRBuilder<> B(Alloca);
    AllocaInst *Private = B.CreateAlloca(
        Alloca->getAllocatedType(), AddrSpace::Private, Alloca->getArraySize());
    Private->setAlignment(Alloca->getAlign());
    Private->copyMetadata(*Alloca);
    Private->takeName(Alloca);
    for (Use &U : make_early_inc_range(Alloca->uses())) {
      if (auto *Marker = dyn_cast<LifetimeIntrinsic>(U.getUser())) {
        U.set(Private);
        redeclareIntrinsic(*Marker);
      }
    }
    replaceInstruction(*Alloca,
                       B.CreateAddrSpaceCast(Private, Alloca->getType()));
  }
}

static Error removeWhereOriginIsKnown(Module &M, const Options &Opts,
                                      CastRewriter &Rewriter) {
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    makeAllocasPrivate(F);
    // Some intrinsics exist for address space 0 alone, and others hide where
    // a pointer comes from.
    if (Error E = lowerIntrinsicsButCopies(F, Opts))
      return E;
    if (Error E = lowerConstantExprs(F, Opts))
      return E;
    inferAddressSpaces(F);
    Rewriter.run(F);
  }
  return Error::success();
}

/// Whether the host would have to pass a private pointer, which it cannot. So
/// this module's address space 0 is a flat one.
static bool takesFlatArguments(const Module &M, const Options &Opts) {
  if (!Opts.Policy.hasEnvironment())
    return false;
  SpaceFinder Flat(AddrSpace::Private);
  return any_of(M, [&](const Function &F) {
    return isKernel(F) && !F.isDeclaration() &&
           any_of(F.args(), [&](const Argument &A) {
             Type *Held = A.getPointeeInMemoryValueType();
             return Flat.isIn(Held ? Held : A.getType());
           });
  });
}

static Error lowerAddressSpaceCasts(Module &M, const Options &Opts) {
  CastRewriter Rewriter;
  if (Error E = removeWhereOriginIsKnown(M, Opts, Rewriter))
    return E;

  SmallVector<Finding> Left = findIllegalCasts(M);
  if (takesFlatArguments(M, Opts) || any_of(Left, [](const Finding &F) {
        return F.Cast->getSrcAddressSpace() == AddrSpace::Private ||
               F.Cast->getDestAddressSpace() == AddrSpace::Private;
      })) {
    if (Error E = makeFlatPointersGeneric(M, Opts))
      return E;
    CastRewriter AfterRetyping;
    if (Error E = removeWhereOriginIsKnown(M, Opts, AfterRetyping))
      return E;
    Left = findIllegalCasts(M);
  }

  if (Left.empty())
    return Error::success();
  const Finding &First = Left.front();
  return makeError(
      ErrorKind::Unsupported, locate(*First.Holder),
      "SPIR-V cannot cast a pointer from address space {0} to {1}, "
      "and the result is used for more than loads and stores",
      First.Cast->getSrcAddressSpace(), First.Cast->getDestAddressSpace());
}

static bool leavesItsSpace(const Instruction &I) {
  if (const auto *Cast = dyn_cast<AddrSpaceCastInst>(&I))
    return isIllegalCast(*Cast);
  return cast<AllocaInst>(I).getAddressSpace() != AddrSpace::Private;
}

const PassRow spirv::LowerAddressSpaceCasts = {
    "spirv-lower-address-space-casts",
    lowerAddressSpaceCasts,
    when<leavesItsSpace>,
    {Instruction::AddrSpaceCast, Instruction::Alloca},
    [](const Module &M, const Options &Opts) {
      return !findInInitializers(M).empty() || takesFlatArguments(M, Opts);
    }};
