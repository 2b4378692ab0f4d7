//===- Translate.cpp - Whole translations ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Translate/Translate.h"

#include "Legalize/OpenCL/Pipeline.h"
#include "Mapping/Triples.h"
#include "Reader/Extensions/FunctionVariants.h"
#include "Reader/OpenCL/Target.h"
#include "Reader/Reader.h"
#include "Support/Compat.h"
#include "Translate/AddressSpaceMap.h"
#include "Translate/Handles.h"
#include "Translate/PlaceInText.h"
#include "Translate/Retarget.h"
#include "Translate/Validator.h"
#include "Writer/OpenCL/Target.h"
#include "Writer/Writer.h"

#include "llvm/BinaryFormat/Magic.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

Error spirv::legalizeForSPIRV(Module &M, const Options &Opts) {
  if (!Opts.AddressSpaces.empty()) {
    if (Error E = useStandardAddressSpaces(M, Opts))
      return E;
    // Some intrinsics take pointers only in one space.
    if (Error E = verifyIR(M, Opts))
      return E;
  }
  return legalize(M, optionsForTriple(M, Opts), openCLPipeline());
}

Expected<spv::Module> spirv::translateToSPIRV(Module &M, const Options &Opts) {
  if (Error E = legalizeForSPIRV(M, Opts))
    return E;
  Expected<spv::Module> SPV =
      writeModule(M, optionsForTriple(M, Opts), OpenCLWriter);
  if (!SPV || !Opts.Validate)
    return SPV;
  std::string Binary;
  raw_string_ostream OS(Binary);
  spv::encodeBinary(*SPV, OS);
  if (Error E = validate(Binary))
    return E;
  return SPV;
}

bool spirv::isSPIRV(StringRef Bytes) {
  return spv::isBinary(Bytes) || spv::textFormOf(Bytes);
}

static Error withBinary(StringRef Binary, const Options &Opts,
                        function_ref<Error(const spv::Module &)> Use,
                        spv::ParseUpTo Part) {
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
                       spv::ParseUpTo Part) {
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

Expected<std::unique_ptr<Module>> spirv::translateToIR(const spv::Module &SPV,
                                                       LLVMContext &Context,
                                                       const Options &Opts) {
  if (Error E = checkChosenAddressSpaces(Opts))
    return E;
  bool Retargets = !Opts.TargetTriple.empty();
  bool Renumbers =
      Retargets || !Opts.AddressSpaces.empty() || Opts.FunctionSpace;
  // Pointers to functions must not move with those to private memory.
  Options Apart = Opts;
  Apart.FunctionsInCodeSpace |= Renumbers;
  Expected<std::unique_ptr<Module>> M =
      readModule(SPV, Context, Apart, OpenCLReader);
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
