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

static Error translate(StringRef Input, ArrayRef<const char *> Arguments,
                       LLVMSPIRVOpaqueResult &Result) {
  if (is_contained(Arguments, nullptr))
    return makeError(ErrorKind::InvalidUsage, {}, "an argument is null");
  Expected<Invocation> Job =
      parseCommandLine(SmallVector<StringRef>(Arguments), Caller::Bytes);
  if (!Job)
    return Job.takeError();
  auto Collect = [&](StringRef Message) {
    Result.Messages += "warning: " + Message.str() + '\n';
  };

  // The copy is aligned, and ends in a null character.
  std::unique_ptr<MemoryBuffer> Copy =
      MemoryBuffer::getMemBufferCopy(Input, "<input>");
  LLVMContext Context;
  // LLVM would print these, and exit after an error.
  Context.setDiagnosticHandlerCallBack(warnOf, &Job->Opts);
  Product Made;
  if (Error E = Job->withWarnings(Collect, [&](const WarningHandler &Handler) {
        Job->Opts.Warn = Handler;
        return execute(*Job, *Copy, Context).moveInto(Made);
      }))
    return E;
  Result.Output = std::move(Made.Bytes);
  return Error::success();
}

LLVMSPIRVResultRef LLVMSPIRVTranslate(const void *Input, size_t InputSize,
                                      const char *const *Arguments,
                                      size_t NumArguments) {
  auto *Result = new LLVMSPIRVOpaqueResult;
  if (Error E =
          translate({static_cast<const char *>(Input), Input ? InputSize : 0},
                    {Arguments, Arguments ? NumArguments : 0}, *Result)) {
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
