//===- InferGeneric.cpp - Do without generic pointers ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL C 2.0 and C++ make most pointers generic, and not every device has
// those. From the kernels down, each function uses the spaces that its pointers
// are seen to come from. A callee is copied for each set of spaces that it is
// passed, and inlined where pointers would come back from it, or reach it in a
// variable.
//
// If all that is then left comes from global memory, the generic space is the
// global one. Otherwise the module needs GenericPointer after all.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Renumber.h"
#include "IRUtils/Retype.h"
#include "IRUtils/Variables.h"
#include "Legalize/AddressSpaces/KnownSpaces.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Mapping/FunctionPointers.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Linkages.h"
#include "Mapping/Metadata.h"
#include "Mapping/VectorCompute.h"
#include "Support/Limits.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace llvm::spirv;

constexpr auto GenericPointer = spv::Capability::GenericPointer;

namespace {

class Inference {
public:
  Inference(Module &M, const Options &Opts) : M(M), Opts(Opts) {}

  Error run();

private:
  bool mayCopy(Function &F);
  bool exchangesThroughMemory(CallInst &Call);
  bool mustInline(CallInst &Call);
  bool inlineCalls(Function &F);
  void promoteVariables(Function &F);
  Function *copyFor(Function &Callee, ArrayRef<Type *> Parameters);
  void specialise(CallInst &Call);
  Error visit(Function &F);
  bool onlyGlobalMemoryIsLeft();
  void becomeGlobal();

  Module &M;
  const Options &Opts;
  bool IsOpenCL = isOpenCL(M);
  SpaceFinder Generic{AddrSpace::Generic};
  /// The functions that may run, in the order in which they are visited.
  SetVector<Function *> Live;
  DenseMap<std::pair<Function *, FunctionType *>, Function *> Copies;
  SmallPtrSet<const Function *, 4> Recursive = CallOrder(M).Recursive;
  /// How many more instructions copying and inlining may add.
  int64_t Budget = limits::LoweringExpansion;
};

} // namespace

/// Whether another module may exchange generic pointers with \p Global.
static bool isShared(const GlobalObject &Global) {
  const auto *F = dyn_cast<Function>(&Global);
  if (Global.hasLocalLinkage() || isCompilerData(Global) ||
      (Global.isDeclaration() && Global.use_empty()) ||
      !SpaceFinder(AddrSpace::Generic).isIn(Global.getValueType()))
    return false;
  return !F ||
         !(F->isIntrinsic() || classifyBuiltin(*F, isOpenCL(*F->getParent())) ||
           (isKernel(*F) && !F->isDeclaration()));
}

static bool usesGenericPointers(const Module &M) {
  SpaceFinder Generic(AddrSpace::Generic);
  auto Mentions = [&](const Instruction &I) {
    if (const auto *Variable = dyn_cast<AllocaInst>(&I))
      return Generic.isIn(Variable->getAllocatedType());
    const auto *Step = dyn_cast<GetElementPtrInst>(&I);
    return Generic.isIn(I.getType()) ||
           (Step && Generic.isIn(Step->getSourceElementType())) ||
           any_of(I.operand_values(),
                  [&](const Value *V) { return Generic.isIn(V->getType()); });
  };
  auto Receives = [&](const Argument &Parameter) {
    Type *Held = Parameter.getPointeeInMemoryValueType();
    return Generic.isIn(Held ? Held : Parameter.getType());
  };
  return any_of(M.globals(),
                [&](const GlobalVariable &GV) {
                  return !isCompilerData(GV) && Generic.isIn(GV.getValueType());
                }) ||
         any_of(M, [&](const Function &F) {
           return !F.isDeclaration() && (any_of(F.args(), Receives) ||
                                         any_of(instructions(F), Mentions));
         });
}

/// Charges a copy of \p F to the budget, if it can be made.
bool Inference::mayCopy(Function &F) {
  if (F.isDeclarationForLinker() || F.isVarArg() || Budget < 0)
    return false;
  Budget -= F.getInstructionCount();
  forbidReplacing(F);
  return true;
}

