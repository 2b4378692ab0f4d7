//===- Constants.cpp - Write constants ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Conversions.h"
#include "Builtins/Families/Images.h"
#include "IRUtils/Locate.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/Operations.h"
#include "Support/Limits.h"
#include "Writer/Extensions/FunctionPointers.h"
#include "Writer/ModuleWriter.h"

#include "llvm/IR/Operator.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

Val ConstantWriter::get(const Constant *C) {
  if (Val Result = Known.lookup(C); Result.Ref)
    return Result;
  // A constant in metadata has not been measured.
  if (Depth == limits::Nesting)
    W.Diags.overLimit("a constant is nested", limits::Nesting, "levels");
  SaveAndRestore Nested(Depth, Depth + 1);
  Val Result = W.Diags.failed() ? Val() : write(C);
  if (W.Diags.failed())
    return {0, C->getType()};
  Known[C] = Result;
  return Result;
}

Val ConstantWriter::getAs(const Constant *C, Type *T) {
  if (isa<ConstantInt>(C) && T->isTargetExtTy())
    return sampler(cast<ConstantInt>(C)->getLimitedValue());
  if (!C->getType()->isPointerTy())
    return get(C);
  if (isa<ConstantPointerNull>(C))
    return null(T);
  if (isa<UndefValue>(C))
    return {W.SPV.intern(Op::Undef, W.Types.get(T), {}), T};
  Val Natural = get(C);
  if (W.Types.get(Natural.Ty) == W.Types.get(T))
    return {Natural, T};
  if (!isPointer(Natural.Ty) || !isPointer(T))
    W.Diags.unsupported("a constant of type '{0}' is used as '{1}'",
                        describe(Natural.Ty), describe(T));
  return operation(Op::Bitcast, T, Natural.Ref);
}

/// IR has a zero of these handles. It names no object, and cannot be compared.
static bool lacksNull(const Type *T) {
  return is_contained({Op::TypeImage, Op::TypeSampledImage, Op::TypeSampler,
                       Op::TypePipe, Op::TypePipeStorage, Op::TypeNamedBarrier,
                       Op::TypeVmeImageINTEL, Op::TypeBufferSurfaceINTEL,
                       Op::TypeTaskSequenceINTEL},
                      opaqueOpcodeOf(T).value_or(Op::Nop));
}

Val ConstantWriter::null(Type *T) {
  if (lacksNull(T))
    return get(UndefValue::get(T));
  // An aggregate that holds such a handle is spelled out.
  if (T->isAggregateType() && any_of(typesWithin(T), lacksNull))
    return get(ConstantAggregateZero::get(T));
  return {W.SPV.intern(Op::ConstantNull, W.Types.get(T), {}), T};
}

Val ConstantWriter::integer(Type *T, uint64_t Bits) {
  return writeScalar(T, APInt(64, Bits).sextOrTrunc(T->getScalarSizeInBits()));
}

Val ConstantWriter::u32(spv::Word Number) {
  return integer(Type::getInt32Ty(W.M.getContext()), Number);
}

Val ConstantWriter::sampler(uint64_t Bits) {
  SamplerLiteral Sampler = SamplerLiteral::fromBits(Bits);
  Type *T = getOpaqueType(W.M.getContext(), Op::TypeSampler);
  return {
      W.SPV.intern(Op::ConstantSampler, W.Types.get(T),
                   {Sampler.Addressing, Sampler.Normalized, Sampler.Filter}),
      T};
}

Val ConstantWriter::writeScalar(Type *T, const APInt &Bits) {
  if (unsigned Lanes = lanesOf(T))
    return composite(T, SmallVector<spv::Word, 16>(
                            Lanes, writeScalar(T->getScalarType(), Bits)));
  spv::Id TypeId = W.Types.get(T);
  if (T->isIntegerTy(1))
    return {W.SPV.intern(Bits.isZero() ? Op::ConstantFalse : Op::ConstantTrue,
                         TypeId, {}),
            T};
  return {W.SPV.intern(Op::Constant, TypeId, Bits), T};
}

