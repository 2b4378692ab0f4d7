//===- CooperativeMatrices.cpp - Operations on matrices -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A cooperative matrix is a target extension type, so every operation on one is
// a friendly call, whatever the spelling of builtins.
//
//===----------------------------------------------------------------------===//

#include "Mapping/OpaqueTypes.h"
#include "Reader/Extensions/Instructions.h"
#include "Reader/Extensions/UntypedPointers.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;
using spv::OpClass;

static bool isMatrix(const spv::Instruction *T) {
  return T && T->Opcode == Op::TypeCooperativeMatrixKHR;
}

Value *spirv::readMatrixLength(FunctionReader &FR, Operands &Ops) {
  // The Khronos translator once wrote a matrix in the place of its type.
  const spv::Instruction *Operand = FR.R.SPV.find(Ops.peek());
  if (!isMatrix(Operand))
    return readFriendly(FR, Ops);
  Type *Matrix = FR.R.Types.get(Operand->Result);
  return CallBuilder(FR, "__spirv_" + spv::nameOf(Ops.opcode()))
      .add(Matrix ? Constant::getNullValue(Matrix) : nullptr)
      .emit(Ops.resultType());
}

Type *spirv::untypedMatrixAddress(FunctionReader &FR, Operands &Ops) {
  const spv::Module &SPV = FR.R.SPV;
  const spv::Instruction &I = Ops.instruction();
  StringRef Name = spv::nameOf(I.Opcode);
  if (!isUntypedPointer(SPV, Ops.peekType()) ||
      !(Name.starts_with("CooperativeMatrixLoad") ||
        Name.starts_with("CooperativeMatrixStore")))
    return nullptr;
  const spv::Instruction *Matrix = SPV.find(I.Type);
  if (!I.Type && I.Size > 1)
    Matrix = SPV.typeOf(
        I[I.Opcode == Op::CooperativeMatrixStoreKHR || I.Size < 4 ? 1 : 3]);
  Type *Component = isMatrix(Matrix)
                        ? FR.R.Types.sized(FR.R.Types.get((*Matrix)[0]))
                        : nullptr;
  // SYCL wraps half and bfloat16 in classes, and the names have those.
  if (Type *Class = statedClass(FR.R, Ops.peek());
      Class && Class->subtypes() == ArrayRef(Component))
    Component = Class;
  const Type *Pointer = FR.R.Types.get(Ops.peekType());
  return Component && Pointer
             ? TypedPointerType::get(Component,
                                     Pointer->getPointerAddressSpace())
             : nullptr;
}

/// An untyped access chain starts with the type that its base points to.
static bool isUntyped(const spv::Instruction &Chain) {
  return spv::accessChainOf(Chain.Opcode)->IsUntyped;
}

/// The type that the last index of an access chain selects from, or null.
static const spv::Instruction *lastIndexed(FunctionReader &FR,
                                           const spv::Instruction &Chain) {
  const spv::Module &SPV = FR.R.SPV;
  bool HasElement = spv::accessChainOf(Chain.Opcode)->HasElement;
  ArrayRef<spv::Word> Indices = Chain.from(1 + isUntyped(Chain) + HasElement);
  if (Indices.empty())
    return nullptr;
  const spv::Instruction *T = SPV.find(Chain[0]);
  if (!isUntyped(Chain)) {
    T = SPV.typeOf(Chain[0]);
    T = T && T->Opcode == Op::TypePointer ? SPV.find((*T)[1]) : nullptr;
  }
  for (spv::Id Index : Indices.drop_back()) {
    if (!T || (T->Opcode != Op::TypeStruct && T->Opcode != Op::TypeArray))
      return nullptr;
    uint64_t Member = T->Opcode == Op::TypeStruct
                          ? FR.R.Constants.integer(Index).value_or(T->Size)
                          : 0;
    T = Member < T->Size ? SPV.find((*T)[Member]) : nullptr;
  }
  return T;
}

/// IR finds the matrix, and a call the element.
static Value *readElementAddress(FunctionReader &FR, Operands &Ops) {
  spv::Instruction ToMatrix = Ops.instruction();
  Type *Matrix = FR.R.Types.get(lastIndexed(FR, ToMatrix)->Result);
  Value *Index = FR.value(ToMatrix.operands().back());
  --ToMatrix.Size;
  Operands Path(FR, ToMatrix, Ops.resultType(TypeSet::Pointer));
  bool IsDirect = ToMatrix.Size == 1 + isUntyped(ToMatrix);
  Value *Base = IsDirect ? FR.value(ToMatrix.operands().back())
                         : readAccessChain(FR, Path);
  if (Ops.failed() || !Base->getType()->isPointerTy() ||
      !Index->getType()->isIntegerTy())
    return Ops.mismatch();
  return CallBuilder(FR, isUntyped(ToMatrix) ? "__spirv_UntypedAccessChainKHR"
                                             : "__spirv_AccessChain")
      .add(Base, 0,
           TypedPointerType::get(Matrix,
                                 Base->getType()->getPointerAddressSpace()))
      .add(Index)
      .emit(Ops.resultType());
}

/// Unlike OpCompositeConstruct, this need not be reached by a whole group.
static Value *readConstantMatrix(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType();
  return CallBuilder(FR, "__spirv_ConstantComposite" + resultSuffix(T))
      .unmangled()
      .add(Ops.value(matrixComponentOf(T)))
      .emit(T);
}

Handler *spirv::matrixHandlerOf(FunctionReader &FR, const spv::Instruction &I) {
  const spv::Module &SPV = FR.R.SPV;
  if (spv::accessChainOf(I.Opcode))
    return isMatrix(lastIndexed(FR, I)) ? readElementAddress : nullptr;
  switch (I.Opcode) {
  case Op::CompositeExtract:
  case Op::VectorExtractDynamic:
    return I.Size && isMatrix(SPV.typeOf(I[0])) ? readFriendly : nullptr;
  case Op::ConvertFToBF16INTEL:
  case Op::ConvertBF16ToFINTEL:
    return nullptr;
  case Op::CompositeConstruct:
    if (isMatrix(SPV.find(I.Type)) && SPV.find(I.Result, Op::ConstantComposite))
      return readConstantMatrix;
    break;
  case Op::CompositeInsert:
  case Op::VectorInsertDynamic:
    break;
  case Op::Bitcast:
    // Formats of one width may have the same type in IR.
    if (const Value *Source =
            I.Size && isMatrix(SPV.find(I.Type)) ? FR.value(I[0]) : nullptr;
        Source && Source->getType() == FR.R.Types.get(I.Type))
      return nullptr;
    break;
  default:
    if (!is_contained({OpClass::Arithmetic, OpClass::Conversion},
                      spv::infoOf(I.Opcode).Class))
      return nullptr;
  }
  return isMatrix(SPV.find(I.Type)) ? readFriendly : nullptr;
}
