//===- OptionsFuzzer.cpp - Fuzz the parser of options ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is a list of arguments, one a line. It is parsed as the tool does,
// and given to the C interface with a small module.
//
//===----------------------------------------------------------------------===//

#include "Fuzzing.h"

#include "LLVMSPIRVLib/C.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::fuzz;

static constexpr StringLiteral Modules[] = {
    R"(define spir_kernel void @k(ptr addrspace(1) %p) {
         store i32 1, ptr addrspace(1) %p
         ret void
       })",
    R"(OpCapability Kernel
       OpMemoryModel Physical64 OpenCL
       OpDecorate %a SpecId 1
       OpDecorate %b SpecId 2
       %int = OpTypeInt 32 0
       %half = OpTypeFloat 16
       %pointer = OpTypePointer CrossWorkgroup %int
       %a = OpSpecConstant %int 1
       %b = OpSpecConstant %half 1
       %v = OpVariable %pointer CrossWorkgroup %a)",
};

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  SmallVector<StringRef> Arguments;
  bytesOf(Data, Size).split(Arguments, '\n');
  // That would read whichever file the input names.
  if (bytesOf(Data, Size).contains("spirv-device"))
    return -1;
  Trial Run({}, {}, 0);
  for (Caller From : {Caller::Options, Caller::Tool})
    if (Error E = parseCommandLine(Arguments, From).takeError())
      Run.expectRefusal(std::move(E));

  SmallVector<std::string> Strings(Arguments.begin(), Arguments.end());
  SmallVector<const char *> Pointers;
  for (const std::string &Argument : Strings)
    Pointers.push_back(Argument.c_str());
  StringRef Input = Modules[Size % std::size(Modules)];
  LLVMSPIRVResultRef Result = LLVMSPIRVTranslate(
      Input.data(), Input.size(), Pointers.data(), Pointers.size());
  if (LLVMSPIRVGetStatus(Result) && !*LLVMSPIRVGetMessages(Result))
    Run.fail("a failure has no message");
  LLVMSPIRVDisposeResult(Result);
  return 0;
}

std::string fuzz::mutate(StringRef Input, StringRef Donor, Random &Rng) {
  return Rng.oneIn(2) ? mutateBytes(Input, Donor, Rng)
                      : mutateText(Input, Donor, Rng);
}
