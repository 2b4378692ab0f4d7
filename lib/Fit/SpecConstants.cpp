//===- SpecConstants.cpp - Specialisation constants, in rewriting ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An array in IR has a number for its length. So each length that can be
// specialised gives way to a number that stands for it, and takes that number's
// place in the result. This is right only if nothing else in the result follows
// from the number, as the size of a copy would. A second translation, with
// other numbers, shows whether anything does.
//
//===----------------------------------------------------------------------===//

#include "Fit/SpecConstants.h"

#include "Fit/Editor.h"
#include "Reader/Constants.h"
#include "Reader/Reader.h"
#include "Support/Limits.h"
#include "libSPIRV/Decorations.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::Id;
using spv::Op;
using spv::Section;
using spv::Word;

/// The literal of an OpConstant that has the type of \p I.
static spv::Words literalFor(const spv::Module &SPV, const spv::Instruction &I,
                             uint64_t Bits) {
  const spv::Instruction *T = SPV.find(I.Type);
  bool IsInteger = T && T->Opcode == Op::TypeInt;
  unsigned Room = 32 * I.Size;
  unsigned Width = IsInteger ? std::clamp((*T)[0], 1U, Room) : Room;
  APInt Number = APInt(64, Bits).zextOrTrunc(Width);
  return IsInteger && (*T)[1] ? Number.sext(Room) : Number.zext(Room);
}

Expected<spv::Module> spirv::setSpecConstants(const spv::Module &SPV,
                                              const Options &Opts) {
  Expected<spv::DecorationIndex> Decorations = spv::DecorationIndex::build(SPV);
  if (!Decorations)
    return Decorations.takeError();
  if (Error E = checkSpecialisations(SPV, *Decorations, Opts))
    return E;
  auto ValueOf = [&](Id Ref) -> const SpecConstantValue * {
    const spv::Instruction *I = SPV.find(Ref);
    std::optional<Word> SpecId = Decorations->value(Ref, Decoration::SpecId);
    auto It = I && isScalarSpecConstant(I->Opcode) && SpecId
                  ? Opts.SpecConstants.find(*SpecId)
                  : Opts.SpecConstants.end();
    return It == Opts.SpecConstants.end() ? nullptr : &It->second;
  };
  return Editor::edit(SPV, [&](Editor &Out, const spv::Instruction &I) {
    if (I.Opcode == Op::Decorate && I.as<Decoration>(1) == Decoration::SpecId &&
        ValueOf(I[0]))
      return;
    if (I.Opcode == Op::GroupDecorate &&
        Decorations->value(I[0], Decoration::SpecId)) {
      spv::Words Rest(I.operands());
      Rest.erase(std::remove_if(Rest.begin() + 1, Rest.end(), ValueOf),
                 Rest.end());
      return Out.keepAs(I, I.Opcode, Rest);
    }
    const SpecConstantValue *Value = ValueOf(I.Result);
    if (!Value)
      Out.keep(I);
    else if (I.Opcode == Op::SpecConstant)
      Out.keepAs(I, Op::Constant, literalFor(SPV, I, Value->Bits));
    else
      Out.keepAs(I, Value->Bits ? Op::ConstantTrue : Op::ConstantFalse, {});
  });
}

namespace {

/// Copies scalar constants from a module into its translation.
class Grafter {
public:
  Grafter(const spv::Module &Old, const spv::Module &New, Editor &Out);

  /// Zero if \p Ref is made of anything but scalars.
  Id copy(Id Ref, unsigned Depth = 0);
  /// Whether \p I, of the translation, has been put before the copies.
  static bool goesFirst(const spv::Instruction &I) {
    return is_contained({Op::TypeBool, Op::TypeInt, Op::TypeFloat}, I.Opcode) ||
           isScalarSpecConstant(I.Opcode);
  }

