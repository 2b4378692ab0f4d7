//===- IdNames.cpp - Readable names for ids -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Text/IdNames.h"

#include "libSPIRV/OperandWalker.h"
#include "libSPIRV/Text/Numbers.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::spirv::spv {

/// The ids that have an OpName, in the order in which the text first has them.
static SmallVector<Id> namedIds(const Module &M) {
  DenseSet<uint64_t> Unseen;
  for (const Instruction &I : M.section(Section::Names))
    if (I.Opcode == Op::Name && !I.string(1).empty())
      Unseen.insert(I[0]);
  SmallVector<Id> Order;
  auto See = [&](Id Ref) {
    if (Unseen.erase(Ref))
      Order.push_back(Ref);
  };
  for (ArrayRef<Instruction> List :
       M.sections().take_front(word(Section::Names) + 1)) {
    for (const Instruction &I : List) {
      See(I.Result);
      walkOperands(M, I, [&](OperandKind Kind, ArrayRef<Word> Operand) {
        if (categoryOf(Kind) == Category::Id)
          See(Operand.front());
      });
    }
  }
  return Order;
}

/// An assembler gives each new name the lowest number that the text does not
/// use. So ids keep their numbers if they rise in the order of the text, and
/// lie below the first unused one. This finds the most that do.
static DenseSet<uint64_t> idsThatKeepTheirNumbers(const Module &M) {
  Id Unused = 1;
  while (M.find(Unused))
    ++Unused;
  // The lowest id that ends a rising sequence of each length.
  SmallVector<Id> Ends;
  DenseMap<uint64_t, Id> Previous;
  for (Id Ref : namedIds(M)) {
    if (Ref >= Unused)
      continue;
    size_t Length = lower_bound(Ends, Ref) - Ends.begin();
    Previous[Ref] = Length ? Ends[Length - 1] : 0;
    Ends.resize(std::max(Ends.size(), Length + 1));
    Ends[Length] = Ref;
  }
  DenseSet<uint64_t> Longest;
  for (Id Ref = Ends.empty() ? 0 : Ends.back(); Ref; Ref = Previous[Ref])
    Longest.insert(Ref);
  return Longest;
}

IdNames::IdNames(const Module &M, IdStyle Style) {
  bool IsLossless = Style == IdStyle::Lossless;
  DenseSet<uint64_t> Safe =
      IsLossless ? idsThatKeepTheirNumbers(M) : DenseSet<uint64_t>();
  for (const Instruction &I : M.section(Section::Names))
    if (I.Opcode == Op::Name && (!IsLossless || Safe.contains(I[0])))
      suggest(I[0], I.string(1));
  if (IsLossless)
    return;
  // The name of a type holds those of its parts, so it could grow without end.
  constexpr size_t MaxLength = 80;
  for (const Instruction &I : M.section(Section::Globals))
    if (std::string Name = describe(M, I); Name.size() <= MaxLength)
      suggest(I.Result, std::move(Name));
}

std::string IdNames::operator()(Id Ref) const {
  StringRef Name = Names.lookup(Ref);
  return Name.empty() ? utostr(Ref) : Name.str();
}

void IdNames::suggest(Id Ref, std::string Name) {
  if (Name.empty() || Names.contains(Ref))
    return;
  std::replace_if(
      Name.begin(), Name.end(), [](char C) { return !isAlnum(C); }, '_');
  if (all_of(Name, isDigit))
    Name.insert(0, "_");
  std::string Unique = Name;
  while (Taken.contains(Unique))
    Unique = Name + '_' + utostr(Taken[Name]++);
  Names[Ref] = Taken.try_emplace(Unique).first->getKey();
}

static std::string nameOfNumberType(const Instruction &I) {
  static constexpr StringLiteral Integers[] = {"char", "short", "int", "long"};
  static constexpr StringLiteral Floats[] = {"", "half", "float", "double"};
  unsigned Width = I[0];
  bool IsInC = is_contained({8U, 16U, 32U, 64U}, Width);
  if (I.Opcode == Op::TypeFloat)
    return IsInC && I.Size == 1 ? Floats[Log2_32(Width / 8)].str()
                                : "fp" + utostr(Width);
  if (!IsInC)
    return (I[1] ? "i" : "u") + utostr(Width);
  return (I[1] ? "" : "u") + Integers[Log2_32(Width / 8)].str();
}

std::string IdNames::describe(const Module &M, const Instruction &I) const {
  const IdNames &Name = *this;
  switch (I.Opcode) {
  case Op::TypeVoid:
    return "void";
  case Op::TypeBool:
    return "bool";
  case Op::TypeInt:
  case Op::TypeFloat:
    return nameOfNumberType(I);
  case Op::TypeVector:
    return 'v' + utostr(I[1]) + Name(I[0]);
  case Op::TypeArray:
    return "_arr_" + Name(I[0]) + '_' + Name(I[1]);
  case Op::TypePointer:
    return "_ptr_" + nameOf(I.as<StorageClass>(0)) + '_' + Name(I[1]);
  case Op::TypeStruct:
    return "_struct_" + utostr(I.Result);
  case Op::ConstantTrue:
    return "true";
  case Op::ConstantFalse:
    return "false";
  case Op::Constant: {
    std::optional<NumberType> Type = NumberType::of(M.find(I.Type));
    std::string Text = Type ? Type->format(I.operands()).value_or("") : "";
    if (StringRef(Text).starts_with("-"))
      Text.front() = 'n';
    return Text.empty() ? "" : Name(I.Type) + '_' + Text;
  }
  default:
    return "";
  }
}

} // namespace llvm::spirv::spv
