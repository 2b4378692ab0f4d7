//===- LibraryTest.cpp - Tests of the public functions --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib/LLVMSPIRVLib.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

#include "gmock/gmock.h"

#include <sstream>

using namespace llvm;
using testing::HasSubstr;

static constexpr StringLiteral Kernel = R"(
  declare i64 @__spirv_BuiltInGlobalInvocationId(i32)
  define spir_kernel void @k(ptr addrspace(1) %out, i1 %known) {
    call void @llvm.assume(i1 %known)
    %id = call i64 @__spirv_BuiltInGlobalInvocationId(i32 0)
    store i64 %id, ptr addrspace(1) %out
    ret void
  })";

namespace {

struct Library : testing::Test {
  bool write(StringRef Text, std::ostream &OS) {
    SMDiagnostic Fault;
    std::unique_ptr<Module> M = parseAssemblyString(Text, Fault, Context);
    EXPECT_TRUE(M) << Fault.getMessage().str();
    return M && writeSpirv(M.get(), OS, Message);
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
  EXPECT_TRUE(SPIRV::isSpirvBinary(Stream.str()));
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

TEST_F(Library, GivesNoModuleForWhatIsNotSPIRV) {
  Stream << "certainly not SPIR-V";
  Module Stale("", Context);
  Module *Read = &Stale;
  EXPECT_FALSE(readSpirv(Context, Stream, Read, Message));
  EXPECT_EQ(Read, nullptr);
  EXPECT_THAT(Message, HasSubstr("not a SPIR-V module"));
  EXPECT_FALSE(SPIRV::isSpirvBinary(Stream.str()));
  EXPECT_FALSE(SPIRV::isSpirvBinary("\x03\x02"));
}
