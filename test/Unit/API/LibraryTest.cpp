//===- LibraryTest.cpp - Tests of the public functions --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib/LLVMSPIRVLib.h"
#include "LLVMSPIRVLib/Translate.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/SourceMgr.h"

#include "gmock/gmock.h"

#include <fstream>
#include <sstream>

using namespace llvm;
using namespace SPIRV;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

static constexpr StringLiteral Kernel = R"(
  declare i64 @__spirv_BuiltInGlobalInvocationId(i32)
  define spir_kernel void @k(ptr addrspace(1) %out, i1 %known) {
    call void @llvm.assume(i1 %known)
    %id = call i64 @__spirv_BuiltInGlobalInvocationId(i32 0)
    store i64 %id, ptr addrspace(1) %out
    ret void
  })";

static constexpr StringLiteral Specialised = R"(
  declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
  define i32 @f() {
    %n = call i32 @_Z20__spirv_SpecConstantii(i32 5, i32 7)
    ret i32 %n
  })";

static constexpr auto Assume = ExtensionID::SPV_KHR_expect_assume;

static TranslatorOpts allowingAll() {
  TranslatorOpts Opts;
  Opts.enableAllExtensions();
  return Opts;
}

namespace {

struct Library : testing::Test {
  std::unique_ptr<Module> parse(StringRef Text) {
    SMDiagnostic Fault;
    std::unique_ptr<Module> M = parseAssemblyString(Text, Fault, Context);
    EXPECT_TRUE(M) << Fault.getMessage().str();
    return M;
  }

  bool write(StringRef Text, std::ostream &OS) {
    return writeSpirv(parse(Text).get(), OS, Message);
  }

  /// The module as .spt text, or the message.
  std::string written(StringRef Text, const TranslatorOpts &Opts) {
    std::stringstream Binary, Spt;
    if (!writeSpirv(parse(Text).get(), Opts, Binary, Message) ||
        !convertSpirv(Binary, Spt, Message, /*FromText=*/false,
                      /*ToText=*/true))
      return Message;
    return Spt.str();
  }

  /// The IR as text, or the message.
  std::string read(const std::string &Input, const TranslatorOpts &Opts) {
    std::istringstream IS(Input);
    Module *M = nullptr;
    if (!readSpirv(Context, Opts, IS, M, Message))
      return Message;
    std::string Text;
    raw_string_ostream(Text) << *std::unique_ptr<Module>(M);
    return Text;
  }

  LLVMContext Context;
  std::stringstream Stream;
  std::string Message;
};

/// All that some hosts' buffers implement.
struct WriteOnlyBuffer : std::streambuf {
  std::string Bytes;

protected:
  std::streamsize xsputn(const char *Data, std::streamsize Size) override {
    Bytes.append(Data, Size);
    return Size;
  }
};

} // namespace

TEST_F(Library, WritesWithEveryExtensionAndReadsAsOpenCL) {
  ASSERT_TRUE(write(Kernel, Stream)) << Message;
  EXPECT_TRUE(isSpirvBinary(Stream.str()));
  EXPECT_THAT(Stream.str(), HasSubstr("SPV_KHR_expect_assume"));

  Module *Read = nullptr;
  ASSERT_TRUE(readSpirv(Context, Stream, Read, Message)) << Message;
  std::unique_ptr<Module> Owner(Read);
  EXPECT_TRUE(Read->getFunction("k"));
  EXPECT_TRUE(Read->getFunction("_Z13get_global_idj"));
}

TEST_F(Library, WritesTheSameBytesToABareBuffer) {
  WriteOnlyBuffer Buffer;
  std::ostream Bare(&Buffer);
  ASSERT_TRUE(write(Kernel, Bare)) << Message;
  ASSERT_TRUE(write(Kernel, Stream)) << Message;
  EXPECT_EQ(Buffer.Bytes, Stream.str());
}

TEST_F(Library, RefusesAModuleWithoutWritingOrPrinting) {
  testing::internal::CaptureStderr();
  EXPECT_FALSE(write("@g = thread_local addrspace(1) global i32 0", Stream));
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_THAT(Message, HasSubstr("thread-local"));
  EXPECT_EQ(Stream.str(), "");
}

TEST_F(Library, VerifiesTheModule) {
  EXPECT_FALSE(
      write("define i32 @f() { %a = add i32 %a, 1  ret i32 %a }", Stream));
  EXPECT_THAT(Message, HasSubstr("not valid"));
}

