//===- Inline.cpp - Bring pointers into the kernels -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Only in a kernel can it be seen which buffer a pointer leads into. So each
// function is inlined, unless it merely computes: it touches nothing but its
// own variables and constant tables. Callees are simplified first, since
// unoptimised code would grow beyond all bounds.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Replacements.h"
#include "Legalize/Bodies.h"
#include "Legalize/Vulkan/Emit.h"
#include "Legalize/Vulkan/Pipeline.h"
#include "Legalize/Vulkan/Simplify.h"
#include "Mapping/KernelMetadata.h"
#include "Support/Limits.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::OpClass;

namespace {

class Inliner {
public:
  Inliner(Module &M, const Options &Opts, bool IsAgain)
      : M(M), Opts(Opts), IsAgain(IsAgain) {}

  Error run();

private:
  bool onlyComputes(const CallInst &Call) const;
  bool onlyComputes(const Function &F) const;
  bool isToBeInlined(const CallBase &Call) const;
  SmallVector<CallInst *> callsToInline(Function &F) const;
  bool mayWait(Function &F) const;
  Error visit(Function &F);

  Module &M;
  const Options &Opts;
  /// Whether the functions have been simplified before.
  bool IsAgain;
  bool IsOpenCL = isOpenCL(M);
  /// The functions that stay such.
  SmallPtrSet<const Function *, 16> Kept;
  /// Those whose calls are inlined only once they are in their caller.
  SmallPtrSet<const Function *, 16> Waiting;
  /// How many more instructions the module may grow by.
  int64_t Budget = limits::LoweringExpansion;
};

} // namespace

/// Drops what only describes the program. Lines stay.
static void dropHints(Function &F) {
  for (Argument &Parameter : F.args())
    if (!isKernel(F))
      Parameter.removeAttr(Attribute::NoAlias);
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    I.dropDbgRecords();
    Intrinsic::ID ID = intrinsicOf(&I);
    if (is_contained({Intrinsic::annotation, Intrinsic::ptr_annotation,
                      Intrinsic::expect},
                     ID))
      replaceInstruction(I, I.getOperand(0));
    else if (is_contained({Intrinsic::assume, Intrinsic::var_annotation,
                           Intrinsic::experimental_noalias_scope_decl,
                           Intrinsic::lifetime_start, Intrinsic::lifetime_end,
                           Intrinsic::stackrestore},
                          ID))
      I.eraseFromParent();
  }
}

/// Counts \p T and its members at every level, but stops at one more than
/// limits::SplitMembers.
static uint64_t membersWithin(const Type *T) {
  uint64_t Count = 1;
  if (T->isArrayTy())
    Count += std::min(T->getArrayNumElements(), limits::SplitMembers) *
             membersWithin(T->getArrayElementType());
  else if (T->isStructTy())
    for (const Type *Member : T->subtypes())
      Count += Count > limits::SplitMembers ? 0 : membersWithin(Member);
  return std::min(Count, limits::SplitMembers + 1);
}

/// An access to a whole aggregate becomes one for each member. That is refused
/// for a large one, unless it is half of a copy.
static Error checkLargeAccesses(Function &F) {
  SmallVector<WeakVH> Large;
  for (Instruction &I : instructions(F))
    if (isa<LoadInst, StoreInst>(I) &&
        membersWithin(getLoadStoreType(&I)) > limits::SplitMembers)
      Large.emplace_back(&I);
  for (Value *Access : Large) {
    if (!Access)
      continue;
    auto *Load = dyn_cast<LoadInst>(Access);
    auto *Store = Load && Load->hasOneUse()
                      ? dyn_cast<StoreInst>(Load->getNextNode())
                      : nullptr;
    if (!Store || Store->getValueOperand() != Load)
      return overLimit(locate(*Access), "one access has", limits::SplitMembers,
                       "members");
    IRBuilder<>(Store).CreateMemMove(
        Store->getPointerOperand(), Store->getAlign(),
        Load->getPointerOperand(), Load->getAlign(),
        F.getDataLayout().getTypeStoreSize(Load->getType()),
        Load->isVolatile() || Store->isVolatile());
    Store->eraseFromParent();
    Load->eraseFromParent();
  }
  return Error::success();
}

