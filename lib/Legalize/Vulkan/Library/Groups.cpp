//===- Groups.cpp - Functions of sub-groups and work-groups ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan has instructions for sub-groups. A work-group exchanges its values
// through a small array in local memory, a part of the group at a time, so that
// it works at any size.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Legalize/Vulkan/Library/Call.h"
#include "Mapping/MemoryModel.h"
#include "Support/Table.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::BuiltIn;
using spv::GroupOperation;
using spv::Op;
using spv::Scope;

/// So many work-items put their values into local memory at a time.
constexpr unsigned PartSize = 64;

namespace {
struct ReductionRow {
  Op Uniform, NonUniform;
  /// The opcode that combines two values, or 0 if Extreme does that.
  unsigned Binary;
  Intrinsic::ID Extreme = Intrinsic::not_intrinsic;
};
} // namespace

// clang-format off
static constexpr ReductionRow Reductions[] = {
  {Op::GroupIAdd, Op::GroupNonUniformIAdd, Instruction::Add},
  {Op::GroupFAdd, Op::GroupNonUniformFAdd, Instruction::FAdd},
  {Op::GroupFMin, Op::GroupNonUniformFMin, 0, Intrinsic::minnum},
  {Op::GroupUMin, Op::GroupNonUniformUMin, 0, Intrinsic::umin},
  {Op::GroupSMin, Op::GroupNonUniformSMin, 0, Intrinsic::smin},
  {Op::GroupFMax, Op::GroupNonUniformFMax, 0, Intrinsic::maxnum},
  {Op::GroupUMax, Op::GroupNonUniformUMax, 0, Intrinsic::umax},
  {Op::GroupSMax, Op::GroupNonUniformSMax, 0, Intrinsic::smax},
  {Op::GroupIMulKHR, Op::GroupNonUniformIMul, Instruction::Mul},
  {Op::GroupFMulKHR, Op::GroupNonUniformFMul, Instruction::FMul},
  {Op::GroupBitwiseAndKHR, Op::GroupNonUniformBitwiseAnd, Instruction::And},
  {Op::GroupBitwiseOrKHR, Op::GroupNonUniformBitwiseOr, Instruction::Or},
  {Op::GroupBitwiseXorKHR, Op::GroupNonUniformBitwiseXor, Instruction::Xor},
  {Op::GroupLogicalAndKHR, Op::GroupNonUniformLogicalAnd, Instruction::And},
  {Op::GroupLogicalOrKHR, Op::GroupNonUniformLogicalOr, Instruction::Or},
  {Op::GroupLogicalXorKHR, Op::GroupNonUniformLogicalXor, Instruction::Xor},
  {Op::GroupAll, Op::GroupNonUniformAll, Instruction::And},
  {Op::GroupAny, Op::GroupNonUniformAny, Instruction::Or},
};
// clang-format on

static bool isFor(const LibraryCall &X, Scope Which) {
  return X.constant(0) == spv::word(Which);
}

static Value *emitForSubgroup(LibraryCall &X, Op Opcode,
                              ArrayRef<Value *> Operands,
                              bool IsUniform = false) {
  if (!isFor(X, Scope::Subgroup))
    return X.Diag.unsupported("Vulkan has '{0}' only for sub-groups",
                              X.Info.Name);
  return inShortVectors(
      X.B, X.Result, Operands, [&](Type *Ty, ArrayRef<Value *> Part) {
        CallInst *Call = emitInstruction(X.B, Opcode, Ty, Part);
        if (IsUniform)
          Call->addFnAttr(Attribute::get(Call->getContext(), Together));
        return Call;
      });
}

/// The address of an element of the array for values of type \p Ty.
static Value *scratch(LibraryCall &X, Type *Ty, Value *Index) {
  std::string Name = (Prefix + "scratch." + describe(Ty)).str();
  GlobalVariable *Array = X.module().getNamedGlobal(Name);
  if (!Array)
    Array = new GlobalVariable(X.module(), ArrayType::get(Ty, PartSize), false,
                               GlobalValue::InternalLinkage,
                               UndefValue::get(ArrayType::get(Ty, PartSize)),
                               Name, nullptr, GlobalValue::NotThreadLocal,
                               AddrSpace::Local);
  return X.B.CreateGEP(Ty, Array, Index);
}

/// Puts \p V at \p Index where \p Writes holds, and lets all \p Read.
static void share(LibraryCall &X, Value *Writes, Value *V, Value *Index,
                  function_ref<void()> Read) {
  auto Wait = [&] {
    emitBarrier(X.B, Scope::Workgroup, Scope::Workgroup,
                spv::word(spv::MemorySemantics::WorkgroupMemory));
  };
  emitIf(X.B, Writes, [&]() -> Value * {
    X.B.CreateStore(V, scratch(X, V->getType(), Index));
    return nullptr;
  });
  Wait();
  Read();
  Wait();
}

