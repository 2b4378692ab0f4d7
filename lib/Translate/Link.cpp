//===- Link.cpp - Several inputs as one module ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V is read as IR first. There pointers have no pointees and builtins are
// calls, so what spirv-link trips over does not arise.
//
//===----------------------------------------------------------------------===//

#include "Translate/Link.h"

#include "Fit/Survey.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Layouts.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Nesting.h"
#include "Legalize/FrontEnds/Passes.h"
#include "Legalize/Legalize.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Triples.h"
#include "Support/Compat.h"
#include "Support/Table.h"
#include "Translate/PlaceInText.h"
#include "Translate/Rewrite.h"
#include "Translate/Stack.h"
#include "Translate/Translate.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Linker/Linker.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

struct Part {
  /// The first file that went into it.
  StringRef File;
  std::unique_ptr<Module> IR;
  /// Kept from one file to the next, since a new one walks all of the IR.
  std::unique_ptr<Linker> Joiner;
};

/// Takes what LLVM's linker says, which would otherwise end the process.
struct Listener final : DiagnosticHandler {
  Listener(std::string &Failure, const Options &Opts)
      : Failure(Failure), Opts(Opts) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    std::string Text;
    raw_string_ostream OS(Text);
    DiagnosticPrinterRawOStream Printer(OS);
    Info.print(Printer);
    if (Info.getSeverity() == DS_Error)
      Failure = Text;
    else
      Opts.warn(StringRef(Text).rtrim());
    return true;
  }

  std::string &Failure;
  const Options &Opts;
};

class Inputs {
public:
  Inputs(LLVMContext &Context, const Options &Opts)
      : Context(Context), Opts(Opts) {}

  Error load(MemoryBufferRef Input);
  Expected<Linked> finish();

private:
  Expected<std::unique_ptr<Module>> read(MemoryBufferRef Input);
  Error noteSymbols(const Module &M, StringRef File);
  Error checkVariables(const Module &M, StringRef File);
  Error join(Part &Whole, Part Next);
  void keepDefinitions();
  Error joinByTarget();
  void dropUnreached();
  Error joinTargets();
  bool isConvertible(const Type *A, const Type *B) const;
  Error mendCalls(Module &M);

  LLVMContext &Context;
  const Options &Opts;
  /// One for each file, then for each target, and at last only one.
  SmallVector<Part, 1> Parts;
  /// The files that define the symbols, and whether no other may.
  StringMap<std::pair<StringRef, bool>> Definitions;
  /// For a variable, a file in which it holds generic pointers, and one in
  /// which it holds private ones.
  StringMap<std::pair<StringRef, StringRef>> Holders;
  Linked Result;
};

} // namespace

/// Not every message of a loader names its file.
static Error naming(StringRef File, Error E) {
  return relocate(std::move(E), [&](const TranslationError &Failure) {
    Location Where = Failure.location();
    if (Where.File.empty())
      Where.File = File;
    return Where;
  });
}

Expected<std::unique_ptr<Module>> Inputs::read(MemoryBufferRef Input) {
  if (!Input.getBufferSize())
    return makeError(ErrorKind::InvalidValue, {}, "the input is empty");
  // The kernels are chosen once all are there.
  Options Whole = Opts;
  Whole.Kernels.clear();
  if (!isSPIRV(Input.getBuffer())) {
    Expected<std::unique_ptr<Module>> M = loadIR(Input, Context, Whole);
    if (!M && !isBitcode(Input.getBuffer()))
      return placeInIR(M.takeError(), Input);
    return M;
  }
  std::unique_ptr<Module> M;
  auto Read = [&](const spv::Module &SPV) {
    Options Own = optionsToCarry(SPV, Opts);
    Own.Warn = Opts.Warn;
    Own.AddressSpaces = Opts.AddressSpaces;
    for (const spv::Instruction &I : SPV.section(spv::Section::Extensions))
      Own.Policy.allow(Result.Extensions.emplace_back(extensionName(I)));
    // A constant need not be in every input.
    for (auto [SpecId, Given] : Opts.SpecConstants)
      Own.SpecConstants[SpecId].Bits = Given.Bits;
    return translateToIR(SPV, Context, Own).moveInto(M);
  };
  if (Error E = withSPIRV(Input, Whole, Read))
    return E;
  return M;
}

