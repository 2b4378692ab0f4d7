//===- Functions.cpp - Read functions' interfaces -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/LibraryNames.h"
#include "Mapping/Attributes.h"
#include "Mapping/FunctionPointers.h"
#include "Mapping/Metadata.h"
#include "Reader/Extensions/FunctionPointers.h"
#include "Reader/FunctionReader.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::FunctionControl;
using spv::LinkageType;
using spv::Op;

/// The parser has checked the structure that this relies on.
void FunctionList::split() {
  FunctionSource *Open = nullptr;
  const spv::Instruction *FirstLabel = nullptr;
  for (const spv::Instruction &I : R.SPV.section(spv::Section::Functions)) {
    if (I.Opcode == Op::FunctionCall) {
      ++Calls[I[0]];
    } else if (I.Opcode == Op::Function) {
      Open = &Functions[I.Result];
      Open->Header = &I;
      FirstLabel = nullptr;
    } else if (I.Opcode == Op::FunctionParameter) {
      Open->Parameters.push_back(&I);
    } else if (I.Opcode == Op::Label && !FirstLabel) {
      FirstLabel = &I;
    } else if (I.Opcode == Op::FunctionEnd && FirstLabel) {
      Open->Body = {FirstLabel, &I};
    }
  }
}

void FunctionList::findKernels() {
  for (const spv::Instruction &Entry :
       R.SPV.section(spv::Section::EntryPoints)) {
    R.Current = &Entry;
    auto *It = Functions.find(Entry[1]);
    if (Entry.Opcode != Op::EntryPoint || It == Functions.end() ||
        It->second.Body.empty()) {
      R.Diags.invalid("the entry point is not a function with a body");
      return;
    }
    FunctionSource &Kernel = It->second;
    if (Kernel.Entry) {
      FurtherEntries.push_back(&Entry);
      continue;
    }
    Kernel.Entry = &Entry;
    if (FunctionSource *Inner = wrappedBy(Kernel)) {
      Inner->Entry = &Entry;
      Kernel.IsElided = true;
    }
  }
}

void FunctionList::readAttributes(const FunctionSource &Source) {
  Function &F = *Source.F;
  spv::Id Self = Source.Header->Result;
  spv::Word Control = (*Source.Header)[0];
  AttrBuilder Attributes(R.Context);
  Attributes.addAttribute(Attribute::NoUnwind);
  // Any function may hold a barrier. LLVM drops this where it sees none does.
  Attributes.addAttribute(Attribute::Convergent);
  if (spv::hasBit(Control, FunctionControl::OptNoneEXT))
    Control |= spv::word(FunctionControl::DontInline);
  if (spv::hasBit(Control, FunctionControl::DontInline))
    Control &= ~spv::word(FunctionControl::Inline);
  for (const FunctionControlRow &Row : FunctionControls)
    if (spv::hasBit(Control, Row.Bit))
      Attributes.addAttribute(Row.IR);
  // LLVM's back end has these two the wrong way round, so Const can promise no
  // more than Pure.
  if (Control & spv::word(FunctionControl::Pure, FunctionControl::Const))
    Attributes.addMemoryAttr(MemoryEffects::readOnly());
  if (R.Decorations.has(Self, spv::Decoration::ReferencedIndirectlyINTEL))
    Attributes.addAttribute(ReferencedIndirectly);
  // A symbol must keep its name, but SPIR-V has no C library for it to be from.
  if (!F.hasLocalLinkage() && isKnownToLLVM(F.getName()))
    Attributes.addAttribute(Attribute::NoBuiltin);
  F.addFnAttrs(Attributes);

  // Of a result's attributes, only zeroext and signext are read.
  for (const spv::DecorationUse &Use : R.Decorations.of(Self))
    if (Use.kind() == spv::Decoration::FuncParamAttr &&
        F.getReturnType()->isIntegerTy())
      if (Attribute Stated = parameterAttribute(
              R, Use.parameters()[0], F.getReturnType(), Source.Header->Type);
          Stated.isValid())
        F.addRetAttr(Stated);
  attachDecorations(R, Self, F);
  R.Annotations.annotate(Self, F);

  for (auto [Parameter, Arg] : zip(Source.Parameters, F.args())) {
    R.Current = Parameter;
    if (R.Types.get(Parameter->Type) != Arg.getType()) {
      R.Diags.invalid(
          "the parameter does not have the type that its function states");
      return;
    }
    Arg.setName(R.nameOf(Parameter->Result));
    applyDecorations(R, *Parameter, Arg);
    // To IR, a result that goes through memory is a side effect.
    if (Arg.hasStructRetAttr() && F.onlyReadsMemory())
      F.setMemoryEffects(MemoryEffects::readOnly() |
                         MemoryEffects::argMemOnly());
  }
}

