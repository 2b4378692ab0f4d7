//===- Status.cpp - Exit statuses -----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/Status.h"
#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {
struct StatusRow {
  ErrorKind Kind;
  int Status;
  StringLiteral Meaning;
};
} // namespace

static constexpr StatusRow Statuses[] = {
    {ErrorKind::InvalidUsage, 1,
     "A bad option, unreadable IR, or a file that cannot be read or written"},
    {ErrorKind::UnknownIntrinsic, 8, "An intrinsic that has no translation"},
    {ErrorKind::InvalidInput, 10,
     "An invalid module, or one that has no translation"},
    {ErrorKind::RequiresVersion, 17,
     "The module needs a later version of SPIR-V"},
    {ErrorKind::RequiresExtension, 18, "The module needs extensions"},
    {ErrorKind::RequiresCapability, 19, "The module needs capabilities"},
    {ErrorKind::InvalidValue, 255,
     "A bad value of an option, or an empty input"},
    {ErrorKind::IO, 1, ""},
    {ErrorKind::Warning, 1, ""},
    {ErrorKind::InvalidIR, 1, ""},
    {ErrorKind::Unsupported, 10, ""},
    {ErrorKind::OverLimit, 10, ""},
};

int spirv::exitStatus(ErrorKind Kind) {
  return findRow(Statuses, &StatusRow::Kind, Kind)->Status;
}

StringRef spirv::describeStatus(int Status) {
  const StatusRow *Row = findRow(Statuses, &StatusRow::Status, Status);
  if (Row)
    return Row->Meaning;
  return Status ? "" : "Success";
}

TranslationError spirv::takeFailure(Error E) {
  TranslationError Result(ErrorKind::IO, {}, "");
  handleAllErrors(
      std::move(E), [&](const TranslationError &Ours) { Result = Ours; },
      [&](const ErrorInfoBase &Other) {
        Result = {ErrorKind::IO, {}, Other.message()};
      });
  return Result;
}
