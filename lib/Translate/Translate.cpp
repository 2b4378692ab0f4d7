//===- Translate.cpp - Whole translations ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Translate/Translate.h"

#include "Fit/Check.h"
#include "Fit/Lower.h"
#include "Fit/Survey.h"
#include "Legalize/OpenCL/Pipeline.h"
#include "Legalize/Vulkan/Pipeline.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Triples.h"
#include "Reader/Extensions/FunctionVariants.h"
#include "Reader/OpenCL/Target.h"
#include "Reader/Reader.h"
#include "Reader/Vulkan/Target.h"
#include "Support/Compat.h"
#include "Support/Table.h"
#include "Translate/AddressSpaceMap.h"
#include "Translate/Handles.h"
#include "Translate/PlaceInText.h"
#include "Translate/Retarget.h"
#include "Translate/Rewrite.h"
#include "Translate/Validator.h"
#include "Writer/OpenCL/Target.h"
#include "Writer/Vulkan/Target.h"
#include "Writer/Writer.h"

#include "llvm/BinaryFormat/Magic.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {
struct TargetRow {
  const spv::ClientAPI *API;
  Pipeline (*Passes)();
  TargetFactory *Writer;
};
} // namespace

static const TargetRow &targetFor(const Options &Opts) {
  static constexpr TargetRow Targets[] = {
      {&spv::AnyOpenCL, openCLPipeline, makeOpenCLWriter},
      {&spv::AnyVulkan, vulkanPipeline, makeVulkanWriter}};
  return *findRow(Targets, &TargetRow::API, &Opts.Policy.api());
}

Error spirv::legalizeForSPIRV(Module &M, const Options &Opts) {
  if (Opts.StripDebugInfo)
    StripDebugInfo(M);
  // This comes first: renumbering finds OpenCL C's builtins only in a module
  // that is marked as OpenCL.
  if (Opts.Policy.hasEnvironment())
    assumeOpenCL(M);
  if (!Opts.AddressSpaces.empty()) {
    if (Error E = useStandardAddressSpaces(M, Opts))
      return E;
    // Some intrinsics take pointers only in one space.
    if (Error E = verifyIR(M, Opts))
      return E;
  }
  return legalize(M, optionsForTriple(M, Opts), targetFor(Opts).Passes());
}

static Expected<spv::Module> write(Module &M, const Options &Opts,
                                   spv::Shortfall &Lacked) {
  if (Error E = legalizeForSPIRV(M, Opts))
    return E;
  return writeModule(M, optionsForTriple(M, Opts), *targetFor(Opts).Writer,
                     Lacked);
}

Expected<spv::Module> spirv::draftSPIRV(Module &M, const Options &Opts) {
  spv::Shortfall Lacked;
  return write(M, Opts, Lacked);
}

Error spirv::finishSPIRV(const spv::Module &SPV, const Options &Opts) {
  if (!Opts.Kernels.empty())
    warnOfImports(SPV, Opts);
  if (!Opts.Validate)
    return Error::success();
  std::string Binary;
  raw_string_ostream OS(Binary);
  spv::encodeBinary(SPV, OS);
  return validate(Binary);
}

Expected<spv::Module> spirv::translateToSPIRV(Module &M, const Options &Opts) {
  spv::Shortfall Lacked;
  Expected<spv::Module> SPV = write(M, Opts, Lacked);
  if (!SPV)
    return SPV;
  // The writer does not leave out the debug information that a device lacks,
  // because its OpLine instructions are to stay.
  if (Opts.Policy.hasEnvironment())
    if (std::optional<spv::Module> Quiet = dropInformation(*SPV, Opts))
      *SPV = declareAnew(*Quiet, *SPV, declaredPolicy(*SPV));
  if (Error E = checkWritten(*SPV, optionsForTriple(M, Opts).Policy,
                             std::move(Lacked)))
    return E;
  if (Error E = finishSPIRV(*SPV, Opts))
    return E;
  return SPV;
}

bool spirv::isSPIRV(StringRef Bytes) {
  return spv::isBinary(Bytes) || spv::textFormOf(Bytes);
}

