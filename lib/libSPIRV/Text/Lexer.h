//===- Lexer.h - Split text into tokens -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_TEXT_LEXER_H
#define LLVM_SPIRV_LIBSPIRV_TEXT_LEXER_H

#include "libSPIRV/Text/Text.h"

namespace llvm::spirv::spv {

/// Splits text into words and quoted strings, skipping comments.
class Lexer {
public:
  Lexer(StringRef Text, TextForm Form);

  /// The next token; empty at the end. A string has its quotes.
  StringRef peek() const { return Token; }
  StringRef next();
  /// Of the next token.
  Location location() const { return {"", line(), column()}; }
  unsigned line() const { return Line; }
  unsigned column() const { return Token.begin() - LineStart + 1; }

  /// What the string \p Quoted stands for; nothing if it has no end, or holds
  /// a null character.
  std::optional<std::string> unquote(StringRef Quoted) const;

private:
  /// Whether \p Rest starts with a backslash and the character it protects.
  bool startsWithEscape(StringRef Rest) const;

  StringRef Text, Token;
  TextForm Form;
  /// Then the line ends inside strings have been converted too.
  bool HasCRLF;
  unsigned Line = 1;
  const char *LineStart;
};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_TEXT_LEXER_H
