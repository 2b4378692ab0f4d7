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
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Replacements.h"
#include "IRUtils/Retype.h"
#include "IRUtils/Shapes.h"
#include "Legalize/AddressSpaces/AddressSpaces.h"
#include "Legalize/AddressSpaces/FlatInterface.h"
#include "Legalize/Bodies.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Linkages.h"
#include "Support/Error.h"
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

  Error run(const Options &Opts);

private:
  Type *map(Type *Ty) { return Types(Ty); }

  Constant *map(Constant *C);
  AttributeList map(AttributeList Attributes);

  void keepSignatures(const FlatInterface &Interface);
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
  SymbolReplacer Replacer;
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

/// Leaves each exported function as a shell around one that may change.
void Retyper::keepSignatures(const FlatInterface &Interface) {
  for (Function &F : M) {
    if (!Interface.keepsSignature(F) ||
        map(F.getFunctionType()) == F.getFunctionType())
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
  if (!isKernel(F) || F.isDeclaration())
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
  Replacer.add(F, New);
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
  Replacer.add(GV, New);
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
  if (map(Ty) != Call.getFunctionType() && !isKernel(*Callee))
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

Error Retyper::run(const Options &Opts) {
  FlatInterface Interface(M, Types);
  if (Error E = Interface.check(Opts))
    return E;
  keepSignatures(Interface);

  SmallVector<Function *> Functions;
  for (Function &F : M)
    if (!F.isDeclaration() || Interface.meetsFlatPointers(F))
      Functions.push_back(&F);
  for (Function *F : Functions)
    retypeSignature(*F);
  Replacer.finish();
  for (GlobalVariable &GV : M.globals())
    if (!isCompilerData(GV))
      retypeGlobal(GV);
  Constants.clear();
  Replacer.finish();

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

Error spirv::makeFlatPointersGeneric(Module &M, const Options &Opts) {
  return Retyper(M).run(Opts);
}
