//===- Error.h - What a failed translation reports ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVMSPIRVLIB_ERROR_H
#define LLVM_SPIRV_LLVMSPIRVLIB_ERROR_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include "Export.h"

#include <cstdint>
#include <functional>
#include <string>

namespace SPIRV {

/// The cause of a failure. Later releases may add kinds.
enum class ErrorKind {
  InvalidInput,       ///< The input breaks a rule of SPIR-V, or of a builtin.
  InvalidIR,          ///< The IR does not parse, or LLVM's verifier rejects it.
  Unsupported,        ///< The input is valid, but has no translation.
  RequiresExtension,  ///< A translation needs an extension that is not allowed.
  RequiresVersion,    ///< A translation needs a later version of SPIR-V.
  OverLimit,          ///< The input is past one of the documented limits.
  IO,                 ///< A file or a stream cannot be read or written.
  UnknownIntrinsic,   ///< An intrinsic has no translation, and is not allowed.
  InvalidUsage,       ///< An option is unknown, or does not go with another.
  InvalidValue,       ///< The value of an option is wrong.
  RequiresCapability, ///< A translation needs a capability that is not allowed.
  Warning,            ///< A warning, under -Werror.
};

/// A place in the input. Every part is optional.
struct Location {
  /// The position in text input, or in the source that debug information names.
  std::string File;
  unsigned Line = 0;
  unsigned Column = 0;
  /// The place in the module, such as "word 57, OpLoad".
  std::string Context;
  /// The index of the first word of a SPIR-V instruction.
  uint32_t Word = 0;
};

/// The payload of every llvm::Error that the translator creates.
class LLVM_SPIRV_EXPORT TranslationError
    : public llvm::ErrorInfo<TranslationError> {
public:
  /// Identifies the class to llvm::handleErrors().
  static char ID;

  TranslationError(ErrorKind Kind, Location Where, std::string Text);

  /// The cause, for a program to act on.
  ErrorKind kind() const { return Kind; }
  /// Where in the input the cause lies.
  const Location &location() const { return Where; }
  /// The cause in words, without the place.
  llvm::StringRef text() const { return Text; }

  /// Prints the place and the text.
  void log(llvm::raw_ostream &OS) const override;
  /// std::errc::io_error or std::errc::invalid_argument.
  std::error_code convertToErrorCode() const override;

private:
  ErrorKind Kind;
  Location Where;
  std::string Text;
};

/// Receives a message about input that was translated only in part.
using WarningHandler = std::function<void(llvm::StringRef)>;

} // namespace SPIRV

#endif // LLVM_SPIRV_LLVMSPIRVLIB_ERROR_H
