//===- UntypedPointers.cpp - Pointers without pointees --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPV_KHR_untyped_pointers. IR's pointers are untyped too, so little is left to
// do but to name builtins.
//
//===----------------------------------------------------------------------===//

#include "Reader/Extensions/UntypedPointers.h"
#include "Builtins/ExtInsts.h"
#include "Mapping/OpaqueTypes.h"
#include "Reader/Builtins/CallBuilder.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

VariableParts::VariableParts(const spv::Module &SPV,
                             const spv::Instruction &I) {
  ArrayRef<spv::Word> Rest = I.from(1);
  if (I.Opcode == Op::Variable) {
    if (const spv::Instruction *Pointer = SPV.find(I.Type, Op::TypePointer))
      DataType = (*Pointer)[1];
  } else if (!Rest.empty() && isUntypedPointer(SPV, I.Type)) {
    DataType = Rest.front();
    Rest = Rest.drop_front();
  }
  Initialiser = Rest.empty() ? 0 : Rest.front();
}

/// The type of the operand at \p Index, or null if it is not a number.
static Type *operandType(FunctionReader &FR, const spv::Instruction &I,
                         size_t Index) {
  const Value *V = Index < I.Size ? FR.value(I[Index]) : nullptr;
  return V && TypeSet::has(TypeSet::Int | TypeSet::Float, V->getType())
             ? V->getType()
             : nullptr;
}

static Type *scalarOf(Type *T) { return T ? T->getScalarType() : nullptr; }

static Type *extInstPointee(FunctionReader &FR, const spv::Instruction &I,
                            spv::Id Ref, Type *Result) {
  constexpr size_t First = 2;
  ArrayRef<spv::Word> Arguments = I.from(First);
  switch (signatureOf(I.as<spv::OpenCLStd>(1))
              .operand(find(Arguments, Ref) - Arguments.begin())) {
  case ExtInstSignature::PointerToSame:
    return Result;
  case ExtInstSignature::PointerToInts:
    return Result ? Result->getWithNewType(FR.B.getInt32Ty()) : nullptr;
  case ExtInstSignature::Source:
    return scalarOf(Result);
  case ExtInstSignature::Destination:
    return scalarOf(operandType(FR, I, First));
  case ExtInstSignature::HalfSource:
  case ExtInstSignature::HalfDestination:
    return FR.B.getHalfTy();
  default:
    return nullptr;
  }
}

/// The OpenCL C type of the given size, or null.
static Type *elementOfSize(FunctionReader &FR, std::optional<uint64_t> Bytes) {
  if (!Bytes || !isPowerOf2_64(*Bytes) || *Bytes > 128)
    return nullptr;
  if (*Bytes <= 8)
    return FR.B.getIntNTy(*Bytes * 8);
  return FixedVectorType::get(FR.B.getInt64Ty(), *Bytes / 8);
}

/// Null if \p I says nothing of the pointee.
static Type *accessedType(FunctionReader &FR, const spv::Instruction &I,
                          spv::Id Ref) {
  Type *Result = I.Type ? FR.R.Types.get(I.Type) : nullptr;
  if (Result && !TypeSet::has(TypeSet::Int | TypeSet::Float, Result))
    Result = nullptr;
  switch (I.Opcode) {
  case Op::ExtInst:
    return extInstPointee(FR, I, Ref, Result);
  case Op::AtomicFlagTestAndSet:
  case Op::AtomicFlagClear:
    return FR.B.getInt32Ty();
  case Op::AtomicStore:
    return operandType(FR, I, 3);
  case Op::SubgroupBlockReadINTEL:
    return scalarOf(Result);
  case Op::SubgroupBlockWriteINTEL:
    return scalarOf(operandType(FR, I, 1));
  case Op::EnqueueKernel:
    // The two lists of events, and the sizes of local memory.
    if (is_contained(I.from(4).take_front(2), Ref))
      return getOpaqueType(FR.R.Context, Op::TypeDeviceEvent);
    return is_contained(I.from(10), Ref) ? FR.R.sizeType() : nullptr;
  case Op::EnqueueMarker:
    return getOpaqueType(FR.R.Context, Op::TypeDeviceEvent);
  case Op::GroupWaitEvents:
    return getOpaqueType(FR.R.Context, Op::TypeEvent);
  case Op::GroupAsyncCopy: {
    const spv::Instruction *Untyped =
        FR.R.SPV.find(I.Result, Op::UntypedGroupAsyncCopyKHR);
    if (!Untyped)
      return FR.Diags.invalid("an untyped pointer has no elements to copy");
    return elementOfSize(FR, FR.R.Constants.integer((*Untyped)[3]));
  }
  default:
    return spv::infoOf(I.Opcode).Class == spv::OpClass::Atomic ? Result
                                                               : nullptr;
  }
}

