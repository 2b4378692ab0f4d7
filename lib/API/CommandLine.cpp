//===- CommandLine.cpp - Options as the command line spells them ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "API/CommandLine.h"

#include "Mapping/Table.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

struct ParserState : Invocation {
  /// Applied last, since the direction decides what they start from. No
  /// extension means all of them.
  SmallVector<std::pair<std::optional<spv::Extension>, bool>> Extensions;
  bool HasInput = false;
  bool HasVariantOption = false;
};

struct OptionRow {
  enum Syntax : uint8_t {
    /// Takes no value, or "=true" or "=false".
    Flag,
    RequiredValue,
    /// Only after '='.
    OptionalValue,
    /// Not an option, but a heading in the help.
    Heading,
  };

  StringLiteral Name;
  Syntax Takes;
  /// Names the value in the help. Alternatives are separated by '|'.
  StringLiteral ValueName;
  StringLiteral Help;
  /// \p Choice is the index among the alternatives, or a flag's value.
  Error (*Apply)(ParserState &S, StringRef Value, unsigned Choice);
};

} // namespace

template <typename... Ts>
static Error usage(const char *Format, Ts &&...Values) {
  return makeError(ErrorKind::InvalidInput, {}, Format,
                   std::forward<Ts>(Values)...);
}

/// Sets a flag or an enumeration.
template <auto Field>
static Error choose(ParserState &S, StringRef, unsigned Choice) {
  S.Opts.*Field =
      static_cast<std::remove_reference_t<decltype(S.Opts.*Field)>>(Choice);
  return Error::success();
}

template <Invocation::Action Action>
static Error act(ParserState &S, StringRef, unsigned IsSet) {
  bool Translates =
      Action == Invocation::ToIR || Action == Invocation::Legalize;
  if (IsSet && Translates && S.Do != Action &&
      (S.Do == Invocation::ToIR || S.Do == Invocation::Legalize))
    return usage("-r and -s cannot be used together");
  // The actions that only print come last, and take precedence.
  if (IsSet)
    S.Do = std::max(S.Do, Action);
  return Error::success();
}

static Error setOutput(ParserState &S, StringRef Value, unsigned) {
  S.Output = Value;
  return Error::success();
}

static Error setMaxVersion(ParserState &S, StringRef, unsigned Minor) {
  S.Opts.Policy.setMaxVersion(
      static_cast<spv::Version>(spv::word(spv::Version::V1_0) | Minor << 8));
  return Error::success();
}

static Error addExtensions(ParserState &S, StringRef List, unsigned) {
  for (StringRef Item : split(List, ',')) {
    StringRef Name = Item.drop_front(!Item.empty());
    if (!Item.starts_with("+") && !Item.starts_with("-"))
      return usage("'{0}' in --spirv-ext does not start with + or -", Item);
    std::optional<spv::Extension> Ext = spv::findExtension(Name);
    if (Name != "all" && !(Ext && spv::isSupported(*Ext)))
      return usage("unknown extension '{0}' in --spirv-ext", Name);
    S.Extensions.emplace_back(Ext, Item.front() == '+');
  }
  return Error::success();
}

static Error addIntrinsicPrefixes(ParserState &S, StringRef List, unsigned) {
  for (StringRef Prefix : split(List, ','))
    S.Opts.UnknownIntrinsicPrefixes.emplace_back(Prefix);
  // Every name starts with the empty prefix.
  if (List.empty())
    S.Opts.UnknownIntrinsicPrefixes.emplace_back();
  return Error::success();
}

