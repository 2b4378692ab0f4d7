//===- Validator.cpp - The validator of SPIRV-Tools -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIRV-Tools throws or crashes on some modules, valid ones among them. So it
// runs in a child process, which leaves its verdict in shared memory. Where it
// has no shared library, as in Debian, its program is run instead.
//
//===----------------------------------------------------------------------===//

#include "Translate/Validator.h"
#include "Translate/Stack.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

#include <csignal>
#include <cstring>
#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace llvm::spirv;

static constexpr StringLiteral LibraryName = "libSPIRV-Tools-shared.so";
static constexpr StringLiteral ProgramName = "spirv-val";

namespace {

/// The part of SPIRV-Tools' C interface that we use.
struct Tools {
  struct Diagnostic {
    size_t Line, Column, Index;
    const char *Text;
  };

  bool (*ParseTargetEnv)(const char *Name, int *Environment);
  void *(*CreateContext)(int Environment);
  int (*Validate)(void *Context, const uint32_t *Words, size_t Count,
                  Diagnostic **Fault);
  void (*DestroyDiagnostic)(Diagnostic *);
  void (*DestroyContext)(void *);
  int Environment;

  bool load(const std::string &Path);
  /// What the loader said of the libraries that it could not load.
  std::string Complaints;
};

struct Verdict {
  enum { Crashed, Valid, Invalid } Outcome = Crashed;
  char Text[16 << 10] = {};
};

} // namespace

/// The library stays loaded. It is kept out of the host's global symbols, which
/// sys::DynamicLibrary would not do.
bool Tools::load(const std::string &Path) {
  void *Library = dlopen(Path.c_str(), RTLD_LAZY | RTLD_LOCAL);
  if (!Library)
    Complaints += "\n  " + std::string(dlerror());
  auto Find = [&](auto &Function, const char *Name) {
    Function = reinterpret_cast<std::remove_reference_t<decltype(Function)>>(
        dlsym(Library, Name));
    return Function != nullptr;
  };
  return Library && Find(ParseTargetEnv, "spvParseTargetEnv") &&
         Find(CreateContext, "spvContextCreate") &&
         Find(Validate, "spvValidateBinary") &&
         Find(DestroyDiagnostic, "spvDiagnosticDestroy") &&
         Find(DestroyContext, "spvContextDestroy");
}

/// Tries the lib folder beside \p Program.
static bool loadBeside(Tools &T, StringRef Program) {
  SmallString<128> Path(sys::path::parent_path(Program)), Real;
  sys::path::append(Path, "..", "lib", LibraryName);
  // The library finds its own dependencies relative to its real place.
  return !Program.empty() && !sys::fs::real_path(Path, Real) &&
         T.load(std::string(Real));
}

static bool findTools(Tools &T) {
  if (loadBeside(T, sys::fs::getMainExecutable("", nullptr)) ||
      T.load(LibraryName.str()))
    return true;
  ErrorOr<std::string> Program = sys::findProgramByName(ProgramName);
  return Program && loadBeside(T, *Program);
}

/// Has a crash of this process run none of the host's handlers, print nothing
/// and leave no core file. If the host is killed, this process ends too.
static void detachFromHost() {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int Signal = 1; Signal != NSIG; ++Signal)
    if (signal(Signal, SIG_DFL) == SIG_IGN)
      signal(Signal, SIG_IGN);
  std::set_terminate(std::abort);
  std::set_new_handler(nullptr);
  close(STDERR_FILENO);
  const rlimit None = {};
  setrlimit(RLIMIT_CORE, &None);
}

static void judge(const Tools &T, StringRef Binary, Verdict &Result) {
  std::vector<uint32_t> Words(Binary.size() / sizeof(uint32_t));
  std::memcpy(Words.data(), Binary.data(), Words.size() * sizeof(uint32_t));
  Tools::Diagnostic *Fault = nullptr;
  void *Context = T.CreateContext(T.Environment);
  int Status = T.Validate(Context, Words.data(), Words.size(), &Fault);
  if (Fault)
    std::strncpy(Result.Text, Fault->Text, sizeof(Result.Text) - 1);
  T.DestroyDiagnostic(Fault);
  T.DestroyContext(Context);
  Result.Outcome = Status ? Verdict::Invalid : Verdict::Valid;
}

static Error cannotRun(std::error_code Why = errnoAsErrorCode()) {
  return makeError(ErrorKind::IO, {}, "cannot run the validator: {0}",
                   Why.message());
}

