//===- TranslatorOpts.cpp - The public face of Settings -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/CommandLine.h"
#include "LLVMSPIRVLib/LLVMSPIRVOpts.h"
#include "Translate/AddressSpaceMap.h"

#include "llvm/IR/IntrinsicInst.h"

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
static_assert(unsigned(SPIRV::SPIRAS_CodeSectionINTEL) == AddrSpace::Code);

/// Empty for a number that is no extension.
static StringRef nameOf(SPIRV::ExtensionID ID) {
  if (ID == SPIRV::ExtensionID::First || ID >= SPIRV::ExtensionID::Last)
    return "";
  return Extensions[spv::word(ID) - 1];
}

static bool allows(const spv::Policy &Policy, StringRef Name) {
  std::optional<spv::Extension> Extension = spv::findExtension(Name);
  return Extension && Policy.allows(*Extension);
}

const Settings &Settings::of(const TranslatorOpts &Public) {
  return *Public.Impl;
}

TranslatorOpts::TranslatorOpts() : Impl(std::make_unique<Settings>()) {}

TranslatorOpts::TranslatorOpts(VersionNumber Max,
                               const ExtensionsStatusMap &Extensions)
    : TranslatorOpts() {
  Impl->Opts.Policy.setMaxVersion(static_cast<spv::Version>(std::clamp(
      Max, VersionNumber::MinimumVersion, VersionNumber::MaximumVersion)));
  // An extension that has two names is allowed if either of them is.
  for (bool Allow : {false, true})
    for (auto [Extension, Allowed] : Extensions)
      if (Allowed == Allow && !nameOf(Extension).empty())
        Impl->Extensions.push_back({nameOf(Extension).str(), Allow});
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
  if (!Impl->Opts.AddressSpaces.empty())
    for (auto [Standard, Chosen] : enumerate(Impl->WholeSpaceMap.emplace()))
      Chosen = mapAddrSpace(Standard);
  return Error::success();
}

SPIRV::VersionNumber TranslatorOpts::getMaxVersion() const {
  return static_cast<VersionNumber>(Impl->forWriting().Policy.maxVersion());
}

bool TranslatorOpts::isAllowedToUseVersion(VersionNumber Version) const {
  return Version <= getMaxVersion();
}

void TranslatorOpts::enableAllExtensions() {
  Impl->Extensions.push_back({"all", true});
}

void TranslatorOpts::setAllowedToUseExtension(ExtensionID Extension,
                                              bool Allow) {
  StringRef Name = nameOf(Extension);
  std::optional<spv::Extension> Known = spv::findExtension(Name);
  bool IsForbidden = false;
  for (const Settings::Choice &Earlier : Impl->Extensions)
    if (Earlier.Name == "all" || spv::findExtension(Earlier.Name) == Known)
      IsForbidden = !Earlier.Allowed;
  if (!Name.empty() && !IsForbidden)
    Impl->Extensions.push_back({Name.str(), Allow});
}

bool TranslatorOpts::isAllowedToUseExtension(ExtensionID Extension) const {
  return allows(Impl->forReading().Policy, nameOf(Extension));
}

std::vector<std::string> TranslatorOpts::getAllowedSPIRVExtensionNames(
    const std::function<bool(ExtensionID)> &Filter) const {
  spv::Policy Policy = Impl->forReading().Policy;
  std::vector<std::string> Names;
  for (auto [Index, Name] : enumerate(Extensions))
    if (allows(Policy, Name) && Filter(static_cast<ExtensionID>(Index + 1)))
      Names.emplace_back(Name);
  return Names;
}

void TranslatorOpts::setPreserveAuxData(bool Value) {
  Impl->Opts.PreserveAuxData = Value;
}

bool TranslatorOpts::preserveAuxData() const {
  return Impl->Opts.PreserveAuxData;
}

void TranslatorOpts::setPreserveOCLKernelArgTypeMetadataThroughString(
    bool Value) {
  Impl->Opts.KeepKernelArgTypes = Value;
}

bool TranslatorOpts::shouldPreserveOCLKernelArgTypeMetadataThroughString()
    const {
  return Impl->Opts.KeepKernelArgTypes;
}

void TranslatorOpts::setAddrSpaceMap(const AddrSpaceMap &Map) {
  Impl->Opts.AddressSpaces.clear();
  for (auto [Standard, Chosen] : enumerate(Map))
    if (Chosen != Standard)
      Impl->Opts.AddressSpaces[Standard] = Chosen;
  Impl->WholeSpaceMap = Map;
}