static Error withBinary(StringRef Binary, const Options &Opts,
                        function_ref<Error(const spv::Module &)> Use,
                        const spv::Wanted &Part) {
  Expected<spv::Module> SPV = spv::parseBinary(Binary, Part);
  if (!SPV)
    return SPV.takeError();
  if (Opts.Validate)
    if (Error E = validate(Binary))
      return E;
  return Use(*SPV);
}

Error spirv::withSPIRV(MemoryBufferRef Input, const Options &Opts,
                       function_ref<Error(const spv::Module &)> Use,
                       const spv::Wanted &Part) {
  StringRef Bytes = Input.getBuffer(), File = Input.getBufferIdentifier();
  if (identify_magic(Bytes) == file_magic::bitcode)
    return makeError(ErrorKind::InvalidInput, {},
                     "not a SPIR-V module: the input is LLVM bitcode");
  std::optional<spv::TextForm> Form =
      spv::isBinary(Bytes) ? std::nullopt : spv::textFormOf(Bytes);
  if (!Form)
    return withBinary(Bytes, Opts, Use, Part);
  Expected<spv::Assembled> Text =
      Form == spv::TextForm::Spt
          ? spv::parseSpt(Bytes)
          : spv::parseAssembly(Bytes, Opts.Policy.maxVersion());
  if (!Text)
    return placeInSPIRV(Text.takeError(), File, nullptr);
  return placeInSPIRV(withBinary(Text->bytes(), Opts, Use, Part), File, &*Text);
}

static Expected<std::unique_ptr<Module>>
read(const spv::Module &SPV, LLVMContext &Context, const Options &Opts) {
  if (Error E = checkChosenAddressSpaces(Opts))
    return E;
  if (Error E = checkFit(SPV, Opts.Policy))
    return E;
  if (!Opts.Kernels.empty())
    warnOfImports(SPV, Opts);
  bool Retargets = !Opts.TargetTriple.empty();
  bool Renumbers =
      Retargets || !Opts.AddressSpaces.empty() || Opts.FunctionSpace;
  // Pointers to functions must not move with those to private memory.
  Options Apart = Opts;
  Apart.FunctionsInCodeSpace |= Renumbers;
  Expected<std::unique_ptr<Module>> M =
      readModule(SPV, Context, Apart,
                 SPV.isShader() ? makeVulkanReader : makeOpenCLReader);
  if (!M)
    return M;
  if (compat::OpenCLHandlesArePointers && Opts.Builtins != Spelling::Friendly)
    usePointersForHandles(**M);
  if (!Renumbers)
    return M;
  if (!Retargets)
    useChosenAddressSpaces(**M, Opts);
  else if (Error E = retarget(**M, Opts))
    return E;
  if (Error E = verifyIR(**M, Opts))
    return E;
  return M;
}

Expected<std::unique_ptr<Module>> spirv::translateToIR(const spv::Module &SPV,
                                                       LLVMContext &Context,
                                                       const Options &Opts) {
  if (hasVariants(SPV)) {
    Expected<spv::Module> Chosen = selectVariants(SPV, Opts);
    return Chosen ? translateToIR(*Chosen, Context, Opts) : Chosen.takeError();
  }
  if (Opts.Kernels.empty() && !Opts.StripDebugInfo)
    return read(SPV, Context, Opts);
  Expected<std::optional<spv::Module>> Parts = chooseParts(SPV, Opts);
  if (!Parts)
    return Parts.takeError();
  Options Rest = Opts;
  Rest.SpecConstants.clear();
  return read(**Parts, Context, Rest);
}

Expected<std::unique_ptr<Module>>
spirv::translateVariantsToIR(const spv::Module &SPV, LLVMContext &Context,
                             const Options &Opts, std::string &Chosen) {
  Expected<spv::Module> Variants = selectVariants(SPV, Opts);
  if (!Variants)
    return Variants.takeError();
  raw_string_ostream OS(Chosen);
  spv::encodeBinary(*Variants, OS);
  return translateToIR(*Variants, Context, Opts);
}