/// An unsigned decimal integer, or for a float a decimal number or its bits.
static std::optional<SpecConstantValue> parseSpecConstant(StringRef Type,
                                                          StringRef Text) {
  unsigned Width = 0;
  if (!is_contained({"i1", "i8", "i16", "i32", "i64", "f16", "f32", "f64"},
                    Type) ||
      Type.drop_front().getAsInteger(10, Width))
    return std::nullopt;
  SpecConstantValue Result{0, divideCeil(Width, 8U)};
  bool IsFloat = Type.front() == 'f';
  if (!IsFloat || Text.consume_front_insensitive("0x")) {
    bool Fits = !Text.getAsInteger(IsFloat ? 16 : 10, Result.Bits) &&
                isUIntN(Width, Result.Bits);
    return Fits ? std::optional(Result) : std::nullopt;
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

static Error addSpecConstants(ParserState &S, StringRef List, unsigned) {
  SmallVector<StringRef> Items;
  SplitString(List, Items);
  for (StringRef Item : Items) {
    auto [IdText, Rest] = Item.split(':');
    auto [Type, Text] = Rest.split(':');
    uint32_t SpecId = 0;
    std::optional<SpecConstantValue> Value = parseSpecConstant(Type, Text);
    if (IdText.getAsInteger(10, SpecId) || !Value)
      return usage("'{0}' in --spec-const is not ID:TYPE:VALUE, with a type of "
                   "i1, i8, i16, "
                   "i32, i64, f16, f32 or f64 and a value that fits it",
                   Item);
    S.Opts.SpecConstants[SpecId] = *Value;
  }
  return Error::success();
}

static Error addNumbers(ParserState &S, ArrayRef<StringRef> Items,
                        std::vector<uint32_t> &Numbers) {
  S.HasVariantOption = true;
  for (StringRef Item : Items)
    if (Item.getAsInteger(0, Numbers.emplace_back()))
      return usage("'{0}' in an --fnvar-* option is not a 32-bit number", Item);
  return Error::success();
}

template <auto Field>
static Error setDeviceNumber(ParserState &S, StringRef Value, unsigned) {
  std::vector<uint32_t> Number;
  Error E = addNumbers(S, Value, Number);
  S.Opts.Device.*Field = Number.front();
  return E;
}

template <auto Field>
static Error addDeviceNumbers(ParserState &S, StringRef List, unsigned) {
  auto &Numbers = S.Opts.Device.*Field;
  SmallVector<StringRef> Items;
  SplitString(List, Items, ",");
  return addNumbers(S, Items, Numbers ? *Numbers : Numbers.emplace());
}

static Error setVariantOutput(ParserState &S, StringRef Value, unsigned) {
  S.HasVariantOption = true;
  S.VariantOutput = Value;
  return Error::success();
}

// clang-format off
static constexpr OptionRow OptionTable[] = {
  {"General", OptionRow::Heading, "", "", nullptr},
  {"o", OptionRow::RequiredValue, "FILE", "Write to FILE; - is the standard output", setOutput},
  {"r", OptionRow::Flag, "", "Translate SPIR-V to bitcode", act<Invocation::ToIR>},
  {"s", OptionRow::Flag, "", "Write the legalised IR as bitcode", act<Invocation::Legalize>},
  {"spirv-max-version", OptionRow::RequiredValue, "1.0|1.1|1.2|1.3|1.4|1.5|1.6",
   "The latest version of SPIR-V to write or accept", setMaxVersion},
  {"spirv-ext", OptionRow::RequiredValue, "+NAME,-NAME,+all,-all",
   "The extensions to allow: by default none to write, all to read", addExtensions},
  {"preserve-ocl-kernel-arg-type-metadata-through-string", OptionRow::Flag, "",
   "Carry the type names of kernel arguments in OpString", choose<&Options::KeepKernelArgTypes>},
  {"spirv-emit-function-ptr-addr-space", OptionRow::Flag, "",
   "Put functions in CodeSectionINTEL, address space 9", choose<&Options::FunctionsInCodeSpace>},
  {"spirv-preserve-auxdata", OptionRow::Flag, "",
   "Carry the attributes and metadata of functions and variables", choose<&Options::PreserveAuxData>},
  {"help", OptionRow::Flag, "", "Print this help", act<Invocation::Help>},
  {"version", OptionRow::Flag, "", "Print the version", act<Invocation::Version>},

  {"From LLVM IR to SPIR-V", OptionRow::Heading, "", "", nullptr},
  {"spirv-allow-unknown-intrinsics", OptionRow::OptionalValue, "PREFIX,...",
   "Write these intrinsics, or any, as external calls", addIntrinsicPrefixes},
  {"spirv-fp-contract", OptionRow::RequiredValue, "on|off|fast",
   "Contraction follows the IR, is forbidden, or is allowed", choose<&Options::Contract>},
  {"spirv-replace-fmuladd-with-ocl-mad", OptionRow::Flag, "",
   "Write llvm.fmuladd as mad (the default)", choose<&Options::FMulAddAsMad>},
  {"spirv-debug-info-version", OptionRow::RequiredValue, "legacy|ocl-100|nonsemantic-shader-100|nonsemantic-shader-200",
   "The format of debug information; by default ocl-100", choose<&Options::DebugInfo>},
  {"spirv-allow-extra-diexpressions", OptionRow::Flag, "",
   "Allow DWARF operations that the format does not have", choose<&Options::ExtraDIExpressions>},
  {"spirv-mem2reg", OptionRow::Flag, "", "Promote variables to values first", choose<&Options::MemToReg>},
  {"spirv-lower-implicit-args", OptionRow::Flag, "",
   "Load Intel GPUs' implicit arguments in stack calls", choose<&Options::LowerImplicitArgs>},

  {"From SPIR-V to LLVM IR", OptionRow::Heading, "", "", nullptr},
  {"spirv-target-env", OptionRow::RequiredValue, "CL1.2|CL2.0|SPV-IR",
   "How to name builtins", choose<&Options::Builtins>},
  {"spirv-builtin-format", OptionRow::RequiredValue, "function|global",
   "The form of builtin variables in SPV-IR", choose<&Options::BuiltinVariablesAsGlobals>},
  {"spirv-gen-kernel-arg-name-md", OptionRow::Flag, "", "Add !kernel_arg_name", choose<&Options::KernelArgNames>},
  {"spec-const", OptionRow::RequiredValue, "\"ID:TYPE:VALUE ...\"", "Set specialisation constants", addSpecConstants},
  {"spec-const-info", OptionRow::Flag, "", "List the specialisation constants", act<Invocation::ListSpecConstants>},

  {"Function variants, with -r", OptionRow::Heading, "", "", nullptr},
  {"fnvar-spec-enable", OptionRow::Flag, "",
   "Choose the variants for a device; what is not stated matches any", choose<&Options::SelectVariants>},
  {"fnvar-category", OptionRow::RequiredValue, "N", "The device's category", setDeviceNumber<&VariantDevice::Category>},
  {"fnvar-family", OptionRow::RequiredValue, "N", "Its family", setDeviceNumber<&VariantDevice::Family>},
  {"fnvar-arch", OptionRow::RequiredValue, "N", "Its architecture", setDeviceNumber<&VariantDevice::Architecture>},
  {"fnvar-target", OptionRow::RequiredValue, "N", "Its instruction set", setDeviceNumber<&VariantDevice::Target>},
  {"fnvar-features", OptionRow::RequiredValue, "N,...",
   "The features of that instruction set", addDeviceNumbers<&VariantDevice::Features>},
  {"fnvar-capabilities", OptionRow::RequiredValue, "N,...",
   "Its SPIR-V capabilities", addDeviceNumbers<&VariantDevice::Capabilities>},
  {"fnvar-spv-out", OptionRow::RequiredValue, "FILE", "Also save the chosen SPIR-V", setVariantOutput},
};
// clang-format on

static Error apply(ParserState &S, const OptionRow &Row, StringRef Value) {
  StringRef Alternatives = Row.Takes == OptionRow::Flag
                               ? StringLiteral("false|true")
                               : Row.ValueName;
  if (!Alternatives.contains('|'))
    return Row.Apply(S, Value, 0);
  if (Row.Takes == OptionRow::Flag && (Value == "0" || Value == "1"))
    return Row.Apply(S, Value, Value == "1");
  SmallVector<StringRef> Names;
  Alternatives.split(Names, '|');
  if (const StringRef *Found = find(Names, Value); Found != Names.end())
    return Row.Apply(S, Value, Found - Names.begin());
  return usage("'{0}' is not a value of --{1}; those are {2}", Value, Row.Name,
               Alternatives);
}

/// Parses the first of \p Arguments, and removes what it took.
static Error parseArgument(ParserState &S, ArrayRef<const char *> &Arguments) {
  StringRef Argument = Arguments.front();
  Arguments = Arguments.drop_front();
  if (Argument == "-" || !Argument.starts_with("-")) {
    if (std::exchange(S.HasInput, true))
      return usage("there are two inputs, '{0}' and '{1}'", S.Input, Argument);
    S.Input = Argument;
    return Error::success();
  }

  auto [Name, Value] =
      Argument.drop_front(Argument.starts_with("--") ? 2 : 1).split('=');
  const OptionRow *Row = findRow(OptionTable, &OptionRow::Name, Name);
  if (!Row || Row->Takes == OptionRow::Heading)
    return usage("unknown option '{0}'; --help lists the options", Argument);
  if (!Argument.contains('=') && Row->Takes == OptionRow::Flag)
    Value = "true";
  if (!Argument.contains('=') && Row->Takes == OptionRow::RequiredValue) {
    if (Arguments.empty())
      return usage("{0} needs a value", Argument);
    Value = Arguments.front();
    Arguments = Arguments.drop_front();
  }
  return apply(S, *Row, Value);
}

Expected<Invocation> spirv::parseCommandLine(ArrayRef<const char *> Arguments) {
  ParserState S;
  while (!Arguments.empty())
    if (Error E = parseArgument(S, Arguments))
      return E;

  if ((S.HasVariantOption || S.Opts.SelectVariants) &&
      S.Do < Invocation::Help &&
      (S.Do != Invocation::ToIR || !S.Opts.SelectVariants))
    return usage("the --fnvar-* options need -r and --fnvar-spec-enable");

  spv::Policy &Policy = S.Opts.Policy;
  auto AllowAll = [&](bool Allowed) {
    Policy.allowAll(Allowed);
    // Only in writing do untyped pointers have to be named.
    if (S.Do == Invocation::ToIR)
      Policy.allow(spv::Extension::SPV_KHR_untyped_pointers, Allowed);
  };
  AllowAll(S.Do == Invocation::ToIR);
  if (S.Opts.DebugInfo >= DebugFormat::Shader100 || S.Opts.PreserveAuxData)
    Policy.allow(spv::Extension::SPV_KHR_non_semantic_info);
  for (auto [Ext, Allowed] : S.Extensions)
    if (Ext)
      Policy.allow(*Ext, Allowed);
    else
      AllowAll(Allowed);
  return static_cast<Invocation &&>(S);
}

void spirv::printHelp(raw_ostream &OS) {
  OS << "usage: llvm-spirv [OPTION...] [FILE]\n\n"
        "Translates LLVM IR, as bitcode or text, to SPIR-V, or back with -r.\n";
  for (const OptionRow &Row : OptionTable) {
    if (Row.Takes == OptionRow::Heading) {
      OS << '\n' << Row.Name << ":\n";
      continue;
    }
    bool IsShort = Row.Name.size() == 1;
    OS << (IsShort ? "  -" : "  --") << Row.Name;
    if (Row.Takes == OptionRow::RequiredValue)
      OS << (IsShort ? ' ' : '=') << Row.ValueName;
    if (Row.Takes == OptionRow::OptionalValue)
      OS << "[=" << Row.ValueName << ']';
    OS << "\n      " << Row.Help << '\n';
  }
}
