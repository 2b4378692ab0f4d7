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

#include "IRUtils/Reach.h"
#include "IRUtils/Retype.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"
#include "Support/Table.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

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

/// Whether \p Global may be chosen. MakeKernels.cpp makes a kernel of it.
static bool isCandidate(const GlobalValue &Global) {
  return !Global.isDeclarationForLinker() &&
         isa_and_present<Function>(Global.getAliaseeObject());
}

/// The function that the user means by \p Name. In C++ and Rust, that may be
/// its name in the source, which it then gets.
static Expected<GlobalValue *> findChosen(Module &M, StringRef Name,
                                          const Options &Opts) {
  GlobalValue *Named = M.getNamedValue(Name);
  if (Named && isCandidate(*Named))
    return Named;
  SmallVector<GlobalValue *, 2> Found;
  SmallVector<StringRef> Kernels, Others;
  for (GlobalValue &Global : M.global_values()) {
    if (!isCandidate(Global))
      continue;
    if (Opts.Retarget && !Named && sourceName(Global) == Name)
      Found.push_back(&Global);
    (isKernel(*cast<Function>(Global.getAliaseeObject())) ? Kernels : Others)
        .push_back(Global.getName());
  }
  if (Found.empty())
    return checkKernelNames(Name.str(), Kernels.empty() ? Others : Kernels);
  if (Found.size() > 1)
    return makeError(ErrorKind::InvalidValue, {},
                     "several functions are named '{0}'; choose one by its "
                     "symbol, such as '{1}' or '{2}'",
                     Name, Found[0]->getName(), Found[1]->getName());
  Found.front()->setName(Name);
  return Found.front();
}

Error spirv::reachFromChosen(Module &M, const Options &Opts, Reach &Live,
                             function_ref<void(GlobalValue &)> Enter) {
  for (StringRef Name : Opts.Kernels) {
    Expected<GlobalValue *> Chosen = findChosen(M, Name, Opts);
    if (!Chosen)
      return Chosen.takeError();
    Live.add(*Chosen, Enter);
  }
  for (const KernelAttributeRow &Row : StructorLists)
    if (GlobalVariable *List = M.getNamedGlobal(Row.Name))
      Live.add(List, Enter);
  for (Function *F : statedStructors(M))
    Live.add(F, Enter);
  return Error::success();
}

/// Takes the variables that go out of the lists of the compile units.
static void filterDescriptions(Module &M, const Reach &Live) {
  SmallVector<DIGlobalVariableExpression *> OfDead;
  for (GlobalVariable &GV : M.globals())
    if (!Live.has(&GV))
      GV.getDebugInfo(OfDead);
  SmallPtrSet<const Metadata *, 16> Gone(OfDead.begin(), OfDead.end());
  if (Gone.empty())
    return;
  for (DICompileUnit *Unit : M.debug_compile_units()) {
    SmallVector<Metadata *> Kept;
    for (DIGlobalVariableExpression *Each : Unit->getGlobalVariables())
      if (!Gone.contains(Each))
        Kept.push_back(Each);
    Unit->replaceGlobalVariables(MDTuple::get(M.getContext(), Kept));
  }
}

static Error chooseKernels(Module &M, const Options &Opts) {
  if (Opts.Kernels.empty())
    return Error::success();
  Reach Live;
  if (Error E = reachFromChosen(M, Opts, Live))
    return E;
  for (GlobalVariable &List : M.globals())
    if (List.hasAppendingLinkage() && List.hasInitializer() && !Live.has(&List))
      filterList(List, Live);

  filterDescriptions(M, Live);
  eraseUnreached(M, Live);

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
