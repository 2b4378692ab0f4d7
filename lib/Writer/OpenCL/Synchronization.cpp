//===- Synchronization.cpp - Atomics and fences that a device has ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An environment has only some scopes and orders, and leaves atomics on private
// memory undefined; see "Validation Rules" in the OpenCL SPIR-V Environment
// specification. A wider scope or a stronger order is always right. Where there
// is none, the instruction stays as it is, and the module is refused.
//
//===----------------------------------------------------------------------===//

#include "Mapping/MemoryModel.h"
#include "Support/Table.h"
#include "Writer/FunctionWriter.h"
#include "Writer/OpenCL/Target.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::MemorySemantics;
using spv::Op;
using spv::Scope;

namespace {
struct UpdateRow {
  Op Atomic, Plain;
  /// Whether Plain is a comparison, which is true if the old value stays.
  bool Chooses = false;
};
} // namespace

static constexpr UpdateRow Updates[] = {
    {Op::AtomicIAdd, Op::IAdd},
    {Op::AtomicIIncrement, Op::IAdd},
    {Op::AtomicISub, Op::ISub},
    {Op::AtomicIDecrement, Op::ISub},
    {Op::AtomicAnd, Op::BitwiseAnd},
    {Op::AtomicOr, Op::BitwiseOr},
    {Op::AtomicXor, Op::BitwiseXor},
    {Op::AtomicFAddEXT, Op::FAdd},
    {Op::AtomicSMin, Op::SLessThan, true},
    {Op::AtomicUMin, Op::ULessThan, true},
    {Op::AtomicSMax, Op::SGreaterThan, true},
    {Op::AtomicUMax, Op::UGreaterThan, true},
};

/// What an atomic instruction with these \p Values leaves in place of \p Old.
static spv::Id updated(FunctionWriter &FW, Op Opcode, Val Old,
                       ArrayRef<spv::Id> Values) {
  Type *T = Old.Ty;
  spv::Id Given = Values.empty() ? FW.constant(T, 1).Ref : Values.front();
  auto Choose = [&](Op Test, spv::Id Other, spv::Id IfTrue, spv::Id IfFalse) {
    return FW.emit(
        Op::Select, T,
        {FW.emit(Test, FW.boolLike(T), {Old, Other}), IfTrue, IfFalse});
  };
  if (const UpdateRow *Row = findRow(Updates, &UpdateRow::Atomic, Opcode))
    return Row->Chooses ? Choose(Row->Plain, Given, Old, Given)
                        : FW.emit(Row->Plain, T, {Old, Given});
  if (Opcode == Op::AtomicFMinEXT || Opcode == Op::AtomicFMaxEXT)
    return FW.emit(Opcode == Op::AtomicFMinEXT ? spv::OpenCLStd::fmin
                                               : spv::OpenCLStd::fmax,
                   T, {Old, Given});
  return Values.size() == 2 ? Choose(Op::IEqual, Values[1], Given, Old).Ref
                            : Given;
}

/// Whether \p T is a result type that the atomic \p Opcode can have. A builtin
/// may be declared with any other; the Builder then refuses the instruction.
static bool suitsType(Op Opcode, Type *T) {
  if (!spv::infoOf(Opcode).HasResult)
    return true;
  return T && (T->isIntegerTy() ||
               (T->isFPOrFPVectorTy() && spv::operandsOf(Opcode).size() > 3) ||
               Opcode == Op::AtomicLoad);
}

/// No other work-item can see private memory, so plain accesses will do.
static Val emitPrivate(FunctionWriter &FW, Op Opcode, Type *T, spv::Id Pointer,
                       ArrayRef<spv::Id> Values) {
  if (!spv::infoOf(Opcode).HasResult) {
    FW.emit(Op::Store,
            {Pointer, Values.empty() ? FW.u32(0).Ref : Values.front()});
    return {0, T};
  }
  bool IsFlag = Opcode == Op::AtomicFlagTestAndSet;
  Val Old = FW.emit(Op::Load, IsFlag ? FW.u32(0).Ty : T, Pointer);
  if (Opcode != Op::AtomicLoad && !FW.Diags.failed())
    FW.emit(Op::Store, {Pointer, updated(FW, Opcode, Old, Values)});
  return IsFlag ? FW.toBool(Old) : Old;
}

