//===- FatesTest.cpp - Nothing in the grammar is undecided ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Fates.h"

#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::spirv;

template <typename Enum> static void expectAllDecided() {
  ArrayRef<spv::Entry> All = spv::enumerants(spv::kindOf(Enum())).entries();
  EXPECT_FALSE(All.empty());
  for (const spv::Entry &Info : All)
    EXPECT_TRUE(fateOf(static_cast<Enum>(Info.Number)))
        << "add " << Info.name().str() << " to lib/Reader/Fates.cpp";
}

TEST(Fates, EveryDecorationIsDecided) { expectAllDecided<spv::Decoration>(); }

TEST(Fates, EveryParameterAttributeIsDecided) {
  expectAllDecided<spv::FunctionParameterAttribute>();
}

TEST(Fates, EveryExecutionModeIsDecided) {
  expectAllDecided<spv::ExecutionMode>();
}

TEST(Fates, WhatTheGrammarLacksIsUndecided) {
  constexpr spv::Word Unassigned = 1000000;
  EXPECT_FALSE(fateOf(static_cast<spv::Decoration>(Unassigned)));
  EXPECT_FALSE(fateOf(static_cast<spv::ExecutionMode>(Unassigned)));
}
