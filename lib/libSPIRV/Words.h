//===- Words.h - Operands in their binary form ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_WORDS_H
#define LLVM_SPIRV_LIBSPIRV_WORDS_H

#include "libSPIRV/Grammar.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"

#include <type_traits>

namespace llvm::spirv::spv {

/// A list of operands in the making. It takes ids, literals, enumerants,
/// strings and other lists, so that a call can read like the instruction:
/// \code
///   Builder.decorate(F, {Decoration::LinkageAttributes, Name, Linkage});
/// \endcode
class Words : public SmallVector<Word, 12> {
public:
  template <typename... Ts> Words(const Ts &...Values) {
    (void)(*this << ... << Values);
  }

  template <typename T,
            typename = std::enable_if_t<std::is_convertible_v<T, Word> ||
                                        std::is_enum_v<T>>>
  Words &operator<<(const T &Value) {
    push_back(static_cast<Word>(Value));
    return *this;
  }

  Words &operator<<(ArrayRef<Word> More) {
    append(More.begin(), More.end());
    return *this;
  }

  /// Appends a number in as many words as its width takes, lowest first.
  Words &operator<<(const APInt &Number) {
    for (unsigned At = 0, Width = Number.getBitWidth(); At < Width; At += 32)
      push_back(Number.extractBitsAsZExtValue(std::min(32U, Width - At), At));
    return *this;
  }

  /// Appends a literal string: four bytes a word, lowest first, then a null.
  Words &operator<<(StringRef Text) {
    size_t Start = size();
    resize(Start + (Text.size() / 4) + 1);
    for (size_t I = 0; I != Text.size(); ++I)
      (*this)[Start + (I / 4)] |= Word(uint8_t(Text[I])) << (I % 4 * 8);
    return *this;
  }
};

/// The number of \p Width bits that \p Operands starts with.
inline APInt decodeNumber(ArrayRef<Word> Operands, unsigned Width) {
  APInt Number(Width, 0);
  for (unsigned At = 0; At < Width; At += 32)
    Number.insertBits(Operands[At / 32], At, std::min(32U, Width - At));
  return Number;
}

/// The number of words in the literal string that \p Operands starts with, or
/// zero if it has no end.
inline size_t stringSize(ArrayRef<Word> Operands) {
  for (size_t I = 0; I != Operands.size(); ++I)
    for (unsigned Shift = 0; Shift != 32; Shift += 8)
      if (!(Operands[I] >> Shift & 0xFF))
        return I + 1;
  return 0;
}

/// The literal string that \p Operands starts with.
inline std::string decodeString(ArrayRef<Word> Operands) {
  std::string Text;
  for (Word W : Operands) {
    for (unsigned Shift = 0; Shift != 32; Shift += 8) {
      char C = static_cast<char>(W >> Shift);
      if (!C)
        return Text;
      Text += C;
    }
  }
  return Text;
}

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_WORDS_H
