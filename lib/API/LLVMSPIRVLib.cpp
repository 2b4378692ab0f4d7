//===- LLVMSPIRVLib.cpp - The public C++ functions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib/LLVMSPIRVLib.h"
#include "LLVMSPIRVLib/Translate.h"

#include "Driver/Listings.h"
#include "Driver/Output.h"
#include "Driver/Settings.h"
#include "Driver/Status.h"
#include "Reader/Reader.h"
#include "Translate/Link.h"
#include "Translate/Stack.h"
#include "Translate/Translate.h"

#include "llvm/Support/SmallVectorMemoryBuffer.h"

using namespace llvm;
using namespace llvm::spirv;
using SPIRV::TranslatorOpts;

/// Verifies \p M, and calls \p Use with the options for writing, and with a
/// stack that is deep enough.
static Error whenVerified(Module &M, const TranslatorOpts &Opts,
                          const WarningHandler &Warn,
                          function_ref<Error(const Options &)> Use) {
  Options Ours = Settings::of(Opts).forWriting();
  return Settings::of(Opts).withWarnings(
      Warn, [&](const WarningHandler &Handler) {
        Ours.Warn = Handler;
        size_t Nesting = 0;
        if (Error E = verifyIR(M, Ours, &Nesting))
          return E;
        return withStackFor(Nesting, [&] { return Use(Ours); });
      });
}

Expected<std::unique_ptr<MemoryBuffer>>
SPIRV::toSpirv(Module &M, const TranslatorOpts &Opts,
               const WarningHandler &Warn) {
  SmallVector<char, 0> Bytes;
  auto Write = [&](const Options &Ours) {
    Expected<spv::Module> SPV = translateToSPIRV(M, Ours);
    raw_svector_ostream OS(Bytes);
    if (SPV)
      spv::encodeBinary(*SPV, OS);
    return SPV.takeError();
  };
  if (Error E = whenVerified(M, Opts, Warn, Write))
    return E;
  return std::make_unique<SmallVectorMemoryBuffer>(std::move(Bytes),
                                                   M.getModuleIdentifier());
}

Expected<std::unique_ptr<Module>> SPIRV::fromSpirv(MemoryBufferRef Input,
                                                   LLVMContext &Context,
                                                   const TranslatorOpts &Opts,
                                                   const WarningHandler &Warn) {
  const Settings &Chosen = Settings::of(Opts);
  Options Ours = Chosen.forReading();
  std::unique_ptr<Module> M;
  std::string Variants;
  auto Read = [&](const spv::Module &SPV) {
    return (Ours.SelectVariants && !Chosen.VariantOutput.empty()
                ? translateVariantsToIR(SPV, Context, Ours, Variants)
                : translateToIR(SPV, Context, Ours))
        .moveInto(M);
  };
  if (Error E = Chosen.withWarnings(Warn, [&](const WarningHandler &Handler) {
        Ours.Warn = Handler;
        return withSPIRV(Input, Ours, Read,
                         {/*OnlyPreamble=*/false, Ours.Kernels});
      }))
    return E;
  if (!Variants.empty())
    if (Error E = writeOutputs(
            Output{Chosen.VariantOutput, Variants, /*IsBinary=*/true}))
      return E;
  return M;
}

Expected<std::unique_ptr<Module>>
SPIRV::linkModules(ArrayRef<MemoryBufferRef> Inputs, LLVMContext &Context,
                   const TranslatorOpts &Opts, const WarningHandler &Warn) {
  // A copy is aligned, and ends in a null character.
  SmallVector<std::unique_ptr<MemoryBuffer>> Copies;
  SmallVector<MemoryBufferRef> Files;
  for (MemoryBufferRef Input : Inputs)
    Files.emplace_back(*Copies.emplace_back(MemoryBuffer::getMemBufferCopy(
        Input.getBuffer(), Input.getBufferIdentifier())));
  Options Ours = Settings::of(Opts).forWriting();
  Linked Whole;
  if (Error E = Settings::of(Opts).withWarnings(
          Warn, [&](const WarningHandler &Handler) {
            Ours.Warn = Handler;
            return spirv::link(Files, Context, Ours).moveInto(Whole);
          }))
    return E;
  return std::move(Whole.IR);
}

static TranslatorOpts allExtensions() {
  TranslatorOpts Opts;
  Opts.enableAllExtensions();
  return Opts;
}

static bool succeeded(Error E, std::string &Message) {
  if (!E)
    return true;
  Message = toString(std::move(E));
  return false;
}

// The host's streams may be set to throw, and their buffers throw after an
// error of the device. So both directions go through a stream of our own over
// the same buffer, which catches that.

/// Lends \p Use what is left in \p IS. The state of \p IS stays as it was, so
/// that it can be rewound.
static Error withContents(std::istream &IS,
                          function_ref<Error(MemoryBufferRef)> Use) {
  constexpr size_t ChunkSize = 1 << 16;
  SmallString<0> Bytes;
  std::istream Quiet(IS.rdbuf());
  while (IS && Quiet) {
    size_t Size = Bytes.size();
    Bytes.resize_for_overwrite(Size + ChunkSize);
    Bytes.truncate(Size + Quiet.read(&Bytes[Size], ChunkSize).gcount());
  }
  if (Quiet.bad())
    return makeError(ErrorKind::IO, {}, "cannot read the input stream");
  return Use({Bytes, "<input>"});
}

