//===- Index.cpp - What debug instructions say of others ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/DebugInfo/Index.h"

#include "Mapping/DebugInfo/Dwarf.h"

#include <map>

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::debug;
using spv::Id;
using spv::Section;

namespace {

class Indexer {
public:
  Indexer(const spv::Module &SPV, const Decoder &Records, Index &Result)
      : SPV(SPV), Records(Records), Result(Result) {}

  void add(const Record &R);

private:
  void addComposite(const Record &R);
  Id withoutTemplate(Id Ref) const {
    Record R = Records.decode(Ref);
    return R.Number == Inst::TypeTemplate ? R[Field::Target] : Ref;
  }

  const spv::Module &SPV;
  const Decoder &Records;
  Index &Result;
  Id LastSource = 0;
  /// Forward declarations that await a definition: by name, linkage name,
  /// source and line.
  std::map<std::tuple<Id, Id, Id, uint64_t>, SmallVector<Id, 1>> Declared;
};

} // namespace

void Indexer::addComposite(const Record &R) {
  for (Id Member : R.Rest)
    Result.Owners.try_emplace(Member, R.Result);
  std::tuple Key(R[Field::Name], R[Field::LinkageName], R[Field::Source],
                 R.number(Field::Line));
  if (R.flags() & DINode::FlagFwdDecl) {
    Declared[Key].push_back(R.Result);
  } else if (auto It = Declared.find(Key); It != Declared.end()) {
    for (Id Declaration : It->second)
      Result.Definitions[Declaration] = R.Result;
    Declared.erase(It);
  }
}

void Indexer::add(const Record &R) {
  switch (R.Number) {
  case Inst::None:
  case Inst::Scope:
  case Inst::NoScope:
  case Inst::Line:
  case Inst::NoLine:
  case Inst::Declare:
  case Inst::Value:
  case Inst::Operation:
  case Inst::Expression:
    return;
  case Inst::Source:
    LastSource = R.Result;
    if (StringRef(R.string(Field::Text)).starts_with(ChecksumPrefix))
      Result.Checksums.try_emplace(R[Field::Name], R[Field::Text]);
    return;
  case Inst::SourceContinued:
    Result.Texts[LastSource] += R.string(Field::Text);
    return;
  case Inst::TypeTemplate:
    Result.Templates.try_emplace(R[Field::Target], R.Result);
    return;
  case Inst::FunctionDefinition:
    Result.Subprograms.try_emplace(R[Field::Function], R[Field::Target]);
    return;
  case Inst::EntryPoint:
    Result.EntryPoints.try_emplace(withoutTemplate(R[Field::Target]), R.Result);
    Result.EntryPoints.try_emplace(R[Field::Parent], R.Result);
    return;
  case Inst::BuildIdentifier:
    if (StringRef(R.string(Field::Name))
            .getAsInteger(10, Result.BuildIdentifier))
      Result.BuildIdentifier = 0;
    return;
  case Inst::StoragePath:
    Result.StoragePath = R.string(Field::Name);
    return;
  case Inst::TypeComposite:
    addComposite(R);
    break;
  case Inst::Function:
    Result.Subprograms.try_emplace(R[Field::Function], R.Result);
    break;
  case Inst::LocalVariable:
    Result.HasLiteralArguments |=
        R.has(Field::Argument) && !integerAt(SPV, R[Field::Argument]);
    break;
  default:
    break;
  }
  Result.Declarations.push_back(R.Result);
}

Index::Index(const spv::Module &SPV, const Decoder &Records) {
  for (const spv::Instruction &I : SPV.section(Section::Processed))
    if (std::string Text = I.string(0);
        StringRef(Text).starts_with(ProducerPrefix))
      Producer = Text.substr(ProducerPrefix.size());

  Id Path = 0;
  for (const spv::Instruction &I : SPV.section(Section::Sources)) {
    if (I.Opcode == spv::Op::Source)
      Path = I.Size > 3 ? I[2] : 0;
    if (Path && I.Opcode == spv::Op::Source)
      Texts[Path] = I.string(3);
    else if (Path && I.Opcode == spv::Op::SourceContinued)
      Texts[Path] += I.string(0);
  }

  Indexer Collect(SPV, Records, *this);
  for (Section S : {Section::Globals, Section::Functions})
    for (const spv::Instruction &I : SPV.section(S))
      if (spv::infoOf(I.Opcode).Class == spv::OpClass::Extension)
        Collect.add(Records.decode(I));
}
