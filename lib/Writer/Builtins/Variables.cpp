//===- Variables.cpp - Write reads of builtin variables -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families/WorkItems.h"
#include "IRUtils/Locate.h"
#include "Mapping/BuiltinAddresses.h"
#include "Support/Table.h"
#include "Writer/Builtins/BuiltinCall.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

static Val load(FunctionWriter &FW, spv::BuiltIn Which, Type *T) {
  Val Variable = FW.W.Globals.builtin(Which, T);
  FW.Info.Inputs.insert(Variable);
  return FW.emit(Op::Load, pointee(Variable.Ty), Variable);
}

/// Declarations of one variable may disagree about its width.
static Val fit(FunctionWriter &FW, Val Loaded, Type *T) {
  if (Loaded.Ty->isIntOrIntVectorTy() && T->isIntOrIntVectorTy() &&
      !T->isIntOrIntVectorTy(1) && lanesOf(Loaded.Ty) == lanesOf(T))
    return FW.resize(Loaded, T);
  if (Loaded.Ty != T)
    FW.Diags.unsupported("a builtin variable of type '{0}' is read as '{1}'",
                         describe(Loaded.Ty), describe(T));
  return {Loaded, T};
}

/// A dimension of \p Sizes, or what OpenCL C defines beyond the last.
static Val component(const BuiltinCall &C, Val Sizes, unsigned OutOfRange) {
  FunctionWriter &FW = C.FW;
  Type *Size = Sizes.Ty->getScalarType();
  unsigned Lanes = lanesOf(Sizes.Ty);
  if (std::optional<uint64_t> Index = C.constant(0))
    return *Index < Lanes ? FW.emit(Op::CompositeExtract, Size, {Sizes, *Index})
                          : FW.constant(Size, OutOfRange);
  Val Index = C.value(0);
  Val InRange = FW.emit(Op::ULessThan, FW.boolLike(Size),
                        {Index, FW.constant(Index.Ty, Lanes)});
  Val Lane =
      FW.emit(Op::Select, Index.Ty, {InRange, Index, FW.constant(Index.Ty, 0)});
  return FW.emit(Op::Select, Size,
                 {InRange,
                  FW.emit(Op::VectorExtractDynamic, Size, {Sizes, Lane}),
                  FW.constant(Size, OutOfRange)});
}

Val spirv::writeVariableCall(const BuiltinCall &C) {
  auto Which = C.Info.number<spv::BuiltIn>();
  const VariableRow *Row =
      findRow(BuiltinVariables, &VariableRow::Variable, Which);
  bool IsSizes = Row && Row->Type == VariableRow::Sizes;
  Type *T = C.resultType();
  if (!T->isIntOrIntVectorTy())
    return C.mismatch();
  if (!C.size() && (!IsSizes || lanesOf(T) == 3))
    return fit(C.FW, load(C.FW, Which, T), T);

  if (C.size() != 1 || !IsSizes || !T->isIntegerTy() ||
      !C.type(0)->isIntegerTy() || C.type(0)->isIntegerTy(1))
    return C.mismatch();
  Val Sizes = load(C.FW, Which, FixedVectorType::get(T, 3));
  if (!Sizes.Ty->isVectorTy())
    return C.mismatch();
  return fit(C.FW, component(C, Sizes, Row->OutOfRange), T);
}

static Val selectLanes(FunctionWriter &FW, Val Whole,
                       const ComponentLoad &Part) {
  Type *Element = Whole.Ty->getScalarType();
  unsigned Lanes = lanesOf(Whole.Ty), Wanted = lanesOf(Part.Lanes);
  if (!Lanes || (!Part.First && Wanted == Lanes))
    return Whole;
  if (Part.Index)
    return FW.emit(Op::VectorExtractDynamic, Element,
                   {Whole, FW.value(Part.Index)});
  if (!Wanted)
    return FW.emit(Op::CompositeExtract, Element, {Whole, Part.First});

  // Clang loads three lanes as four.
  spv::Words Operands(Whole, Whole);
  for (unsigned Lane : seq(Part.First, Part.First + Wanted))
    Operands << (Lane < Lanes ? Lane : ~0U);
  return FW.emit(Op::VectorShuffle, FixedVectorType::get(Element, Wanted),
                 Operands);
}

Val spirv::writeBuiltinLoad(FunctionWriter &FW, const LoadInst &Load) {
  std::optional<ComponentLoad> Part = ComponentLoad::of(Load);
  if (!Part)
    return FW.Diags.unsupported(
        "the load does not read whole components of a builtin variable");
  Val Whole =
      load(FW, *builtinVariableNamed(Part->Variable->getName()), Part->Whole);
  Val Lanes = fit(FW, selectLanes(FW, Whole, *Part), Part->Lanes);
  Type *T = Load.getType();
  return lanesOf(T) == lanesOf(Lanes.Ty) ? fit(FW, Lanes, T)
                                         : FW.emit(Op::Bitcast, T, Lanes);
}
