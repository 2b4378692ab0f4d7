//===- Error.h - What went wrong, and where -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_SUPPORT_ERROR_H
#define LLVM_SPIRV_SUPPORT_ERROR_H

#include "LLVMSPIRVLib/Error.h"

#include "llvm/Support/FormatVariadic.h"

#include <functional>
#include <optional>
#include <string>

namespace llvm::spirv {

using SPIRV::ErrorKind;
using SPIRV::Location;
using SPIRV::TranslationError;
using SPIRV::WarningHandler;

/// As in "a.cl:3:7: ", or empty if \p Where has no file.
std::string sourcePrefix(const Location &Where);

/// The text of a failure, and the lines of it that follow the place.
std::pair<StringRef, StringRef> splitNotes(const TranslationError &Failure);

/// Builds an error from a formatv() pattern.
template <typename... Ts>
Error makeError(ErrorKind Kind, Location Where, const char *Format,
                Ts &&...Values) {
  return make_error<TranslationError>(
      Kind, std::move(Where),
      formatv(Format, std::forward<Ts>(Values)...).str());
}

/// Refuses input that is past a limit, as in "a type is nested over the limit
/// of 256 levels".
Error overLimit(Location Where, StringRef Subject, uint64_t Limit,
                StringRef Unit);

/// Remembers the first failure of a long computation.
///
/// Translating one instruction looks up a dozen operands and types, and each
/// lookup can fail. With this, a failed lookup reports here and returns a null
/// value, and the caller tests once before it acts on the results. Later
/// failures are consequences of the first, and are dropped.
class Diagnostics {
public:
  /// \p Where names the place being worked on; it is called on failure only.
  explicit Diagnostics(std::function<Location()> Where)
      : Where(std::move(Where)) {}

  /// What report() returns, so that a function can fail in one statement. It
  /// converts to the null value of any type but std::optional, which it fills.
  struct Failure {
    template <typename T> operator T() const { return T(); }
  };

  template <typename... Ts>
  Failure report(ErrorKind Kind, const char *Format, Ts &&...Values) {
    if (!First)
      record(Kind, formatv(Format, std::forward<Ts>(Values)...));
    return {};
  }
  template <typename... Ts>
  Failure invalid(const char *Format, Ts &&...Values) {
    return report(ErrorKind::InvalidInput, Format, std::forward<Ts>(Values)...);
  }
  template <typename... Ts>
  Failure unsupported(const char *Format, Ts &&...Values) {
    return report(ErrorKind::Unsupported, Format, std::forward<Ts>(Values)...);
  }

  Failure overLimit(StringRef Subject, uint64_t Limit, StringRef Unit);

  bool failed() const { return First.has_value(); }
  Location location() const { return Where(); }

  /// Returns the first failure, or success, and forgets it.
  Error take();

private:
  void record(ErrorKind Kind, const formatv_object_base &Text);

  std::function<Location()> Where;
  std::optional<TranslationError> First;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_SUPPORT_ERROR_H
