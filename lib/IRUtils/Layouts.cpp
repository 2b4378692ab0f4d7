//===- Layouts.cpp - Compare memory under two data layouts ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Layouts.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

class LayoutCheck {
public:
  LayoutCheck(const DataLayout &Other, const Module &M) : Other(Other), M(M) {}

  std::optional<LayoutConflict> run();

private:
  bool agrees(Type *T);
  /// The first type that \p V lays out and that does not agree, or null.
  Type *findFault(const Value &V);

  const DataLayout &Other;
  const Module &M;
  SmallPtrSet<const void *, 32> Seen;
};

} // namespace

bool LayoutCheck::agrees(Type *T) {
  if (!T->isSized() || !Seen.insert(T).second)
    return true;
  const DataLayout &Layout = M.getDataLayout();
  if (auto *Struct = dyn_cast<StructType>(T);
      Struct && Layout.getStructLayout(Struct)->getMemberOffsets() !=
                    Other.getStructLayout(Struct)->getMemberOffsets())
    return false;
  return Layout.getTypeAllocSize(T) == Other.getTypeAllocSize(T) &&
         all_of(T->subtypes(), [&](Type *Part) {
           return Part->isPointerTy() || agrees(Part);
         });
}

Type *LayoutCheck::findFault(const Value &V) {
  Type *T = nullptr;
  const auto *Global = dyn_cast<GlobalVariable>(&V);
  const auto *Variable = dyn_cast<AllocaInst>(&V);
  // These speak to the compiler, and are not in the device's memory.
  if (Global && (Global->hasAppendingLinkage() ||
                 Global->getSection() == "llvm.metadata"))
    return nullptr;
  if (Global)
    T = Global->getValueType();
  else if (const auto *Parameter = dyn_cast<Argument>(&V))
    T = Parameter->getPointeeInMemoryValueType();
  else if (Variable)
    T = Variable->getAllocatedType();
  else if (const auto *Address = dyn_cast<GEPOperator>(&V))
    T = Address->getSourceElementType();
  else if (const auto *Store = dyn_cast<StoreInst>(&V))
    T = Store->getValueOperand()->getType();
  else if (isa<LoadInst>(V))
    T = V.getType();
  // The size of a lone pointer shows only when an address steps over it.
  bool Steps =
      isa<GEPOperator>(V) || (Variable && Variable->isArrayAllocation());
  if (T && (!T->isPointerTy() || Steps) && !agrees(T))
    return T;

  if (const auto *Whole = dyn_cast<User>(&V))
    for (const Value *Part : Whole->operand_values())
      if (isa<ConstantExpr, ConstantAggregate>(Part) &&
          Seen.insert(Part).second)
        if (Type *Fault = findFault(*Part))
          return Fault;
  return nullptr;
}

std::optional<LayoutConflict> LayoutCheck::run() {
  SmallVector<const Value *, 0> Places;
  append_range(Places, make_pointer_range(M.globals()));
  for (const Function &F : M) {
    append_range(Places, make_pointer_range(F.args()));
    append_range(Places, make_pointer_range(instructions(F)));
  }
  for (const Value *Place : Places)
    if (Type *Fault = findFault(*Place))
      return LayoutConflict{Place, Fault};
  return std::nullopt;
}

std::optional<LayoutConflict>
spirv::findLayoutConflict(const Module &M, const DataLayout &Other) {
  return LayoutCheck(Other, M).run();
}
