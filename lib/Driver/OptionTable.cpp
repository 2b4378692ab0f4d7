//===- OptionTable.cpp - Every option, described once ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/OptionTable.h"

#include "Fit/Device.h"
#include "Mapping/AddressSpaces.h"
#include "Support/Limits.h"
#include "Support/Suggestion.h"
#include "Translate/AddressSpaceMap.h"
#include "Translate/IRTargets.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace llvm::spirv;

template <typename... Ts>
static Error badValue(const char *Format, Ts &&...Values) {
  return makeError(ErrorKind::InvalidValue, {}, Format,
                   std::forward<Ts>(Values)...);
}

/// Keeps the empty items, so that they can be refused.
static SmallVector<StringRef> itemsOf(StringRef List) {
  SmallVector<StringRef> Items;
  List.split(Items, ',');
  return Items;
}

static Error ignore(Invocation &, StringRef, unsigned) {
  return Error::success();
}

/// Sets a flag or an enumeration.
template <auto Field>
static Error choose(Invocation &Job, StringRef, unsigned Choice) {
  Job.Opts.*Field =
      static_cast<std::remove_reference_t<decltype(Job.Opts.*Field)>>(Choice);
  return Error::success();
}

template <auto Field>
static Error setFlag(Invocation &Job, StringRef, unsigned IsSet) {
  Job.*Field = IsSet;
  return Error::success();
}

template <auto Field>
static Error setFile(Invocation &Job, StringRef Value, unsigned) {
  Job.*Field = Value;
  return Error::success();
}

template <Invocation::Action Action>
static Error act(Invocation &Job, StringRef, unsigned IsSet) {
  if (!IsSet) {
    Job.Do = Job.Do == Action ? Invocation::Translate : Job.Do;
    return Error::success();
  }
  auto [Weaker, Stronger] = std::minmax({Job.Do, Action});
  if (Weaker != Stronger && Weaker != Invocation::Translate &&
      Stronger <= Invocation::ToBinary)
    return makeError(ErrorKind::InvalidUsage, {},
                     "-r, -s, -to-text and -to-binary cannot be used together");
  Job.Do = Stronger;
  return Error::success();
}

static Error setMaxVersion(Invocation &Job, StringRef, unsigned Minor) {
  Job.MaxVersion = spv::minorVersion(Minor);
  return Error::success();
}

static Error addExtensions(Invocation &Job, StringRef List, unsigned) {
  for (StringRef Item : itemsOf(List)) {
    StringRef Name = Item.drop_front(!Item.empty());
    if (!Item.starts_with("+") && !Item.starts_with("-"))
      return badValue("'{0}' in --spirv-ext does not start with + or -", Item);
    std::optional<spv::Extension> Ext = spv::findExtension(Name);
    if (Name != "all" && !(Ext && spv::isSupported(*Ext))) {
      std::string Hint = suggestion(Name, supportedExtensions());
      return badValue("unknown extension '{0}' in --spirv-ext{1}", Name,
                      Hint.empty() ? "; --list-extensions lists them" : Hint);
    }
    Job.Extensions.push_back({Name.str(), Item.front() == '+'});
  }
  return Error::success();
}

static Error setEnvironment(Invocation &Job, StringRef Name, unsigned) {
  Job.Env = spv::findEnvironment(Name);
  return Error::success();
}

static Error addDevices(Invocation &Job, StringRef File, unsigned) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> Json = MemoryBuffer::getFile(File);
  if (!Json)
    return makeError(ErrorKind::IO, {}, "cannot read '{0}': {1}", File,
                     Json.getError().message());
  Expected<spv::Policy> Takes = readDevices((*Json)->getBuffer(), File);
  if (!Takes)
    return Takes.takeError();
  if (Job.Devices)
    Takes->intersect(*Job.Devices);
  Job.Devices = *Takes;
  return Error::success();
}

static Error addCapabilities(Invocation &Job, StringRef List, unsigned) {
  const spv::Dictionary &Known = spv::enumerants(spv::OperandKind::Capability);
  for (StringRef Item : itemsOf(List)) {
    StringRef Name = Item.drop_front(!Item.empty());
    if (!Item.starts_with("+") && !Item.starts_with("-"))
      return badValue(
          "'{0}' in --spirv-capabilities does not start with + or -", Item);
    if (Name != "all" && !Known.find(Name)) {
      return badValue("unknown capability '{0}' in --spirv-capabilities{1}",
                      Name, suggestion(Name, supportedCapabilities()));
    }
    Job.Capabilities.push_back({Name.str(), Item.front() == '+'});
  }
  return Error::success();
}

