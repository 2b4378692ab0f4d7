//===- LoadIR.cpp - Parse and verify LLVM IR ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's own loaders end by running UpgradeDebugInfo, which prints, and aborts
// if a module with debug information is broken. These keep it from doing
// either.
//
//===----------------------------------------------------------------------===//

#include "API/Translate.h"
#include "Mapping/Extents.h"
#include "Mapping/Nesting.h"
#include "Support/Limits.h"

#include "llvm/AsmParser/LLParser.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/thread.h"

using namespace llvm;
using namespace llvm::spirv;

/// The verifier prints whole functions after its first line.
static StringRef brief(StringRef Complaint) {
  return Complaint.take_front(1000).rtrim();
}

/// Clang 20 and earlier call a kernel by its own convention, which the verifier
/// has since come to reject.
static void upgradeKernelCalls(Module &M) {
  for (Function &F : M)
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL)
      for (User *U : F.materialized_users())
        if (auto *Call = dyn_cast<CallBase>(U);
            Call && Call->getCalledOperand() == &F)
          Call->setCallingConv(CallingConv::SPIR_FUNC);
}

/// Runs \p Verify once \p M is known to be within the limits, on a stack that
/// has room for LLVM's verifier.
static Error whenSafe(const Module &M, function_ref<Error()> Verify) {
  if (Error E = checkExtents(M))
    return E;
  size_t Nesting = metadataNesting(M, MetadataWalker::Verifier);
  if (Nesting <= limits::DebugNesting)
    return Verify();
  if (Nesting == SIZE_MAX)
    return makeError(ErrorKind::InvalidIR, {},
                     "the debug information has a scope, a type or an inlined "
                     "call that lies in itself");
  if (Nesting > limits::MetadataNesting)
    return overLimit({}, "metadata is nested", limits::MetadataNesting,
                     "levels");
  constexpr std::optional<unsigned> StackSize = limits::MetadataNesting * 1024;
  std::optional<Error> Result;
  thread(StackSize, [&] { Result.emplace(Verify()); }).join();
  return std::move(*Result);
}

static Error verify(Module &M, const Options &Opts) {
  upgradeKernelCalls(M);
  std::string Complaint;
  raw_string_ostream OS(Complaint);
  bool BrokenDebugInfo = false;
  if (verifyModule(M, &OS, &BrokenDebugInfo))
    return makeError(ErrorKind::InvalidIR, {}, "the IR is not valid: {0}",
                     brief(Complaint));
  if (BrokenDebugInfo) {
    Opts.warn("ignoring malformed debug information: " +
              StringRef(Complaint).split('\n').first);
    StripDebugInfo(M);
  }
  return Error::success();
}

Error spirv::verifyIR(Module &M, const Options &Opts) {
  return whenSafe(M, [&] { return verify(M, Opts); });
}

/// LLVM's parser recurses at each bracket.
static bool hasDeepBrackets(StringRef Text) {
  // A level of a type or a constant opens up to two, as in "<{".
  constexpr int Deepest = (2 * limits::Nesting) + 8;
  int Depth = 0;
  for (size_t At = 0; At < Text.size() && Depth <= Deepest; ++At) {
    char C = Text[At];
    if (C == '"' || C == ';')
      At = std::min(Text.size(), Text.find(C == '"' ? C : '\n', At + 1));
    else
      Depth += is_contained({'(', '[', '{', '<'}, C) -
               is_contained({')', ']', '}', '>'}, C);
  }
  return Depth > Deepest;
}

/// The parser's complaint, unless \p Text was never meant to be IR.
static Error unparsable(const SMDiagnostic &Fault, StringRef Text) {
  StringRef File = Fault.getFilename();
  if (is_contained({".cl", ".clcpp", ".c", ".cpp", ".hip"},
                   sys::path::extension(File)))
    return makeError(ErrorKind::InvalidIR, {},
                     "'{0}' is source code; compile it first, as with 'clang "
                     "--target=spir64 -c -emit-llvm'",
                     File);
  if (Fault.getLineNo() == 1 && Text.contains('\0'))
    return makeError(ErrorKind::InvalidIR, {},
                     "'{0}' is neither LLVM IR nor SPIR-V", File);
  return makeError(ErrorKind::InvalidIR,
                   {File.str(),
                    static_cast<unsigned>(std::max(Fault.getLineNo(), 0)),
                    static_cast<unsigned>(Fault.getColumnNo() + 1)},
                   "{0}", Fault.getMessage());
}

