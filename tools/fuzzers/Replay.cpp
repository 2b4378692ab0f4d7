//===- Replay.cpp - Run a fuzzer without libFuzzer ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs each of the files given, and -runs=N mutations of it. That takes no
// instrumentation, so the ordinary tests can keep the fuzzers in working order.
// -seed=N chooses other mutations. -exact_artifact_path=FILE keeps each input
// there while it runs, so that one which ends the process is not lost.
//
//===----------------------------------------------------------------------===//

#include "Fuzzing.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

extern "C" size_t LLVMFuzzerMutate(uint8_t *Data, size_t Size, size_t) {
  if (Size)
    Data[(Data[0] + (31 * Data[Size / 2]) + Data[Size - 1]) % Size] ^= 5;
  return Size;
}

static void save(StringRef Input, StringRef Path) {
  std::error_code Failure;
  raw_fd_ostream(Path, Failure) << Input;
  if (Failure)
    errs() << Path << ": " << Failure.message() << '\n';
}

int main(int Count, char **Values) {
  unsigned Runs = 0, FirstSeed = 0, Executed = 0, Kept = 0;
  StringRef Artifact;
  for (StringRef Argument : ArrayRef(Values, Count).drop_front()) {
    if ((Argument.consume_front("-runs=") &&
         !Argument.getAsInteger(10, Runs)) ||
        (Argument.consume_front("-seed=") &&
         !Argument.getAsInteger(10, FirstSeed)))
      continue;
    if (Argument.consume_front("-exact_artifact_path=")) {
      Artifact = Argument;
      continue;
    }
    ErrorOr<std::unique_ptr<MemoryBuffer>> File =
        MemoryBuffer::getFile(Argument);
    if (!File) {
      errs() << Argument << ": " << File.getError().message() << '\n';
      return 1;
    }
    StringRef Seed = (*File)->getBuffer();
    std::string Parent = Seed.str();
    for (unsigned Run = 0; Run <= Runs; ++Run, ++Executed) {
      spirv::fuzz::Random Rng(FirstSeed + Executed);
      std::string Input =
          Run ? spirv::fuzz::mutate(Parent, Run % 4 ? "" : Seed, Rng) : Parent;
      if (!Artifact.empty())
        save(Input, Artifact);
      bool IsWellFormed = LLVMFuzzerTestOneInput(StringRef(Input).bytes_begin(),
                                                 Input.size()) == 0;
      Kept += IsWellFormed;
      // A few mutations build on each other.
      if (Run % 8 == 0)
        Parent = Seed.str();
      else if (IsWellFormed)
        Parent = std::move(Input);
    }
  }
  outs() << Executed << " inputs, of which " << Kept << " were well formed\n";
  return 0;
}