  /// The constants of the old module that have a SpecId.
  MapVector<uint64_t, Word> OldSpecIds;

private:
  Id copyType(const spv::Instruction &T);

  const spv::Module &Old;
  Editor &Out;
  std::map<std::vector<Word>, Id> Types;
  DenseMap<uint64_t, Id> BySpecId, Copies;
};

} // namespace

static MapVector<uint64_t, Word> specIdsOf(const spv::Module &SPV) {
  MapVector<uint64_t, Word> SpecIds;
  for (const spv::Instruction &I : SPV.section(Section::Annotations))
    if (I.Opcode == Op::Decorate && I.as<Decoration>(1) == Decoration::SpecId)
      SpecIds[I[0]] = I[2];
    else if (I.Opcode == Op::GroupDecorate && SpecIds.contains(I[0]))
      for (Id Target : I.from(1))
        SpecIds.insert({Target, SpecIds.lookup(I[0])});
  return SpecIds;
}

static std::vector<Word> keyOf(const spv::Instruction &Type) {
  // The writer gives no integer a sign.
  spv::Words Key(Type.Opcode, Type.operands());
  if (Type.Opcode == Op::TypeInt)
    Key.back() = 0;
  return {Key.begin(), Key.end()};
}

Grafter::Grafter(const spv::Module &Old, const spv::Module &New, Editor &Out)
    : OldSpecIds(specIdsOf(Old)), Old(Old), Out(Out) {
  for (auto [Constant, SpecId] : specIdsOf(New))
    BySpecId[SpecId] = Constant;
  for (const spv::Instruction &I :
       make_filter_range(New.section(Section::Globals), goesFirst)) {
    Out.keepIn(Section::Globals, I);
    if (!I.Type)
      Types[keyOf(I)] = I.Result;
  }
}

Id Grafter::copyType(const spv::Instruction &T) {
  std::vector<Word> Key = keyOf(T);
  Id &Known = Types[Key];
  if (!Known)
    Known = Out.add(Section::Globals, T.Opcode, 0, ArrayRef(Key).drop_front());
  return Known;
}

Id Grafter::copy(Id Ref, unsigned Depth) {
  auto *SpecId = OldSpecIds.find(Ref);
  bool HasSpecId = SpecId != OldSpecIds.end();
  if (Id Known =
          HasSpecId ? BySpecId.lookup(SpecId->second) : Copies.lookup(Ref))
    return Known;
  const spv::Instruction *I = Old.find(Ref), *T = Old.typeOf(Ref);
  if (!T || T->Type || !goesFirst(*T) || Depth > limits::Nesting)
    return 0;

  spv::Words Operands(I->operands());
  if (I->Opcode == Op::SpecConstantOp)
    for (Word &Operand : drop_begin(Operands))
      if (Operand = copy(Operand, Depth + 1); !Operand)
        return 0;
  Id Copy = Out.add(Section::Globals, I->Opcode, copyType(*T), Operands);
  if (!HasSpecId)
    return Copies[Ref] = Copy;
  Out.add(Section::Annotations, Op::Decorate, 0,
          {Copy, Decoration::SpecId, SpecId->second});
  return BySpecId[SpecId->second] = Copy;
}

/// The first numbers that stand for lengths, in each of the two translations.
/// They are odd, and too small for an array to need a long composite.
static constexpr Word FirstStandIns[] = {40009, 50021};
static constexpr size_t MostLengths = 5000;

/// Gives each of \p Lengths the value \p First + twice its position.
static spv::Module withStandIns(const spv::Module &SPV,
                                const SetVector<uint64_t> &Lengths,
                                Word First) {
  DenseMap<uint64_t, Id> StandIns;
  Id Int = 0;
  return Editor::edit(SPV, [&](Editor &Out, const spv::Instruction &I) {
    if (I.Opcode != Op::TypeArray || !Lengths.contains(I[1]))
      return Out.keep(I);
    if (!Int)
      Int = Out.add(Section::Globals, Op::TypeInt, 0, {32, 0});
    Word Number = First + (2 * StandIns.size());
    Id &StandIn = StandIns[I[1]];
    if (!StandIn)
      StandIn = Out.add(Section::Globals, Op::Constant, Int, Number);
    Out.keepAs(I, I.Opcode, {I[0], StandIn});
  });
}

