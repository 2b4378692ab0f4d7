//===- Types.cpp - Read types ---------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IR's pointers are opaque, so a pointer type does not depend on its pointee.
// That makes forward pointers and recursive structs unremarkable.
//
//===----------------------------------------------------------------------===//

#include "Builtins/NarrowConversions.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Shapes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"
#include "Reader/Booleans.h"
#include "Reader/Extensions/FunctionPointers.h"
#include "Reader/ModuleReader.h"
#include "Reader/Reader.h"
#include "Support/Limits.h"
#include "libSPIRV/LongComposites.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/TypedPointerType.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Id;
using spv::Op;

TypeReader::TypeReader(ModuleReader &R)
    : R(R), Known(R.SPV.makeMap<Entry>()),
      UnpacksBooleans(addressesBooleanLanes(R.SPV)) {}

Type *TypeReader::get(Id TypeId) {
  Entry Result = Known.lookup(TypeId);
  if (!Result.T) {
    const spv::Instruction *I = R.SPV.find(TypeId);
    if (R.Diags.failed() || !I || !spv::declaresType(I->Opcode))
      return R.Diags.invalid("%{0} is not a type", TypeId);
    SaveAndRestore Nested(Depth, Depth + 1);
    SaveAndRestore Parts(Deepest, 0U);
    SaveAndRestore Place(R.Current, I);
    Result.T = Depth <= limits::Nesting ? read(*I) : nullptr;
    Result.Nesting = Deepest + 1;
    if (!Result.T || Result.Nesting > limits::Nesting)
      return R.Diags.overLimit("a type contains itself, or is nested",
                               limits::Nesting, "levels");
    if (!R.Sizes.of(Result.T))
      return nullptr;
    Known[TypeId] = Result;
  }
  Deepest = std::max(Deepest, Result.Nesting);
  return Result.T;
}

Type *TypeReader::typed(Id TypeId) {
  // Mangling looks no further than this, and pointers may form a cycle.
  constexpr unsigned MaxIndirection = 8;
  SmallVector<unsigned, MaxIndirection> Spaces;
  Type *T = get(TypeId);
  while (T && Spaces.size() != MaxIndirection) {
    const spv::Instruction *Pointer = R.SPV.find(TypeId, Op::TypePointer);
    if (!Pointer)
      break;
    Spaces.push_back(T->getPointerAddressSpace());
    TypeId = (*Pointer)[1];
    T = get(TypeId);
  }
  if (!T)
    return nullptr;
  if (R.SPV.find(TypeId, Op::TypePipeStorage))
    T = getOpaqueType(R.Context, Op::TypePipeStorage);
  for (unsigned Space : reverse(Spaces))
    T = TypedPointerType::get(T->isVoidTy() ? Type::getInt8Ty(R.Context) : T,
                              Space);
  return T;
}

Type *TypeReader::stored(Type *T) const {
  if (!UnpacksBooleans || !T || !T->isVectorTy() || !T->isIntOrIntVectorTy(1))
    return T;
  return ArrayType::get(T->getScalarType(), lanesOf(T));
}

Type *TypeReader::sized(Type *T) {
  if (T && !T->isSized())
    return R.Diags.invalid("the type '{0}' has no size", describe(T));
  return T;
}

Type *TypeReader::pointee(Id PointerType) {
  const spv::Instruction *Pointer = R.SPV.find(PointerType, Op::TypePointer);
  if (!Pointer)
    return R.Diags.invalid("%{0} is not a pointer type", PointerType);
  return sized(stored((*Pointer)[1]));
}

Type *TypeReader::read(const spv::Instruction &I) {
  if (Type *Own = R.Target->readType(I); Own || R.Diags.failed())
    return Own;
  HasIrregularTypes |= I.Opcode == Op::TypeCooperativeMatrixKHR ||
                       (I.Opcode == Op::TypeFloat && I[0] < 16) ||
                       (I.Opcode == Op::TypeInt && I[0] == 4);
  switch (I.Opcode) {
  case Op::TypeVoid:
    return Type::getVoidTy(R.Context);
  case Op::TypeBool:
    return Type::getInt1Ty(R.Context);
  case Op::TypeInt:
    if (!I[0])
      return R.Diags.invalid("an integer cannot have 0 bits");
    if (I[0] > limits::ModuleIntegerBits)
      return R.Diags.overLimit(formatv("an integer of {0} bits is", I[0]).str(),
                               limits::ModuleIntegerBits, "bits");
    return Type::getIntNTy(R.Context, I[0]);
  case Op::TypeFloat:
    return readFloat(I);
  case Op::TypeVector:
  case Op::TypeVectorIdEXT:
    return readVector(I);
  case Op::TypeMatrix:
  case Op::TypeArray:
    return readArray(I);
  case Op::TypeStruct:
    return readStruct(I);
  case Op::TypeOpaque:
    return StructType::create(R.Context, I.string(0));
  case Op::TypePointer:
  case Op::TypeUntypedPointerKHR:
    if (pointsToCode(R.SPV, I))
      return PointerType::get(R.Context, codeSpace(R.Opts));
    if (std::optional<unsigned> Space =
            R.Target->addressSpaceOf(I.as<spv::StorageClass>(0)))
      return PointerType::get(R.Context, *Space);
    return R.Diags.unsupported("the storage class {0} is not for kernels",
                               spv::nameOf(I.as<spv::StorageClass>(0)));
  case Op::TypeFunction:
    return readFunction(I);
  case Op::TypeSampledImage:
  case Op::TypeVmeImageINTEL:
    return readSampledImage(I);
  case Op::TypePipeStorage:
    // Its constants are globals; see PipeStorageStruct.
    return PointerType::get(R.Context, AddrSpace::Global);
  default:
    return readOpaque(I);
  }
}