/// A struct that is passed by value is each work-item's own copy.
static void copyArguments(Function &Kernel) {
  IRBuilder<> B(&Kernel.getEntryBlock().front());
  for (Argument &Parameter : Kernel.args()) {
    if (!Parameter.hasByValAttr() || Parameter.use_empty() ||
        Kernel.getAttributes().hasParamAttr(Parameter.getArgNo(), IsCopied) ||
        Parameter.getType()->getPointerAddressSpace() != AddrSpace::Private)
      continue;
    Type *Held = Parameter.getParamByValType();
    AllocaInst *Copy = B.CreateAlloca(Held, nullptr, Parameter.getName());
    Copy->setAlignment(
        std::max(Copy->getAlign(), Parameter.getParamAlign().valueOrOne()));
    Parameter.replaceAllUsesWith(Copy);
    Parameter.addAttr(Attribute::get(B.getContext(), IsCopied));
    // The host's bytes start at a word.
    B.CreateMemCpy(Copy, Copy->getAlign(), &Parameter, Align(4),
                   B.getInt32(Kernel.getDataLayout().getTypeAllocSize(Held)));
  }
}

/// Whether a function that stays may take or return a \p T. Integers of 64 bits
/// may yet be split, which does not reach across calls. Drivers fail on
/// parameters that hold nothing.
static bool isPlain(Type *T) {
  return all_of(typesWithin(T), [](const Type *Part) {
    return !Part->isPtrOrPtrVectorTy() && !Part->isTargetExtTy() &&
           !Part->isIntegerTy(64) && !Part->isEmptyTy();
  });
}

bool Inliner::onlyComputes(const CallInst &Call) const {
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || !Callee->isDeclaration())
    return Kept.contains(Callee);
  std::optional<Builtin> B = classifyBuiltin(*Callee, IsOpenCL);
  if (!B)
    return isa<MemIntrinsic>(Call) ||
           (Call.doesNotAccessMemory() && !Call.isConvergent() &&
            !Callee->getName().starts_with("llvm.spv."));
  if (B->Kind == Builtin::ExtInst)
    return B->number<spv::OpenCLStd>() != spv::OpenCLStd::printf;
  return B->Kind == Builtin::Conversion || B->Kind == Builtin::AnyOrAll ||
         is_contained(
             {OpClass::Arithmetic, OpClass::Bit, OpClass::RelationalAndLogical},
             spv::infoOf(B->opcode()).Class);
}

bool Inliner::onlyComputes(const Function &F) const {
  auto IsForeign = [](const Value *V) {
    const auto *Global = dyn_cast<GlobalVariable>(V);
    return Global && !(Global->isConstant() && Global->hasInitializer());
  };
  return !isKernel(F) && all_of(F.getFunctionType()->subtypes(), isPlain) &&
         all_of(instructions(F), [&](const Instruction &I) {
           const auto *Call = dyn_cast<CallInst>(&I);
           return !isa<IntToPtrInst, AddrSpaceCastInst, FenceInst>(I) &&
                  !(isa<LoadInst, ExtractValueInst>(I) &&
                    I.getType()->isPtrOrPtrVectorTy()) &&
                  none_of(I.operand_values(), IsForeign) &&
                  (!Call || onlyComputes(*Call));
         });
}

bool Inliner::isToBeInlined(const CallBase &Call) const {
  const Function *Callee = Call.getCalledFunction();
  return Callee && !Callee->isDeclaration() && !Kept.contains(Callee);
}

SmallVector<CallInst *> Inliner::callsToInline(Function &F) const {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(F)) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call)
      continue;
    // A block is called through a generic pointer.
    Call->setCalledOperand(Call->getCalledOperand()->stripPointerCasts());
    if (isToBeInlined(*Call))
      Calls.push_back(Call);
  }
  return Calls;
}

static Error refuseRecursion(const Value &Place) {
  return makeError(ErrorKind::Unsupported, locate(Place),
                   "Vulkan has no recursion");
}

