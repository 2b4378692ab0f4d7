//===- FlatPointers.cpp - Address space 0 as the generic one --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Once a pointer into another address space has been cast to address space 0
// and stored or passed on, any pointer of that type may be such a one. So the
// type changes throughout the module. What really is private, such as a
// function's variables, meets the rest through casts.
//
// Other modules go on taking address space 0 for private. An exported function
// therefore keeps its signature, and where that cannot be, a program hides the
// function and a library is refused.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Retype.h"
#include "IRUtils/Shapes.h"
#include "Legalize/AddressSpaces/AddressSpaces.h"
#include "Legalize/Bodies.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Linkages.h"
#include "Support/Error.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

class Retyper {
public:
  explicit Retyper(Module &M)
      : M(M), Context(M.getContext()),
        PrivateTy(PointerType::get(Context, AddrSpace::Private)),
        GenericTy(PointerType::get(Context, AddrSpace::Generic)),
        Diag([this] { return Place ? locate(*Place) : Location(); }) {}

  Error run();

private:
  Type *map(Type *Ty) { return Types(Ty); }

  Constant *map(Constant *C);
  AttributeList map(AttributeList Attributes);

  bool meetsFlatPointers(Function &Declaration);
  bool canKeepSignature(Function &F);
  bool sharesThroughMemory(Function &F);
  Error checkInterface();
  void keepSignatures();
  FunctionType *newSignature(Function &F);
  void retypeSignature(Function &F);
  void retypeGlobal(GlobalVariable &GV);
  void retype(Instruction &I);
  void connect(Instruction &I);
  void connectCall(CallInst &Call);
  void passAsPrivate(CallInst &Call, Use &Argument);
  void castToGeneric(Value &V, Instruction *Before);

  Module &M;
  LLVMContext &Context;
  PointerType *PrivateTy;
  PointerType *GenericTy;
  TypeReplacer Types{[this](Type *Ty) -> Type * {
    if (Ty == PrivateTy)
      return GenericTy;
    return Ty->isTargetExtTy() ? Ty : nullptr;
  }};
  DenseMap<Constant *, Constant *> Constants;
  /// The exported functions that take and give private pointers as before.
  SmallPtrSet<const Function *, 8> Kept;
  /// Pointers through which no flat pointer is loaded or stored.
  DenseSet<Value *> Cleared;
  const Value *Place = nullptr;
  Diagnostics Diag;
};

} // namespace

Constant *Retyper::map(Constant *C) {
  Type *Ty = map(C->getType());
  if (Diag.failed() || isa<PoisonValue>(C))
    return PoisonValue::get(Ty);
  if (isa<UndefValue>(C))
    return UndefValue::get(Ty);
  if (C->isNullValue())
    return Constant::getNullValue(Ty);
  if (!hasParts(C))
    return Ty == C->getType() ? C : ConstantExpr::getAddrSpaceCast(C, Ty);
  if (Constant *Known = Constants.lookup(C))
    return Known;

  SmallVector<Constant *> Parts;
  for (Value *Part : C->operand_values())
    Parts.push_back(map(cast<Constant>(Part)));
  Constant *New = nullptr;
  if (isa<ConstantAggregate>(C))
    New = compositeOf(Ty, Parts);
  else if (isa<AddrSpaceCastOperator>(C))
    New = ConstantExpr::getPointerCast(Parts[0], Ty);
  else if (auto *Step = dyn_cast<GEPOperator>(C))
    New = cast<ConstantExpr>(C)->getWithOperands(
        Parts, Ty, false, map(Step->getSourceElementType()));
  else
    New = cast<ConstantExpr>(C)->getWithOperands(Parts, Ty);
  return Constants[C] = New;
}

AttributeList Retyper::map(AttributeList Attributes) {
  return mapTypes(Attributes, [&](Type *Ty) { return map(Ty); });
}

bool spirv::isPlainlyPrivate(const Value *Pointer) {
  const Value *Object = getUnderlyingObject(Pointer);
  if (const auto *Parameter = dyn_cast<Argument>(Object))
    return Parameter->hasByValAttr();
  return isa<AllocaInst, ConstantPointerNull>(Object);
}

