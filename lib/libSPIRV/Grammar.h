//===- Grammar.h - What the SPIR-V grammar says ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Opcodes, operand layouts, enumerants, capabilities, extensions and versions.
// The data is generated from SPIRV-Headers and supplement.json.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_GRAMMAR_H
#define LLVM_SPIRV_LIBSPIRV_GRAMMAR_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"

#include <cstdint>
#include <optional>
#include <string>

namespace llvm::spirv::spv {

using Word = uint32_t;
/// A result id. Zero is no id.
using Id = uint32_t;

#include "libSPIRV/GrammarEnums.inc"

/// The word that encodes an enumerant, or the union of several mask bits.
template <typename... Enums> constexpr Word word(Enums... Values) {
  return (static_cast<Word>(Values) | ...);
}

template <typename Enum> constexpr bool hasBit(Word Mask, Enum Bit) {
  return (Mask & word(Bit)) != 0;
}

/// A version as the header encodes it.
enum class Version : Word {
  V1_0 = 0x10000,
  V1_1 = 0x10100,
  V1_2 = 0x10200,
  V1_3 = 0x10300,
  V1_4 = 0x10400,
  V1_5 = 0x10500,
  V1_6 = 0x10600,
  Latest = V1_6,
  /// Later than every version.
  None = 0xFFFFFFFF,
};

/// Version 1.\p Minor, which need not exist.
constexpr Version minorVersion(uint8_t Minor) {
  return static_cast<Version>(word(Version::V1_0) | Minor << 8);
}

/// A run of rows in one of the generated tables.
struct Slice {
  uint32_t First : 20;
  uint32_t Size : 12;
};

/// What a module must declare to use an instruction or an enumerant: one of
/// the capabilities, and either the version or one of the extensions.
struct Availability {
  Version First;
  Version Last;
  Slice CapabilityList;
  Slice ExtensionList;

  ArrayRef<Capability> capabilities() const;
  ArrayRef<Extension> extensions() const;
};

enum class Category : uint8_t { Id, Literal, ValueEnum, BitEnum, Composite };
enum class Quantity : uint8_t { One, Optional, Many };

struct OperandLayout {
  OperandKind Kind;
  Quantity Count;
};

/// An instruction, an extended instruction or an enumerant.
struct Entry {
  Word Number;
  Slice Name;
  Slice OperandList;
  /// Equal for entries that need the same things; zero if they need nothing.
  uint16_t AvailabilityIndex;
  // The rest describes instructions only.
  OpClass Class;
  bool HasType;
  bool HasResult;
  /// The operands before this one are single words, and no enumerants. It is
  /// NoEnumerant if none can follow.
  uint8_t FirstEnumerant;
  static constexpr uint8_t NoEnumerant = 0xFF;

  /// Instruction names have no "Op".
  StringRef name() const;
  /// What follows the result type and id, or the enumerant.
  ArrayRef<OperandLayout> operands() const;
  const Availability &availability() const;
  /// Whether the parameters of an enumerant are ids.
  bool takesIds() const;
};

/// The entries of one name space.
struct Dictionary {
  Slice ByNumber;
  Slice ByName;

  ArrayRef<Entry> entries() const;
  const Entry *find(Word Number) const;
  /// Finds aliases too.
  const Entry *find(StringRef Name) const;
};

const Dictionary &instructions();
const Dictionary &openCLInstructions();
const Dictionary &glslInstructions();
const Dictionary &reflectionInstructions();
const Dictionary &enumerants(OperandKind Kind);
/// The extended instruction set that is imported as \p Name, or null.
const Dictionary *findInstructionSet(StringRef Name);

/// Like instructions().find(), in constant time.
const Entry *findInstruction(Word Opcode);
/// \p Name has no "Op".
std::optional<Op> findOpcode(const Twine &Name);

// These take only values that the grammar has.
const Entry &infoOf(Op Opcode);
const Entry &infoOf(OpenCLStd Inst);
template <typename Enum, OperandKind Kind = kindOf(Enum())>
const Entry &infoOf(Enum Value) {
  return *enumerants(Kind).find(word(Value));
}
template <typename Enum> ArrayRef<OperandLayout> operandsOf(Enum Value) {
  return infoOf(Value).operands();
}

Category categoryOf(OperandKind Kind);
StringRef nameOf(OperandKind Kind);
StringRef nameOf(Op Opcode);
StringRef nameOf(OpenCLStd Inst);
StringRef nameOf(Extension Ext);
std::string nameOf(Version V);
/// The enumerant's name, or its number if it has none.
std::string nameOf(OperandKind Kind, Word Number);

template <typename Enum, OperandKind Kind = kindOf(Enum())>
std::string nameOf(Enum Value) {
  return nameOf(Kind, word(Value));
}

/// Takes old names and aliases too.
std::optional<Extension> findExtension(StringRef Name);
/// Whether users can enable \p Ext. The grammar names many for graphics.
bool isSupported(Extension Ext);

bool declaresType(Op Opcode);

/// How the eight access chains differ.
struct AccessChain {
  Op Opcode;
  /// Whether the type that the indices walk comes before the base.
  bool IsUntyped;
  /// Whether the first index steps over whole objects, as in an array of them.
  bool HasElement;
  bool IsInBounds;
};

/// Null for any other instruction.
const AccessChain *accessChainOf(Op Opcode);
bool isTerminator(Op Opcode);

constexpr bool isExtInst(Op Opcode) {
  return Opcode == Op::ExtInst || Opcode == Op::ExtInstWithForwardRefsKHR;
}
constexpr bool isDotProduct(Op Opcode) {
  return Opcode >= Op::SDot && Opcode <= Op::SUDotAccSat;
}
/// Whether the core of version \p V lets the result have FPFastMathMode.
constexpr bool takesFastMath(Op Opcode, Version V) {
  if (Opcode >= Op::FAdd && Opcode <= Op::FMod)
    return true;
  return V >= Version::V1_6 &&
         (Opcode == Op::FNegate || Opcode == Op::ExtInst ||
          Opcode == Op::Ordered || Opcode == Op::Unordered ||
          (Opcode >= Op::FOrdEqual && Opcode <= Op::FUnordGreaterThanEqual));
}
constexpr bool isVectorType(Op Opcode) {
  return Opcode == Op::TypeVector || Opcode == Op::TypeVectorIdEXT;
}
constexpr bool isPointerType(Op Opcode) {
  return Opcode == Op::TypePointer || Opcode == Op::TypeUntypedPointerKHR;
}
constexpr bool isVariable(Op Opcode) {
  return Opcode == Op::Variable || Opcode == Op::UntypedVariableKHR;
}

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_GRAMMAR_H
