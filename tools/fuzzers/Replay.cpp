//===- Replay.cpp - Run a fuzzer without libFuzzer ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs each of the files given, and -runs=N mutations of it. That takes no
// instrumentation, so the ordinary tests can keep the fuzzers in working order.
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

int main(int Count, char **Values) {
  unsigned Runs = 0, Executed = 0, Kept = 0;
  for (StringRef Argument : ArrayRef(Values, Count).drop_front()) {
    if (Argument.consume_front("-runs=") && !Argument.getAsInteger(10, Runs))
      continue;
    ErrorOr<std::unique_ptr<MemoryBuffer>> File =
        MemoryBuffer::getFile(Argument);
    if (!File) {
      errs() << Argument << ": " << File.getError().message() << '\n';
      return 1;
    }
    StringRef Seed = (*File)->getBuffer();
    for (unsigned Run = 0; Run <= Runs; ++Run, ++Executed) {
      spirv::fuzz::Random Rng(Run);
      std::string Input =
          Run ? spirv::fuzz::mutate(Seed, Run % 4 ? "" : Seed, Rng)
              : Seed.str();
      Kept += LLVMFuzzerTestOneInput(StringRef(Input).bytes_begin(),
                                     Input.size()) == 0;
    }
  }
  outs() << Executed << " inputs, of which " << Kept << " were well formed\n";
  return 0;
}
