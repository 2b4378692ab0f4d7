//===- Groups.cpp - Sub-groups, atomics and barriers ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Kernels have the same instructions, but with fewer types, scopes and
// semantics.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Shapes.h"
#include "Mapping/MemoryModel.h"
#include "Reader/Vulkan/Shader.h"
#include "Support/Table.h"
#include "libSPIRV/OperandWalker.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::MemorySemantics;
using spv::Op;
using spv::Scope;

spv::Scope shader::kernelScope(ModuleReader &R, spv::Id Ref) {
  uint64_t Stated = R.Constants.requiredInteger(Ref).value_or(0);
  if (Stated == spv::word(Scope::QueueFamily))
    return Scope::Device;
  if (Stated > spv::word(Scope::Invocation))
    return R.Diags.unsupported("kernels have no scope {0}",
                               spv::nameOf(static_cast<Scope>(Stated)));
  return static_cast<Scope>(Stated);
}

/// A kernel's orderings always make memory available and visible.
static spv::Word kernelSemantics(ModuleReader &R, spv::Id Ref) {
  spv::Word Stated = R.Constants.requiredInteger(Ref).value_or(0);
  spv::Word Kept = OrderingBits | SharedMemoryBits;
  // GLSL's memoryBarrier() names images, which few devices can order.
  if (ShaderReader::of(R).HasStorageImages)
    Kept |= spv::word(MemorySemantics::ImageMemory);
  // IR's own atomics can say this, and a kernel's SPIR-V cannot.
  if (!R.isFriendly())
    Kept |= spv::word(MemorySemantics::Volatile);
  if (spv::hasBit(Stated, MemorySemantics::UniformMemory))
    Stated |= spv::word(MemorySemantics::CrossWorkgroupMemory);
  return Stated & Kept;
}

Value *shader::readSynchronisation(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  if (spv::infoOf(I.Opcode).Class == spv::OpClass::Atomic)
    Operands(Ops).value(TypeSet::Pointer);
  ShaderReader::of(FR.R).Synchronises = true;
  SmallVector<Operand, 6> List;
  walkOperands(
      FR.R.SPV, I, [&](spv::OperandKind Kind, ArrayRef<spv::Word> Words) {
        if (Kind == spv::OperandKind::IdScope)
          List.push_back(FR.B.getInt32(spv::word(kernelScope(FR.R, Words[0]))));
        else if (Kind == spv::OperandKind::IdMemorySemantics)
          List.push_back(FR.B.getInt32(kernelSemantics(FR.R, Words[0])));
        else
          List.push_back(Words[0]);
      });

  // Old releases of glslang give barrier() no semantics, though GLSL has it
  // order shared variables.
  Value *Group = FR.B.getInt32(spv::word(Scope::Workgroup));
  if (I.Opcode == Op::ControlBarrier && List[0].V == Group &&
      List[2].V == FR.B.getInt32(0))
    List = {Group, Group,
            FR.B.getInt32(spv::word(MemorySemantics::AcquireRelease,
                                    MemorySemantics::WorkgroupMemory))};
  return emitAs(FR, I.Opcode, Ops.resultType(), List);
}

namespace {

struct RenamedRow {
  Op Old, New;
};

/// One sub-group operation, apart from its data.
struct GroupCall {
  Value *emit(FunctionReader &FR, Value *Data, Type *Result) const;
  /// For one scalar of any type.
  Value *emitLane(FunctionReader &FR, Value *Data) const;

  Op Opcode;
  std::optional<spv::Word> Operation;
  /// The indices and sizes after the data.
  SmallVector<Value *, 2> Numbers;
};

} // namespace

/// The extensions that came before Vulkan 1.1. Their instructions have no
/// scope.
static constexpr RenamedRow Forerunners[] = {
    {Op::SubgroupBallotKHR, Op::GroupNonUniformBallot},
    {Op::SubgroupFirstInvocationKHR, Op::GroupNonUniformBroadcastFirst},
    {Op::SubgroupReadInvocationKHR, Op::GroupNonUniformShuffle},
    {Op::SubgroupAllKHR, Op::GroupNonUniformAll},
    {Op::SubgroupAnyKHR, Op::GroupNonUniformAny},
    {Op::SubgroupAllEqualKHR, Op::GroupNonUniformAllEqual},
};

bool shader::isGroupOperation(Op Opcode) {
  return spv::infoOf(Opcode).Class == spv::OpClass::NonUniform ||
         Opcode == Op::GroupNonUniformRotateKHR ||
         findRow(Forerunners, &RenamedRow::Old, Opcode);
}

Value *GroupCall::emit(FunctionReader &FR, Value *Data, Type *Result) const {
  SmallVector<Operand, 5> List = {FR.B.getInt32(spv::word(Scope::Subgroup))};
  if (Operation)
    List.push_back(*Operation);
  if (Data)
    List.push_back(Data);
  append_range(List, Numbers);
  return emitAs(FR, Opcode, Result, List);
}

