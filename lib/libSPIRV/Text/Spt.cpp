//===- Spt.cpp - The Khronos translator's text form -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The first line is the header. Each instruction is its word count, its name
// and its words in decimal, but for strings and a few kinds of enumerant. A
// number may stand for any word, which is how we write what the form cannot
// otherwise hold.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/OperandWalker.h"
#include "libSPIRV/Text/TextParser.h"

#include "llvm/ADT/StringExtras.h"

namespace llvm::spirv::spv {
namespace {
struct Spelling {
  OperandKind Kind;
  Word Number;
  StringLiteral Name;
};
} // namespace

/// The enumerants that are written as names.
static constexpr OperandKind NamedKinds[] = {
    OperandKind::Decoration,          OperandKind::LinkageType,
    OperandKind::HostAccessQualifier, OperandKind::InitializationModeQualifier,
    OperandKind::Capability,
};

/// Stands for the instructions of the debug information sets.
static constexpr OperandKind Debug = OperandKind::LiteralExtInstInteger;

/// Where the form departs from the grammar.
static constexpr Spelling Spellings[] = {
    {OperandKind::Capability, word(Capability::BFloat16ConversionINTEL),
     "Bfloat16ConversionINTEL"},
    {OperandKind::Capability, word(Capability::DotProduct), "DotProductKHR"},
    {OperandKind::Capability, word(Capability::DotProductInput4x8Bit),
     "DotProductInput4x8BitKHR"},
    {OperandKind::Capability, word(Capability::DotProductInput4x8BitPacked),
     "DotProductInput4x8BitPackedKHR"},
    {OperandKind::Capability, word(Capability::DotProductInputAll),
     "DotProductInputAllKHR"},
    {OperandKind::Capability, word(Capability::IOPipesINTEL), "IOPipeINTEL"},
    {OperandKind::Decoration, word(Decoration::ConditionalINTEL),
     "DecorationConditionalINTEL"},
    {OperandKind::Decoration, word(Decoration::FuncParamIOKindINTEL),
     "FuncParamIOKind"},
    // A number follows these two, and a name follows their namesakes.
    {OperandKind::Decoration, word(Decoration::LegacyHostAccessINTEL),
     "HostAccessINTEL"},
    {OperandKind::Decoration, word(Decoration::LegacyInitModeINTEL),
     "InitModeINTEL"},
    {OperandKind::LinkageType, 0x7FFFFFFE, "Internal"},
    {Debug, 13, "DebugTypePtrToMember,"},
    {Debug, 16, "DebugTypeTemplateParameterPack"},
    {Debug, 17, "DebugTypeTemplateTemplateParameter"},
};

static bool hasNamesake(OperandKind Kind, const Entry *E) {
  return Kind == OperandKind::Decoration && E &&
         (E->Number == word(Decoration::HostAccessINTEL) ||
          E->Number == word(Decoration::InitModeINTEL));
}

static bool isNumber(StringRef Token) {
  if (!Token.consume_front("-"))
    Token.consume_front("+");
  return !Token.empty() && isDigit(Token.front());
}

namespace {

class SptParser : TextParser {
public:
  explicit SptParser(StringRef Text) : TextParser(Text, TextForm::Spt) {}
  Expected<Assembled> run();

private:
  Word takeNumber(StringRef What);
  std::optional<Word> lookUp(OperandKind Kind, const Entry *Standard) const;
  std::optional<OperandKind> nextEnumeration(Op Opcode);
  std::optional<Word> lookUpName(const Entry &Info);
  Word takeWord(Op Opcode);
  void parseInstruction();
};

} // namespace

Word SptParser::takeNumber(StringRef What) {
  StringRef Token = Tokens.peek();
  Token.consume_front("+");
  int64_t Number = 0;
  if (Token.getAsInteger(10, Number) ||
      !(isUInt<32>(Number) || isInt<32>(Number)))
    return expected(What);
  Tokens.next();
  return Number;
}

/// What the next token means as a \p Kind; the grammar says \p Standard.
std::optional<Word> SptParser::lookUp(OperandKind Kind,
                                      const Entry *Standard) const {
  Lexer Ahead = Tokens;
  StringRef Name = Ahead.next();
  if (!hasNamesake(Kind, Standard) || isNumber(Ahead.peek()))
    for (const Spelling &Row : Spellings)
      if (Row.Kind == Kind && Row.Name == Name)
        return Row.Number;
  return Standard ? std::optional(Standard->Number) : std::nullopt;
}

/// The kind of enumerant that the grammar has as the next word, if any.
std::optional<OperandKind> SptParser::nextEnumeration(Op Opcode) {
  // Each question walks the instruction again. Only lists of capabilities go on
  // for longer, and those are found without.
  constexpr size_t Furthest = 1024;
  if (wordCount() > Furthest)
    return std::nullopt;
  std::optional<OperandKind> Next;
  Result.Binary.push_back(0);
  walkOperands(Known, current(Opcode),
               [&](OperandKind Kind, ArrayRef<Word> Operand) {
                 if (Operand.data() == &Result.Binary.back() &&
                     !enumerants(Kind).entries().empty())
                   Next = Kind;
               });
  Result.Binary.pop_back();
  return Next;
}

std::optional<Word> SptParser::lookUpName(const Entry &Info) {
  auto Opcode = static_cast<Op>(Info.Number);
  if (std::optional<OperandKind> Kind = nextEnumeration(Opcode)) {
    if (categoryOf(*Kind) == Category::ValueEnum)
      return lookUp(*Kind, enumerants(*Kind).find(Tokens.peek()));
    return parseEnumerants(enumerants(*Kind), Tokens.peek());
  }

  Instruction I = current(Opcode);
  if (Opcode == Op::SpecConstantOp && !I.Size)
    if (const Entry *Nested = instructions().find(Tokens.peek()))
      return Nested->Number;
  if (Info.Class == OpClass::Extension && I.Size == 1) {
    ImportedSet Set(Known, I[0]);
    const Entry *Standard = Set.find(Tokens.peek());
    if (Known.setOf(I[0]) == ExtSet::DebugInfo)
      return lookUp(Debug, Standard);
    return Standard ? std::optional(Standard->Number) : std::nullopt;
  }
  // Deployed modules have names where the grammar has plain numbers, too. Some
  // capabilities have the names of decorations.
  for (OperandKind Kind : NamedKinds)
    if (Kind != OperandKind::Decoration || Info.Class == OpClass::Annotation)
      if (auto Number = lookUp(Kind, enumerants(Kind).find(Tokens.peek())))
        return Number;
  return std::nullopt;
}

Word SptParser::takeWord(Op Opcode) {
  bool IsNegative = Tokens.peek().starts_with("-");
  Word Number = takeNumber("a 32-bit number");
  // In a narrow unsigned constant, the bits above its width are zero (section
  // 2.2.1, "Literal").
  const Instruction *T =
      IsNegative && (Opcode == Op::Constant || Opcode == Op::SpecConstant)
          ? Known.find(current(Opcode).Type, Op::TypeInt)
          : nullptr;
  if (T && T->Size == 2 && (*T)[0] && (*T)[0] < 32 && !(*T)[1] &&
      isIntN((*T)[0], int32_t(Number)))
    Number &= maskTrailingOnes<Word>((*T)[0]);
  return Number;
}

void SptParser::parseInstruction() {
  beginInstruction();
  Word Count = takeNumber("a word count");
  const Entry *Info = instructions().find(Tokens.peek());
  if (!Info) {
    expected("the name of an instruction");
    return;
  }
  Tokens.next();

  while (wordCount() < std::min(Count, MaxWordCount) && !Diags.failed()) {
    if (Tokens.peek().starts_with("\"")) {
      takeString();
    } else if (isNumber(Tokens.peek())) {
      Result.Binary.push_back(takeWord(static_cast<Op>(Info->Number)));
    } else if (std::optional<Word> Number = lookUpName(*Info)) {
      Result.Binary.push_back(*Number);
      Tokens.next();
    } else {
      expected(formatv("word {0} of {1} on line {2}", wordCount() + 1,
                       Info->name(), Result.Starts.back().Line));
    }
  }
  if (wordCount() != Count)
    Diags.invalid("{0} on line {1} has {2} words, not {3}", Info->name(),
                  Result.Starts.back().Line, wordCount(), Count);
  endInstruction(static_cast<Op>(Info->Number));
}

Expected<Assembled> SptParser::run() {
  for (unsigned I = 0; I != HeaderSize; ++I)
    Result.Binary.push_back(takeNumber("a word of the header"));
  while (!Tokens.peek().empty() && !Diags.failed())
    parseInstruction();
  return finish();
}

Expected<Assembled> parseSpt(StringRef Text) { return SptParser(Text).run(); }

static const Spelling *findSpelling(OperandKind Kind, Word Number) {
  const Spelling *Row = find_if(Spellings, [&](const Spelling &Row) {
    return Row.Kind == Kind && Row.Number == Number;
  });
  return Row == std::end(Spellings) ? nullptr : Row;
}

std::string sptNameOf(OperandKind Kind, Word Number) {
  const Spelling *Row = findSpelling(Kind, Number);
  return Row ? Row->Name.str() : nameOf(Kind, Number);
}

/// The name of an operand, or nothing if it is written as a number.
static StringRef spell(const Module &M, const Instruction &I, OperandKind Kind,
                       Word Number) {
  bool IsExtended = Kind == OperandKind::LiteralExtInstInteger;
  // The parser does not follow an instruction that is nested in another.
  if (I.Opcode == Op::SpecConstantOp ||
      (!IsExtended && !is_contained(NamedKinds, Kind)))
    return "";
  if (!IsExtended || M.setOf(I[0]) == ExtSet::DebugInfo)
    if (const Spelling *Row = findSpelling(Kind, Number))
      return Row->Name;
  const Entry *E = IsExtended ? ImportedSet(M, I[0]).find(Number)
                              : enumerants(Kind).find(Number);
  return E ? E->name() : "";
}

/// Prints nothing if the form cannot hold the string: only quotes are escaped,
/// so it must not end in a backslash.
static bool printString(ArrayRef<Word> Operand, raw_ostream &OS) {
  std::string Text = decodeString(Operand);
  if (StringRef(Text).ends_with("\\") ||
      ArrayRef<Word>(Words(StringRef(Text))) != Operand)
    return false;
  OS << '"';
  interleave(split(Text, '"'), OS, "\\\"");
  OS << "\" ";
  return true;
}

static void printNumbers(ArrayRef<Word> Numbers, raw_ostream &OS) {
  for (Word Number : Numbers)
    OS << Number << ' ';
}

static void printOperands(const Module &M, const Instruction &I,
                          raw_ostream &OS) {
  ArrayRef<Word> Rest = I.operands();
  walkOperands(M, I, [&](OperandKind Kind, ArrayRef<Word> Operand) {
    Rest = Rest.drop_front(Operand.size());
    StringRef Name = spell(M, I, Kind, Operand.front());
    // Without a name after it, this would be read as its namesake.
    if (const Entry *E = enumerants(Kind).find(Name);
        hasNamesake(Kind, E) && E->Number == Operand.front() && !Rest.empty() &&
        spell(M, I, E->operands().front().Kind, Rest.front()).empty())
      Name = "";
    if (!Name.empty())
      OS << Name << ' ';
    else if (Kind != OperandKind::LiteralString || !printString(Operand, OS))
      printNumbers(Operand, OS);
  });
  printNumbers(Rest, OS);
}

void printSpt(const Module &M, raw_ostream &OS) {
  printNumbers(Words(MagicNumber, M.SPIRVVersion, M.Generator, M.Bound, 0), OS);
  OS << '\n';
  for (ArrayRef<Instruction> List : M.sections()) {
    for (const Instruction &I : List) {
      if (I.Opcode == Op::Function || I.Opcode == Op::Label)
        OS << '\n';
      // The form knows the dot products by their names from before 1.6.
      OS << I.wordCount() << ' ' << nameOf(I.Opcode)
         << (isDotProduct(I.Opcode) ? "KHR " : " ");
      if (I.Type)
        OS << I.Type << ' ';
      if (I.Result)
        OS << I.Result << ' ';
      printOperands(M, I, OS);
      OS << '\n';
    }
  }
}

} // namespace llvm::spirv::spv
