//===- BinaryTest.cpp - Tests of the parser and the encoder ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RawModule.h"

#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace llvm::spirv::spv;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// A module that ends just after an OpFunction.
static RawModule openFunction() {
  return RawModule::minimal()
      .add(Op::Name, {3, "function"})
      .add(Op::TypeVoid, 1)
      .add(Op::TypeFunction, {2, 1})
      .add(Op::Function, {1, 3, FunctionControl::None, 2});
}

static RawModule whole() {
  return openFunction().add(Op::Label, 4).add(Op::Return).add(Op::FunctionEnd);
}

static std::string faultWithHeader(size_t Index, Word Value) {
  RawModule Raw = whole();
  Raw.Data[Index] = Value;
  return Raw.fault();
}

TEST(Parser, SplitsInstructionsAndPointsIntoTheInput) {
  RawModule Raw = whole();
  Module M = Raw.parse();
  EXPECT_EQ(M.section(Section::Globals).size(), 2U);
  EXPECT_EQ(M.section(Section::Functions).size(), 4U);
  const Instruction *Function = M.find(3, Op::Function);
  ASSERT_TRUE(Function);
  EXPECT_EQ(Function->Type, 1U);
  EXPECT_THAT(Function->operands(), ElementsAre(0, 2));
  EXPECT_EQ(Function->Data, &Raw.Data[Function->Offset + 3]);
  EXPECT_FALSE(M.find(3, Op::Label));
  EXPECT_FALSE(M.find(5));
}

TEST(Parser, TakesEitherByteOrder) {
  RawModule Swapped = whole();
  for (Word &W : Swapped.Data)
    W = byteswap(W);
  EXPECT_TRUE(isBinary(Swapped.bytes()));
  Module M = Swapped.parse();
  EXPECT_EQ(encode(M), whole().bytes());
  EXPECT_EQ(M.section(Section::Names).front().string(1), "function");
}

TEST(Parser, TakesInputAtAnyAddress) {
  std::string Shifted = "x" + whole().bytes().str();
  Expected<Module> M = parseBinary(StringRef(Shifted).drop_front());
  ASSERT_TRUE(bool(M));
  EXPECT_EQ(encode(*M), whole().bytes());
}

// Tables indexed by these ids would take tens of gigabytes.
TEST(Parser, TakesHugeIdsInASmallModule) {
  RawModule Raw = RawModule::minimal();
  Raw.Data[3] = 0xFFFFFFFF;
  Raw.add(Op::TypeBool, 0xFFFFFFFE)
      .add(Op::ConstantTrue, {0xFFFFFFFE, 0x80000000});
  Module M = Raw.parse();
  ASSERT_TRUE(M.typeOf(0x80000000));
  EXPECT_EQ(M.typeOf(0x80000000)->Opcode, Op::TypeBool);
  EXPECT_FALSE(M.find(0xFFFFFFFF));
}

TEST(Parser, FilesDeclarationsThatAreOutOfOrder) {
  RawModule Raw = whole().add(Op::Capability, Capability::Kernel);
  EXPECT_EQ(Raw.parse().section(Section::Capabilities).size(), 1U);
}

TEST(Parser, ChecksTheHeader) {
  EXPECT_THAT(faultWithHeader(0, 0xDEC04342), HasSubstr("magic number"));
  EXPECT_THAT(faultWithHeader(1, 0x10001), HasSubstr("not a SPIR-V version"));
  EXPECT_THAT(faultWithHeader(1, 0x20000), HasSubstr("2.0 is not supported"));
  EXPECT_EQ(faultWithHeader(1, 0x10600), "");
  EXPECT_THAT(faultWithHeader(4, 1), HasSubstr("schema"));
}

TEST(Parser, RefusesEveryTruncationInsideAFunction) {
  RawModule Raw = whole();
  size_t Start = openFunction().bytes().size() - (5 * sizeof(Word));
  for (size_t Size = 0; Size != Raw.bytes().size(); ++Size) {
    bool Failed =
        errorToBool(parseBinary(Raw.bytes().take_front(Size)).takeError());
    // Cut between declarations, a module is merely a smaller one.
    EXPECT_TRUE(Failed || (Size <= Start && Size % 4 == 0 && Size >= 32))
        << Size;
  }
}

TEST(Parser, ChecksWordCounts) {
  RawModule Zero = RawModule::minimal();
  Zero.Data << word(Op::Nop);
  EXPECT_THAT(Zero.fault(), HasSubstr("word count, 0"));
  EXPECT_THAT(RawModule::minimal().add(Op::Undef, 1).fault(),
              HasSubstr("word count, 2"));
  EXPECT_THAT(RawModule::minimal().add(Op::TypeInt, {1, 32}).fault(),
              HasSubstr("lacks operands"));
  EXPECT_THAT(RawModule::minimal().add(Op::TypeBool, {1, 2}).fault(),
              HasSubstr("too many operands"));
}