Value *GroupCall::emitLane(FunctionReader &FR, Value *Data) const {
  // OpenCL takes Booleans only where it computes with them.
  bool Widens = Data->getType()->isIntegerTy(1) && !Operation;
  if (Widens)
    Data = FR.B.CreateZExt(Data, FR.B.getInt32Ty());
  if (Opcode == Op::GroupNonUniformAllEqual)
    return emit(FR, Data, FR.B.getInt1Ty());
  Value *Result = emit(FR, Data, Data->getType());
  return Result && Widens ? FR.B.CreateIsNotNull(Result) : Result;
}

/// A quad is four neighbours in the sub-group.
static void quadAsShuffle(FunctionReader &FR, GroupCall &Call,
                          const spv::Instruction &I) {
  auto &B = FR.B;
  Value *&Number = Call.Numbers.front();
  if (Call.Opcode == Op::GroupNonUniformQuadSwap) {
    // Horizontally, vertically and diagonally.
    Call.Opcode = Op::GroupNonUniformShuffleXor;
    Number = B.CreateAdd(Number, B.getInt32(1));
    return;
  }
  Call.Opcode = Op::GroupNonUniformShuffle;
  Value *Self = B.CreateLoad(
      B.getInt32Ty(),
      FR.R.Globals.builtin(spv::BuiltIn::SubgroupLocalInvocationId, I));
  Number = B.CreateOr(B.CreateAnd(Self, B.getInt32(~3U)), Number);
}

static Value *asInt32(FunctionReader &FR, Value *Number) {
  if (const auto *Known = dyn_cast_or_null<ConstantInt>(Number))
    return FR.B.getInt(Known->getValue().zextOrTrunc(32));
  return Number ? FR.B.CreateZExtOrTrunc(Number, FR.B.getInt32Ty()) : nullptr;
}

/// OpenCL has most of the operations only for scalars.
static Value *emitByLane(FunctionReader &FR, const GroupCall &Call,
                         Value *Data) {
  if (!Data->getType()->isVectorTy())
    return Call.emitLane(FR, Data);
  bool Compares = Call.Opcode == Op::GroupNonUniformAllEqual;
  Value *Result = Compares ? nullptr : PoisonValue::get(Data->getType());
  for (unsigned Lane : seq(lanesOf(Data->getType()))) {
    Value *Part = Call.emitLane(FR, FR.B.CreateExtractElement(Data, Lane));
    if (!Part)
      return nullptr;
    if (Compares)
      Result = Result ? FR.B.CreateAnd(Result, Part) : Part;
    else
      Result = FR.B.CreateInsertElement(Result, Part, Lane);
  }
  return Result;
}

Value *shader::readGroupOperation(FunctionReader &FR, Operands &Ops) {
  GroupCall Call{Ops.opcode(), std::nullopt, {}};
  if (const auto *Row = findRow(Forerunners, &RenamedRow::Old, Call.Opcode))
    Call.Opcode = Row->New;
  else if (kernelScope(FR.R, Ops.word()) != Scope::Subgroup)
    return FR.Diags.invalid("the scope of the operation must be Subgroup");
  if (Call.Opcode == Op::GroupNonUniformElect)
    return Call.emit(FR, nullptr, FR.B.getInt1Ty());

  ArrayRef<spv::OperandLayout> Expected = spv::operandsOf(Call.Opcode);
  if (Expected[1].Kind == spv::OperandKind::GroupOperation) {
    Call.Operation = Ops.word();
    if (Call.Operation > spv::word(spv::GroupOperation::ClusteredReduce))
      return FR.Diags.unsupported("kernels have no partitioned operations");
  }
  Value *Data = Ops.value(TypeSet::Bool | TypeSet::Int | TypeSet::Float);
  while (!Ops.atEnd())
    Call.Numbers.push_back(asInt32(FR, Ops.value(TypeSet::IntScalar)));
  if (Ops.failed())
    return nullptr;

  if (Call.Opcode == Op::GroupNonUniformQuadBroadcast ||
      Call.Opcode == Op::GroupNonUniformQuadSwap)
    quadAsShuffle(FR, Call, Ops.instruction());
  StringRef Name = spv::nameOf(Call.Opcode);
  if (!Name.contains("Ballot") && !Name.ends_with("All") &&
      !Name.ends_with("Any"))
    return emitByLane(FR, Call, Data);

  // A count or a position may have any width.
  Type *T = Ops.resultType();
  if (!TypeSet::has(TypeSet::IntScalar, T))
    return Call.emit(FR, Data, T);
  Value *Count = Call.emit(FR, Data, FR.B.getInt32Ty());
  return Count ? FR.B.CreateZExtOrTrunc(Count, T) : nullptr;
}
