//===- Volatile.cpp - Memory that is declared volatile --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A volatile pointer is followed forward, to the accesses through it. Where it
// goes out of sight, as into a struct or an integer, it has escaped. Then any
// pointer that comes from out of sight may be that one, and is followed too.
//
//===----------------------------------------------------------------------===//

#include "Reader/ModuleReader.h"
#include "libSPIRV/LongComposites.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::Op;

static bool saysVolatile(const spv::DecorationUse &Use) {
  return Use.kind() == Decoration::Volatile ||
         Use.kind() == Decoration::Coherent;
}

void VolatileReader::visit(spv::Id Ref, Value *V) {
  if (V && V->getType()->isPointerTy() && Declared.contains(Ref))
    addPointer(V);
}

void VolatileReader::findDeclarations() {
  for (const spv::DecorationUse &Use : R.Decorations.all()) {
    if (!saysVolatile(Use))
      continue;
    if (Use.Member == spv::DecorationUse::NoMember) {
      Declared.insert(Use.Target);
    } else {
      Members.insert({Use.Target, Use.Member});
      Holders.insert(Use.Target);
    }
  }
  // The builtin variables of a kernel never change.
  for (const spv::DecorationUse &Use : R.Decorations.all())
    if (Use.kind() == Decoration::BuiltIn)
      Declared.erase(Use.Target);
  if (Holders.empty())
    return;
  // A type is declared after its parts.
  for (const spv::Instruction &I : R.SPV.section(spv::Section::Globals))
    if ((I.Opcode == Op::TypeStruct || I.Opcode == Op::TypeArray) &&
        any_of(spv::membersOf(R.SPV, I.Result),
               [&](spv::Id Part) { return isWithin(Part); }))
      Holders.insert(I.Result);
}

namespace {

/// Follows pointers forward, through the whole module.
class Marker {
public:
  explicit Marker(ModuleReader &R);

  void addPointer(Value *V) {
    if (!isa<ConstantData>(V))
      Pointers.insert(V);
  }
  void run();

private:
  void follow();
  /// These return false if the pointer escapes.
  bool visit(Use &U);
  bool visitArgument(CallInst &Call, Use &U);
  bool visitReturn(Function &F);
  bool visitStore(Value *Place);

  bool isSlot(const Value *Place);
  bool hasUnseenCallers(const Function &F) const;
  bool hasUnknownOrigin(const Instruction &I);
  void addUnknownPointers(Function &F);

  ModuleReader &R;
  SetVector<Value *> Pointers;
  size_t Followed = 0;
  bool HasEscaped = false;
  /// Every other function without a body is a builtin, which keeps no pointer.
  SmallPtrSet<const Function *, 8> Imports;
  DenseMap<const Value *, bool> IsSlot;
  /// The slots and the functions that are known to yield a volatile pointer.
  SmallPtrSet<const Value *, 8> Sources;
};

} // namespace

Marker::Marker(ModuleReader &R) : R(R) {
  for (const FunctionSource &Source : R.Functions.all())
    if (Source.F && Source.Body.empty())
      Imports.insert(Source.F);
}

/// Whether \p U only loads a pointer from its address or stores one there.
static bool movesPointer(const Use &U) {
  if (const auto *Store = dyn_cast<StoreInst>(U.getUser()))
    return U.getOperandNo() == StoreInst::getPointerOperandIndex() &&
           Store->getValueOperand()->getType()->isPointerTy();
  return isa<LoadInst>(U.getUser()) && U.getUser()->getType()->isPointerTy();
}

/// Whether \p Place is a variable for a pointer, whose own address goes
/// nowhere. Code that is not optimised has one for each parameter.
bool Marker::isSlot(const Value *Place) {
  if (!isa<AllocaInst>(Place))
    return false;
  auto [It, IsNew] = IsSlot.try_emplace(Place);
  if (IsNew)
    It->second = all_of(Place->uses(), [](const Use &U) {
      return movesPointer(U) ||
             cast<Instruction>(U.getUser())->isLifetimeStartOrEnd();
    });
  return It->second;
}

bool Marker::hasUnseenCallers(const Function &F) const {
  return F.getCallingConv() != CallingConv::SPIR_KERNEL &&
         (!F.hasLocalLinkage() || !R.FunctionAddresses.empty());
}

bool Marker::visitStore(Value *Place) {
  if (!isSlot(Place))
    return false;
  if (Sources.insert(Place).second)
    for (User *U : Place->users())
      if (isa<LoadInst>(U))
        addPointer(U);
  return true;
}