/// The constants of \p A that stand for lengths, with their positions. Nothing
/// if anything else differs in \p B, or if such a constant has another use.
static std::optional<DenseMap<uint64_t, size_t>>
findStandIns(const spv::Module &A, const spv::Module &B, size_t Count) {
  DenseMap<uint64_t, size_t> Found;
  for (auto [First, Second] : zip(A.sections(), B.sections())) {
    if (First.size() != Second.size())
      return std::nullopt;
    for (auto [I, J] : zip(First, Second)) {
      bool UsesStandIn = false;
      walkOperands(A, I, [&](spv::OperandKind Kind, ArrayRef<Word> Operand) {
        UsesStandIn |= spv::categoryOf(Kind) == spv::Category::Id &&
                       Found.contains(Operand[0]);
      });
      if (std::tie(I.Opcode, I.Type, I.Result) !=
              std::tie(J.Opcode, J.Type, J.Result) ||
          (UsesStandIn && I.Opcode != Op::TypeArray))
        return std::nullopt;
      if (I.operands() == J.operands())
        continue;
      Word Offset = I[0] - FirstStandIns[0];
      if (I.Opcode != Op::Constant || Offset != J[0] - FirstStandIns[1] ||
          Offset % 2 || Offset / 2 >= Count)
        return std::nullopt;
      Found[I.Result] = Offset / 2;
    }
  }
  return Found;
}

static Error cannotKeepLength() {
  return makeError(
      ErrorKind::Unsupported, {},
      "the code would depend on the length of an array, which is a "
      "specialisation constant; set it with --spec-const");
}

Expected<spv::Module> spirv::withSpecConstantsKept(const spv::Module &SPV,
                                                   RoundTrip Translate) {
  SetVector<uint64_t> Lengths;
  for (const spv::Instruction &I : SPV.section(Section::Globals))
    if (I.Opcode == Op::TypeArray && (SPV.find(I[1], Op::SpecConstant) ||
                                      SPV.find(I[1], Op::SpecConstantOp)))
      Lengths.insert(I[1]);
  if (Lengths.size() > MostLengths)
    return cannotKeepLength();

  Expected<spv::Module> New =
      Translate(withStandIns(SPV, Lengths, FirstStandIns[0]));
  if (!New)
    return New;
  std::optional<DenseMap<uint64_t, size_t>> StandIns(std::in_place);
  if (!Lengths.empty()) {
    Expected<spv::Module> Other =
        Translate(withStandIns(SPV, Lengths, FirstStandIns[1]));
    if (!Other)
      return Other;
    StandIns = findStandIns(*New, *Other, Lengths.size());
  }
  if (!StandIns)
    return cannotKeepLength();

  SmallVector<Id> Copies;
  spv::Module Result =
      Editor::edit(*New, [&](Editor &Out, const spv::Instruction &I) {
        if (I.Opcode == Op::MemoryModel) {
          Grafter Constants(SPV, *New, Out);
          for (uint64_t Constant : make_first_range(Constants.OldSpecIds))
            Constants.copy(Constant);
          for (uint64_t Length : Lengths)
            Copies.push_back(Constants.copy(Length));
        }
        if (I.Opcode == Op::TypeArray && StandIns->contains(I[1]))
          Out.keepAs(I, I.Opcode, {I[0], Copies[StandIns->lookup(I[1])]});
        else if (!Grafter::goesFirst(I) && !StandIns->contains(I.Result))
          Out.keep(I);
      });
  if (is_contained(Copies, 0))
    return cannotKeepLength();
  return Result;
}
