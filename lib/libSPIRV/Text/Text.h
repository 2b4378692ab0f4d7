//===- Text.h - SPIR-V as text --------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// There are two forms. "Assembly" is that of spirv-as and spirv-dis. ".spt" is
// the Khronos translator's: the words of the binary in decimal, with a few
// names.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_TEXT_TEXT_H
#define LLVM_SPIRV_LIBSPIRV_TEXT_TEXT_H

#include "libSPIRV/Module.h"

namespace llvm::spirv::spv {

enum class TextForm { Spt, Assembly };

/// The form that \p Text starts in, if it is SPIR-V.
std::optional<TextForm> textFormOf(StringRef Text);

/// A binary that was made from text. Only its syntax has been checked.
struct Assembled {
  /// Where an instruction starts, in the binary and in the text.
  struct Start {
    uint32_t Offset;
    unsigned Line, Column;
  };

  std::vector<Word> Binary;
  std::vector<Start> Starts;
  /// The ids that the text has names for, as in "%main".
  DenseMap<uint64_t, StringRef> Names;

  StringRef bytes() const {
    return {reinterpret_cast<const char *>(Binary.data()),
            Binary.size() * sizeof(Word)};
  }
  /// The line and column of the instruction that holds the word at \p Offset.
  Location locationOf(uint32_t Offset) const;
};

Expected<Assembled> parseSpt(StringRef Text);
void printSpt(const Module &M, raw_ostream &OS);
/// Like nameOf(), as .spt text spells it.
std::string sptNameOf(OperandKind Kind, Word Number);

/// Ids that are numbers keep them. The version is \p Default unless a comment
/// gives it, as spirv-dis does.
Expected<Assembled> parseAssembly(StringRef Text,
                                  Version Default = Version::Latest);

enum class IdStyle {
  /// The text gives the same binary again. An id has its OpName only if
  /// assemblers give it its own number then.
  Lossless,
  /// As in %main and %uint_1. The text gives other numbers.
  Names,
};
void printAssembly(const Module &M, IdStyle Style, raw_ostream &OS);

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_TEXT_TEXT_H
