//===- Translate.cpp - Whole translations ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "API/Translate.h"

#include "Legalize/Legalize.h"
#include "Reader/Extensions/FunctionVariants.h"
#include "Reader/Reader.h"
#include "Writer/Writer.h"
#include "libSPIRV/Binary.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

Error spirv::legalizeForSPIRV(Module &M, const Options &Opts) {
  if (Error E = prepareTarget(M, Opts))
    return E;
  return legalize(M, Opts);
}

Error spirv::translateToSPIRV(Module &M, const Options &Opts, raw_ostream &OS) {
  if (Error E = legalizeForSPIRV(M, Opts))
    return E;
  Expected<spv::Module> SPV = writeModule(M, Opts);
  if (!SPV)
    return SPV.takeError();
  spv::encodeBinary(*SPV, OS);
  return Error::success();
}

Expected<std::unique_ptr<Module>> spirv::translateToIR(StringRef Binary,
                                                       LLVMContext &Context,
                                                       const Options &Opts) {
  Expected<spv::Module> SPV = spv::parseBinary(Binary);
  if (!SPV)
    return SPV.takeError();
  return readModule(*SPV, Context, Opts);
}

Error spirv::writeChosenVariants(StringRef Binary, const Options &Opts,
                                 raw_ostream &OS) {
  Expected<spv::Module> SPV = spv::parseBinary(Binary);
  if (!SPV)
    return SPV.takeError();
  Expected<spv::Module> Chosen = selectVariants(*SPV, Opts);
  if (!Chosen)
    return Chosen.takeError();
  spv::encodeBinary(*Chosen, OS);
  return Error::success();
}

Error spirv::printSpecConstants(StringRef Binary, raw_ostream &OS) {
  Expected<spv::Module> SPV = spv::parseBinary(Binary);
  if (!SPV)
    return SPV.takeError();
  Expected<std::vector<SpecConstantInfo>> Constants = listSpecConstants(*SPV);
  if (!Constants)
    return Constants.takeError();
  // PoCL scans these lines, so their wording is fixed.
  OS << "Number of scalar specialization constants in the module = "
     << Constants->size() << '\n';
  for (const SpecConstantInfo &Info : *Constants)
    OS << "Spec const id = " << Info.SpecId
       << ", size in bytes = " << Info.Bytes << ", type = " << Info.Type
       << '\n';
  return Error::success();
}
