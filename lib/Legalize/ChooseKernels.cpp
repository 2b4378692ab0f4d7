//===- ChooseKernels.cpp - Keep only what some kernels reach --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// It runs first, so that nothing is refused for code that goes. Constructors
// and destructors stay, since they may set what the kernels read. A kernel that
// is only called stays as a function.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Retype.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"
#include "Support/Table.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

/// The constants, and so the symbols, that some roots use.
class Reach {
public:
  void add(Value *Root);
  bool has(Value *V) const { return Reached.contains(V); }

private:
  SetVector<Value *> Reached;
};

} // namespace

void Reach::add(Value *Root) {
  auto AddOperands = [&](User &U) {
    for (Value *Operand : U.operand_values())
      if (isa_and_nonnull<Constant>(Operand) && !isa<ConstantData>(Operand))
        Reached.insert(Operand);
  };
  size_t Next = Reached.size();
  for (Reached.insert(Root); Next != Reached.size(); ++Next) {
    AddOperands(*cast<User>(Reached[Next]));
    if (auto *F = dyn_cast<Function>(Reached[Next]))
      for_each(instructions(*F), AddOperands);
  }
}

/// Shortens a list such as llvm.used or llvm.global.annotations to the entries
/// for symbols that stay.
static void filterList(GlobalVariable &List, Reach &Live) {
  auto *Entries = dyn_cast<ConstantArray>(List.getInitializer());
  if (!Entries)
    return;
  SmallVector<Constant *> Kept;
  for (Value *Entry : Entries->operand_values()) {
    auto *Struct = dyn_cast<ConstantStruct>(Entry);
    if (Live.has((Struct ? Struct->getOperand(0) : Entry)->stripPointerCasts()))
      Kept.push_back(cast<Constant>(Entry));
  }
  if (Kept.empty())
    return;
  auto *Ty = ArrayType::get(Entries->getType()->getElementType(), Kept.size());
  GlobalVariable *New = cloneGlobal(List, Ty, List.getAddressSpace());
  New->setInitializer(ConstantArray::get(Ty, Kept));
  New->takeName(&List);
  Live.add(New);
}

/// The kernels that !spirv.ExecutionMode makes constructors or destructors.
static SmallVector<Function *> statedStructors(Module &M) {
  SmallVector<Function *> Found;
  if (const NamedMDNode *Modes = M.getNamedMetadata(ExecutionModeMetadata))
    for (const MDNode *Node : Modes->operands())
      if (findRow(StructorLists, &KernelAttributeRow::Mode,
                  spv::ExecutionMode(numberAt(Node, 1).value_or(0))))
        if (auto *F =
                mdconst::dyn_extract_or_null<Function>(Node->getOperand(0)))
          Found.push_back(F);
  return Found;
}

static Error chooseKernels(Module &M, const Options &Opts) {
  if (Opts.Kernels.empty())
    return Error::success();
  SmallVector<StringRef> Known;
  for (Function &F : M)
    if (isKernel(F) && !F.isDeclarationForLinker())
      Known.push_back(F.getName());
  if (Error E = checkKernelNames(Opts.Kernels, Known))
    return E;

  Reach Live;
  for (StringRef Name : Opts.Kernels)
    Live.add(M.getFunction(Name));
  for (const KernelAttributeRow &Row : StructorLists)
    if (GlobalVariable *List = M.getNamedGlobal(Row.Name))
      Live.add(List);
  for (Function *F : statedStructors(M))
    Live.add(F);
  for (GlobalVariable &List : M.globals())
    if (List.hasAppendingLinkage() && List.hasInitializer() && !Live.has(&List))
      filterList(List, Live);

  SmallVector<GlobalValue *> Dead;
  for (GlobalValue &Global : M.global_values())
    if (!Live.has(&Global))
      Dead.push_back(&Global);
  eraseTogether(Dead);

  for (Function &F : make_early_inc_range(M)) {
    if (!isKernel(F) || F.isDeclaration() || F.use_empty() ||
        is_contained(Opts.Kernels, F.getName()) ||
        !all_of(F.uses(), isDirectCall))
      continue;
    takeBody(F, "body." + F.getName());
    F.eraseFromParent();
  }
  return Error::success();
}

const PassRow spirv::ChooseKernels = {"spirv-choose-kernels", chooseKernels};
