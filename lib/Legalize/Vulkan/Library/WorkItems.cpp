//===- WorkItems.cpp - OpenCL's builtin variables -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan's work-groups are all of one size, so the host may run a range as
// several dispatches. It says where each lies in the whole.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families/WorkItems.h"
#include "IRUtils/Locate.h"
#include "Legalize/Passes.h"
#include "Legalize/Vulkan/Library/Call.h"
#include "Mapping/BuiltinAddresses.h"
#include "Support/Table.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::BuiltIn;
using spv::Reflection;

namespace {
/// A variable is the sum of Vulkan's own, and of what the host supplies.
struct SourceRow {
  BuiltIn Variable;
  std::optional<BuiltIn> Own;
  std::optional<Reflection> Host = std::nullopt;
};
} // namespace

// clang-format off
static constexpr SourceRow Sources[] = {
  {BuiltIn::GlobalInvocationId, BuiltIn::GlobalInvocationId, Reflection::PushConstantRegionOffset},
  {BuiltIn::WorkgroupId, BuiltIn::WorkgroupId, Reflection::PushConstantRegionGroupOffset},
  {BuiltIn::GlobalOffset, std::nullopt, Reflection::PushConstantGlobalOffset},
  {BuiltIn::GlobalSize, std::nullopt, Reflection::PushConstantGlobalSize},
  {BuiltIn::NumWorkgroups, std::nullopt, Reflection::PushConstantNumWorkgroups},
  {BuiltIn::EnqueuedWorkgroupSize, std::nullopt, Reflection::PushConstantEnqueuedLocalSize},
  {BuiltIn::WorkgroupSize, std::nullopt, Reflection::SpecConstantWorkgroupSize},
  {BuiltIn::WorkDim, std::nullopt, Reflection::SpecConstantWorkDim},
  {BuiltIn::LocalInvocationId, BuiltIn::LocalInvocationId},
  {BuiltIn::LocalInvocationIndex, BuiltIn::LocalInvocationIndex},
  {BuiltIn::SubgroupMaxSize, BuiltIn::SubgroupSize},
  {BuiltIn::NumSubgroups, BuiltIn::NumSubgroups},
  {BuiltIn::SubgroupId, BuiltIn::SubgroupId},
  {BuiltIn::SubgroupLocalInvocationId, BuiltIn::SubgroupLocalInvocationId},
  {BuiltIn::SubgroupEqMask, BuiltIn::SubgroupEqMask},
  {BuiltIn::SubgroupGeMask, BuiltIn::SubgroupGeMask},
  {BuiltIn::SubgroupGtMask, BuiltIn::SubgroupGtMask},
  {BuiltIn::SubgroupLeMask, BuiltIn::SubgroupLeMask},
  {BuiltIn::SubgroupLtMask, BuiltIn::SubgroupLtMask},
};
// clang-format on

/// Zero for a scalar.
static unsigned lanesIn(const VariableRow &Row) {
  if (Row.Type == VariableRow::Mask)
    return 4;
  return Row.Type == VariableRow::Sizes ? 3 : 0;
}

static const VariableRow *rowOf(BuiltIn Which) {
  return findRow(BuiltinVariables, &VariableRow::Variable, Which);
}

static Value *loadInput(IRBuilderBase &B, BuiltIn Which, unsigned Lane) {
  Module &M = *B.GetInsertBlock()->getModule();
  std::string Name = (Prefix + spv::nameOf(Which)).str();
  GlobalVariable *Input = M.getNamedGlobal(Name);
  if (!Input) {
    Resource R{spv::StorageClass::Input};
    R.Detail = spv::word(Which);
    Type *Ty = B.getInt32Ty();
    unsigned Lanes = lanesIn(*rowOf(Which));
    Input = R.declare(M, Lanes ? FixedVectorType::get(Ty, Lanes) : Ty, Name);
  }
  return emitInstruction(B, spv::Op::Load, B.getInt32Ty(),
                         {Input, B.getInt32(Lane)});
}

static Value *productOf(IRBuilderBase &B, BuiltIn Sizes) {
  Value *Product = emitWorkItemValue(B, Sizes, 0);
  for (unsigned Lane : {1, 2})
    Product = B.CreateMul(Product, emitWorkItemValue(B, Sizes, Lane));
  return Product;
}

Value *vulkan::emitGroupSize(IRBuilderBase &B) {
  return productOf(B, BuiltIn::WorkgroupSize);
}