/// Whether a function that is defined elsewhere takes or gives pointers that
/// may be flat ones. If not, it keeps the signature that its definition has.
bool Retyper::meetsFlatPointers(Function &Declaration) {
  if (Declaration.getIntrinsicID() != Intrinsic::not_intrinsic)
    return false;
  return any_of(Declaration.users(), [&](User *U) {
    auto *Call = dyn_cast<CallBase>(U);
    if (!Call || Call->getCalledFunction() != &Declaration)
      return false;
    if (map(Call->getType()) != Call->getType())
      return true;
    return any_of(zip(Declaration.args(), Call->args()), [&](auto Pair) {
      Value *Given = std::get<1>(Pair);
      Type *Ty = Given->getType();
      return Ty == PrivateTy ? !isPlainlyPrivate(Given) : map(Ty) != Ty;
    });
  });
}

static bool isExported(const Function &F) {
  return !F.isDeclaration() && !F.hasLocalLinkage() && !isKernel(F);
}

/// Whether casts at its start and its end let \p F serve callers that have
/// private pointers. Pointers inside aggregates get none, and a result must
/// have come from the caller.
bool Retyper::canKeepSignature(Function &F) {
  if (F.isVarArg() || map(F.getAttributes()) != F.getAttributes() ||
      any_of(F.getFunctionType()->subtypes(),
             [&](Type *Ty) { return Ty != PrivateTy && map(Ty) != Ty; }))
    return false;
  SmallVector<const Value *> Origins;
  if (F.getReturnType() == PrivateTy)
    for (BasicBlock &Block : F)
      if (auto *Return = dyn_cast<ReturnInst>(Block.getTerminator()))
        getUnderlyingObjects(Return->getReturnValue(), Origins);
  return all_of(Origins, [&](const Value *Origin) {
    return isa<Argument, ConstantData>(Origin) &&
           Origin->getType() == PrivateTy;
  });
}

/// Whether \p F or a callee can be seen to load or store a flat pointer in the
/// memory that the caller of \p F gives it.
bool Retyper::sharesThroughMemory(Function &F) {
  SetVector<Value *> Pointers;
  auto Follow = [&](Value *V) {
    if (V->getType()->isPointerTy() && !Cleared.contains(V))
      Pointers.insert(V);
  };
  for_each(make_pointer_range(F.args()), Follow);
  for (size_t Index = 0; Index != Pointers.size(); ++Index) {
    for (Use &U : Pointers[Index]->uses()) {
      auto *I = cast<Instruction>(U.getUser());
      if (isa<StoreInst>(I) && U.getOperandNo() == 0) {
        // Unoptimised code keeps each parameter in a variable.
        if (isa<AllocaInst>(I->getOperand(1)))
          for (User *Load : I->getOperand(1)->users())
            if (isa<LoadInst>(Load))
              Follow(Load);
      } else if (auto *Call = dyn_cast<CallBase>(I)) {
        Function *Callee = Call->getCalledFunction();
        if (Callee && U.getOperandNo() < Callee->arg_size())
          Follow(Callee->getArg(U.getOperandNo()));
      } else if (Type *Accessed = I->getAccessType();
                 Accessed && map(Accessed) != Accessed) {
        return true;
      } else {
        Follow(I);
      }
    }
  }
  Cleared.insert(Pointers.begin(), Pointers.end());
  return false;
}

/// Refuses the module if a flat pointer may pass between it and another.
Error Retyper::checkInterface() {
  // A program's own symbols are seldom meant for other modules. A linker
  // refuses an import that has other pointers than the definition.
  bool IsProgram = any_of(M, isKernel);
  SmallVector<const GlobalObject *> Shared;
  bool Escapes = false;
  auto Add = [&](const GlobalObject &Global, bool IsSafe) {
    Shared.insert(IsSafe ? Shared.end() : Shared.begin(), &Global);
    Escapes |= !IsSafe;
  };
  for (GlobalVariable &GV : M.globals())
    if (!GV.hasLocalLinkage() && !isCompilerData(GV) &&
        map(GV.getValueType()) != GV.getValueType())
      Add(GV, GV.isDeclaration() ? GV.use_empty() : IsProgram);
  bool IsOpenCL = isOpenCL(M);
  for (Function &F : M) {
    bool Changes = map(F.getFunctionType()) != F.getFunctionType();
    if (!isExported(F)) {
      if (F.isDeclaration() && !F.isIntrinsic() && meetsFlatPointers(F) &&
          !classifyBuiltin(F, IsOpenCL))
        Add(F, /*IsSafe=*/false);
    } else if ((!Changes || canKeepSignature(F)) && !sharesThroughMemory(F)) {
      if (Changes)
        Add(F, /*IsSafe=*/true);
    } else if (IsProgram || F.isDiscardableIfUnused()) {
      F.setLinkage(GlobalValue::InternalLinkage);
    } else {
      Add(F, /*IsSafe=*/false);
    }
  }
  if (!Escapes)
    return Error::success();

  constexpr size_t MostNames = 4;
  SmallVector<StringRef> Names;
  for (const GlobalObject *Global : ArrayRef(Shared).take_front(MostNames))
    Names.push_back(Global->getName());
  return makeError(
      ErrorKind::Unsupported, locate(*Shared.front()),
      "address space 0 holds flat pointers here, but other modules would take "
      "those of '{0}'{1} for private ones; translate every module with "
      "--spirv-addrspace-map=0:4,4:0, or make the symbols internal",
      join(Names, "', '"), Shared.size() > MostNames ? " and more" : "");
}

