//===- Error.cpp - What went wrong, and where -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Error.h"

#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::spirv;

char TranslationError::ID;

TranslationError::TranslationError(ErrorKind Kind, Location Where,
                                   std::string Text)
    : Kind(Kind), Where(std::move(Where)), Text(std::move(Text)) {}

std::string spirv::sourcePrefix(const Location &Where) {
  if (Where.File.empty())
    return "";
  std::string Text = Where.File + ':';
  if (Where.Line)
    Text += std::to_string(Where.Line) + ':';
  if (Where.Line && Where.Column)
    Text += std::to_string(Where.Column) + ':';
  return Text + ' ';
}

std::pair<StringRef, StringRef>
spirv::splitNotes(const TranslationError &Failure) {
  // What LLVM's verifier prints under its complaint belongs to that.
  if (Failure.kind() == ErrorKind::InvalidIR)
    return {Failure.text(), ""};
  return Failure.text().split('\n');
}

void TranslationError::log(raw_ostream &OS) const {
  auto [Headline, Notes] = splitNotes(*this);
  OS << sourcePrefix(Where) << Headline;
  if (!Where.Context.empty())
    OS << "\n  at " << Where.Context;
  if (!Notes.empty())
    OS << '\n' << Notes;
}

std::error_code TranslationError::convertToErrorCode() const {
  return std::make_error_code(Kind == ErrorKind::IO
                                  ? std::errc::io_error
                                  : std::errc::invalid_argument);
}

void Diagnostics::record(ErrorKind Kind, const formatv_object_base &Text) {
  First.emplace(Kind, Where(), Text.str());
}

static constexpr const char *OverLimitText = "{0} over the limit of {1} {2}";

Error spirv::overLimit(Location Where, StringRef Subject, uint64_t Limit,
                       StringRef Unit) {
  return makeError(ErrorKind::OverLimit, std::move(Where), OverLimitText,
                   Subject, Limit, Unit);
}

Diagnostics::Failure Diagnostics::overLimit(StringRef Subject, uint64_t Limit,
                                            StringRef Unit) {
  return report(ErrorKind::OverLimit, OverLimitText, Subject, Limit, Unit);
}

Error Diagnostics::take() {
  if (!First)
    return Error::success();
  Error Result = make_error<TranslationError>(std::move(*First));
  First.reset();
  return Result;
}