Error Inputs::noteSymbols(const Module &M, StringRef File) {
  for (const GlobalValue &Global : M.global_values()) {
    if (Global.isDeclarationForLinker() || Global.hasLocalLinkage() ||
        Global.hasAppendingLinkage())
      continue;
    bool IsStrong = Global.isStrongDefinitionForLinker();
    auto [Known, IsNew] =
        Definitions.try_emplace(Global.getName(), File, IsStrong);
    if (!IsNew && IsStrong && Known->second.second)
      return makeError(ErrorKind::InvalidInput, {},
                       "'{0}' is defined in both '{1}' and '{2}'",
                       Global.getName(), Known->second.first, File);
    if (IsStrong)
      Known->second = {File, true};
  }
  return Error::success();
}

static bool holdsPointerInto(Type *Whole, unsigned Space) {
  SmallSetVector<Type *, 8> Types;
  Types.insert(Whole);
  for (size_t Next = 0; Next != Types.size(); ++Next)
    Types.insert(Types[Next]->subtype_begin(), Types[Next]->subtype_end());
  return Types.contains(PointerType::get(Whole->getContext(), Space));
}

/// LLVM's linker does not compare the types of variables.
Error Inputs::checkVariables(const Module &M, StringRef File) {
  for (const GlobalVariable &GV : M.globals()) {
    bool IsGeneric = holdsPointerInto(GV.getValueType(), AddrSpace::Generic);
    if (GV.hasLocalLinkage() || GV.hasAppendingLinkage() ||
        IsGeneric == holdsPointerInto(GV.getValueType(), AddrSpace::Private))
      continue;
    auto &[Generic, Private] = Holders[GV.getName()];
    (IsGeneric ? Generic : Private) = File;
    if (!Generic.empty() && !Private.empty())
      return makeError(
          ErrorKind::InvalidInput, {},
          "'{0}' holds generic pointers in '{1}', and private ones in '{2}'",
          GV.getName(), Generic, Private);
  }
  return Error::success();
}

Error Inputs::join(Part &Whole, Part Next) {
  Module &To = *Whole.IR, &From = *Next.IR;
  if (To.getDataLayout().getPointerSize() !=
      From.getDataLayout().getPointerSize())
    return makeError(ErrorKind::InvalidInput, {},
                     "'{0}' has pointers of {1} bits, and '{2}' of {3}",
                     Whole.File, To.getDataLayout().getPointerSizeInBits(),
                     Next.File, From.getDataLayout().getPointerSizeInBits());
  // One layout must serve both.
  if (To.getDataLayout() != From.getDataLayout()) {
    std::optional<LayoutConflict> Conflict =
        findLayoutConflict(From, To.getDataLayout());
    if (Conflict && findLayoutConflict(To, From.getDataLayout()))
      return makeError(ErrorKind::Unsupported, {},
                       "'{0}' and '{1}' lay out '{2}' differently", Whole.File,
                       Next.File, describe(Conflict->Ty));
    if (Conflict)
      To.setDataLayout(From.getDataLayout());
  }
  From.setDataLayout(To.getDataLayout());
  compat::setTargetTriple(From, compat::targetTriple(To).str());

  std::string Failure;
  std::unique_ptr<DiagnosticHandler> Old = Context.getDiagnosticHandler();
  Context.setDiagnosticHandler(std::make_unique<Listener>(Failure, Opts));
  if (!Whole.Joiner)
    Whole.Joiner = std::make_unique<Linker>(To);
  bool Fails = Whole.Joiner->linkInModule(std::move(Next.IR));
  Context.setDiagnosticHandler(std::move(Old));
  if (!Fails)
    return Error::success();
  return makeError(ErrorKind::InvalidInput, {},
                   "cannot link '{0}' to '{1}': {2}", Next.File, Whole.File,
                   Failure);
}

/// All of SPIR-V's own count as one.
static Triple::ArchType architectureOf(const Module &M) {
  Triple Target = withoutDevice(compat::targetTriple(M));
  return Target.isSPIR() || Target.isSPIRV() || Target.str().empty()
             ? Triple::spir64
             : Target.getArch();
}

