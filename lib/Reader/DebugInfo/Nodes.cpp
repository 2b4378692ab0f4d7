//===- Nodes.cpp - Build scopes and variables -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/DebugInfo/Nodes.h"

#include "Mapping/DebugInfo/Dwarf.h"
#include "Mapping/Metadata.h"
#include "Reader/ModuleReader.h"
#include "Support/Limits.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::debug;
using spv::Id;

NodeReader::NodeReader(ModuleReader &R, const Decoder &Records)
    : R(R), Context(R.Context), Records(Records), Facts(R.SPV, Records),
      DIB(R.M) {}

MDTuple *NodeReader::tuple(ArrayRef<Metadata *> Elements) {
  return MDTuple::get(Context, Elements);
}

MDNode *NodeReader::node(Id Ref) {
  if (auto It = Entries.find(Ref); It != Entries.end()) {
    It->second.IsUsed = true;
    return It->second.Node;
  }
  if (!Ref || Depth == limits::Nesting)
    return nullptr;
  SaveAndRestore Nested(Depth, Depth + 1);
  // Until it is built, a node is null to those on a cycle with it.
  Entries[Ref] = {};
  Record D = Records.decode(Ref);
  MDNode *Node = build(D);
  auto *Unit = dyn_cast_or_null<DICompileUnit>(Node);
  Entries[Ref] = {Node, Unit ? Unit : Entries.lookup(D[Field::Parent]).Unit,
                  /*IsUsed=*/Depth > 1};
  return Node;
}

DIScope *NodeReader::context(const Record &D) {
  DIScope *Scope = parent(D);
  return isa_and_nonnull<DICompileUnit>(Scope) ? nullptr : Scope;
}

DICompileUnit *NodeReader::defaultUnit(DIFile *File) {
  if (Units.empty())
    Units[DIBuilder(R.M).createCompileUnit(
        dwarf::DW_LANG_OpenCL, File ? File : DIB.createFile("<unknown>", ""),
        Facts.Producer, /*isOptimized=*/false, "", 0, "",
        Records.hasSets() ? DICompileUnit::FullDebug
                          : DICompileUnit::LineTablesOnly)];
  return Units.front().first;
}

DICompileUnit *NodeReader::unitOf(const Record &D) {
  node(D[Field::Parent]);
  DICompileUnit *Unit = Entries.lookup(D[Field::Parent]).Unit;
  return Unit ? Unit : defaultUnit(file(D));
}

/// Drops a checksum that the verifier would refuse.
static std::optional<DIFile::ChecksumInfo<StringRef>>
checksum(std::optional<unsigned> Kind, StringRef Digits) {
  constexpr size_t Sizes[] = {32, 40, 64};
  if (!Kind || *Kind - DIFile::CSK_MD5 >= std::size(Sizes) ||
      Digits.size() != Sizes[*Kind - DIFile::CSK_MD5] ||
      !all_of(Digits, isHexDigit))
    return std::nullopt;
  return {{static_cast<DIFile::ChecksumKind>(*Kind), Digits}};
}

static std::pair<StringRef, StringRef> splitPath(StringRef Path) {
  size_t Slash = Path.rfind('/');
  if (Slash == StringRef::npos || Slash + 1 == Path.size())
    return {Path, ""};
  return {Path.substr(Slash + 1), Path.take_front(std::max<size_t>(Slash, 1))};
}

DIFile *
NodeReader::createFile(Id Path,
                       std::optional<DIFile::ChecksumInfo<StringRef>> Sum,
                       StringRef Text) {
  std::string Whole = stringAt(R.SPV, Path);
  if (Whole.empty())
    return nullptr;
  if (auto It = Facts.Texts.find(Path); Text.empty() && It != Facts.Texts.end())
    Text = It->second;
  auto [Name, Directory] = splitPath(Whole);
  return DIB.createFile(Name, Directory, Sum,
                        Text.empty() ? std::nullopt : std::optional(Text));
}

