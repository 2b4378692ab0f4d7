//===- DiagnosticsTest.cpp - Tests of Diagnostics -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Error.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::spirv;
using testing::HasSubstr;
using testing::Not;

static Location somewhere() {
  Location Where;
  Where.Context = "word 57";
  return Where;
}

TEST(Diagnostics, KeepsTheFirstFailureWithItsPlace) {
  Diagnostics Diags(somewhere);
  Diags.invalid("id {0} is undefined", 7);
  Diags.unsupported("a consequence");
  ASSERT_TRUE(Diags.failed());

  std::string Message = toString(Diags.take());
  EXPECT_THAT(Message, HasSubstr("id 7 is undefined"));
  EXPECT_THAT(Message, HasSubstr("word 57"));
  EXPECT_THAT(Message, Not(HasSubstr("a consequence")));
}

TEST(Diagnostics, ForgetsAFailureOnceTaken) {
  Diagnostics Diags(somewhere);
  Diags.invalid("wrong");
  EXPECT_TRUE(errorToBool(Diags.take()));
  EXPECT_FALSE(Diags.failed());
  EXPECT_FALSE(errorToBool(Diags.take()));
}
