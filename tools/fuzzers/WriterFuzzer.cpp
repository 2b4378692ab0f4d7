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
};
static constexpr StringRef ReverseFlags[] = {
    "-r", "--spirv-ext=+all,+SPV_KHR_untyped_pointers",
    "--spirv-target-env=SPV-IR"};

namespace {
/// A complaint about the output is no finding if it has the first text, and the
/// IR or the output has the second.
struct Excuse {
  StringLiteral Complaint, Cause;
};
} // namespace

static constexpr Excuse Excuses[] = {
    // The validator has another grammar than Intel's consumers, or none.
    {"Invalid ", "SPV_INTEL_"},
    {"Invalid capability", "SPV_EXT_ocp"},
    {"Unhandled operand type", "SPV_INTEL_"},
    {"is defined more than once", "SPV_INTEL_blocking_pipes"},
    {"Id is 0", "SPV_INTEL_"},
    {"INTEL", "SPV_INTEL_"},
    {"ALTERA", "SPV_INTEL_"},
    {"PipeStorage", "PipeStorage"},
    // See "Validation" in docs/debug-info.md.
    {"DebugTypedef: expected operand Base Type", ""},
    {"DebugTypeVector:", ""},
    {"DebugTypeInheritance:", ""},
    {"DebugGlobalVariable: expected operand Variable", ""},
    {"result id of a lexical scope", "DILexicalBlockFile"},
    // It looks only at the low word of a count.
    {"DebugTypeArray: Component Count", "DISubrange"},
    // IR that states SPIR-V itself answers for it.
    {"ecorat", "Decoration"},
    {"ecorat", ".annotation"},
    {"OpExecutionMode", "spirv.ExecutionMode"},
    {"OpType", "target(\"spirv."},
    {"", "spirv.Capability"},
};

static bool isExcused(StringRef Complaint, StringRef IR, StringRef Binary) {
  // So does a call that names the instruction.
  StringRef Opcode = Complaint.rsplit(" Op").second.take_while(isAlnum);
  if (!Opcode.empty() && IR.contains(("__spirv_" + Opcode).str()))
    return true;
  return any_of(Excuses, [&](const Excuse &Row) {
    return Complaint.contains(Row.Complaint) &&
           (IR.contains(Row.Cause) || Binary.contains(Row.Cause));
  });
}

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

static Error check(StringRef Binary) {
  if (Error E = validate(Binary))
    return E;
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
  std::string Complaint = toString(check(Binary));
  if (!Complaint.empty() && !isExcused(Complaint, Text, Binary))
    Run.fail(Complaint);
  return 0;
}

std::string fuzz::mutate(StringRef Input, StringRef Donor, Random &Rng) {
  unsigned Mask = consumeFlags(Input);
  if (Rng.oneIn(8))
    Mask ^= 1U << Rng.below(std::size(Choices));
  return FlagsComment.str() + utostr(Mask) + "\n" +
         mutateText(Input, Donor, Rng);
}
