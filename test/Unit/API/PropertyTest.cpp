//===- PropertyTest.cpp - Test what holds of every translation ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The inputs are the IR of the lit tests, each with options drawn from a fixed
// seed.
//
//===----------------------------------------------------------------------===//

#include "Translate/Translate.h"
#include "libSPIRV/Binary.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

#include "libSPIRV/Text/Text.h"
#include "gtest/gtest.h"

#include <random>
#include <thread>

using namespace llvm;
using namespace llvm::spirv;

namespace {

struct Sample {
  std::string Name, Text;
  Options Opts;
  std::string Binary;
};

} // namespace

static Options drawOptions(StringRef Name) {
  std::mt19937 Rng(xxh3_64bits(Name));
  Options Opts;
  if (Rng() % 3)
    Opts.Policy.allowAll();
  if (Rng() % 3 == 0)
    Opts.Policy.setMaxVersion(spv::Version::V1_2);
  Opts.Builtins = static_cast<Spelling>(Rng() % 3);
  return Opts;
}

/// The binary, or else the error.
static std::string encode(Expected<spv::Module> M) {
  if (!M)
    return toString(M.takeError());
  std::string Binary;
  raw_string_ostream OS(Binary);
  spv::encodeBinary(*M, OS);
  return Binary;
}

static std::string write(Expected<std::unique_ptr<Module>> M,
                         const Options &Opts) {
  return encode(M ? translateToSPIRV(**M, Opts) : M.takeError());
}

static Expected<std::unique_ptr<Module>>
read(StringRef Binary, LLVMContext &Context, const Options &Opts) {
  Expected<spv::Module> SPV = spv::parseBinary(Binary);
  return SPV ? translateToIR(*SPV, Context, Opts) : SPV.takeError();
}

static std::string write(const Sample &S, LLVMContext &Context) {
  return write(loadIR({S.Text, S.Name}, Context, S.Opts), S.Opts);
}

static std::string roundTrip(StringRef Binary, const Options &Opts) {
  LLVMContext Context;
  return write(read(Binary, Context, Opts), Opts);
}

static std::string readAsText(const Sample &S) {
  LLVMContext Context;
  Expected<std::unique_ptr<Module>> M = read(S.Binary, Context, S.Opts);
  if (!M)
    return toString(M.takeError());
  std::string Text;
  raw_string_ostream(Text) << **M;
  return Text;
}

/// The tests that translate as they stand, with the options that they draw.
static std::vector<Sample> samples() {
  std::vector<Sample> All;
  std::error_code EC;
  for (StringRef Folder :
       {"/DebugInfo", "/Execute", "/Extensions", "/Writer"}) {
    for (sys::fs::directory_iterator It(LLVM_SPIRV_TEST_DIR + Folder, EC), End;
         It != End && !EC; It.increment(EC)) {
      if (sys::path::extension(It->path()) != ".ll")
        continue;
      StringRef Name = sys::path::filename(It->path());
      Sample S{Name.str(),
               MemoryBuffer::getFile(It->path()).get()->getBuffer().str(),
               drawOptions(Name)};
      LLVMContext Context;
      S.Binary = write(S, Context);
      if (spv::isBinary(S.Binary))
        All.push_back(std::move(S));
    }
  }
  EXPECT_GT(All.size(), 40U);
  return All;
}

TEST(Property, ParsingThenEncodingIsTheIdentity) {
  for (const Sample &S : samples())
    EXPECT_TRUE(encode(spv::parseBinary(S.Binary)) == S.Binary) << S.Name;
}

static std::string bytesOf(Expected<spv::Assembled> Text) {
  return Text ? Text->bytes().str() : toString(Text.takeError());
}

TEST(Property, TextThenBinaryIsTheIdentity) {
  for (const Sample &S : samples()) {
    spv::Module M = cantFail(spv::parseBinary(S.Binary));
    std::string Spt, Assembly;
    raw_string_ostream SptOS(Spt), AssemblyOS(Assembly);
    spv::printSpt(M, SptOS);
    spv::printAssembly(M, spv::IdStyle::Lossless, AssemblyOS);
    EXPECT_TRUE(bytesOf(spv::parseSpt(Spt)) == S.Binary) << S.Name;
    EXPECT_TRUE(bytesOf(spv::parseAssembly(Assembly)) == S.Binary) << S.Name;
  }
}

/// Each trip adds a few instructions to these, which change no meaning.
static constexpr StringLiteral Growing[] = {
    // A cmpxchg gives a pair, which is built and taken apart.
    "atomic-orderings.ll", "cmpxchg.ll",
    // A quotient is corrected for its rounding mode, and keeps that mode.
    "SPV_INTEL_rounded_divide_sqrt-constrained.ll",
    // A wide integer is passed through a variable.
    "SPV_INTEL_arbitrary_precision_fixed_point.ll",
    // A vector of pointers is cast by way of integers.
    "SPV_INTEL_masked_gather_scatter.ll", "untyped-pointer-vectors.ll",
    // Pipe storage is held in a variable.
    "pipe-storage.ll"};

TEST(Property, ASecondRoundTripChangesNothing) {
  for (const Sample &S : samples()) {
    std::string Once = roundTrip(S.Binary, S.Opts);
    EXPECT_TRUE(spv::isBinary(Once)) << S.Name << ": " << Once;
    std::string Twice = roundTrip(Once, S.Opts);
    EXPECT_TRUE(is_contained(Growing, S.Name) ? spv::isBinary(Twice)
                                              : Twice == Once)
        << S.Name;
  }
}

TEST(Property, OutputDoesNotDependOnAddresses) {
  for (const Sample &S : samples()) {
    std::mt19937 Rng(xxh3_64bits(S.Name));
    std::string Text = readAsText(S);
    // Holes in the heap put the next objects in another order.
    std::vector<std::string> Litter(2000);
    for (std::string &Piece : Litter)
      Piece.resize(16 + (Rng() % 300));
    for (size_t I = 0; I != Litter.size(); ++I)
      std::string().swap(Litter[Rng() % Litter.size()]);
    LLVMContext Context;
    EXPECT_TRUE(write(S, Context) == S.Binary) << S.Name;
    EXPECT_EQ(readAsText(S), Text) << S.Name;
  }
}

/// `./dev test --threads` runs this under ThreadSanitizer.
TEST(Property, ConcurrentTranslationsAgree) {
  std::vector<Sample> All = samples();
  std::array<std::vector<std::string>, 3> Results;
  std::vector<std::thread> Threads;
  Threads.reserve(Results.size());
  for (std::vector<std::string> &Own : Results) {
    Threads.emplace_back([&All, &Own] {
      for (const Sample &S : All) {
        LLVMContext Context;
        EXPECT_TRUE(write(S, Context) == S.Binary) << S.Name;
        Own.push_back(readAsText(S));
      }
    });
  }
  for (std::thread &Thread : Threads)
    Thread.join();
  for (const std::vector<std::string> &Own : Results)
    EXPECT_TRUE(Own == Results[0]);
}