/// Whether \p Call is given the address of a variable with generic pointers, or
/// of one that holds such an address, as a lambda does.
bool Inference::exchangesThroughMemory(CallInst &Call) {
  SmallSetVector<AllocaInst *, 4> Reached;
  auto Reach = [&](Value *V) {
    if (V->getType()->isPointerTy())
      if (auto *Variable =
              dyn_cast<AllocaInst>(getUnderlyingObject(V, limits::Nesting)))
        Reached.insert(Variable);
  };
  for_each(Call.args(), Reach);
  for (size_t Index = 0; Index != Reached.size(); ++Index) {
    if (Generic.isIn(Reached[Index]->getAllocatedType()))
      return true;
    SmallVector<User *> Users(Reached[Index]->users());
    while (!Users.empty()) {
      User *U = Users.pop_back_val();
      if (auto *Store = dyn_cast<StoreInst>(U))
        Reach(Store->getValueOperand());
      else if (isa<GetElementPtrInst, AddrSpaceCastInst>(U))
        append_range(Users, U->users());
    }
  }
  return false;
}

/// Whether \p F is told how to round, which its body would lose elsewhere.
static bool hasFloatModes(const Function &F) {
  const MDNode *List = F.getMetadata(DecorationsMetadata);
  return F.hasFnAttribute(FloatControlAttribute) ||
         (List && any_of(List->operands(), [](const Metadata *Entry) {
            return numberAt(dyn_cast_or_null<MDNode>(Entry), 0) !=
                   spv::word(spv::Decoration::LinkageAttributes);
          }));
}

bool Inference::mustInline(CallInst &Call) {
  Function *Callee = Call.getCalledFunction();
  if (!Callee || Callee->isDeclaration() || Recursive.contains(Callee) ||
      hasFloatModes(*Callee))
    return false;
  return Generic.isIn(Call.getType()) || exchangesThroughMemory(Call) ||
         any_of(Call.args(), [&](Value *Argument) {
           return !Argument->getType()->isPointerTy() &&
                  Generic.isIn(Argument->getType());
         });
}

bool Inference::inlineCalls(Function &F) {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I); Call && mustInline(*Call))
      Calls.push_back(Call);
  bool Inlined = false;
  // Inlining moves the rest of the block, so the last call goes first.
  for (CallInst *Call : reverse(Calls)) {
    InlineFunctionInfo Info;
    Inlined |= mayCopy(*Call->getCalledFunction()) &&
               InlineFunction(*Call, Info, /*MergeAttributes=*/false, nullptr,
                              /*InsertLifetime=*/false)
                   .isSuccess();
  }
  return Inlined;
}

/// Other variables stay in memory, for a debugger, unless pointers lie in
/// structs or arrays.
void Inference::promoteVariables(Function &F) {
  SmallVector<AllocaInst *> Plain;
  bool HasOthers = false;
  for (Instruction &I : F.getEntryBlock()) {
    auto *Variable = dyn_cast<AllocaInst>(&I);
    if (!Variable || !Generic.isIn(Variable->getAllocatedType()))
      continue;
    if (isGenericPointer(Variable->getAllocatedType()) &&
        isAllocaPromotable(Variable))
      Plain.push_back(Variable);
    else
      HasOthers = true;
  }
  if (!Plain.empty()) {
    DominatorTree Dominators(F);
    PromoteMemToReg(Plain, Dominators);
  } else if (HasOthers) {
    splitVariables(F);
  }
}

Function *Inference::copyFor(Function &Callee, ArrayRef<Type *> Parameters) {
  auto *Ty =
      FunctionType::get(Callee.getReturnType(), Parameters, Callee.isVarArg());
  if (Ty == Callee.getFunctionType())
    return nullptr;
  Function *&Copy = Copies[{&Callee, Ty}];
  if (Copy || !mayCopy(Callee))
    return Copy;
  ValueToValueMapTy Values;
  Copy = CloneFunction(&Callee, Values);
  // As a suffix, it would leave a name that consumers may know.
  Copy->setName("inferred." + Callee.getName());
  Copy->setLinkage(GlobalValue::InternalLinkage);
  Copy->removeFnAttr(ReferencedIndirectly);
  Copy->setComdat(nullptr);
  Copy = changeParameters(*Copy, Parameters,
                          [](IRBuilderBase &B, Argument &Old, Argument &New) {
                            New.removeAttr(Attribute::Returned);
                            return B.CreateAddrSpaceCast(&New, Old.getType());
                          });
  if (Recursive.contains(&Callee))
    Recursive.insert(Copy);
  return Copy;
}

