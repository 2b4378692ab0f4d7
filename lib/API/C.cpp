//===- C.cpp - The C interface --------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib/C.h"

#include "Driver/Driver.h"
#include "Driver/Status.h"

#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace llvm::spirv;

struct LLVMSPIRVOpaqueResult {
  std::string Output;
  std::string Messages;
  int Status = 0;
};

static void warnOf(const DiagnosticInfo *Info, void *Opts) {
  std::string Text;
  raw_string_ostream OS(Text);
  DiagnosticPrinterRawOStream Printer(OS);
  Info->print(Printer);
  static_cast<const Options *>(Opts)->warn(Text);
}

static Error translate(ArrayRef<StringRef> Inputs,
                       ArrayRef<const char *> Arguments,
                       LLVMSPIRVOpaqueResult &Result) {
  if (Inputs.empty())
    return makeError(ErrorKind::InvalidUsage, {}, "there is no input");
  if (is_contained(Arguments, nullptr))
    return makeError(ErrorKind::InvalidUsage, {}, "an argument is null");
  Expected<Invocation> Job =
      parseCommandLine(SmallVector<StringRef>(Arguments), Caller::Bytes);
  if (!Job)
    return Job.takeError();
  auto Collect = [&](StringRef Message) {
    Result.Messages += "warning: " + Message.str() + '\n';
  };

  // A copy is aligned, and ends in a null character.
  SmallVector<std::unique_ptr<MemoryBuffer>, 1> Copies;
  SmallVector<MemoryBufferRef, 1> Files;
  for (auto [Index, Input] : enumerate(Inputs))
    Files.emplace_back(*Copies.emplace_back(MemoryBuffer::getMemBufferCopy(
        Input, Inputs.size() == 1
                   ? "<input>"
                   : "<input " + std::to_string(Index + 1) + ">")));
  LLVMContext Context;
  // LLVM would print these, and exit after an error.
  Context.setDiagnosticHandlerCallBack(warnOf, &Job->Opts);
  Product Made;
  if (Error E = Job->withWarnings(Collect, [&](const WarningHandler &Handler) {
        Job->Opts.Warn = Handler;
        return execute(*Job, Files, Context).moveInto(Made);
      }))
    return E;
  Result.Output = std::move(Made.Bytes);
  return Error::success();
}

LLVMSPIRVResultRef LLVMSPIRVTranslate(const void *Input, size_t InputSize,
                                      const char *const *Arguments,
                                      size_t NumArguments) {
  return LLVMSPIRVLink(&Input, &InputSize, 1, Arguments, NumArguments);
}

LLVMSPIRVResultRef LLVMSPIRVLink(const void *const *Inputs,
                                 const size_t *InputSizes, size_t NumInputs,
                                 const char *const *Arguments,
                                 size_t NumArguments) {
  SmallVector<StringRef, 1> Contents;
  for (size_t Index = 0; Inputs && InputSizes && Index != NumInputs; ++Index)
    Contents.emplace_back(static_cast<const char *>(Inputs[Index]),
                          Inputs[Index] ? InputSizes[Index] : 0);
  auto *Result = new LLVMSPIRVOpaqueResult;
  if (Error E = translate(Contents, {Arguments, Arguments ? NumArguments : 0},
                          *Result)) {
    TranslationError Failure = takeFailure(std::move(E));
    Result->Status = exitStatus(Failure.kind());
    Result->Messages += "error: " + Failure.message() + '\n';
  }
  return Result;
}

int LLVMSPIRVGetStatus(LLVMSPIRVResultRef Result) { return Result->Status; }

const void *LLVMSPIRVGetOutput(LLVMSPIRVResultRef Result) {
  return Result->Output.c_str();
}

size_t LLVMSPIRVGetOutputSize(LLVMSPIRVResultRef Result) {
  return Result->Output.size();
}

const char *LLVMSPIRVGetMessages(LLVMSPIRVResultRef Result) {
  return Result->Messages.c_str();
}

void LLVMSPIRVDisposeResult(LLVMSPIRVResultRef Result) { delete Result; }