/// The narrowest scope and the weakest order that the policy has, and that are
/// at least those given.
static std::optional<std::pair<Scope, spv::Word>>
leastAllowed(const spv::Policy &Policy, spv::MemoryOperands At, Scope Reach,
             spv::Word Semantics) {
  static constexpr Scope Widening[] = {Scope::Invocation, Scope::Subgroup,
                                       Scope::Workgroup, Scope::Device,
                                       Scope::CrossDevice};
  // A device without that scope shares no memory while a kernel runs.
  if (Reach == Scope::CrossDevice &&
      !Policy.allows(spv::FeatureSet{spv::Feature::AtomicSystemScope}))
    Reach = Scope::Device;
  spv::Word Strongest = (Semantics & ~OrderingBits) |
                        spv::word(MemorySemantics::SequentiallyConsistent);
  for (Scope Wider : make_range(find(Widening, Reach), std::end(Widening)))
    for (spv::Word Order : {Semantics, Strongest})
      if (Policy.allows(At.featuresFor(Wider, Order)))
        return {{Wider, Order}};
  return std::nullopt;
}

static Val emitAsItIs(FunctionWriter &FW, Op Opcode, Type *T,
                      const spv::Words &Operands) {
  return {FW.W.SPV.emit(Opcode, T ? FW.W.Types.get(T) : 0, Operands), T};
}

/// Within a work-group, the fences that every device has can order a relaxed
/// atomic.
static Val emitBetweenFences(FunctionWriter &FW, Op Opcode, Type *T,
                             spv::Words Operands, spv::MemoryOperands At) {
  spv::Words Fence(FW.u32(spv::word(Scope::Workgroup)),
                   FW.u32(SharedMemoryBits |
                          spv::word(MemorySemantics::SequentiallyConsistent)));
  Operands[At.ScopeAt] = FW.u32(spv::word(Scope::Device));
  std::fill_n(&Operands[At.ScopeAt + 1], At.NumSemantics, FW.u32(0).Ref);
  emitAsItIs(FW, Op::MemoryBarrier, nullptr, Fence);
  Val Result = emitAsItIs(FW, Opcode, T, Operands);
  emitAsItIs(FW, Op::MemoryBarrier, nullptr, Fence);
  return Result;
}

Val spirv::emitSynchronization(FunctionWriter &FW, Op Opcode, Type *T,
                               spv::Words Operands) {
  const spv::Module &SPV = FW.W.SPV.module();
  spv::MemoryOperands At = *spv::MemoryOperands::of(Opcode);
  if (FW.Diags.failed() || Operands.size() != spv::operandsOf(Opcode).size())
    return emitAsItIs(FW, Opcode, T, Operands);
  if (At.IsAtomic && spv::pointsIntoFunction(SPV, Operands[0]) &&
      suitsType(Opcode, T))
    return emitPrivate(FW, Opcode, T, Operands[0],
                       ArrayRef<spv::Id>(Operands).drop_front(At.ScopeAt + 1 +
                                                              At.NumSemantics));

  std::optional<spv::Word> Stated = SPV.numberOf(Operands[At.ScopeAt]);
  std::optional<spv::Word> Semantics = SPV.numberOf(Operands[At.ScopeAt + 1]);
  if (!Stated || !Semantics)
    return emitAsItIs(FW, Opcode, T, Operands);
  auto Reach = static_cast<Scope>(*Stated);
  if (auto Least = leastAllowed(FW.W.Opts.Policy, At, Reach, *Semantics)) {
    Operands[At.ScopeAt] = FW.u32(spv::word(Least->first));
    Operands[At.ScopeAt + 1] = FW.u32(Least->second);
    return emitAsItIs(FW, Opcode, T, Operands);
  }
  // Only one work-group can see local memory, whatever the scope says.
  const spv::Instruction *Pointer = SPV.typeOf(Operands[0]);
  bool IsLocal =
      Pointer && spv::isPointerType(Pointer->Opcode) &&
      Pointer->as<spv::StorageClass>(0) == spv::StorageClass::Workgroup;
  bool IsWithinGroup = Reach != Scope::CrossDevice && Reach != Scope::Device;
  if (At.IsAtomic && (IsLocal || IsWithinGroup))
    return emitBetweenFences(FW, Opcode, T, Operands, At);
  return emitAsItIs(FW, Opcode, T, Operands);
}
