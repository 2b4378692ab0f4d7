//===- Output.cpp - Write files whole, or not at all ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/Output.h"

#include "Driver/FileUpdate.h"
#include "Support/Error.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <filesystem>
#include <list>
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
  std::error_code Fault = fs::status(Path, Status);
  // Where the system refuses to follow a link, opening the path says why.
  if (Path == "-" || (Fault ? Fault != std::errc::no_such_file_or_directory
                            : !fs::is_regular_file(Status)))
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

/// While it lives, a signal that would end the process waits.
class HeldInterrupts {
public:
  HeldInterrupts() {
    sigset_t Held;
    sigemptyset(&Held);
    for (int Signal : Interrupts)
      sigaddset(&Held, Signal);
    sigprocmask(SIG_BLOCK, &Held, &Before);
  }
  ~HeldInterrupts() { sigprocmask(SIG_SETMASK, &Before, nullptr); }

  bool isAnyWaiting() const;

private:
  static constexpr int Interrupts[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM,
                                       SIGXCPU};
  sigset_t Before;
};

} // namespace

bool HeldInterrupts::isAnyWaiting() const {
  sigset_t Pending;
  sigpending(&Pending);
  return any_of(Interrupts, [&](int Signal) {
    struct sigaction Action = {};
    sigaction(Signal, nullptr, &Action);
    return sigismember(&Pending, Signal) && !sigismember(&Before, Signal) &&
           Action.sa_handler != SIG_IGN;
  });
}

Error spirv::writeOutputs(ArrayRef<Output> Outputs) {
  // Streams go first: they may block, which must stay interruptible.
  SmallVector<std::pair<const Output *, std::string>, 2> Files;
  for (const Output &Out : Outputs)
    if (std::optional<std::string> File = fileBehind(Out.Path))
      Files.emplace_back(&Out, *File);
    else if (Error E = writeToStream(Out))
      return E;

  HeldInterrupts Interrupts;
  std::list<FileUpdate> Updates;
  for (const auto &[Out, File] : Files)
    if (std::error_code Fault = Updates.emplace_back(File, Out->Bytes).begin())
      return cannotWrite(Out->Path, Fault);
  if (Interrupts.isAnyWaiting())
    return makeError(ErrorKind::IO, {}, "interrupted");
  for (auto [Out, Update] : zip(make_first_range(Files), Updates))
    if (std::error_code Fault = Update.finish())
      return cannotWrite(Out->Path, Fault);
  return Error::success();
}