TEST_F(Library, ReportsAStreamThatFails) {
  Stream.setstate(std::ios::badbit);
  EXPECT_FALSE(write(Kernel, Stream));
  EXPECT_THAT(Message, HasSubstr("cannot write"));
}

TEST_F(Library, ThrowsNothingThroughStreamsThatAreSetTo) {
  std::ofstream Full("/dev/full");
  Full.exceptions(std::ios::badbit | std::ios::failbit);
  EXPECT_FALSE(write(Kernel, Full << std::unitbuf));
  EXPECT_THAT(Message, HasSubstr("cannot write"));

  // The buffer itself throws when it reads a folder.
  std::ifstream Folder("/");
  Module *Read = nullptr;
  EXPECT_FALSE(readSpirv(Context, Folder, Read, Message));
  EXPECT_THAT(Message, HasSubstr("cannot read"));

  Stream.exceptions(std::ios::eofbit | std::ios::failbit);
  ASSERT_TRUE(write(Kernel, Stream)) << Message;
  EXPECT_TRUE(getSpirvReport(Stream));
}

TEST_F(Library, WritesAModuleThatIsLoadedLazily) {
  SmallString<0> Bitcode;
  raw_svector_ostream OS(Bitcode);
  WriteBitcodeToFile(*parse(Kernel), OS);
  std::unique_ptr<Module> Lazy =
      cantFail(getLazyBitcodeModule({Bitcode, "lazy"}, Context));
  ASSERT_TRUE(writeSpirv(Lazy.get(), Stream, Message)) << Message;
  EXPECT_THAT(read(Stream.str(), allowingAll()), HasSubstr("store i64"));
}

TEST_F(Library, ReadsIntoAContextThatDiscardsNames) {
  TranslatorOpts Opts;
  Opts.enableGenArgNameMD();
  std::string Text = written(Kernel, {});
  Context.setDiscardValueNames(true);
  EXPECT_THAT(read(Text, Opts), HasSubstr(R"(!{!"out", !"known"})"));
  EXPECT_TRUE(Context.shouldDiscardValueNames());
}

TEST_F(Library, GivesNoModuleForWhatIsNotSPIRV) {
  Stream << "certainly not SPIR-V";
  Module Stale("", Context);
  Module *Read = &Stale;
  EXPECT_FALSE(readSpirv(Context, Stream, Read, Message));
  EXPECT_EQ(Read, nullptr);
  EXPECT_THAT(Message, HasSubstr("not a SPIR-V module"));
  EXPECT_FALSE(isSpirvBinary(Stream.str()));
  EXPECT_FALSE(isSpirvBinary("\x03\x02"));
}

TEST_F(Library, AllowsNoExtensionByDefault) {
  EXPECT_THAT(written(Kernel, {}), Not(HasSubstr("Extension")));
  EXPECT_THAT(read(written(Kernel, allowingAll()), {}),
              HasSubstr("uses SPV_KHR_expect_assume"));
}

TEST_F(Library, NamesEachExtensionAsClientsDo) {
  std::map<std::string, ExtensionID> Ids;
#define EXT(Name) Ids[#Name] = ExtensionID::Name;
#include "LLVMSPIRVLib/LLVMSPIRVExtensions.inc"
#undef EXT
  for (const auto &[Name, Id] : Ids) {
    std::string Text =
        "OpExtension \"" + Name + "\" OpMemoryModel Physical64 OpenCL";
    EXPECT_THAT(read(Text, {VersionNumber::MaximumVersion, {{Id, true}}}),
                HasSubstr("target triple"));
    EXPECT_THAT(
        read(Text, {VersionNumber::MaximumVersion, {{Id, std::nullopt}}}),
        HasSubstr("--spirv-ext=+" + Name));
  }
}

TEST_F(Library, KeepsAnExtensionForbiddenUntilAllAreEnabled) {
  TranslatorOpts Opts = allowingAll();
  Opts.setAllowedToUseExtension(Assume, false);
  Opts.setAllowedToUseExtension(Assume);
  TranslatorOpts Copy = Opts;
  Copy.enableAllExtensions();
  EXPECT_THAT(written(Kernel, Opts), Not(HasSubstr("AssumeTrueKHR")));
  EXPECT_THAT(written(Kernel, Copy), HasSubstr("AssumeTrueKHR"));
}