DIFile *NodeReader::readFile(const Record &D) {
  std::string Digits = D.string(Field::Checksum);
  std::string Whole = D.string(Field::Text) + Facts.Texts.lookup(D.Result);
  StringRef Text = Whole;
  auto Sum = checksum(checksumKinds().toDwarf(D.number(Field::Kind)), Digits);
  Id Stated = Facts.Checksums.lookup(D[Field::Name]);
  std::string Comment = stringAt(R.SPV, Stated);
  if (!Sum && Stated) {
    auto [Kind, Value] =
        StringRef(Comment).substr(ChecksumPrefix.size()).split(':');
    Sum = checksum(DIFile::getChecksumKind(Kind), Value);
  }
  if (Sum && Text == Comment)
    Text = "";
  return createFile(D[Field::Name], Sum, Text);
}

DIFile *NodeReader::file(Id Ref) {
  auto [It, IsNew] = Files.try_emplace(Ref);
  if (!IsNew)
    return It->second;
  Record D = Records.decode(Ref);
  bool IsSource = D.Number == Inst::Source;
  DIFile *File = IsSource ? readFile(D) : createFile(Ref, std::nullopt, "");
  if (!File)
    return nullptr;
  DIFile *First =
      FilesByPath
          .try_emplace({File->getRawFilename(), File->getRawDirectory()}, File)
          .first->second;
  return It->second = IsSource ? File : First;
}

DICompileUnit *NodeReader::readUnit(const Record &D) {
  Record Entry = Records.decode(Facts.EntryPoints.lookup(D.Result));
  std::string Producer = D.string(Field::Producer);
  if (Producer.empty())
    Producer = Entry.string(Field::Producer);
  if (Producer.empty())
    Producer = Facts.Producer;
  uint64_t Stated = D.number(Field::Kind);
  std::optional<unsigned> Language = languages(true).toDwarf(Stated);
  DIFile *File = file(D);
  DICompileUnit *Unit = DIBuilder(R.M).createCompileUnit(
      Language.value_or(dwarf::DW_LANG_OpenCL),
      File ? File : DIB.createFile("<unknown>", ""), Producer,
      /*isOptimized=*/false, Entry.string(Field::Arguments), 0,
      Facts.StoragePath, DICompileUnit::FullDebug, Facts.BuildIdentifier);
  Units[Unit];

  if (!Language && Stated && isUInt<32>(Stated))
    UnknownLanguages.push_back(
        tuple({Unit, numberAsMetadata(Context, Stated)}));
  constexpr unsigned LatestDwarf = 5;
  uint64_t Version = D.number(Field::DwarfVersion);
  // Zero leaves the choice to the target.
  if (Version < 2 || Version > LatestDwarf)
    Version = 0;
  R.M.setModuleFlag(
      Module::Max, "Dwarf Version",
      numberAsMetadata(Context,
                       std::max<uint64_t>(Version, R.M.getDwarfVersion())));
  return Unit;
}

DISubprogram *NodeReader::homeOf(MDNode *ScopeOrCall) const {
  if (DISubprogram *Home = Homes.lookup(ScopeOrCall))
    return Home;
  // A line in another file than its scope gets a block that no record states.
  auto *Block = dyn_cast<DILexicalBlockFile>(ScopeOrCall);
  return Block ? homeOf(Block->getScope()) : cast<DISubprogram>(ScopeOrCall);
}

DILocalScope *NodeReader::localScope(const Record &D) {
  auto *Scope = get<DILocalScope>(D[Field::Parent]);
  return Scope && homeOf(Scope)->isDefinition() ? Scope : nullptr;
}

MDNode *NodeReader::readBlock(const Record &D) {
  if (R.SPV.find(D[Field::Name], spv::Op::String))
    return DIB.createNameSpace(context(D), D.string(Field::Name),
                               D.number(Field::IsInline));
  DILocalScope *Scope = localScope(D);
  if (!Scope)
    return nullptr;
  DIFile *File = file(D);
  if (!File)
    File = Scope->getFile();
  MDNode *Block;
  if (D.Number == Inst::LexicalBlockDiscriminator)
    Block =
        DIB.createLexicalBlockFile(Scope, File, D.number(Field::Discriminator));
  else
    Block = DIB.createLexicalBlock(Scope, File, D.number(Field::Line),
                                   D.number(Field::Column));
  Homes.try_emplace(Block, homeOf(Scope));
  return Block;
}

