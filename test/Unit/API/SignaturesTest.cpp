//===- SignaturesTest.cpp - The Builder's verdicts and spirv-val's --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For each instruction that computes something, this searches for operands that
// the verifier takes, and then tries other types in each place. Both the
// verifier and spirv-val judge every module.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Verify/Signatures.h"
#include "Builtins/Builtin.h"
#include "Translate/Validator.h"
#include "libSPIRV/Binary.h"
#include "libSPIRV/Builder.h"
#include "libSPIRV/Verify/ValidatorGaps.h"

#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

#include <gtest/gtest.h>
#include <random>

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::spv;

namespace {

/// The types to choose from, and a constant of each. Every trial gives them the
/// same ids.
struct Trial {
  Trial() {
    Allowed.allowAll();
    B.requirements().require(Capability::Kernel, "");
    B.requirements().require(Capability::Linkage, "");
    B.requirements().require(Version::V1_5, "");
    B.add(Section::MemoryModel, Op::MemoryModel, 0,
          {AddressingModel::Physical64, MemoryModel::OpenCL});
    Set = B.import("OpenCL.std");
    Void = B.intern(Op::TypeVoid, 0, {});
    Id Int = add(Op::TypeInt, {32, 0}), Float = add(Op::TypeFloat, 32);
    // As a scope this is Workgroup, and as semantics Acquire.
    Values[0] = B.intern(Op::Constant, Int, 2);
    Values.push_back(B.intern(Op::Constant, Int, 0));
    add(Op::TypeInt, {64, 0});
    for (Id Scalar : {Int, Float, add(Op::TypeBool, {})})
      for (Word Lanes : {2, 4})
        add(Op::TypeVector, {Scalar, Lanes});
    for (StorageClass Class :
         {StorageClass::CrossWorkgroup, StorageClass::Generic})
      for (Id Pointee : {Int, Float})
        add(Op::TypePointer, {Class, Pointee});
    add(Op::TypeStruct, {Int, Int});
    add(Op::TypeSampledImage,
        add(Op::TypeImage, {Void, Dim::Dim2D, 0, 0, 0, 0, 0, 0}));
    add(Op::TypePipe, AccessQualifier::ReadOnly);
    add(Op::TypePipe, AccessQualifier::WriteOnly);
    for (Op Opcode : {Op::TypeSampler, Op::TypeReserveId, Op::TypeDeviceEvent})
      add(Opcode, {});
  }

  Id add(Op Opcode, const Words &Operands) {
    Types.push_back(B.intern(Opcode, 0, Operands));
    Values.push_back(B.intern(Op::Undef, Types.back(), {}));
    return Types.back();
  }

  /// \p Parts are the result type, or zero, and the operands.
  Expected<spv::Module> write(Op Opcode, ArrayRef<Word> Parts) {
    B.emit(Op::Function, Void, {0, B.intern(Op::TypeFunction, 0, Void)});
    B.emit(Op::Label, 0, {});
    B.emit(Opcode, Parts[0], Parts.drop_front());
    B.emit(Op::Return, 0, {});
    B.emit(Op::FunctionEnd, 0, {});
    return B.finish(0);
  }

  Policy Allowed;
  Diagnostics Diags{[] { return Location(); }};
  Builder B{Allowed, Diags};
  Id Set, Void;
  SmallVector<Id> Types, Values;
};

struct Comparison : testing::Test {
  void SetUp() override {
    auto Loaded = loadUnguardedValidator();
    ASSERT_EQ(toString(Loaded.takeError()), "");
    Validate = *Loaded;
    // The verifier's own view of the types guides the search.
    for (const spv::Instruction &I :
         Palette.B.module().section(Section::Globals))
      if (!I.Type)
        Known.defineType(I.Result, I.Opcode, I.operands());
      else
        Known.define(I.Result, verify::Role::Constant, Known.indexOf(I.Type));
  }

  /// Operands that mostly suit a signature, with the result type first.
  Words guess(const Entry &Info, const verify::Signature &Expected);
  /// Returns whether it found right types for the instruction.
  bool compare(Op Opcode, const Entry &Info, const verify::Signature &Expected,
               bool IsFullyChecked);

  Trial Palette;
  verify::Facts Known{Palette.B.module()};
  std::function<std::string(StringRef)> Validate;
  /// Each test has a fixed sequence of its own.
  std::mt19937 Random{static_cast<uint32_t>(xxh3_64bits(
      testing::UnitTest::GetInstance()->current_test_info()->name()))};
};

} // namespace