static Constant *identityOf(const ReductionRow &Row, Type *Ty) {
  if (Row.Binary)
    return ConstantExpr::getBinOpIdentity(Row.Binary, Ty,
                                          /*AllowRHSConstant=*/false,
                                          /*NSZ=*/true);
  if (Ty->isFPOrFPVectorTy())
    return ConstantFP::getInfinity(Ty, Row.Extreme == Intrinsic::maxnum);
  return ConstantInt::get(Ty, ~MinMaxIntrinsic::getSaturationPoint(
                                  Row.Extreme, Ty->getScalarSizeInBits()));
}

static Value *reduceWorkgroup(LibraryCall &X, const ReductionRow &Row,
                              GroupOperation Which, Value *V) {
  IRBuilderBase &B = X.B;
  Type *Ty = V->getType();
  Value *Size = emitGroupSize(B), *End = Size;
  Value *Own = emitWorkItemValue(B, BuiltIn::LocalInvocationIndex);
  if (Which != GroupOperation::Reduce)
    End = B.CreateAdd(Own, B.getInt32(Which == GroupOperation::InclusiveScan));
  Value *Total = emitVariable(B, Ty), *Most = B.getInt32(PartSize);
  B.CreateStore(identityOf(Row, Ty), Total);
  auto Add = [&](Value *Index) {
    Value *Old = B.CreateLoad(Ty, Total);
    Value *Next = B.CreateLoad(Ty, scratch(X, Ty, Index));
    B.CreateStore(
        Row.Binary
            ? B.CreateBinOp(static_cast<Instruction::BinaryOps>(Row.Binary),
                            Old, Next)
            : X.call(Row.Extreme, {Old, Next}),
        Total);
  };
  emitLoop(B, B.getInt32(0), [&](Value *Start) -> Iteration {
    Value *Index = B.CreateSub(Own, Start);
    share(X, B.CreateICmpULT(Index, Most), V, Index, [&] {
      emitCountedLoop(B,
                      X.call(Intrinsic::umin,
                             {X.call(Intrinsic::usub_sat, {End, Start}), Most}),
                      Add);
    });
    Value *Next = B.CreateAdd(Start, Most);
    return {Next, B.CreateICmpUGE(Next, Size)};
  });
  return B.CreateLoad(Ty, Total);
}

static Value *reduce(LibraryCall &X) {
  const ReductionRow &Row =
      *findRow(Reductions, &ReductionRow::Uniform, X.Opcode);
  if (!isFor(X, Scope::Workgroup))
    return emitForSubgroup(X, Row.NonUniform, X.Operands, /*IsUniform=*/true);
  uint64_t Which = X.size() == 3 ? *X.constant(1) : 0;
  if (Which > spv::word(GroupOperation::ExclusiveScan))
    return X.mismatch();
  Value *V = X.Operands.back();
  if (widthOf(V) == 1)
    V = resize(X.B, V, 32, /*IsSigned=*/false);
  return X.B.CreateTrunc(
      reduceWorkgroup(X, Row, static_cast<GroupOperation>(Which), V), X.Result);
}

static Value *broadcast(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Value *From = resize(B, X[2], 32, /*IsSigned=*/false);
  if (!isFor(X, Scope::Workgroup))
    // Before SPIR-V 1.5, a broadcast is from a constant.
    return emitForSubgroup(X,
                           X.constant(2) ? Op::GroupNonUniformBroadcast
                                         : Op::GroupNonUniformShuffle,
                           {X[0], X[1], From},
                           /*IsUniform=*/X.Opcode == Op::GroupBroadcast);
  if (lanesOf(From->getType()) > 3)
    return X.mismatch();
  Value *IsSource = B.getTrue();
  for (unsigned Lane : seq(3U)) {
    Value *Wanted = B.getInt32(0);
    if (Lane < scalarsIn(From->getType()))
      Wanted = From->getType()->isVectorTy() ? X.lane(From, Lane) : From;
    IsSource = B.CreateAnd(
        B.CreateICmpEQ(emitWorkItemValue(B, BuiltIn::LocalInvocationId, Lane),
                       Wanted),
        IsSource);
  }
  Value *Result = nullptr;
  share(X, IsSource, X[1], B.getInt32(0), [&] {
    Result = B.CreateLoad(X.Result, scratch(X, X.Result, B.getInt32(0)));
  });
  return Result;
}

static Value *asItIs(LibraryCall &X) {
  if (X.Operands.empty() || X.Result->isVoidTy() ||
      any_of(X.Operands, [](Value *V) { return V->getType()->isPointerTy(); }))
    return X.mismatch();
  if (X.Opcode != Op::GroupNonUniformAllEqual || !X.fits("wcn") ||
      lanesOf(X[1]->getType()) <= 4)
    return emitForSubgroup(X, X.Opcode, X.Operands);
  Values Each;
  for (unsigned Lane : seq(lanesOf(X[1]->getType())))
    Each.push_back(emitForSubgroup(X, X.Opcode, {X[0], X.lane(X[1], Lane)}));
  return X.Diag.failed() ? nullptr : X.B.CreateAnd(Each);
}