static Error rejected(StringRef Why) {
  return makeError(ErrorKind::InvalidInput, {},
                   "the validator rejects the SPIR-V: {0}", Why.rtrim());
}

static Error crashed() {
  return makeError(
      ErrorKind::Unsupported, {},
      "the validator crashed or ran out of memory, so the SPIR-V "
      "is unchecked; leave out --spirv-val to translate it anyway");
}

static Error validateInChild(const Tools &T, StringRef Binary,
                             Verdict &Result) {
  pid_t Child = fork();
  if (Child < 0)
    return cannotRun();
  if (!Child) {
    detachFromHost();
    constexpr size_t UsualStack = 8 << 20;
    // An exception finds no caller beyond a new stack, and so cannot reach a
    // handler of the host's, which would go on as a second host.
    consumeError(onNewStack(UsualStack, [&] {
      judge(T, Binary, Result);
      return Error::success();
    }));
    _exit(0);
  }
  // If the host collects its children itself, this fails once ours has ended.
  sys::RetryAfterSignal(-1, waitpid, Child, nullptr, 0);

  if (Result.Outcome == Verdict::Valid)
    return Error::success();
  return Result.Outcome == Verdict::Invalid ? rejected(Result.Text) : crashed();
}

static Error validateByProgram(StringRef Program, StringRef Binary) {
  SmallString<128> Input, Messages;
  int Descriptor = -1;
  if (auto Fault =
          sys::fs::createTemporaryFile("llvm-spirv", "spv", Descriptor, Input))
    return cannotRun(Fault);
  FileRemover InputRemover(Input);
  raw_fd_ostream OS(Descriptor, /*shouldClose=*/true);
  OS << Binary;
  OS.close();
  std::error_code Fault = OS.error();
  OS.clear_error();
  if (!Fault)
    Fault = sys::fs::createTemporaryFile("llvm-spirv", "txt", Messages);
  if (Fault)
    return cannotRun(Fault);
  FileRemover MessagesRemover(Messages);

  std::string Failure;
  int Status =
      sys::ExecuteAndWait(Program, {Program, "-"}, /*Env=*/std::nullopt,
                          {Input.str(), Messages.str(), Messages.str()},
                          /*SecondsToWait=*/0, /*MemoryLimit=*/0, &Failure);
  if (!Status)
    return Error::success();
  // LLVM gives -1 if the program did not run, and -2 if a signal ended it.
  if (Status == -1)
    return makeError(ErrorKind::IO, {}, "cannot run '{0}': {1}", Program,
                     Failure);
  if (Status < 0)
    return crashed();
  auto Text = MemoryBuffer::getFile(Messages);
  if (!Text)
    return cannotRun(Text.getError());
  // It starts with "error: line N: ", which counts instructions.
  StringRef Why = (*Text)->getBuffer();
  return rejected(Why.consume_front("error: line ") ? Why.split(": ").second
                                                    : Why);
}

static Expected<Tools> loadTools() {
  Tools T{};
  if (!findTools(T))
    return makeError(ErrorKind::IO, {},
                     "--spirv-val needs SPIRV-Tools (on Debian, spirv-tools): "
                     "spirv-val on PATH, or {0} on LD_LIBRARY_PATH{1}",
                     LibraryName, T.Complaints);
  // The rules depend on the module's own version, whichever this names.
  if (!T.ParseTargetEnv("spv1.6", &T.Environment))
    return makeError(ErrorKind::IO, {}, "{0} is too old for SPIR-V 1.6",
                     LibraryName);
  return T;
}

Expected<std::function<std::string(StringRef)>>
spirv::loadUnguardedValidator() {
  Expected<Tools> T = loadTools();
  if (!T)
    return T.takeError();
  return [Loaded = std::move(*T)](StringRef Binary) -> std::string {
    Verdict Result;
    judge(Loaded, Binary, Result);
    return Result.Outcome == Verdict::Valid
               ? ""
               : "invalid: " + StringRef(Result.Text).rtrim().str();
  };
}

Error spirv::validate(StringRef Binary) {
  Expected<Tools> T = loadTools();
  if (!T) {
    ErrorOr<std::string> Program = sys::findProgramByName(ProgramName);
    if (!Program)
      return T.takeError();
    consumeError(T.takeError());
    return validateByProgram(*Program, Binary);
  }
  void *Shared = mmap(nullptr, sizeof(Verdict), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, /*fd=*/-1, /*offset=*/0);
  if (Shared == MAP_FAILED)
    return cannotRun();
  Error E = validateInChild(*T, Binary, *new (Shared) Verdict);
  munmap(Shared, sizeof(Verdict));
  return E;
}
