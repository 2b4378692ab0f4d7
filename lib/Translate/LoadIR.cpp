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

#include "IRUtils/Extents.h"
#include "IRUtils/Nesting.h"
#include "IRUtils/Reach.h"
#include "Legalize/Passes.h"
#include "Support/Limits.h"
#include "Translate/Stack.h"
#include "Translate/Translate.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/AsmParser/LLParser.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"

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

static Error checkNesting(size_t Nesting) {
  if (Nesting == SIZE_MAX)
    return makeError(ErrorKind::InvalidIR, {},
                     "the debug information has a scope, a type or an inlined "
                     "call that lies in itself");
  if (Nesting > limits::MetadataNesting)
    return overLimit({}, "metadata is nested", limits::MetadataNesting,
                     "levels");
  return Error::success();
}

Error spirv::withStackToPrint(const Module &M, function_ref<Error()> Print) {
  size_t Nesting = metadataNesting(M, MetadataWalker::Printer);
  if (Error E = checkNesting(Nesting))
    return E;
  return withStackFor(Nesting, Print);
}

/// Says what the verifier has found. That prints IR, which walks the metadata
/// in another order than the verifier's own.
static Error complain(Module &M, const Options &Opts) {
  std::string Complaint;
  raw_string_ostream OS(Complaint);
  bool BrokenDebugInfo = false;
  if (verifyModule(M, &OS, &BrokenDebugInfo))
    return makeError(ErrorKind::InvalidIR, {}, "the IR is not valid: {0}",
                     brief(Complaint));
  Opts.warn("ignoring malformed debug information: " +
            StringRef(Complaint).split('\n').first);
  StripDebugInfo(M);
  return Error::success();
}

static Error unreadable(Error E) {
  return makeError(ErrorKind::InvalidIR, {}, "cannot read the bitcode: {0}",
                   toString(std::move(E)));
}

/// Verifies \p M, and completes it if it is being read from bitcode.
static Error verify(Module &M, const Options &Opts) {
  upgradeKernelCalls(M);
  if (verifyModule(M))
    if (Error E = withStackToPrint(M, [&] { return complain(M, Opts); }))
      return E;
  if (M.isMaterialized())
    return Error::success();
  // Only materializeAll() completes a module, and it runs UpgradeDebugInfo. So
  // that must find nothing to complain of.
  if (M.getNamedMetadata("llvm.dbg.cu") &&
      getDebugMetadataVersionFromModule(M) != DEBUG_METADATA_VERSION &&
      StripDebugInfo(M))
    Opts.warn(
        "ignoring debug information that does not state the current version");
  if (Error E = M.materializeAll())
    return unreadable(std::move(E));
  return Error::success();
}

/// Reads the body of \p F, if it is still in the bitcode.
static Error readBody(Function &F, TypeTags Tags) {
  if (Error E = F.materialize())
    return unreadable(std::move(E));
  // Nearly every load and store has a tag, and LLVM's table of attachments is
  // slow when it is large.
  if (Tags == TypeTags::Drop)
    for (Instruction &I : instructions(F))
      if (I.hasMetadataOtherThanDebugLoc())
        I.setMetadata(LLVMContext::MD_tbaa, nullptr);
  return Error::success();
}

/// Reads only the bodies that the chosen kernels reach. The others get one that
/// is valid with any linkage, until legalisation erases them.
static Error readChosenBodies(Module &M, const Options &Opts, TypeTags Tags) {
  if (Error E = M.materializeMetadata())
    return unreadable(std::move(E));
  Error Failure = Error::success();
  Reach Live;
  Error Unknown = reachFromChosen(M, Opts, Live, [&](GlobalValue &Global) {
    if (auto *F = dyn_cast<Function>(&Global); F && !Failure)
      Failure = readBody(*F, Tags);
  });
  if (Failure) {
    consumeError(std::move(Unknown));
    return Failure;
  }
  if (Unknown)
    return Unknown;
  for (Function &F : M) {
    if (!F.isMaterializable())
      continue;
    F.setIsMaterializable(false);
    new UnreachableInst(M.getContext(),
                        BasicBlock::Create(M.getContext(), "", &F));
  }
  return Error::success();
}

static Error readBodies(Module &M, const Options &Opts, TypeTags Tags) {
  if (!M.isMaterialized() && !Opts.Kernels.empty())
    return readChosenBodies(M, Opts, Tags);
  for (Function &F : M)
    if (Error E = readBody(F, Tags))
      return E;
  return Error::success();
}

Error spirv::verifyIR(Module &M, const Options &Opts, size_t *Nesting,
                      TypeTags Tags) {
  if (Error E = readBodies(M, Opts, Tags))
    return E;
  if (Error E = M.materializeMetadata())
    return unreadable(std::move(E));
  if (Error E = checkExtents(M))
    return E;
  size_t Levels = metadataNesting(M, MetadataWalker::Verifier);
  if (Error E = checkNesting(Levels))
    return E;
  if (Nesting)
    *Nesting = Levels;
  return withStackFor(Levels, [&] { return verify(M, Opts); });
}

namespace {

/// What makes LLVM's parser recurse.
struct Outline {
  explicit Outline(StringRef Text);

  int BracketDepth = 0;
  /// Those outside functions, and the metadata nodes that are written inside
  /// something else. Each may be a level of a chain.
  size_t Definitions = 0;
};

} // namespace