Type *spirv::statedClass(ModuleReader &R, spv::Id Pointer) {
  const spv::Instruction *I = R.SPV.find(Pointer);
  if (I && I->Opcode == Op::PtrCastToGeneric)
    I = R.SPV.find((*I)[0]);
  if (!I)
    return nullptr;
  spv::Id Stated = 0;
  if (I->Opcode == Op::UntypedVariableKHR)
    Stated = VariableParts(R.SPV, *I).DataType;
  else if ((I->Opcode == Op::UntypedPtrAccessChainKHR ||
            I->Opcode == Op::UntypedInBoundsPtrAccessChainKHR) &&
           I->Size == 3)
    Stated = (*I)[0];
  return R.SPV.find(Stated, Op::TypeStruct) ? R.Types.get(Stated) : nullptr;
}

Type *spirv::impliedPointee(FunctionReader &FR, const spv::Instruction &User,
                            spv::Id Ref) {
  // What counts in elements through a typed pointer counts in bytes here.
  Type *T = accessedType(FR, User, Ref);
  // SYCL passes objects to the functions on matrices, which are templates.
  if (!T && User.Type && FR.R.SPV.find(User.Type, Op::TypeCooperativeMatrixKHR))
    T = statedClass(FR.R, Ref);
  return T ? T : FR.B.getInt8Ty();
}

Value *spirv::readUntypedPrefetch(FunctionReader &FR, Operands &Ops) {
  Value *Pointer = Ops.value(TypeSet::Pointer);
  Value *Bytes = Ops.value(TypeSet::IntScalar);
  if (Ops.failed())
    return nullptr;
  // The other operands only say how to cache.
  return CallBuilder(FR,
                     FR.R.isFriendly() ? "__spirv_ocl_prefetch" : "prefetch")
      .add(Pointer, CallBuilder::PointsToConst,
           TypedPointerType::get(FR.B.getInt8Ty(),
                                 Pointer->getType()->getPointerAddressSpace()))
      .add(FR.B.CreateZExtOrTrunc(Bytes, FR.R.sizeType()),
           CallBuilder::AsUnsigned)
      .emit(FR.B.getVoidTy());
}

Value *spirv::readUntypedAsyncCopy(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  if (!elementOfSize(FR, FR.R.Constants.integer(I[3])))
    return FR.Diags.unsupported(
        "no type of OpenCL C has the size of the elements to copy");
  for (spv::Id Pointer : {I[1], I[2]})
    if (const spv::Instruction *T = FR.R.SPV.typeOf(Pointer);
        !T || T->Opcode != Op::TypeUntypedPointerKHR)
      return FR.Diags.invalid("%{0} is not an untyped pointer", Pointer);

  // It is the typed instruction, with the size of an element in addition.
  const spv::Word Words[] = {I[0], I[1], I[2], I[4], I[5], I[6]};
  spv::Instruction Typed = I;
  Typed.Opcode = Op::GroupAsyncCopy;
  Typed.Data = Words;
  Typed.Size = std::size(Words);
  Operands TypedOps(FR, Typed, Ops.resultType());
  return readBuiltin(FR, TypedOps);
}
