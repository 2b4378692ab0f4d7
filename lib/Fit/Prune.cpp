//===- Prune.cpp - Removes parts of a module ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What a root uses is marked as live, and the rest is left out of a copy.
// Names, decorations and debug information keep no function or variable alive.
//
//===----------------------------------------------------------------------===//

#include "Fit/Prune.h"

#include "Fit/Editor.h"
#include "Fit/References.h"
#include "Mapping/KernelMetadata.h"
#include "Support/Table.h"
#include "libSPIRV/LongComposites.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Id;
using spv::Op;
using spv::Section;

namespace {

class Pruner {
public:
  explicit Pruner(const spv::Module &SPV);

  /// Entry points that go, although their function stays one by another name.
  SmallPtrSet<const spv::Instruction *, 4> OtherNames;

  void mark(Id Ref);
  void markKernel(Id Function) {
    Kernels.insert(Function);
    mark(Function);
  }
  bool isKernel(Id Function) const { return Kernels.contains(Function); }
  spv::Module run();

private:
  bool isLive(Id Ref) const { return Live.lookup(Ref); }
  bool isSymbol(Id Ref) const;
  void markUses(const spv::Instruction &I, bool IsWeak = false);
  void spread();
  void markInformation();
  void markArgumentStrings();

  bool stays(Section S, const spv::Instruction &I) const;
  void copyInformation(Editor &Out, const spv::Instruction &I);
  void copyList(Editor &Out, const spv::Instruction &I);
  void copy(Editor &Out, const spv::Instruction &I);

  const spv::Module &SPV;
  debug::Decoder Records{SPV};
  spv::IdMap<char> Live = SPV.makeMap<char>();
  SmallVector<Id> Worklist;
  /// The entry points that stay such.
  DenseSet<uint64_t> Kernels;
  /// The decorations and modes of an id, where they may name other ids.
  DenseMap<uint64_t, SmallVector<const spv::Instruction *, 1>> Attached;

  /// The DebugInfoNone that stands for what is gone, for each set.
  DenseMap<uint64_t, Id> Nothing;
  /// Whether the last function or definition that began stays.
  bool IsInFunction = false, OwnerStays = false;
};

} // namespace

Pruner::Pruner(const spv::Module &SPV) : SPV(SPV) {
  for (Section S : {Section::ExecutionModes, Section::Annotations}) {
    for (const spv::Instruction &I : SPV.section(S)) {
      if (I.Opcode == Op::DecorationGroup)
        mark(I.Result);
      else if (I.Opcode != Op::GroupDecorate &&
               I.Opcode != Op::GroupMemberDecorate)
        Attached[I[0]].push_back(&I);
    }
  }
}

bool Pruner::isSymbol(Id Ref) const {
  const spv::Instruction *I = SPV.find(Ref);
  return I && (I->Opcode == Op::Function || spv::isVariable(I->Opcode));
}

void Pruner::mark(Id Ref) {
  if (SPV.find(Ref) && !std::exchange(Live[Ref], true))
    Worklist.push_back(Ref);
}

void Pruner::markUses(const spv::Instruction &I, bool IsWeak) {
  bool Launches =
      spv::infoOf(I.Opcode).Class == spv::OpClass::DeviceSideEnqueue;
  mark(I.Type);
  forEachIdOperand(SPV, Records, I, [&](size_t Index) {
    if (Launches && SPV.find(I[Index], Op::Function))
      markKernel(I[Index]);
    else if (!IsWeak || !isSymbol(I[Index]))
      mark(I[Index]);
  });
}

void Pruner::spread() {
  ArrayRef<spv::Instruction> Globals = SPV.section(Section::Globals);
  while (!Worklist.empty()) {
    Id Ref = Worklist.pop_back_val();
    for (const spv::Instruction *Attachment : Attached.lookup(Ref))
      markUses(*Attachment);
    const spv::Instruction *I = SPV.find(Ref);
    bool IsGlobal = SPV.sectionOf(Ref) == Section::Globals;
    markUses(*I, /*IsWeak=*/IsGlobal && onlyInforms(SPV, *I));
    if (IsGlobal)
      for (++I; I != Globals.end() && spv::isContinuation(I->Opcode); ++I)
        markUses(*I);
    else if (I->Opcode == Op::Function)
      while ((++I)->Opcode != Op::FunctionEnd)
        I->Result ? mark(I->Result) : markUses(*I);
  }
}