static Error setRecursionDepth(Invocation &Job, StringRef Number, unsigned) {
  unsigned &Depth = Job.Opts.RecursionDepth;
  if (Number.getAsInteger(10, Depth) || !Depth ||
      Depth > limits::RecursionDepth)
    return badValue("--spirv-recursion-depth takes a number from 1 to {0}",
                    limits::RecursionDepth);
  return Error::success();
}

static Error addKernels(Invocation &Job, StringRef List, unsigned) {
  for (StringRef Name : itemsOf(List)) {
    if (Name.trim().empty())
      return badValue("--spirv-kernel has an empty name");
    Job.Opts.Kernels.emplace_back(Name.trim());
  }
  return Error::success();
}

static Error setDebugFormat(Invocation &Job, StringRef Value, unsigned Choice) {
  Job.WantsDebugInfo = true;
  return choose<&Options::DebugInfo>(Job, Value, Choice);
}

/// As in compilers, -w wins over -Werror.
template <Settings::Warnings Fate>
static Error onWarning(Invocation &Job, StringRef, unsigned IsSet) {
  if (IsSet)
    Job.OnWarning = std::max(Job.OnWarning, Fate);
  else if (Job.OnWarning == Fate)
    Job.OnWarning = Settings::Warnings::Report;
  return Error::success();
}

static Error addIntrinsicPrefixes(Invocation &Job, StringRef List, unsigned) {
  // With no list, or after a last comma, there is an empty prefix, which every
  // name starts with.
  for (StringRef Prefix : itemsOf(List))
    Job.Opts.UnknownIntrinsicPrefixes.emplace_back(Prefix);
  return Error::success();
}

static std::optional<unsigned> parseAddressSpace(StringRef Text) {
  unsigned Space = 0;
  return Text.getAsInteger(10, Space) || !isAddressSpace(Space)
             ? std::nullopt
             : std::optional(Space);
}

static Error addAddressSpaces(Invocation &Job, StringRef List, unsigned) {
  for (StringRef Item : itemsOf(List)) {
    std::optional<unsigned> From = parseAddressSpace(Item.split(':').first);
    std::optional<unsigned> To = parseAddressSpace(Item.split(':').second);
    if (!From || !To || *From > AddrSpace::Code)
      return badValue("'{0}' in --spirv-addrspace-map is not FROM:TO, with "
                      "FROM from 0 to 9",
                      Item);
    Job.Opts.AddressSpaces[*From] = *To;
  }
  return Error::success();
}

static Error setFunctionSpace(Invocation &Job, StringRef Value, unsigned) {
  Job.Opts.FunctionSpace = parseAddressSpace(Value);
  if (!Job.Opts.FunctionSpace)
    return badValue("'{0}' is not an address space", Value);
  return Error::success();
}

static Error setTargetTriple(Invocation &Job, StringRef Value, unsigned) {
  Job.Opts.TargetTriple = Value;
  return Value.empty() ? Error::success() : findIRTarget(Value).takeError();
}

static Error setExtInst(Invocation &Job, StringRef, unsigned IsOpenCL) {
  Job.Opts.FMulAddAsMad = Job.PrefersExtInsts = IsOpenCL;
  return Error::success();
}

static Error setErrorHandling(Invocation &Job, StringRef, unsigned Choice) {
  Job.ErrorHandling = Choice;
  return Error::success();
}

