//===- Assembler.cpp - Parse the assembly of spirv-as ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// "!N" stands for the word N. From there to the end of its instruction the
// grammar is not consulted, and each token is taken for what it looks like.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/LayoutWalker.h"
#include "libSPIRV/Text/Numbers.h"
#include "libSPIRV/Text/TextParser.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace llvm::spirv::spv {
namespace {

class Assembler : TextParser {
public:
  explicit Assembler(StringRef Text)
      : TextParser(Text, TextForm::Assembly), Text(Text) {}
  Expected<Assembled> run(Version Default);

  // For LayoutWalker, which stops at the first raw word.
  bool failed() const { return IsRaw || Diags.failed(); }
  bool atEnd() const { return failed() || atNextInstruction(); }
  Word take(OperandKind Kind);
  void takeCaseLiteral();
  void takeUndescribed() { takeRaw(); }
  std::optional<Layout> extendedLayout(Word Number) const;

private:
  bool atNextInstruction() const;
  /// Whether an operand is next that the grammar has to be asked about.
  bool startOperand(OperandKind Kind);
  void reserveNumberedIds();
  void readHeaderComments();
  Id idOf(StringRef Token);
  ImportedSet set() const;
  std::optional<Word> lookUp(OperandKind Kind, StringRef Token);
  void takeNumber(std::optional<NumberType> Type);
  void takeRaw();
  void parseInstruction();

  StringRef Text;
  StringMap<Id> Named;
  DenseSet<uint64_t> Numbered;
  Id LastNamed = 0, Largest = 0;
  Op Opcode = Op::Nop;
  bool IsRaw = false;
};

} // namespace

/// The number in a token like "%12".
static std::optional<Id> numberedId(StringRef Token) {
  Id Number = 0;
  if (!Token.consume_front("%") || Token.getAsInteger(10, Number))
    return std::nullopt;
  return Number;
}

void Assembler::reserveNumberedIds() {
  for (Lexer Ahead = Tokens; !Ahead.peek().empty();)
    if (std::optional<Id> Number = numberedId(Ahead.next()))
      Numbered.insert(*Number);
}

Id Assembler::idOf(StringRef Token) {
  if (std::optional<Id> Number = numberedId(Token))
    return *Number;
  Id &Known = Named[Token];
  if (!Known) {
    while (Numbered.contains(++LastNamed))
      ;
    Known = LastNamed;
    Result.Names[Known] = Token;
  }
  return Known;
}

/// spirv-dis puts the header in the comments that the text starts with.
void Assembler::readHeaderComments() {
  std::vector<Word> &Header = Result.Binary;
  SmallVector<StringRef> Lines;
  SplitString(Text.take_front(Tokens.peek().begin() - Text.begin()), Lines,
              "\r\n");
  for (StringRef Line : Lines) {
    auto [Key, Value] = Line.split(';').second.split(':');
    Key = Key.trim();
    Value = Value.trim();
    uint8_t Minor = 0;
    uint16_t Tool = 0, Release = 0;
    Word Bound = 0;
    if (Key == "Version" && Value.consume_front("1.") &&
        !Value.getAsInteger(10, Minor))
      Header[1] = word(minorVersion(Minor));
    if (Key == "Bound" && !Value.getAsInteger(10, Bound))
      Header[3] = Bound;
    if (Key != "Generator" ||
        Value.rsplit(';').second.trim().getAsInteger(10, Release))
      continue;
    // The reader has workarounds for this producer, and knows no other.
    if (Value.starts_with(KhronosTranslatorName))
      Tool = KhronosTranslator;
    else if (Value.consume_front("Unknown("))
      Value.consumeInteger(10, Tool);
    Header[2] = Word(Tool) << 16 | Release;
  }
}

static bool isOpcodeName(StringRef Token) {
  return Token.size() > 2 && Token.starts_with("Op") && isUpper(Token[2]);
}

bool Assembler::atNextInstruction() const {
  if (!Tokens.peek().starts_with("%"))
    return Tokens.peek().empty() || isOpcodeName(Tokens.peek());
  Lexer Ahead = Tokens;
  Ahead.next();
  return Ahead.peek() == "=";
}

ImportedSet Assembler::set() const {
  Instruction I = current(Opcode);
  return {Known, I.Size ? I[0] : 0};
}

std::optional<Layout> Assembler::extendedLayout(Word Number) const {
  return set().layoutOf(Number);
}

/// The word for an operand that is an id or has a name.
std::optional<Word> Assembler::lookUp(OperandKind Kind, StringRef Token) {
  if (categoryOf(Kind) == Category::Id) {
    if (Token.size() < 2 || !Token.starts_with("%"))
      return std::nullopt;
    Id Ref = idOf(Token);
    Largest = std::max(Largest, Ref);
    return Ref;
  }

  Word Number = 0;
  if (Kind == OperandKind::LiteralExtInstInteger) {
    if (const Entry *E = set().find(Token))
      return E->Number;
    return Token.getAsInteger(10, Number) ? std::nullopt
                                          : std::optional(Number);
  }
  const Dictionary &Names = Kind == OperandKind::LiteralSpecConstantOpInteger
                                ? instructions()
                                : enumerants(Kind);
  if (Token.contains('|') && categoryOf(Kind) != Category::BitEnum)
    return std::nullopt;
  return parseEnumerants(Names, Token);
}

