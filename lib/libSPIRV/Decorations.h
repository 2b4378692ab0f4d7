//===- Decorations.h - Find the decorations of an id ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_DECORATIONS_H
#define LLVM_SPIRV_LIBSPIRV_DECORATIONS_H

#include "libSPIRV/Module.h"

namespace llvm::spirv::spv {

/// One decoration on one id or struct member, however it was written.
struct DecorationUse {
  static constexpr Word NoMember = ~Word(0);

  const Instruction *Source;
  Id Target;
  Word Member;

  /// The decoration's number, followed by its parameters.
  ArrayRef<Word> words() const {
    bool NamesMember = Source->Opcode == Op::MemberDecorate ||
                       Source->Opcode == Op::MemberDecorateString;
    return Source->from(NamesMember ? 2 : 1);
  }
  Decoration kind() const { return static_cast<Decoration>(words().front()); }
  ArrayRef<Word> parameters() const { return words().drop_front(); }
};

/// The decorations of a finished module by target, with groups flattened.
class DecorationIndex {
public:
  static Expected<DecorationIndex> build(const Module &M);

  /// The decorations on \p Target itself, by kind and then in the module's
  /// order.
  ArrayRef<DecorationUse> of(Id Target) const;
  /// The decorations on the members of a struct type, by member.
  ArrayRef<DecorationUse> ofMembers(Id Struct) const;

  /// Every decoration, by target. Those of groups are there too.
  ArrayRef<DecorationUse> all() const { return Uses; }

  const DecorationUse *find(Id Target, Decoration Kind) const;
  bool has(Id Target, Decoration Kind) const { return find(Target, Kind); }
  /// The first parameter of a decoration that has one.
  std::optional<Word> value(Id Target, Decoration Kind) const;

private:
  struct Range {
    uint32_t Begin, OwnBegin, End;
  };

  explicit DecorationIndex(const Module &M) : Ranges(M.makeMap<Range>()) {}
  void sortAndIndex();

  std::vector<DecorationUse> Uses;
  IdMap<Range> Ranges;
};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_DECORATIONS_H
