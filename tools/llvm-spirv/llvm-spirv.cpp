//===- llvm-spirv.cpp - The command-line tool -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/Driver.h"
#include "Driver/Output.h"
#include "Driver/Status.h"
#include "Exhaustion.h"
#include "Tuning.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::spirv;

static constexpr StringLiteral ToolName = "llvm-spirv";

/// The line of an input that \p Where names, if it is fit to be shown.
static StringRef lineAt(const Location &Where,
                        ArrayRef<MemoryBufferRef> Inputs) {
  const MemoryBufferRef *Input = find_if(Inputs, [&](MemoryBufferRef Each) {
    return Each.getBufferIdentifier() == Where.File;
  });
  if (Input == Inputs.end() || !Where.Line)
    return "";
  StringRef Rest = Input->getBuffer();
  for (unsigned Line = 1; Line != Where.Line && !Rest.empty(); ++Line)
    Rest = Rest.split('\n').second;
  StringRef Line = Rest.split('\n').first.rtrim();
  constexpr size_t MaxLength = 400;
  bool IsFit = Line.size() <= MaxLength &&
               all_of(Line, [](char C) { return isPrint(C) || C == '\t'; });
  return IsFit ? Line : "";
}

/// Prints a failure in the manner of clang, and returns the exit status.
static int report(Error E, ArrayRef<MemoryBufferRef> Inputs = {}) {
  TranslationError Failure = takeFailure(std::move(E));
  const Location &Where = Failure.location();
  auto PrintBold = [](const Twine &Text) {
    WithColor(errs(), raw_ostream::SAVEDCOLOR, /*Bold=*/true) << Text;
  };
  PrintBold(Where.File.empty() ? ToolName + ": " : sourcePrefix(Where));
  WithColor::error();
  auto [Headline, Notes] = splitNotes(Failure);
  PrintBold(Headline);
  errs() << '\n';

  if (!Where.Context.empty()) {
    errs() << "  at " << Where.Context << '\n';
  } else if (StringRef Line = lineAt(Where, Inputs); !Line.empty()) {
    errs() << Line << '\n';
    if (Where.Column) {
      for (char C : Line.take_front(Where.Column - 1))
        errs() << (C == '\t' ? C : ' ');
      WithColor(errs(), raw_ostream::GREEN, /*Bold=*/true) << "^\n";
    }
  }
  if (!Notes.empty())
    errs() << Notes << '\n';
  return exitStatus(Failure.kind());
}

static Expected<std::string> outputPath(const Invocation &Job,
                                        StringRef Suffix) {
  if (Job.onlyPrints())
    return "-";
  if (!Job.Output.empty())
    return Job.Output;
  StringRef Input = Job.Inputs.front();
  if (Input == "-" || Job.AsText)
    return "-";
  SmallString<128> Path(Input);
  sys::path::replace_extension(Path, Suffix);
  if (sys::fs::equivalent(Path, Input))
    return makeError(
        ErrorKind::IO, {},
        "the output would replace the input, '{0}'; name it with -o", Path);
  return std::string(Path);
}

/// Translates, and settles where the result goes.
static Error prepare(const Invocation &Job, ArrayRef<MemoryBufferRef> Inputs,
                     LLVMContext &Context, Product &Made, std::string &Path) {
  if (Error E = execute(Job, Inputs, Context).moveInto(Made))
    return E;
  if (Error E = outputPath(Job, Made.Suffix).moveInto(Path))
    return E;
  if (Made.IsBinary &&
      is_contained({".ll", ".spvasm"}, sys::path::extension(Path)))
    Job.Opts.warn("'" + Path + "' will hold a binary; -S writes text");
  return Error::success();
}

static Error translate(Invocation &Job, ArrayRef<MemoryBufferRef> Inputs) {
  // Freeing a module takes a good part of the time, and the process is about to
  // end.
  auto *Context = new LLVMContext;
  BuryPointer(Context);
  Product Made;
  std::string Path;
  auto Print = [](StringRef Message) {
    WithColor::warning(errs(), ToolName) << Message << '\n';
  };
  if (Error E = Job.withWarnings(Print, [&](const WarningHandler &Handler) {
        Job.Opts.Warn = Handler;
        return prepare(Job, Inputs, *Context, Made, Path);
      }))
    return E;
  SmallVector<Output, 2> Outputs = {{Path, Made.Bytes, Made.IsBinary}};
  if (!Made.Variants.empty())
    Outputs.push_back({Job.VariantOutput, Made.Variants, /*IsBinary=*/true});
  return writeOutputs(Outputs);
}

static int run(ArrayRef<StringRef> Arguments) {
  Expected<Invocation> Job = parseCommandLine(Arguments);
  if (!Job)
    return report(Job.takeError());
  SmallVector<std::unique_ptr<MemoryBuffer>> Files;
  SmallVector<MemoryBufferRef> Inputs;
  size_t Size = 0;
  for (const std::string &Name : Job->Inputs) {
    ErrorOr<std::unique_ptr<MemoryBuffer>> File =
        Job->hasInput() ? MemoryBuffer::getFileOrSTDIN(Name)
                        : MemoryBuffer::getMemBuffer("");
    if (File.getError() == std::errc::not_enough_memory)
      return report(makeError(ErrorKind::IO, {}, "out of memory"));
    if (!File)
      return report(makeError(ErrorKind::IO, {}, "cannot read '{0}': {1}", Name,
                              File.getError().message()));
    Size += Inputs.emplace_back(*Files.emplace_back(std::move(*File)))
                .getBufferSize();
  }

  tuneProcess(Size);
  Error E = translate(*Job, Inputs);
  return E ? report(std::move(E), Inputs) : 0;
}

int main(int Count, char **Values) {
  // For loadIR(). A crash anywhere else is still a crash.
  CrashRecoveryContext::Enable();
  handleExhaustion();
  BumpPtrAllocator Allocator;
  SmallVector<const char *> Arguments(Values + 1, Values + Count);
  Error E = cl::ExpansionContext(Allocator, cl::TokenizeGNUCommandLine)
                .expandResponseFiles(Arguments);
  int Status =
      E ? report(std::move(E))
        : run(SmallVector<StringRef>(Arguments.begin(), Arguments.end()));
  // The stream would abort at exit if a message could not be written.
  errs().clear_error();
  return Status;
}