MDNode *NodeReader::readSubprogram(const Record &D) {
  bool IsDefined = D.Number == Inst::Function;
  uint64_t Flags = D.number(Field::Flags);
  DISubprogram::DISPFlags SPFlags =
      DISubprogram::toSPFlags(Flags & IsLocal, IsDefined, Flags & IsOptimized,
                              0, Facts.EntryPoints.contains(D.Result));
  DIFile *File = file(D);
  unsigned Line = File ? D.number(Field::Line) : 0;
  DIScope *Scope = context(D);
  auto Create = [&](auto &&...Operands) {
    return IsDefined ? DISubprogram::getDistinct(Context, Operands...)
                     : DISubprogram::get(Context, Operands...);
  };
  DISubprogram *SP =
      Create(Scope, StringRef(D.string(Field::Name)),
             StringRef(D.string(Field::LinkageName)), File, Line,
             IsDefined ? nullptr : get<DISubroutineType>(D[Field::Type]),
             IsDefined ? unsigned(D.number(Field::ScopeLine)) : Line,
             static_cast<DIType *>(nullptr), 0U, 0, decodeFlags(Flags), SPFlags,
             IsDefined ? unitOf(D) : nullptr,
             DITemplateParameterArray(templateParametersOf(D)),
             static_cast<DISubprogram *>(nullptr), DINodeArray(), DITypeArray(),
             DINodeArray(), StringRef(D.string(Field::TargetName)));
  if (!IsDefined && isa_and_nonnull<DICompositeType>(Scope) &&
      !Facts.Owners.contains(D.Result))
    Contents[Scope].push_back(SP);
  return SP;
}

void NodeReader::completeSubprogram(const Record &D, DISubprogram *SP) {
  // Not every version of LLVM has a setter for these.
  enum : unsigned { TypeOperand = 4, DeclarationOperand = 6 };
  auto *Signature = get<DISubroutineType>(D[Field::Type]);
  SP->replaceOperandWith(
      TypeOperand, Signature ? Signature : DIB.createSubroutineType(tuple({})));
  auto *Declaration = get<DISubprogram>(D[Field::Declaration]);
  if (Declaration && !Declaration->isDefinition())
    SP->replaceOperandWith(DeclarationOperand, Declaration);
  if (auto It = Contents.find(SP); It != Contents.end())
    SP->replaceRetainedNodes(tuple(It->second));
}

DISubprogram *NodeReader::invent(const Function &F, DIFile *File,
                                 unsigned Line) {
  return DISubprogram::getDistinct(
      Context, File, F.getName(), "", File, Line,
      DIB.createSubroutineType(tuple({})), Line, nullptr, 0, 0,
      DINode::FlagZero, DISubprogram::SPFlagDefinition, defaultUnit(File));
}

MDNode *NodeReader::readGlobal(const Record &D) {
  DICompileUnit *Unit = unitOf(D);
  DIScope *Scope = parent(D);
  DIType *T = type(D);
  uint64_t Flags = D.number(Field::Flags);
  auto *Member = get<DIDerivedType>(D[Field::Declaration]);
  auto *Var = DIGlobalVariable::getDistinct(
      Context, Scope ? Scope : Unit, D.string(Field::Name),
      D.string(Field::LinkageName), file(D), D.number(Field::Line), orVoid(T),
      Flags & IsLocal, Flags & IsDefinition, Member, nullptr, 0, nullptr);

  Id Value = D[Field::Value];
  auto *Expr = get<DIExpression>(Value);
  if (std::optional<APInt> Number = integerAt(R.SPV, Value))
    Expr = DIB.createConstantValueExpression(Number->getZExtValue());
  auto *Pair = DIGlobalVariableExpression::get(
      Context, Var, Expr ? Expr : DIB.createExpression());
  if (auto *Global = dyn_cast_or_null<GlobalVariable>(R.Values.lookup(Value)))
    Global->addDebugInfo(Pair);
  Units[Unit].Globals.push_back(Pair);
  return Var;
}