const SPIRV::AddrSpaceMap *TranslatorOpts::getAddrSpaceMap() const {
  return Impl->WholeSpaceMap ? &*Impl->WholeSpaceMap : nullptr;
}

unsigned TranslatorOpts::mapAddrSpace(unsigned Standard) const {
  return chosenAddressSpace(Impl->Opts, Standard);
}

void TranslatorOpts::setEmitFunctionPtrAddrSpace(bool Value) {
  Impl->Opts.FunctionsInCodeSpace = Value;
}

bool TranslatorOpts::shouldEmitFunctionPtrAddrSpace() const {
  return Impl->Opts.FunctionsInCodeSpace;
}

void TranslatorOpts::setErrorHandlingKind(SPIRVDbgErrorHandlingKinds Kind) {
  Impl->ErrorHandling = static_cast<unsigned>(Kind);
}

SPIRV::SPIRVDbgErrorHandlingKinds TranslatorOpts::getErrorHandlingKind() const {
  return static_cast<SPIRVDbgErrorHandlingKinds>(Impl->ErrorHandling.value_or(
      static_cast<unsigned>(SPIRVDbgErrorHandlingKinds::Ignore)));
}

void TranslatorOpts::setMemToRegEnabled(bool Value) {
  Impl->Opts.MemToReg = Value;
}

bool TranslatorOpts::isSPIRVMemToRegEnabled() const {
  return Impl->Opts.MemToReg;
}

void TranslatorOpts::setFPContractMode(FPContractMode Mode) {
  Impl->Opts.Contract = static_cast<Contraction>(Mode);
}

SPIRV::FPContractMode TranslatorOpts::getFPContractMode() const {
  return static_cast<FPContractMode>(Impl->Opts.Contract);
}

void TranslatorOpts::setReplaceLLVMFmulAddWithOpenCLMad(bool Value) {
  Impl->Opts.FMulAddAsMad = Value;
}

bool TranslatorOpts::shouldReplaceLLVMFmulAddWithOpenCLMad() const {
  return Impl->Opts.FMulAddAsMad;
}

void TranslatorOpts::setExtInst(ExtInst Set) {
  Impl->PrefersExtInsts = Set == ExtInst::OpenCL;
}

SPIRV::ExtInst TranslatorOpts::getExtInst() const {
  return Impl->PrefersExtInsts ? ExtInst::OpenCL : ExtInst::None;
}

void TranslatorOpts::setSPIRVAllowUnknownIntrinsics(const ArgList &Prefixes) {
  Impl->Opts.UnknownIntrinsicPrefixes =
      std::vector<std::string>(Prefixes.begin(), Prefixes.end());
}

bool TranslatorOpts::isSPIRVAllowUnknownIntrinsicsEnabled() const {
  return !Impl->Opts.UnknownIntrinsicPrefixes.empty();
}

bool TranslatorOpts::isUnknownIntrinsicAllowed(
    const IntrinsicInst *Call) const {
  return Call &&
         Impl->Opts.allowsUnknownIntrinsic(Call->getCalledOperand()->getName());
}

void TranslatorOpts::setDebugInfoEIS(DebugInfoEIS Format) {
  Impl->Opts.DebugInfo = static_cast<DebugFormat>(Format);
}

SPIRV::DebugInfoEIS TranslatorOpts::getDebugInfoEIS() const {
  return static_cast<DebugInfoEIS>(Impl->Opts.DebugInfo);
}

void TranslatorOpts::setAllowExtraDIExpressionsEnabled(bool Value) {
  Impl->Opts.ExtraDIExpressions = Value;
}

bool TranslatorOpts::allowExtraDIExpressions() const {
  return Impl->Opts.ExtraDIExpressions;
}

void TranslatorOpts::setUseLLVMTarget(bool Value) { Impl->UsesBackEnd = Value; }

bool TranslatorOpts::getUseLLVMTarget() const { return Impl->UsesBackEnd; }

void TranslatorOpts::setDesiredBIsRepresentation(BIsRepresentation Value) {
  Impl->Opts.Builtins = static_cast<Spelling>(Value);
}

SPIRV::BIsRepresentation TranslatorOpts::getDesiredBIsRepresentation() const {
  return static_cast<BIsRepresentation>(Impl->Opts.Builtins);
}

void TranslatorOpts::setBuiltinFormat(BuiltinFormat Format) {
  Impl->Opts.BuiltinVariablesAsGlobals = Format == BuiltinFormat::Global;
}

