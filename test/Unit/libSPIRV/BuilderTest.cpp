//===- BuilderTest.cpp - Tests of interning and requirements --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Builder.h"
#include "RawModule.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::spv;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

namespace {

struct Building : testing::Test {
  Id integer(Word Width) { return B.intern(Op::TypeInt, 0, {Width, 0}); }
  Id variable() {
    Id Pointer = B.intern(Op::TypePointer, 0,
                          {StorageClass::CrossWorkgroup, integer(32)});
    return B.add(Section::Globals, Op::Variable, Pointer,
                 StorageClass::CrossWorkgroup);
  }
  /// Writes a function whose one block holds what \p Write emits.
  void function(function_ref<void()> Write) {
    Id Void = B.intern(Op::TypeVoid, 0, {});
    B.emit(Op::Function, Void, {0, B.intern(Op::TypeFunction, 0, Void)});
    B.emit(Op::Label, 0, {});
    Write();
    B.emit(Op::Return, 0, {});
    B.emit(Op::FunctionEnd, 0, {});
  }
  void addWithoutWrapping() {
    Id One = B.intern(Op::Constant, integer(32), 1);
    function([&] {
      B.decorate(B.emit(Op::IAdd, integer(32), {One, One}),
                 Decoration::NoSignedWrap);
    });
  }

  /// Returns the error, or fills in what the module declares.
  std::string finish() {
    Expected<Module> M = B.finish(/*Generator=*/0);
    if (!M)
      return toString(M.takeError());
    Needed = M->SPIRVVersion;
    for (const Instruction &I : M->section(Section::Capabilities))
      Capabilities.push_back(nameOf(I.as<Capability>(0)));
    for (const Instruction &I : M->section(Section::Extensions))
      Extensions.push_back(I.string(0));
    return "";
  }

  Policy Allowed;
  Diagnostics Diags{[] { return Location(); }};
  Builder B{Allowed, Diags};
  Version Needed = Version::None;
  std::vector<std::string> Capabilities, Extensions;
};

} // namespace

TEST_F(Building, InternsByOpcodeTypeAndOperands) {
  Id One = B.intern(Op::Constant, integer(32), 1);
  EXPECT_EQ(B.intern(Op::Constant, integer(32), 1), One);
  EXPECT_NE(B.intern(Op::Constant, integer(32), 2), One);
  EXPECT_NE(B.intern(Op::Constant, integer(16), 1), One);
  EXPECT_NE(B.intern(Op::SpecConstant, integer(32), 1), One);
  EXPECT_NE(B.add(Section::Globals, Op::Constant, integer(32), 1), One);
  EXPECT_NE(B.string("OpenCL.std"), B.import("OpenCL.std"));
}

// So many hashes of 31 bits all but certainly collide.
TEST_F(Building, KeepsCollidingInstructionsApart) {
  constexpr Word Count = 300000;
  Id Int = integer(32);
  for (unsigned Pass = 0; Pass != 2; ++Pass)
    for (Word I = 0; I != Count; ++I)
      ASSERT_EQ(B.intern(Op::Constant, Int, I), Int + 1 + I);
}

TEST_F(Building, LeavesOutANameThatDoesNotFit) {
  B.name(integer(32), std::string(size_t(4) * MaxWordCount, 'x'));
  B.name(integer(32), StringRef("a\0b", 3));
  EXPECT_TRUE(B.module().section(Section::Names).empty());
  EXPECT_EQ(finish(), "");
}

TEST_F(Building, RefusesAnInstructionThatDoesNotFit) {
  B.string(std::string(size_t(4) * MaxWordCount, 'x'));
  EXPECT_THAT(finish(), HasSubstr("limit of 65535"));
}

TEST_F(Building, DecoratesWithIdsByTheirOwnInstruction) {
  Id Two = B.intern(Op::Constant, integer(32), 2);
  B.decorate(variable(), {Decoration::AlignmentId, Two});
  EXPECT_EQ(B.module().section(Section::Annotations)[0].Opcode, Op::DecorateId);
}

TEST_F(Building, RequiresNothingOfPlainTypes) {
  B.intern(Op::TypeVector, 0, {integer(32), 4});
  ASSERT_EQ(finish(), "");
  EXPECT_EQ(Needed, Version::V1_0);
  EXPECT_THAT(Capabilities, IsEmpty());
}

