//===- Decorations.cpp - Find the decorations of an id --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Decorations.h"

#include "Support/Limits.h"

#include "llvm/ADT/STLExtras.h"

namespace llvm::spirv::spv {

Expected<DecorationIndex> DecorationIndex::build(const Module &M) {
  DecorationIndex Index(M);
  SmallVector<const Instruction *> GroupUses;
  for (const Instruction &I : M.section(Section::Annotations)) {
    if (is_contained({Op::Decorate, Op::DecorateId, Op::DecorateString},
                     I.Opcode))
      Index.Uses.push_back({&I, I[0], DecorationUse::NoMember});
    else if (is_contained({Op::MemberDecorate, Op::MemberDecorateString},
                          I.Opcode))
      Index.Uses.push_back({&I, I[0], I[1]});
    else if (is_contained({Op::GroupDecorate, Op::GroupMemberDecorate},
                          I.Opcode))
      GroupUses.push_back(&I);
  }
  Index.sortAndIndex();
  if (GroupUses.empty())
    return Index;

  std::vector<DecorationUse> Flat;
  for (const Instruction *I : GroupUses) {
    if (!M.find((*I)[0], Op::DecorationGroup))
      return makeError(ErrorKind::InvalidInput, I->location(),
                       "%{0} is not a decoration group", (*I)[0]);
    bool ToMembers = I->Opcode == Op::GroupMemberDecorate;
    for (size_t At = 1; At < I->Size; At += ToMembers ? 2 : 1) {
      for (const DecorationUse &Use : Index.of((*I)[0]))
        Flat.push_back({Use.Source, (*I)[At],
                        ToMembers ? (*I)[At + 1] : DecorationUse::NoMember});
      if (Flat.size() > limits::GroupDecorations)
        return overLimit(I->location(), "groups expand to",
                         limits::GroupDecorations, "decorations");
    }
  }
  append_range(Index.Uses, Flat);
  Index.sortAndIndex();
  return Index;
}

void DecorationIndex::sortAndIndex() {
  auto Before = [](const DecorationUse &A, const DecorationUse &B) {
    // Sources point into one array, so their order is the module's.
    return std::tuple(A.Target, A.Member, A.kind(), A.Source) <
           std::tuple(B.Target, B.Member, B.kind(), B.Source);
  };
  sort(Uses, Before);
  for (uint32_t I = 0; I != Uses.size(); ++I) {
    Range &R = Ranges[Uses[I].Target];
    if (!I || Uses[I - 1].Target != Uses[I].Target)
      R.Begin = R.OwnBegin = I;
    if (Uses[I].Member != DecorationUse::NoMember)
      R.OwnBegin = I + 1;
    R.End = I + 1;
  }
}

ArrayRef<DecorationUse> DecorationIndex::of(Id Target) const {
  Range R = Ranges.lookup(Target);
  return ArrayRef(Uses).slice(R.OwnBegin, R.End - R.OwnBegin);
}

ArrayRef<DecorationUse> DecorationIndex::ofMembers(Id Struct) const {
  Range R = Ranges.lookup(Struct);
  return ArrayRef(Uses).slice(R.Begin, R.OwnBegin - R.Begin);
}

const DecorationUse *DecorationIndex::find(Id Target, Decoration Kind) const {
  for (const DecorationUse &Use : of(Target))
    if (Use.kind() == Kind)
      return &Use;
  return nullptr;
}

std::optional<Word> DecorationIndex::value(Id Target, Decoration Kind) const {
  const DecorationUse *Use = find(Target, Kind);
  if (!Use || Use->parameters().empty())
    return std::nullopt;
  return Use->parameters().front();
}

} // namespace llvm::spirv::spv
