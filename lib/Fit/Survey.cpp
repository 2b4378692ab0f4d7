//===- Survey.cpp - What a module needs, and where ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A need of a type, a constant or a variable passes to all that is declared
// from it, and so to the functions that use any of those. A need of a
// decoration passes to its target.
//
//===----------------------------------------------------------------------===//

#include "Fit/Survey.h"

#include "Fit/Features.h"
#include "Fit/References.h"

#include "llvm/ADT/SmallBitVector.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Capability;
using spv::Id;
using spv::Op;
using spv::Section;

SmallVector<spv::Need> spirv::declaredNeeds(const spv::Module &SPV) {
  SmallVector<spv::Need> Needs = {SPV.SPIRVVersion};
  DenseSet<uint64_t> Extensions, Capabilities;
  for (const spv::Instruction &I : SPV.section(Section::Extensions))
    if (auto Ext = spv::findExtension(extensionName(I));
        Ext && Extensions.insert(spv::word(*Ext)).second)
      Needs.push_back(*Ext);
  for (const spv::Instruction &I : SPV.section(Section::Capabilities))
    if (Capabilities.insert(I.operands().back()).second)
      Needs.push_back(static_cast<Capability>(I.operands().back()));
  return Needs;
}

spv::Policy spirv::declaredPolicy(const spv::Module &SPV) {
  spv::Policy Own(SPV.isShader() ? spv::AnyVulkan : spv::AnyOpenCL);
  Own.setMaxVersion(SPV.SPIRVVersion);
  for (const spv::Instruction &I : SPV.section(Section::Extensions))
    Own.allow(extensionName(I));
  Own.allowAllCapabilities(false);
  for (const spv::Instruction &I : SPV.section(Section::Capabilities))
    Own.allowWithImplied(static_cast<Capability>(I.operands().back()));
  return Own;
}

void spirv::addNeeds(spv::Requirements &Needs, const spv::Module &SPV,
                     const spv::Instruction &I) {
  // The grammar says what a capability comes with, as if that were its need.
  if (I.Opcode == Op::Capability || I.Opcode == Op::ConditionalCapabilityINTEL)
    return;
  Needs.add(SPV, I);
  if (!spv::isExtInst(I.Opcode) || SPV.setOf(I[0]) != spv::ExtSet::DebugInfo)
    return;
  auto Number = I.as<debug::Inst>(1);
  if (Number == debug::Inst::ModuleINTEL)
    Needs.require(Capability::DebugInfoModuleINTEL,
                  "a module in debug information");
  if (Number == debug::Inst::TypePointer && I.Size > 3 &&
      I.as<spv::StorageClass>(3) == spv::StorageClass::Generic &&
      !StringRef(SPV.find(I[0])->string(0)).starts_with("NonSemantic."))
    Needs.require(Capability::GenericPointer, "a pointer in debug information");
}

namespace llvm::spirv {

class Surveyor {
public:
  explicit Surveyor(Survey &Result)
      : Result(Result), SPV(Result.SPV), Own(declaredPolicy(SPV)) {}

  void run();

private:
  /// A bit for each finding.
  using NeedSet = SmallBitVector;

  NeedSet ownNeeds(const spv::Instruction &I);
  NeedSet inheritedNeeds(const spv::Instruction &I);
  void record(Users &Functions) const;
  void record(const NeedSet &Found) const;
  void addSymbol(const spv::Instruction &I);
  void followLines(const spv::Instruction &I);
  void visitCode(const spv::Instruction &I);
  void visit(Section S, const spv::Instruction &I);

  Survey &Result;
  const spv::Module &SPV;
  spv::Policy Own;
  /// What is wrong with the module is not for a survey to say.
  Diagnostics Ignored{[] { return Location(); }};
  spv::Requirements Needs{Own, Ignored};
  FeatureFinder Features{SPV, Needs};
  debug::Decoder Records{SPV};

  /// For what is declared outside functions, and for what is decorated.
  DenseMap<uint64_t, NeedSet> ById;
  /// The positions in Survey::Imports.
  DenseMap<uint64_t, size_t> Imported;
  Id Function = 0;
  SourceLine Line;
};

} // namespace llvm::spirv

Surveyor::NeedSet Surveyor::ownNeeds(const spv::Instruction &I) {
  Needs.restart();
  addNeeds(Needs, SPV, I);
  Features.add(I);
  Needs.settle();
  NeedSet Found;
  for (const spv::Demand &Cause : Needs.demands()) {
    const Finding *Known = Result.find(Cause.Needed);
    if (!Known)
      Known = &Result.Findings.emplace_back(Finding{Cause, &I});
    Found.resize(Result.Findings.size());
    Found.set(Known - Result.Findings.data());
  }
  return Found;
}

Surveyor::NeedSet Surveyor::inheritedNeeds(const spv::Instruction &I) {
  NeedSet Found = ById.lookup(I.Result);
  Found |= ById.lookup(I.Type);
  forEachIdOperand(SPV, Records, I, [&](size_t Index) {
    Id Used = I[Index];
    if (auto It = Imported.find(Used); It != Imported.end())
      record(Result.Imports[It->second].Functions);
    if (!SPV.find(Used, Op::Function))
      Found |= ById.lookup(Used);
    else if (Function)
      Result.Callers[Used].push_back(Function);
  });
  return Found;
}

