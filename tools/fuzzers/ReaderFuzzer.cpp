//===- ReaderFuzzer.cpp - Fuzz the binary parser and the reader -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is a module. The low half of its generator word chooses the flags.
// It must be refused, or give IR that verifies and survives as bitcode.
//
//===----------------------------------------------------------------------===//

#include "Fuzzing.h"

#include "Driver/Listings.h"
#include "Fit/Check.h"
#include "Translate/Rewrite.h"
#include "Translate/Translate.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBufferRef.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::fuzz;

static constexpr StringRef Always[] = {
    "-r", "--spirv-ext=+all,+SPV_KHR_untyped_pointers"};
static constexpr StringRef Choices[] = {
    "--spirv-target-env=CL2.0",
    "--spirv-target-env=SPV-IR",
    "--spirv-builtin-format=global",
    "--spirv-preserve-auxdata",
    "--preserve-ocl-kernel-arg-type-metadata-through-string",
    "--spirv-gen-kernel-arg-name-md",
    "--spirv-emit-function-ptr-addr-space",
    "--fnvar-spec-enable",
    "--spec-const=1:i32:0",
};

/// Release builds of LLVM build some ill-formed types and constants without a
/// word, and the verifier passes them. The bitcode reader does not.
static void checkBitcode(const Module &M, const Trial &Run) {
  SmallString<0> Bitcode;
  raw_svector_ostream OS(Bitcode);
  WriteBitcodeToFile(M, OS);
  LLVMContext Context;
  Run.expect(loadIR({Bitcode, "bitcode"}, Context, Run.Opts).takeError(),
             "the bitcode does not load");
}

/// Takes \p SPV from SPIR-V to SPIR-V, with options that the upper half of its
/// generator word chooses.
static void rewrite(const spv::Module &SPV) {
  static constexpr StringRef Rewrites[] = {
      "--spirv-env=opencl1.2", "--spirv-max-version=1.1", "--spirv-ext=-all",
      "--spirv-strip-debug", "--spec-const=1:i32:7"};
  Trial Run({}, Rewrites, SPV.Generator >> 16);
  explain(SPV, Run.Opts.Policy, nulls());
  if (ArrayRef<spv::Instruction> Kernels =
          SPV.section(spv::Section::EntryPoints);
      !Kernels.empty() && SPV.Generator % 2)
    Run.Opts.Kernels = {Kernels.back().string(2)};

  LLVMContext Context;
  std::optional<spv::Module> Chosen, Fitted;
  if (Error E = chooseParts(SPV, Run.Opts).moveInto(Chosen))
    return Run.expectRefusal(std::move(E));
  if (Error E =
          fitSPIRV(Chosen ? *Chosen : SPV, Context, Run.Opts).moveInto(Fitted))
    return Run.expectRefusal(std::move(E));
  if (Fitted || Chosen)
    Run.expect(spv::parseBinary(encode(Fitted ? *Fitted : *Chosen)).takeError(),
               "the rewritten module does not parse");
}

/// Reads the last kernel of \p SPV alone, from an excerpt of its \p Binary.
static void readExcerpt(const spv::Module &SPV, StringRef Binary) {
  Trial Run(Always, Choices, SPV.Generator);
  Run.Opts.Kernels = {SPV.section(spv::Section::EntryPoints).back().string(2)};
  LLVMContext Context;
  auto Read = [&](const spv::Module &Excerpt) {
    return translateToIR(Excerpt, Context, Run.Opts).takeError();
  };
  if (Error E = withSPIRV({Binary, "binary"}, Run.Opts, Read,
                          {/*OnlyPreamble=*/false, Run.Opts.Kernels}))
    Run.expectRefusal(std::move(E));
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  StringRef Binary = bytesOf(Data, Size);
  Expected<spv::Module> SPV = spv::parseBinary(Binary);
  Trial Run(Always, Choices, SPV ? SPV->Generator : 0);
  if (!SPV) {
    Run.expectRefusal(SPV.takeError());
    return -1;
  }
  // Instructions move to their sections, so only the size must be the same.
  if (encode(*SPV).size() != Size)
    Run.fail("encoding changes the size");
  consumeError(printSpecConstants(*SPV, nulls()));
  rewrite(*SPV);
  if (SPV->section(spv::Section::EntryPoints).size() > 1)
    readExcerpt(*SPV, Binary);

  LLVMContext Context;
  Expected<std::unique_ptr<Module>> M = translateToIR(*SPV, Context, Run.Opts);
  if (!M) {
    Run.expectRefusal(M.takeError());
    return 0;
  }
  Run.expectValid(**M, "the IR");
  checkBitcode(**M, Run);
  return 0;
}

std::string fuzz::mutate(StringRef Input, StringRef Donor, Random &Rng) {
  // The parser needs broken structure too.
  return Rng.oneIn(16) ? mutateBytes(Input, "", Rng)
                       : mutateBinary(Input, Donor, Rng);
}