/// A decimal number, or after "0x" its bits. An integer may be negative.
static std::optional<SpecConstantValue> parseSpecConstant(StringRef Type,
                                                          StringRef Text) {
  unsigned Width = 0;
  if (!is_contained({"i1", "i8", "i16", "i32", "i64", "f16", "f32", "f64"},
                    Type) ||
      Type.drop_front().getAsInteger(10, Width))
    return std::nullopt;
  SpecConstantValue Result{0, divideCeil(Width, 8U)};
  bool IsFloat = Type.front() == 'f';
  if (!IsFloat || Text.starts_with_insensitive("0x")) {
    bool IsNegative = Text.consume_front("-");
    unsigned Radix = Text.consume_front_insensitive("0x") ? 16 : 10;
    uint64_t Magnitude = 0;
    if (Text.getAsInteger(Radix, Magnitude) ||
        Magnitude > (IsNegative ? uint64_t(1) << (Width - 1) : maxUIntN(Width)))
      return std::nullopt;
    Result.Bits = (IsNegative ? -Magnitude : Magnitude) & maxUIntN(Width);
    return Result;
  }

  const fltSemantics *Formats[] = {&APFloat::IEEEhalf(), &APFloat::IEEEsingle(),
                                   &APFloat::IEEEdouble()};
  APFloat Number(*Formats[Log2_32(Width / 16)]);
  std::optional<APFloat::opStatus> Status = expectedToOptional(
      Number.convertFromString(Text, APFloat::rmNearestTiesToEven));
  if (!Status || (*Status & APFloat::opOverflow))
    return std::nullopt;
  Result.Bits = Number.bitcastToAPInt().getZExtValue();
  return Result;
}

static Error addSpecConstants(Invocation &Job, StringRef List, unsigned) {
  SmallVector<StringRef> Items;
  SplitString(List, Items);
  for (StringRef Item : Items) {
    auto [IdText, Rest] = Item.split(':');
    auto [Type, Text] = Rest.split(':');
    uint32_t SpecId = 0;
    std::optional<SpecConstantValue> Value = parseSpecConstant(Type, Text);
    if (IdText.getAsInteger(10, SpecId) || !Value)
      return badValue(
          "'{0}' in --spec-const is not ID:TYPE:VALUE, with a type of i1, i8, "
          "i16, i32, i64, f16, f32 or f64 and a value that fits it",
          Item);
    Job.Opts.SpecConstants[SpecId] = *Value;
  }
  return Error::success();
}

static Error parseDeviceNumber(StringRef Text, uint32_t &Number) {
  if (Text.getAsInteger(0, Number))
    return badValue("'{0}' in an --fnvar-* option is not a 32-bit number",
                    Text);
  return Error::success();
}

template <auto Field>
static Error setDeviceNumber(Invocation &Job, StringRef Value, unsigned) {
  return parseDeviceNumber(Value, (Job.Opts.Device.*Field).emplace());
}

template <auto Field>
static Error addDeviceNumbers(Invocation &Job, StringRef List, unsigned) {
  auto &Numbers = Job.Opts.Device.*Field;
  if (!Numbers)
    Numbers.emplace();
  SmallVector<StringRef> Items;
  SplitString(List, Items, ",");
  for (StringRef Item : Items)
    if (Error E = parseDeviceNumber(Item, Numbers->emplace_back()))
      return E;
  return Error::success();
}

static constexpr auto Flag = OptionRow::Flag, Valued = OptionRow::RequiredValue,
                      Heading = OptionRow::Heading;