Value *vulkan::emitWorkItemValue(IRBuilderBase &B, BuiltIn Which,
                                 unsigned Lane) {
  if (const SourceRow *Row = findRow(Sources, &SourceRow::Variable, Which)) {
    Value *Own = Row->Own ? loadInput(B, *Row->Own, Lane) : nullptr;
    Value *Host =
        Row->Host ? emitHostValue(B, *Row->Host, B.getInt32(Lane)) : nullptr;
    if (Own && Host)
      return B.CreateAdd(Own, Host);
    return Own ? Own : Host;
  }
  Value *Most = emitWorkItemValue(B, BuiltIn::SubgroupMaxSize);
  if (Which == BuiltIn::NumEnqueuedSubgroups) {
    Value *Last = B.CreateSub(productOf(B, BuiltIn::EnqueuedWorkgroupSize),
                              B.getInt32(1));
    return B.CreateAdd(B.CreateUDiv(Last, Most), B.getInt32(1));
  }
  // The last sub-group may be short.
  Value *Before = B.CreateMul(emitWorkItemValue(B, BuiltIn::SubgroupId), Most);
  return B.CreateBinaryIntrinsic(Intrinsic::umin, Most,
                                 B.CreateSub(emitGroupSize(B), Before));
}

/// One lane of a variable, as the integer \p Ty.
static Value *laneOf(IRBuilderBase &B, const VariableRow &Row, uint64_t Lane,
                     Type *Ty) {
  auto Widened = [&](Value *V) { return B.CreateZExtOrTrunc(V, Ty); };
  if (Lane >= std::max(lanesIn(Row), 1U))
    return Widened(B.getInt32(Row.OutOfRange));
  if (Row.Variable != BuiltIn::GlobalLinearId)
    return Widened(emitWorkItemValue(B, Row.Variable, Lane));
  Value *Sum = Constant::getNullValue(Ty);
  for (unsigned Axis : {2, 1, 0}) {
    Value *Id = emitWorkItemValue(B, BuiltIn::GlobalInvocationId, Axis);
    Id = B.CreateSub(Id, emitWorkItemValue(B, BuiltIn::GlobalOffset, Axis));
    Sum = B.CreateMul(Sum,
                      Widened(emitWorkItemValue(B, BuiltIn::GlobalSize, Axis)));
    Sum = B.CreateAdd(Sum, Widened(Id));
  }
  return Sum;
}

/// The lanes of \p Ty from \p First on, or the one at \p Index if that is
/// given.
static Value *readVariable(IRBuilderBase &B, const VariableRow &Row, Type *Ty,
                           uint64_t First, Value *Index = nullptr) {
  if (!Index)
    return byLane(B, Ty, {}, [&](ArrayRef<Value *>) {
      return laneOf(B, Row, First++, Ty->getScalarType());
    });
  Value *Result = laneOf(B, Row, lanesIn(Row), Ty);
  Index =
      B.CreateZExtOrTrunc(Index, B.getIntNTy(std::max(widthOf(Index), 32U)));
  for (unsigned Lane : seq(lanesIn(Row))) {
    Value *One = laneOf(B, Row, Lane, Ty);
    Result = B.CreateSelect(B.CreateICmpEQ(Index, constantLike(Index, Lane)),
                            One, Result);
  }
  return Result;
}

Value *vulkan::expandWorkItem(LibraryCall &X) {
  const VariableRow *Row = rowOf(X.Info.number<BuiltIn>());
  if (!Row)
    return X.refuse();
  if (!X.fits(X.size() && lanesIn(*Row) ? "ww" : "i"))
    return nullptr;
  if (X.Operands.empty())
    return readVariable(X.B, *Row, X.Result, 0);
  std::optional<uint64_t> Lane = X.constant(0);
  return readVariable(X.B, *Row, X.Result, Lane.value_or(0),
                      Lane ? nullptr : X[0]);
}

Error vulkan::lowerBuiltinVariables(Module &M) {
  for (GlobalVariable *Global : to_vector(make_pointer_range(M.globals()))) {
    std::optional<BuiltIn> Which = builtinVariableNamed(Global->getName());
    if (!Which)
      continue;
    for (const Value *Address : addressesInto(*Global)) {
      for (User *U :
           make_early_inc_range(const_cast<Value *>(Address)->users())) {
        auto *Load = dyn_cast<LoadInst>(U);
        if (!Load)
          continue;
        std::optional<ComponentLoad> Part = ComponentLoad::of(*Load);
        if (!Part || !rowOf(*Which) || !Part->Lanes->isIntOrIntVectorTy())
          return makeError(ErrorKind::Unsupported, locate(*Load),
                           "Vulkan has nothing like this read of {0}",
                           spv::nameOf(*Which));
        IRBuilder<> B(Load);
        Value *Lanes = readVariable(B, *rowOf(*Which), Part->Lanes, Part->First,
                                    Part->Index);
        replaceInstruction(*Load,
                           CastInst::isBitCastable(Part->Lanes, Load->getType())
                               ? B.CreateBitCast(Lanes, Load->getType())
                               : B.CreateTrunc(Lanes, Load->getType()));
      }
    }
  }
  return Error::success();
}