/// Calls a copy that takes the pointers of \p Call where they came from.
void Inference::specialise(CallInst &Call) {
  Function *Callee = Call.getCalledFunction();
  if (!Callee || Callee->isDeclaration() || isKernel(*Callee))
    return;
  SmallVector<Value *> Arguments;
  for (Value *Given : Call.args()) {
    Value *Source = beforeCast(Given);
    if (isGenericPointer(Given->getType()) &&
        isa<ConstantPointerNull, UndefValue>(Given))
      Source = ConstantPointerNull::get(
          PointerType::get(M.getContext(), AddrSpace::Global));
    Arguments.push_back(Source ? Source : Given);
  }
  Function *Copy = copyFor(
      *Callee, map_to_vector(Arguments, [](Value *V) { return V->getType(); }));
  if (!Copy)
    return;
  Call.setCalledFunction(Copy);
  for (auto [Index, Argument] : enumerate(Arguments)) {
    Call.setArgOperand(Index, Argument);
    Call.removeParamAttr(Index, Attribute::Returned);
  }
}

Error Inference::visit(Function &F) {
  auto CountPointers = [&] {
    return count_if(instructions(F), [&](Instruction &I) {
      auto *Variable = dyn_cast<AllocaInst>(&I);
      return Generic.isIn(Variable ? Variable->getAllocatedType()
                                   : I.getType());
    });
  };
  // Each step shows the others more. A callee that never ends stops at the
  // limit.
  for (unsigned Round = 0; Round != limits::Nesting; ++Round) {
    if (Error E = lowerConstantExprs(F, Opts))
      return E;
    auto Before = CountPointers();
    useKnownSpaces(F);
    promoteVariables(F);
    if (CountPointers() == Before && !inlineCalls(F))
      break;
  }
  if (Error E = lowerConstantExprs(F, Opts))
    return E;
  useKnownSpaces(F);
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I))
      specialise(*Call);
  useKnownSpaces(F);
  for (Instruction &I : instructions(F))
    for (Value *Operand : I.operand_values())
      if (auto *Used = dyn_cast<Function>(Operand);
          Used && !Used->isDeclaration())
        Live.insert(Used);
  return Error::success();
}

/// Whether \p V is a cast between the generic space and any but the global one.
static bool meetsOtherSpace(const Value *V) {
  const auto *Cast = dyn_cast<AddrSpaceCastOperator>(V);
  if (!Cast)
    return false;
  auto [Low, High] =
      std::minmax({Cast->getSrcAddressSpace(), Cast->getDestAddressSpace()});
  return (Low == AddrSpace::Generic || High == AddrSpace::Generic) &&
         Low != AddrSpace::Global;
}

bool Inference::onlyGlobalMemoryIsLeft() {
  for (GlobalObject &Global : M.global_objects()) {
    Global.removeDeadConstantUsers();
    // A device that lacks generic pointers has no other module with any.
    if (isShared(Global) &&
        (isa<Function>(Global) || Opts.Policy.allows(GenericPointer)))
      return false;
    // In functions there are no constant expressions, so this finds those of
    // initialisers.
    if (Global.getAddressSpace() != AddrSpace::Global &&
        !isCompilerData(Global) && any_of(Global.users(), [](const User *U) {
          return isa<ConstantExpr>(U) &&
                 (meetsOtherSpace(U) || any_of(U->users(), meetsOtherSpace));
        }))
      return false;
  }
  return all_of(M, [&](Function &F) {
    std::optional<Builtin> B = classifyBuiltin(F, IsOpenCL);
    if (B && !F.use_empty() && Generic.isIn(F.getFunctionType()))
      return takesAnySpace(*B) || asksForSpace(*B);
    return none_of(make_pointer_range(instructions(F)), meetsOtherSpace);
  });
}

