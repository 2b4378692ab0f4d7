//===- ExtInstsTest.cpp - OpenCL.std and its names in OpenCL C ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/ExtInsts.h"

#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::OpenCLStd;

TEST(ExtInsts, EveryInstructionHasANameThatLeadsBackToIt) {
  for (const spv::Entry &Info : spv::openCLInstructions().entries()) {
    StringRef Own = Info.name();
    // The writer has printf apart, and writes these two as fmax and fmin.
    if (Own == "printf" || Own == "fmax_common" || Own == "fmin_common")
      continue;
    ExtInstUse Use{static_cast<OpenCLStd>(Info.Number), std::nullopt};
    bool IsVector =
        Own.starts_with("v") && (Own.ends_with("n") || Own.ends_with("n_r"));
    if (Own.starts_with("vload") && IsVector)
      Use.Literal = 4;
    else if (Own.ends_with("_r") && Own.starts_with("vstore"))
      Use.Literal = spv::word(spv::FPRoundingMode::RTZ);
    ScalarType::Class Class = ScalarType::Float;
    if (Own.starts_with("s_") || Own.starts_with("u_"))
      Class = Own.front() == 's' ? ScalarType::Signed : ScalarType::Unsigned;

    std::string Name = openCLNameOf(Use, IsVector ? 4 : 0);
    std::optional<ExtInstUse> Found = findExtInst(Name, Class);
    ASSERT_TRUE(Found) << Name;
    EXPECT_EQ(Found->Inst, Use.Inst) << Name;
    EXPECT_EQ(Found->Literal, Use.Literal) << Name;
  }
}

TEST(ExtInsts, TheNamesOfInstructionsAreNotThoseOfFunctions) {
  for (StringRef Name : {"s_max", "vloadn", "vstore_half_r", "fclamp"})
    for (ScalarType::Class Class : {ScalarType::Signed, ScalarType::Float})
      EXPECT_FALSE(findExtInst(Name, Class)) << Name.str();
}
