//===- OptionsTest.cpp - What TranslatorOpts gives back -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib/LLVMSPIRVOpts.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

#include "gmock/gmock.h"

using namespace llvm;
using namespace SPIRV;
using testing::ElementsAre;

static TranslatorOpts parsed(ArrayRef<StringRef> Arguments) {
  TranslatorOpts Opts;
  EXPECT_EQ(toString(Opts.parse(Arguments)), "");
  return Opts;
}

TEST(TranslatorOpts, HasEachFlagOfTheCommandLine) {
  struct Flag {
    StringRef Name;
    void (TranslatorOpts::*Set)(bool);
    bool (TranslatorOpts::*Get)() const;
  };
  using O = TranslatorOpts;
  const Flag Flags[] = {
      {"--spirv-preserve-auxdata", &O::setPreserveAuxData, &O::preserveAuxData},
      {"--preserve-ocl-kernel-arg-type-metadata-through-string",
       &O::setPreserveOCLKernelArgTypeMetadataThroughString,
       &O::shouldPreserveOCLKernelArgTypeMetadataThroughString},
      {"--spirv-emit-function-ptr-addr-space", &O::setEmitFunctionPtrAddrSpace,
       &O::shouldEmitFunctionPtrAddrSpace},
      {"--spirv-mem2reg", &O::setMemToRegEnabled, &O::isSPIRVMemToRegEnabled},
      {"--spirv-allow-extra-diexpressions",
       &O::setAllowExtraDIExpressionsEnabled, &O::allowExtraDIExpressions},
      {"--spirv-use-llvm-backend-target", &O::setUseLLVMTarget,
       &O::getUseLLVMTarget},
      {"--spirv-gen-kernel-arg-name-md", &O::setGenKernelArgNameMDEnabled,
       &O::isGenArgNameMDEnabled},
      {"--fnvar-spec-enable", &O::setFnVarSpecEnable, &O::getFnVarSpecEnable},
  };
  for (const Flag &Given : Flags) {
    TranslatorOpts Opts = parsed(Given.Name);
    for (const Flag &Asked : Flags)
      EXPECT_EQ((Opts.*Asked.Get)(), &Asked == &Given) << Asked.Name.str();
    (Opts.*Given.Set)(false);
    EXPECT_FALSE((Opts.*Given.Get)()) << Given.Name.str();
  }
}

TEST(TranslatorOpts, GivesBackTheChoicesThatWereParsed) {
  TranslatorOpts Opts =
      parsed({"--spirv-max-version=1.3", "--spirv-fp-contract=fast",
              "--spirv-ext-inst=OpenCL.std",
              "--spirv-debug-info-version=legacy", "--spirv-target-env=CL2.0",
              "--spirv-builtin-format=global", "--spirv-error-handling=exit",
              "--spirv-target-triple=nvptx64", "--spec-const=3:i32:9"});
  EXPECT_TRUE(Opts.isAllowedToUseVersion(VersionNumber::SPIRV_1_3));
  EXPECT_FALSE(Opts.isAllowedToUseVersion(VersionNumber::SPIRV_1_4));
  EXPECT_EQ(Opts.getFPContractMode(), FPContractMode::Fast);
  EXPECT_EQ(Opts.getExtInst(), ExtInst::OpenCL);
  EXPECT_TRUE(Opts.shouldReplaceLLVMFmulAddWithOpenCLMad());
  EXPECT_EQ(Opts.getDebugInfoEIS(), DebugInfoEIS::SPIRV_Debug);
  EXPECT_EQ(Opts.getDesiredBIsRepresentation(), BIsRepresentation::OpenCL20);
  EXPECT_EQ(Opts.getBuiltinFormat(), BuiltinFormat::Global);
  EXPECT_EQ(Opts.getErrorHandlingKind(), SPIRVDbgErrorHandlingKinds::Exit);
  EXPECT_EQ(Opts.getSPIRVTargetTriple(), "nvptx64");

  uint64_t Bits = 0;
  EXPECT_FALSE(Opts.getSpecializationConstant(4, Bits));
  EXPECT_TRUE(Opts.getSpecializationConstant(3, Bits));
  EXPECT_EQ(Bits, 9U);
}

