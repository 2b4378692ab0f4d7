//===- client.cpp - Translate IR to SPIR-V and back, in C++ ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Usage: client FILE.ll
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib/Translate.h"

#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

static Error roundTrip(Module &M) {
  SPIRV::TranslatorOpts Opts(SPIRV::VersionNumber::SPIRV_1_2);
  Opts.setDesiredBIsRepresentation(SPIRV::BIsRepresentation::SPIRVFriendlyIR);
  auto Warn = [](StringRef Message) {
    errs() << "warning: " << Message << '\n';
  };

  Expected<std::unique_ptr<MemoryBuffer>> Binary =
      SPIRV::toSpirv(M, Opts, Warn);
  if (!Binary)
    return Binary.takeError();
  outs() << "; " << (*Binary)->getBufferSize() << " bytes of SPIR-V\n";

  Expected<std::unique_ptr<Module>> Read =
      SPIRV::fromSpirv(**Binary, M.getContext(), Opts, Warn);
  if (!Read)
    return Read.takeError();
  outs() << **Read;
  return Error::success();
}

int main(int Count, char **Arguments) {
  LLVMContext Context;
  SMDiagnostic Fault;
  std::unique_ptr<Module> M =
      parseIRFile(Count > 1 ? Arguments[1] : "-", Fault, Context);
  if (!M) {
    Fault.print(Arguments[0], errs());
    return 1;
  }

  int Status = 0;
  handleAllErrors(roundTrip(*M), [&](const SPIRV::TranslationError &Failure) {
    bool MayRetry = Failure.kind() == SPIRV::ErrorKind::RequiresExtension;
    errs() << (MayRetry ? "not allowed: " : "error: ") << Failure.message()
           << '\n';
    Status = 1;
  });
  return Status;
}