static Value *shuffleFrom(LibraryCall &X, Value *V, Value *Lane) {
  X.Operands = {X.B.getInt32(spv::word(Scope::Subgroup))};
  return emitForSubgroup(X, Op::GroupNonUniformShuffle, {X[0], V, Lane});
}

static Value *rotate(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  if (!X.fits(X.size() == 4 ? "nc=ww" : "nc=w"))
    return nullptr;
  Value *Own = emitWorkItemValue(B, BuiltIn::SubgroupLocalInvocationId);
  Value *Mask = B.CreateSub(
      X.size() == 4 ? X.word(3)
                    : emitWorkItemValue(B, BuiltIn::SubgroupMaxSize),
      B.getInt32(1));
  Value *Changes =
      B.CreateAnd(B.CreateXor(B.CreateAdd(Own, X.word(2)), Own), Mask);
  return emitForSubgroup(X, Op::GroupNonUniformShuffle,
                         {X[0], X[1], B.CreateXor(Own, Changes)});
}

/// See cl_intel_subgroups. Those with two values take them as one of twice the
/// length.
static Value *intelShuffle(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Values Given = X.Operands;
  Value *Lane = X.word(X.size() - 1);
  if (X.Opcode == Op::SubgroupShuffleINTEL)
    return shuffleFrom(X, Given[0], Lane);
  Value *Own = emitWorkItemValue(B, BuiltIn::SubgroupLocalInvocationId);
  if (X.Opcode == Op::SubgroupShuffleXorINTEL)
    return shuffleFrom(X, Given[0], B.CreateXor(Own, Lane));
  Value *Size = emitWorkItemValue(B, BuiltIn::SubgroupMaxSize);
  Lane = B.CreateAdd(Own, X.Opcode == Op::SubgroupShuffleDownINTEL
                              ? Lane
                              : B.CreateSub(Size, Lane));
  Value *Within = B.CreateURem(Lane, Size);
  Value *Lower = shuffleFrom(X, Given[0], Within);
  Value *Upper = shuffleFrom(X, Given[1], Within);
  return B.CreateSelect(B.CreateICmpULT(Lane, Size), Lower, Upper);
}

/// A work-item's elements lie a sub-group's size apart.
static Value *intelBlock(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Type *Ty = X.size() == 2 ? X[1]->getType() : X.Result,
       *Element = Ty->getScalarType();
  Value *Index = emitWorkItemValue(B, BuiltIn::SubgroupLocalInvocationId);
  Value *Size = emitWorkItemValue(B, BuiltIn::SubgroupMaxSize);
  return byLane(B, Ty, ArrayRef(X.Operands).drop_front(),
                [&](ArrayRef<Value *> Given) {
                  Value *Pointer = B.CreateGEP(Element, X[0], Index);
                  Index = B.CreateAdd(Index, Size);
                  if (Given.empty())
                    return static_cast<Value *>(B.CreateLoad(Element, Pointer));
                  B.CreateStore(Given.front(), Pointer);
                  return Given.front();
                });
}

// clang-format off
static constexpr OpcodeRow Rows[] = {
  {Op::GroupAll, Op::GroupAny, "wc=", reduce},
  {Op::GroupBroadcast, Op::GroupBroadcast, "nc=i", broadcast},
  {Op::GroupIAdd, Op::GroupIAdd, "icc=", reduce},
  {Op::GroupFAdd, Op::GroupFMin, "fcc=", reduce},
  {Op::GroupFMax, Op::GroupFMax, "fcc=", reduce},
  {Op::GroupUMin, Op::GroupSMax, "icc=", reduce},
  {Op::GroupFMulKHR, Op::GroupFMulKHR, "fcc=", reduce},
  {Op::GroupIMulKHR, Op::GroupLogicalXorKHR, "icc=", reduce},
  {Op::GroupNonUniformBroadcast, Op::GroupNonUniformBroadcast, "nc=w", broadcast},
  {Op::GroupNonUniformElect, Op::GroupNonUniformQuadSwap, "", asItIs},
  {Op::GroupNonUniformRotateKHR, Op::GroupNonUniformRotateKHR, "", rotate},
  {Op::SubgroupShuffleDownINTEL, Op::SubgroupShuffleUpINTEL, "n==w", intelShuffle},
  {Op::SubgroupShuffleINTEL, Op::SubgroupShuffleXorINTEL, "n=w", intelShuffle},
  {Op::SubgroupBlockReadINTEL, Op::SubgroupBlockReadINTEL, "ip", intelBlock},
  {Op::SubgroupBlockWriteINTEL, Op::SubgroupBlockWriteINTEL, "vpi", intelBlock},
};
// clang-format on

ArrayRef<OpcodeRow> vulkan::groupRows() { return Rows; }
