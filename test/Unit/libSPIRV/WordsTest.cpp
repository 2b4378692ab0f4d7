//===- WordsTest.cpp - Tests of literals ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Words.h"

#include "gmock/gmock.h"

using namespace llvm;
using namespace llvm::spirv::spv;
using testing::ElementsAre;

TEST(Words, PacksAStringLowestByteFirstAndAlwaysEndsIt) {
  EXPECT_THAT(Words(""), ElementsAre(0));
  EXPECT_THAT(Words("abc"), ElementsAre(0x00636261));
  EXPECT_THAT(Words("abcd"), ElementsAre(0x64636261, 0));
  EXPECT_THAT(Words("\xC3\xA9"), ElementsAre(0xA9C3));
}

TEST(Words, ReadsAStringAndNoFurther) {
  Words Operands("abcd", 7);
  EXPECT_EQ(stringSize(Operands), 2U);
  EXPECT_EQ(decodeString(Operands), "abcd");
  EXPECT_EQ(stringSize(Words(0x64636261)), 0U);
}

TEST(Words, PacksANumberLowestWordFirst) {
  APInt Wide(64, 0x1122334455667788);
  EXPECT_THAT(Words(Wide), ElementsAre(0x55667788, 0x11223344));
  EXPECT_EQ(decodeNumber(Words(Wide), 64), Wide);
  EXPECT_THAT(Words(APInt::getAllOnes(8)), ElementsAre(0xFF));
}

TEST(Words, IgnoresTheSignExtensionOfANarrowNumber) {
  EXPECT_EQ(decodeNumber(Words(0xFFFFFFFE), 16), APInt(16, 0xFFFE));
}