Type *TypeReader::readFloat(const spv::Instruction &I) {
  if (I.Size > 1) {
    if (I[0] == 16 && I.as<spv::FPEncoding>(1) == spv::FPEncoding::BFloat16KHR)
      return Type::getBFloatTy(R.Context);
    if (NumberFormat::find(I.Opcode, I.operands()))
      return Type::getIntNTy(R.Context, I[0]);
    return R.Diags.unsupported(
        "the floating-point encoding {0} is not supported",
        spv::nameOf(I.as<spv::FPEncoding>(1)));
  }
  for (Type *T : {Type::getHalfTy(R.Context), Type::getFloatTy(R.Context),
                  Type::getDoubleTy(R.Context)})
    if (T->getScalarSizeInBits() == I[0])
      return T;
  return R.Diags.unsupported("no floating-point type has {0} bits", I[0]);
}

Type *TypeReader::readVector(const spv::Instruction &I) {
  Type *Element = get(I[0]);
  uint64_t Lanes = I.Opcode == Op::TypeVector
                       ? I[1]
                       : R.Constants.requiredInteger(I[1]).value_or(0);
  if (!Element || !(Element->isIntOrPtrTy() || Element->isFloatingPointTy()) ||
      !Lanes || !isUInt<32>(Lanes))
    return R.Diags.invalid("a vector needs one or more scalar components");
  return FixedVectorType::get(Element, Lanes);
}

Type *TypeReader::readArray(const spv::Instruction &I) {
  Type *Element = sized(stored(I[0]));
  if (!Element)
    return nullptr;
  // A matrix is an array of columns.
  if (I.Opcode == Op::TypeMatrix) {
    if (!Element->isVectorTy() || !Element->isFPOrFPVectorTy() || I[1] < 2 ||
        I[1] > 16)
      return R.Diags.invalid("a matrix needs 2 to 16 floating-point vectors");
    return ArrayType::get(Element, I[1]);
  }
  std::optional<uint64_t> Length = R.Constants.requiredInteger(I[1]);
  return Length ? ArrayType::get(Element, *Length) : nullptr;
}

Type *TypeReader::readStruct(const spv::Instruction &I) {
  SmallVector<Type *, 8> Members;
  for (Id Member : spv::membersOf(R.SPV, I.Result))
    if (!Members.emplace_back(sized(stored(Member))))
      return nullptr;
  bool IsPacked = R.Decorations.has(I.Result, spv::Decoration::CPacked);
  HasPackedStructs |= IsPacked;
  std::string Name = R.nameOf(I.Result);
  if (Name.empty())
    return StructType::get(R.Context, Members, IsPacked);
  return StructType::create(R.Context, Members, Name, IsPacked);
}

Type *TypeReader::readFunction(const spv::Instruction &I) {
  Type *Result = get(I[0]);
  if (!Result || (!Result->isVoidTy() && !sized(Result)))
    return nullptr;
  SmallVector<Type *, 8> Parameters;
  for (Id Parameter : I.from(1))
    if (!Parameters.emplace_back(sized(get(Parameter))))
      return nullptr;
  return FunctionType::get(Result, Parameters, /*isVarArg=*/false);
}

Type *TypeReader::readSampledImage(const spv::Instruction &I) {
  Type *Image = get(I[0]);
  if (!Image || opaqueOpcodeOf(Image) != Op::TypeImage)
    return R.Diags.invalid("%{0} is not an image type", I[0]);
  // OpenCL C keeps the two apart until they are used.
  if (!R.isFriendly())
    return StructType::get(Image, getOpaqueType(R.Context, Op::TypeSampler));
  const auto *Target = cast<TargetExtType>(Image);
  return getOpaqueType(R.Context, I.Opcode, Target->type_params(),
                       Target->int_params());
}

Type *TypeReader::readOpaque(const spv::Instruction &I) {
  if (treatmentOf(I.Opcode) != Treatment::Translated)
    return R.Diags.unsupported("the type is not supported in kernels");
  SmallVector<Type *, 2> Types;
  SmallVector<unsigned, 8> Numbers;
  walkOperands(R.SPV, I,
               [&](spv::OperandKind Kind, ArrayRef<spv::Word> Operand) {
                 const spv::Instruction *Definition = R.SPV.find(Operand[0]);
                 if (spv::categoryOf(Kind) != spv::Category::Id)
                   Numbers.push_back(Operand[0]);
                 else if (!Definition || !Definition->Type)
                   Types.push_back(get(Operand[0]));
                 else
                   Numbers.push_back(
                       R.Constants.requiredInteger(Operand[0]).value_or(0));
               });
  // An image without an access qualifier can only be read.
  if (I.Opcode == Op::TypeImage &&
      I.Size == spv::operandsOf(I.Opcode).size() - 1)
    Numbers.push_back(spv::word(spv::AccessQualifier::ReadOnly));
  return R.Diags.failed() ? nullptr
                          : getOpaqueType(R.Context, I.Opcode, Types, Numbers);
}
