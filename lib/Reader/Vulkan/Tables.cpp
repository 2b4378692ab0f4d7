//===- Tables.cpp - Variables that only hold a constant -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Only a variable can be indexed at run time, so glslang copies a constant
// table into one at each use. Left like that, each work-item would copy the
// whole table to read one element.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Shapes.h"
#include "Mapping/AddressSpaces.h"
#include "Reader/Vulkan/Shader.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;

namespace {

/// The uses of a variable that is only ever set to one constant.
struct Table {
  Constant *Contents = nullptr;
  SmallVector<StoreInst *, 2> Stores;
  /// The variable, and the addresses within it.
  SmallVector<Instruction *> Addresses;
};

} // namespace

static std::optional<Table> asTable(AllocaInst &Variable) {
  Table Found;
  Found.Addresses.push_back(&Variable);
  for (size_t Next = 0; Next != Found.Addresses.size(); ++Next) {
    for (User *U : Found.Addresses[Next]->users()) {
      if (auto *Step = dyn_cast<GetElementPtrInst>(U)) {
        Found.Addresses.push_back(Step);
        continue;
      }
      if (auto *Load = dyn_cast<LoadInst>(U); Load && Load->isSimple())
        continue;
      auto *Store = dyn_cast<StoreInst>(U);
      auto *Stored = Store && Store->isSimple() && !Next
                         ? dyn_cast<Constant>(Store->getValueOperand())
                         : nullptr;
      if (!Stored || Stored->getType() != Variable.getAllocatedType() ||
          (Found.Contents && Stored != Found.Contents))
        return std::nullopt;
      Found.Contents = Stored;
      Found.Stores.push_back(Store);
    }
  }
  return Found.Contents ? std::optional(Found) : std::nullopt;
}

void shader::shareTables(Function &Kernel) {
  SmallVector<AllocaInst *> Variables;
  for (Instruction &I : Kernel.getEntryBlock())
    if (auto *Variable = dyn_cast<AllocaInst>(&I);
        Variable && Variable->getAllocatedType()->isArrayTy())
      Variables.push_back(Variable);

  DenseMap<Constant *, GlobalVariable *> Globals;
  for (AllocaInst *Variable : Variables) {
    std::optional<Table> Found = asTable(*Variable);
    // Pointers cannot be constants of a module.
    if (!Found ||
        any_of(typesWithin(Variable->getAllocatedType()), IsaPred<PointerType>))
      continue;
    GlobalVariable *&Global = Globals[Found->Contents];
    if (!Global) {
      Global = new GlobalVariable(
          *Kernel.getParent(), Variable->getAllocatedType(),
          /*isConstant=*/true, GlobalValue::InternalLinkage, Found->Contents,
          "table", nullptr, GlobalValue::NotThreadLocal, AddrSpace::Constant);
      Global->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
      Global->setAlignment(Variable->getAlign());
    }
    for (StoreInst *Store : Found->Stores)
      Store->eraseFromParent();
    for (Use &U : make_early_inc_range(Variable->uses()))
      U.set(Global);
    for (Instruction *Address : drop_begin(Found->Addresses)) {
      // Metadata holds a value's type.
      if (Address->isUsedByMetadata())
        ValueAsMetadata::handleDeletion(Address);
      Address->mutateType(Global->getType());
    }
    Variable->eraseFromParent();
  }
}
