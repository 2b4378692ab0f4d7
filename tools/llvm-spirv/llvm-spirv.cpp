//===- llvm-spirv.cpp - The command-line tool -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "API/CommandLine.h"
#include "API/Translate.h"
#include "Output.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::spirv;

static constexpr StringLiteral ToolName = "llvm-spirv";

/// The statuses that build systems know from the Khronos translator.
static int statusOf(ErrorKind Kind) {
  switch (Kind) {
  case ErrorKind::IO:
    return 1;
  case ErrorKind::RequiresVersion:
    return 17;
  case ErrorKind::RequiresExtension:
    return 18;
  default:
    return 10;
  }
}

static int report(Error E) {
  int Status = 1;
  handleAllErrors(std::move(E), [&](const ErrorInfoBase &Info) {
    if (Info.isA<TranslationError>())
      Status = statusOf(static_cast<const TranslationError &>(Info).kind());
    WithColor::error(errs(), ToolName) << Info.message() << '\n';
  });
  return Status;
}

static Expected<std::string> outputPath(const Invocation &Job) {
  if (!Job.Output.empty())
    return Job.Output;
  if (Job.Input == "-" || Job.Do == Invocation::ListSpecConstants)
    return "-";
  SmallString<128> Path(Job.Input);
  StringRef Suffix = Job.Do == Invocation::ToIR ? ".bc" : ".spv";
  sys::path::replace_extension(
      Path, Job.Do == Invocation::Legalize ? ".regularized.bc" : Suffix);
  if (sys::fs::equivalent(Path, Job.Input))
    return makeError(
        ErrorKind::IO, {},
        "the output would replace the input, '{0}'; name it with -o", Path);
  return std::string(Path);
}

static int translate(const Invocation &Job, MemoryBufferRef Input,
                     raw_ostream &OS) {
  if (Job.Do == Invocation::ListSpecConstants) {
    Error E = printSpecConstants(Input.getBuffer(), OS);
    return E ? report(std::move(E)) : 0;
  }

  // Freeing a module takes a good part of the time, and the process is about to
  // end.
  auto *Context = new LLVMContext;
  BuryPointer(Context);
  bool Reverse = Job.Do == Invocation::ToIR;
  Expected<std::unique_ptr<Module>> Loaded =
      Reverse ? translateToIR(Input.getBuffer(), *Context, Job.Opts)
              : loadIR(Input, *Context, Job.Opts);
  if (!Loaded) {
    int Status = report(Loaded.takeError());
    return Reverse ? Status : 1;
  }
  Module &M = *Loaded->release();

  if (!Reverse)
    if (Error E = Job.Do == Invocation::Legalize
                      ? legalizeForSPIRV(M, Job.Opts)
                      : translateToSPIRV(M, Job.Opts, OS))
      return report(std::move(E));
  if (Job.Do != Invocation::ToSPIRV)
    WriteBitcodeToFile(M, OS);
  return 0;
}

static Error saveVariants(const Invocation &Job, StringRef Binary) {
  if (Job.VariantOutput.empty())
    return Error::success();
  SmallString<0> Bytes;
  raw_svector_ostream OS(Bytes);
  if (Error E = writeChosenVariants(Binary, Job.Opts, OS))
    return E;
  return writeOutput(Job.VariantOutput, Bytes);
}

static int run(const Invocation &Job) {
  Expected<std::string> Output = outputPath(Job);
  if (!Output)
    return report(Output.takeError());
  ErrorOr<std::unique_ptr<MemoryBuffer>> Input =
      MemoryBuffer::getFileOrSTDIN(Job.Input);
  if (!Input)
    return report(makeError(ErrorKind::IO, {}, "cannot read '{0}': {1}",
                            Job.Input, Input.getError().message()));
  if (!(*Input)->getBufferSize())
    return report(
        makeError(ErrorKind::IO, {}, "the input '{0}' is empty", Job.Input));

  SmallString<0> Bytes;
  raw_svector_ostream OS(Bytes);
  if (int Status = translate(Job, **Input, OS))
    return Status;
  if (Error E = saveVariants(Job, (*Input)->getBuffer()))
    return report(std::move(E));
  Error E = writeOutput(*Output, Bytes);
  return E ? report(std::move(E)) : 0;
}

int main(int Count, char **Values) {
  BumpPtrAllocator Allocator;
  SmallVector<const char *> Arguments(Values + 1, Values + Count);
  if (Error E = cl::ExpansionContext(Allocator, cl::TokenizeGNUCommandLine)
                    .expandResponseFiles(Arguments))
    return report(std::move(E));
  Expected<Invocation> Job = parseCommandLine(Arguments);
  if (!Job) {
    report(Job.takeError());
    return 1;
  }

  if (Job->Do == Invocation::Help) {
    printHelp(outs());
    return 0;
  }
  if (Job->Do == Invocation::Version) {
    // Build systems look for the version of LLVM in this form.
    outs() << "LLVM (http://llvm.org/):\n  LLVM version " LLVM_VERSION_STRING
              "\n  Optimized build.\n";
    return 0;
  }
  Job->Opts.Warn = [](StringRef Message) {
    WithColor::warning(errs(), ToolName) << Message << '\n';
  };
  return run(*Job);
}
