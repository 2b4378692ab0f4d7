//===- Numbers.h - Numbers in assembly ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_TEXT_NUMBERS_H
#define LLVM_SPIRV_LIBSPIRV_TEXT_NUMBERS_H

#include "libSPIRV/Module.h"

namespace llvm {
struct fltSemantics;
} // namespace llvm

namespace llvm::spirv::spv {

/// The type that a literal number is read by.
struct NumberType {
  unsigned Width = 32;
  bool IsSigned = false;
  /// Null for an integer.
  const fltSemantics *Float = nullptr;

  static NumberType float32();
  /// Nothing if \p Type is null, or not one whose numbers text can spell.
  static std::optional<NumberType> of(const Instruction *Type);

  /// Nothing unless \p Text is a number that fits.
  std::optional<Words> parse(StringRef Text) const;
  /// Text that parses as \p Literal, if there is any.
  std::optional<std::string> format(ArrayRef<Word> Literal) const;
};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_TEXT_NUMBERS_H