TEST(TranslatorOpts, ListsTheAllowedExtensions) {
  TranslatorOpts Opts =
      parsed({"--spirv-ext=+SPV_KHR_fma,+SPV_INTEL_subgroups"});
  EXPECT_TRUE(Opts.isAllowedToUseExtension(ExtensionID::SPV_KHR_fma));
  EXPECT_FALSE(Opts.isAllowedToUseExtension(ExtensionID::SPV_KHR_bfloat16));
  EXPECT_FALSE(Opts.isAllowedToUseExtension(ExtensionID::Last));
  EXPECT_THAT(Opts.getAllowedSPIRVExtensionNames([](ExtensionID ID) {
    return ID != ExtensionID::SPV_KHR_fma;
  }),
              ElementsAre("SPV_INTEL_subgroups"));
}

TEST(TranslatorOpts, HasOneMapOfAddressSpaces) {
  TranslatorOpts Opts;
  EXPECT_EQ(Opts.getAddrSpaceMap(), nullptr);
  EXPECT_EQ(Opts.mapAddrSpace(SPIRAS_Generic), 4U);
  Opts.setAddrSpaceMap({4, 1, 2, 3, 0, 5, 6, 7, 8, 9});
  EXPECT_EQ(toString(Opts.parse({"--spirv-addrspace-map=2:1"})), "");
  EXPECT_THAT(*Opts.getAddrSpaceMap(),
              ElementsAre(4, 1, 1, 3, 0, 5, 6, 7, 8, 9));
  EXPECT_EQ(Opts.mapAddrSpace(SPIRAS_Generic), 0U);
}

TEST(TranslatorOpts, MatchesIntrinsicsByTheirPrefixes) {
  LLVMContext Context;
  SMDiagnostic Fault;
  std::unique_ptr<Module> M = parseAssemblyString(
      "define void @f() { call void @llvm.debugtrap() ret void }", Fault,
      Context);
  auto *Call = cast<IntrinsicInst>(&M->getFunction("f")->front().front());
  TranslatorOpts Opts;
  EXPECT_FALSE(Opts.isSPIRVAllowUnknownIntrinsicsEnabled());
  Opts.setSPIRVAllowUnknownIntrinsics({"llvm.genx."});
  EXPECT_TRUE(Opts.isSPIRVAllowUnknownIntrinsicsEnabled());
  EXPECT_FALSE(Opts.isUnknownIntrinsicAllowed(Call));
  Opts.setSPIRVAllowUnknownIntrinsics({"llvm.genx.", "llvm.debug"});
  EXPECT_TRUE(Opts.isUnknownIntrinsicAllowed(Call));
}

TEST(TranslatorOpts, DescribesADeviceFromTheTopDown) {
  TranslatorOpts Opts;
  Opts.setFnVarArch(3);
  EXPECT_FALSE(Opts.validateFnVarOpts());
  Opts.setFnVarFamily(2);
  EXPECT_FALSE(Opts.validateFnVarOpts());
  Opts.setFnVarCategory(1);
  Opts.setFnVarCapabilities({5, 6});
  EXPECT_TRUE(Opts.validateFnVarOpts());
  EXPECT_EQ(Opts.getFnVarCategory(), 1U);
  EXPECT_EQ(Opts.getFnVarFamily(), 2U);
  EXPECT_EQ(Opts.getFnVarArch(), 3U);
  EXPECT_EQ(Opts.getFnVarTarget(), std::nullopt);
  EXPECT_THAT(Opts.getFnVarFeatures(), ElementsAre());
  EXPECT_THAT(Opts.getFnVarCapabilities(), ElementsAre(5, 6));
}
