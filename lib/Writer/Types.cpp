//===- Types.cpp - Write types --------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"
#include "Support/Limits.h"
#include "Writer/ModuleWriter.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Id;
using spv::Op;

Id TypeWriter::get(Type *T) {
  if (Id Known = Ids.lookup(T))
    return Known;
  if (W.Diags.failed())
    return 0;
  if (Depth == limits::Nesting)
    return W.Diags.overLimit("a type is nested", limits::Nesting, "levels");
  SaveAndRestore Nested(Depth, Depth + 1);
  Id Result = write(T);
  Ids[T] = Result;
  return Result;
}

spv::StorageClass TypeWriter::storageClass(unsigned AddressSpace) {
  std::optional<spv::StorageClass> Class = storageClassOf(AddressSpace);
  if (!Class)
    return W.Diags.unsupported("address space {0} has no storage class",
                               AddressSpace);
  // These only say more precisely where in global memory a pointer points.
  if (isPartOfGlobal(AddressSpace) && !W.Opts.Policy.allows(*Class))
    return spv::StorageClass::CrossWorkgroup;
  return *Class;
}

Type *TypeWriter::standIn(Id Written) {
  Type *T = StructType::create(W.M.getContext());
  Ids[T] = Written;
  return T;
}

Id TypeWriter::write(Type *T) {
  switch (T->getTypeID()) {
  case Type::VoidTyID:
    return W.SPV.intern(Op::TypeVoid, 0, {});
  case Type::IntegerTyID:
    if (T->isIntegerTy(1))
      return W.SPV.intern(Op::TypeBool, 0, {});
    // Kernel modules have no signed types.
    return W.SPV.intern(Op::TypeInt, 0, {T->getIntegerBitWidth(), 0});
  case Type::HalfTyID:
  case Type::FloatTyID:
  case Type::DoubleTyID:
    return W.SPV.intern(Op::TypeFloat, 0, T->getScalarSizeInBits());
  case Type::BFloatTyID:
    return W.SPV.intern(Op::TypeFloat, 0, {16, spv::FPEncoding::BFloat16KHR});
  case Type::FixedVectorTyID:
    return W.SPV.intern(Op::TypeVector, 0, {get(laneTypeOf(T)), lanesOf(T)});
  case Type::PointerTyID:
  case Type::TypedPointerTyID:
    return W.Pointers->type(T);
  case Type::ArrayTyID:
    return writeArray(cast<ArrayType>(T));
  case Type::StructTyID:
    return writeStruct(cast<StructType>(T));
  case Type::FunctionTyID:
    return writeFunction(cast<FunctionType>(T));
  case Type::TokenTyID:
    return W.SPV.intern(Op::TypeTokenINTEL, 0, {});
  case Type::TargetExtTyID:
    return writeOpaque(cast<TargetExtType>(T));
  default:
    return W.Diags.unsupported("SPIR-V has no type for '{0}'", describe(T));
  }
}

Id TypeWriter::writeArray(ArrayType *T) {
  uint64_t Length = T->getNumElements();
  if (!Length)
    return W.Diags.unsupported("SPIR-V has no empty array type for '{0}'",
                               describe(T));
  Id Element = get(T->getElementType());
  Type *LengthType =
      Type::getIntNTy(T->getContext(), isInt<32>(Length) ? 32 : 64);
  return W.SPV.intern(Op::TypeArray, 0,
                      {Element, W.Constants.integer(LengthType, Length)});
}

Id TypeWriter::writeStruct(StructType *T) {
  StringRef Name = T->hasName() ? T->getName() : "";
  if (T->isOpaque())
    return W.SPV.add(spv::Section::Globals, Op::TypeOpaque, 0,
                     W.SPV.literal(Name));
  spv::Words Members;
  for (Type *Member : T->elements())
    Members << get(Member);
  if (T->isLiteral() && !T->isPacked())
    return W.SPV.intern(Op::TypeStruct, 0, Members);

  Id Struct = W.SPV.add(spv::Section::Globals, Op::TypeStruct, 0, Members);
  W.SPV.name(Struct, Name);
  // A shader keeps no struct in memory.
  if (T->isPacked() && W.Opts.Policy.api().has(spv::Capability::Kernel))
    W.SPV.decorate(Struct, spv::Decoration::CPacked);
  return Struct;
}

Id TypeWriter::writeFunction(FunctionType *T) {
  if (T->isVarArg())
    return W.Diags.unsupported("SPIR-V cannot import a variadic function other "
                               "than printf; link its definition in first");
  spv::Words Operands;
  for (Type *Part : T->subtypes())
    Operands << get(Part);
  return W.SPV.intern(Op::TypeFunction, 0, Operands);
}

/// Whether IR has a type of its own for \p Opcode, or kernels have no use for
/// it.
static bool isOrdinary(Op Opcode) {
  return Opcode < Op::TypeImage ||
         (Opcode >= Op::TypeArray && Opcode <= Op::TypeFunction) ||
         Opcode == Op::TypeUntypedPointerKHR;
}

Id TypeWriter::writeOpaque(TargetExtType *T) {
  std::optional<Op> Opcode = opaqueOpcodeOf(T);
  if (!Opcode || isOrdinary(*Opcode))
    return W.Diags.unsupported("SPIR-V has no type for '{0}'", describe(T));
  if (*Opcode == Op::TypeSampledImage || *Opcode == Op::TypeVmeImageINTEL)
    return W.SPV.intern(*Opcode, 0,
                        get(getOpaqueType(T->getContext(), Op::TypeImage,
                                          T->type_params(), T->int_params())));

  // Type parameters come first. An integer is a literal or a constant's id,
  // whichever the grammar has in its place.
  ArrayRef<spv::OperandLayout> Layout = spv::operandsOf(*Opcode);
  size_t Count = T->getNumTypeParameters() + T->getNumIntParameters();
  auto IsId = [&](size_t Index) {
    return spv::categoryOf(Layout[Index].Kind) == spv::Category::Id;
  };
  if (Count > Layout.size() ||
      (Count < Layout.size() && Layout[Count].Count == spv::Quantity::One) ||
      !all_of(seq(T->getNumTypeParameters()), IsId))
    return W.Diags.invalid("'{0}' has the wrong parameters for Op{1}",
                           describe(T), spv::nameOf(*Opcode));
  spv::Words Operands;
  for (Type *Parameter : T->type_params())
    Operands << get(Parameter);
  for (unsigned Number : T->int_params())
    Operands << (IsId(Operands.size()) ? W.Constants.u32(Number).Ref : Number);
  return W.SPV.intern(*Opcode, 0, Operands);
}