// clang-format off
static constexpr OptionRow Rows[] = {
  {"What to do", Heading},
  {"r", Flag, "", "Translate SPIR-V to LLVM IR", act<Invocation::ToIR>, Caller::Bytes},
  {"s", Flag, "", "Rewrite LLVM IR into what SPIR-V can express", act<Invocation::Legalize>, Caller::Bytes},
  {"to-text", Flag, "", "Rewrite SPIR-V as .spt text, or with -S as assembly", act<Invocation::ToText>, Caller::Bytes},
  {"to-binary", Flag, "", "Rewrite SPIR-V as a binary", act<Invocation::ToBinary>, Caller::Bytes},
  {"spec-const-info", Flag, "", "List a module's specialisation constants",
   act<Invocation::ListSpecConstants>, Caller::Bytes},
  {"spirv-explain", Flag, "", "List what a module needs of a device, and the code that needs it",
   act<Invocation::Explain>, Caller::Bytes},
  {"spirv-print-report", Flag, "", "List a module's version, capabilities and extensions",
   act<Invocation::Report>, Caller::Bytes},
  {"spirv-print-reflection", Flag, "", "Print the interface of each kernel of a Vulkan module, as JSON",
   act<Invocation::Reflect>, Caller::Bytes},
  {"list-extensions", Flag, "", "List the extensions that --spirv-ext takes",
   act<Invocation::ListExtensions>, Caller::Bytes},
  {"version", Flag, "", "Print the version", act<Invocation::Version>, Caller::Bytes},
  {"help", Flag, "", "Print a summary of the options", act<Invocation::Help>, Caller::Bytes},

  {"Output", Heading},
  {"o", Valued, "FILE", "Write to FILE; - is the standard output", setFile<&Invocation::Output>, Caller::Tool},
  {"S", Flag, "", "Write SPIR-V assembly or textual IR, by default to the standard output",
   setFlag<&Invocation::AsText>, Caller::Bytes},
  {"spirv-text", Flag, "", "Write SPIR-V as .spt text", setFlag<&Invocation::AsSpt>, Caller::Bytes},
  {"spirv-tools-dis", Flag, "", "Write SPIR-V as assembly", setFlag<&Invocation::AsAssembly>, Caller::Bytes},
  {"Werror", Flag, "", "Treat warnings as errors", onWarning<Settings::Warnings::Fail>},
  {"w", Flag, "", "Print no warnings", onWarning<Settings::Warnings::Ignore>},

  {"What the consumer takes", Heading},
  {"spirv-env", Valued, "opencl1.2|opencl2.0|opencl2.1|opencl2.2|opencl3.0|level-zero|vulkan1.1|vulkan1.2|vulkan1.3|vulkan1.4",
   "Fit the module to this environment; the options below adjust it", setEnvironment},
  {"spirv-device", Valued, "FILE", "Fit it to the devices in FILE, the output of clinfo --json", addDevices},
  {"spirv-max-version", Valued, "1.0|1.1|1.2|1.3|1.4|1.5|1.6",
   "The latest version of SPIR-V to write or accept", setMaxVersion},
  {"spirv-ext", Valued, "+NAME,-NAME,+all,-all",
   "The extensions to allow: by default none to write, all to read", addExtensions},
  {"spirv-capabilities", Valued, "+NAME,-NAME,+all,-all",
   "The capabilities to allow: by default all, or the environment's", addCapabilities},

  {"Every direction", Heading},
  {"spirv-kernel", Valued, "NAME,...", "Keep only these kernels or functions, and what they reach", addKernels},
  {"spirv-strip-debug", Flag, "", "Leave out debug information", choose<&Options::StripDebugInfo>},
  {"spirv-val", Flag, "", "Check the SPIR-V with the validator of SPIRV-Tools", choose<&Options::Validate>},
  {"spirv-addrspace-map", Valued, "FROM:TO,...",
   "The standard address space FROM is numbered TO in the IR", addAddressSpaces},
  {"spirv-emit-function-ptr-addr-space", Flag, "",
   "Put functions in CodeSectionINTEL, address space 9", choose<&Options::FunctionsInCodeSpace>},
  {"spirv-preserve-auxdata", Flag, "",
   "Carry the attributes and metadata of functions and variables", choose<&Options::PreserveAuxData>},
  {"preserve-ocl-kernel-arg-type-metadata-through-string", Flag, "",
   "Carry the type names of kernel arguments in OpString", choose<&Options::KeepKernelArgTypes>},

  {"From LLVM IR to SPIR-V", Heading},
  {"spirv-retarget", Flag, "", "Take IR for x86-64, AArch64, NVPTX or AMDGPU, and supply its C library",
   choose<&Options::Retarget>},
  {"spirv-recursion-depth", Valued, "N", "With that, how deep recursive calls may nest; by default 128",
   setRecursionDepth},
  {"spirv-allow-unknown-intrinsics", OptionRow::OptionalValue, "PREFIX,...",
   "Write these intrinsics, or any, as external calls", addIntrinsicPrefixes},
  {"spirv-fp-contract", Valued, "on|off|fast",
   "Contraction follows the IR, is forbidden, or is allowed", choose<&Options::Contract>},
  {"spirv-replace-fmuladd-with-ocl-mad", Flag, "",
   "Write llvm.fmuladd as mad (the default)", choose<&Options::FMulAddAsMad>},
  {"spirv-ext-inst", Valued, "none|OpenCL.std",
   "Write llvm.fmuladd as a product and a sum, or as mad", setExtInst},
  {"spirv-debug-info-version", Valued, "legacy|ocl-100|nonsemantic-shader-100|nonsemantic-shader-200",
   "The format of debug information; by default ocl-100", setDebugFormat},
  {"spirv-allow-extra-diexpressions", Flag, "",
   "Allow DWARF operations that the format does not have", choose<&Options::ExtraDIExpressions>},
  {"spirv-allow-extra-debug-types", Flag, "",
   "Keep debug types and scopes that spirv-val refuses", choose<&Options::ExtraDebugTypes>},
  {"spirv-trust-device-math", Flag, "",
   "For Vulkan: the device fuses fma, and its division and square root are precise",
   choose<&Options::TrustsDeviceMath>},
  {"spirv-mem2reg", Flag, "", "Promote variables to values first", choose<&Options::MemToReg>},
  {"spirv-lower-implicit-args", Flag, "",
   "Load Intel GPUs' implicit arguments in stack calls", choose<&Options::LowerImplicitArgs>},

  {"From SPIR-V to LLVM IR", Heading},
  {"spirv-target-env", Valued, "CL1.2|CL2.0|SPV-IR",
   "How to name builtins; by default CL1.2", choose<&Options::Builtins>},
  {"spirv-builtin-format", Valued, "function|global",
   "The form of builtin variables in SPV-IR", choose<&Options::BuiltinVariablesAsGlobals>},
  {"spirv-gen-kernel-arg-name-md", Flag, "", "Add !kernel_arg_name", choose<&Options::KernelArgNames>},
  {"spec-const", Valued, "\"ID:TYPE:VALUE ...\"", "Set specialisation constants, also in rewriting", addSpecConstants},
  {"spirv-keep-spec-constants", Flag, "",
   "Read the other specialisation constants as calls, not as their defaults", choose<&Options::KeepSpecConstants>},
  {"spirv-target-triple", Valued, "TRIPLE",
   "Give the IR this target's layout, address spaces and conventions", setTargetTriple},
  {"spirv-function-program-addrspace", Valued, "N",
   "The address space of functions; by default that of private memory", setFunctionSpace},

  {"Function variants, in reading", Heading},
  {"fnvar-spec-enable", Flag, "",
   "Choose the variants for a device; what is not stated matches any", choose<&Options::SelectVariants>},
  {"fnvar-category", Valued, "N", "The device's category", setDeviceNumber<&VariantDevice::Category>},
  {"fnvar-family", Valued, "N", "Its family", setDeviceNumber<&VariantDevice::Family>},
  {"fnvar-arch", Valued, "N", "Its architecture", setDeviceNumber<&VariantDevice::Architecture>},
  {"fnvar-target", Valued, "N", "Its instruction set", setDeviceNumber<&VariantDevice::Target>},
  {"fnvar-features", Valued, "N,...",
   "The features of that instruction set", addDeviceNumbers<&VariantDevice::Features>},
  {"fnvar-capabilities", Valued, "N,...", "Its SPIR-V capabilities", addDeviceNumbers<&VariantDevice::Capabilities>},
  {"fnvar-spv-out", Valued, "FILE", "Also save the chosen SPIR-V", setFile<&Invocation::VariantOutput>, Caller::Tool},

  {"Accepted, with no effect", Heading},
  {"spirv-debug", Flag, "", "", ignore},
  {"spirv-erase-cl-md", Flag, "", "", ignore},
  {"spirv-error-handling", Valued, "abort|exit|ignore", "", setErrorHandling},
  {"spirv-expand-step", Flag, "", "", ignore},
  {"spirv-lower-const-expr", Flag, "", "", ignore},
  {"spirv-use-llvm-backend-target", Flag, "", "", setFlag<&Settings::UsesBackEnd>},
  {"spirv-verify-regularize-passes", Flag, "", "", ignore},
};
// clang-format on

ArrayRef<OptionRow> spirv::optionTable() { return Rows; }

std::string OptionRow::usage() const {
  if (Takes == RequiredValue)
    return spelling() + (Name.size() == 1 ? ' ' : '=') + ValueName.str();
  if (Takes == OptionalValue)
    return spelling() + "[=" + ValueName.str() + ']';
  return spelling();
}

std::vector<StringRef> spirv::supportedExtensions() {
  std::vector<StringRef> Names;
  for (unsigned I = 0; I != spv::NumExtensions; ++I)
    if (auto Ext = static_cast<spv::Extension>(I); spv::isSupported(Ext))
      Names.push_back(spv::nameOf(Ext));
  return Names;
}

std::vector<StringRef> spirv::supportedCapabilities() {
  std::vector<StringRef> Names;
  for (const spv::Entry &Info :
       spv::enumerants(spv::OperandKind::Capability).entries())
    if (spv::AnyOpenCL.has(static_cast<spv::Capability>(Info.Number)))
      Names.push_back(Info.name());
  return Names;
}
