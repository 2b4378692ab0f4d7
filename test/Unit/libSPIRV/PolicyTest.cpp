//===- PolicyTest.cpp - Tests of Policy -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Policy.h"

#include "gtest/gtest.h"

using namespace llvm::spirv::spv;

TEST(Policy, AllowsEveryVersionAndNoExtensionByDefault) {
  Policy P;
  EXPECT_TRUE(P.allows(Version::V1_6));
  EXPECT_TRUE(P.allows(Op::PtrEqual));
  EXPECT_FALSE(P.allows(Op::AssumeTrueKHR));
  EXPECT_FALSE(P.allows(OperandKind::Decoration, 999999));
}

TEST(Policy, TakesAnExtensionInPlaceOfAVersion) {
  Policy P;
  P.setMaxVersion(Version::V1_3);
  EXPECT_FALSE(P.allows(Decoration::NoSignedWrap));
  P.allow(Extension::SPV_KHR_no_integer_wrap_decoration);
  EXPECT_TRUE(P.allows(Decoration::NoSignedWrap));
}

TEST(Policy, FindsTheExtensionBehindACapability) {
  Policy P;
  EXPECT_FALSE(P.allows(Op::SubgroupShuffleINTEL));
  P.allow(Extension::SPV_INTEL_subgroups);
  EXPECT_TRUE(P.allows(Op::SubgroupShuffleINTEL));
}

TEST(Policy, AllowsWhatWasRemovedOnlyBelowThatVersion) {
  Policy P;
  EXPECT_FALSE(P.allows(Op::LessOrGreater));
  P.setMaxVersion(Version::V1_5);
  EXPECT_TRUE(P.allows(Op::LessOrGreater));
}

TEST(Policy, NeverAllowsGraphics) {
  Policy P;
  P.allowAll();
  EXPECT_FALSE(P.allows(Op::Kill));
  EXPECT_FALSE(P.allows(Capability::Geometry));
}

TEST(Policy, AllowsUntypedPointersOnlyByName) {
  Policy P;
  P.allowAll();
  EXPECT_TRUE(P.allows(Extension::SPV_KHR_expect_assume));
  EXPECT_FALSE(P.allows(Extension::SPV_KHR_untyped_pointers));
  P.allow(Extension::SPV_KHR_untyped_pointers);
  P.allowAll(false);
  EXPECT_FALSE(P.allows(Extension::SPV_KHR_untyped_pointers));
}