TEST_F(Library, TakesTwoNamesForOneExtension) {
  auto Intel = ExtensionID::SPV_INTEL_arbitrary_precision_integers;
  auto Altera = ExtensionID::SPV_ALTERA_arbitrary_precision_integers;
  for (bool ByIntel : {false, true}) {
    TranslatorOpts Opts(SPIRV::VersionNumber::MaximumVersion,
                        {{Intel, ByIntel}, {Altera, !ByIntel}});
    EXPECT_TRUE(Opts.isAllowedToUseExtension(Intel));
    Opts.setAllowedToUseExtension(Intel, false);
    Opts.setAllowedToUseExtension(Altera);
    EXPECT_FALSE(Opts.isAllowedToUseExtension(Altera));
  }
}

TEST_F(Library, WritesUntypedPointersOnlyByNameButReadsThem) {
  TranslatorOpts Opts = allowingAll();
  EXPECT_THAT(written(Kernel, Opts), Not(HasSubstr("Untyped")));
  Opts.setAllowedToUseExtension(ExtensionID::SPV_KHR_untyped_pointers);
  std::string Untyped = written(Kernel, Opts);
  EXPECT_THAT(Untyped, HasSubstr("TypeUntypedPointerKHR"));
  EXPECT_THAT(read(Untyped, allowingAll()), HasSubstr("define spir_kernel"));
}

TEST_F(Library, AppliesTheOptionsForWriting) {
  StringRef Text = R"(
    declare void @llvm.genx.thing(float)
    define spir_kernel void @k(float %x) "a"="b" !kernel_arg_type !0 {
      %slot = alloca float
      store float %x, ptr %slot
      %y = load float, ptr %slot
      call void @llvm.genx.thing(float %y)
      ret void
    }
    !0 = !{!"real"})";
  TranslatorOpts Opts(VersionNumber::SPIRV_1_2);
  EXPECT_EQ(Opts.getMaxVersion(), VersionNumber::SPIRV_1_2);
  Opts.setErrorHandlingKind(SPIRVDbgErrorHandlingKinds::Abort);
  EXPECT_THAT(written(Text, Opts), HasSubstr("has no translation"));

  Opts.setSPIRVAllowUnknownIntrinsics({std::string("llvm.genx.")});
  std::string Plain = written(Text, Opts);
  Opts.setMemToRegEnabled(true);
  Opts.setFPContractMode(FPContractMode::Off);
  Opts.setPreserveAuxData(true);
  Opts.setPreserveOCLKernelArgTypeMetadataThroughString(true);
  std::string Changed = written(Text, Opts);
  for (const char *Sign :
       {" Store ", "NonSemantic.AuxData", "kernel_arg_type.k.real"})
    EXPECT_NE(StringRef(Plain).contains(Sign),
              StringRef(Changed).contains(Sign))
        << Sign;
  EXPECT_THAT(Changed, HasSubstr("ExecutionMode"));
}

TEST_F(Library, ChoosesTheFormatOfDebugInformation) {
  StringRef Text = R"(
    !llvm.dbg.cu = !{!0}
    !llvm.module.flags = !{!2}
    !0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
    !1 = !DIFile(filename: "a.cl", directory: "")
    !2 = !{i32 2, !"Debug Info Version", i32 3})";
  TranslatorOpts Opts;
  EXPECT_THAT(written(Text, Opts), HasSubstr("OpenCL.DebugInfo.100"));
  Opts.setDebugInfoEIS(DebugInfoEIS::NonSemantic_Shader_DebugInfo_200);
  EXPECT_THAT(written(Text, Opts),
              HasSubstr("NonSemantic.Shader.DebugInfo.200"));
}

TEST_F(Library, AppliesTheOptionsForReading) {
  TranslatorOpts Opts;
  Opts.setDesiredBIsRepresentation(BIsRepresentation::SPIRVFriendlyIR);
  Opts.enableGenArgNameMD();
  std::string Text = read(written(Kernel, {}), Opts);
  EXPECT_THAT(Text, HasSubstr("__spirv_BuiltInGlobalInvocationId"));
  EXPECT_THAT(Text, HasSubstr("!kernel_arg_name"));

  Opts.setSpecConst(5, 40);
  Opts.setSpecConst(6, 41);
  EXPECT_THAT(read(written(Specialised, {}), Opts), HasSubstr("ret i32 40"));
}

