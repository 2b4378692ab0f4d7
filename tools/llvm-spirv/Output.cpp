//===- Output.cpp - Write files whole, or not at all ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A file is written under another name and then renamed. sys::fs::TempFile does
// not serve: it replaces each '%' in the path, and its signal handlers turn a
// file that is too large into a crash.
//
//===----------------------------------------------------------------------===//

#include "Output.h"

#include "Support/Error.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
using namespace llvm::spirv;
namespace fs = llvm::sys::fs;

static Error cannotWrite(StringRef Path, std::error_code Fault) {
  if (!Fault)
    return Error::success();
  return makeError(ErrorKind::IO, {}, "cannot write '{0}': {1}", Path,
                   Fault.message());
}

/// A stream aborts if it is destroyed with an error that nobody has seen.
static std::error_code writeAndClose(int Descriptor, StringRef Bytes) {
  raw_fd_ostream OS(Descriptor, /*shouldClose=*/false, /*unbuffered=*/true);
  OS << Bytes;
  std::error_code Fault = OS.error();
  OS.clear_error();
  // Some file systems report a full disk only now.
  if (Descriptor > STDERR_FILENO && close(Descriptor) && !Fault)
    Fault = errnoAsErrorCode();
  return Fault;
}

static Error writeToStream(const Output &Out) {
  int Descriptor = STDOUT_FILENO;
  if (Out.Path != "-")
    if (std::error_code Fault = fs::openFileForWrite(
            Out.Path, Descriptor, fs::CD_OpenExisting, fs::OF_Append))
      return cannotWrite(Out.Path, Fault);
  if (Out.IsBinary && sys::Process::FileDescriptorIsDisplayed(Descriptor))
    return makeError(ErrorKind::InvalidUsage, {},
                     "the output is binary, and would go to a terminal; name a "
                     "file with -o, or ask for text with -S");
  return cannotWrite(Out.Path, writeAndClose(Descriptor, Out.Bytes));
}

/// The file that is replaced for \p Path: a link stays, even if its target does
/// not exist yet. Nothing if \p Path stands for a stream.
static std::optional<std::string> fileBehind(StringRef Path) {
  fs::file_status Status;
  if (Path == "-" ||
      (!fs::status(Path, Status) && !fs::is_regular_file(Status)))
    return std::nullopt;
  constexpr unsigned MaxLinks = 40;
  std::filesystem::path File = Path.str();
  for (unsigned Links = 0; Links != MaxLinks; ++Links) {
    std::error_code NotALink;
    std::filesystem::path Target =
        std::filesystem::read_symlink(File, NotALink);
    if (NotALink)
      return File.string();
    // /dev/stdout and /dev/fd/3 lead to files that are already open.
    if (fs::equivalent(File.parent_path().string(), "/proc/self/fd"))
      break;
    File = File.parent_path() / Target;
  }
  return std::nullopt;
}

namespace {

/// Files that are written but not yet in their places. While there are any, a
/// signal that would end the process waits.
class Staging {
public:
  Staging() {
    sigemptyset(&Held);
    for (int Signal : Interrupts)
      sigaddset(&Held, Signal);
    sigprocmask(SIG_BLOCK, &Held, &Before);
  }
  ~Staging() {
    for (const File &F : Files)
      unlink(F.Temporary.c_str());
    sigprocmask(SIG_SETMASK, &Before, nullptr);
  }

  std::error_code add(const std::string &Target, StringRef Bytes);
  Error commit();

private:
  struct File {
    std::string Temporary, Target;
  };
  static constexpr int Interrupts[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

  bool isInterrupted() const;

  SmallVector<File, 2> Files;
  sigset_t Held, Before;
};

} // namespace

std::error_code Staging::add(const std::string &Target, StringRef Bytes) {
  fs::file_status Old;
  bool Exists = !fs::status(Target, Old);
  if (Exists)
    if (std::error_code Fault = fs::access(Target, fs::AccessMode::Write))
      return Fault;

  SmallString<128> Temporary;
  int Descriptor = 0;
  std::error_code Fault = std::make_error_code(std::errc::file_exists);
  for (unsigned Try = 0; Fault == std::errc::file_exists; ++Try) {
    Temporary = sys::path::parent_path(Target);
    sys::path::append(Temporary,
                      ".llvm-spirv." + Twine(getpid()) + "." + Twine(Try));
    Fault = fs::openFileForWrite(Temporary, Descriptor, fs::CD_CreateNew);
  }
  if (Fault)
    return Fault;
  Files.push_back({std::string(Temporary), Target});
  // Not every file system has permissions.
  if (Exists)
    fchmod(Descriptor, Old.permissions());
  return writeAndClose(Descriptor, Bytes);
}

bool Staging::isInterrupted() const {
  sigset_t Pending;
  sigpending(&Pending);
  return any_of(Interrupts, [&](int Signal) {
    struct sigaction Action = {};
    sigaction(Signal, nullptr, &Action);
    return sigismember(&Pending, Signal) && !sigismember(&Before, Signal) &&
           Action.sa_handler != SIG_IGN;
  });
}

Error Staging::commit() {
  if (isInterrupted())
    return makeError(ErrorKind::IO, {}, "interrupted");
  for (; !Files.empty(); Files.pop_back())
    if (std::error_code Fault =
            fs::rename(Files.back().Temporary, Files.back().Target))
      return cannotWrite(Files.back().Target, Fault);
  return Error::success();
}

Error spirv::writeOutputs(ArrayRef<Output> Outputs) {
  // Have the write fail instead, so that there is a message.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);

  // Streams go first: they may block, which must stay interruptible.
  SmallVector<std::pair<const Output *, std::string>, 2> Files;
  for (const Output &Out : Outputs)
    if (std::optional<std::string> File = fileBehind(Out.Path))
      Files.emplace_back(&Out, *File);
    else if (Error E = writeToStream(Out))
      return E;

  Staging Staged;
  for (const auto &[Out, File] : Files)
    if (Error E = cannotWrite(Out->Path, Staged.add(File, Out->Bytes)))
      return E;
  return Staged.commit();
}
