//===- Volatile.cpp - Memory that is declared volatile --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/ModuleReader.h"
#include "libSPIRV/LongComposites.h"

#include "llvm/ADT/SetVector.h"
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
  // The builtin variables of a kernel never change.
  if (V && V->getType()->isPointerTy() &&
      any_of(R.Decorations.of(Ref), saysVolatile) &&
      !R.Decorations.has(Ref, Decoration::BuiltIn))
    addPointer(V);
}

void VolatileReader::findDeclarations() {
  for (const spv::DecorationUse &Use : R.Decorations.all()) {
    if (!saysVolatile(Use))
      continue;
    if (Use.Member == spv::DecorationUse::NoMember) {
      visit(Use.Target, R.Values.lookup(Use.Target));
    } else {
      Members.insert({Use.Target, Use.Member});
      Holders.insert(Use.Target);
    }
  }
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
  void addPointer(Value *V) {
    if (!isa<ConstantData>(V))
      Pointers.insert(V);
  }
  void run();

private:
  void visit(Use &U);
  /// Notes that \p Place, or a part of it, holds such a pointer.
  void addPlace(Value *Place);

  SetVector<Value *> Pointers;
  SmallPtrSet<Value *, 8> Places;
  SmallPtrSet<Function *, 8> Returning;
};

} // namespace

void Marker::addPlace(Value *Place) {
  SmallVector<Value *> Worklist = {Place->stripInBoundsOffsets()};
  while (!Worklist.empty()) {
    Value *Address = Worklist.pop_back_val();
    if (isa<ConstantData>(Address) || !Places.insert(Address).second)
      continue;
    for (User *U : Address->users()) {
      if (isa<GEPOperator, AddrSpaceCastOperator>(U))
        Worklist.push_back(U);
      else if (isa<LoadInst>(U) && U->getType()->isPointerTy())
        addPointer(U);
    }
  }
}

void Marker::visit(Use &U) {
  User *I = U.getUser();
  if (auto *Load = dyn_cast<LoadInst>(I)) {
    Load->setVolatile(true);
  } else if (auto *Store = dyn_cast<StoreInst>(I)) {
    if (U.getOperandNo() == StoreInst::getPointerOperandIndex())
      Store->setVolatile(true);
    else
      addPlace(Store->getPointerOperand());
  } else if (auto *Update = dyn_cast<AtomicRMWInst>(I)) {
    Update->setVolatile(true);
  } else if (auto *Exchange = dyn_cast<AtomicCmpXchgInst>(I)) {
    Exchange->setVolatile(true);
  } else if (auto *Copy = dyn_cast<MemTransferInst>(I)) {
    Copy->setVolatile(ConstantInt::getTrue(I->getContext()));
  } else if (auto *Call = dyn_cast<CallInst>(I)) {
    Function *Callee = Call->getCalledFunction();
    if (Call->getIntrinsicID() == Intrinsic::ptr_annotation)
      addPointer(Call);
    else if (Callee && Call->isArgOperand(&U) && !Callee->empty())
      addPointer(Callee->getArg(Call->getArgOperandNo(&U)));
  } else if (auto *Return = dyn_cast<ReturnInst>(I)) {
    if (Returning.insert(Return->getFunction()).second)
      for (User *Caller : Return->getFunction()->users())
        if (isa<CallInst>(Caller) && Caller->getType()->isPointerTy())
          addPointer(Caller);
  } else if (isa<GEPOperator, AddrSpaceCastOperator, PHINode, SelectInst>(I)) {
    addPointer(I);
  }
}

void Marker::run() {
  for (size_t Next = 0; Next != Pointers.size(); ++Next)
    for (Use &U : Pointers[Next]->uses())
      visit(U);
}

void VolatileReader::markAccesses() {
  Marker Accesses;
  for (Value *Pointer : std::exchange(Pointers, {}))
    if (Pointer)
      Accesses.addPointer(Pointer);
  Accesses.run();
}