TEST(Parser, ChecksIds) {
  EXPECT_THAT(RawModule::minimal().add(Op::TypeBool, 0).fault(),
              HasSubstr("%0 "));
  EXPECT_EQ(RawModule::minimal().add(Op::TypeBool, 99).fault(), "");
  EXPECT_THAT(RawModule::minimal().add(Op::TypeBool, 100).fault(),
              HasSubstr("%100 "));
  EXPECT_THAT(RawModule::minimal().add(Op::Undef, {100, 1}).fault(),
              HasSubstr("%100 "));
  EXPECT_THAT(RawModule::minimal().add(Op::TypeStruct, {1, 100}).fault(),
              HasSubstr("%100 "));
  EXPECT_THAT(whole().add(Op::TypeBool, 4).fault(),
              HasSubstr("%4 is defined twice"));
}

TEST(Parser, SaysWhereAStringDoesNotEnd) {
  EXPECT_THAT(RawModule::minimal().add(Op::Name, {1, 0x64636261}).fault(),
              AllOf(HasSubstr("does not end"), HasSubstr("word 8"),
                    HasSubstr("OpName")));
}

TEST(Parser, RefusesAnUnknownOpcode) {
  RawModule Raw = RawModule::minimal();
  Raw.Data << 0x1FFFE;
  EXPECT_THAT(Raw.fault(), HasSubstr("unknown opcode 65534"));
}

TEST(Parser, WantsOneMemoryModel) {
  EXPECT_THAT(RawModule().fault(), HasSubstr("0 memory models"));
  EXPECT_THAT(whole().add(Op::MemoryModel, {2, 2}).fault(),
              HasSubstr("2 memory models"));
}

TEST(Parser, ChecksTheStructureOfFunctions) {
  auto InBlock = [] { return openFunction().add(Op::Label, 4); };
  EXPECT_THAT(whole().add(Op::Return).fault(),
              HasSubstr("outside any function"));
  EXPECT_THAT(openFunction().add(Op::Return).fault(),
              HasSubstr("outside any block"));
  EXPECT_THAT(InBlock().add(Op::Return).add(Op::Return).fault(),
              HasSubstr("outside any block"));
  EXPECT_THAT(InBlock().add(Op::Label, 5).fault(), HasSubstr("no terminator"));
  EXPECT_THAT(InBlock().add(Op::FunctionEnd).fault(),
              HasSubstr("no terminator"));
  EXPECT_THAT(InBlock().add(Op::FunctionParameter, {1, 5}).fault(),
              HasSubstr("parameter"));
  EXPECT_THAT(openFunction().add(Op::Function, {1, 5, 0, 2}).fault(),
              HasSubstr("no OpFunctionEnd"));
}

TEST(Encoder, WritesWhatWasParsed) {
  RawModule Raw = whole();
  Raw.Data[1] = word(Version::V1_5);
  Raw.Data[2] = 0x12345678;
  EXPECT_EQ(encode(Raw.parse()), Raw.bytes());
}

TEST(Encoder, WritesTheLongestInstruction) {
  Words Members(2);
  Members.append(MaxWordCount - 2, 1);
  RawModule Raw = RawModule::minimal();
  Raw.add(Op::TypeBool, 1).add(Op::TypeStruct, Members).add(Op::TypeVoid, 3);
  EXPECT_TRUE(encode(Raw.parse()) == Raw.bytes());
}

static RawModule fromKhronos(RawModule Raw) {
  Raw.Data[2] = KhronosTranslator << 16;
  return Raw;
}

TEST(Parser, RaisesTheBoundOfTheKhronosTranslator) {
  RawModule Raw = whole();
  Raw.Data[3] = 2;
  EXPECT_THAT(Raw.fault(), HasSubstr("bound"));
  EXPECT_EQ(fromKhronos(Raw).parse().Bound, 5U);
  EXPECT_THAT(fromKhronos(Raw).add(Op::TypeBool, 9999).fault(),
              HasSubstr("bound"));
}

TEST(Parser, EndsAStringOfTheKhronosTranslatorWithItsText) {
  RawModule Raw = fromKhronos(RawModule::minimal());
  size_t First = Raw.Data.size();
  Raw.add(Op::String, {1, "short"})
      .add(Op::String, {2, "padded", 0})
      .add(Op::String, {3, "last"});
  Raw.Data[First] += 2 << 16;
  Module M = Raw.parse();
  ASSERT_EQ(M.section(Section::Sources).size(), 3U);
  EXPECT_EQ(M.find(2)->string(0), "padded");
}

TEST(Parser, TakesAConstantForTheMaskOfAPredicatedAccess) {
  RawModule Raw = fromKhronos(openFunction())
                      .add(Op::TypeInt, {5, 32, 0})
                      .add(Op::Constant, {5, 15, MemoryAccess::Nontemporal})
                      .add(Op::Label, 4)
                      .add(Op::PredicatedLoadINTEL, {5, 6, 15, 15, 15, 15})
                      .add(Op::PredicatedLoadINTEL, {5, 7, 15, 15, 15, 1})
                      .add(Op::Return)
                      .add(Op::FunctionEnd);
  Module M = Raw.parse();
  ASSERT_TRUE(M.find(7));
  EXPECT_THAT(M.find(6)->operands(), ElementsAre(15, 15, 15, 4));
  EXPECT_THAT(M.find(7)->operands(), ElementsAre(15, 15, 15, 1));
}