Val ConstantWriter::specialisable(spv::Word SpecId, Type *T,
                                  const APInt &Default) {
  spv::Id &Result = Specialisable[{SpecId, T, Default}];
  if (Result)
    return {Result, T};
  Op Bool = Default.isZero() ? Op::SpecConstantFalse : Op::SpecConstantTrue;
  Result = T->isIntegerTy(1)
               ? W.SPV.add(spv::Section::Globals, Bool, W.Types.get(T), {})
               : W.SPV.add(spv::Section::Globals, Op::SpecConstant,
                           W.Types.get(T), Default);
  W.SPV.decorate(Result, {spv::Decoration::SpecId, SpecId});
  return {Result, T};
}

Val ConstantWriter::composite(Type *T, ArrayRef<spv::Word> Members) {
  bool IsSpecialisable = any_of(Members, [&](spv::Id Member) {
    const spv::Instruction *Definition = W.SPV.module().find(Member);
    return Definition && Definition->Opcode >= Op::SpecConstantTrue &&
           Definition->Opcode <= Op::SpecConstantOp;
  });
  return {W.SPV.intern(IsSpecialisable ? Op::SpecConstantComposite
                                       : Op::ConstantComposite,
                       W.Types.get(T), Members),
          T};
}

Val ConstantWriter::operation(Op Opcode, Type *T,
                              ArrayRef<spv::Word> Operands) {
  return {W.SPV.intern(Op::SpecConstantOp, W.Types.get(T), {Opcode, Operands}),
          T};
}

Val ConstantWriter::write(const Constant *C) {
  Type *T = C->getType();
  if (const auto *Int = dyn_cast<ConstantInt>(C))
    return writeScalar(T, Int->getValue());
  if (const auto *Float = dyn_cast<ConstantFP>(C))
    return writeScalar(T, Float->getValue().bitcastToAPInt());
  if (isa<UndefValue>(C) || lacksNull(T))
    return {W.SPV.intern(Op::Undef, W.Types.get(T), {}), T};
  if (C->isNullValue() && none_of(typesWithin(T), lacksNull))
    return null(T);
  if (isa<ConstantAggregate, ConstantDataSequential, ConstantAggregateZero>(C))
    return writeAggregate(C);
  if (const auto *Global = dyn_cast<GlobalVariable>(C)) {
    Val Variable = W.Globals.get(*Global);
    // No instruction casts from Private storage to that of address space 0.
    return Variable.Ref && isInRegisters(*Global) && isPointer(Variable.Ty)
               ? throughInteger(Variable,
                                inAddressSpace(Variable.Ty, AddrSpace::Private))
               : Variable;
  }
  if (const auto *F = dyn_cast<Function>(C))
    return writeFunctionAddress(W, *F);
  if (const auto *Expr = dyn_cast<ConstantExpr>(C))
    return writeExpression(Expr);
  return W.Diags.unsupported("SPIR-V cannot express the constant {0}",
                             locate(*C).Context);
}

Val ConstantWriter::writeAggregate(const Constant *C) {
  spv::Words Members;
  if (const auto *Data = dyn_cast<ConstantDataSequential>(C)) {
    // Reading the elements as bits spares making a Constant of each.
    spv::Id Element = W.Types.get(Data->getElementType());
    for (uint64_t I = 0, Size = Data->getNumElements(); I != Size; ++I)
      Members << W.SPV.intern(
          Op::Constant, Element,
          Data->getElementType()->isIntegerTy()
              ? Data->getElementAsAPInt(I)
              : Data->getElementAsAPFloat(I).bitcastToAPInt());
    return {
        W.SPV.intern(Op::ConstantComposite, W.Types.get(C->getType()), Members),
        C->getType()};
  }

  uint64_t Count = memberCount(C->getType());
  if (C->isNullValue() && Count > spv::MaxWordCount)
    return W.Diags.overLimit("the null of type '" + describe(C->getType()) +
                                 "' is",
                             spv::MaxWordCount, "elements");
  for (unsigned Index : seq<unsigned>(Count)) {
    const Constant *Part = C->getAggregateElement(Index);
    Val Member =
        getAs(Part, C->getType()->isVectorTy() ? laneTypeOf(C->getType())
                                               : Part->getType());
    // A variable is not a constant, but an operation on it is.
    if (isVariable(W.SPV.module(), Member))
      Member = operation(Op::Bitcast, Member.Ty, Member.Ref);
    Members << Member;
  }
  return composite(C->getType(), Members);
}

