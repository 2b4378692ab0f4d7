//===- DecorationsTest.cpp - Tests of DecorationIndex ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Decorations.h"
#include "RawModule.h"

using namespace llvm;
using namespace llvm::spirv::spv;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(DecorationIndex, KeepsTargetsAndMembersApart) {
  RawModule Raw = RawModule::minimal();
  Raw.add(Op::Decorate, {2, Decoration::Volatile})
      .add(Op::MemberDecorate, {2, 1, Decoration::Offset, 8})
      .add(Op::Decorate, {1, Decoration::Alignment, 16})
      .add(Op::Decorate, {2, Decoration::CPacked});
  Module M = Raw.parse();
  DecorationIndex Index = cantFail(DecorationIndex::build(M));

  EXPECT_EQ(Index.value(1, Decoration::Alignment), 16U);
  ASSERT_EQ(Index.of(2).size(), 2U);
  EXPECT_TRUE(Index.has(2, Decoration::Volatile));
  EXPECT_FALSE(Index.value(2, Decoration::Volatile));
  EXPECT_FALSE(Index.has(2, Decoration::Offset));
  ASSERT_EQ(Index.ofMembers(2).size(), 1U);
  EXPECT_EQ(Index.ofMembers(2)[0].Member, 1U);
  EXPECT_THAT(Index.ofMembers(2)[0].parameters(), ElementsAre(8));
  EXPECT_TRUE(Index.of(3).empty());
}

TEST(DecorationIndex, FlattensGroups) {
  RawModule Raw = RawModule::minimal();
  Raw.add(Op::Decorate, {9, Decoration::Alignment, 4})
      .add(Op::DecorationGroup, 9)
      .add(Op::GroupDecorate, {9, 1, 2})
      .add(Op::GroupMemberDecorate, {9, 3, 5})
      .add(Op::Decorate, {1, Decoration::Volatile});
  Module M = Raw.parse();
  DecorationIndex Index = cantFail(DecorationIndex::build(M));

  EXPECT_EQ(Index.of(1).size(), 2U);
  EXPECT_EQ(Index.value(2, Decoration::Alignment), 4U);
  EXPECT_TRUE(Index.of(3).empty());
  ASSERT_EQ(Index.ofMembers(3).size(), 1U);
  EXPECT_EQ(Index.ofMembers(3)[0].Member, 5U);
  EXPECT_THAT(Index.ofMembers(3)[0].parameters(), ElementsAre(4));
}

static std::string faultIn(const RawModule &Raw) {
  return toString(DecorationIndex::build(Raw.parse()).takeError());
}

TEST(DecorationIndex, RefusesWhatIsNoGroup) {
  EXPECT_THAT(faultIn(RawModule::minimal().add(Op::GroupDecorate, {9, 1})),
              HasSubstr("%9 is not a decoration group"));
}

TEST(DecorationIndex, LimitsWhatGroupsExpandTo) {
  RawModule Raw = RawModule::minimal();
  Words Targets(9);
  for (unsigned I = 0; I != 4096; ++I) {
    Raw.add(Op::Decorate, {9, Decoration::Volatile});
    Targets << 1;
  }
  Raw.add(Op::DecorationGroup, 9).add(Op::GroupDecorate, Targets);
  EXPECT_THAT(faultIn(Raw), HasSubstr("over the limit"));
}
