//===- Record.h - Decode single debug instructions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most debug information in the wild is invalid, so nothing here fails. An
// operand that is missing, or is of the wrong kind, reads as zero or as empty.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_DEBUGINFO_RECORD_H
#define LLVM_SPIRV_READER_DEBUGINFO_RECORD_H

#include "Mapping/DebugInfo/Dwarf.h"
#include "Mapping/DebugInfo/Format.h"
#include "libSPIRV/Module.h"

namespace llvm::spirv::debug {

/// A debug instruction, with its operands by role.
class Record {
public:
  /// The operand as it stands; zero if there is none.
  spv::Word operator[](Field Role) const { return Values[spv::word(Role)]; }
  bool has(Field Role) const { return Present >> spv::word(Role) & 1; }

  /// A literal, or the value of an integer constant.
  uint64_t number(Field Role) const;
  /// An element of the list, for an instruction that lists numbers.
  uint64_t numberIn(spv::Word Operand) const;
  /// Whether the operand at \p Index, after the number, is no id.
  bool isLiteral(size_t Index) const;
  std::string string(Field Role) const;
  DINode::DIFlags flags() const { return decodeFlags(number(Field::Flags)); }

  Inst Number = Inst::None;
  Format Fmt;
  spv::Id Result = 0;
  /// The list that ends the instruction.
  ArrayRef<spv::Word> Rest;

private:
  friend class Decoder;

  const spv::Module *SPV = nullptr;
  std::array<spv::Word, spv::word(Field::Rest)> Values = {};
  uint64_t Present = 0;
  /// A bit for each operand before the list that is a number.
  uint16_t Numbers = 0;
};

class Decoder {
public:
  explicit Decoder(const spv::Module &SPV);

  bool hasSets() const { return !Sets.empty(); }
  /// Whatever is no debug instruction decodes as DebugInfoNone.
  Record decode(const spv::Instruction &I) const;
  Record decode(spv::Id Ref) const;

private:
  const spv::Module &SPV;
  SmallDenseMap<uint64_t, Format, 2> Sets;
};

/// The value of an integer or Boolean constant, up to 64 bits of it.
std::optional<APInt> integerAt(const spv::Module &SPV, spv::Id Ref);
/// Empty unless \p Ref is an OpString.
std::string stringAt(const spv::Module &SPV, spv::Id Ref);

} // namespace llvm::spirv::debug

#endif // LLVM_SPIRV_READER_DEBUGINFO_RECORD_H
