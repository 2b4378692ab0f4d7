//===- Signatures.cpp - The table of signatures ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Verify/Signatures.h"
#include "libSPIRV/Verify/Rules.h"

namespace llvm::spirv::spv::verify {

static constexpr Expect Event = declaredBy(Op::TypeEvent);
static constexpr Expect DeviceEvent = declaredBy(Op::TypeDeviceEvent);
static constexpr Expect Queue = declaredBy(Op::TypeQueue);
static constexpr Expect Pipe = declaredBy(Op::TypePipe);
static constexpr Expect PipeStorage = declaredBy(Op::TypePipeStorage);
static constexpr Expect ReserveId = declaredBy(Op::TypeReserveId);
static constexpr Expect NamedBarrier = declaredBy(Op::TypeNamedBarrier);
static constexpr Expect TaskSequence = declaredBy(Op::TypeTaskSequenceINTEL);
static constexpr Expect Ballot = vectorOf(Int32);

static constexpr Expect VmeImage = declaredBy(Op::TypeVmeImageINTEL);
static constexpr Expect McePayload = declaredBy(Op::TypeAvcMcePayloadINTEL);
static constexpr Expect ImePayload = declaredBy(Op::TypeAvcImePayloadINTEL);
static constexpr Expect RefPayload = declaredBy(Op::TypeAvcRefPayloadINTEL);
static constexpr Expect SicPayload = declaredBy(Op::TypeAvcSicPayloadINTEL);
static constexpr Expect MceResult = declaredBy(Op::TypeAvcMceResultINTEL);
static constexpr Expect ImeResult = declaredBy(Op::TypeAvcImeResultINTEL);
static constexpr Expect RefResult = declaredBy(Op::TypeAvcRefResultINTEL);
static constexpr Expect SicResult = declaredBy(Op::TypeAvcSicResultINTEL);
static constexpr Expect SingleStreamin =
    declaredBy(Op::TypeAvcImeSingleReferenceStreaminINTEL);
static constexpr Expect DualStreamin =
    declaredBy(Op::TypeAvcImeDualReferenceStreaminINTEL);
static constexpr Expect SingleStreamout =
    declaredBy(Op::TypeAvcImeResultSingleReferenceStreamoutINTEL);
static constexpr Expect DualStreamout =
    declaredBy(Op::TypeAvcImeResultDualReferenceStreamoutINTEL);

static constexpr SignatureRow Rows[] = {
#include "libSPIRV/Verify/Core.def"
#include "libSPIRV/Verify/Extensions.def"
#include "libSPIRV/Verify/MotionEstimation.def"
};

namespace {
struct OpenCLRow {
  OpenCLStd Opcode;
  Signature Expected;
};
} // namespace

static constexpr OpenCLRow OpenCLRows[] = {
#include "libSPIRV/Verify/OpenCLStd.def"
};

template <const auto &Table> static constexpr Word largestOpcode() {
  Word Largest = 0;
  for (const auto &Row : Table)
    Largest = std::max(Largest, word(Row.Opcode));
  return Largest;
}

/// By opcode: one more than the position of its row, or zero.
template <const auto &Table> static constexpr auto makeIndex() {
  std::array<uint16_t, largestOpcode<Table>() + 1> Index = {};
  uint16_t Count = 0;
  for (const auto &Row : Table)
    Index[word(Row.Opcode)] = ++Count;
  return Index;
}

static constexpr auto RowNumbers = makeIndex<Rows>();
static constexpr auto OpenCLRowNumbers = makeIndex<OpenCLRows>();

ArrayRef<SignatureRow> signatures() { return Rows; }

unsigned rowNumberOf(Op Opcode) {
  return word(Opcode) < RowNumbers.size() ? RowNumbers[word(Opcode)] : 0;
}

const Signature *findSignature(OpenCLStd Inst) {
  unsigned Row =
      word(Inst) < OpenCLRowNumbers.size() ? OpenCLRowNumbers[word(Inst)] : 0;
  return Row ? &OpenCLRows[Row - 1].Expected : nullptr;
}

/// See OpSpecConstantOp in "Constant-Creation Instructions".
// clang-format off
static constexpr Op ConstantOperations[] = {
  Op::SConvert, Op::UConvert, Op::FConvert, Op::SNegate, Op::Not,
  Op::IAdd, Op::ISub, Op::IMul, Op::UDiv, Op::SDiv, Op::UMod, Op::SRem, Op::SMod,
  Op::ShiftRightLogical, Op::ShiftRightArithmetic, Op::ShiftLeftLogical,
  Op::BitwiseOr, Op::BitwiseXor, Op::BitwiseAnd,
  Op::VectorShuffle, Op::CompositeExtract, Op::CompositeInsert,
  Op::LogicalOr, Op::LogicalAnd, Op::LogicalNot, Op::LogicalEqual, Op::LogicalNotEqual,
  Op::Select, Op::IEqual, Op::INotEqual,
  Op::ULessThan, Op::SLessThan, Op::UGreaterThan, Op::SGreaterThan,
  Op::ULessThanEqual, Op::SLessThanEqual, Op::UGreaterThanEqual, Op::SGreaterThanEqual,
  // With the Kernel capability.
  Op::ConvertFToS, Op::ConvertSToF, Op::ConvertFToU, Op::ConvertUToF,
  Op::ConvertPtrToU, Op::ConvertUToPtr, Op::GenericCastToPtr, Op::PtrCastToGeneric,
  Op::Bitcast, Op::FNegate, Op::FAdd, Op::FSub, Op::FMul, Op::FDiv, Op::FRem, Op::FMod,
  Op::AccessChain, Op::InBoundsAccessChain, Op::PtrAccessChain, Op::InBoundsPtrAccessChain,
  // SPV_KHR_cooperative_matrix.
  Op::CooperativeMatrixLengthKHR,
};
// clang-format on

bool isConstantOperation(Op Opcode, bool IsForKernels) {
  ArrayRef<Op> All = ConstantOperations;
  return is_contained(IsForKernels ? All : All.take_until([](Op Listed) {
    return Listed == Op::ConvertFToS;
  }),
                      Opcode);
}

} // namespace llvm::spirv::spv::verify
