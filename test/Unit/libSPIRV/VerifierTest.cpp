//===- VerifierTest.cpp - Tests of what the Builder refuses ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RawModule.h"
#include "libSPIRV/Builder.h"
#include "libSPIRV/LongComposites.h"
#include "libSPIRV/Verify/Decorations.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::spv;
using testing::HasSubstr;

/// Each policy allows a part of what one of these does.
static std::array<Policy, 2> widestPolicies() {
  std::array<Policy, 2> Policies;
  for (Policy &P : Policies) {
    P.allowAll();
    P.allow(Extension::SPV_KHR_untyped_pointers);
  }
  // Later versions removed some instructions.
  Policies[1].setMaxVersion(Version::V1_3);
  return Policies;
}

// clang-format off
static constexpr Op NeverAdded[] = {
  // Builder::finish() declares these itself.
  Op::Capability, Op::Extension,
  // IR has no recursive types, and decorates no member or group.
  Op::TypeForwardPointer, Op::MemberDecorateString,
  Op::DecorationGroup, Op::GroupDecorate, Op::GroupMemberDecorate,
  // Only shaders have runtime arrays, and the Image storage class.
  Op::UntypedArrayLengthKHR, Op::ImageTexelPointer,
  // SPV_INTEL_function_variants is only read.
  Op::ConditionalExtensionINTEL, Op::ConditionalEntryPointINTEL,
  Op::ConditionalCapabilityINTEL, Op::ConditionalCopyObjectINTEL,
  Op::SpecConstantTargetINTEL, Op::SpecConstantArchitectureINTEL,
  Op::SpecConstantCapabilitiesINTEL,
};
static constexpr Decoration NeverPut[] = {
  // These are for members, or for the buffers and images of shaders.
  Decoration::RowMajor, Decoration::ColMajor, Decoration::MatrixStride,
  Decoration::CounterBuffer,
  // SPV_INTEL_function_variants is only read.
  Decoration::ConditionalINTEL,
};
// clang-format on

TEST(Signatures, CoverEveryOpcodeThatMayBeAllowed) {
  for (const Policy &Allowed : widestPolicies())
    for (const Entry &Info : instructions().entries()) {
      // A continuation is checked as part of what it continues.
      auto Opcode = static_cast<Op>(Info.Number);
      if (Allowed.allows(Opcode) && !isContinuation(Opcode)) {
        EXPECT_NE(verify::rowNumberOf(Opcode) != 0,
                  is_contained(NeverAdded, Opcode))
            << Info.name().str();
      }
    }
  for (const Entry &Info : openCLInstructions().entries())
    EXPECT_TRUE(verify::findSignature(static_cast<OpenCLStd>(Info.Number)))
        << Info.name().str();
}

TEST(Signatures, CoverEveryDecorationThatMayBeAllowed) {
  for (const Entry &Info : enumerants(OperandKind::Decoration).entries()) {
    auto Kind = static_cast<Decoration>(Info.Number);
    if (widestPolicies()[0].allows(Kind)) {
      EXPECT_NE(verify::hasRow(Kind), is_contained(NeverPut, Kind))
          << Info.name().str();
    }
  }
}

TEST(Signatures, AgreeWithTheGrammar) {
  for (auto [Position, Row] : enumerate(verify::signatures())) {
    const Entry &Info = infoOf(Row.Opcode);
    SCOPED_TRACE(Info.name().str());
    EXPECT_EQ(verify::rowNumberOf(Row.Opcode), Position + 1);
    EXPECT_EQ(Info.HasType, !Row.Expected.Result.isEmpty());
    for (auto [Operand, Expected] :
         zip(Info.operands(), Row.Expected.Operands)) {
      bool IsChecked = !Expected.isEmpty() &&
                       !(Expected.Flags & verify::Expect::IsUnchecked);
      EXPECT_TRUE(!IsChecked || categoryOf(Operand.Kind) == Category::Id);
    }
  }
}

namespace {

struct Verifying : testing::Test {
  Id number(Word N) { return B.intern(Op::Constant, Int, N); }
  Id pointerTo(Id T, StorageClass Class = StorageClass::CrossWorkgroup) {
    return B.intern(Op::TypePointer, 0, {Class, T});
  }
  Id undefined(Id T) { return B.intern(Op::Undef, T, {}); }
  Id image() {
    return B.intern(Op::TypeImage, 0, {Void, Dim::Dim2D, 0, 0, 0, 0, 0});
  }
  Id variable() {
    return B.add(Section::Globals, Op::Variable, pointerTo(Int),
                 StorageClass::CrossWorkgroup);
  }

