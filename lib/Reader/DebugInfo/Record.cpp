//===- Record.cpp - Decode single debug instructions ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/DebugInfo/Record.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::debug;
using spv::Op;

static_assert(spv::word(Field::Rest) <= 64, "Record::Present is too small");

std::optional<APInt> debug::integerAt(const spv::Module &SPV, spv::Id Ref) {
  const spv::Instruction *I = SPV.find(Ref);
  if (!I)
    return std::nullopt;
  if (I->Opcode == Op::ConstantTrue || I->Opcode == Op::ConstantFalse)
    return APInt(8, I->Opcode == Op::ConstantTrue);
  const spv::Instruction *T = SPV.find(I->Type, Op::TypeInt);
  unsigned Width = T ? std::min((*T)[0], 64U) : 0;
  if (Width && I->Opcode == Op::ConstantNull)
    return APInt(Width, 0);
  if (Width && I->Opcode == Op::Constant && I->Size >= divideCeil(Width, 32U))
    return spv::decodeNumber(I->operands(), Width);
  return std::nullopt;
}

std::string debug::stringAt(const spv::Module &SPV, spv::Id Ref) {
  const spv::Instruction *I = SPV.find(Ref, Op::String);
  return I ? I->string(0) : "";
}

static uint64_t valueAt(const spv::Module &SPV, spv::Id Ref) {
  std::optional<APInt> Value = integerAt(SPV, Ref);
  return Value ? Value->getZExtValue() : 0;
}

uint64_t Record::numberIn(spv::Word Operand) const {
  return Fmt.hasLiterals(Number) ? Operand : valueAt(*SPV, Operand);
}

uint64_t Record::number(Field Role) const {
  if (!has(Role))
    return 0;
  return isNumber(Role) ? numberIn((*this)[Role])
                        : valueAt(*SPV, (*this)[Role]);
}

bool Record::isLiteral(size_t Index) const {
  return SPV && Fmt.hasLiterals(Number) &&
         (Number == Inst::Operation || (Index < 16 && Numbers >> Index & 1));
}

std::string Record::string(Field Role) const {
  return has(Role) ? stringAt(*SPV, (*this)[Role]) : "";
}

Decoder::Decoder(const spv::Module &SPV) : SPV(SPV) {
  for (const spv::Instruction &I : SPV.section(spv::Section::Imports))
    if (std::optional<Format> Fmt = Format::forImport(I.string(0)))
      Sets[I.Result] = *Fmt;
}

/// Finds the layout that \p Operands really have, where releases of the Khronos
/// translator depart from the specifications.
static SmallVector<Field, 12> actualLayout(const spv::Module &SPV, Record &R,
                                           ArrayRef<spv::Word> Operands) {
  auto Is = [&](size_t Index, Op Opcode) {
    return Index < Operands.size() && SPV.find(Operands[Index], Opcode);
  };
  Format Fmt = R.Fmt;
  switch (R.Number) {
  case Inst::ImportedEntity:
    Fmt.PadsImports = Operands.size() > Fmt.layout(R.Number).size();
    break;
  case Inst::TemplateParameterPack:
  case Inst::TemplateTemplateParameter:
    R.Number = Is(1, Op::String) ? Inst::TemplateTemplateParameter
                                 : Inst::TemplateParameterPack;
    break;
  // Older releases kept the layouts of an earlier set.
  case Inst::TypeMember:
    if (Is(5, Op::ExtInst))
      Fmt.Set = DebugFormat::OpenCL100;
    break;
  case Inst::TypeInheritance:
    if (Operands.size() == 5)
      Fmt.Set = DebugFormat::OpenCL100;
    break;
  case Inst::Function:
    if (Is(9, Op::Function))
      Fmt.Set = DebugFormat::OpenCL100;
    break;
  case Inst::Source:
    if (Operands.size() == 2)
      Fmt.Set = DebugFormat::OpenCL100;
    break;
  case Inst::InlinedAt:
    if (Is(1, Op::ExtInst))
      Fmt.Set = DebugFormat::OpenCL100;
    break;
  default:
    break;
  }
  return Fmt.layout(R.Number);
}

Record Decoder::decode(const spv::Instruction &I) const {
  Record R;
  if (!spv::isExtInst(I.Opcode))
    return R;
  auto It = Sets.find(I[0]);
  if (It == Sets.end())
    return R;
  R.SPV = &SPV;
  R.Fmt = It->second;
  R.Number = I.as<Inst>(1);
  R.Result = I.Result;
  R.Rest = I.from(2);
  for (Field Role : actualLayout(SPV, R, R.Rest)) {
    if (R.Rest.empty())
      break;
    R.Numbers |= isNumber(Role) << (R.Rest.data() - I.from(2).data());
    R.Values[spv::word(Role)] = R.Rest.front();
    R.Present |= uint64_t(1) << spv::word(Role);
    R.Rest = R.Rest.drop_front();
  }
  return R;
}

Record Decoder::decode(spv::Id Ref) const {
  const spv::Instruction *I = SPV.find(Ref);
  return I ? decode(*I) : Record();
}