void FunctionList::declare(FunctionSource &Source, const Symbol &Sym) {
  const spv::Instruction &Header = *Source.Header;
  R.Current = &Header;
  auto *Signature = dyn_cast_or_null<FunctionType>(R.Types.get(Header[1]));
  if (!Signature || Signature->getNumParams() != Source.Parameters.size() ||
      Signature->getReturnType() != R.Types.get(Header.Type)) {
    R.Diags.invalid("the function does not have the type that it states");
    return;
  }

  // Linking can leave an import beside its definition, or beside another.
  Function *Existing =
      Source.Body.empty() ? R.M.getFunction(Sym.Name) : nullptr;
  if (Existing && !Existing->hasLocalLinkage() &&
      Existing->getFunctionType() == Signature) {
    R.Values[Header.Result] = Source.F = Existing;
    return;
  }

  bool IsPinned = Source.Entry || StringRef(Sym.Name).starts_with("llvm.");
  Function *F = Function::Create(Signature, GlobalValue::ExternalLinkage,
                                 IsPinned ? 0 : codeSpace(R.Opts), "", &R.M);
  R.Values[Header.Result] = Source.F = F;
  if (!Source.Body.empty())
    Defined.insert(F);
  Sym.applyTo(R, *F);
  if (F->isIntrinsic())
    return;
  if (Sym.Linkage == LinkageType::Import && !Source.Body.empty())
    F->setLinkage(GlobalValue::AvailableExternallyLinkage);
  F->setCallingConv(Source.Entry ? CallingConv::SPIR_KERNEL
                                 : CallingConv::SPIR_FUNC);
  readAttributes(Source);
}

void FunctionList::declareAll() {
  split();
  findKernels();
  StringSet<> KernelNames;
  for (const spv::Instruction &Entry : R.SPV.section(spv::Section::EntryPoints))
    KernelNames.insert(Entry.string(2));

  // Definitions go first, so that an import can find its own.
  for (bool Imports : {false, true}) {
    for (FunctionSource &Source : make_second_range(Functions)) {
      if (R.Diags.failed() || Source.IsElided || Source.Body.empty() != Imports)
        continue;
      Symbol Sym = Symbol::of(R, Source.Header->Result);
      if (Source.Entry)
        Sym = {Source.Entry->string(2), LinkageType::Export};
      else if (Imports)
        Sym.Linkage = LinkageType::Import;
      else if (KernelNames.contains(Sym.Name))
        // IR cannot call a kernel, so the body that others call is apart.
        Sym = {Sym.Name + ".body", std::nullopt};
      declare(Source, Sym);
    }
  }
  for (const FunctionSource &Source : all())
    if (Source.Entry && !Source.IsElided)
      R.Values[(*Source.Entry)[1]] = Source.F;
}

void FunctionList::defineAll() {
  for (const FunctionSource &Source : all())
    if (!R.Diags.failed() && !Source.IsElided && !Source.Body.empty())
      FunctionReader(R, *Source.F).readBody(Source);
}

void FunctionList::rebuildKernels(
    function_ref<Function *(const FunctionSource &)> Rebuild) {
  SmallVector<Function *> Old;
  for (FunctionSource &Source : make_second_range(Functions)) {
    if (Source.IsElided || Source.Body.empty())
      continue;
    Function *New = Source.Entry ? Rebuild(Source) : nullptr;
    if (R.Diags.failed())
      return;
    Old.push_back(std::exchange(Source.F, New));
    R.Values[Source.Header->Result] = New;
    if (New)
      R.Values[(*Source.Entry)[1]] = New;
  }
  Defined.clear();
  for (Function *F : Old)
    F->dropAllReferences();
  for (Function *F : Old) {
    // An annotation may name it.
    F->replaceAllUsesWith(Constant::getNullValue(F->getType()));
    F->eraseFromParent();
  }
}

void FunctionList::copyKernels() {
  if (FurtherEntries.empty())
    return;
  NamedMDNode *Modes = R.M.getNamedMetadata(ExecutionModeMetadata);
  DenseMap<const Function *, SmallVector<const MDNode *, 2>> ModesOf;
  if (Modes)
    for (const MDNode *Mode : Modes->operands())
      ModesOf[mdconst::extract<Function>(Mode->getOperand(0))].push_back(Mode);

  for (const spv::Instruction *Entry : FurtherEntries) {
    R.Current = Entry;
    auto *Kernel = cast<Function>(R.Values.lookup((*Entry)[1]));
    R.spend(Kernel->getInstructionCount() + Kernel->arg_size() +
            ModesOf[Kernel].size());
    if (R.Diags.failed())
      return;
    ValueToValueMapTy Map;
    Function *Copy = CloneFunction(Kernel, Map);
    Symbol{Entry->string(2), LinkageType::Export}.applyTo(R, *Copy);
    // An execution mode holds for every entry point of its function.
    for (const MDNode *Mode : ModesOf[Kernel]) {
      SmallVector<Metadata *> Operands(Mode->operands());
      Operands[0] = ConstantAsMetadata::get(Copy);
      Modes->addOperand(MDNode::get(R.Context, Operands));
    }
  }
}

static bool isCallee(const Use &U) {
  const auto *Call = dyn_cast<CallInst>(U.getUser());
  return Call && Call->isCallee(&U);
}

void FunctionList::splitCalledKernels() {
  for (const FunctionSource &Source : all()) {
    Function *Kernel = Source.F;
    if (!Source.Entry || Source.IsElided || none_of(Kernel->uses(), isCallee))
      continue;
    R.Current = Source.Entry;
    R.spend(Kernel->getInstructionCount() + Kernel->arg_size());
    if (R.Diags.failed())
      return;
    ValueToValueMapTy Map;
    Function *Body = CloneFunction(Kernel, Map);
    Symbol{Kernel->getName().str() + ".body", std::nullopt}.applyTo(R, *Body);
    Body->setCallingConv(CallingConv::SPIR_FUNC);
    Body->eraseMetadataIf(
        [](unsigned Kind, MDNode *) { return Kind != LLVMContext::MD_dbg; });
    Kernel->replaceUsesWithIf(Body, isCallee);
  }
}
