//===- PlaceInText.cpp - Where in textual input a failure lies ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Our own parsers record where each instruction starts. LLVM's does not, so a
// failure in IR is found again by how it prints. An instruction that cannot be
// told from others, or that legalisation has made, gets its function's place.
//
//===----------------------------------------------------------------------===//

#include "Translate/PlaceInText.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::spirv;

Error spirv::relocate(Error E,
                      function_ref<Location(const TranslationError &)> Place) {
  return handleErrors(std::move(E), [&](const TranslationError &Failure) {
    return make_error<TranslationError>(Failure.kind(), Place(Failure),
                                        Failure.text().str());
  });
}

/// Replaces each id in \p Message, such as "%12", by the name that the text
/// has.
static std::string withNames(StringRef Message, const spv::Assembled &Text) {
  std::string Result;
  while (!Message.empty()) {
    StringRef Rest = Message;
    spv::Id Number = 0;
    if (Rest.consume_front("%") && !Rest.consumeInteger(10, Number) &&
        Text.Names.contains(Number)) {
      Result += Text.Names.lookup(Number);
      Message = Rest;
    } else {
      Result += Message.front();
      Message = Message.drop_front();
    }
  }
  return Result;
}

Error spirv::placeInSPIRV(Error E, StringRef File, const spv::Assembled *Text) {
  return handleErrors(std::move(E), [&](const TranslationError &Failure) {
    Location Where = Failure.location();
    if (Text && Where.Word)
      Where = Text->locationOf(Where.Word);
    if (Where.Line && Where.File.empty())
      Where.File = File;
    return make_error<TranslationError>(Failure.kind(), Where,
                                        Text ? withNames(Failure.text(), *Text)
                                             : Failure.text().str());
  });
}

/// The one line of \p Text that \p Matches, without its indentation. Empty if
/// there are none or several.
static StringRef onlyLine(StringRef Text,
                          function_ref<bool(StringRef)> Matches) {
  StringRef Found;
  for (StringRef Line : split(Text, '\n')) {
    if (!Matches(Line.ltrim()))
      continue;
    if (!Found.empty())
      return "";
    Found = Line.ltrim();
  }
  return Found;
}

/// \p Line from its first symbol on.
static StringRef fromSymbol(StringRef Line) {
  bool IsQuoted = false;
  return Line.drop_until([&](char C) {
    IsQuoted ^= C == '"';
    return C == '@' && !IsQuoted;
  });
}

/// The name of the symbol that starts \p Text, without quotes and escapes.
static std::string symbolName(StringRef Text) {
  Text.consume_front("@");
  if (!Text.consume_front("\""))
    return Text
        .take_while(
            [](char C) { return isAlnum(C) || StringRef("-$._").contains(C); })
        .str();
  std::string Name;
  for (Text = Text.split('"').first; !Text.empty();) {
    uint8_t Byte = Text.front();
    if (Byte == '\\' && Text.size() > 2 &&
        tryGetHexFromNibbles(Text[1], Text[2], Byte))
      Text = Text.drop_front(3);
    else if (!Text.consume_front("\\\\"))
      Text = Text.drop_front();
    Name += static_cast<char>(Byte);
  }
  return Name;
}

/// The line that defines or declares \p Symbol, as in "@f".
static StringRef findSymbol(StringRef Text, StringRef Symbol) {
  // A message has only the start of a long name.
  bool IsCut = Symbol.consume_back(" ...");
  std::string Wanted = symbolName(Symbol);
  return onlyLine(Text, [&](StringRef Line) {
    StringRef Keyword = Line.take_while(isAlpha);
    bool IsFunction = Keyword == "define" || Keyword == "declare";
    if (!IsFunction && !(Line.starts_with("@") && Line.contains('=')))
      return false;
    std::string Name = symbolName(fromSymbol(Line));
    return IsCut ? StringRef(Name).starts_with(Wanted) : Name == Wanted;
  });
}

/// The line of an instruction that LLVM prints as \p Printed.
static StringRef findInstruction(StringRef Text, StringRef Printed) {
  // LLVM fills in or renumbers these.
  for (StringRef Tail : {", align ", ", !", " #", " ..."})
    Printed = Printed.split(Tail).first;
  return onlyLine(Text, [&](StringRef Line) {
    return Line.consume_front(Printed) &&
           (Line.empty() || isSpace(Line.front()) || Line.front() == ',');
  });
}

/// The line for what locate() has put in Location::Context: "@g", "%a of @f" or
/// "'INSTRUCTION' in @f".
static StringRef findContext(StringRef Text, StringRef Context) {
  StringRef Printed, Symbol = fromSymbol(Context);
  if (Context.consume_front("'")) {
    Printed = Context.take_front(Context.rfind("' in @"));
    Symbol = fromSymbol(Context.substr(Printed.size()));
  }
  if (Symbol.empty())
    return "";
  StringRef Definition = findSymbol(Text, Symbol);
  if (Definition.empty() || Printed.empty())
    return Definition;
  StringRef Body =
      Text.substr(Definition.begin() - Text.begin()).split("\ndefine ").first;
  // A value keeps its name when its operands are rewritten.
  StringRef Name = Printed.split(" = ").first;
  bool IsNamed = Name.size() > 1 && Name[0] == '%' && !isDigit(Name[1]);
  StringRef Line = findInstruction(Body, IsNamed ? Name : Printed);
  return Line.empty() ? Definition : Line;
}

/// The line for what the verifier prints under its complaint: an instruction,
/// which is indented, or a symbol.
static StringRef findCulprit(StringRef Text, StringRef Complaint) {
  StringRef Printed = Complaint.split('\n').second.split('\n').first;
  return Printed.starts_with("  ") ? findInstruction(Text, Printed.trim())
                                   : findContext(Text, Printed);
}

Error spirv::placeInIR(Error E, MemoryBufferRef Input) {
  return relocate(std::move(E), [&](const TranslationError &Failure) {
    Location Where = Failure.location();
    if (!Where.File.empty())
      return Where;
    StringRef Text = Input.getBuffer();
    Text.consume_front("\xEF\xBB\xBF"); // A byte-order mark.
    StringRef Line = Failure.kind() == ErrorKind::InvalidIR
                         ? findCulprit(Text, Failure.text())
                         : findContext(Text, Where.Context);
    if (Line.empty())
      return Where;
    StringRef Before = Text.take_front(Line.begin() - Text.begin());
    Where.File = Input.getBufferIdentifier();
    Where.Line = Before.count('\n') + 1;
    Where.Column = Before.size() - Before.rfind('\n');
    return Where;
  });
}