  /// Opens a function that returns nothing, and its first block.
  Id begin(Id Ref = 0) {
    Ref = B.emit(Op::Function, Void, {0, B.intern(Op::TypeFunction, 0, Void)},
                 Ref);
    First = B.emit(Op::Label, 0, {});
    return Ref;
  }
  void label(Id Ref) { B.emit(Op::Label, 0, {}, Ref); }
  void end() {
    B.emit(Op::Return, 0, {});
    B.emit(Op::FunctionEnd, 0, {});
  }
  Id kernel() {
    Id Ref = begin();
    end();
    B.add(Section::EntryPoints, Op::EntryPoint, 0,
          {ExecutionModel::Kernel, Ref, StringRef("k")});
    return Ref;
  }
  void mode(const Words &Operands) {
    B.add(Section::ExecutionModes, Op::ExecutionMode, 0, Operands);
  }
  /// A block that follows the first one only, and starts with a phi.
  std::string phi(Id T, function_ref<Words()> Operands) {
    begin();
    Id Next = B.newId();
    B.emit(Op::Branch, 0, Next);
    label(Next);
    B.emit(Op::Phi, T, Operands());
    end();
    return finish();
  }
  /// A loop of one block, which the first block may jump around.
  std::string loop(bool IsGuarded) {
    begin();
    Id Header = B.newId(), Exit = B.newId();
    if (IsGuarded)
      B.emit(Op::BranchConditional, 0, {undefined(Bool), Header, Exit});
    else
      B.emit(Op::Branch, 0, Header);
    label(Header);
    B.emit(Op::LoopMerge, 0, {Exit, Header, LoopControl::Unroll});
    B.emit(Op::BranchConditional, 0, {undefined(Bool), Header, Exit});
    label(Exit);
    end();
    return finish();
  }

  std::string finish() { return toString(B.finish(0).takeError()); }

  Policy Allowed = widestPolicies()[0];
  Diagnostics Diags{[] { return Location(); }};
  Builder B{Allowed, Diags};
  Id Void = B.intern(Op::TypeVoid, 0, {});
  Id Bool = B.intern(Op::TypeBool, 0, {});
  Id Int = B.intern(Op::TypeInt, 0, {32, 0});
  Id First = 0;
};

} // namespace

TEST_F(Verifying, SaysWhichOperandIsWrongAndWhatAskedForIt) {
  begin();
  auto Describe = [] { return std::string("the cause"); };
  B.Blame = Describe;
  B.emit(Op::ShiftLeftLogical, Int, {number(1), undefined(Bool)});
  EXPECT_THAT(finish(),
              HasSubstr("the cause: OpShiftLeftLogical is not valid: operand 2 "
                        "must be a scalar or a vector of integer type"));
}

TEST_F(Verifying, CountsOperands) {
  begin();
  B.emit(Op::IAdd, Int, number(1));
  EXPECT_THAT(finish(), HasSubstr("wrong number of operands"));
}

TEST_F(Verifying, CountsTheParametersOfEnumerants) {
  B.decorate(variable(), Decoration::MaxByteOffset);
  EXPECT_THAT(finish(), HasSubstr("the operands that its enumerants take"));
}

TEST_F(Verifying, ChecksTheOperationOfAConstant) {
  B.intern(Op::SpecConstantOp, Int, {Op::IAdd, number(1), undefined(Bool)});
  EXPECT_THAT(finish(), HasSubstr("OpIAdd is not valid: operand 2"));
}

TEST_F(Verifying, RefusesOtherOperationsInAConstant) {
  B.intern(Op::SpecConstantOp, Int, {Op::BitCount, number(1)});
  EXPECT_THAT(finish(), HasSubstr("cannot be computed by that instruction"));
}

TEST_F(Verifying, ChecksAContinuedCompositeWhole) {
  Words Members;
  Members.assign(MaxWordCount, number(1));
  Members << undefined(Bool);
  B.intern(Op::ConstantComposite,
           B.intern(Op::TypeArray, 0, {Int, number(Members.size())}), Members);
  EXPECT_THAT(finish(), HasSubstr("does not have the type of its member"));
}

TEST_F(Verifying, RefusesAnInstructionOutsideABlock) {
  B.emit(Op::CopyObject, Int, number(1));
  EXPECT_THAT(finish(), HasSubstr("outside a block"));
}

TEST_F(Verifying, RefusesALateVariable) {
  begin();
  B.emit(Op::CopyObject, Int, number(1));
  B.emit(Op::Variable, pointerTo(Int, StorageClass::Function),
         StorageClass::Function);
  EXPECT_THAT(finish(), HasSubstr("variables must come first"));
}

TEST_F(Verifying, RefusesABranchToTheFirstBlock) {
  begin();
  B.emit(Op::Branch, 0, First);
  B.emit(Op::FunctionEnd, 0, {});
  EXPECT_THAT(finish(), HasSubstr("a branch leads to the first block"));
}