void Assembler::takeNumber(std::optional<NumberType> Type) {
  if (!Type) {
    Diags.invalid("the number has no integer or floating-point type declared "
                  "before it");
  } else if (std::optional<Words> Literal = Type->parse(Tokens.peek())) {
    append_range(Result.Binary, *Literal);
    Tokens.next();
  } else {
    StringRef Integer = Type->IsSigned ? "signed integer" : "unsigned integer";
    expected(formatv("a {0}-bit {1}", Type->Width,
                     Type->Float ? "floating-point number" : Integer));
  }
}

void Assembler::takeRaw() {
  for (; !Diags.failed() && !atNextInstruction(); IsRaw = true) {
    StringRef Token = Tokens.peek();
    if (Token.starts_with("\"")) {
      takeString();
    } else if (std::optional<Id> Ref = lookUp(OperandKind::IdRef, Token)) {
      Result.Binary.push_back(*Ref);
      Tokens.next();
    } else if (Token.consume_front("!")) {
      Word Number = 0;
      if (Token.getAsInteger(0, Number))
        expected("a 32-bit number after '!'");
      Result.Binary.push_back(Number);
      Tokens.next();
    } else {
      takeNumber(Token.contains('.') ? NumberType::float32()
                                     : NumberType{32, Token.starts_with("-")});
    }
  }
}

bool Assembler::startOperand(OperandKind Kind) {
  if (Tokens.peek().starts_with("!"))
    takeRaw();
  if (!failed() && atNextInstruction())
    Diags.invalid("Op{0} on line {1} lacks an operand: {2}", nameOf(Opcode),
                  Result.Starts.back().Line, nameOf(Kind));
  return !failed();
}

void Assembler::takeCaseLiteral() {
  if (startOperand(OperandKind::LiteralInteger))
    takeNumber(NumberType::of(Known.typeOf(current(Opcode)[0])));
}

Word Assembler::take(OperandKind Kind) {
  if (!startOperand(Kind))
    return 0;
  size_t Start = Result.Binary.size();
  if (Kind == OperandKind::LiteralString) {
    takeString();
  } else if (Kind == OperandKind::LiteralInteger) {
    takeNumber(NumberType());
  } else if (Kind == OperandKind::LiteralFloat) {
    takeNumber(NumberType::float32());
  } else if (Kind == OperandKind::LiteralContextDependentNumber) {
    takeNumber(NumberType::of(Known.find(current(Opcode).Type)));
  } else if (std::optional<Word> Number = lookUp(Kind, Tokens.peek())) {
    Result.Binary.push_back(*Number);
    Tokens.next();
  } else if (Kind == OperandKind::LiteralExtInstInteger) {
    expected("an instruction of the imported set");
  } else {
    expected(categoryOf(Kind) == Category::Id ? Twine("an id")
                                              : "a " + nameOf(Kind));
  }
  return Diags.failed() ? 0 : Result.Binary[Start];
}

void Assembler::parseInstruction() {
  IsRaw = false;
  beginInstruction();
  if (Tokens.peek().starts_with("!")) {
    Result.Binary.pop_back();
    takeRaw();
    return;
  }

  std::optional<Id> Defined = lookUp(OperandKind::IdResult, Tokens.peek());
  if (Defined && atNextInstruction()) {
    Tokens.next();
    Tokens.next();
  }
  const Entry *Info = isOpcodeName(Tokens.peek())
                          ? instructions().find(Tokens.peek().drop_front(2))
                          : nullptr;
  if (!Info) {
    expected("an instruction");
    return;
  }
  if (Info->HasResult != Defined.has_value())
    Diags.invalid(Defined ? "Op{0} has no result" : "Op{0} needs a result id",
                  Info->name());
  Tokens.next();

  Opcode = static_cast<Op>(Info->Number);
  if (Info->HasType)
    take(OperandKind::IdResultType);
  if (Defined && !Diags.failed())
    Result.Binary.insert(Result.Binary.begin() + Result.Starts.back().Offset +
                             1 + Info->HasType,
                         *Defined);
  LayoutWalker(*this, Opcode).run();
  if (Tokens.peek().starts_with("!"))
    takeRaw();
  if (!atNextInstruction())
    expected("the end of Op" + Info->name());
  endInstruction(Opcode);
}

Expected<Assembled> Assembler::run(Version Default) {
  Result.Binary = {MagicNumber, word(Default), 0, 0, 0};
  readHeaderComments();
  reserveNumberedIds();
  while (!Tokens.peek().empty() && !Diags.failed())
    parseInstruction();
  Result.Binary[3] = std::max(Result.Binary[3], SaturatingAdd(Largest, Id(1)));
  return finish();
}

Expected<Assembled> parseAssembly(StringRef Text, Version Default) {
  return Assembler(Text).run(Default);
}

} // namespace llvm::spirv::spv
