//===- WriterFuzzer.cpp - Fuzz legalisation and the writer ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is IR as text. A comment "; flags N" in its first line chooses the
// flags. IR that verifies must be refused, or give a module that is valid and
// that the reader takes.
//
//===----------------------------------------------------------------------===//

#include "Fuzzing.h"

#include "Translate/Translate.h"
#include "Translate/Validator.h"
#include "libSPIRV/Verify/ValidatorGaps.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Support/Regex.h"

#if LLVM_ADDRESS_SANITIZER_BUILD
#include <sanitizer/lsan_interface.h>
#endif

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::fuzz;

static constexpr StringLiteral FlagsComment = "; flags ";
static constexpr StringRef Choices[] = {
    "--spirv-ext=+all",
    "--spirv-max-version=1.2",
    "--spirv-ext=+SPV_KHR_untyped_pointers",
    "--spirv-debug-info-version=nonsemantic-shader-100",
    "--spirv-mem2reg",
    "--spirv-preserve-auxdata",
    "--preserve-ocl-kernel-arg-type-metadata-through-string",
    "--spirv-lower-implicit-args",
    "--spirv-emit-function-ptr-addr-space",
    ("--spirv-ext=+SPV_KHR_abort,+SPV_KHR_poison_freeze,"
     "+SPV_KHR_float_controls2,+SPV_NV_shader_atomic_fp16_vector"),
    "--spirv-env=opencl1.2",
    "--spirv-env=opencl3.0",
    "--spirv-capabilities=-GenericPointer,-Vector16",
    "--spirv-env=vulkan1.3",
};
static constexpr StringRef ReverseFlags[] = {
    "-r", "--spirv-ext=+all,+SPV_KHR_untyped_pointers",
    "--spirv-target-env=SPV-IR"};

static unsigned consumeFlags(StringRef &Text) {
  unsigned Mask = 0;
  if (Text.consume_front(FlagsComment))
    Text.consumeInteger(10, Mask);
  return Mask;
}

/// Null if the IR does not verify. LLVM's parser and verifier crash on some
/// malformed text, which is no finding of ours; \p Context is then abandoned.
static std::unique_ptr<Module>
load(StringRef Text, std::unique_ptr<LLVMContext> &Context, const Trial &Run) {
  // These are invalid, and the parser frees a value that is still in use.
  if (Regex("= [^=]*@llvm\\.lifetime|(phi|freeze|select|load) .*label",
            Regex::Newline)
          .match(Text))
    return nullptr;
  std::unique_ptr<Module> M;
#if LLVM_ADDRESS_SANITIZER_BUILD
  __lsan::ScopedDisabler MayLeak;
#endif
  ScopedFatalErrorHandler Fatal(
      [](void *, const char *, bool) { std::abort(); });
  CrashRecoveryContext::Enable();
  Error E = loadIR({Text, "input"}, *Context, Run.Opts).moveInto(M);
  if (StringRef(toString(std::move(E))).starts_with("LLVM crashed"))
    BuryPointer(std::move(Context));
  CrashRecoveryContext::Disable();
  return M;
}

/// What spirv-val says of \p Binary. That it crashes is no finding of ours.
static std::string complaintAbout(StringRef Binary, const Trial &Run) {
  static auto Validate = [&] {
    auto Loaded = loadUnguardedValidator();
    Run.expect(Loaded.takeError(), "there is no validator");
    return *Loaded;
  }();
#if LLVM_ADDRESS_SANITIZER_BUILD
  __lsan::ScopedDisabler MayLeak;
#endif
  std::string Complaint;
  CrashRecoveryContext::Enable();
  CrashRecoveryContext().RunSafely([&] { Complaint = Validate(Binary); });
  CrashRecoveryContext::Disable();
  return Complaint;
}

static Error readBack(StringRef Binary) {
  Expected<spv::Module> SPV = spv::parseBinary(Binary);
  LLVMContext Context;
  return SPV ? translateToIR(*SPV, Context, Trial(ReverseFlags, {}, 0).Opts)
                   .takeError()
             : SPV.takeError();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::string Text = bytesOf(Data, Size).str();
  StringRef Start = Text;
  Trial Run({}, Choices, consumeFlags(Start));
  auto Context = std::make_unique<LLVMContext>();
  std::unique_ptr<Module> M = load(Text, Context, Run);
  if (!M)
    return -1;

  Expected<spv::Module> SPV = translateToSPIRV(*M, Run.Opts);
  if (!SPV) {
    Run.expectRefusal(SPV.takeError());
    return 0;
  }
  // Stripping malformed debug information can leave parts of it.
  bool BrokenDebugInfo = false;
  if (verifyModule(*M, nullptr, &BrokenDebugInfo))
    Run.fail("the legalised IR does not verify");
  std::string Binary = encode(*SPV);
  std::string Complaint = complaintAbout(Binary, Run);
  if (!Complaint.empty() && !spv::isValidatorGap(*SPV, Complaint))
    Run.fail(Complaint);
  // With these capabilities, the reader wants to be told which variants to
  // take. Shaders are not read back here.
  if (SPV->declares(spv::Capability::Kernel) &&
      !SPV->declares(spv::Capability::SpecConditionalINTEL) &&
      !SPV->declares(spv::Capability::FunctionVariantsINTEL))
    Run.expect(readBack(Binary), "the reader refuses the output");
  return 0;
}

std::string fuzz::mutate(StringRef Input, StringRef Donor, Random &Rng) {
  unsigned Mask = consumeFlags(Input);
  if (Rng.oneIn(8))
    Mask ^= 1U << Rng.below(std::size(Choices));
  return FlagsComment.str() + utostr(Mask) + "\n" +
         (Rng.oneIn(3) ? makeStatedSPIRV(Rng) : mutateText(Input, Donor, Rng));
}