TEST_F(Building, RequiresCapabilitiesOfWidthsAndLengths) {
  B.intern(Op::TypeVector, 0, {integer(8), 16});
  B.intern(Op::TypeFloat, 0, 64);
  ASSERT_EQ(finish(), "");
  EXPECT_THAT(Capabilities, ElementsAre("Vector16", "Float64", "Int8"));
}

TEST_F(Building, RequiresOnlyABufferOfHalfThatIsPointedTo) {
  B.intern(Op::TypePointer, 0,
           {StorageClass::CrossWorkgroup, B.intern(Op::TypeFloat, 0, 16)});
  ASSERT_EQ(finish(), "");
  EXPECT_THAT(Capabilities, ElementsAre("Float16Buffer"));
}

TEST_F(Building, RequiresFloat16OfAValue) {
  B.intern(Op::Undef, B.intern(Op::TypeFloat, 0, 16), {});
  ASSERT_EQ(finish(), "");
  EXPECT_THAT(Capabilities, Contains("Float16"));
}

TEST_F(Building, RequiresWhatOperandsNeed) {
  B.decorate(variable(), {Decoration::MaxByteOffset, 4});
  ASSERT_EQ(finish(), "");
  EXPECT_EQ(Needed, Version::V1_1);
  EXPECT_THAT(Capabilities, ElementsAre("Addresses"));
}

TEST_F(Building, ChoosesTheKernelAlternative) {
  // Either Shader or Kernel enables this.
  B.decorate(B.intern(Op::SpecConstant, integer(32), 1),
             {Decoration::SpecId, 0});
  ASSERT_EQ(finish(), "");
  EXPECT_THAT(Capabilities, ElementsAre("Kernel"));
}

TEST_F(Building, PrefersAnAllowedExtensionToALaterVersion) {
  Allowed.allow(Extension::SPV_KHR_no_integer_wrap_decoration);
  addWithoutWrapping();
  ASSERT_EQ(finish(), "");
  EXPECT_EQ(Needed, Version::V1_0);
  EXPECT_THAT(Extensions, ElementsAre("SPV_KHR_no_integer_wrap_decoration"));
}

TEST_F(Building, DeclaresNoExtensionThatTheVersionIncludes) {
  Allowed.allow(Extension::SPV_KHR_no_integer_wrap_decoration);
  addWithoutWrapping();
  B.requirements().require(Version::V1_4, "the test");
  ASSERT_EQ(finish(), "");
  EXPECT_THAT(Extensions, IsEmpty());
}

TEST_F(Building, NamesEveryFlagThatIsLacking) {
  Allowed.setMaxVersion(Version::V1_0);
  Id True = B.intern(Op::ConstantTrue, B.intern(Op::TypeBool, 0, {}), {});
  Id One = B.intern(Op::Constant, integer(32), 1);
  function([&] {
    B.emit(Op::AssumeTrueKHR, 0, True);
    B.emit(Op::SubgroupShuffleINTEL, integer(32), {One, One});
  });
  B.decorate(variable(), {Decoration::MaxByteOffset, 4});
  EXPECT_THAT(
      finish(),
      AllOf(
          HasSubstr("OpAssumeTrueKHR needs"),
          HasSubstr("--spirv-ext=+SPV_KHR_expect_assume,+SPV_INTEL_subgroups"),
          HasSubstr("--spirv-max-version=1.1")));
}

TEST_F(Building, RefusesGraphics) {
  B.emit(Op::Kill, 0, {});
  EXPECT_THAT(finish(), HasSubstr("OpKill is only for graphics"));
}

TEST_F(Building, RequiresTheVersionThatAnExtensionNeeds) {
  Allowed.allow(Extension::SPV_KHR_float_controls2);
  B.requirements().require(Capability::FloatControls2, "the test");
  ASSERT_EQ(finish(), "");
  EXPECT_EQ(Needed, Version::V1_2);
}

TEST_F(Building, AllowsNoExtensionUnderItsVersion) {
  Allowed.allow(Extension::SPV_KHR_float_controls2);
  Allowed.setMaxVersion(Version::V1_1);
  EXPECT_FALSE(Allowed.allows(Capability::FloatControls2));
  B.requirements().require(Capability::FloatControls2, "the test");
  EXPECT_THAT(finish(), HasSubstr("SPV_KHR_float_controls2 needs SPIR-V 1.2"));
}

TEST_F(Building, RefusesAnImageOf64BitIntegers) {
  B.intern(Op::TypeImage, 0, {integer(64), Dim::Dim2D, 0, 0, 0, 0, 0});
  EXPECT_THAT(finish(), HasSubstr("an image of 64-bit integers"));
}