TEST_F(Library, ChoosesHowToWriteFMulAdd) {
  StringRef Text = R"(
    define float @f(float %x) {
      %r = call float @llvm.fmuladd.f32(float %x, float %x, float %x)
      ret float %r
    })";
  TranslatorOpts Opts;
  EXPECT_THAT(written(Text, Opts), HasSubstr(" mad "));
  Opts.setReplaceLLVMFmulAddWithOpenCLMad(false);
  EXPECT_THAT(written(Text, Opts), HasSubstr(" FMul "));
  Opts.setExtInst(ExtInst::OpenCL);
  EXPECT_THAT(written(Text, Opts), HasSubstr(" mad "));
}

TEST_F(Library, ReadsBuiltinVariablesAsGlobals) {
  TranslatorOpts Opts;
  Opts.setDesiredBIsRepresentation(BIsRepresentation::SPIRVFriendlyIR);
  Opts.setBuiltinFormat(BuiltinFormat::Global);
  EXPECT_THAT(read(written(Kernel, {}), Opts),
              HasSubstr("@__spirv_BuiltInGlobalInvocationId = external"));
}

TEST_F(Library, ReadsIntoTheChosenAddressSpaces) {
  std::string Text = written(Kernel, {});
  TranslatorOpts Opts;
  Opts.setAddrSpaceMap({5, 7, 2, 3, 4, 5, 6, 7, 8, 9});
  EXPECT_EQ(Opts.getFunctionProgramAddrSpace(), 5U);
  EXPECT_THAT(read(Text, Opts),
              HasSubstr("@k(ptr addrspace(7) %out, i8 %known) addrspace(5)"));
  Opts.setEmitFunctionPtrAddrSpace(true);
  EXPECT_THAT(read(Text, Opts), HasSubstr("%known) addrspace(9)"));
  Opts.setFunctionProgramAddrSpace(2);
  EXPECT_THAT(read(Text, Opts), HasSubstr("%known) addrspace(2)"));
  Opts.setFunctionProgramAddrSpace(1U << 24);
  EXPECT_THAT(read(Text, Opts), HasSubstr("is not an address space"));
  EXPECT_THAT(written(Kernel, Opts), HasSubstr("is not an address space"));
}

TEST_F(Library, ReadsForATriple) {
  std::string Text = written(Kernel, {});
  TranslatorOpts Opts;
  Opts.setSPIRVTargetTriple("amdgcn-amd-amdhsa");
  EXPECT_THAT(read(Text, Opts), HasSubstr("define amdgpu_kernel void @k"));
  Opts.setSPIRVTargetTriple("abacus");
  EXPECT_THAT(read(Text, Opts), HasSubstr("cannot read for the triple"));
}

TEST_F(Library, ChoosesFunctionVariantsAndSavesThem) {
  std::string Text = R"(
    OpCapability Addresses
    OpCapability Kernel
    OpCapability SpecConditionalINTEL
    OpCapability FunctionVariantsINTEL
    OpExtension "SPV_INTEL_function_variants"
    OpMemoryModel Physical64 OpenCL
    OpConditionalEntryPointINTEL %is_four Kernel %main "main"
    OpDecorate %main ConditionalINTEL %is_four
    %void = OpTypeVoid
    %bool = OpTypeBool
    %kernel = OpTypeFunction %void
    %is_four = OpSpecConstantTargetINTEL %bool 4 7
    %main = OpFunction %void None %kernel
    %entry = OpLabel
    OpReturn
    OpFunctionEnd)";
  TranslatorOpts Opts = allowingAll();
  Opts.setFnVarSpecEnable(true);
  Opts.setFnVarFeatures({8});
  EXPECT_FALSE(Opts.validateFnVarOpts());
  Opts.setFnVarTarget(4);
  EXPECT_TRUE(Opts.validateFnVarOpts());
  EXPECT_THAT(read(Text, Opts),
              AllOf(HasSubstr("spir64"), Not(HasSubstr("@main"))));

  SmallString<128> Path;
  ASSERT_FALSE(sys::fs::createTemporaryFile("chosen", "spv", Path));
  FileRemover Remover(Path);
  Opts.setFnVarFeatures({});
  Opts.setFnVarSpvOut(std::string(Path));
  EXPECT_THAT(read(Text, Opts), HasSubstr("@main"));
  Stream << std::ifstream(Path.c_str()).rdbuf();
  EXPECT_THAT(read(Stream.str(), {}), HasSubstr("@main"));

  Opts.setFnVarSpvOut(std::string(Path) + "/below-a-file");
  EXPECT_THAT(read(Text, Opts), HasSubstr("cannot write"));
}

