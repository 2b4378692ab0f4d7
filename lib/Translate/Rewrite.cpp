//===- Rewrite.cpp - From SPIR-V to SPIR-V --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Translate/Rewrite.h"

#include "Fit/Check.h"
#include "Fit/Lower.h"
#include "Fit/Prune.h"
#include "Fit/SpecConstants.h"
#include "Fit/Survey.h"
#include "Mapping/AuxData.h"
#include "Mapping/DebugInfo/Format.h"
#include "Mapping/KernelMetadata.h"
#include "Reader/Extensions/FunctionVariants.h"
#include "Translate/PlaceInText.h"
#include "Translate/Stack.h"
#include "Translate/Translate.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Section;

static Error refuseVariants() {
  return makeError(ErrorKind::Unsupported, {},
                   "the module has function variants; choose among them first, "
                   "with -r --fnvar-spec-enable --fnvar-spv-out=FILE");
}

Expected<std::optional<spv::Module>> spirv::chooseParts(const spv::Module &SPV,
                                                        const Options &Opts) {
  std::optional<spv::Module> Result;
  auto Latest = [&]() -> const spv::Module & { return Result ? *Result : SPV; };
  if (!Opts.SpecConstants.empty())
    if (Error E = setSpecConstants(SPV, Opts).moveInto(Result))
      return E;
  if (Opts.Kernels.empty() && !Opts.StripDebugInfo)
    return Result;
  if (hasVariants(SPV))
    return refuseVariants();
  if (Opts.StripDebugInfo)
    Result = stripDebugInfo(Latest());
  if (!Opts.Kernels.empty())
    if (Error E = keepKernels(Latest(), Opts.Kernels).moveInto(Result))
      return E;
  // In an excerpt, a declaration that no instruction needs may be for the
  // functions that were not parsed. So it stays only if the consumer takes it.
  return declareAnew(*Result, SPV, declaredPolicy(SPV),
                     SPV.IsExcerpt ? &Opts.Policy : nullptr);
}

Options spirv::optionsToCarry(const spv::Module &SPV, const Options &Given) {
  Options Opts;
  Opts.Builtins = Spelling::Friendly;
  Opts.KeepSpecConstants = true;
  Opts.UnknownIntrinsicPrefixes = {""};
  Opts.FMulAddAsMad = Given.FMulAddAsMad;
  Opts.TrustsDeviceMath = Given.TrustsDeviceMath;
  for (const spv::Instruction &I : SPV.section(Section::Imports)) {
    if (std::optional<debug::Format> Format =
            debug::Format::forImport(I.string(0)))
      Opts.DebugInfo = Format->Set;
    Opts.PreserveAuxData |= I.string(0) == AuxDataSet;
  }
  Opts.KeepKernelArgTypes = any_of(SPV.section(Section::Sources), [](auto &I) {
    return I.Opcode == spv::Op::String &&
           StringRef(I.string(0)).starts_with(KernelArgStrings[0]);
  });
  return Opts;
}

/// The user never sees the IR of a round trip, so a place in it means nothing.
static Error withoutPlaceInIR(Error E) {
  return relocate(std::move(E), [](const TranslationError &Failure) {
    Location Where = Failure.location();
    if (!Where.Word)
      Where.Context.clear();
    return Where;
  });
}

static Expected<spv::Module> translateAnew(const spv::Module &SPV,
                                           LLVMContext &Context,
                                           const Options &Given) {
  Options Opts = optionsToCarry(SPV, Given);
  // The module may be translated twice.
  StringSet<> Said;
  Opts.Warn = [&](StringRef Message) {
    if (Said.insert(Message).second)
      Given.warn(Message);
  };
  auto Translate = [&](const spv::Module &Old) -> Expected<spv::Module> {
    Opts.Policy = {};
    for (const spv::Instruction &I : Old.section(Section::Extensions))
      Opts.Policy.allow(extensionName(I));
    Expected<std::unique_ptr<Module>> M = translateToIR(Old, Context, Opts);
    if (!M)
      return M.takeError();
    Opts.Policy = Given.Policy;
    size_t Nesting = 0;
    if (Error E = verifyIR(**M, Opts, &Nesting))
      return E;
    spv::Module New;
    if (Error E = withStackFor(
            Nesting, [&] { return translateToSPIRV(**M, Opts).moveInto(New); }))
      return withoutPlaceInIR(std::move(E));
    return New;
  };
  Expected<spv::Module> New = withSpecConstantsKept(SPV, Translate);
  if (!New)
    return New;
  return declareAnew(*New, *New, Given.Policy);
}

Expected<std::optional<spv::Module>> spirv::fitSPIRV(const spv::Module &SPV,
                                                     LLVMContext &Context,
                                                     const Options &Opts) {
  const spv::Policy &Allowed = Opts.Policy;
  Error Misfit = checkFit(SPV, Allowed);
  // An environment has literal samplers only beside images.
  bool LacksImages = Allowed.hasEnvironment() &&
                     SPV.declares(spv::Capability::LiteralSampler) &&
                     !SPV.declares(spv::Capability::ImageBasic);
  if (!Misfit && !LacksImages)
    return std::nullopt;
  // Only the rules of kernels are known well enough to change a module.
  if (!SPV.declares(spv::Capability::Kernel))
    return Misfit;
  consumeError(std::move(Misfit));
  if (hasVariants(SPV))
    return refuseVariants();

  if (!SPV.declares(Allowed.api().Base))
    return translateAnew(SPV, Context, Opts);

  std::optional<spv::Module> Quiet = dropInformation(SPV, Opts);
  spv::Module Plain = dropHints(Quiet ? *Quiet : SPV, Allowed);
  spv::Module Result = declareAnew(Plain, SPV, Allowed);
  if (errorToBool(checkFit(Result, Allowed))) {
    if (Error E = translateAnew(Plain, Context, Opts).moveInto(Result))
      return E;
    if (Error E = checkFit(Result, Allowed))
      return E;
  }
  return Result;
}
