//===- NarrowConversions.cpp - 8- and 4-bit numbers -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IR holds these numbers as integers, so moving them needs nothing. Their
// conversions become the calls of Builtins/NarrowConversions.h.
//
//===----------------------------------------------------------------------===//

#include "Builtins/NarrowConversions.h"
#include "Reader/Extensions/Instructions.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::Op;

/// The format of a scalar type, or of the components of a vector or a matrix.
static const NumberFormat *formatOf(const spv::Module &SPV,
                                    const spv::Instruction *T) {
  if (T && (T->Opcode == Op::TypeVector ||
            T->Opcode == Op::TypeCooperativeMatrixKHR))
    T = SPV.find((*T)[0]);
  return T ? NumberFormat::find(T->Opcode, T->operands()) : nullptr;
}

static bool isNarrowFloat(const spv::Module &SPV, const spv::Instruction *T) {
  const NumberFormat *Format = formatOf(SPV, T);
  return Format && Format->isNarrowFloat();
}

static std::optional<NarrowConversion> conversionOf(const ModuleReader &R,
                                                    const spv::Instruction &I) {
  // No name says these.
  if (R.Decorations.has(I.Result, Decoration::SaturatedConversion) ||
      R.Decorations.has(I.Result, Decoration::FPRoundingMode))
    return std::nullopt;
  return NarrowConversion::fromInstruction(
      I.Opcode, formatOf(R.SPV, R.SPV.typeOf(I[0])),
      formatOf(R.SPV, R.SPV.find(I.Type)),
      R.Decorations.has(
          I.Result, Decoration::SaturatedToLargestFloat8NormalConversionEXT));
}

static Value *readNarrow(FunctionReader &FR, Operands &Ops) {
  std::optional<NarrowConversion> Kind = conversionOf(FR.R, Ops.instruction());
  if (!Kind)
    return FR.Diags.unsupported("LLVM IR has no form for this operation on 8- "
                                "or 4-bit floating-point numbers");
  CallBuilder Call(FR, Kind->name());
  while (!Ops.atEnd())
    Call.add(Ops);
  return Call.convergent(Ops.resultType()->isTargetExtTy())
      .emit(Ops.resultType());
}

Handler *spirv::narrowHandlerOf(FunctionReader &FR, const spv::Instruction &I) {
  const spv::Module &SPV = FR.R.SPV;
  const spv::Entry &Info = spv::infoOf(I.Opcode);
  bool Computes =
      Info.Class == spv::OpClass::Arithmetic ||
      (Info.Class == spv::OpClass::Conversion && I.Opcode != Op::Bitcast) ||
      Info.name().contains("FToF") || Info.name().contains("FToS");
  if (!Computes || !I.Size)
    return nullptr;
  if (isNarrowFloat(SPV, SPV.find(I.Type)) ||
      any_of(I.operands().take_front(
                 I.Opcode == Op::CooperativeMatrixMulAddKHR ? 2 : 1),
             [&](spv::Id V) { return isNarrowFloat(SPV, SPV.typeOf(V)); }))
    return readNarrow;
  // The consumers of 4-bit integers expect calls too, except to widen them.
  return I.Opcode != Op::SConvert && conversionOf(FR.R, I) &&
                 SPV.declares(spv::Capability::Int4TypeINTEL)
             ? readNarrow
             : nullptr;
}
