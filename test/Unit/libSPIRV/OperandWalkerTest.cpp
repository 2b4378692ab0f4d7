//===- OperandWalkerTest.cpp - Tests of the operand walker ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/OperandWalker.h"
#include "RawModule.h"

using namespace llvm;
using namespace llvm::spirv::spv;

/// Spells each operand that is visited: 'i' for an id, 'e' for an enumerant,
/// and for a literal its number of words.
static std::string shapeOf(Op Opcode, const Words &Operands,
                           WalkResult Outcome = WalkResult::Complete) {
  RawModule Raw = RawModule::minimal();
  Raw.add(Op::ExtInstImport, {1, "OpenCL.std"})
      .add(Op::ExtInstImport, {2, "Unheard.of"})
      .add(Op::TypeInt, {3, 64, 0})
      .add(Op::Undef, {3, 4});
  Instruction I;
  I.Opcode = Opcode;
  I.Data = Operands.data();
  I.Size = Operands.size();

  std::string Shape;
  auto Visit = [&](OperandKind Kind, ArrayRef<Word> Operand) {
    if (categoryOf(Kind) == Category::Literal)
      Shape += std::to_string(Operand.size());
    else
      Shape += categoryOf(Kind) == Category::Id ? 'i' : 'e';
  };
  EXPECT_EQ(walkOperands(Raw.parse(), I, Visit), Outcome);
  return Shape;
}

TEST(OperandWalker, TakesOptionalAndRepeatedOperands) {
  EXPECT_EQ(shapeOf(Op::Load, 9), "i");
  EXPECT_EQ(shapeOf(Op::Load, {9, MemoryAccess::Volatile}), "ie");
  EXPECT_EQ(
      shapeOf(Op::EntryPoint, {ExecutionModel::Kernel, 9, "kernel", 7, 8}),
      "ei2ii");
}

TEST(OperandWalker, TakesTheParametersOfAMaskInTheOrderOfItsBits) {
  Word Mask = word(MemoryAccess::Aligned, MemoryAccess::MakePointerVisible);
  EXPECT_EQ(shapeOf(Op::Load, {9, Mask, 4, 8}), "ie1i");
}

TEST(OperandWalker, SizesCasesByTheSelector) {
  EXPECT_EQ(shapeOf(Op::Switch, {4, 9, 1, 0, 8, 2, 0, 7}), "ii2i2i");
}

TEST(OperandWalker, KnowsTheLiteralsOfOpenCLInstructions) {
  EXPECT_EQ(shapeOf(Op::ExtInst, {1, OpenCLStd::vloadn, 8, 9, 4}), "i1ii1");
  EXPECT_EQ(shapeOf(Op::ExtInst, {2, OpenCLStd::vloadn, 8, 9, 4}), "i1111");
}

TEST(OperandWalker, FollowsTheOperationOfASpecialisationConstant) {
  EXPECT_EQ(shapeOf(Op::SpecConstantOp, {Op::VectorShuffle, 8, 9, 0, 1}),
            "1ii11");
}

TEST(OperandWalker, PassesOverTheParametersOfAnUnknownEnumerant) {
  EXPECT_EQ(shapeOf(Op::Decorate, {9, 999999, 1, 2}), "ie11");
}

TEST(OperandWalker, StopsAtAFault) {
  EXPECT_EQ(shapeOf(Op::IAdd, 9, WalkResult::TooShort), "i");
  EXPECT_EQ(shapeOf(Op::IAdd, {7, 8, 9}, WalkResult::TooLong), "ii");
  EXPECT_EQ(shapeOf(Op::Phi, {7, 8, 9}, WalkResult::TooShort), "iii");
  EXPECT_EQ(shapeOf(Op::Load, {9, MemoryAccess::Aligned}, WalkResult::TooShort),
            "ie");
  EXPECT_EQ(shapeOf(Op::Name, {9, 0x64636261}, WalkResult::UnterminatedString),
            "i");
}