Words Comparison::guess(const Entry &Info, const verify::Signature &Expected) {
  auto Pick = [&](ArrayRef<Id> Choices, function_ref<bool(Id)> Suits) {
    SmallVector<Id> Suitable(make_filter_range(Choices, Suits));
    return Suitable.empty() ? Choices[0] : Suitable[Random() % Suitable.size()];
  };
  Words Parts(Pick(Palette.Types,
                   [&](Id T) { return Expected.Result.holds(Known.type(T)); }));
  if (Expected.Result.isEmpty() ||
      Expected.Result.holds(Known.type(Palette.Void)))
    Parts[0] = Expected.Result.isEmpty() ? 0 : Palette.Void;
  for (auto [Operand, Each] : zip(Info.operands(), Expected.Operands)) {
    if (Operand.Count != Quantity::One)
      break;
    verify::Expect E = Each;
    Id Like = E.Flags & verify::Expect::IsSame ? Parts[0] : 0;
    if (E.Flags & verify::Expect::IsPrevious)
      Like = Known.typeOf(Parts.back()).Ref;
    auto Suits = [&](Id V) {
      return Like ? Known.typeOf(V).Ref == Like : E.holds(Known.typeOf(V));
    };
    Parts << (categoryOf(Operand.Kind) == Category::Id
                  ? Pick(Palette.Values, Suits)
                  : Word(Random() % 3));
  }
  return Parts;
}

bool Comparison::compare(Op Opcode, const Entry &Info,
                         const verify::Signature &Expected,
                         bool IsFullyChecked) {
  SCOPED_TRACE(Info.name().str());
  size_t Skipped = Opcode == Op::ExtInst ? 2 : 0;
  Words Right;
  std::optional<spv::Module> M;
  for (unsigned Tries = 0; !M && Tries != 64; ++Tries) {
    Right = guess(Info, Expected);
    if (Skipped)
      Right.insert(Right.begin() + 1, {Palette.Set, Info.Number});
    M = expectedToOptional(Trial().write(Opcode, Right));
  }
  if (!M)
    return false;

  // The verifier would not write a wrong module, so the binary is patched.
  auto Judge = [&](const spv::Module &Written, size_t Place, Word Part) {
    std::string Binary;
    raw_string_ostream OS(Binary);
    encodeBinary(Written, OS);
    // Two words follow the instruction, and its result follows its type.
    size_t FromEnd = 2 + Right.size() - Place + (Place == 0);
    if (Part)
      memcpy(&Binary[Binary.size() - (sizeof(Word) * FromEnd)], &Part,
             sizeof(Word));
    return Validate(Binary);
  };
  auto ExpectValid = [&](const spv::Module &Written) {
    std::string Complaint = Judge(Written, 0, 0);
    EXPECT_TRUE(Complaint.empty() || isValidatorGap(Written, Complaint))
        << Complaint;
  };
  ExpectValid(*M);
  for (size_t Place = !Right[0]; Place != Right.size(); ++Place) {
    if (Place &&
        (Place <= Skipped ||
         categoryOf(Info.operands()[Place - Skipped - 1].Kind) != Category::Id))
      continue;
    ArrayRef<Id> Choices = Place ? Palette.Values : Palette.Types;
    // Numbers come first, and are the likeliest to be let through.
    for (size_t Bound : {size_t(11), Choices.size()}) {
      Words Changed = Right;
      Changed[Place] = Choices[Random() % Bound];
      llvm::Expected<spv::Module> Other = Trial().write(Opcode, Changed);
      std::string Refusal = toString(Other.takeError());
      if (Refusal.empty()) {
        ExpectValid(*Other);
      } else if (IsFullyChecked) {
        EXPECT_NE(Judge(*M, Place, Changed[Place]), "") << Refusal;
      }
    }
  }
  return true;
}

TEST_F(Comparison, OfInstructions) {
  unsigned Compared = 0;
  for (const verify::SignatureRow &Row : verify::signatures()) {
    const Entry &Info = infoOf(Row.Opcode);
    // Of the other classes, spirv-val checks less than the specification says.
    bool IsFullyChecked =
        Row.Opcode < Op::ControlBarrier &&
        is_contained({OpClass::Arithmetic, OpClass::Bit, OpClass::Composite,
                      OpClass::RelationalAndLogical},
                     Info.Class);
    if (isCallable(Row.Opcode) && !Info.name().starts_with("SubgroupAvc"))
      Compared += compare(Row.Opcode, Info, Row.Expected, IsFullyChecked);
  }
  EXPECT_GT(Compared, 250U);
}

TEST_F(Comparison, OfOpenCLStd) {
  unsigned Compared = 0;
  for (const Entry &Info : openCLInstructions().entries())
    Compared +=
        compare(Op::ExtInst, Info,
                *verify::findSignature(static_cast<OpenCLStd>(Info.Number)),
                /*IsFullyChecked=*/true);
  EXPECT_GT(Compared, 140U);
}
