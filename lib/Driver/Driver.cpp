//===- Driver.cpp - Carry out a command line, in memory -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/Driver.h"

#include "Driver/Listings.h"
#include "Translate/PlaceInText.h"
#include "Translate/Stack.h"
#include "Translate/Translate.h"
#include "libSPIRV/Binary.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

class Driver {
public:
  Driver(const Invocation &Job, MemoryBufferRef Input, LLVMContext &Context,
         Product &Result)
      : Job(Job), Input(Input), Context(Context), Result(Result),
        OS(Result.Bytes) {}

  Error run();

private:
  Options readingOptions() const;
  Error emit(const Module &M);
  void emit(const spv::Module &SPV);
  Error translate(Module &M, const Options &Opts);
  Error fromIR();
  Error toIR();

  const Invocation &Job;
  MemoryBufferRef Input;
  LLVMContext &Context;
  Product &Result;
  raw_string_ostream OS;
};

} // namespace

/// Unlike the library, the command line starts from all extensions.
Options Driver::readingOptions() const {
  Settings All = Job;
  All.Extensions.insert(All.Extensions.begin(), {"all", true});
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
  // A conversion must lose nothing, and names stand for other numbers.
  if (Job.AsAssembly || (Job.AsText && !Job.AsSpt)) {
    spv::printAssembly(
        SPV, Converts ? spv::IdStyle::Numbers : spv::IdStyle::Names, OS);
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
  Expected<spv::Module> SPV = translateToSPIRV(M, Opts);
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

Error Driver::toIR() {
  Options Opts = readingOptions();
  return withSPIRV(Input, Opts, [&](const spv::Module &SPV) {
    Expected<std::unique_ptr<Module>> M =
        Job.VariantOutput.empty()
            ? translateToIR(SPV, Context, Opts)
            : translateVariantsToIR(SPV, Context, Opts, Result.Variants);
    return M ? emit(*M->release()) : M.takeError();
  });
}

Error Driver::run() {
  if (Job.hasInput() && !Input.getBufferSize())
    return makeError(ErrorKind::InvalidValue, {}, "the input '{0}' is empty",
                     Input.getBufferIdentifier());
  bool Reads = Job.Do == Invocation::ToIR ||
               (Job.Do == Invocation::Translate && isSPIRV(Input.getBuffer()));
  // A build that means to make SPIR-V must not be handed IR without a word.
  StringRef Name = Input.getBufferIdentifier();
  if (Reads && Job.Do == Invocation::Translate &&
      (Name.ends_with(".bc") || Name.ends_with(".ll")))
    return makeError(
        ErrorKind::InvalidIR, {},
        "'{0}' is named as LLVM IR, but holds SPIR-V; -r translates it", Name);
  if (Job.Opts.SelectVariants && Job.hasInput() && !Reads)
    return makeError(ErrorKind::InvalidUsage, {},
                     "--fnvar-spec-enable is only for reading SPIR-V");

  switch (Job.Do) {
  case Invocation::Translate:
  case Invocation::ToIR:
  case Invocation::Legalize:
    return Reads ? toIR() : fromIR();
  case Invocation::ToText:
  case Invocation::ToBinary:
    return withSPIRV(Input, Job.Opts, [&](const spv::Module &SPV) {
      emit(SPV);
      return Error::success();
    });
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

Expected<Product> spirv::execute(const Invocation &Job, MemoryBufferRef Input,
                                 LLVMContext &Context) {
  Product Result;
  if (Error E = Driver(Job, Input, Context, Result).run())
    return E;
  return Result;
}
