//===- Globals.cpp - Read global variables --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "Builtins/Families/WorkItems.h"
#include "Builtins/LibraryNames.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Linkages.h"
#include "Reader/Booleans.h"
#include "Reader/Extensions/UntypedPointers.h"
#include "Reader/ModuleReader.h"
#include "Support/Table.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::LinkageType;

/// Variables in which clang tells a later compiler of its input and its flags.
/// That one looks them up by name.
static constexpr StringLiteral EmbeddedData[] = {
    "llvm.cmdline", "llvm.embedded.module", "llvm.embedded.object"};

/// An OpName has no meaning in SPIR-V. But LLVM folds calls by the callee's
/// name, and runtimes link and replace symbols by theirs, whatever the linkage.
static bool wouldMislead(StringRef Name, const GlobalValue &Internal) {
  if (isa<GlobalVariable>(Internal) && is_contained(EmbeddedData, Name))
    return false;
  // C keeps a leading underscore for implementations, apart from mangling.
  return (Name.starts_with("_") && !Name.starts_with("_Z")) ||
         isLibraryName(Name);
}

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
      findRow(StructorLists, &KernelAttributeRow::Name, Name)) {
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
    Global.setName(wouldMislead(Name, Global) ? hiddenName(Name) : Name);
    return;
  }

  if (Linkage == LinkageType::LinkOnceODR)
    Global.setLinkage(GlobalValue::LinkOnceODRLinkage);
  else if (Linkage == LinkageType::WeakAMD)
    Global.setLinkage(GlobalValue::WeakAnyLinkage);
  else
    Global.setLinkage(GlobalValue::ExternalLinkage);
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

static bool isWrittenByHost(const ModuleReader &R, spv::Id Variable) {
  using spv::HostAccessQualifier;
  std::optional<spv::Word> Access =
      R.Decorations.value(Variable, Decoration::HostAccessINTEL);
  return Access == spv::word(HostAccessQualifier::WriteINTEL) ||
         Access == spv::word(HostAccessQualifier::ReadWriteINTEL);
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

  if (is_contained(UsedLists, Sym.Name) && Parts.Initialiser &&
      T->isArrayTy() && T->getArrayElementType()->isPointerTy()) {
    Lists[Sym.Name == UsedLists[0] ? 0 : 1].push_back(Global);
    Sym = {};
  }
  Sym.applyTo(R, *Global);
  Global->setExternallyInitialized(isWrittenByHost(R, I.Result));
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

GlobalVariable *GlobalReader::builtin(spv::BuiltIn Which,
                                      const spv::Instruction &User) {
  if (const auto *Known = findRow(Builtins, &BuiltinVariable::Which, Which))
    return Known->Global;
  VariableRow::Form Form =
      findRow(BuiltinVariables, &VariableRow::Variable, Which)->Type;
  Type *T = Form == VariableRow::Sizes || Form == VariableRow::Size
                ? R.sizeType()
                : Type::getInt32Ty(R.Context);
  if (Form == VariableRow::Sizes || Form == VariableRow::Mask)
    T = FixedVectorType::get(T, Form == VariableRow::Mask ? 4 : 3);
  auto *Global = new GlobalVariable(
      R.M, T, /*isConstant=*/true, GlobalValue::ExternalLinkage, nullptr,
      friendlyVariableName(Which), nullptr, GlobalValue::NotThreadLocal,
      AddrSpace::Input);
  Builtins.push_back({Global, Which, &User});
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

/// Linking leaves a list for each module, and LLVM takes only one.
static void joinLists(StringRef Name, ArrayRef<GlobalVariable *> Parts) {
  Type *Element = Parts.front()->getValueType()->getArrayElementType();
  SmallVector<Constant *> Members;
  for (GlobalVariable *Part : Parts) {
    for (Value *Address : Part->getInitializer()->operand_values()) {
      auto *Member = dyn_cast<GlobalValue>(Address->stripPointerCasts());
      if (!Member)
        continue;
      // The verifier asks for a name.
      if (!Member->hasName())
        Member->setName("used");
      Members.push_back(ConstantExpr::getPointerCast(Member, Element));
    }
  }
  auto *T = ArrayType::get(Element, Members.size());
  auto *List = new GlobalVariable(
      *Parts.front()->getParent(), T, /*isConstant=*/false,
      GlobalValue::AppendingLinkage, ConstantArray::get(T, Members), Name,
      nullptr, GlobalValue::NotThreadLocal, Parts.front()->getAddressSpace());
  List->setSection("llvm.metadata");
  for (GlobalVariable *Part : Parts)
    if (Part->use_empty())
      Part->eraseFromParent();
}

void GlobalReader::keepSymbols() {
  for (auto [Name, Parts] : zip(UsedLists, Lists))
    if (!Parts.empty())
      joinLists(Name, Parts);
  // LinkOnceODR stands for weak_odr too, which the optimiser may not discard.
  // What nothing here uses can only be there for other modules.
  for (GlobalObject &Global : R.M.global_objects()) {
    if (!Global.hasLinkOnceODRLinkage())
      continue;
    Global.removeDeadConstantUsers();
    if (Global.use_empty())
      Global.setLinkage(GlobalValue::WeakODRLinkage);
  }
}