Error Inputs::load(MemoryBufferRef Input) {
  Part &Next =
      Parts.emplace_back(Part{Input.getBufferIdentifier(), nullptr, nullptr});
  if (Error E = read(Input).moveInto(Next.IR))
    return naming(Next.File, std::move(E));
  if (!Opts.Retarget || !canRetarget(compat::targetTriple(*Next.IR))) {
    if (Error E = runAlone(*Next.IR, Opts, CheckTarget))
      return naming(Next.File, std::move(E));
    if (Error E = checkVariables(*Next.IR, Next.File))
      return E;
  }
  Result.Nesting += metadataNesting(*Next.IR, MetadataWalker::Verifier);
  return noteSymbols(*Next.IR, Next.File);
}

/// The linker leaves out a linkonce definition that no earlier input uses. So
/// one is pinned if a later input does, or if it is a kernel.
void Inputs::keepDefinitions() {
  StringSet<> Wanted;
  Wanted.insert(Opts.Kernels.begin(), Opts.Kernels.end());
  for (const Part &Each : Parts)
    for (const GlobalValue &Global : Each.IR->global_values())
      if (Global.isDeclarationForLinker())
        Wanted.insert(Global.getName());
  for (const Part &Each : Parts)
    for (GlobalObject &Global : Each.IR->global_objects())
      if (const auto *F = dyn_cast<Function>(&Global);
          Global.hasLinkOnceLinkage() &&
          (Wanted.contains(Global.getName()) || (F && isKernelOfAnyTarget(*F))))
        Global.setLinkage(
            GlobalValue::getWeakLinkage(Global.hasLinkOnceODRLinkage()));
}

Error Inputs::joinByTarget() {
  SmallVector<Part, 1> Files = std::exchange(Parts, {});
  for (Part &Next : Files) {
    Part *Whole = find_if(Parts, [&](const Part &Each) {
      return architectureOf(*Each.IR) == architectureOf(*Next.IR);
    });
    if (Whole == Parts.end())
      Parts.push_back(std::move(Next));
    else if (Error E = join(*Whole, std::move(Next)))
      return E;
  }
  for (Part &Each : Parts)
    Each.Joiner.reset();
  return Error::success();
}

/// Follows the chosen kernels from part to part, by the names of symbols, so
/// that nothing else has to be retargeted.
void Inputs::dropUnreached() {
  SmallVector<Reach> Live(Parts.size());
  SmallVector<StringRef> Names;
  auto Follow = [&](GlobalValue &Global) {
    if (!Global.hasLocalLinkage())
      Names.push_back(Global.getName());
  };
  for (auto [Each, Reached] : zip(Parts, Live))
    for (GlobalValue &Global : Each.IR->global_values())
      if (is_contained(Opts.Kernels, Global.getName()) ||
          is_contained(Opts.Kernels, sourceName(Global)) ||
          findRow(StructorLists, &KernelAttributeRow::Name, Global.getName()))
        Reached.add(&Global, Follow);
  // ChooseKernels.cpp will say which names there are.
  if (Names.empty())
    return;
  while (!Names.empty()) {
    StringRef Name = Names.pop_back_val();
    for (auto [Each, Reached] : zip(Parts, Live))
      if (GlobalValue *Global = Each.IR->getNamedValue(Name))
        Reached.add(Global, Follow);
  }
  for (auto [Each, Reached] : zip(Parts, Live))
    if (canRetarget(compat::targetTriple(*Each.IR)))
      eraseUnreached(*Each.IR, Reached);
}

/// IR for one target is retargeted later, once it is known what the kernels
/// reach. For several, that cannot wait.
Error Inputs::joinTargets() {
  if (Parts.size() == 1)
    return Error::success();
  if (!Opts.Kernels.empty())
    dropUnreached();
  for (Part &Each : Parts) {
    for (const Function &F : *Each.IR)
      if (auto Known = Definitions.find(F.getName());
          F.isVarArg() && F.isDeclaration() && Known != Definitions.end())
        return makeError(ErrorKind::Unsupported, {},
                         "'{0}' and '{1}' are for targets that call the "
                         "variadic '{2}' differently",
                         Each.File, Known->second.first, F.getName());
    if (Error E = runAlone(*Each.IR, Opts, Retarget))
      return naming(Each.File, std::move(E));
  }
  for (Part &Next : drop_begin(Parts))
    if (Error E = join(Parts.front(), std::move(Next)))
      return E;
  return Error::success();
}

