//===- Driver.cpp - Carry out a command line, in memory -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/Driver.h"

#include "Driver/Listings.h"
#include "Driver/Reflection.h"
#include "Fit/Check.h"
#include "Fit/Survey.h"
#include "Translate/Link.h"
#include "Translate/PlaceInText.h"
#include "Translate/Rewrite.h"
#include "Translate/Stack.h"
#include "Translate/Translate.h"
#include "libSPIRV/Binary.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

class Driver {
public:
  Driver(Invocation Job, ArrayRef<MemoryBufferRef> Inputs, LLVMContext &Context,
         Product &Result)
      : Job(std::move(Job)), Inputs(Inputs), Input(Inputs.front()),
        Context(Context), Result(Result), OS(Result.Bytes) {}

  Error run();

private:
  Error chooseAction();
  Options readingOptions() const;
  Error emit(const Module &M);
  void emit(const spv::Module &SPV);
  Error translate(Module &M, const Options &Opts);
  Error fromIR();
  Error toIR();
  Expected<std::unique_ptr<Module>> read(const spv::Module &SPV,
                                         const Options &Opts);
  Error fromSeveral();
  Error linkedToIR(Module &M);
  Error rewrite(const spv::Module &SPV);

  Invocation Job;
  ArrayRef<MemoryBufferRef> Inputs;
  /// The first of them.
  MemoryBufferRef Input;
  LLVMContext &Context;
  Product &Result;
  raw_string_ostream OS;
};

} // namespace

/// Allows the extension \p Name ahead of the user's choices, so that those can
/// override it. An environment says by itself which extensions there are.
static void allowByDefault(Settings &S, std::string Name) {
  if (!S.hasEnvironment())
    S.Extensions.insert(S.Extensions.begin(), {std::move(Name), true});
}

/// Unlike the library, the command line starts from all extensions.
Options Driver::readingOptions() const {
  Settings All = Job;
  allowByDefault(All, "all");
  return All.forReading();
}

Error Driver::emit(const Module &M) {
  Result.Suffix = Job.Do == Invocation::Legalize ? ".regularized.bc" : ".bc";
  Result.IsBinary = !Job.AsText;
  if (Job.AsText)
    return withStackToPrint(M, [&] {
      M.print(OS, /*AAW=*/nullptr);
      return Error::success();
    });
  WriteBitcodeToFile(M, OS);
  return Error::success();
}

void Driver::emit(const spv::Module &SPV) {
  bool Converts = Job.Do != Invocation::Translate;
  bool AsSpt = Converts ? Job.Do == Invocation::ToText : Job.AsSpt;
  Result.Suffix = AsSpt ? ".spt" : ".spv";
  if (Job.AsAssembly || (Job.AsText && !Job.AsSpt)) {
    spv::printAssembly(
        SPV, Converts ? spv::IdStyle::Lossless : spv::IdStyle::Names, OS);
  } else if (AsSpt) {
    spv::printSpt(SPV, OS);
  } else {
    Result.IsBinary = true;
    spv::encodeBinary(SPV, OS);
  }
}

Error Driver::translate(Module &M, const Options &Opts) {
  if (Job.Do == Invocation::Legalize) {
    if (Error E = legalizeForSPIRV(M, Opts))
      return E;
    return emit(M);
  }
  if (Job.Do == Invocation::Explain) {
    Expected<spv::Module> SPV = draftSPIRV(M, Opts);
    if (SPV)
      explain(*SPV, Opts.Policy, OS);
    return SPV.takeError();
  }
  Expected<spv::Module> SPV = translateToSPIRV(M, Opts);
  if (SPV && Job.Do == Invocation::Reflect)
    return printReflection(*SPV, OS);
  if (SPV)
    emit(*SPV);
  return SPV.takeError();
}

Error Driver::fromIR() {
  Options Opts = Job.forWriting();
  size_t Nesting = 0;
  Expected<std::unique_ptr<Module>> M =
      loadIR(Input, Context, Opts, &Nesting,
             Job.Do == Invocation::Legalize ? TypeTags::Keep : TypeTags::Drop);
  auto Translate = [&] { return translate(*M->release(), Opts); };
  Error E = M ? withStackFor(Nesting, Translate) : M.takeError();
  return isBitcode(Input.getBuffer()) ? std::move(E)
                                      : placeInIR(std::move(E), Input);
}

Expected<std::unique_ptr<Module>> Driver::read(const spv::Module &SPV,
                                               const Options &Opts) {
  return Job.VariantOutput.empty()
             ? translateToIR(SPV, Context, Opts)
             : translateVariantsToIR(SPV, Context, Opts, Result.Variants);
}

/// The SPIR-V is freed first, so that writing the IR can use its memory.
Error Driver::toIR() {
  Options Opts = readingOptions();
  std::unique_ptr<Module> M;
  auto Read = [&](const spv::Module &SPV) {
    return read(SPV, Opts).moveInto(M);
  };
  Error E =
      withSPIRV(Input, Opts, Read, {/*OnlyPreamble=*/false, Opts.Kernels});
  return E ? std::move(E) : emit(*M.release());
}

/// By way of SPIR-V, so that all the parts come out in one spelling.
Error Driver::linkedToIR(Module &M) {
  Options Reading = readingOptions(), Writing = Job.forWriting();
  Writing.Policy = Reading.Policy;
  Expected<spv::Module> SPV = translateToSPIRV(M, Writing);
  // Linking and writing have applied these options already.
  Reading.Kernels.clear();
  for (SpecConstantValue &Given : make_second_range(Reading.SpecConstants))
    Given.Bytes = 0;
  if (!SPV)
    return SPV.takeError();
  Expected<std::unique_ptr<Module>> Read = read(*SPV, Reading);
  return Read ? emit(*Read->release()) : Read.takeError();
}

