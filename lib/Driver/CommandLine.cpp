//===- CommandLine.cpp - Parse the arguments of llvm-spirv ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/CommandLine.h"

#include "Driver/OptionTable.h"
#include "Support/Suggestion.h"

using namespace llvm;
using namespace llvm::spirv;

template <typename... Ts>
static Error usage(const char *Format, Ts &&...Values) {
  return makeError(ErrorKind::InvalidUsage, {}, Format,
                   std::forward<Ts>(Values)...);
}

static Error unknownOption(StringRef Argument, StringRef Name) {
  SmallVector<StringRef, 64> Names;
  for (const OptionRow &Row : optionTable())
    if (Row.Takes != OptionRow::Heading && Row.Name.size() > 1)
      Names.push_back(Row.Name);
  std::string Hint = suggestion(Name, Names, "--");
  return usage("unknown option '{0}'{1}", Argument,
               Hint.empty() ? "; --help lists the options" : Hint);
}

static Error apply(Invocation &Job, const OptionRow &Row, StringRef Value) {
  bool IsFlag = Row.Takes == OptionRow::Flag;
  StringRef Alternatives = IsFlag ? StringLiteral("false|true") : Row.ValueName;
  if (!Alternatives.contains('|'))
    return Row.Apply(Job, Value, 0);
  if (IsFlag && (Value == "0" || Value == "1"))
    return Row.Apply(Job, Value, Value == "1");
  SmallVector<StringRef> Names;
  Alternatives.split(Names, '|');
  for (auto [Index, Name] : enumerate(Names))
    if (IsFlag ? Name.equals_insensitive(Value) : Name == Value)
      return Row.Apply(Job, Value, Index);
  return makeError(ErrorKind::InvalidValue, {},
                   "'{0}' is not a value of {1}; those are {2}", Value,
                   Row.spelling(), Alternatives);
}

namespace {

class ArgumentParser {
public:
  ArgumentParser(ArrayRef<StringRef> Arguments, Caller From, Invocation &Job)
      : Rest(Arguments), From(From), Job(Job) {}

  Error run();

private:
  StringRef take() { return std::exchange(Rest, Rest.drop_front()).front(); }
  Error parseInput(StringRef Argument);
  Error parseOption(StringRef Argument);
  Error checkCombination() const;

  ArrayRef<StringRef> Rest;
  Caller From;
  Invocation &Job;
  /// The names of the options so far.
  SmallVector<StringRef> Given;
};

} // namespace

Error ArgumentParser::parseInput(StringRef Argument) {
  if (From != Caller::Tool)
    return usage("'{0}' is not an option, and the library reads no files",
                 Argument);
  Job.Inputs.emplace_back(Argument);
  return Error::success();
}

Error ArgumentParser::parseOption(StringRef Argument) {
  auto [Name, Value] =
      Argument.drop_front(Argument.starts_with("--") ? 2 : 1).split('=');
  StringRef Wanted = Name == "h" ? "help" : Name;
  const OptionRow *Row = find_if(optionTable(), [&](const OptionRow &Row) {
    return Row.Name == Wanted && Row.Takes != OptionRow::Heading;
  });
  if (Row == optionTable().end())
    return unknownOption(Argument, Name);
  if (Row->Needs > From)
    return usage("{0} is only for the command line", Row->spelling());

  if (!Argument.contains('=') && Row->Takes == OptionRow::Flag)
    Value = "true";
  if (!Argument.contains('=') && Row->Takes == OptionRow::RequiredValue) {
    if (Rest.empty())
      return usage("{0} needs a value", Argument);
    Value = take();
  }
  Given.push_back(Row->Name);
  return apply(Job, *Row, Value);
}

Error ArgumentParser::checkCombination() const {
  if (!Job.hasInput())
    return Error::success();
  // The second of two files is often meant as the output.
  if (Job.Inputs.size() > 1 && Job.Output.empty() && !Job.AsText &&
      !Job.onlyPrints())
    return usage("there are several inputs, '{0}' and '{1}'; -o names the "
                 "output of linking them",
                 Job.Inputs[0], Job.Inputs[1]);
  size_t Sets = count(Given, "spirv-ext-inst");
  if (Sets > 1 ||
      (Sets && is_contained(Given, "spirv-replace-fmuladd-with-ocl-mad")))
    return usage("--spirv-ext-inst may be given once, and not with "
                 "--spirv-replace-fmuladd-with-ocl-mad");
  if (!Job.Opts.SelectVariants && any_of(Given, [](StringRef Name) {
        return Name.starts_with("fnvar-") && Name != "fnvar-spec-enable";
      }))
    return usage("the --fnvar-* options need --fnvar-spec-enable");
  if (Job.Do == Invocation::ToBinary && (Job.AsText || Job.AsAssembly))
    return usage("-to-binary cannot write text");
  return Error::success();
}

Error ArgumentParser::run() {
  bool OptionsEnded = false;
  while (!Rest.empty()) {
    StringRef Argument = take();
    bool IsOption = !OptionsEnded && Argument.size() > 1 && Argument[0] == '-';
    if (IsOption && Argument == "--")
      OptionsEnded = true;
    else if (Error E = IsOption ? parseOption(Argument) : parseInput(Argument))
      return E;
  }
  if (Job.Inputs.empty())
    Job.Inputs.emplace_back("-");
  return checkCombination();
}

Expected<Invocation> spirv::parseCommandLine(ArrayRef<StringRef> Arguments,
                                             Caller From,
                                             const Settings &Start) {
  Invocation Job{Start};
  if (Error E = ArgumentParser(Arguments, From, Job).run())
    return E;
  return Job;
}