TEST_F(Verifying, TakesAPhi) {
  EXPECT_EQ(phi(Int, [&] { return Words(number(1), First); }), "");
}

TEST_F(Verifying, RefusesAPhiOfAnotherType) {
  EXPECT_THAT(phi(Bool, [&] { return Words(number(1), First); }),
              HasSubstr("a value of another type"));
}

TEST_F(Verifying, RefusesAPhiThatNamesABlockTwice) {
  EXPECT_THAT(
      phi(Int, [&] { return Words(number(1), First, number(2), First); }),
      HasSubstr("each predecessor of its block once"));
}

TEST_F(Verifying, RefusesAPhiOfImages) {
  EXPECT_THAT(phi(image(), [&] { return Words(undefined(image()), First); }),
              HasSubstr("cannot choose between images"));
}

TEST_F(Verifying, RefusesASelectOfImages) {
  begin();
  Id Image = undefined(image());
  B.emit(Op::Select, image(), {undefined(Bool), Image, Image});
  EXPECT_THAT(finish(), HasSubstr("cannot choose between"));
}

TEST_F(Verifying, RefusesASampledImageFromAnotherBlock) {
  begin();
  Id Joined =
      B.emit(Op::SampledImage, B.intern(Op::TypeSampledImage, 0, image()),
             {undefined(image()), undefined(B.intern(Op::TypeSampler, 0, {}))});
  Id Next = B.newId();
  B.emit(Op::Branch, 0, Next);
  label(Next);
  B.emit(Op::Image, image(), Joined);
  end();
  EXPECT_THAT(finish(), HasSubstr("outside the block that makes it"));
}

TEST_F(Verifying, TakesALoop) { EXPECT_EQ(loop(/*IsGuarded=*/false), ""); }

TEST_F(Verifying, RefusesAMergeBlockThatItsHeaderDoesNotDominate) {
  EXPECT_THAT(loop(/*IsGuarded=*/true), HasSubstr("must dominate its merge"));
}

TEST_F(Verifying, ChecksACallToALaterFunction) {
  Id Later = B.newId();
  begin();
  B.emit(Op::FunctionCall, Void, {Later, number(1)});
  end();
  begin(Later);
  end();
  EXPECT_THAT(finish(), HasSubstr("another number of parameters"));
}

TEST_F(Verifying, RefusesACallToAnEntryPoint) {
  Id Kernel = kernel();
  begin();
  B.emit(Op::FunctionCall, Void, Kernel);
  end();
  EXPECT_THAT(finish(), HasSubstr("neither called nor linked"));
}

TEST_F(Verifying, RefusesAnImportWithABody) {
  B.decorate(begin(), {Decoration::LinkageAttributes, StringRef("f"),
                       LinkageType::Import});
  end();
  EXPECT_THAT(finish(), HasSubstr("a body or be imported"));
}

TEST_F(Verifying, RefusesModesThatExcludeEachOther) {
  Id Kernel = kernel();
  mode({Kernel, ExecutionMode::LocalSize, 1, 1, 1});
  mode({Kernel, ExecutionMode::LocalSizeHint, 1, 1, 1});
  EXPECT_THAT(finish(), HasSubstr("both LocalSize and LocalSizeHint"));
}

TEST_F(Verifying, TakesOneRoundingModeForEachWidth) {
  Id Kernel = kernel();
  mode({Kernel, ExecutionMode::RoundingModeRTE, 32});
  mode({Kernel, ExecutionMode::RoundingModeRTZ, 64});
  EXPECT_EQ(finish(), "");
}

TEST_F(Verifying, RefusesNoAliasOnAResult) {
  Id Pointer = pointerTo(Int);
  Id F = B.emit(Op::Function, Pointer,
                {0, B.intern(Op::TypeFunction, 0, Pointer)});
  B.decorate(F,
             {Decoration::FuncParamAttr, FunctionParameterAttribute::NoAlias});
  EXPECT_THAT(finish(), HasSubstr("FuncParamAttr is not valid on OpFunction"));
}

TEST_F(Verifying, RefusesAnIdThatFollowsWhatItDecorates) {
  Id Variable = variable();
  B.decorate(Variable, {Decoration::AlignmentId, number(8)});
  EXPECT_THAT(finish(), HasSubstr("must come before its target"));
}

TEST_F(Verifying, RefusesADecorationTwice) {
  Id Variable = variable();
  B.decorate(Variable, {Decoration::Alignment, 4});
  B.decorate(Variable, {Decoration::Alignment, 8});
  EXPECT_THAT(finish(), HasSubstr("has it already"));
}

TEST_F(Verifying, ChecksADecorationOfALaterTarget) {
  Id Later = B.newId();
  B.decorate(Later, Decoration::CPacked);
  begin(Later);
  end();
  EXPECT_THAT(finish(), HasSubstr("CPacked is not valid on OpFunction"));
}
