//===- Fuzzing.h - What the fuzzers share ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_FUZZERS_FUZZING_H
#define LLVM_SPIRV_FUZZERS_FUZZING_H

#include "Driver/CommandLine.h"
#include "libSPIRV/Binary.h"

#include "llvm/ADT/STLExtras.h"

#include <random>

extern "C" {
/// Each fuzzer defines this, and fuzz::mutate(). It returns -1 for an input
/// that is not worth keeping.
int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size);

size_t LLVMFuzzerMutate(uint8_t *Data, size_t Size, size_t MaxSize);
}

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::spirv::fuzz {

/// The same for one seed on every host, unlike the standard distributions.
class Random {
public:
  explicit Random(unsigned Seed) : Engine(Seed) {}

  uint32_t word() { return Engine(); }
  size_t below(size_t Bound) { return Bound ? word() % Bound : 0; }
  bool oneIn(unsigned N) { return below(N) == 0; }
  /// \p Choices must not be empty.
  template <typename Range> auto pick(const Range &Choices) {
    return *std::next(std::begin(Choices), below(std::size(Choices)));
  }
  /// A number of the kind that is at the edge of something.
  uint64_t number();

private:
  std::mt19937 Engine;
};

inline StringRef bytesOf(const uint8_t *Data, size_t Size) {
  return {reinterpret_cast<const char *>(Data), Size};
}

std::string encode(const spv::Module &M);

/// Flags of llvm-spirv, and the options that they make.
struct Trial {
  /// Takes \p Always, and those of \p Choices whose bits are set in \p Mask.
  Trial(ArrayRef<StringRef> Always, ArrayRef<StringRef> Choices, unsigned Mask);

  /// Ends the process as a crash does, with the flags that reproduce it.
  [[noreturn]] void fail(const Twine &What) const;
  /// Fails unless \p E is success.
  void expect(Error E, const Twine &What) const;
  /// Fails unless the library says what is wrong in its own kind of error.
  void expectRefusal(Error E) const;
  void expectValid(const Module &M, const Twine &What) const;

  SmallVector<StringRef> Flags;
  Options Opts;
};

/// A changed copy of \p Input. \p Donor is another input to take parts from, or
/// empty.
std::string mutate(StringRef Input, StringRef Donor, Random &Rng);

/// libFuzzer's own mutations.
std::string mutateBytes(StringRef Input, StringRef Donor, Random &Rng);

/// Changes a SPIR-V binary by whole instructions and operands.
std::string mutateBinary(StringRef Binary, StringRef Donor, Random &Rng);

/// Changes LLVM IR or a text form of SPIR-V by tokens and lines.
std::string mutateText(StringRef Text, StringRef Donor, Random &Rng);

/// IR that calls some instruction as __spirv_NAME, and may have decorations and
/// execution modes in its metadata.
std::string makeStatedSPIRV(Random &Rng);

} // namespace llvm::spirv::fuzz

#endif // LLVM_SPIRV_FUZZERS_FUZZING_H