MDNode *NodeReader::readLocal(const Record &D) {
  DILocalScope *Scope = localScope(D);
  if (!Scope)
    return nullptr;
  uint64_t Argument = Facts.HasLiteralArguments ? D[Field::Argument]
                                                : D.number(Field::Argument);
  DIType *T = type(D);
  auto *Var = DILocalVariable::get(
      Context, Scope, D.string(Field::Name), file(D), D.number(Field::Line),
      isa_and_nonnull<DISubroutineType>(T) ? nullptr : T,
      isUInt<16>(Argument) ? Argument : 0, D.flags(), 0, nullptr);
  Contents[homeOf(Scope)].push_back(Var);
  return Var;
}

MDNode *NodeReader::readImport(const Record &D) {
  DICompileUnit *Unit = unitOf(D);
  DIScope *Scope = parent(D);
  DIFile *File = file(D);
  auto *Import = DIImportedEntity::get(
      Context,
      importTags()
          .toDwarf(D.number(Field::Kind))
          .value_or(dwarf::DW_TAG_imported_declaration),
      Scope ? Scope : Unit, get<DINode>(D[Field::Target]), File,
      File ? D.number(Field::Line) : 0, D.string(Field::Name));
  // Code generation cannot describe an import of nothing.
  if (!Import->getEntity())
    return nullptr;
  if (auto *Local = dyn_cast_or_null<DILocalScope>(Scope))
    Contents[homeOf(Local)].push_back(Import);
  else
    Units[Unit].Imports.push_back(Import);
  return Import;
}

MDNode *NodeReader::readMacro(const Record &D) {
  bool Defines = D.Number == Inst::MacroDef;
  std::string Name =
      (Defines ? D : Records.decode(D[Field::Target])).string(Field::Name);
  if (!Defines)
    Name = Name.substr(0, Name.find('('));
  if (Name.empty())
    return nullptr;
  auto *Macro = DIMacro::get(
      Context, Defines ? dwarf::DW_MACINFO_define : dwarf::DW_MACINFO_undef,
      D.number(Field::Line), Name, StringRef(D.string(Field::Value)).ltrim());
  // A macro names no unit.
  DIFile *File = file(D);
  auto &Runs = Units[defaultUnit(File)].Macros;
  if (Runs.empty() || Runs.back().first != File)
    Runs.emplace_back().first = File;
  Runs.back().second.push_back(Macro);
  return Macro;
}

MDNode *NodeReader::readInlinedAt(const Record &D) {
  DILocalScope *Scope = localScope(D);
  if (!Scope)
    return nullptr;
  auto *Outer = get<DILocation>(D[Field::InlinedAt]);
  auto *Call = DILocation::getDistinct(Context, D.number(Field::Line),
                                       D.number(Field::Column), Scope, Outer);
  Homes.try_emplace(Call, Outer ? homeOf(Outer) : homeOf(Scope));
  return Call;
}

MDNode *NodeReader::readExpression(const Record &D) {
  SmallVector<uint64_t, 8> Steps;
  for (Id Ref : D.Rest) {
    Record Step = Records.decode(Ref);
    std::optional<unsigned> Code =
        operations(true).toDwarf(Step.number(Field::Kind));
    if (Step.Number != Inst::Operation || !Code)
      return nullptr;
    Steps.push_back(*Code);
    if (DIExpression::ExprOperand(&Steps.back()).getNumArgs() !=
        Step.Rest.size())
      return nullptr;
    for (spv::Word Operand : Step.Rest) {
      uint64_t Number = Step.numberIn(Operand);
      Steps.push_back(Code == dwarf::DW_OP_consts && isUInt<32>(Number)
                          ? SignExtend64<32>(Number)
                          : Number);
    }
  }
  DIExpression *Expr = DIExpression::get(Context, Steps);
  return Expr->isValid() ? Expr : nullptr;
}

