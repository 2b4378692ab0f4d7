//===- OptionTable.h - Every option, described once -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The parser, the help, the manual page and the shell's completion all read
// this table.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_DRIVER_OPTIONTABLE_H
#define LLVM_SPIRV_DRIVER_OPTIONTABLE_H

#include "Driver/CommandLine.h"

namespace llvm::spirv {

struct OptionRow {
  enum Syntax : uint8_t {
    /// Takes no value, or "=true" or "=false".
    Flag,
    RequiredValue,
    /// Only after '='.
    OptionalValue,
    /// Not an option, but a heading in the help.
    Heading,
  };

  StringLiteral Name;
  Syntax Takes;
  /// Names the value in the help. Alternatives are separated by '|'.
  StringLiteral ValueName = "";
  StringLiteral Help = "";
  /// \p Choice is the index among the alternatives, or a flag's value.
  Error (*Apply)(Invocation &Job, StringRef Value, unsigned Choice) = nullptr;
  /// The narrowest caller that may give it.
  Caller Needs = Caller::Options;

  /// The name with its dashes.
  std::string spelling() const {
    return (Name.size() == 1 || Name == "Werror" ? "-" : "--") + Name.str();
  }
  /// The same, and its value.
  std::string usage() const;
};

ArrayRef<OptionRow> optionTable();

/// The names of the extensions that can be allowed, in alphabetical order.
std::vector<StringRef> supportedExtensions();
/// Likewise for the capabilities, in the order of their numbers.
std::vector<StringRef> supportedCapabilities();

} // namespace llvm::spirv

#endif // LLVM_SPIRV_DRIVER_OPTIONTABLE_H
