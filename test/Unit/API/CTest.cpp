//===- CTest.cpp - Tests of the C interface -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib/C.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamWriter.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/thread.h"

#include "gmock/gmock.h"

using namespace llvm;
using testing::HasSubstr;

namespace {

struct Outcome {
  Outcome(StringRef Input, ArrayRef<const char *> Arguments = {})
      : Outcome(LLVMSPIRVTranslate(Input.data(), Input.size(), Arguments.data(),
                                   Arguments.size())) {}
  explicit Outcome(LLVMSPIRVResultRef Result) {
    Status = LLVMSPIRVGetStatus(Result);
    Output.assign(static_cast<const char *>(LLVMSPIRVGetOutput(Result)),
                  LLVMSPIRVGetOutputSize(Result));
    Messages = LLVMSPIRVGetMessages(Result);
    LLVMSPIRVDisposeResult(Result);
  }

  int Status;
  std::string Output, Messages;
};

} // namespace

TEST(CInterface, TakesTextThatDoesNotEndInNull) {
  Outcome Written(StringRef("define void @f() { ret void }junk").drop_back(4));
  ASSERT_EQ(Written.Messages, "");
  EXPECT_THAT(Outcome(Written.Output, {"-S"}).Output, HasSubstr("void @f()"));
}

TEST(CInterface, LinksAndNumbersItsInputs) {
  StringRef Caller = "declare void @g() define void @f() { call void @g() "
                     "ret void }";
  std::string Callee = Outcome("define void @g() { ret void }").Output;
  auto Link = [](StringRef First, StringRef Second) {
    const void *Inputs[] = {First.data(), Second.data()};
    size_t Sizes[] = {First.size(), Second.size()};
    const char *Arguments[] = {"-r", "-S"};
    return Outcome(LLVMSPIRVLink(Inputs, Sizes, 2, Arguments, 2));
  };
  EXPECT_THAT(Link(Caller, Callee).Output,
              testing::ContainsRegex("define [a-z_ ]*void @g"));
  EXPECT_THAT(Link(Callee, Callee).Messages,
              HasSubstr("in both '<input 1>' and '<input 2>'"));
  EXPECT_EQ(Outcome(LLVMSPIRVLink(nullptr, nullptr, 0, nullptr, 0)).Status, 1);
}

TEST(CInterface, CollectsWarnings) {
  Outcome Written(
      R"(target triple = "spir64" target datalayout = "e-p:32:32")");
  EXPECT_EQ(Written.Status, 0);
  EXPECT_THAT(Written.Messages, testing::StartsWith("warning: ignoring"));
}

TEST(CInterface, PrintsDeepMetadataOnASmallStack) {
  constexpr unsigned Depth = 30000;
  std::string Text = "!list = !{!0}";
  for (unsigned I = 0; I != Depth; ++I)
    Text += formatv("!{0} = !{{!{1}}\n", I, I + 1);
  Text += formatv("!{0} = !{{}\n", Depth);
  constexpr std::optional<unsigned> StackSize = 1 << 20;
  thread(StackSize, [&] {
    EXPECT_THAT(Outcome(Text, {"-s", "-S"}).Output, HasSubstr("!30000 = !{}"));
  }).join();
}

TEST(CInterface, RefusesMisuseWithTheToolsStatus) {
  EXPECT_EQ(Outcome(StringRef()).Status, 255);
  EXPECT_EQ(Outcome(";", {nullptr}).Status, 1);
  EXPECT_EQ(Outcome(";", {"@file"}).Status, 1);
  EXPECT_EQ(Outcome(";", {"-r"}).Status, 10);
  EXPECT_EQ(Outcome(";", {"-r"}).Output, "");
  LLVMSPIRVDisposeResult(nullptr);
}

TEST(CInterface, NamesBothVersionsForBitcodeFromALaterLLVM) {
  SmallString<64> Bitcode;
  {
    BitstreamWriter Writer(Bitcode);
    Writer.Emit(0xDEC04342, 32); // The magic number.
    Writer.EnterSubblock(bitc::IDENTIFICATION_BLOCK_ID, 5);
    Writer.EmitRecord(bitc::IDENTIFICATION_CODE_STRING,
                      arrayRefFromStringRef("LLVM99.1.0"));
    Writer.ExitBlock();
    Writer.EnterSubblock(bitc::MODULE_BLOCK_ID, 3);
    Writer.EmitRecord(bitc::MODULE_CODE_VERSION, ArrayRef<unsigned>(99));
    Writer.ExitBlock();
  }
  EXPECT_THAT(Outcome(Bitcode).Messages,
              HasSubstr("from LLVM 99.1.0, and this translator is built for "
                        "LLVM " LLVM_VERSION_STRING));
}
