//===- BuiltinCall.cpp - Write a call to a builtin ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Builtins/BuiltinCall.h"

#include "IRUtils/Locate.h"
#include "Mapping/OpaqueTypes.h"
#include "Support/Table.h"
#include "Writer/Extensions/Instructions.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// SYCL wraps half and bfloat16 in classes, and passes those through memory.
static Type *wrappedScalar(Type *T) {
  const auto *Struct = dyn_cast_or_null<StructType>(T);
  Type *Member = Struct && Struct->getNumElements() == 1
                     ? Struct->getElementType(0)
                     : nullptr;
  return Member && Member->getScalarSizeInBits() == 16 ? Member : nullptr;
}

Type *BuiltinCall::resultType() const {
  if (!Call.hasStructRetAttr())
    return Call.getType();
  Type *Struct = Call.getParamStructRetType(0);
  return wrappedScalar(Struct) ? wrappedScalar(Struct) : Struct;
}

Val BuiltinCall::value(unsigned Index) const {
  const Value *V = operand(Index);
  if (Type *Scalar = wrappedScalar(
          Call.getParamByValType(Index + Call.hasStructRetAttr())))
    return FW.emit(Op::Load, Scalar, address(Index, Scalar));
  if (!V->getType()->isPointerTy() || Index >= Info.Parameters.size())
    return FW.W.Pointers->withPointee(FW, V);
  Type *Named = Info.Parameters[Index].get(V->getContext());
  if (Named && Named->isTargetExtTy() && isa<ConstantData>(V))
    return FW.valueAs(V, Named);
  // The mangled name does not tell a struct's type, and a handle already has
  // the type that the name gives.
  if (!Named || !isPointer(Named) ||
      (!Info.Parameters[Index].Scalar && pointee(Named)->isIntegerTy()))
    return FW.W.Pointers->withPointee(FW, V);
  // Old IR may declare a sampled image as a pointer to void.
  if (pointee(Named)->isIntegerTy(8) &&
      opaqueOpcodeOf(FW.W.Pointees.inferredTypeOf(V)) == Op::TypeSampledImage)
    return FW.value(V);
  return address(Index, pointee(Named));
}

Val BuiltinCall::integer(unsigned Index, Type *T) const {
  if (!type(Index)->isIntegerTy() || type(Index)->isIntegerTy(1)) {
    mismatch();
    return {0, T};
  }
  if (std::optional<uint64_t> Number = constant(Index))
    return FW.constant(T, *Number);
  return FW.resize(FW.value(operand(Index)), T);
}

std::optional<uint64_t> BuiltinCall::constant(unsigned Index) const {
  const auto *Number = dyn_cast<ConstantInt>(operand(Index));
  if (!Number || !Number->getType()->isIntegerTy())
    return std::nullopt;
  return Number->getLimitedValue();
}

Val BuiltinCall::address(unsigned Index, Type *T) const {
  if (type(Index)->isPointerTy() && !T->isVoidTy())
    return FW.address(operand(Index), T);
  mismatch();
  return {0, PointerType::get(Call.getContext(), 0)};
}

Val BuiltinCall::emit(Op Opcode, const spv::Words &Operands) const {
  Type *T = resultType();
  // Old IR has a pointer for a handle, and only its uses tell which.
  if (T->isPointerTy())
    if (Type *Inferred = FW.W.Pointees.typeOf(&Call); Inferred->isTargetExtTy())
      T = Inferred;
  if (!T->isVoidTy())
    return FW.emit(Opcode, T, Operands);
  FW.emit(Opcode, Operands);
  return {0, T};
}

Val BuiltinCall::emitCondition(Op Opcode, const spv::Words &Operands) const {
  Type *T = resultType();
  if (!T->isIntOrIntVectorTy())
    return mismatch();
  return FW.fromBool(FW.emit(Opcode, FW.boolLike(T), Operands), T,
                     T->isVectorTy() ? ~uint64_t(0) : 1);
}

static std::string describeMismatch(const BuiltinCall &C) {
  return formatv("the builtin '{0}' cannot be called as '{1}'", C.Info.Name,
                 describe(C.Call.getFunctionType()));
}

Diagnostics::Failure BuiltinCall::mismatch() const {
  return FW.Diags.invalid("{0}", describeMismatch(*this));
}

namespace {
struct FamilyRow {
  Builtin::Family Kind;
  Val (*Write)(const BuiltinCall &);
};
} // namespace

static constexpr FamilyRow Families[] = {
    {Builtin::Friendly, writeFriendly},
    {Builtin::ExtInst, writeExtInst},
    {Builtin::Variable, writeVariableCall},
    {Builtin::NarrowConversion, writeNarrowConversion},
    {Builtin::Direct, writeDirect},
    {Builtin::AnyOrAll, writeAnyOrAll},
    {Builtin::Atomic, writeAtomicBuiltin},
    {Builtin::Avc, writeAvcFunction},
    {Builtin::Barrier, writeBarrier},
    {Builtin::BlockCall, writeBlockCall},
    {Builtin::ChannelQuery, writeChannelQuery},
    {Builtin::Conversion, writeConversion},
    {Builtin::GetFence, writeGetFence},
    {Builtin::ImageSize, writeImageSize},
    {Builtin::NDRange, writeNDRange},
    {Builtin::ReadImage, writeReadImage},
    {Builtin::Sampler, writeSampler},
    {Builtin::WriteImage, writeWriteImage},
};

Val spirv::writeBuiltinCall(FunctionWriter &FW, const CallInst &Call,
                            const Builtin &Info) {
  BuiltinCall C{FW, Call, Info};
  // Only the declaration has been checked, so the call must agree with it on
  // whether the result goes through memory.
  if (Info.Kind >= Builtin::Direct &&
      Call.hasStructRetAttr() != Call.getCalledFunction()->hasStructRetAttr())
    return C.mismatch();
  auto Describe = [&] { return describeMismatch(C); };
  SaveAndRestore<function_ref<std::string()>> Blame(FW.W.SPV.Blame, Describe);
  Val Result = findRow(Families, &FamilyRow::Kind, Info.Kind)->Write(C);
  if (FW.Diags.failed() || C.resultType()->isVoidTy())
    return {};
  Type *T = C.resultType();
  if (!Result.Ty ||
      (Result.Ty != T &&
       !(T->isPointerTy() && (Result.Ty->isTargetExtTy() ||
                              (isPointer(Result.Ty) &&
                               addressSpace(Result.Ty) == addressSpace(T))))))
    return C.mismatch();
  if (Call.hasStructRetAttr())
    FW.emit(Op::Store, {FW.access(Call.getArgOperand(0), T), Result});
  return Result;
}
