//===- Fuzzing.cpp - What the fuzzers share -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzzing.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::fuzz;

uint64_t Random::number() {
  switch (below(8)) {
  case 0:
    return word();
  case 1:
    return (uint64_t(1) << below(64)) - below(2);
  case 2:
    return -below(3);
  case 3:
    return uint64_t(1) << below(8);
  case 4:
    return below(130);
  default:
    return below(9);
  }
}

std::string fuzz::mutateBytes(StringRef Input, StringRef Donor, Random &Rng) {
  std::string Bytes = Input.str();
  if (!Donor.empty()) {
    Bytes.resize(Rng.below(Input.size() + 1));
    return Bytes + Donor.substr(Rng.below(Donor.size())).str();
  }
  Bytes.resize(Input.size() + 32);
  Bytes.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t *>(Bytes.data()),
                                Input.size(), Bytes.size()));
  return Bytes;
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t *Data, size_t Size,
                                            const uint8_t *Other,
                                            size_t OtherSize, uint8_t *Out,
                                            size_t MaxSize, unsigned Seed) {
  Random Rng(Seed);
  // libFuzzer asks for this half of the time, which is too often.
  StringRef Donor = Rng.oneIn(3) ? bytesOf(Other, OtherSize) : "";
  std::string Bytes = mutate(bytesOf(Data, Size), Donor, Rng);
  // libFuzzer ignores a result of size zero.
  if (Bytes.size() > MaxSize)
    return 0;
  copy(Bytes, Out);
  return Bytes.size();
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *Data, size_t Size,
                                          size_t MaxSize, unsigned Seed) {
  return LLVMFuzzerCustomCrossOver(Data, Size, nullptr, 0, Data, MaxSize, Seed);
}

std::string fuzz::encode(const spv::Module &M) {
  std::string Bytes;
  raw_string_ostream OS(Bytes);
  spv::encodeBinary(M, OS);
  return Bytes;
}

Trial::Trial(ArrayRef<StringRef> Always, ArrayRef<StringRef> Choices,
             unsigned Mask)
    : Flags(Always) {
  for (auto [Bit, Flag] : enumerate(Choices))
    if (Mask >> Bit & 1)
      Flags.push_back(Flag);
  Expected<Invocation> Job = parseCommandLine(Flags);
  expect(Job.takeError(), "the flags are refused");
  Opts = Job->Do == Invocation::ToIR ? Job->forReading() : Job->forWriting();
}

void Trial::fail(const Twine &What) const {
  errs() << "FAULT: " << What << "\nFlags:";
  for (StringRef Flag : Flags)
    errs() << " '" << Flag << "'";
  errs() << '\n';
  std::abort();
}

void Trial::expect(Error E, const Twine &What) const {
  if (E)
    fail(What + ": " + toString(std::move(E)));
}

void Trial::expectRefusal(Error E) const {
  if (!E.isA<TranslationError>() || toString(std::move(E)).empty())
    fail("a refusal is not a translation error with a text");
}

void Trial::expectValid(const Module &M, const Twine &What) const {
  std::string Complaint;
  raw_string_ostream OS(Complaint);
  if (verifyModule(M, &OS))
    fail(What + " does not verify: " + Complaint);
}
