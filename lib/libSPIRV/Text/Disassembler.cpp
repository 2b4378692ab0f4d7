//===- Disassembler.cpp - Print the assembly of spirv-dis -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A word that has no spelling is printed as "!N". The assembler then stops
// following the grammar, so the rest of that instruction is printed raw too.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/OperandWalker.h"
#include "libSPIRV/Text/IdNames.h"
#include "libSPIRV/Text/Numbers.h"
#include "libSPIRV/Text/TextParser.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

namespace llvm::spirv::spv {

using Spelled = std::optional<std::string>;

static Spelled spellString(ArrayRef<Word> Operand) {
  std::string Text = decodeString(Operand), Quoted = "\"";
  if (ArrayRef<Word>(Words(StringRef(Text))) != Operand)
    return std::nullopt;
  for (char C : Text) {
    if (C == '"' || C == '\\')
      Quoted += '\\';
    Quoted += C;
  }
  return Quoted + '"';
}

static Spelled spellName(const Entry *E) {
  return E ? Spelled(E->name()) : std::nullopt;
}

static Spelled spellMask(OperandKind Kind, Word Mask) {
  SmallVector<StringRef> Names;
  forEachEnumerant(
      Kind, Mask, [&](const Entry *E) { Names.push_back(E ? E->name() : ""); });
  return is_contained(Names, "") ? std::nullopt : Spelled(join(Names, "|"));
}

static Spelled spellNumber(const Instruction *Type, ArrayRef<Word> Operand) {
  std::optional<NumberType> Number = NumberType::of(Type);
  return Number ? Number->format(Operand) : std::nullopt;
}

/// spirv-as takes a number for any non-semantic instruction, but knows names
/// only in the sets that are published.
static Spelled spellExtended(const ImportedSet &Set, Word Number) {
  Spelled Name = spellName(Set.find(Number));
  if (!StringRef(Set.Name).starts_with("NonSemantic."))
    return Name;
  return Name && StringRef(Set.Name).ends_with(".100") ? *Name : utostr(Number);
}

namespace {

class Disassembler {
public:
  Disassembler(const Module &M, IdStyle Style, raw_ostream &OS)
      : M(M), Names(M, Style), OS(OS) {}

  void printHeader();
  void print(const Instruction &I);

private:
  Spelled spell(const Instruction &I, OperandKind Kind,
                ArrayRef<Word> Operand) const;
  void printOperands(const Instruction &I);
  /// The assembler knows only what it has read, though ids may refer forward.
  const Instruction *earlier(Id Ref) const {
    return Printed.lookup(Ref) ? M.find(Ref) : nullptr;
  }

  const Module &M;
  IdNames Names;
  raw_ostream &OS;
  IdMap<char> Printed = M.makeMap<char>();
};

} // namespace

Spelled Disassembler::spell(const Instruction &I, OperandKind Kind,
                            ArrayRef<Word> Operand) const {
  Word First = Operand.front();
  switch (Kind) {

  case OperandKind::LiteralString:
    return spellString(Operand);
  case OperandKind::LiteralFloat:
    return NumberType::float32().format(Operand);
  case OperandKind::LiteralContextDependentNumber:
    return spellNumber(earlier(I.Type), Operand);
  case OperandKind::LiteralExtInstInteger:
    return spellExtended(ImportedSet(M, I[0]), First);
  case OperandKind::LiteralSpecConstantOpInteger:
    return spellName(findInstruction(First));
  case OperandKind::LiteralInteger:
    if (I.Opcode != Op::Switch)
      return utostr(First);
    return spellNumber(earlier(I[0]) ? earlier(earlier(I[0])->Type) : nullptr,
                       Operand);
  default:
    if (categoryOf(Kind) == Category::Id)
      return '%' + Names(First);
    if (categoryOf(Kind) == Category::BitEnum && First)
      return spellMask(Kind, First);
    return spellName(enumerants(Kind).find(First));
  }
}

void Disassembler::printOperands(const Instruction &I) {
  std::optional<Layout> Extended;
  bool IsExtended = infoOf(I.Opcode).Class == OpClass::Extension && I.Type;
  if (IsExtended)
    Extended = ImportedSet(M, I[0]).layoutOf(I[1]);
  // Producers often leave out operands of debug information.
  bool Fits =
      !Extended ||
      walkOperands(M, I, [](auto, auto) {}, Extended) == WalkResult::Complete;

  ArrayRef<Word> Rest = I.operands();
  bool IsRaw = false;
  auto PrintRaw = [&](ArrayRef<Word> Operand) {
    IsRaw = true;
    for (Word W : Operand)
      OS << " !" << W;
  };
  auto Print = [&](OperandKind Kind, ArrayRef<Word> Operand) {
    Rest = Rest.drop_front(Operand.size());
    bool Speaks = categoryOf(Kind) == Category::Id ||
                  Kind == OperandKind::LiteralString || (Fits && !IsRaw);
    if (Spelled Text = Speaks ? spell(I, Kind, Operand) : std::nullopt)
      OS << ' ' << *Text;
    else
      PrintRaw(Operand);
  };
  walkOperands(M, I, Print, Extended);
  PrintRaw(Rest);
}

void Disassembler::print(const Instruction &I) {
  constexpr unsigned OpcodeColumn = 15;
  std::string Result = I.Result ? '%' + Names(I.Result) + " = " : "";
  OS << right_justify(Result, OpcodeColumn) << "Op" << nameOf(I.Opcode);
  if (I.Type)
    OS << " %" << Names(I.Type);
  printOperands(I);
  OS << '\n';
  Printed[I.Result] = true;
}

void Disassembler::printHeader() {
  OS << "; SPIR-V\n; Version: " << nameOf(M.SPIRVVersion) << "\n; Generator: ";
  if (Word Tool = M.Generator >> 16; Tool == KhronosTranslator)
    OS << KhronosTranslatorName;
  else
    OS << "Unknown(" << Tool << ')';
  OS << "; " << (M.Generator & 0xFFFF) << "\n; Bound: " << M.Bound
     << "\n; Schema: 0\n";
}

void printAssembly(const Module &M, IdStyle Style, raw_ostream &OS) {
  Disassembler Printer(M, Style, OS);
  Printer.printHeader();
  for (ArrayRef<Instruction> List : M.sections())
    for (const Instruction &I : List)
      Printer.print(I);
}

} // namespace llvm::spirv::spv
