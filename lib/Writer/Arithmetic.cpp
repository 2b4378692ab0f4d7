//===- Arithmetic.cpp - Write operators, casts and selects ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Conversions.h"
#include "IRUtils/Locate.h"
#include "Mapping/Operations.h"
#include "Writer/Extensions/FunctionPointers.h"
#include "Writer/FunctionWriter.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

static Diagnostics::Failure noInstruction(FunctionWriter &FW,
                                          const Instruction &I) {
  return FW.Diags.unsupported("SPIR-V has no '{0}' on '{1}'", I.getOpcodeName(),
                              describe(I.getOperand(0)->getType()));
}

/// frem is C's fmod. OpFRem is undefined for a divisor of zero, and OpenCL
/// promises it no accuracy.
static Val writeRemainder(FunctionWriter &FW, const BinaryOperator &I) {
  Type *T = I.getType();
  // Few OpenCL libraries have functions on 16-bit floats. No digit is lost.
  Type *Wide = T->getScalarSizeInBits() < 32
                   ? T->getWithNewType(Type::getFloatTy(T->getContext()))
                   : T;
  auto Convert = [&](Val V, Type *To) {
    return V.Ty == To ? V : FW.emit(Op::FConvert, To, V);
  };
  return Convert(FW.emit(spv::OpenCLStd::fmod, Wide,
                         {Convert(FW.value(I.getOperand(0)), Wide),
                          Convert(FW.value(I.getOperand(1)), Wide)}),
                 T);
}

Val spirv::writeBinary(FunctionWriter &FW, const BinaryOperator &I) {
  std::optional<Op> Opcode = I.getType()->isIntOrIntVectorTy(1)
                                 ? opcodeIn(LogicalOperations, I.getOpcode())
                                 : opcodeIn(BinaryOperations, I.getOpcode());
  if (!Opcode)
    return noInstruction(FW, I);
  if (Opcode == Op::FRem && !(I.hasNoNaNs() && I.hasApproxFunc()))
    return writeRemainder(FW, I);
  FW.Info.ForbidsContraction |= forbidsContraction(I);
  return FW.emit(*Opcode, I.getType(),
                 {FW.value(I.getOperand(0)), FW.value(I.getOperand(1))});
}

/// The type that suits both of two pointers best.
static Type *commonType(FunctionWriter &FW, const Value *A, const Value *B) {
  return FW.value(isa<ConstantData>(A) ? B : A).Ty;
}

Val spirv::writeCompare(FunctionWriter &FW, const CmpInst &I) {
  CmpInst::Predicate Predicate = I.getPredicate();
  if (Predicate == CmpInst::FCMP_FALSE || Predicate == CmpInst::FCMP_TRUE)
    return FW.constant(I.getType(), Predicate == CmpInst::FCMP_TRUE);

  const Value *Left = I.getOperand(0), *Right = I.getOperand(1);
  Type *T = Left->getType();
  if (T->isPointerTy() && I.isEquality() &&
      FW.W.Opts.Policy.allows(Op::PtrEqual)) {
    Type *Common = commonType(FW, Left, Right);
    return FW.emit(*opcodeIn(PointerComparisons, Predicate), I.getType(),
                   {FW.valueAs(Left, Common), FW.valueAs(Right, Common)});
  }

  std::optional<Op> Opcode = T->isIntOrIntVectorTy(1)
                                 ? opcodeIn(LogicalComparisons, Predicate)
                                 : opcodeIn(Comparisons, Predicate);
  if (!Opcode)
    return noInstruction(FW, I);
  auto Number = [&](const Value *V) {
    if (!T->isPtrOrPtrVectorTy())
      return FW.value(V);
    return FW.emit(Op::ConvertPtrToU, FW.W.M.getDataLayout().getIntPtrType(T),
                   FW.value(V));
  };
  return FW.emit(*Opcode, I.getType(), {Number(Left), Number(Right)});
}

static Val writeAddressSpaceCast(FunctionWriter &FW, const CastInst &I) {
  if (onlyNamesFunction(FW.W, I))
    return FW.W.Constants.null(I.getType());
  Val Source = FW.value(I.getOperand(0));
  if (!isPointer(Source.Ty))
    return Source.Ty->isTargetExtTy() ? Source : noInstruction(FW, I);
  unsigned From = addressSpace(Source.Ty), To = addressSpace(I.getType());
  Type *T = inAddressSpace(Source.Ty, To);
  if (isa<Function>(I.getOperand(0)) &&
      FW.W.SPV.module().find(Source, Op::ConstantNull))
    return FW.W.Constants.null(T);
  std::optional<Op> Opcode = addressSpaceCast(FW.W, From, To);
  if (!Opcode && castsThroughInteger(I.getOperand(0), T))
    return FW.throughInteger(Source, T);
  if (!Opcode)
    return FW.Diags.unsupported(
        "SPIR-V has no cast from address space {0} to {1}", From, To);
  return Opcode == Op::Bitcast ? Val{Source, T} : FW.emit(*Opcode, T, Source);
}

/// SPIR-V converts no Booleans, so these choose between two numbers.
static Val writeCastFromBool(FunctionWriter &FW, const CastInst &I,
                             Val Source) {
  Type *T = I.getType();
  switch (I.getOpcode()) {
  case Instruction::ZExt:
    return FW.fromBool(Source, T);
  case Instruction::SExt:
    return FW.fromBool(Source, T, ~uint64_t(0));
  case Instruction::UIToFP:
  case Instruction::SIToFP: {
    double True = I.getOpcode() == Instruction::UIToFP ? 1 : -1;
    return FW.emit(
        Op::Select, T,
        {Source, FW.value(ConstantFP::get(T, True)), FW.constant(T, 0)});
  }
  default:
    return noInstruction(FW, I);
  }
}

Val spirv::writeCast(FunctionWriter &FW, const CastInst &I) {
  if (isa<AddrSpaceCastInst>(I))
    return writeAddressSpaceCast(FW, I);
  Val Source = FW.value(I.getOperand(0));
  Type *T = I.getType();
  if (T == I.getSrcTy())
    return Source;
  if (I.getSrcTy()->isIntOrIntVectorTy(1))
    return writeCastFromBool(FW, I, Source);
  if (isa<TruncInst>(I) && T->isIntOrIntVectorTy(1))
    return FW.toBool(FW.emit(Op::BitwiseAnd, Source.Ty,
                             {Source, FW.constant(Source.Ty, 1)}));

  // ptrtoaddr, where LLVM has it, differs from ptrtoint only in provenance.
  std::optional<Op> Opcode = isPointer(Source.Ty)
                                 ? Op::ConvertPtrToU
                                 : opcodeIn(Conversions, I.getOpcode());
  if (!Opcode || T->isIntOrIntVectorTy(1) || Source.Ty->isTargetExtTy())
    return noInstruction(FW, I);
  T = FW.W.Pointees.typeOf(&I);
  return FW.emit(*Opcode, T->isTargetExtTy() ? I.getType() : T, Source);
}

Val spirv::writeSelect(FunctionWriter &FW, const SelectInst &I) {
  Type *T = I.getType();
  if (T->isPointerTy())
    T = commonType(FW, I.getTrueValue(), I.getFalseValue());
  // Before SPIR-V 1.4, the condition has as many lanes as the result.
  Val Condition = FW.splat(FW.value(I.getCondition()), lanesOf(T));
  return FW.emit(Op::Select, T,
                 {Condition, FW.valueAs(I.getTrueValue(), T),
                  FW.valueAs(I.getFalseValue(), T)});
}
