//===- Lexer.cpp - Split text into tokens ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Text/Lexer.h"

#include "llvm/ADT/StringExtras.h"

namespace llvm::spirv::spv {

Lexer::Lexer(StringRef Input, TextForm Form) : Text(Input), Form(Form) {
  Text.consume_front("\xEF\xBB\xBF"); // A byte-order mark.
  HasCRLF = Text.split('\n').first.ends_with("\r");
  Token = Text.take_front(0);
  LineStart = Text.begin();
  next();
}

bool Lexer::startsWithEscape(StringRef Rest) const {
  return Rest.size() > 1 && Rest[0] == '\\' &&
         (Form == TextForm::Assembly || Rest[1] == '"');
}

StringRef Lexer::next() {
  StringRef Taken = Token;
  StringRef Rest = Text.drop_front(Taken.end() - Text.begin()).ltrim();
  while (Rest.starts_with(";"))
    Rest = Rest.substr(Rest.find_first_of("\r\n")).ltrim();
  for (const char &C : make_range(Taken.begin(), Rest.begin())) {
    if (C == '\n') {
      ++Line;
      LineStart = &C + 1;
    }
  }

  if (!Rest.starts_with("\"")) {
    Token = Rest.take_until([](char C) { return isSpace(C) || C == ';'; });
    return Taken;
  }
  size_t End = 1;
  while (End < Rest.size() && Rest[End] != '"')
    End += 1 + startsWithEscape(Rest.drop_front(End));
  Token = Rest.take_front(End + 1);
  return Taken;
}

std::optional<std::string> Lexer::unquote(StringRef Quoted) const {
  std::string Content;
  for (StringRef Rest = Quoted.drop_front(); !Rest.empty() && Rest.front();
       Rest = Rest.drop_front()) {
    if (Rest.front() == '"')
      return Content;
    if (startsWithEscape(Rest) || (HasCRLF && Rest.starts_with("\r\n")))
      Rest = Rest.drop_front();
    if (!Rest.front())
      break;
    Content += Rest.front();
  }
  return std::nullopt;
}

} // namespace llvm::spirv::spv
