//===- TextFuzzer.cpp - Fuzz the text forms of SPIR-V ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is a module in any form. If it parses, both forms of text must give
// its instructions back.
//
//===----------------------------------------------------------------------===//

#include "Fuzzing.h"

#include "Driver/Listings.h"
#include "Translate/Translate.h"
#include "libSPIRV/Text/Text.h"

#include "llvm/Support/MemoryBufferRef.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::fuzz;

static void expectSame(const Trial &Run, const spv::Module &M,
                       Expected<spv::Assembled> Again, StringRef Form) {
  Run.expect(Again.takeError(), "the " + Form + " does not parse");
  constexpr size_t Header = spv::HeaderSize * sizeof(spv::Word);
  if (Again->bytes().substr(Header) != StringRef(encode(M)).substr(Header))
    Run.fail("the " + Form + " gives other instructions");
}

static void checkForms(const Trial &Run, const spv::Module &M) {
  std::string Text;
  raw_string_ostream OS(Text);
  spv::printSpt(M, OS);
  expectSame(Run, M, spv::parseSpt(Text), ".spt");
  Text.clear();
  spv::printAssembly(M, spv::IdStyle::Lossless, OS);
  expectSame(Run, M, spv::parseAssembly(Text), "assembly");
  Text.clear();
  spv::printAssembly(M, spv::IdStyle::Names, OS);
  Run.expect(spv::parseAssembly(Text).takeError(),
             "the assembly with names does not parse");
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::string Text = bytesOf(Data, Size).str();
  MemoryBufferRef Input(Text, "input");
  Trial Run({}, {}, 0);
  consumeError(printReport(Input, nulls()));
  if (Error E = withSPIRV(Input, Run.Opts, [&](const spv::Module &M) {
        checkForms(Run, M);
        return Error::success();
      }))
    Run.expectRefusal(std::move(E));
  return 0;
}

std::string fuzz::mutate(StringRef Input, StringRef Donor, Random &Rng) {
  if (Rng.oneIn(4))
    return mutateBytes(Input, Donor, Rng);
  if (spv::isBinary(Input))
    return mutateBinary(Input, spv::isBinary(Donor) ? Donor : "", Rng);
  return mutateText(Input, spv::isBinary(Donor) ? "" : Donor, Rng);
}