static Error withSPIRVIn(std::istream &IS,
                         function_ref<Error(const spv::Module &)> Use) {
  return withContents(
      IS, [&](MemoryBufferRef Input) { return withSPIRV(Input, {}, Use); });
}

static bool write(StringRef Bytes, std::ostream &OS, std::string &ErrMsg) {
  std::ostream Quiet(OS.rdbuf());
  Quiet.setstate(OS.rdstate());
  // Some hosts' stream buffers implement only this way of writing.
  Quiet.write(Bytes.data(), static_cast<std::streamsize>(Bytes.size()));
  if (OS.flags() & std::ios::unitbuf)
    Quiet.flush();
  if (Quiet)
    return true;
  if (!OS.exceptions())
    OS.setstate(Quiet.rdstate());
  ErrMsg = "cannot write to the output stream";
  return false;
}

static Error missingModule() {
  return makeError(ErrorKind::InvalidUsage, {}, "the module is null");
}

bool llvm::writeSpirv(Module *M, const TranslatorOpts &Opts, std::ostream &OS,
                      std::string &ErrMsg) {
  std::unique_ptr<MemoryBuffer> Binary;
  return succeeded(M ? toSpirv(*M, Opts).moveInto(Binary) : missingModule(),
                   ErrMsg) &&
         write(Binary->getBuffer(), OS, ErrMsg);
}

bool llvm::writeSpirv(Module *M, std::ostream &OS, std::string &ErrMsg) {
  return writeSpirv(M, allExtensions(), OS, ErrMsg);
}

bool llvm::readSpirv(LLVMContext &C, const TranslatorOpts &Opts,
                     std::istream &IS, Module *&M, std::string &ErrMsg) {
  std::unique_ptr<Module> Result;
  Error E = withContents(IS, [&](MemoryBufferRef Input) {
    return fromSpirv(Input, C, Opts).moveInto(Result);
  });
  M = Result.release();
  return succeeded(std::move(E), ErrMsg);
}

bool llvm::readSpirv(LLVMContext &C, std::istream &IS, Module *&M,
                     std::string &ErrMsg) {
  return readSpirv(C, allExtensions(), IS, M, ErrMsg);
}

bool llvm::regularizeLlvmForSpirv(Module *M, std::string &ErrMsg,
                                  const TranslatorOpts &Opts) {
  auto Legalize = [&](const Options &Ours) {
    return legalizeForSPIRV(*M, Ours);
  };
  return succeeded(M ? whenVerified(*M, Opts, {}, Legalize) : missingModule(),
                   ErrMsg);
}

bool llvm::regularizeLlvmForSpirv(Module *M, std::string &ErrMsg) {
  return regularizeLlvmForSpirv(M, ErrMsg, allExtensions());
}

bool llvm::getSpecConstInfo(std::istream &IS,
                            std::vector<SpecConstInfoTy> &SpecConstInfo) {
  std::vector<SpecConstantInfo> Constants;
  auto List = [&](const spv::Module &SPV) {
    return listSpecConstants(SPV).moveInto(Constants);
  };
  if (errorToBool(withSPIRVIn(IS, List)))
    return false;
  for (const SpecConstantInfo &Info : Constants)
    SpecConstInfo.push_back({Info.SpecId, Info.Bytes, Info.Type});
  return true;
}

bool llvm::getSpecConstInfo(std::istream &IS, const TranslatorOpts &,
                            std::vector<SpecConstInfoTy> &SpecConstInfo) {
  return getSpecConstInfo(IS, SpecConstInfo);
}

bool SPIRV::isSpirvBinary(const std::string &Img) { return spv::isBinary(Img); }

bool SPIRV::convertSpirv(std::istream &IS, std::ostream &OS,
                         std::string &ErrMsg, bool, bool ToText) {
  std::string Bytes;
  auto Convert = [&](const spv::Module &SPV) {
    raw_string_ostream Buffer(Bytes);
    (ToText ? spv::printSpt : spv::encodeBinary)(SPV, Buffer);
    return Error::success();
  };
  return succeeded(withSPIRVIn(IS, Convert), ErrMsg) &&
         write(Bytes, OS, ErrMsg);
}

std::optional<SPIRV::SPIRVModuleReport> SPIRV::getSpirvReport(std::istream &IS,
                                                              int &ErrCode) {
  std::optional<SPIRVModuleReport> Report;
  Error E = withContents(IS, [&](MemoryBufferRef Input) {
    return readReport(Input).moveInto(Report);
  });
  ErrCode = E ? exitStatus(takeFailure(std::move(E)).kind()) : 0;
  return Report;
}

std::optional<SPIRV::SPIRVModuleReport>
SPIRV::getSpirvReport(std::istream &IS) {
  int Ignored = 0;
  return getSpirvReport(IS, Ignored);
}

std::string SPIRV::getErrorMessage(int ErrCode) {
  StringRef Meaning = describeStatus(ErrCode);
  return Meaning.empty() ? "Unknown error code" : Meaning.str();
}
