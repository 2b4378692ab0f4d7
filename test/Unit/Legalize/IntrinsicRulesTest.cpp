//===- IntrinsicRulesTest.cpp - Every intrinsic has a rule ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Intrinsics/Rules.h"
#include "llvm/IR/Module.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::spirv;

// A new version of LLVM fails here until its new intrinsics have been decided.
TEST(IntrinsicRules, CoverEveryTargetIndependentIntrinsic) {
  LLVMContext Context;
  Module M("", Context);
  auto *Signature = FunctionType::get(Type::getVoidTy(Context), false);
  unsigned Checked = 0;
  for (Intrinsic::ID ID = 1; ID < Intrinsic::num_intrinsics; ++ID) {
    StringRef Name = Intrinsic::getBaseName(ID);
    // Those of the targets come after all the others.
    if (Function::Create(Signature, Function::ExternalLinkage, Name, M)
            ->isTargetIntrinsic())
      break;
    ++Checked;
    const IntrinsicRule *Rule = findRule(ID);
    EXPECT_TRUE(Rule && (Rule->Expand || Rule->IsLegal || Rule->Refusal))
        << Name.str() << " is neither handled nor refused with a reason";
  }
  EXPECT_GT(Checked, 400U);
}

TEST(IntrinsicRules, KnowNothingOfOtherCalls) {
  EXPECT_EQ(findRule(Intrinsic::not_intrinsic), nullptr);
  EXPECT_EQ(findRule(Intrinsic::num_intrinsics - 1), nullptr);
}
