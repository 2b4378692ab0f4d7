//===- Globals.cpp - Read global variables --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "Mapping/AddressSpaces.h"
#include "Reader/Booleans.h"
#include "Reader/Extensions/UntypedPointers.h"
#include "Reader/ModuleReader.h"
#include "Reader/Names.h"

#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::LinkageType;

Symbol Symbol::of(const ModuleReader &R, spv::Id Target) {
  const spv::DecorationUse *Use =
      R.Decorations.find(Target, Decoration::LinkageAttributes);
  if (!Use)
    return {R.nameOf(Target), std::nullopt};
  ArrayRef<spv::Word> Operands = Use->parameters();
  return {spv::decodeString(Operands),
          static_cast<LinkageType>(Operands[spv::stringSize(Operands)])};
}

void Symbol::applyTo(ModuleReader &R, GlobalValue &Global) const {
  // Arrays of addresses, which the linker joins.
  if (Linkage == LinkageType::Export && Global.getValueType()->isArrayTy() &&
      !R.M.getNamedValue(Name) &&
      is_contained({"llvm.global_ctors", "llvm.global_dtors", "llvm.used",
                    "llvm.compiler.used"},
                   Name)) {
    Global.setLinkage(GlobalValue::AppendingLinkage);
    Global.setName(Name);
    return;
  }
  // LLVM keeps these names for itself; only an import may be an intrinsic.
  bool IsReserved = StringRef(Name).starts_with("llvm.") &&
                    (Linkage != LinkageType::Import || !isa<Function>(Global));
  if (!Linkage || Name.empty()) {
    Global.setLinkage(Linkage ? GlobalValue::ExternalLinkage
                              : GlobalValue::InternalLinkage);
    Global.setName(internalName(Name));
    return;
  }

  Global.setLinkage(Linkage == LinkageType::LinkOnceODR
                        ? GlobalValue::LinkOnceODRLinkage
                        : GlobalValue::ExternalLinkage);
  GlobalValue *Holder = R.M.getNamedValue(Name);
  if (IsReserved || (Holder && !Holder->hasLocalLinkage())) {
    R.Diags.invalid("the symbol '{0}' is {1}", Name,
                    IsReserved ? "reserved by LLVM" : "declared twice");
    return;
  }
  if (Holder)
    Holder->setName(Name + ".internal");
  Global.setName(Name);
}

GlobalVariable *GlobalReader::declare(const spv::Instruction &I) {
  VariableParts Parts(R.SPV, I);
  Type *T = Parts.DataType ? R.Types.stored(Parts.DataType) : nullptr;
  if (!T || T->isVoidTy() || T->isFunctionTy())
    return R.Diags.invalid("a variable's type does not point to data");

  unsigned Space = R.Types.get(I.Type)->getPointerAddressSpace();
  bool IsConstant = R.Decorations.has(I.Result, Decoration::Constant);
  auto *Global = new GlobalVariable(
      R.M, T, IsConstant, GlobalValue::ExternalLinkage, nullptr, "", nullptr,
      GlobalValue::NotThreadLocal, Space);
  Symbol Sym = Symbol::of(R, I.Result);
  bool IsImport = Sym.Linkage == LinkageType::Import;
  Global->setAlignment(IsImport ? alignmentOf(R, I.Result)
                                : variableAlignment(R, I.Result, T));
  attachDecorations(R, I.Result, *Global);

  // A name makes a builtin only of a variable that the module does not define.
  std::optional<spv::BuiltIn> Which;
  if (IsImport || Space == AddrSpace::Input)
    Which = builtinVariableNamed(Sym.Name);
  if (auto Stated = R.Decorations.value(I.Result, Decoration::BuiltIn))
    Which = static_cast<spv::BuiltIn>(*Stated);
  if (Which) {
    Global->setName(friendlyVariableName(*Which));
    Builtins.push_back({Global, *Which, &I});
    return Global;
  }

  Sym.applyTo(R, *Global);
  R.Annotations.annotate(I.Result, *Global);
  if (IsConstant && Global->hasLocalLinkage() && T->isArrayTy() &&
      T->getArrayElementType()->isIntegerTy(8))
    Global->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
  if (Sym.Linkage != LinkageType::Import || Parts.Initialiser)
    Variables.emplace_back(Global, &I);
  // Some producers import a variable and say what it holds.
  if (Sym.Linkage == LinkageType::Import && Parts.Initialiser)
    Global->setLinkage(GlobalValue::AvailableExternallyLinkage);
  return Global;
}

void GlobalReader::readInitialisers() {
  for (auto [Global, I] : Variables) {
    R.Current = I;
    Type *T = R.Types.sized(Global->getValueType());
    if (!T)
      return;
    if (spv::Id Stated = VariableParts(R.SPV, *I).Initialiser) {
      Constant *Initialiser = toStored(R, R.Constants.get(Stated));
      if (!Initialiser || Initialiser->getType() != T) {
        R.Diags.invalid("the initialiser does not have the variable's type");
        return;
      }
      Global->setInitializer(Initialiser);
    } else if (Global->getAddressSpace() == AddrSpace::Local ||
               T->isTargetExtTy()) {
      Global->setInitializer(UndefValue::get(T));
    } else {
      // A tentative definition in C.
      Global->setInitializer(Constant::getNullValue(T));
      if (Global->hasExternalLinkage() && !Global->isConstant())
        Global->setLinkage(GlobalValue::CommonLinkage);
    }
  }
}