/// Whether one type is the other, or a generic pointer where that is another.
/// Unless a host's code is linked in, a private pointer may well be meant as a
/// flat one, and so is no such other.
bool Inputs::isConvertible(const Type *A, const Type *B) const {
  if (A == B || !A->isPointerTy() || !B->isPointerTy())
    return A == B;
  unsigned From = A->getPointerAddressSpace(), To = B->getPointerAddressSpace();
  return castBetween(From, To) &&
         (Opts.Retarget ||
          (From != AddrSpace::Private && To != AddrSpace::Private));
}

/// One target's caller may count on a copy that another's callee does not make.
static bool losesCopy(const CallInst &Call, const Function &Callee) {
  return any_of(Callee.args(), [&](const Argument &Parameter) {
    return !Parameter.hasByValAttr() &&
           Call.getAttributes().hasParamAttr(Parameter.getArgNo(),
                                             Attribute::ByVal);
  });
}

/// LLVM's linker lets a call have another type than the definition.
Error Inputs::mendCalls(Module &M) {
  for (Function &Caller : M) {
    for (Instruction &I : make_early_inc_range(instructions(Caller))) {
      auto *Call = dyn_cast<CallInst>(&I);
      auto *Callee = Call ? dyn_cast<Function>(
                                Call->getCalledOperand()->stripPointerCasts())
                          : nullptr;
      auto Known =
          Callee ? Definitions.find(Callee->getName()) : Definitions.end();
      if (Known == Definitions.end())
        continue;
      if (losesCopy(*Call, *Callee))
        return makeError(
            ErrorKind::InvalidInput, {},
            "'{0}' passes an argument to '{1}' by value, but '{2}' "
            "takes it by its address",
            Caller.getName(), Callee->getName(), Known->second.first);
      if (Call->getFunctionType() == Callee->getFunctionType())
        continue;
      FunctionType *Defined = Callee->getFunctionType();
      if (Defined->isVarArg() || Call->arg_size() != Defined->getNumParams() ||
          !isConvertible(Defined->getReturnType(), Call->getType()) ||
          !all_of(zip(Call->args(), Defined->params()), [&](auto Pair) {
            return isConvertible(std::get<0>(Pair)->getType(),
                                 std::get<1>(Pair));
          }))
        return makeError(
            ErrorKind::InvalidInput, {},
            "'{0}' defines '{1}' as '{2}', but '{3}' calls it as '{4}'",
            Known->second.first, Callee->getName(), describe(Defined),
            Definitions.lookup(Caller.getName()).first.empty()
                ? Caller.getName()
                : Definitions.lookup(Caller.getName()).first,
            describe(Call->getFunctionType()));
      IRBuilder<> B(Call);
      SmallVector<Value *> Arguments;
      for (auto [Given, T] : zip(Call->args(), Defined->params()))
        Arguments.push_back(B.CreateAddrSpaceCast(Given, T));
      CallInst *New = B.CreateCall(Callee, Arguments);
      New->setCallingConv(Call->getCallingConv());
      New->setAttributes(Callee->getAttributes().removeFnAttributes(Context));
      replaceInstruction(*Call,
                         Call->getType()->isVoidTy()
                             ? nullptr
                             : B.CreateAddrSpaceCast(New, Call->getType()));
    }
  }
  return Error::success();
}

Expected<Linked> Inputs::finish() {
  keepDefinitions();
  if (Error E = withStackFor(Result.Nesting, [&]() -> Error {
        if (Error E = joinByTarget())
          return E;
        return joinTargets();
      }))
    return E;
  Result.IR = std::move(Parts.front().IR);
  if (Error E = mendCalls(*Result.IR))
    return E;
  if (Error E = verifyIR(*Result.IR, Opts, &Result.Nesting))
    return E;
  return std::move(Result);
}

Expected<Linked> spirv::link(ArrayRef<MemoryBufferRef> Files,
                             LLVMContext &Context, const Options &Opts) {
  if (Files.empty())
    return makeError(ErrorKind::InvalidUsage, {}, "there is nothing to link");
  Inputs All(Context, Opts);
  for (MemoryBufferRef File : Files)
    if (Error E = All.load(File))
      return E;
  return All.finish();
}
