//===- Globals.cpp - Write global variables -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "IRUtils/Shapes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/BuiltinAddresses.h"
#include "Mapping/Linkages.h"
#include "Mapping/Metadata.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/Structors.h"
#include "Support/Table.h"
#include "Writer/Decorations.h"
#include "Writer/Extensions/Properties.h"
#include "Writer/ModuleWriter.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::LinkageType;
using spv::Op;

bool spirv::isImported(const GlobalValue &Global) {
  return Global.isDeclarationForLinker();
}

bool spirv::isInRegisters(const GlobalVariable &Global) {
  return Global.getAddressSpace() == AddrSpace::Private &&
         Global.hasAttribute("VCGlobalVariable");
}

void spirv::writeLinkage(ModuleWriter &W, const GlobalValue &Global,
                         DecorationWriter &Decorations) {
  std::optional<LinkageType> Linkage =
      isImported(Global)
          ? LinkageType::Import
          : findRow(Linkages, &LinkageRow::IR, Global.getLinkage())->Value;
  if (!Linkage)
    return;
  // Each of these falls back on the next. Few consumers know weak definitions,
  // so allowing all extensions does not bring them.
  const spv::Policy &Policy = W.Opts.Policy;
  if (Linkage == LinkageType::LinkOnceODR && !Policy.allows(*Linkage))
    Linkage = LinkageType::WeakAMD;
  if (Linkage == LinkageType::WeakAMD &&
      !Policy.names(spv::Extension::SPV_AMD_weak_linkage))
    Linkage = LinkageType::Export;
  if (Global.getName().starts_with("llvm.") && !Global.hasAppendingLinkage() &&
      !(isa<Function>(Global) && isImported(Global)))
    W.Diags.invalid("the symbol '{0}' is reserved by LLVM", Global.getName());

  Decorations.add({Decoration::LinkageAttributes,
                   W.SPV.literal(Global.getName()), *Linkage});
}

void GlobalWriter::writeAll() {
  for (const GlobalVariable &Global : W.M.globals()) {
    std::optional<spv::BuiltIn> Which = builtinVariableNamed(Global.getName());
    if (!Which)
      continue;
    for (const Value *Address : addressesInto(Global))
      BuiltinAddresses.insert(Address);
    W.Current = &Global;
    if (Global.getValueType()->isIntOrIntVectorTy())
      builtin(*Which, Global.getValueType());
  }
  for (const GlobalVariable &Global : W.M.globals())
    if (!W.Diags.failed() && !isBuiltinAddress(&Global) &&
        !W.Target->owns(Global) &&
        (!isCompilerData(Global) || isAddressList(Global, W.Opts)))
      get(Global);
}

Val GlobalWriter::get(const GlobalVariable &Global) {
  if (Val Result = Written.lookup(&Global); Result.Ref)
    return Result;

  // A list in global memory can be longer than the stack is deep, so this is
  // a post-order walk with a stack of its own. The operand of a global is its
  // initialiser.
  SmallVector<std::pair<const Constant *, unsigned>> Stack = {{&Global, 0}};
  SmallPtrSet<const Constant *, 8> Open = {&Global};
  while (!Stack.empty() && !W.Diags.failed()) {
    auto &[Top, Next] = Stack.back();
    if (Next == Top->getNumOperands()) {
      if (const auto *Variable = dyn_cast<GlobalVariable>(Top))
        Written.insert({Variable, write(*Variable)});
      Resolved.insert(Top);
      Open.erase(Top);
      Stack.pop_back();
      continue;
    }
    const auto *Operand = dyn_cast<Constant>(Top->getOperand(Next++));
    if (!Operand || isa<ConstantData, Function>(Operand) ||
        Resolved.contains(Operand))
      continue;
    if (!Open.insert(Operand).second) {
      SaveAndRestore<const Value *> Place(W.Current, &Global);
      return W.Diags.unsupported(
          "initialisers refer to each other in a cycle, but SPIR-V needs a "
          "variable before the initialisers that name it");
    }
    Stack.emplace_back(Operand, 0);
  }
  return Written.lookup(&Global);
}

