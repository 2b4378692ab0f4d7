//===- CheckLayouts.cpp - Compare memory under two data layouts -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Translate/CheckLayouts.h"

#include "IRUtils/Locate.h"
#include "Support/Compat.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

class LayoutCheck {
public:
  LayoutCheck(const DataLayout &Standard, const Module &M)
      : Standard(Standard), M(M) {}

  Error run();

private:
  bool agrees(Type *T);
  /// The first type that \p V lays out and that does not agree, or null.
  Type *findFault(const Value &V);

  const DataLayout &Standard;
  const Module &M;
  SmallPtrSet<const void *, 32> Seen;
};

} // namespace

bool LayoutCheck::agrees(Type *T) {
  // Narrow pointers are left only where their size cannot be seen.
  if (T->isPointerTy() || !T->isSized() || !Seen.insert(T).second)
    return true;
  const DataLayout &Layout = M.getDataLayout();
  if (auto *Struct = dyn_cast<StructType>(T);
      Struct && Layout.getStructLayout(Struct)->getMemberOffsets() !=
                    Standard.getStructLayout(Struct)->getMemberOffsets())
    return false;
  return Layout.getTypeAllocSize(T) == Standard.getTypeAllocSize(T) &&
         all_of(T->subtypes(), [&](Type *Part) { return agrees(Part); });
}

Type *LayoutCheck::findFault(const Value &V) {
  Type *T = nullptr;
  if (const auto *Global = dyn_cast<GlobalVariable>(&V))
    T = Global->getValueType();
  else if (const auto *Parameter = dyn_cast<Argument>(&V))
    T = Parameter->getPointeeInMemoryValueType();
  else if (const auto *Variable = dyn_cast<AllocaInst>(&V))
    T = Variable->getAllocatedType();
  else if (const auto *Address = dyn_cast<GEPOperator>(&V))
    T = Address->getSourceElementType();
  else if (const auto *Store = dyn_cast<StoreInst>(&V))
    T = Store->getValueOperand()->getType();
  else if (isa<LoadInst>(V))
    T = V.getType();
  if (T && !agrees(T))
    return T;

  if (const auto *Whole = dyn_cast<User>(&V))
    for (const Value *Part : Whole->operand_values())
      if (isa<ConstantExpr, ConstantAggregate>(Part) &&
          Seen.insert(Part).second)
        if (Type *Fault = findFault(*Part))
          return Fault;
  return nullptr;
}

Error LayoutCheck::run() {
  SmallVector<const Value *, 0> Places;
  append_range(Places, make_pointer_range(M.globals()));
  for (const Function &F : M) {
    append_range(Places, make_pointer_range(F.args()));
    append_range(Places, make_pointer_range(instructions(F)));
  }
  for (const Value *Place : Places)
    if (Type *Fault = findFault(*Place))
      return makeError(ErrorKind::Unsupported, locate(*Place),
                       "'{0}' lays out {1} otherwise than SPIR-V does",
                       compat::targetTriple(M).str(), describe(Fault));
  return Error::success();
}

Error spirv::checkLayouts(const Module &M, const DataLayout &Standard) {
  return LayoutCheck(Standard, M).run();
}