Error Driver::fromSeveral() {
  if (Job.Do == Invocation::ListSpecConstants || Job.Do == Invocation::Report)
    return makeError(ErrorKind::InvalidUsage, {},
                     "only one module can be listed at a time");
  Expected<Linked> Whole = link(Inputs, Context, Job.forWriting());
  if (!Whole)
    return Whole.takeError();
  for (const std::string &Name : Whole->Extensions)
    allowByDefault(Job, Name);
  Module &M = *Whole->IR.release();
  return withStackFor(Whole->Nesting, [&] {
    return Job.Do == Invocation::ToIR ? linkedToIR(M)
                                      : translate(M, Job.forWriting());
  });
}

Error Driver::rewrite(const spv::Module &SPV) {
  Settings Own = Job;
  for (const spv::Instruction &I : SPV.section(spv::Section::Extensions))
    allowByDefault(Own, extensionName(I));
  Options Opts = Own.forWriting();

  Expected<std::optional<spv::Module>> Changed = chooseParts(SPV, Opts);
  if (!Changed)
    return Changed.takeError();
  const spv::Module &Chosen = *Changed ? **Changed : SPV;
  if (Job.Do == Invocation::Explain) {
    explain(Chosen, Opts.Policy, OS);
    return Error::success();
  }
  Expected<std::optional<spv::Module>> Fitted = std::nullopt;
  if (Job.describesConsumer())
    Fitted = fitSPIRV(Chosen, Context, Opts);
  if (!Fitted)
    return Fitted.takeError();
  const spv::Module &Final = *Fitted ? **Fitted : Chosen;
  if (Error E = &Final == &SPV ? Error::success() : finishSPIRV(Final, Opts))
    return E;
  if (Job.Do == Invocation::Reflect)
    return printReflection(Final, OS);
  emit(Final);
  return Error::success();
}

/// Settles the direction, where the command line leaves it to the files.
Error Driver::chooseAction() {
  StringRef Name = Input.getBufferIdentifier();
  StringRef Wanted = sys::path::extension(Job.Output);
  if (Job.Do == Invocation::Legalize && !Job.AsText &&
      is_contained({".spv", ".spt", ".spvasm"}, Wanted))
    return makeError(ErrorKind::InvalidUsage, {},
                     "-s writes LLVM IR, but '{0}' is named as SPIR-V",
                     Job.Output);
  if (Job.Do != Invocation::Translate)
    return Error::success();
  if (Inputs.size() > 1) {
    Job.AsAssembly |= Wanted == ".spvasm";
    Job.AsSpt |= Wanted == ".spt";
    return Error::success();
  }
  if (!isSPIRV(Input.getBuffer()))
    return Error::success();
  // A build that means to make SPIR-V must not be handed IR without a word.
  if (Name.ends_with(".bc") || Name.ends_with(".ll"))
    return makeError(
        ErrorKind::InvalidIR, {},
        "'{0}' is named as LLVM IR, but holds SPIR-V; -r translates it", Name);
  Job.AsAssembly |= Wanted == ".spvasm";
  if (Wanted == ".spt" || Wanted == ".spvasm" ||
      (Wanted == ".spv" && Job.AsSpt))
    Job.Do = Invocation::ToText;
  else
    Job.Do = Wanted == ".spv" ? Invocation::ToBinary : Invocation::ToIR;
  return Error::success();
}

Error Driver::run() {
  if (Job.hasInput() && !Input.getBufferSize())
    return makeError(ErrorKind::InvalidValue, {}, "the input '{0}' is empty",
                     Input.getBufferIdentifier());
  if (Error E = chooseAction())
    return E;
  if (Job.Opts.SelectVariants && Job.hasInput() && Job.Do != Invocation::ToIR)
    return makeError(ErrorKind::InvalidUsage, {},
                     "--fnvar-spec-enable is only for reading SPIR-V");
  if (Job.hasInput() && Inputs.size() > 1)
    return fromSeveral();

  switch (Job.Do) {
  case Invocation::Translate:
  case Invocation::Legalize:
    return fromIR();
  case Invocation::ToIR:
    return toIR();
  case Invocation::Explain:
  case Invocation::Reflect:
    if (!isSPIRV(Input.getBuffer()))
      return fromIR();
    [[fallthrough]];
  case Invocation::ToText:
  case Invocation::ToBinary:
    return withSPIRV(Input, Job.forWriting(),
                     [&](const spv::Module &SPV) { return rewrite(SPV); });
  case Invocation::ListSpecConstants:
    return withSPIRV(Input, Job.Opts, [&](const spv::Module &SPV) {
      return printSpecConstants(SPV, OS);
    });
  case Invocation::Report:
    return printReport(Input, OS);
  case Invocation::ListExtensions:
    printExtensions(OS);
    break;
  case Invocation::Version:
    printVersion(OS);
    break;
  case Invocation::Help:
    printHelp(OS);
  }
  return Error::success();
}

Expected<Product> spirv::execute(const Invocation &Job,
                                 ArrayRef<MemoryBufferRef> Inputs,
                                 LLVMContext &Context) {
  Product Result;
  if (Error E = Driver(Job, Inputs, Context, Result).run())
    return E;
  return Result;
}