static Expected<std::unique_ptr<Module>>
loadText(MemoryBufferRef Input, LLVMContext &Context, const Options &Opts) {
  StringRef Text = Input.getBuffer();
  Text.consume_front("\xEF\xBB\xBF"); // A byte-order mark.
  if (hasDeepBrackets(Text))
    return overLimit({}, "the text is nested", limits::Nesting, "levels");
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(
      MemoryBuffer::getMemBuffer(Text, Input.getBufferIdentifier()), SMLoc());
  auto M = std::make_unique<Module>(Input.getBufferIdentifier(), Context);
  SMDiagnostic Fault;
  if (LLParser(Text, Sources, Fault, M.get(), nullptr, Context)
          .Run(/*UpgradeDebugInfo=*/false))
    return unparsable(Fault, Text);
  if (Error E = verifyIR(*M, Opts))
    return E;
  return M;
}

static Error unreadable(Error E) {
  return makeError(ErrorKind::InvalidIR, {}, "cannot read the bitcode: {0}",
                   toString(std::move(E)));
}

static Error complete(Module &M, const Options &Opts) {
  // Only materializeAll() completes a module, and it runs UpgradeDebugInfo. So
  // that must find nothing to complain of.
  if (Error E = verify(M, Opts))
    return E;
  if (M.getNamedMetadata("llvm.dbg.cu") &&
      getDebugMetadataVersionFromModule(M) != DEBUG_METADATA_VERSION &&
      StripDebugInfo(M))
    Opts.warn(
        "ignoring debug information that does not state the current version");
  if (Error E = M.materializeAll())
    return unreadable(std::move(E));
  return Error::success();
}

static Expected<std::unique_ptr<Module>>
loadBitcode(MemoryBufferRef Input, LLVMContext &Context, const Options &Opts) {
  Expected<std::unique_ptr<Module>> Loaded =
      getLazyBitcodeModule(Input, Context);
  if (!Loaded)
    return unreadable(Loaded.takeError());
  Module &M = **Loaded;
  for (Function &F : M)
    if (Error E = F.materialize())
      return unreadable(std::move(E));
  if (Error E = whenSafe(M, [&] { return complete(M, Opts); }))
    return E;
  return Loaded;
}

/// Each release of LLVM reads the bitcode of earlier ones only, and what it
/// says about that of a later one is obscure.
static Error blameVersion(Error E, MemoryBufferRef Input) {
  std::string Producer =
      expectedToOptional(getBitcodeProducerString(Input)).value_or("");
  StringRef Theirs = Producer, Ours = LLVM_VERSION_STRING;
  auto Major = [](StringRef Version) {
    unsigned Number = 0;
    return Version.consumeInteger(10, Number) ? 0 : Number;
  };
  if (!Theirs.consume_front("LLVM") || Major(Theirs) <= Major(Ours))
    return E;
  consumeError(std::move(E));
  return makeError(ErrorKind::InvalidIR, {},
                   "the bitcode is from LLVM {0}, and this translator is built "
                   "for LLVM {1}; use one for LLVM {2}",
                   Theirs, Ours, Major(Theirs));
}

static Expected<std::unique_ptr<Module>>
load(MemoryBufferRef Input, LLVMContext &Context, const Options &Opts) {
  StringRef Bytes = Input.getBuffer();
  if (isSPIRV(Bytes))
    return makeError(ErrorKind::InvalidIR, {},
                     "the input is SPIR-V, not LLVM IR");
  if (Bytes.size() < 4 || !isBitcode(Bytes.bytes_begin(), Bytes.bytes_end()))
    return loadText(Input, Context, Opts);
  Expected<std::unique_ptr<Module>> M = loadBitcode(Input, Context, Opts);
  return M ? std::move(M) : blameVersion(M.takeError(), Input);
}

Expected<std::unique_ptr<Module>> spirv::loadIR(MemoryBufferRef Input,
                                                LLVMContext &Context,
                                                const Options &Opts) {
  // LLVM's loaders and its verifier crash on some malformed input. This catches
  // that only in a program that has enabled crash recovery.
  std::optional<Expected<std::unique_ptr<Module>>> Result;
  if (CrashRecoveryContext().RunSafely(
          [&] { Result.emplace(load(Input, Context, Opts)); }))
    return std::move(*Result);
  return makeError(ErrorKind::InvalidIR, {},
                   "LLVM crashed while it loaded '{0}', which is malformed",
                   Input.getBufferIdentifier());
}