Val ConstantWriter::throughInteger(Val Pointer, Type *T) {
  return operation(Op::ConvertUToPtr, T,
                   operation(Op::ConvertPtrToU, W.sizeType(), Pointer.Ref).Ref);
}

Val ConstantWriter::writeExpression(const ConstantExpr *Expr) {
  Type *T = Expr->getType();
  const Constant *First = Expr->getOperand(0);
  if (const auto *GEP = dyn_cast<GEPOperator>(Expr)) {
    unsigned Space = GEP->getPointerAddressSpace();
    spv::Words Operands(getAs(
        First, TypedPointerType::get(GEP->getSourceElementType(), Space)));
    for (const Value *Index : GEP->indices())
      Operands << get(cast<Constant>(Index));
    return operation(
        GEP->isInBounds() ? Op::InBoundsPtrAccessChain : Op::PtrAccessChain,
        TypedPointerType::get(GEP->getResultElementType(), Space), Operands);
  }

  Val Operand = get(First);
  std::optional<Op> Opcode;
  if (Expr->getOpcode() == Instruction::AddrSpaceCast) {
    if (isa<Function>(First) && W.SPV.module().find(Operand, Op::ConstantNull))
      return null(T);
    T = inAddressSpace(Operand.Ty, addressSpace(T));
    Opcode = addressSpaceCast(W, addressSpace(Operand.Ty), addressSpace(T));
    // OpSpecConstantOp does not take the casts of
    // SPV_INTEL_usm_storage_classes. They stay within global memory, so the
    // address is the same.
    if (Opcode == Op::PtrCastToCrossWorkgroupINTEL ||
        Opcode == Op::CrossWorkgroupCastToPtrINTEL ||
        (!Opcode && castsThroughInteger(First, T)))
      return throughInteger(Operand, T);
  } else if (Expr->isCast() && isPointer(Operand.Ty) && T->isIntegerTy()) {
    // ptrtoaddr, where LLVM has it, differs from ptrtoint only in provenance.
    Opcode = Op::ConvertPtrToU;
  } else if (Expr->isCast()) {
    Opcode = opcodeIn(Conversions, Instruction::CastOps(Expr->getOpcode()));
  } else if (Instruction::isBinaryOp(Expr->getOpcode())) {
    Opcode =
        opcodeIn(BinaryOperations, Instruction::BinaryOps(Expr->getOpcode()));
  }
  if (!Opcode || T->isIntOrIntVectorTy(1))
    return W.Diags.unsupported("SPIR-V cannot express the constant {0}",
                               locate(*Expr).Context);
  spv::Words Operands(Operand);
  if (Expr->getNumOperands() == 2)
    Operands << get(Expr->getOperand(1));
  return operation(*Opcode, T, Operands);
}

std::optional<Op> spirv::addressSpaceCast(ModuleWriter &W, unsigned From,
                                          unsigned To) {
  // Without their extension, the parts of global memory are global memory.
  auto Written = [&](unsigned Space) -> unsigned {
    return W.Types.storageClass(Space) == spv::StorageClass::CrossWorkgroup
               ? AddrSpace::Global
               : Space;
  };
  From = Written(From);
  return castBetween(From, Written(To));
}
