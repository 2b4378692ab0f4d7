//===- IdNames.cpp - Readable names for ids -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Text/IdNames.h"

#include "libSPIRV/Text/Numbers.h"

#include "llvm/ADT/StringExtras.h"

namespace llvm::spirv::spv {

IdNames::IdNames(const Module &M) {
  for (const Instruction &I : M.section(Section::Names))
    if (I.Opcode == Op::Name)
      suggest(I[0], I.string(1));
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
