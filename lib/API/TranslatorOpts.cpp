//===- TranslatorOpts.cpp - The public face of Settings -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/CommandLine.h"
#include "LLVMSPIRVLib/LLVMSPIRVOpts.h"

using namespace llvm;
using namespace llvm::spirv;
using SPIRV::TranslatorOpts;

/// In the order of ExtensionID.
static constexpr StringLiteral Extensions[] = {
#define EXT(Name) #Name,
#include "LLVMSPIRVLib/LLVMSPIRVExtensions.inc"
#undef EXT
};

// The public enumerations have the values of ours.
static_assert(spv::word(SPIRV::VersionNumber::MaximumVersion) ==
              spv::word(spv::Version::Latest));
static_assert(spv::word(SPIRV::BIsRepresentation::SPIRVFriendlyIR) ==
              spv::word(Spelling::Friendly));
static_assert(spv::word(SPIRV::FPContractMode::Fast) ==
              spv::word(Contraction::Allow));
static_assert(
    spv::word(SPIRV::DebugInfoEIS::NonSemantic_Shader_DebugInfo_200) ==
    spv::word(DebugFormat::Shader200));

const Settings &Settings::of(const TranslatorOpts &Public) {
  return *Public.Impl;
}

TranslatorOpts::TranslatorOpts() : Impl(std::make_unique<Settings>()) {}

TranslatorOpts::TranslatorOpts(VersionNumber Max,
                               const ExtensionsStatusMap &Extensions)
    : TranslatorOpts() {
  Impl->Opts.Policy.setMaxVersion(static_cast<spv::Version>(std::clamp(
      Max, VersionNumber::MinimumVersion, VersionNumber::MaximumVersion)));
  for (auto [Extension, Allowed] : Extensions)
    if (Allowed)
      setAllowedToUseExtension(Extension, *Allowed);
}

TranslatorOpts::TranslatorOpts(const TranslatorOpts &Other)
    : Impl(std::make_unique<Settings>(*Other.Impl)) {}

TranslatorOpts &TranslatorOpts::operator=(const TranslatorOpts &Other) {
  if (this != &Other)
    *Impl = *Other.Impl;
  return *this;
}

TranslatorOpts::~TranslatorOpts() = default;

Error TranslatorOpts::parse(ArrayRef<StringRef> Arguments) {
  Expected<Invocation> Parsed =
      parseCommandLine(Arguments, Caller::Options, *Impl);
  if (!Parsed)
    return Parsed.takeError();
  *Impl = static_cast<Settings &&>(*Parsed);
  return Error::success();
}

SPIRV::VersionNumber TranslatorOpts::getMaxVersion() const {
  return static_cast<VersionNumber>(Impl->Opts.Policy.maxVersion());
}

void TranslatorOpts::enableAllExtensions() {
  Impl->Extensions.push_back({"all", true});
}

void TranslatorOpts::setAllowedToUseExtension(ExtensionID Extension,
                                              bool Allow) {
  if (Extension == ExtensionID::First || Extension >= ExtensionID::Last)
    return;
  StringRef Name = Extensions[spv::word(Extension) - 1];
  bool IsForbidden = false;
  for (const Settings::Choice &Earlier : Impl->Extensions)
    if (Earlier.Name == "all" || Earlier.Name == Name)
      IsForbidden = !Earlier.Allowed;
  if (!IsForbidden)
    Impl->Extensions.push_back({Name.str(), Allow});
}

void TranslatorOpts::setPreserveAuxData(bool Value) {
  Impl->Opts.PreserveAuxData = Value;
}

void TranslatorOpts::setPreserveOCLKernelArgTypeMetadataThroughString(
    bool Value) {
  Impl->Opts.KeepKernelArgTypes = Value;
}

void TranslatorOpts::setErrorHandlingKind(SPIRVDbgErrorHandlingKinds) {}

void TranslatorOpts::setMemToRegEnabled(bool Value) {
  Impl->Opts.MemToReg = Value;
}

void TranslatorOpts::setFPContractMode(FPContractMode Mode) {
  Impl->Opts.Contract = static_cast<Contraction>(Mode);
}

void TranslatorOpts::setSPIRVAllowUnknownIntrinsics(const ArgList &Prefixes) {
  Impl->Opts.UnknownIntrinsicPrefixes =
      std::vector<std::string>(Prefixes.begin(), Prefixes.end());
}

void TranslatorOpts::setDebugInfoEIS(DebugInfoEIS Format) {
  Impl->Opts.DebugInfo = static_cast<DebugFormat>(Format);
}

void TranslatorOpts::setAllowExtraDIExpressionsEnabled(bool Value) {
  Impl->Opts.ExtraDIExpressions = Value;
}

void TranslatorOpts::setDesiredBIsRepresentation(BIsRepresentation Value) {
  Impl->Opts.Builtins = static_cast<Spelling>(Value);
}

void TranslatorOpts::setSpecConst(uint32_t SpecId, uint64_t Bits) {
  Impl->Opts.SpecConstants[SpecId] = {Bits};
}

void TranslatorOpts::enableGenArgNameMD() { Impl->Opts.KernelArgNames = true; }