void Surveyor::record(Users &Functions) const {
  if (!Function)
    return;
  auto &Lines = Functions[Function];
  if (Line.second)
    Lines.insert(Line);
}

void Surveyor::record(const NeedSet &Found) const {
  for (unsigned Index : Found.set_bits())
    record(Result.Findings[Index].Functions);
}

void Surveyor::addSymbol(const spv::Instruction &I) {
  if (I.Opcode != Op::Decorate ||
      I.as<spv::Decoration>(1) != spv::Decoration::LinkageAttributes)
    return;
  Result.Names.try_emplace(I[0], &I, 2);
  // The consumer supplies the variables for builtins, which are inputs.
  const spv::Instruction *Symbol = SPV.find(I[0]);
  if (I.operands().back() == spv::word(spv::LinkageType::Import) && Symbol &&
      !(spv::isVariable(Symbol->Opcode) &&
        Symbol->as<spv::StorageClass>(0) == spv::StorageClass::Input) &&
      !StringRef(I.string(2)).starts_with("__spirv_BuiltIn") &&
      Imported.try_emplace(I[0], Result.Imports.size()).second)
    Result.Imports.push_back({I.string(2)});
}

void Surveyor::followLines(const spv::Instruction &I) {
  debug::Record R = Records.decode(I);
  if (I.Opcode == Op::Line)
    Line = {I[0], I[1]};
  else if (R.Number == debug::Inst::Line)
    Line = {Records.decode(R[debug::Field::Source])[debug::Field::Name],
            R.number(debug::Field::Line)};
  else if (I.Opcode == Op::NoLine || R.Number == debug::Inst::NoLine)
    Line = {};
}

void Surveyor::visitCode(const spv::Instruction &I) {
  if (I.Opcode == Op::Function)
    Function = I.Result;
  NeedSet Found = ownNeeds(I);
  if (I.Opcode == Op::Line || I.Opcode == Op::NoLine || onlyInforms(SPV, I))
    return followLines(I);
  Found |= inheritedNeeds(I);
  ById.erase(I.Result);
  record(Found);
  // A line ends with its block.
  if (spv::isTerminator(I.Opcode))
    Line = {};
}

void Surveyor::visit(Section S, const spv::Instruction &I) {
  if (S == Section::Functions)
    return visitCode(I);
  NeedSet Found = ownNeeds(I);
  if (I.Opcode == Op::EntryPoint)
    Result.Names.try_emplace(I[1], &I, 2);
  if (I.Opcode == Op::Name)
    Result.Names.try_emplace(I[0], &I, 1);
  addSymbol(I);

  if (S == Section::Globals || I.Opcode == Op::GroupDecorate)
    Found |= inheritedNeeds(I);
  if (Found.none())
    return;
  if (I.Opcode == Op::GroupDecorate)
    for (Id Target : I.from(1))
      ById[Target] |= Found;
  else if (I.Result)
    ById[I.Result] |= Found;
  else if (S == Section::Annotations || S == Section::ExecutionModes)
    ById[I[0]] |= Found;
}

void Surveyor::run() {
  for (auto [Index, List] : enumerate(SPV.sections()))
    for (const spv::Instruction &I : List)
      visit(static_cast<Section>(Index), I);
  consumeError(Ignored.take());
}

Survey::Survey(const spv::Module &SPV) : SPV(SPV) { Surveyor(*this).run(); }

const Finding *Survey::find(spv::Need Needed) const {
  auto It = find_if(Findings,
                    [&](const Finding &F) { return F.Cause.Needed == Needed; });
  return It == Findings.end() ? nullptr : &*It;
}

std::vector<std::string>
Survey::kernelsThatReach(const Users &Functions) const {
  SetVector<uint64_t> Reached;
  for (uint64_t Function : make_first_range(Functions))
    Reached.insert(Function);
  for (size_t Index = 0; Index != Reached.size(); ++Index)
    if (auto It = Callers.find(Reached[Index]); It != Callers.end())
      Reached.insert(It->second.begin(), It->second.end());
  std::vector<std::string> Kernels;
  for (const spv::Instruction &I : SPV.section(Section::EntryPoints))
    if (I.Opcode == Op::EntryPoint && Reached.contains(I[1]))
      Kernels.push_back(I.string(2));
  return Kernels;
}

std::string Survey::nameOf(Id Function) const {
  auto [Source, Index] = Names.lookup(Function);
  if (!Source)
    return '%' + std::to_string(Function);
  // Clang moves a kernel's body to a function, and inference copies functions.
  std::string Symbol = Source->string(Index);
  StringRef Name = Symbol;
  while (Name.consume_front("inferred.") ||
         Name.consume_front("__clang_ocl_kern_imp_"))
    ;
  return Name.str();
}

std::string Survey::fileOf(SourceLine Line) const {
  return debug::stringAt(SPV, Line.first);
}
