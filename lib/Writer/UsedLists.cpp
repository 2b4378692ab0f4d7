//===- UsedLists.cpp - Keep symbols from the optimiser --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A consumer's optimiser deletes or folds an internal symbol that nothing seems
// to use. llvm.used and llvm.compiler.used forbid that, and so does a variable
// that the host initialises. Consumers know the two lists by name, as arrays of
// addresses. What such an array cannot hold gets an annotation, which keeps it
// too.
//
//===----------------------------------------------------------------------===//

#include "Mapping/AddressSpaces.h"
#include "Mapping/Linkages.h"
#include "Writer/ModuleWriter.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::spirv;

/// \p Like is the IR's list, if it has one.
static void writeArray(ModuleWriter &W, StringRef Name,
                       const GlobalVariable *Like,
                       ArrayRef<Constant *> Variables) {
  // LLVM's linker joins lists only of one type. But a module that had no
  // generic pointers must not come to need them.
  Type *Element = PointerType::get(W.M.getContext(), AddrSpace::Generic);
  if (!Like || Like->getValueType()->getArrayElementType() != Element)
    Element = Variables.front()->getType();
  SmallVector<Constant *> Addresses;
  for (Constant *Variable : Variables)
    Addresses.push_back(ConstantExpr::getPointerCast(Variable, Element));
  auto *T = ArrayType::get(Element, Addresses.size());
  Val Initial = W.Constants.get(ConstantArray::get(T, Addresses));

  VariableForm Form = W.Pointers->variable(T, AddrSpace::Global);
  spv::Id List = W.SPV.add(spv::Section::Globals, Form.Opcode,
                           W.Types.get(Form.Ty), Form.Operands << Initial);
  W.SPV.name(List, Name);
  W.SPV.decorate(List, {spv::Decoration::LinkageAttributes, Name,
                        spv::LinkageType::Export});
}

static void annotate(ModuleWriter &W, StringRef List, const GlobalValue &Kept,
                     spv::Id Target) {
  constexpr auto Annotation = spv::Decoration::UserSemantic;
  if (W.Opts.Policy.allows(Annotation))
    W.SPV.intern(spv::Op::Decorate, 0, {Target, Annotation, List},
                 spv::Section::Annotations);
  else
    W.Opts.warn("the hint to keep '" + Kept.getName() +
                "' is left out: it needs SPIR-V 1.4");
}

static void writeList(ModuleWriter &W, StringRef Name,
                      const GlobalVariable *Like,
                      ArrayRef<GlobalValue *> Members) {
  SmallVector<Constant *> Variables;
  for (GlobalValue *Kept : Members) {
    W.Current = Kept;
    spv::Id Target = 0;
    if (const auto *F = dyn_cast<Function>(Kept))
      Target = F->getCallingConv() == CallingConv::SPIR_KERNEL
                   ? 0
                   : W.Functions.idOf(*F);
    else if (const auto *Variable = dyn_cast<GlobalVariable>(Kept))
      Target = W.Globals.all().lookup(Variable);
    if (!Target)
      continue;
    if (isVariable(W.SPV.module(), Target) &&
        Kept->getAddressSpace() == AddrSpace::Global)
      Variables.push_back(Kept);
    else if (Kept->isDiscardableIfUnused())
      annotate(W, Name, *Kept, Target);
  }
  if (!Variables.empty())
    writeArray(W, Name, Like, Variables);
}

void spirv::writeUsedLists(ModuleWriter &W) {
  for (StringRef Name : UsedLists) {
    SetVector<GlobalValue *> Members;
    const GlobalVariable *Like = W.M.getNamedGlobal(Name);
    if (Like && Like->hasInitializer())
      for (const Use &Member : Like->getInitializer()->operands())
        Members.insert(cast<GlobalValue>(Member.get()->stripPointerCasts()));
    if (Name == UsedLists[0])
      for (const GlobalVariable *Variable : make_first_range(W.Globals.all()))
        if (Variable->isExternallyInitialized() && Variable->hasLocalLinkage())
          Members.insert(const_cast<GlobalVariable *>(Variable));
    if (!W.Diags.failed())
      writeList(W, Name, Like, Members.getArrayRef());
  }
}