/// Much debug information is used by nothing, and says itself what it belongs
/// to. It stays unless that is gone.
void Pruner::markInformation() {
  DenseSet<uint64_t> Gone;
  for (const spv::Instruction &I : SPV.section(Section::Globals)) {
    if (!onlyInforms(SPV, I))
      continue;
    debug::Record R = Records.decode(I);
    bool Goes =
        R.Number == debug::Inst::Function && !isLive(R[debug::Field::Function]);
    // These only serve others.
    Goes |= is_contained({debug::Inst::InlinedAt, debug::Inst::Expression,
                          debug::Inst::Operation},
                         R.Number);
    forEachIdOperand(SPV, Records, I, [&](size_t Index) {
      Goes |=
          Gone.contains(I[Index]) || (isSymbol(I[Index]) && !isLive(I[Index]));
    });
    if (Goes && !isLive(I.Result))
      Gone.insert(I.Result);
    else
      mark(I.Result);
  }
}

void Pruner::markArgumentStrings() {
  StringSet<> Names;
  for (const spv::Instruction &I : SPV.section(Section::EntryPoints))
    if (Kernels.contains(I[1]))
      Names.insert(I.string(2));
  for (const spv::Instruction &I : SPV.section(Section::Sources)) {
    if (I.Opcode != Op::String) {
      markUses(I);
      continue;
    }
    std::string Text = I.string(0);
    auto [List, Rest] = StringRef(Text).split('.');
    if (is_contained(KernelArgStrings, List) &&
        Names.contains(Rest.rsplit('.').first))
      mark(I.Result);
  }
}

bool Pruner::stays(Section S, const spv::Instruction &I) const {
  if (IsInFunction || spv::isContinuation(I.Opcode))
    return OwnerStays;
  if (I.Result)
    return isLive(I.Result);
  if (S == Section::EntryPoints || S == Section::ExecutionModes)
    return Kernels.contains(I[S == Section::EntryPoints]) &&
           !OtherNames.contains(&I);
  bool HasTarget = S == Section::Names || S == Section::Annotations ||
                   I.Opcode == Op::TypeForwardPointer || I.Opcode == Op::Line;
  return !HasTarget || isLive(I[0]);
}

void Pruner::copyInformation(Editor &Out, const spv::Instruction &I) {
  spv::Words Operands(I.operands());
  forEachIdOperand(SPV, Records, I, [&](size_t Index) {
    if (!isSymbol(I[Index]) || isLive(I[Index]))
      return;
    Id &None = Nothing[I[0]];
    if (!None)
      None = Out.add(Section::Globals, Op::ExtInst, I.Type,
                     {I[0], debug::Inst::None});
    Operands[Index] = None;
  });
  Out.keepAs(I, I.Opcode, Operands);
}

/// For an instruction that ends in a list of what it applies to.
void Pruner::copyList(Editor &Out, const spv::Instruction &I) {
  bool IsEntryPoint = I.Opcode == Op::EntryPoint;
  size_t Start = IsEntryPoint ? interfaceStart(I) : 1;
  size_t Step = I.Opcode == Op::GroupMemberDecorate ? 2 : 1;
  spv::Words Operands(I.operands().take_front(Start));
  for (size_t Index = Start; Index < I.Size; Index += Step)
    if (isLive(I[Index]))
      Operands << I.from(Index).take_front(Step);
  if (IsEntryPoint || Operands.size() > Start)
    Out.keepAs(I, I.Opcode, Operands);
}

void Pruner::copy(Editor &Out, const spv::Instruction &I) {
  OwnerStays = stays(Out.section(), I);
  if (I.Opcode == Op::Function || I.Opcode == Op::FunctionEnd)
    IsInFunction = I.Opcode == Op::Function;
  if (!OwnerStays)
    return;
  if (is_contained({Op::EntryPoint, Op::GroupDecorate, Op::GroupMemberDecorate},
                   I.Opcode))
    copyList(Out, I);
  else if (Out.section() == Section::Globals && onlyInforms(SPV, I))
    copyInformation(Out, I);
  else
    Out.keep(I);
}

