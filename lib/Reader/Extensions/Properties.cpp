//===- Properties.cpp - Read the tables of properties ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Extensions/Properties.h"

#include "Mapping/Annotations.h"
#include "Mapping/Metadata.h"
#include "Mapping/Properties.h"
#include "Reader/ModuleReader.h"
#include "Support/Table.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;

GlobalVariable *spirv::variableOf(ModuleReader &R, const spv::Instruction &I) {
  if (!spv::isVariable(I.Opcode))
    return nullptr;
  return dyn_cast_or_null<GlobalVariable>(R.Values.lookup(I.Result));
}

template <typename Enum>
static void setMetadata(ModuleReader &R, const PropertyRow<Enum> &Row,
                        ArrayRef<spv::Word> Numbers, GlobalObject &Owner) {
  if (!Row.SecondName.empty() && Numbers.size() == 2) {
    if (Numbers.back())
      Owner.setMetadata(Row.SecondName, numberList(R.Context, Numbers.back()));
    Numbers = Numbers.drop_back();
  }
  // Where a number denies a property, another must affirm it.
  Owner.setMetadata(Row.Name, Numbers.empty() && Row.Absent
                                  ? numberList(R.Context, 1)
                                  : numberList(R.Context, Numbers));
}

template <typename Enum>
static void apply(ModuleReader &R, const PropertyRow<Enum> &Row,
                  ArrayRef<spv::Word> Numbers, GlobalObject &Owner,
                  unsigned ArgNo = 0) {
  Numbers = Numbers.take_front(spv::operandsOf(Row.Value).size());
  if (Row.In <= Carrier::VariableMetadata) {
    setMetadata(R, Row, Numbers, Owner);
    return;
  }

  std::string Text;
  if (!spv::operandsOf(Row.Value).empty())
    Text = utostr(Numbers.empty() ? 0 : Numbers.front());
  Attribute Property = Attribute::get(R.Context, Row.Name, Text);
  if (Row.In == Carrier::FunctionAttribute)
    cast<Function>(Owner).addFnAttr(Property);
  else if (Row.In == Carrier::ResultAttribute)
    cast<Function>(Owner).addRetAttr(Property);
  else if (Row.In == Carrier::ParameterAttribute)
    cast<Function>(Owner).addParamAttr(ArgNo, Property);
  else
    cast<GlobalVariable>(Owner).addAttribute(Row.Name, Text);
}

static void applyRows(ModuleReader &R, spv::Id Target,
                      std::initializer_list<Carrier> Carriers,
                      GlobalObject &Owner, unsigned ArgNo = 0) {
  for (const spv::DecorationUse &Use : R.Decorations.of(Target))
    for (const DecorationProperty &Row : DecorationProperties)
      if (Row.Value == Use.kind() && is_contained(Carriers, Row.In))
        apply(R, Row, Use.parameters(), Owner, ArgNo);
}

/// The specification has an attribute; the Khronos translator writes a
/// decoration of the same number.
static bool isRuntimeAligned(const spv::DecorationUse &Use) {
  return Use.kind() == Decoration::RuntimeAlignedINTEL ||
         (Use.kind() == Decoration::FuncParamAttr &&
          Use.parameters()[0] ==
              spv::word(spv::FunctionParameterAttribute::RuntimeAlignedINTEL));
}

static void readArgumentLists(ModuleReader &R, const FunctionSource &Kernel) {
  auto AddList = [&](StringRef Name, spv::Word Absent, unsigned Bits,
                     auto NumberOf) {
    SmallVector<spv::Word> Numbers;
    for (const spv::Instruction *Parameter : Kernel.Parameters)
      Numbers.push_back(NumberOf(Parameter->Result));
    if (any_of(Numbers, [&](spv::Word Number) { return Number != Absent; }))
      Kernel.F->setMetadata(Name, numberList(R.Context, Numbers, Bits));
  };
  for (const DecorationProperty &Row : DecorationProperties) {
    spv::Word Absent = Row.Absent.value_or(0);
    if (Row.In == Carrier::ArgumentMetadata)
      AddList(Row.Name, Absent, 32, [&](spv::Id Parameter) {
        return R.Decorations.value(Parameter, Row.Value).value_or(Absent);
      });
  }
  AddList(RuntimeAlignedMetadata, 0, 1, [&](spv::Id Parameter) {
    return any_of(R.Decorations.of(Parameter), isRuntimeAligned);
  });
}

void spirv::readProperties(ModuleReader &R) {
  if (R.SPV.section(spv::Section::Extensions).empty())
    return;

  for (const FunctionSource &Source : R.Functions.all()) {
    if (!Source.F)
      continue;
    applyRows(R, Source.Header->Result,
              {Carrier::FunctionMetadata, Carrier::FunctionAttribute,
               Carrier::ResultAttribute},
              *Source.F);
    for (auto [Index, Parameter] : enumerate(Source.Parameters))
      applyRows(R, Parameter->Result, {Carrier::ParameterAttribute}, *Source.F,
                Index);
    if (Source.Entry)
      readArgumentLists(R, Source);
  }
  for (const spv::Instruction &I : R.SPV.section(spv::Section::Globals))
    if (GlobalVariable *Global = variableOf(R, I))
      applyRows(R, I.Result,
                {Carrier::VariableMetadata, Carrier::VariableAttribute},
                *Global);
  readVectorCompute(R);
}

bool spirv::readModeProperty(ModuleReader &R, const spv::Instruction &I,
                             Function &Kernel) {
  // This only permits optimisation, and IR has no such default.
  if (I.as<spv::ExecutionMode>(1) == spv::ExecutionMode::FPFastMathDefault)
    return true;
  const ModeProperty *Row = findRow(ModeProperties, &ModeProperty::Value,
                                    I.as<spv::ExecutionMode>(1));
  if (!Row)
    return readKernelAttribute(R, I, Kernel);
  apply(R, *Row, I.from(2), Kernel);
  return true;
}

bool spirv::hasExtensionForm(Decoration Kind) {
  return Kind == Decoration::FPMaxErrorDecorationINTEL ||
         hasAnnotationForm(Kind) ||
         findRow(DecorationProperties, &DecorationProperty::Value, Kind);
}
