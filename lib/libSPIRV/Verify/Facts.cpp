//===- Facts.cpp - What is known of each id -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Verify/Facts.h"

namespace llvm::spirv::spv::verify {

static uint32_t traitOfWidth(Word Width) {
  switch (Width) {
  case 8:
    return trait::Bits8;
  case 16:
    return trait::Bits16;
  case 32:
    return trait::Bits32;
  case 64:
    return trait::Bits64;
  default:
    return trait::OtherWidth;
  }
}

static uint32_t traitOfOpcode(Op Opcode) {
  switch (Opcode) {
  case Op::TypeVoid:
    return trait::Void;
  case Op::TypeBool:
    return trait::Bool;
  case Op::TypeInt:
    return trait::Int;
  case Op::TypeFloat:
    return trait::Float;
  case Op::TypePointer:
  case Op::TypeUntypedPointerKHR:
    return trait::Pointer;
  case Op::TypeArray:
  case Op::TypeRuntimeArray:
  case Op::TypeStruct:
  case Op::TypeMatrix:
    return trait::Aggregate;
  case Op::TypeFunction:
    return trait::Function;
  default:
    return trait::Opaque;
  }
}

/// The types of the members of an aggregate.
static ArrayRef<Id> partsOf(const TypeInfo &T) {
  if (!T.has(trait::Aggregate))
    return {};
  return T.Opcode == Op::TypeStruct ? T.Operands : T.Operands.take_front();
}

/// See OpConstantNull in "Constant-Creation Instructions".
static bool hasNull(const Facts &Known, const TypeInfo &T) {
  if (T.has(trait::Aggregate))
    return all_of(partsOf(T),
                  [&](Id Part) { return Known.type(Part).HasNull; });
  // Exception: OpenCL C initialises the payloads and results of motion
  // estimation with zeros, and consumers expect a null constant for those.
  if (T.Opcode >= Op::TypeAvcImePayloadINTEL &&
      T.Opcode <= Op::TypeAvcSicResultINTEL)
    return true;
  return !T.has(trait::Void | trait::Function | trait::Opaque) ||
         is_contained({Op::TypeEvent, Op::TypeDeviceEvent, Op::TypeReserveId,
                       Op::TypeQueue},
                      T.Opcode);
}

void Facts::defineType(Id Result, Op Opcode, ArrayRef<Word> Operands) {
  TypeInfo T;
  T.Ref = Result;
  T.Opcode = Opcode;
  T.Operands = Operands;
  bool IsVector = isVectorType(Opcode);
  if (IsVector || Opcode == Op::TypeCooperativeMatrixKHR) {
    const TypeInfo &Component = type(Operands[0]);
    T.Width = Component.Width;
    T.Traits = (Component.Traits & ~trait::Single) |
               (IsVector ? trait::Vector : trait::Cooperative);
    // A length that is left to specialisation counts as its default.
    if (IsVector)
      T.Lanes =
          Opcode == Op::TypeVector ? Operands[1] : (*M.find(Operands[1]))[0];
  } else {
    if (Opcode == Op::TypeInt || Opcode == Op::TypeFloat)
      T.Width = Operands[0];
    T.Traits = traitOfOpcode(Opcode) | trait::Single | traitOfWidth(T.Width);
  }
  T.HasNull = hasNull(*this, T);
  T.HoldsMatrix = T.has(trait::Cooperative) || any_of(partsOf(T), [&](Id Part) {
                    return type(Part).HoldsMatrix;
                  });
  define(Result, Role::Type, Types.size());
  Types.push_back(T);
}

std::optional<uint64_t> Facts::memberCount(const TypeInfo &T) const {
  switch (T.Opcode) {
  case Op::TypeRuntimeArray:
    return std::nullopt;
  case Op::TypeStruct:
    return T.Operands.size();
  case Op::TypeArray:
    return numberOf(T.Operands[1]);
  case Op::TypeMatrix:
    return T.Operands[1];
  case Op::TypeCooperativeMatrixKHR:
    return std::nullopt;
  default:
    return T.Lanes;
  }
}

const TypeInfo &Facts::memberOf(const TypeInfo &T, uint64_t Index) const {
  if (std::optional<uint64_t> Count = memberCount(T); Count && Index >= *Count)
    return Types.front();
  return type(T.Operands[T.Opcode == Op::TypeStruct ? Index : 0]);
}

std::optional<uint64_t> Facts::numberOf(Id Value) const {
  if (roleOf(Value) != Role::Constant || typeOf(Value).Opcode != Op::TypeInt)
    return std::nullopt;
  const Instruction &I = *M.find(Value);
  if (I.Opcode == Op::ConstantNull)
    return 0;
  if (I.Opcode != Op::Constant)
    return std::nullopt;
  return Make_64(I.Size > 1 ? I[1] : 0, I[0]);
}

} // namespace llvm::spirv::spv::verify