static Val writePipeStorage(ModuleWriter &W, const GlobalVariable &Global) {
  spv::Words Operands;
  for (unsigned I : seq(3U)) {
    const auto *Number =
        Global.hasInitializer()
            ? dyn_cast_or_null<ConstantInt>(
                  Global.getInitializer()->getAggregateElement(I))
            : nullptr;
    if (!Number)
      return W.Diags.invalid(
          "pipe storage needs a packet size, an alignment and a capacity");
    Operands << Number->getLimitedValue();
  }
  Type *T = getOpaqueType(Global.getContext(), Op::TypePipeStorage);
  spv::Id Storage = W.SPV.add(spv::Section::Globals, Op::ConstantPipeStorage,
                              W.Types.get(T), Operands);
  W.SPV.name(Storage, Global.getName());
  if (all_of(Global.users(), [&](const User *U) {
        const auto *Call = dyn_cast<CallInst>(U);
        return Call && W.builtin(Call->getCalledFunction());
      }))
    return {Storage, T};

  // The constant has no address, so a variable holds it.
  VariableForm Form = W.Pointers->variable(T, Global.getAddressSpace());
  return {W.SPV.add(spv::Section::Globals, Form.Opcode, W.Types.get(Form.Ty),
                    Form.Operands << Storage),
          Form.Ty};
}

/// Has no type if the variable needs none.
static Val initialiser(ModuleWriter &W, const GlobalVariable &Global) {
  if (isImported(Global))
    return {};
  Type *T = Global.getValueType();
  if (!isa<UndefValue>(Global.getInitializer()))
    return W.Constants.getAs(Global.getInitializer(), T);
  // Without one, consumers take a constant for an import, and an export for a
  // tentative definition, which may be merged.
  unsigned Space = Global.getAddressSpace();
  bool IsGlobal = Space == AddrSpace::Global || isPartOfGlobal(Space);
  bool NeedsOne =
      Space == AddrSpace::Constant ||
      (IsGlobal && (Global.isConstant() || !Global.hasLocalLinkage()));
  return NeedsOne && !T->isTargetExtTy() ? W.Constants.null(T) : Val();
}

/// The alignment that code may count on, unless it is just that of the type.
static MaybeAlign alignment(const GlobalVariable &Global) {
  if (Global.getAlign() || !Global.getValueType()->isSized())
    return Global.getAlign();
  const DataLayout &Layout = Global.getDataLayout();
  Align Implied = Global.getPointerAlignment(Layout);
  return Implied > Layout.getABITypeAlign(Global.getValueType()) ? Implied
                                                                 : MaybeAlign();
}

Val GlobalWriter::write(const GlobalVariable &Global) {
  if (isBuiltinAddress(&Global))
    return W.Diags.unsupported("the builtin variable '{0}' can only be loaded",
                               Global.getName());
  SaveAndRestore<const Value *> Place(W.Current, &Global);
  unsigned Space = isInRegisters(Global) ? unsigned(AddrSpace::Registers)
                                         : Global.getAddressSpace();
  if (Space == AddrSpace::Private || Space == AddrSpace::Generic)
    return W.Diags.unsupported(
        "SPIR-V has no global variables in address space {0}", Space);
  if (Space == AddrSpace::Input && !isImported(Global) &&
      !isa<UndefValue>(Global.getInitializer()))
    return W.Diags.unsupported("an input variable cannot have an initialiser");
  if (const auto *Struct = dyn_cast<StructType>(Global.getValueType());
      Struct && Struct->hasName() && Struct->getName() == PipeStorageStruct)
    return writePipeStorage(W, Global);

  VariableForm Form = W.Pointers->variable(Global.getValueType(), Space);
  if (Val Initial = initialiser(W, Global); Initial.Ty)
    Form.Operands << Initial;
  writeListedConstants(W, Global.getMetadata(DecorationsMetadata));
  spv::Id Variable = W.SPV.add(spv::Section::Globals, Form.Opcode,
                               W.Types.get(Form.Ty), Form.Operands);

  W.SPV.name(Variable, Global.getName());
  DecorationWriter Decorations(W, Variable);
  writeLinkage(W, Global, Decorations);
  // Consumers fold the loads from a variable that has this decoration.
  if (Global.isConstant() && !Global.isExternallyInitialized())
    Decorations.add(Decoration::Constant);
  Decorations.addAlignment(alignment(Global));
  addProperties(W, Global, Decorations);
  Decorations.addListed(Global.getMetadata(DecorationsMetadata));
  return {Variable, Form.Ty};
}

Val GlobalWriter::builtin(spv::BuiltIn Which, Type *T) {
  Val &Variable = BuiltinVariables[spv::word(Which)];
  if (Variable.Ref)
    return Variable;
  if (!T->isIntegerTy(1) && !isStandardWidth(T->getScalarSizeInBits()))
    W.Diags.invalid("a builtin variable cannot be of type '{0}'", describe(T));
  Variable.Ty = TypedPointerType::get(T, AddrSpace::Input);
  VariableForm Form = W.Pointers->variable(T, AddrSpace::Input);
  Variable.Ref = W.SPV.add(spv::Section::Globals, Form.Opcode,
                           W.Types.get(Form.Ty), Form.Operands);
  W.Target->describeBuiltin(Variable, Which);
  W.SPV.decorate(Variable, {Decoration::BuiltIn, Which});
  return Variable;
}
