//===- Format.cpp - The layouts of debug instructions ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/DebugInfo/Format.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::debug;

namespace {

/// The formats that have an operand.
enum Formats : uint8_t {
  CL = 1,
  NS100 = 2,
  NS200 = 4,
  Padded = 8,
  NS = NS100 | NS200,
  All = CL | NS,
};

struct Slot {
  constexpr Slot(Field Role = Field::End, Formats In = All)
      : Role(Role), In(In) {}
  Field Role;
  Formats In;
};

struct LayoutRow {
  Inst Number;
  Slot Slots[12];
};

} // namespace

using F = Field;

// clang-format off
static constexpr LayoutRow Layouts[] = {
  {Inst::CompilationUnit, {F::Version, F::DwarfVersion, F::Source, F::Kind, {F::Producer, NS200}}},
  {Inst::TypeBasic, {F::Name, F::Size, F::Kind, {F::Flags, NS}}},
  {Inst::TypePointer, {F::Type, F::Kind, F::Flags}},
  {Inst::TypeQualifier, {F::Type, F::Kind}},
  {Inst::TypeArray, {F::Type}},
  {Inst::TypeVector, {F::Type, F::Lanes}},
  {Inst::Typedef, {F::Name, F::Type, F::Source, F::Line, F::Column, F::Parent}},
  {Inst::TypeFunction, {F::Flags, F::Type}},
  {Inst::TypeEnum, {F::Name, F::Type, F::Source, F::Line, F::Column, F::Parent, F::Size, F::Flags}},
  {Inst::TypeComposite, {F::Name, F::Kind, F::Source, F::Line, F::Column, F::Parent, F::LinkageName, F::Size,
                         F::Flags}},
  {Inst::TypeMember, {F::Name, F::Type, F::Source, F::Line, F::Column, {F::Parent, CL}, F::Offset, F::Size,
                      F::Flags, F::Value}},
  {Inst::TypeInheritance, {{F::Parent, CL}, F::Type, F::Offset, F::Size, F::Flags}},
  {Inst::TypePtrToMember, {F::Type, F::Target}},
  {Inst::TypeTemplate, {F::Target}},
  {Inst::TemplateParameter, {F::Name, F::Type, F::Value, F::Source, F::Line, F::Column}},
  {Inst::TemplateTemplateParameter, {F::Name, F::TargetName, F::Source, F::Line, F::Column}},
  {Inst::TemplateParameterPack, {F::Name, F::Source, F::Line, F::Column}},
  {Inst::GlobalVariable, {F::Name, F::Type, F::Source, F::Line, F::Column, F::Parent, F::LinkageName, F::Value,
                          F::Flags, F::Declaration}},
  {Inst::FunctionDeclaration, {F::Name, F::Type, F::Source, F::Line, F::Column, F::Parent, F::LinkageName,
                               F::Flags}},
  {Inst::Function, {F::Name, F::Type, F::Source, F::Line, F::Column, F::Parent, F::LinkageName, F::Flags,
                    F::ScopeLine, {F::Function, CL}, F::Declaration, {F::TargetName, NS200}}},
  {Inst::LexicalBlock, {F::Source, F::Line, F::Column, F::Parent, F::Name, {F::IsInline, NS200}}},
  {Inst::LexicalBlockDiscriminator, {F::Source, F::Discriminator, F::Parent}},
  {Inst::Scope, {F::Parent, F::InlinedAt}},
  {Inst::InlinedAt, {F::Line, {F::Column, NS200}, F::Parent, F::InlinedAt}},
  {Inst::LocalVariable, {F::Name, F::Type, F::Source, F::Line, F::Column, F::Parent, F::Flags, F::Argument}},
  {Inst::InlinedVariable, {F::Target, F::InlinedAt}},
  {Inst::Declare, {F::Target, F::Value, F::Expression}},
  {Inst::Value, {F::Target, F::Value, F::Expression}},
  {Inst::Operation, {F::Kind}},
  {Inst::MacroDef, {F::Source, F::Line, F::Name, F::Value}},
  {Inst::MacroUndef, {F::Source, F::Line, F::Target}},
  {Inst::ImportedEntity, {F::Name, F::Kind, {F::Padding, Padded}, F::Source, F::Target, F::Line, F::Column,
                          F::Parent}},
  {Inst::Source, {F::Name, {F::Kind, NS200}, {F::Checksum, NS200}, F::Text}},
  // The grammar has Parent before Line, but no producer or consumer does.
  {Inst::ModuleINTEL, {F::Name, F::Source, F::Line, F::Parent, F::Macros, F::IncludePath, F::APINotes,
                       F::IsDeclaration}},
  {Inst::FunctionDefinition, {F::Target, F::Function}},
  {Inst::SourceContinued, {F::Text}},
  {Inst::Line, {F::Source, F::Line, F::LineEnd, F::Column, F::ColumnEnd}},
  {Inst::BuildIdentifier, {F::Name, F::Flags}},
  {Inst::StoragePath, {F::Name}},
  {Inst::EntryPoint, {F::Target, F::Parent, F::Producer, F::Arguments}},
  {Inst::TypeMatrix, {F::Type, F::Lanes}},
  {Inst::Module, {F::Name, F::Source, F::Line, F::Parent, F::Macros, F::IncludePath, F::APINotes,
                  F::IsDeclaration}},
  {Inst::TypeSubrange, {F::LowerBound, F::UpperBound, F::Count, F::Stride}},
  {Inst::TypeArrayDynamic, {F::Type, F::DataLocation, F::Associated, F::Allocated, F::Rank}},
  {Inst::TypeString, {F::Name, F::Type, F::DataLocation, F::Size, F::Length}},
};
// clang-format on

/// In the order of DebugFormat.
static constexpr StringLiteral ImportNames[] = {
    "SPIRV.debug", "OpenCL.DebugInfo.100", "NonSemantic.Shader.DebugInfo.100",
    "NonSemantic.Shader.DebugInfo.200"};

SmallVector<Field, 12> Format::layout(Inst I) const {
  SmallVector<Field, 12> Fields;
  const LayoutRow *Row = partition_point(
      Layouts, [&](const LayoutRow &Row) { return Row.Number < I; });
  if (Row == std::end(Layouts) || Row->Number != I)
    return Fields;
  unsigned Mask = PadsImports ? CL | Padded : CL;
  if (isNonSemantic())
    Mask = is200() ? NS200 : NS100;
  for (Slot S : Row->Slots)
    if (S.Role != Field::End && (S.In & Mask))
      Fields.push_back(S.Role);
  return Fields;
}

Inst Format::numberOf(Inst I) const {
  if (isDeFacto() && I == Inst::TemplateParameterPack)
    return Inst::TemplateTemplateParameter;
  if (isDeFacto() && I == Inst::TemplateTemplateParameter)
    return Inst::TemplateParameterPack;
  return I;
}

StringRef Format::importName() const { return ImportNames[spv::word(Set)]; }

std::optional<Format> Format::forImport(StringRef Name) {
  for (auto [Index, Known] : enumerate(ImportNames))
    if (Name == Known)
      return Format{static_cast<DebugFormat>(Index)};
  // Later versions only add to version 100.
  if (Name.starts_with("NonSemantic.Shader.DebugInfo.1"))
    return Format{DebugFormat::Shader100};
  return std::nullopt;
}