/// Leaves each exported function as a shell around one that may change.
void Retyper::keepSignatures() {
  for (Function &F : M) {
    if (!isExported(F) || map(F.getFunctionType()) == F.getFunctionType())
      continue;
    // Each module that uses a linkonce function has a copy of its own.
    if (F.isDiscardableIfUnused()) {
      F.setLinkage(GlobalValue::InternalLinkage);
      continue;
    }
    // Indirect calls change their signatures too.
    F.replaceNonMetadataUsesWith(splitOffBody(F));
    Kept.insert(&F);
  }
}

/// The host gives a kernel buffers, or values in private memory.
FunctionType *Retyper::newSignature(Function &F) {
  if (Kept.contains(&F))
    return F.getFunctionType();
  auto *Ty = cast<FunctionType>(map(F.getFunctionType()));
  if (F.getCallingConv() != CallingConv::SPIR_KERNEL || F.isDeclaration())
    return Ty;
  SmallVector<Type *> Parameters(Ty->params());
  for (Argument &Parameter : F.args())
    if (Parameter.getType() == PrivateTy)
      Parameters[Parameter.getArgNo()] =
          Parameter.hasPointeeInMemoryValueAttr()
              ? PrivateTy
              : PointerType::get(Context, AddrSpace::Global);
  return FunctionType::get(Ty->getReturnType(), Parameters, Ty->isVarArg());
}

/// Makes the users of \p V, which expect a generic pointer, get one.
void Retyper::castToGeneric(Value &V, Instruction *Before) {
  IRBuilder<> B(Before);
  Value *Cast = B.CreateAddrSpaceCast(&V, GenericTy);
  V.replaceUsesWithIf(Cast, [&](Use &U) { return U.getUser() != Cast; });
}

void Retyper::retypeSignature(Function &F) {
  Function *New = moveToSignature(F, newSignature(F), F.getAddressSpace());
  New->setAttributes(map(F.getAttributes()));
  for (auto [Old, Parameter] : zip(F.args(), New->args())) {
    bool WasFlat = Old.getType() == PrivateTy;
    Old.mutateType(Parameter.getType());
    Old.replaceAllUsesWith(&Parameter);
    Parameter.takeName(&Old);
    if (WasFlat && Parameter.getType() != GenericTy)
      castToGeneric(Parameter, &New->getEntryBlock().front());
  }
  // The next function may be made where this one was.
  Kept.erase(&F);
  F.replaceAllUsesWith(New);
  F.eraseFromParent();
}

void Retyper::retypeGlobal(GlobalVariable &GV) {
  Type *Ty = map(GV.getValueType());
  Constant *Value = GV.hasInitializer() ? map(GV.getInitializer()) : nullptr;
  if (Ty == GV.getValueType()) {
    GV.setInitializer(Value);
    return;
  }
  GlobalVariable *New = cloneGlobal(GV, Ty, GV.getAddressSpace());
  New->setInitializer(Value);
  New->takeName(&GV);
  // This replaces the constants that name the variable.
  Constants.shrink_and_clear();
  GV.replaceAllUsesWith(New);
  GV.eraseFromParent();
}

/// Changes every type in \p I, whether or not the result is valid yet.
void Retyper::retype(Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  for (Use &Operand : I.operands())
    if (auto *C = dyn_cast<Constant>(Operand))
      if (!Call || !Call->isCallee(&Operand))
        Operand.set(map(C));

  if (auto *Alloca = dyn_cast<AllocaInst>(&I)) {
    Alloca->setAllocatedType(map(Alloca->getAllocatedType()));
    return;
  }
  I.mutateType(map(I.getType()));
  if (auto *Step = dyn_cast<GetElementPtrInst>(&I)) {
    Step->setSourceElementType(map(Step->getSourceElementType()));
    Step->setResultElementType(map(Step->getResultElementType()));
  } else if (Call) {
    Call->mutateFunctionType(cast<FunctionType>(map(Call->getFunctionType())));
    Call->setAttributes(map(Call->getAttributes()));
  }
}

