//===- GrammarTest.cpp - Tests of the generated tables --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Grammar.h"

#include "libSPIRV/Policy.h"
#include "gmock/gmock.h"

using namespace llvm;
using namespace llvm::spirv::spv;
using testing::ElementsAre;

TEST(Grammar, DescribesAnInstruction) {
  const Entry *Load = findInstruction(61);
  ASSERT_TRUE(Load);
  EXPECT_EQ(Load->name(), "Load");
  EXPECT_TRUE(Load->HasType && Load->HasResult);
  ASSERT_EQ(Load->operands().size(), 2U);
  EXPECT_EQ(Load->operands()[0].Kind, OperandKind::IdRef);
  EXPECT_EQ(Load->operands()[1].Kind, OperandKind::MemoryAccess);
  EXPECT_EQ(Load->operands()[1].Count, Quantity::Optional);

  EXPECT_FALSE(infoOf(Op::Store).HasResult);
  EXPECT_FALSE(infoOf(Op::Label).HasType);
}

TEST(Grammar, FindsEveryEntryByNumberAndByName) {
  for (const Dictionary *Names : {&instructions(), &openCLInstructions(),
                                  &enumerants(OperandKind::Capability),
                                  &enumerants(OperandKind::Decoration)}) {
    ASSERT_FALSE(Names->entries().empty());
    for (const Entry &E : Names->entries()) {
      EXPECT_EQ(Names->find(E.Number), &E) << E.name().str();
      EXPECT_EQ(Names->find(E.name()), &E) << E.name().str();
    }
    EXPECT_FALSE(Names->find("NoSuchThing"));
  }
}

TEST(Grammar, BothLookUpsAgreeOnEveryOpcode) {
  for (Word Opcode = 0; Opcode <= 0x10000; ++Opcode)
    ASSERT_EQ(findInstruction(Opcode), instructions().find(Opcode)) << Opcode;
}

TEST(Grammar, FindsAliases) {
  EXPECT_EQ(instructions().find("SDotKHR"), &infoOf(Op::SDot));
  EXPECT_EQ(instructions().find("DecorateStringGOOGLE"),
            &infoOf(Op::DecorateString));
}

TEST(Grammar, KnowsWhatAnInstructionNeeds) {
  const Availability &SizeOf = infoOf(Op::SizeOf).availability();
  EXPECT_EQ(SizeOf.First, Version::V1_1);
  EXPECT_THAT(SizeOf.capabilities(), ElementsAre(Capability::Addresses));

  const Availability &Assume = infoOf(Op::AssumeTrueKHR).availability();
  EXPECT_EQ(Assume.First, Version::None);
  EXPECT_THAT(Assume.extensions(),
              ElementsAre(Extension::SPV_KHR_expect_assume));

  EXPECT_EQ(infoOf(Op::LessOrGreater).availability().Last, Version::V1_5);
}

TEST(Grammar, NamesThings) {
  EXPECT_EQ(nameOf(Version::V1_4), "1.4");
  EXPECT_EQ(nameOf(OpenCLStd(184)), "printf");
  EXPECT_EQ(nameOf(OperandKind::StorageClass, 5), "CrossWorkgroup");
  EXPECT_EQ(nameOf(OperandKind::StorageClass, 999), "999");
  EXPECT_EQ(findExtension("SPV_INTEL_subgroups"),
            Extension::SPV_INTEL_subgroups);
  EXPECT_FALSE(findExtension(""));
}

TEST(Environment, FollowsImplicationsToWhatItLacks) {
  EXPECT_FALSE(AnyOpenCL.has(Capability::Shader));
  EXPECT_FALSE(AnyOpenCL.has(Capability::GeometryStreams));
  EXPECT_FALSE(AnyOpenCL.has(Op::ImageTexelPointer));
  EXPECT_TRUE(AnyOpenCL.has(Capability::Matrix));
  EXPECT_TRUE(AnyOpenCL.has(Capability::ImageMipmap));
}

TEST(Environment, DecidesWhatAPolicyAllows) {
  static constexpr ClientAPI Shaders = {Capability::Shader, Capability::Kernel,
                                        "kernels", MemoryModel::GLSL450,
                                        ExecutionModel::GLCompute};
  Policy P({"shaders", &Shaders, Version::V1_3, {}, {}, {}, {}});
  P.allowAllCapabilities();
  EXPECT_TRUE(P.allows(Decoration::Binding));
  EXPECT_FALSE(P.allows(Capability::Vector16));
  EXPECT_FALSE(P.allows(Version::V1_4));
}

TEST(Grammar, KnowsWhatEndsABlock) {
  for (Op Opcode : {Op::Branch, Op::BranchConditional, Op::Switch, Op::Return,
                    Op::ReturnValue, Op::Kill, Op::Unreachable})
    EXPECT_TRUE(isTerminator(Opcode)) << nameOf(Opcode).str();
  for (Op Opcode : {Op::Phi, Op::LoopMerge, Op::Label, Op::LifetimeStop})
    EXPECT_FALSE(isTerminator(Opcode)) << nameOf(Opcode).str();
}
