//===- Signature.cpp - C types beside IR types ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Signature.h"

#include "IRUtils/Shapes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"
#include "Support/Table.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;

// For each class and width, OpenCL C's name comes first. The others are how
// the demangler and kernel metadata spell types.
static constexpr ScalarType Scalars[] = {
    {"void", "v", ScalarType::Other, 0},
    {"bool", "b", ScalarType::Other, 1},
    {"char", "c", ScalarType::Signed, 8},
    {"uchar", "h", ScalarType::Unsigned, 8},
    {"short", "s", ScalarType::Signed, 16},
    {"ushort", "t", ScalarType::Unsigned, 16},
    {"int", "i", ScalarType::Signed, 32},
    {"uint", "j", ScalarType::Unsigned, 32},
    {"long", "l", ScalarType::Signed, 64},
    {"ulong", "m", ScalarType::Unsigned, 64},
    {"half", "Dh", ScalarType::Float, 16},
    {"float", "f", ScalarType::Float, 32},
    {"double", "d", ScalarType::Float, 64},
    {"bfloat16", "DF16b", ScalarType::Other, 16},
    {"signed char", "a", ScalarType::Signed, 8},
    {"schar", "a", ScalarType::Signed, 8},
    {"unsigned char", "h", ScalarType::Unsigned, 8},
    {"unsigned short", "t", ScalarType::Unsigned, 16},
    {"unsigned int", "j", ScalarType::Unsigned, 32},
    {"unsigned long", "m", ScalarType::Unsigned, 64},
    {"long long", "x", ScalarType::Signed, 64},
    {"unsigned long long", "y", ScalarType::Unsigned, 64},
    {"_Float16", "DF16_", ScalarType::Float, 16},
    {"std::bfloat16_t", "DF16b", ScalarType::Other, 16},
};

const ScalarType *ScalarType::find(StringRef Name) {
  return findRow(Scalars, &ScalarType::Name, Name);
}

const ScalarType *ScalarType::of(const Type *T, bool IsUnsigned) {
  Class Kind = Other;
  if (T->isHalfTy() || T->isFloatTy() || T->isDoubleTy())
    Kind = Float;
  else if (T->isIntegerTy() && !T->isIntegerTy(1))
    Kind = IsUnsigned ? Unsigned : Signed;
  else if (!T->isVoidTy() && !T->isIntegerTy() && !T->isBFloatTy())
    return nullptr;
  for (const ScalarType &Row : Scalars)
    if (Row.Kind == Kind && Row.Bits == T->getScalarSizeInBits())
      return &Row;
  return nullptr;
}

Type *ScalarType::get(LLVMContext &Context) const {
  if (!Bits)
    return Type::getVoidTy(Context);
  if (Bits == 16 && Kind == Other)
    return Type::getBFloatTy(Context);
  if (Kind != Float)
    return Type::getIntNTy(Context, Bits);
  if (Bits == 16)
    return Type::getHalfTy(Context);
  return Bits == 32 ? Type::getFloatTy(Context) : Type::getDoubleTy(Context);
}

ParamType ParamType::named(StringRef Name) {
  ParamType Result;
  Result.Name = Name;
  return Result;
}

std::optional<ParamType> ParamType::parse(StringRef Name) {
  ParamType Result;
  if ((Result.Scalar = ScalarType::find(Name)))
    return Result;
  StringRef Element = Name.rtrim("0123456789");
  Result.Scalar = ScalarType::find(Element);
  if (!Result.Scalar || !Result.Scalar->Bits ||
      Name.substr(Element.size()).getAsInteger(10, Result.Lanes))
    return std::nullopt;
  return Result;
}

static ParamType ofOpaque(const TargetExtType *T, bool Friendly) {
  std::string Name = Friendly ? "" : openCLMangledName(T);
  if (!Name.empty())
    return ParamType::named(Name);
  ParamType Result = ParamType::named(friendlyMangledName(T));
  std::optional<spv::Op> Opcode = opaqueOpcodeOf(T);
  const OpaqueTypeRow *Row = Opcode ? findOpaqueType(*Opcode) : nullptr;
  Result.Pointers.push_back({Row ? Row->AddressSpace : AddrSpace::Global});
  return Result;
}

static ParamType ofValue(Type *T, bool IsUnsigned, bool Friendly) {
  if (const auto *Opaque = dyn_cast<TargetExtType>(T))
    return ofOpaque(Opaque, Friendly);
  if (const auto *Struct = dyn_cast<StructType>(T)) {
    StringRef Name = Struct->hasName() ? Struct->getName() : "structtype";
    Name.consume_front("struct.");
    return ParamType::named(Name);
  }
  ParamType Result;
  Result.Lanes = lanesOf(T);
  Type *Element = T->getScalarType();
  Result.Scalar = ScalarType::of(Element, IsUnsigned);
  if (!Result.Scalar)
    Result.Name = "int" + utostr(Element->getScalarSizeInBits()) + "_t";
  return Result;
}

ParamType ParamType::of(Type *T, bool IsUnsigned, bool Friendly) {
  SmallVector<Pointer, 2> Outermost;
  for (;;) {
    if (auto *Typed = dyn_cast<TypedPointerType>(T)) {
      Outermost.push_back({Typed->getAddressSpace()});
      T = Typed->getElementType();
    } else if (T->isPointerTy()) {
      Outermost.push_back({T->getPointerAddressSpace()});
      T = Type::getInt8Ty(T->getContext());
    } else if (T->isArrayTy()) {
      // An array decays to a pointer, which may be the one that leads to it.
      if (Outermost.empty())
        Outermost.emplace_back();
      T = T->getArrayElementType();
    } else {
      break;
    }
  }
  ParamType Result = ofValue(T, IsUnsigned, Friendly);
  append_range(Result.Pointers, reverse(Outermost));
  return Result;
}

std::string ParamType::baseName() const {
  return (Scalar ? Scalar->Name.str() : Name) + (Lanes ? utostr(Lanes) : "");
}

Type *ParamType::get(LLVMContext &Context) const {
  ArrayRef<Pointer> Levels = Pointers;
  Type *T = nullptr;
  if (Scalar && Scalar->Bits) {
    // A bool in memory is a byte.
    T = Scalar->Bits == 1 && !Levels.empty() ? Type::getInt8Ty(Context)
                                             : Scalar->get(Context);
    if (Lanes)
      T = FixedVectorType::get(T, Lanes);
  } else if (!Scalar && (T = opaqueTypeFromMangledName(Context, Name))) {
    // Friendly IR spells a handle as a pointer to a struct.
    if (StringRef(Name).starts_with("__spirv_") && !Levels.empty())
      Levels = Levels.drop_front();
  } else if (!Levels.empty()) {
    T = Type::getInt8Ty(Context);
  }
  for (const Pointer &Level : Levels)
    T = TypedPointerType::get(T, Level.AddressSpace);
  return T;
}
