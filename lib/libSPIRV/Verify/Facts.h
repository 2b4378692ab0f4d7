//===- Facts.h - What is known of each id ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every operand of every instruction is looked up here. So each type is
// measured once, when it is declared, and each id holds the index of its type.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_VERIFY_FACTS_H
#define LLVM_SPIRV_LIBSPIRV_VERIFY_FACTS_H

#include "libSPIRV/Module.h"

namespace llvm::spirv::spv::verify {

/// A type has one trait from each of three groups. A set of types is a union of
/// traits, and holds the types that have no trait outside it.
namespace trait {
enum : uint32_t {
  // What it is, or what its components are.
  Void = 1 << 0,
  Bool = 1 << 1,
  Int = 1 << 2,
  Float = 1 << 3,
  Pointer = 1 << 4,
  /// An array, a struct, or a matrix that is not cooperative.
  Aggregate = 1 << 5,
  /// An image, an event, a pipe and so on.
  Opaque = 1 << 6,
  Function = 1 << 7,
  // How many components it has.
  Single = 1 << 8,
  Vector = 1 << 9,
  Cooperative = 1 << 10,
  // The width of a number. All other types have OtherWidth.
  Bits8 = 1 << 11,
  Bits16 = 1 << 12,
  Bits32 = 1 << 13,
  Bits64 = 1 << 14,
  OtherWidth = 1 << 15,
  /// What stands in for a type that is missing has this, and is in no set.
  Missing = 1 << 16,

  AnyWidth = Bits8 | Bits16 | Bits32 | Bits64 | OtherWidth,
};
} // namespace trait

/// Two ids have the same type if they lead to the same object.
struct TypeInfo {
  uint32_t Traits = trait::Missing;
  /// Of a number, or of the components of a vector or a matrix.
  Word Width = 0;
  /// Zero unless it is a vector.
  Word Lanes = 0;
  Id Ref = 0;
  Op Opcode = Op::Nop;
  /// Whether OpConstantNull may have it.
  bool HasNull = false;
  /// Whether it is a cooperative matrix, or has one as a member.
  bool HoldsMatrix = false;
  /// Those of the declaration, with its continuations.
  ArrayRef<Word> Operands;

  bool has(uint32_t AnyOf) const { return (Traits & AnyOf) != 0; }
  bool isPointer() const { return has(trait::Pointer) && !Lanes; }
  bool pointsInto(StorageClass Class) const {
    return isPointer() && Operands[0] == word(Class);
  }
  Word components() const { return std::max<Word>(Lanes, 1); }
  /// Whether the types differ at most in the type of their components.
  bool hasLanesOf(const TypeInfo &Other) const {
    if (!((Traits | Other.Traits) & trait::Cooperative))
      return Lanes == Other.Lanes;
    return Opcode == Other.Opcode &&
           Operands.drop_front() == Other.Operands.drop_front();
  }

  bool operator==(const TypeInfo &Other) const { return this == &Other; }
  bool operator!=(const TypeInfo &Other) const { return this != &Other; }
};

/// What an id stands for. Those from Value on are values.
enum class Role : uint8_t {
  Undefined,
  /// A string, an import or a list of scopes.
  Other,
  Type,
  Label,
  /// A function, or a piece of assembly.
  Callee,
  Value,
  GlobalVariable,
  /// Includes a specialisation constant, and an OpUndef outside functions.
  Constant,
};

class Facts {
public:
  explicit Facts(const Module &M) : M(M), Types(1) {}

  /// \p Index is the number of a label's block, or the indexOf() a type.
  void define(Id Result, Role What, uint32_t Index) {
    if (Result >= Slots.size())
      Slots.resize(Result + (Result / 8) + 256);
    Slots[Result] = Index << RoleBits | word(What);
  }
  void reserve(size_t Count) { Slots.reserve(Count); }
  /// Invalidates every reference to a TypeInfo.
  void defineType(Id Result, Op Opcode, ArrayRef<Word> Operands);

  Role roleOf(Id Ref) const {
    return static_cast<Role>(slot(Ref) & ((1 << RoleBits) - 1));
  }
  uint32_t indexOf(Id Ref) const { return slot(Ref) >> RoleBits; }

  // Each of these gives a type with the trait Missing if there is none.

  /// The type that has the id \p Ref.
  const TypeInfo &type(Id Ref) const {
    return Types[roleOf(Ref) == Role::Type ? indexOf(Ref) : 0];
  }
  const TypeInfo &typeOf(Id Value) const {
    return Types[roleOf(Value) >= Role::Value ? indexOf(Value) : 0];
  }
  const TypeInfo &signatureOf(Id Callee) const {
    return Types[roleOf(Callee) == Role::Callee ? indexOf(Callee) : 0];
  }
  /// The component of a vector or a cooperative matrix; else \p T itself.
  const TypeInfo &scalarOf(const TypeInfo &T) const {
    return type(T.has(trait::Vector | trait::Cooperative) ? T.Operands[0]
                                                          : T.Ref);
  }
  const TypeInfo &pointeeOf(const TypeInfo &T) const {
    return type(T.Opcode == Op::TypePointer ? T.Operands[1] : 0);
  }
  const TypeInfo &memberOf(const TypeInfo &T, uint64_t Index) const;
  /// Nothing if specialisation or the device decides; zero for no composite.
  std::optional<uint64_t> memberCount(const TypeInfo &T) const;

  /// The value of an integer constant that cannot be specialised.
  std::optional<uint64_t> numberOf(Id Value) const;
  /// Whether \p Ref is from a "constant instruction" (section 2.2.1).
  bool isConstant(Id Ref) const {
    return roleOf(Ref) == Role::Constant && opcodeOf(Ref) != Op::Undef;
  }
  /// OpNop for an id that is not defined.
  Op opcodeOf(Id Ref) const {
    const Instruction *I = M.find(Ref);
    return I ? I->Opcode : Op::Nop;
  }

  const Module &M;
  /// These follow OpMemoryModel.
  Word PointerWidth = 64;
  bool IsForKernels = true;
  bool HasVulkanModel = false;

private:
  static constexpr unsigned RoleBits = 3;

  uint32_t slot(Id Ref) const { return Ref < Slots.size() ? Slots[Ref] : 0; }

  /// By id: an index, above a role.
  std::vector<uint32_t> Slots;
  std::vector<TypeInfo> Types;
};

} // namespace llvm::spirv::spv::verify

#endif // LLVM_SPIRV_LIBSPIRV_VERIFY_FACTS_H