TEST_F(Library, ParsesOptionsOrLeavesThemAsTheyWere) {
  TranslatorOpts Opts;
  EXPECT_EQ(toString(Opts.parse({"--spirv-max-version", "1.1"})), "");
  EXPECT_THAT(toString(Opts.parse({"--spirv-max-version=1.3", "-r"})),
              HasSubstr("-r is only for the command line"));
  EXPECT_THAT(toString(Opts.parse({"a.ll"})), HasSubstr("reads no files"));
  EXPECT_EQ(Opts.getMaxVersion(), VersionNumber::SPIRV_1_1);
}

TEST_F(Library, ListsSpecialisationConstants) {
  ASSERT_TRUE(write(Specialised, Stream)) << Message;
  std::vector<SpecConstInfoTy> Found;
  ASSERT_TRUE(getSpecConstInfo(Stream, Found));
  // The stream can be rewound without clearing it.
  ASSERT_TRUE(getSpecConstInfo(Stream.seekg(0), TranslatorOpts(), Found));
  auto Five = testing::FieldsAre(5, 4, "i32");
  EXPECT_THAT(Found, ElementsAre(Five, Five));
  EXPECT_FALSE(getSpecConstInfo(Stream, Found));
}

TEST_F(Library, ReportsOnAModuleWhoseRestIsUnknown) {
  ASSERT_TRUE(write(Kernel, Stream)) << Message;
  Stream << "junk";
  int Code = -1;
  std::optional<SPIRVModuleReport> Report = getSpirvReport(Stream, Code);
  ASSERT_TRUE(Report);
  EXPECT_EQ(Code, 0);
  EXPECT_EQ(Report->Version, VersionNumber::SPIRV_1_0);
  SPIRVModuleTextReport Text = formatSpirvReport(*Report);
  EXPECT_EQ(Text.AddrModel, "Physical64");
  EXPECT_THAT(Text.Extensions, ElementsAre("SPV_KHR_expect_assume"));
  EXPECT_THAT(Text.Capabilities, testing::Contains("Kernel"));

  EXPECT_FALSE(getSpirvReport(Stream, Code));
  EXPECT_THAT(getErrorMessage(Code), HasSubstr("invalid module"));
}

TEST_F(Library, Regularises) {
  std::unique_ptr<Module> M =
      parse("define internal i7 @f(i7 %x) { ret i7 %x }");
  ASSERT_TRUE(regularizeLlvmForSpirv(M.get(), Message, {})) << Message;
  EXPECT_TRUE(M->getFunction("f")->getReturnType()->isIntegerTy(8));
  EXPECT_FALSE(regularizeLlvmForSpirv(nullptr, Message));
}

TEST_F(Library, GivesStructuredErrors) {
  StringRef Text =
      "OpMemoryModel Physical64 OpenCL\nOpExtension \"SPV_KHR_fma\"";
  bool WasHandled = false;
  handleAllErrors(fromSpirv({Text, "m.spvasm"}, Context).takeError(),
                  [&](const TranslationError &Failure) {
                    EXPECT_EQ(Failure.kind(), ErrorKind::RequiresExtension);
                    EXPECT_EQ(Failure.location().File, "m.spvasm");
                    EXPECT_EQ(Failure.location().Line, 2U);
                    WasHandled = true;
                  });
  EXPECT_TRUE(WasHandled);
}

TEST_F(Library, HandsWarningsToTheCallback) {
  std::unique_ptr<Module> M =
      parse(R"(target triple = "spir64" target datalayout = "e-p:32:32")");
  std::vector<std::string> Warnings;
  auto Binary =
      toSpirv(*M, {}, [&](StringRef Text) { Warnings.emplace_back(Text); });
  ASSERT_EQ(toString(Binary.takeError()), "");
  EXPECT_THAT(Warnings, ElementsAre(HasSubstr("ignoring the data layout")));
}

TEST_F(Library, LinksModules) {
  MemoryBufferRef First(Kernel, "first"), Second(Specialised, "second");
  Expected<std::unique_ptr<Module>> M = linkModules({First, Second}, Context);
  ASSERT_TRUE(!!M) << toString(M.takeError());
  EXPECT_TRUE((*M)->getFunction("k") && (*M)->getFunction("f"));
  EXPECT_EQ(toString(toSpirv(**M, allowingAll()).takeError()), "");
  EXPECT_THAT(toString(linkModules({First, First}, Context).takeError()),
              HasSubstr("'k' is defined in both 'first' and 'first'"));
}