bool Marker::visitArgument(CallInst &Call, Use &U) {
  Function *Callee = Call.getCalledFunction();
  if (!Callee || !Call.isArgOperand(&U) || Imports.contains(Callee))
    return false;
  if (!Callee->empty())
    addPointer(Callee->getArg(Call.getArgOperandNo(&U)));
  else if (Call.getType()->isPointerTy())
    addPointer(&Call); // A builtin such as to_global returns its argument.
  return true;
}

bool Marker::visitReturn(Function &F) {
  if (Sources.insert(&F).second)
    for (User *Caller : F.users())
      if (isa<CallInst>(Caller) && Caller->getType()->isPointerTy())
        addPointer(Caller);
  return !hasUnseenCallers(F);
}

/// Whether the result of \p U points where one of its operands does.
static bool derivesPointer(const User *U) {
  return isa<GEPOperator, AddrSpaceCastOperator, PHINode, SelectInst>(U);
}

bool Marker::visit(Use &U) {
  User *I = U.getUser();
  if (auto *Load = dyn_cast<LoadInst>(I)) {
    Load->setVolatile(true);
  } else if (auto *Store = dyn_cast<StoreInst>(I)) {
    if (U.getOperandNo() != StoreInst::getPointerOperandIndex())
      return visitStore(Store->getPointerOperand());
    Store->setVolatile(true);
  } else if (auto *Update = dyn_cast<AtomicRMWInst>(I)) {
    Update->setVolatile(true);
  } else if (auto *Exchange = dyn_cast<AtomicCmpXchgInst>(I)) {
    Exchange->setVolatile(true);
  } else if (auto *Copy = dyn_cast<MemTransferInst>(I)) {
    Copy->setVolatile(ConstantInt::getTrue(I->getContext()));
  } else if (auto *Call = dyn_cast<CallInst>(I)) {
    return visitArgument(*Call, U);
  } else if (auto *Return = dyn_cast<ReturnInst>(I)) {
    return visitReturn(*Return->getFunction());
  } else if (derivesPointer(I)) {
    addPointer(I);
  } else {
    return isa<ICmpInst>(I);
  }
  return true;
}

void Marker::follow() {
  for (; Followed != Pointers.size(); ++Followed)
    for (Use &U : Pointers[Followed]->uses())
      HasEscaped |= !visit(U);
}

/// Whether the result of \p I may be a pointer that has escaped.
bool Marker::hasUnknownOrigin(const Instruction &I) {
  if (!I.getType()->isPointerTy() || isa<AllocaInst>(I) || derivesPointer(&I))
    return false;
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return !isSlot(Load->getPointerOperand());
  const auto *Call = dyn_cast<CallInst>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return !Callee || Imports.contains(Callee);
}

void Marker::addUnknownPointers(Function &F) {
  if (hasUnseenCallers(F))
    for (Argument &Arg : F.args())
      if (Arg.getType()->isPointerTy())
        addPointer(&Arg);
  for (Instruction &I : instructions(F)) {
    if (hasUnknownOrigin(I))
      addPointer(&I);
    // A constant can be made from an integer too.
    for (Value *Operand : I.operand_values())
      if (isa<ConstantExpr>(Operand) && Operand->getType()->isPointerTy() &&
          !isa<GlobalValue>(getUnderlyingObject(Operand)))
        addPointer(Operand);
  }
}

void Marker::run() {
  follow();
  if (!HasEscaped)
    return;
  for (Function &F : R.M)
    if (!F.empty())
      addUnknownPointers(F);
  follow();
}

void VolatileReader::markAccesses() {
  if (Declared.empty() && Pointers.empty())
    return;
  for (const spv::Instruction &I : R.SPV.section(spv::Section::Globals))
    if (I.Result)
      visit(I.Result, R.Values.lookup(I.Result));
  // The function that a wrapper calls stands for it, parameters and all.
  for (const FunctionSource &Source : R.Functions.all()) {
    if (!Source.IsElided)
      continue;
    auto *Inner = cast<Function>(R.Values.lookup(Source.Header->Result));
    for (auto [Parameter, Arg] : zip(Source.Parameters, Inner->args()))
      visit(Parameter->Result, &Arg);
  }

  Marker Accesses(R);
  for (Value *Pointer : std::exchange(Pointers, {}))
    if (Pointer)
      Accesses.addPointer(Pointer);
  Accesses.run();
}