void Retyper::passAsPrivate(CallInst &Call, Use &Argument) {
  auto *Cast = dyn_cast<AddrSpaceCastOperator>(Argument);
  if (Cast && Cast->getPointerOperand()->getType() == PrivateTy) {
    Argument.set(Cast->getPointerOperand());
    return;
  }
  if (isa<ConstantPointerNull>(Argument)) {
    Argument.set(ConstantPointerNull::get(PrivateTy));
    return;
  }
  Argument.set(IRBuilder<>(&Call).CreateAddrSpaceCast(Argument, PrivateTy));
}

/// Whether the pointers that \p Call takes or gives must stay private.
static bool worksOnStack(const CallInst &Call) {
  return is_contained({Intrinsic::lifetime_start, Intrinsic::lifetime_end,
                       Intrinsic::stacksave, Intrinsic::stackrestore,
                       Intrinsic::var_annotation},
                      Call.getIntrinsicID());
}

void Retyper::connectCall(CallInst &Call) {
  auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  if (!Callee || Callee->getFunctionType() == Call.getFunctionType() ||
      Callee->arg_size() != Call.getFunctionType()->getNumParams())
    return;
  FunctionType *Ty = Callee->getFunctionType();
  // A call that disagreed with its callee before is not for us to mend.
  if (map(Ty) != Call.getFunctionType() &&
      Callee->getCallingConv() != CallingConv::SPIR_KERNEL)
    return;
  // So that the call is a direct one again, and has an intrinsic's ID.
  Type *ResultTy = Call.getType();
  Call.mutateFunctionType(Ty);
  Call.mutateType(ResultTy);
  if (Callee->getIntrinsicID() != Intrinsic::not_intrinsic &&
      !worksOnStack(Call) && redeclareIntrinsic(Call))
    return;

  auto Differs = [&](Type *Declared, Type *Actual) {
    if (Declared != Actual && !(Declared->isPointerTy() && Actual == GenericTy))
      Diag.unsupported("the signature of '{0}' has flat pointers that cannot "
                       "be made generic",
                       Callee->getName());
    return Declared != Actual && !Diag.failed();
  };

  for (auto [Declared, Argument] : zip(Ty->params(), Call.args())) {
    if (!Differs(Declared, Argument->getType()))
      continue;
    if (Declared == PrivateTy)
      passAsPrivate(Call, Argument);
    else
      Argument.set(IRBuilder<>(&Call).CreateAddrSpaceCast(Argument, Declared));
  }
  if (Differs(Ty->getReturnType(), ResultTy)) {
    Call.mutateType(Ty->getReturnType());
    castToGeneric(Call, Call.getNextNode());
  }
}

/// Adds the casts that \p I needs, or removes it if it is one that does
/// nothing.
void Retyper::connect(Instruction &I) {
  if (isa<AddrSpaceCastInst>(I) && I.getType() == I.getOperand(0)->getType())
    replaceInstruction(I, I.getOperand(0));
  else if (auto *Call = dyn_cast<CallInst>(&I))
    connectCall(*Call);
  else if (isa<ReturnInst>(I) && I.getFunction()->getReturnType() == PrivateTy)
    I.setOperand(
        0, IRBuilder<>(&I).CreateAddrSpaceCast(I.getOperand(0), PrivateTy));
}

Error Retyper::run() {
  if (Error E = checkInterface())
    return E;
  keepSignatures();

  SmallVector<Function *> Functions;
  for (Function &F : M)
    if (!F.isDeclaration() || meetsFlatPointers(F))
      Functions.push_back(&F);
  for (Function *F : Functions)
    retypeSignature(*F);
  for (GlobalVariable &GV : make_early_inc_range(M.globals()))
    if (!isCompilerData(GV))
      retypeGlobal(GV);

  for (Function &F : M) {
    Place = &F;
    SmallVector<Instruction *> Body(make_pointer_range(instructions(F)));
    for (Instruction *I : Body)
      retype(*I);
    for (Instruction *I : Body)
      if (isa<AllocaInst>(I) && I->getType() == PrivateTy)
        castToGeneric(*I, I->getNextNode());
    for (Instruction *I : Body)
      connect(*I);
  }
  return Diag.take();
}

Error spirv::makeFlatPointersGeneric(Module &M) { return Retyper(M).run(); }