SPIRV::BuiltinFormat TranslatorOpts::getBuiltinFormat() const {
  return Impl->Opts.BuiltinVariablesAsGlobals ? BuiltinFormat::Global
                                              : BuiltinFormat::Function;
}

void TranslatorOpts::setGenKernelArgNameMDEnabled(bool Value) {
  Impl->Opts.KernelArgNames = Value;
}

bool TranslatorOpts::isGenArgNameMDEnabled() const {
  return Impl->Opts.KernelArgNames;
}

void TranslatorOpts::enableGenArgNameMD() {
  setGenKernelArgNameMDEnabled(true);
}

void TranslatorOpts::setSpecConst(uint32_t SpecId, uint64_t Bits) {
  Impl->Opts.SpecConstants[SpecId] = {Bits};
}

bool TranslatorOpts::getSpecializationConstant(uint32_t SpecId,
                                               uint64_t &Bits) const {
  auto Found = Impl->Opts.SpecConstants.find(SpecId);
  if (Found == Impl->Opts.SpecConstants.end())
    return false;
  Bits = Found->second.Bits;
  return true;
}

void TranslatorOpts::setSPIRVTargetTriple(StringRef Triple) {
  Impl->Opts.TargetTriple = Triple;
}

const std::string &TranslatorOpts::getSPIRVTargetTriple() const {
  return Impl->Opts.TargetTriple;
}

void TranslatorOpts::setFunctionProgramAddrSpace(unsigned Space) {
  Impl->Opts.FunctionSpace = Space;
}

unsigned TranslatorOpts::getFunctionProgramAddrSpace() const {
  return Impl->Opts.FunctionSpace.value_or(mapAddrSpace(SPIRAS_Private));
}

void TranslatorOpts::setFnVarSpecEnable(bool Value) {
  Impl->Opts.SelectVariants = Value;
}

bool TranslatorOpts::getFnVarSpecEnable() const {
  return Impl->Opts.SelectVariants;
}

void TranslatorOpts::setFnVarCategory(uint32_t Category) {
  Impl->Opts.Device.Category = Category;
}

std::optional<uint32_t> TranslatorOpts::getFnVarCategory() const {
  return Impl->Opts.Device.Category;
}

void TranslatorOpts::setFnVarFamily(uint32_t Family) {
  Impl->Opts.Device.Family = Family;
}

std::optional<uint32_t> TranslatorOpts::getFnVarFamily() const {
  return Impl->Opts.Device.Family;
}

void TranslatorOpts::setFnVarArch(uint32_t Architecture) {
  Impl->Opts.Device.Architecture = Architecture;
}

std::optional<uint32_t> TranslatorOpts::getFnVarArch() const {
  return Impl->Opts.Device.Architecture;
}

void TranslatorOpts::setFnVarTarget(uint32_t Target) {
  Impl->Opts.Device.Target = Target;
}

std::optional<uint32_t> TranslatorOpts::getFnVarTarget() const {
  return Impl->Opts.Device.Target;
}

static std::optional<std::vector<uint32_t>>
unlessEmpty(std::vector<uint32_t> List) {
  return List.empty() ? std::nullopt : std::optional(std::move(List));
}

void TranslatorOpts::setFnVarFeatures(std::vector<uint32_t> Features) {
  Impl->Opts.Device.Features = unlessEmpty(std::move(Features));
}

std::vector<uint32_t> TranslatorOpts::getFnVarFeatures() const {
  return Impl->Opts.Device.Features.value_or(std::vector<uint32_t>());
}

void TranslatorOpts::setFnVarCapabilities(std::vector<uint32_t> Capabilities) {
  Impl->Opts.Device.Capabilities = unlessEmpty(std::move(Capabilities));
}

std::vector<uint32_t> TranslatorOpts::getFnVarCapabilities() const {
  return Impl->Opts.Device.Capabilities.value_or(std::vector<uint32_t>());
}

void TranslatorOpts::setFnVarSpvOut(std::string Path) {
  Impl->VariantOutput = std::move(Path);
}

std::string TranslatorOpts::getFnVarSpvOut() const {
  return Impl->VariantOutput;
}

bool TranslatorOpts::validateFnVarOpts() const {
  const VariantDevice &Device = Impl->Opts.Device;
  return (!Device.Family || Device.Category) &&
         (!Device.Architecture || Device.Family) &&
         (!Device.Features || Device.Target);
}
