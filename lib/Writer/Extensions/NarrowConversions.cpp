//===- NarrowConversions.cpp - 8- and 4-bit numbers -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A narrow type appears only around its conversion: the integers that hold such
// numbers are cast to it before, and from it after. They may be packed, as
// eight 4-bit numbers are in an i32.
//
//===----------------------------------------------------------------------===//

#include "Builtins/NarrowConversions.h"
#include "Mapping/OpaqueTypes.h"
#include "Writer/Extensions/Instructions.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Id;
using spv::Op;

/// How many numbers a value of type \p T holds, or zero if it cannot hold them.
/// A matrix counts as one.
static unsigned countIn(Type *T, const NumberFormat &Format) {
  Type *Component = matrixComponentOf(T);
  Type *Scalar = Component ? Component : T->getScalarType();
  bool Suits = Scalar->isIntegerTy() && !Scalar->isIntegerTy(1);
  if (Format.Bits == 16)
    Suits = Format.Encoding ? Scalar->isBFloatTy() : Scalar->isHalfTy();
  unsigned Bits = Scalar->getScalarSizeInBits() * scalarsIn(T);
  if (!Suits || Bits % Format.Bits || (Component && Bits != Format.Bits))
    return 0;
  return Bits / Format.Bits;
}

/// The type of \p Count numbers that IR holds in a \p Holder.
static Id typeOf(ModuleWriter &W, const NumberFormat &Format, Type *Holder,
                 unsigned Count) {
  spv::Words Operands(Format.Bits);
  if (Format.Encoding)
    Operands << *Format.Encoding;
  else if (!Format.isFloat())
    Operands << /*Signedness=*/0;
  Id Scalar = W.SPV.intern(Format.Opcode, 0, Operands);

  if (!matrixComponentOf(Holder))
    return Count == 1 ? Scalar
                      : W.SPV.intern(Op::TypeVector, 0, {Scalar, Count});
  const spv::Instruction *Matrix = W.SPV.module().find(W.Types.get(Holder));
  return Matrix ? W.SPV.intern(Matrix->Opcode, 0, {Scalar, Matrix->from(1)})
                : 0;
}

/// The names of these end in INTEL whichever extension has their 4-bit type.
static void preferCommonFloat4(const BuiltinCall &C, NarrowConversion &Kind) {
  if ((Kind.Clamps || Kind.IsStochastic) && Kind.To->Bits == 4 &&
      Kind.To->isFloat() &&
      C.FW.W.Opts.Policy.allows(spv::FPEncoding::Float4E2M1EXT))
    Kind.To = NumberFormat::find(
        Op::TypeFloat, {4, spv::word(spv::FPEncoding::Float4E2M1EXT)});
}

Val spirv::writeNarrowConversion(const BuiltinCall &C) {
  std::optional<NarrowConversion> Kind =
      NarrowConversion::fromName(C.Info.Name);
  if (!Kind ||
      (Kind->IsStochastic ? C.size() != 2 && C.size() != 3 : C.size() != 1))
    return C.mismatch();
  Type *From = C.type(0), *To = C.resultType();
  unsigned Count = countIn(From, *Kind->From);
  if (!Count || Count != countIn(To, *Kind->To) ||
      !areAlikeAsMatrices(From, To))
    return C.mismatch();
  preferCommonFloat4(C, *Kind);

  ModuleWriter &W = C.FW.W;
  auto Cast = [&](Id Value, Id Has, Id Wanted) {
    return Has == Wanted ? Value : W.SPV.emit(Op::Bitcast, Wanted, Value);
  };
  Id Source = C.value(0), Holder = W.Types.get(From);
  spv::Words Operands(
      Cast(Source, Holder, typeOf(W, *Kind->From, From, Count)));
  if (C.size() > 1)
    Operands << C.int32(1);
  if (C.size() > 2)
    Operands << C.address(2, C.int32Type());

  Id Target = typeOf(W, *Kind->To, To, Count);
  Id Result = W.SPV.emit(Kind->opcode(), Target, Operands);
  if (Kind->hasClampDecoration())
    W.SPV.decorate(
        Result, spv::Decoration::SaturatedToLargestFloat8NormalConversionEXT);
  return {Cast(Result, Target, W.Types.get(To)), To};
}