/// Whether \p F is a link in a long chain of calls. Each link would otherwise
/// get a copy of all those below it.
bool Inliner::mayWait(Function &F) const {
  constexpr unsigned Large = 1000;
  auto IsLong = [&](const CallInst *Call) {
    const Function *Callee = Call->getCalledFunction();
    return Waiting.contains(Callee) || Callee->getInstructionCount() > Large;
  };
  if (isKernel(F) || !F.hasOneUse() || !isDirectCall(*F.use_begin()) ||
      all_of(F.getFunctionType()->subtypes(), isPlain))
    return false;
  return any_of(callsToInline(F), IsLong) &&
         none_of(instructions(F), [](const Instruction &I) {
           return isa<CallInst>(I) && !cast<CallInst>(I).getCalledFunction();
         });
}

Error Inliner::visit(Function &F) {
  // Simplifying may show whom an indirect call is to.
  for (unsigned Round = 0; Round != limits::Nesting; ++Round) {
    SmallVector<CallInst *> Calls = callsToInline(F);
    if (Calls.empty() &&
        (Round || (IsAgain && none_of(F.getEntryBlock(), IsaPred<AllocaInst>))))
      return Error::success();
    int64_t Before = F.getInstructionCount(), Added = 0;
    // Inlining moves the rest of the block, so the last call goes first.
    while (!Calls.empty()) {
      CallInst *Call = Calls.pop_back_val();
      Function &Callee = *Call->getCalledFunction();
      if (&Callee == &F)
        return refuseRecursion(*Call);
      Added += Callee.getInstructionCount();
      if (Added > Budget)
        return overLimit(locate(*Call), "inlining adds",
                         limits::LoweringExpansion, "instructions");
      InlineFunctionInfo Info;
      if (InlineResult Result =
              InlineFunction(*Call, Info, /*MergeAttributes=*/false, nullptr,
                             /*InsertLifetime=*/false);
          !Result.isSuccess())
        return makeError(ErrorKind::Unsupported, locate(*Call),
                         "Vulkan needs this call inlined, but: {0}",
                         Result.getFailureReason());
      if (Waiting.contains(&Callee))
        for (CallBase *Inner : Info.InlinedCallSites)
          if (isToBeInlined(*Inner))
            Calls.push_back(cast<CallInst>(Inner));
      if (Callee.use_empty() && !isKernel(Callee)) {
        Budget += Callee.getInstructionCount();
        Callee.deleteBody();
      }
    }
    if (Error E = simplify(F, Opts))
      return E;
    Budget -= F.getInstructionCount() - Before;
  }
  return refuseRecursion(F);
}

Error Inliner::run() {
  shieldOddLanes(M);
  CallOrder Order(M);
  for (Function *F : Order.CalleesFirst) {
    if (Order.Recursive.contains(F))
      return refuseRecursion(*F);
    dropHints(*F);
    if (Error E = checkLargeAccesses(*F))
      return E;
    if (isKernel(*F))
      copyArguments(*F);
  }
  for (Function *F : Order.CalleesFirst) {
    if (F->isDeclaration())
      continue;
    if (mayWait(*F))
      Waiting.insert(F);
    if (Error E = Waiting.contains(F) ? simplify(*F, Opts) : visit(*F))
      return E;
    if (onlyComputes(*F))
      Kept.insert(F);
  }
  if (Error E = keepWhatKernelsReach(M))
    return E;

  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && !Call->getCalledFunction())
        return makeError(ErrorKind::Unsupported, locate(I),
                         Call->isInlineAsm()
                             ? "Vulkan has no inline assembly"
                             : "Vulkan has no indirect calls, and the target "
                               "of this one is not known");
  // With no such call, the address of a function need only be its own.
  SmallVector<Replacement> Addresses;
  for (Function &F : M)
    if (F.hasAddressTaken())
      Addresses.emplace_back(
          &F, ConstantExpr::getIntToPtr(
                  ConstantInt::get(M.getDataLayout().getIntPtrType(F.getType()),
                                   16 * (Addresses.size() + 1)),
                  F.getType()));
  replaceInAggregates(Addresses);
  for (auto [F, Address] : Addresses)
    F->replaceUsesWithIf(Address, [](Use &U) { return !isDirectCall(U); });
  return keepWhatKernelsReach(M);
}

template <bool IsAgain>
static Error inlineCalls(Module &M, const Options &Opts) {
  return Inliner(M, Opts, IsAgain).run();
}

const PassRow vulkan::Inline = {"spirv-vulkan-inline", inlineCalls<false>};
const PassRow vulkan::InlineAgain = {"spirv-vulkan-inline-again",
                                     inlineCalls<true>};