Outline::Outline(StringRef Text) {
  int Depth = 0;
  // Whether a bracket here would open a node, as in "!{" and "!DILocation(".
  bool StartsNode = false;
  for (size_t At = 0; At < Text.size(); ++At) {
    char C = Text[At];
    if (C == '"' || C == ';') {
      At = std::min(Text.size(), Text.find(C == '"' ? C : '\n', At + 1));
    } else if (is_contained({'(', '[', '{', '<'}, C)) {
      Definitions += StartsNode && Depth;
      BracketDepth = std::max(BracketDepth, ++Depth);
    } else if (is_contained({')', ']', '}', '>'}, C)) {
      --Depth;
    } else if (C == '=' && !Depth) {
      ++Definitions;
    }
    StartsNode =
        C == '!' || (StartsNode && (isAlpha(C) || isSpace(C) || C == ';'));
  }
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
  std::string Message = Fault.getMessage().str();
  // What cannot be seen is often the cause.
  StringRef Rest = Fault.getLineContents().substr(Fault.getColumnNo());
  if (!Rest.empty() && !isPrint(Rest.front()) && !isSpace(Rest.front())) {
    raw_string_ostream OS(Message);
    OS << ", at '";
    OS.write_escaped(Rest.take_front(20), /*UseHexEscapes=*/true) << "'";
  }
  return makeError(ErrorKind::InvalidIR,
                   {File.str(),
                    static_cast<unsigned>(std::max(Fault.getLineNo(), 0)),
                    static_cast<unsigned>(Fault.getColumnNo() + 1)},
                   "{0}", Message);
}

static Expected<std::unique_ptr<Module>>
parseText(MemoryBufferRef Input, LLVMContext &Context, const Options &Opts) {
  StringRef Text = Input.getBuffer();
  Text.consume_front("\xEF\xBB\xBF"); // A byte-order mark.
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(
      MemoryBuffer::getMemBuffer(Text, Input.getBufferIdentifier()), SMLoc());
  // The parser would print its warnings.
  Sources.setDiagHandler(
      [](const SMDiagnostic &Warning, void *Opts) {
        static_cast<const Options *>(Opts)->warn(Warning.getMessage());
      },
      const_cast<Options *>(&Opts));
  auto M = std::make_unique<Module>(Input.getBufferIdentifier(), Context);
  SMDiagnostic Fault;
  if (LLParser(Text, Sources, Fault, M.get(), nullptr, Context)
          .Run(/*UpgradeDebugInfo=*/false))
    return unparsable(Fault, Text);
  return M;
}

static Expected<std::unique_ptr<Module>> openBitcode(MemoryBufferRef Input,
                                                     LLVMContext &Context) {
  Expected<std::unique_ptr<Module>> M = getLazyBitcodeModule(Input, Context);
  return M ? std::move(M) : unreadable(M.takeError());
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

bool spirv::isBitcode(StringRef Bytes) {
  return Bytes.size() >= 4 &&
         llvm::isBitcode(Bytes.bytes_begin(), Bytes.bytes_end());
}

/// Calls \p Load with as much stack as LLVM can need to load \p Bytes. How deep
/// a module goes is known only afterwards.
static Error withStackToLoad(StringRef Bytes, function_ref<Error()> Load) {
  // Both loaders recurse along nodes that are used before they are defined.
  constexpr size_t BytesPerLevel = 384, LeastBytesInNode = 4;
  if (spirv::isBitcode(Bytes))
    return withStackFor(std::min<size_t>(Bytes.size() / LeastBytesInNode,
                                         limits::MetadataNesting),
                        Load, BytesPerLevel);
  Outline Text(Bytes);
  // A level of a type or a constant opens up to two brackets, as in "<{".
  constexpr int Deepest = (2 * limits::Nesting) + 8;
  if (Text.BracketDepth > Deepest)
    return overLimit({}, "the text is nested", limits::Nesting, "levels");
  return withStackFor(Text.Definitions, Load, BytesPerLevel);
}

Expected<std::unique_ptr<Module>>
spirv::loadIR(MemoryBufferRef Input, LLVMContext &Context, const Options &Opts,
              size_t *Nesting, TypeTags Tags) {
  StringRef Bytes = Input.getBuffer();
  if (isSPIRV(Bytes))
    return makeError(ErrorKind::InvalidIR, {},
                     "the input is SPIR-V, not LLVM IR");
  std::unique_ptr<Module> Loaded;
  auto Load = [&]() -> Error {
    Expected<std::unique_ptr<Module>> M = isBitcode(Bytes)
                                              ? openBitcode(Input, Context)
                                              : parseText(Input, Context, Opts);
    if (Error E = M ? verifyIR(**M, Opts, Nesting, Tags) : M.takeError())
      return isBitcode(Bytes) ? blameVersion(std::move(E), Input)
                              : std::move(E);
    Loaded = std::move(*M);
    return Error::success();
  };
  // LLVM's loaders and its verifier crash on some malformed input. This catches
  // that only in a program that has enabled crash recovery.
  auto LoadSafely = [&]() -> Error {
    std::optional<Error> Result;
    if (CrashRecoveryContext().RunSafely([&] { Result.emplace(Load()); }))
      return std::move(*Result);
    return makeError(ErrorKind::InvalidIR, {},
                     "LLVM crashed while it loaded '{0}', which is malformed",
                     Input.getBufferIdentifier());
  };
  if (Error E = withStackToLoad(Bytes, LoadSafely))
    return E;
  return Loaded;
}
