//===- LLVMSPIRVLib.cpp - The public C++ functions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib/LLVMSPIRVLib.h"
#include "LLVMSPIRVLib/Translate.h"

#include "API/Listings.h"
#include "API/Settings.h"
#include "API/Status.h"
#include "API/Translate.h"
#include "Reader/Reader.h"

#include "llvm/Support/SmallVectorMemoryBuffer.h"

using namespace llvm;
using namespace llvm::spirv;
using SPIRV::TranslatorOpts;

Expected<std::unique_ptr<MemoryBuffer>>
SPIRV::toSpirv(Module &M, const TranslatorOpts &Opts,
               const WarningHandler &Warn) {
  Options Ours = Settings::of(Opts).forWriting();
  Ours.Warn = Warn;
  if (Error E = verifyIR(M, Ours))
    return E;
  Expected<spv::Module> SPV = translateToSPIRV(M, Ours);
  if (!SPV)
    return SPV.takeError();
  SmallVector<char, 0> Bytes;
  raw_svector_ostream OS(Bytes);
  spv::encodeBinary(*SPV, OS);
  return std::make_unique<SmallVectorMemoryBuffer>(std::move(Bytes),
                                                   M.getModuleIdentifier());
}

Expected<std::unique_ptr<Module>> SPIRV::fromSpirv(MemoryBufferRef Input,
                                                   LLVMContext &Context,
                                                   const TranslatorOpts &Opts,
                                                   const WarningHandler &Warn) {
  Options Ours = Settings::of(Opts).forReading();
  Ours.Warn = Warn;
  std::unique_ptr<Module> M;
  auto Read = [&](const spv::Module &SPV) {
    return translateToIR(SPV, Context, Ours).moveInto(M);
  };
  if (Error E = withSPIRV(Input, Ours, Read))
    return E;
  return M;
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

namespace {

/// What is left in a stream. The stream's state stays as it was, so that it
/// throws nothing and can be rewound.
class Contents {
public:
  explicit Contents(std::istream &IS) {
    constexpr size_t ChunkSize = 1 << 16;
    for (size_t Read = IS ? ChunkSize : 0; Read;) {
      size_t Size = Bytes.size();
      Bytes.resize_for_overwrite(Size + ChunkSize);
      Read = IS.rdbuf()->sgetn(&Bytes[Size], ChunkSize);
      Bytes.truncate(Size + Read);
    }
  }

  operator MemoryBufferRef() const { return {Bytes, "<input>"}; }

private:
  SmallString<0> Bytes;
};

} // namespace

static bool write(StringRef Bytes, std::ostream &OS, std::string &ErrMsg) {
  // Some hosts' stream buffers implement only this way of writing.
  if (OS.write(Bytes.data(), static_cast<std::streamsize>(Bytes.size())))
    return true;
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
  Expected<std::unique_ptr<Module>> Result = fromSpirv(Contents(IS), C, Opts);
  M = Result ? Result->release() : nullptr;
  return succeeded(Result.takeError(), ErrMsg);
}

bool llvm::readSpirv(LLVMContext &C, std::istream &IS, Module *&M,
                     std::string &ErrMsg) {
  return readSpirv(C, allExtensions(), IS, M, ErrMsg);
}

bool llvm::regularizeLlvmForSpirv(Module *M, std::string &ErrMsg,
                                  const TranslatorOpts &Opts) {
  Options Ours = Settings::of(Opts).forWriting();
  return succeeded(M ? verifyIR(*M, Ours) : missingModule(), ErrMsg) &&
         succeeded(legalizeForSPIRV(*M, Ours), ErrMsg);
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
  if (errorToBool(withSPIRV(Contents(IS), {}, List)))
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
  return succeeded(withSPIRV(Contents(IS), {}, Convert), ErrMsg) &&
         write(Bytes, OS, ErrMsg);
}

std::optional<SPIRV::SPIRVModuleReport> SPIRV::getSpirvReport(std::istream &IS,
                                                              int &ErrCode) {
  Expected<SPIRVModuleReport> Report = readReport(Contents(IS));
  ErrCode = Report ? 0 : exitStatus(takeFailure(Report.takeError()).kind());
  return ErrCode ? std::nullopt : std::optional(std::move(*Report));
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