spv::Module Pruner::run() {
  spread();
  markInformation();
  markArgumentStrings();
  spread();
  return Editor::edit(SPV, [&](Editor &Out, auto &I) { copy(Out, I); });
}

/// Whether \p I says that its target runs before or after the kernels.
static bool marksStructor(const spv::Instruction &I) {
  if (I.Opcode == Op::ExecutionMode)
    return findRow(StructorLists, &KernelAttributeRow::Mode,
                   I.as<spv::ExecutionMode>(1));
  return I.Opcode == Op::Decorate &&
         I.as<spv::Decoration>(1) == spv::Decoration::LinkageAttributes &&
         findRow(StructorLists, &KernelAttributeRow::Name, I.string(2));
}

Expected<spv::Module> spirv::keepKernels(const spv::Module &SPV,
                                         ArrayRef<std::string> Names) {
  Pruner Sieve(SPV);
  DenseSet<StringRef> Chosen(Names.begin(), Names.end());
  std::vector<std::string> Known;
  for (const spv::Instruction &I : SPV.section(Section::EntryPoints))
    if (Chosen.contains(Known.emplace_back(I.string(2))))
      Sieve.markKernel(I[1]);
  if (Error E = checkKernelNames(
          Names, SmallVector<StringRef>(Known.begin(), Known.end())))
    return E;
  for (const spv::Instruction &I : SPV.section(Section::EntryPoints))
    if (Sieve.isKernel(I[1]) && !Chosen.contains(I.string(2)))
      Sieve.OtherNames.insert(&I);
  for (Section S : {Section::ExecutionModes, Section::Annotations})
    for (const spv::Instruction &I : SPV.section(S))
      if (marksStructor(I))
        Sieve.markKernel(I[0]);
  return Sieve.run();
}

spv::Module spirv::removeUnused(const spv::Module &SPV) {
  Pruner Sieve(SPV);
  for (const spv::Instruction &I : SPV.section(Section::EntryPoints))
    Sieve.markKernel(I[1]);
  for (Section S : {Section::Globals, Section::Functions})
    for (const spv::Instruction &I : SPV.section(S))
      if (I.Opcode == Op::Function || spv::isVariable(I.Opcode))
        Sieve.mark(I.Result);
  // The host or another module may name these.
  for (const spv::Instruction &I : SPV.section(Section::Annotations))
    if (I.Opcode == Op::Decorate &&
        is_contained({spv::Decoration::SpecId, spv::Decoration::BuiltIn,
                      spv::Decoration::LinkageAttributes},
                     I.as<spv::Decoration>(1)))
      Sieve.mark(I[0]);
  return Sieve.run();
}

static spv::Module
removeIf(const spv::Module &SPV,
         function_ref<bool(const spv::Instruction &)> IsImportToGo,
         bool AlsoSources) {
  DenseSet<uint64_t> Sets;
  for (const spv::Instruction &I : SPV.section(Section::Imports))
    if (IsImportToGo(I))
      Sets.insert(I.Result);
  return removeUnused(
      Editor::edit(SPV, [&](Editor &Out, const spv::Instruction &I) {
        // The language stays, since readers name builtins by it.
        if (AlsoSources && I.Opcode == Op::Source)
          return Out.keepAs(I, I.Opcode, I.operands().take_front(2));
        bool IsSource = is_contained(
            {Op::Line, Op::NoLine, Op::SourceContinued, Op::ModuleProcessed},
            I.Opcode);
        if (!(AlsoSources && IsSource) &&
            !(spv::isExtInst(I.Opcode) && Sets.contains(I[0])))
          Out.keep(I);
      }));
}

spv::Module
spirv::removeSets(const spv::Module &SPV,
                  function_ref<bool(const spv::Instruction &)> Goes) {
  return removeIf(SPV, Goes, /*AlsoSources=*/false);
}

spv::Module spirv::stripDebugInfo(const spv::Module &SPV) {
  auto IsDebugInfo = [&](const spv::Instruction &Import) {
    return SPV.setOf(Import.Result) == spv::ExtSet::DebugInfo;
  };
  return removeIf(SPV, IsDebugInfo, /*AlsoSources=*/true);
}
