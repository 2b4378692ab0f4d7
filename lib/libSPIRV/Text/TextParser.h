//===- TextParser.h - What the text forms share ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_TEXT_TEXTPARSER_H
#define LLVM_SPIRV_LIBSPIRV_TEXT_TEXTPARSER_H

#include "libSPIRV/OperandWalker.h"
#include "libSPIRV/Text/Lexer.h"

namespace llvm::spirv::spv {

/// How the header of assembly names the generator KhronosTranslator.
constexpr StringLiteral KhronosTranslatorName =
    "Khronos LLVM/SPIR-V Translator";

/// The part of a parser that does not depend on the form.
class TextParser {
protected:
  TextParser(StringRef Text, TextForm Form)
      : Tokens(Text, Form), Diags([this] { return Tokens.location(); }) {}

  /// Fails at the next token.
  Diagnostics::Failure expected(const Twine &What);
  /// Moves the next token, a string, to the binary.
  void takeString();

  /// Leaves a word for the opcode and the count.
  void beginInstruction();
  /// The operands so far, of an instruction with the given opcode.
  Instruction current(Op Opcode) const;
  void endInstruction(Op Opcode);
  size_t wordCount() const {
    return Result.Binary.size() - Result.Starts.back().Offset;
  }
  Expected<Assembled> finish();

  Lexer Tokens;
  Diagnostics Diags;
  Assembled Result;
  /// The definitions so far, with the operands of imports and number types.
  Module Known{0};
};

/// The union of the enumerants in \p Token, which are joined by '|'.
std::optional<Word> parseEnumerants(const Dictionary &Names, StringRef Token);

/// An extended instruction set, as the text forms see it.
struct ImportedSet {
  ImportedSet(const Module &M, Id Import);

  const Entry *find(Word Number) const {
    return Instructions ? Instructions->find(Number) : nullptr;
  }
  const Entry *find(StringRef Name) const {
    return Instructions ? Instructions->find(Name) : nullptr;
  }
  std::optional<Layout> layoutOf(Word Number) const;

  std::string Name;
  const Dictionary *Instructions = nullptr;
};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_TEXT_TEXTPARSER_H