MDNode *NodeReader::build(const Record &D) {
  switch (D.Number) {
  case Inst::CompilationUnit:
    return readUnit(D);
  case Inst::LexicalBlock:
  case Inst::LexicalBlockDiscriminator:
    return readBlock(D);
  case Inst::Function:
  case Inst::FunctionDeclaration:
    return readSubprogram(D);
  case Inst::GlobalVariable:
    return readGlobal(D);
  case Inst::LocalVariable:
    return readLocal(D);
  case Inst::TypeTemplate:
  case Inst::InlinedVariable:
    return node(D[Field::Target]);
  case Inst::ImportedEntity:
    return readImport(D);
  case Inst::MacroDef:
  case Inst::MacroUndef:
    return readMacro(D);
  case Inst::InlinedAt:
    return readInlinedAt(D);
  case Inst::Expression:
    return readExpression(D);
  case Inst::Module:
  case Inst::ModuleINTEL:
    return DIB.createModule(
        context(D), D.string(Field::Name), D.string(Field::Macros),
        D.string(Field::IncludePath), D.string(Field::APINotes), file(D),
        D.number(Field::Line), D.number(Field::IsDeclaration));
  default:
    return buildType(D);
  }
}

void NodeReader::completeUnits() {
  auto List = [&](ArrayRef<Metadata *> Elements) {
    return Elements.empty() ? nullptr : tuple(Elements);
  };
  for (auto &[Unit, Lists] : Units) {
    Unit->replaceEnumTypes(List(Lists.Enums));
    Unit->replaceRetainedTypes(List(Lists.Types));
    Unit->replaceGlobalVariables(List(Lists.Globals));
    Unit->replaceImportedEntities(List(Lists.Imports));
    SmallVector<Metadata *> Macros;
    for (auto &[File, Run] : Lists.Macros)
      if (File)
        Macros.push_back(DIMacroFile::get(Context, dwarf::DW_MACINFO_start_file,
                                          0, File,
                                          DIMacroNodeArray(tuple(Run))));
      else
        append_range(Macros, Run);
    Unit->replaceMacros(List(Macros));
  }
  if (!UnknownLanguages.empty())
    R.M.addModuleFlag(Module::Warning, UnknownLanguagesFlag,
                      tuple(UnknownLanguages));
}

void NodeReader::readAll() {
  // What names no unit goes to the first, so the units come before all else.
  for (Id Ref : Facts.Declarations)
    if (R.SPV.find(Ref)->as<Inst>(1) == Inst::CompilationUnit)
      node(Ref);
  for (Id Ref : Facts.Declarations)
    if (!Entries.contains(Ref))
      node(Ref);

  for (Id Ref : Facts.Declarations) {
    MDNode *Node = Entries.lookup(Ref).Node;
    if (!isa_and_nonnull<DISubprogram, DICompositeType>(Node) ||
        !Node->isDistinct() || Facts.Definitions.contains(Ref))
      continue;
    Record D = Records.decode(Ref);
    if (D.Number == Inst::Function)
      completeSubprogram(D, cast<DISubprogram>(Node));
    else if (D.Number == Inst::TypeComposite)
      completeComposite(D, cast<DICompositeType>(Node));
  }

  // A named type that nothing uses is there because the user asked for it.
  for (Id Ref : Facts.Declarations) {
    Entry E = Entries.lookup(Ref);
    auto *T = dyn_cast_or_null<DIType>(E.Node);
    if (!T || !E.Unit || isa_and_nonnull<DILocalScope>(T->getScope()))
      continue;
    if (T->getTag() == dwarf::DW_TAG_enumeration_type)
      Units[E.Unit].Enums.push_back(T);
    else if (!E.IsUsed &&
             (isa<DICompositeType>(T) || T->getTag() == dwarf::DW_TAG_typedef))
      Units[E.Unit].Types.push_back(T);
  }
  completeUnits();
}