void Inference::becomeGlobal() {
  for (Function &F : M) {
    std::optional<Builtin> B = classifyBuiltin(F, IsOpenCL);
    if (!B || !asksForSpace(*B))
      continue;
    for (User *U : make_early_inc_range(F.users()))
      if (auto *Call = dyn_cast<CallInst>(U);
          Call && Call->getCalledFunction() == &F &&
          !Call->getType()->isVoidTy() &&
          isGenericPointer(Call->getOperand(0)->getType())) {
        IRBuilder<> Emit(Call);
        answerForSpace(
            *Call, *B,
            Emit.CreateAddrSpaceCast(Call->getOperand(0),
                                     Emit.getPtrTy(AddrSpace::Global)));
      }
  }
  renumberSpaces(M, {{AddrSpace::Generic, AddrSpace::Global}},
                 M.getDataLayout().getProgramAddressSpace());
}

Error Inference::run() {
  // On a device that lacks generic pointers, no other module can pass one.
  bool HidesExports =
      !Opts.Policy.allows(GenericPointer) && any_of(M, isKernel);
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    bool IsHidden =
        F.hasLocalLinkage() ||
        (isShared(F) && (HidesExports || F.isDiscardableIfUnused()));
    if (!IsHidden || isKernel(F) || any_of(F.users(), IsaPred<Constant>))
      Live.insert(&F);
  }
  for (size_t Index = 0; Index != Live.size(); ++Index)
    if (Error E = visit(*Live[Index]))
      return E;

  SmallVector<GlobalValue *> Dead;
  for (Function &F : M)
    if (!F.isDeclaration() && !Live.contains(&F))
      Dead.push_back(&F);
  eraseTogether(Dead);
  if (Opts.Policy.avoids(GenericPointer) && usesGenericPointers(M) &&
      onlyGlobalMemoryIsLeft())
    becomeGlobal();
  return Error::success();
}

static Error inferGenericPointers(Module &M, const Options &Opts) {
  return Inference(M, Opts).run();
}

/// An environment has no atomics on private memory, and IR has. The writer
/// makes plain accesses of those that it can recognise.
static bool mayHavePrivateAtomics(const Module &M) {
  bool HasAtomic = false, HasCast = false;
  for (const Function &F : M) {
    if (std::optional<Builtin> B = classifyBuiltin(F, isOpenCL(M));
        B && !F.arg_empty() && isGenericPointer(F.getArg(0)->getType()))
      HasAtomic |= B->Kind == Builtin::Atomic ||
                   spv::infoOf(B->opcode()).Class == spv::OpClass::Atomic;
    for (const Instruction &I : instructions(F)) {
      HasAtomic |= I.isAtomic() && !isa<FenceInst>(I) &&
                   isGenericPointer(I.getOperand(isa<StoreInst>(I))->getType());
      HasCast |=
          isa<AddrSpaceCastInst>(I) &&
          cast<AddrSpaceCastInst>(I).getSrcAddressSpace() == AddrSpace::Private;
    }
  }
  return HasAtomic && HasCast;
}

static bool isWorthInferring(const Module &M, const Options &Opts) {
  if (Opts.Policy.hasEnvironment() && mayHavePrivateAtomics(M))
    return true;
  if (!Opts.Policy.avoids(GenericPointer) || !usesGenericPointers(M))
    return false;
  // Where the device may have them, a module that shares any is left alone.
  return !Opts.Policy.allows(GenericPointer) ||
         none_of(M.global_objects(), [&](const GlobalObject &Global) {
           return !Global.isDiscardableIfUnused() && isShared(Global);
         });
}

const PassRow spirv::InferGenericPointers = {"spirv-infer-generic-pointers",
                                             inferGenericPointers,
                                             /*IsFor=*/nullptr,
                                             {},
                                             isWorthInferring};
