//===- Output.cpp - Write a file whole or not at all ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Output.h"

#include "Support/Error.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::spirv;
namespace fs = llvm::sys::fs;

/// A stream aborts if it is destroyed with an error that nobody has seen.
static std::error_code writeAll(raw_fd_ostream &OS, StringRef Bytes) {
  OS << Bytes;
  OS.flush();
  std::error_code Fault = OS.error();
  OS.clear_error();
  return Fault;
}

static std::error_code writeInPlace(StringRef Path, StringRef Bytes) {
  std::error_code Fault;
  raw_fd_ostream OS(Path, Fault);
  return Fault ? Fault : writeAll(OS, Bytes);
}

static std::error_code replaceFile(StringRef Path, StringRef Bytes,
                                   const fs::file_status &Old) {
  // A link stays, and its target is replaced.
  SmallString<128> Target(Path);
  if (fs::exists(Old))
    if (std::error_code Fault = fs::real_path(Path, Target))
      return Fault;
  Expected<fs::TempFile> Temporary =
      fs::TempFile::create(Target + ".%%%%%%.tmp");
  if (!Temporary)
    return errorToErrorCode(Temporary.takeError());

  std::error_code Fault;
  {
    raw_fd_ostream OS(Temporary->FD, /*shouldClose=*/false);
    Fault = writeAll(OS, Bytes);
  }
  if (!Fault && fs::exists(Old))
    Fault = fs::setPermissions(Temporary->FD, Old.permissions());
  if (!Fault)
    return errorToErrorCode(Temporary->keep(Target));
  consumeError(Temporary->discard());
  return Fault;
}

Error spirv::writeOutput(StringRef Path, StringRef Bytes) {
  fs::file_status Old;
  bool Exists = Path != "-" && !fs::status(Path, Old);
  bool IsStream = Path == "-" || (Exists ? !fs::is_regular_file(Old)
                                         : fs::is_symlink_file(Path));
  if (std::error_code Fault =
          IsStream ? writeInPlace(Path, Bytes) : replaceFile(Path, Bytes, Old))
    return makeError(ErrorKind::IO, {}, "cannot write '{0}': {1}", Path,
                     Fault.message());
  return Error::success();
}
