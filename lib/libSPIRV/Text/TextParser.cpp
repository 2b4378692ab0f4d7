//===- TextParser.cpp - What the text forms share -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Text/TextParser.h"
#include "Support/Limits.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::spirv::spv {

std::optional<TextForm> textFormOf(StringRef Text) {
  Lexer Tokens(Text, TextForm::Assembly);
  StringRef First = Tokens.next();
  if (First == utostr(MagicNumber))
    return TextForm::Spt;
  // LLVM IR may start with "%name = type".
  if (First.starts_with("%") && Tokens.next() == "=")
    First = Tokens.next();
  if (First.starts_with("Op"))
    return TextForm::Assembly;
  return std::nullopt;
}

std::optional<Word> parseEnumerants(const Dictionary &Names, StringRef Token) {
  Word Number = 0;
  for (StringRef Name : split(Token, '|')) {
    const Entry *E = Names.find(Name);
    if (!E)
      return std::nullopt;
    Number |= E->Number;
  }
  return Number;
}

Location Assembled::locationOf(uint32_t Offset) const {
  auto After = partition_point(
      Starts, [&](const Start &S) { return S.Offset <= Offset; });
  if (After == Starts.begin())
    return {};
  return {"", std::prev(After)->Line, std::prev(After)->Column};
}

Diagnostics::Failure TextParser::expected(const Twine &What) {
  StringRef Found = Tokens.peek();
  if (Found.empty())
    return Diags.invalid("expected {0}, but the text ends", What);
  // What cannot be seen is often the cause.
  std::string Shown;
  raw_string_ostream OS(Shown);
  OS.write_escaped(Found.take_front(60), /*UseHexEscapes=*/true);
  return Diags.invalid("expected {0}, not '{1}'", What, Shown);
}

void TextParser::takeString() {
  if (!Tokens.peek().starts_with("\"")) {
    expected("a string");
  } else if (std::optional<std::string> Text = Tokens.unquote(Tokens.peek())) {
    append_range(Result.Binary, Words(StringRef(*Text)));
    Tokens.next();
  } else {
    Diags.invalid("the string has no end, or holds a null character");
  }
}

void TextParser::beginInstruction() {
  if (Result.Binary.size() > limits::ModuleWords)
    Diags.overLimit("the module is", limits::ModuleWords, "words");
  Result.Starts.push_back({static_cast<uint32_t>(Result.Binary.size()),
                           Tokens.line(), Tokens.column()});
  Result.Binary.push_back(0);
}

Instruction TextParser::current(Op Opcode) const {
  const Entry &Info = infoOf(Opcode);
  ArrayRef<Word> Rest = ArrayRef(Result.Binary).take_back(wordCount() - 1);
  auto Take = [&](bool IsPresent) -> Id {
    if (!IsPresent || Rest.empty())
      return 0;
    return std::exchange(Rest, Rest.drop_front()).front();
  };
  Instruction I;
  I.Opcode = Opcode;
  I.Type = Take(Info.HasType);
  I.Result = Take(Info.HasResult);
  I.Data = Rest.data();
  I.Size = Rest.size();
  return I;
}

void TextParser::endInstruction(Op Opcode) {
  if (wordCount() > MaxWordCount)
    Diags.report(
        ErrorKind::OverLimit,
        "the instruction on line {0} is over SPIR-V's limit of {1} words",
        Result.Starts.back().Line, MaxWordCount);
  Result.Binary[Result.Starts.back().Offset] = wordCount() << 16 | word(Opcode);

  Instruction I = current(Opcode);
  if (!I.Result || Diags.failed())
    return;
  if (!is_contained({Op::ExtInstImport, Op::TypeInt, Op::TypeFloat}, Opcode))
    I.Size = 0;
  I.Data = Known.save(I.operands()).data();
  Known.append(Section::Globals, I);
}

Expected<Assembled> TextParser::finish() {
  if (Error E = Diags.take())
    return E;
  return std::move(Result);
}

ImportedSet::ImportedSet(const Module &M, Id Import) {
  // No name that has a meaning is longer.
  constexpr size_t MaxWords = 16;
  if (const Instruction *I = M.find(Import, Op::ExtInstImport))
    Name = decodeString(I->operands().take_front(MaxWords));
  Instructions = findInstructionSet(Name);
}

std::optional<Layout> ImportedSet::layoutOf(Word Number) const {
  static constexpr OperandLayout Ids = {OperandKind::IdRef, Quantity::Many};
  if (StringRef(Name).starts_with("NonSemantic."))
    return Layout(Ids);
  const Entry *Nested = find(Number);
  return Nested ? std::optional(Nested->operands()) : std::nullopt;
}

} // namespace llvm::spirv::spv
