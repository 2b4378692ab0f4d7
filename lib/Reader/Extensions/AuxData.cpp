//===- AuxData.cpp - Read NonSemantic.AuxData -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/AuxData.h"

#include "Reader/Extensions/Properties.h"
#include "Reader/ModuleReader.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

static std::string stringOf(ModuleReader &R, spv::Id Ref) {
  if (const spv::Instruction *String = R.SPV.find(Ref, Op::String))
    return String->string(0);
  R.Diags.invalid("%{0} is not a string", Ref);
  return "";
}

static void readAttribute(ModuleReader &R, GlobalObject &Global, StringRef Name,
                          ArrayRef<spv::Word> Values) {
  std::string Value = Values.empty() ? "" : stringOf(R, Values.front());
  if (auto *Variable = dyn_cast<GlobalVariable>(&Global)) {
    if (!Variable->hasAttribute(Name))
      Variable->addAttribute(Name, Value);
    return;
  }

  // An attribute with a parameter, such as memory(none), stays opaque text.
  auto &F = cast<Function>(Global);
  Attribute::AttrKind Kind = Attribute::getAttrKindFromName(Name);
  if (Values.empty() && Attribute::isEnumAttrKind(Kind) &&
      Attribute::canUseAsFnAttr(Kind))
    F.addFnAttr(Kind);
  else if (!F.hasFnAttribute(Name))
    F.addFnAttr(Name, Value);
}

static void readMetadata(ModuleReader &R, GlobalObject &Global, StringRef Name,
                         ArrayRef<spv::Word> Values) {
  if (isKeptOutOfAuxData(Name) || Global.getMetadata(Name))
    return;
  SmallVector<Metadata *> Operands;
  for (spv::Id Ref : Values) {
    if (R.SPV.find(Ref, Op::String))
      Operands.push_back(MDString::get(R.Context, stringOf(R, Ref)));
    else if (Constant *C = R.Constants.get(Ref))
      Operands.push_back(ConstantAsMetadata::get(C));
  }
  Global.setMetadata(Name, MDNode::get(R.Context, Operands));
}

/// Null for anything but a function or a variable. A builtin variable may have
/// become calls.
static GlobalObject *targetOf(ModuleReader &R, const spv::Instruction &I) {
  const spv::Instruction *Target = I.Size >= 3 ? R.SPV.find(I[2]) : nullptr;
  if (Target && Target->Opcode == Op::Function)
    return dyn_cast_or_null<Function>(R.Values.lookup(I[2]));
  return Target ? variableOf(R, *Target) : nullptr;
}

static void readLinkage(ModuleReader &R, const spv::Instruction &I) {
  const auto *Linkage = dyn_cast_or_null<ConstantInt>(
      I.Size >= 4 ? R.Constants.get(I[3]) : nullptr);
  if (!Linkage || Linkage->getValue() != AvailableExternally) {
    R.Diags.unsupported("{0} states an unknown linkage", AuxDataSet);
    return;
  }
  GlobalObject *Global = targetOf(R, I);
  if (Global && !Global->isDeclaration() && !Global->hasLocalLinkage())
    Global->setLinkage(GlobalValue::AvailableExternallyLinkage);
}

static void read(ModuleReader &R, const spv::Instruction &I) {
  R.Current = &I;
  auto Kind = I.as<AuxData>(1);
  // How modules link must not depend on an option.
  if (Kind == AuxData::Linkage)
    return readLinkage(R, I);
  // Later revisions of the set have more, which a consumer may ignore.
  if (Kind > AuxData::Linkage || !R.Opts.PreserveAuxData)
    return;

  std::string Name = I.Size >= 4 ? stringOf(R, I[3]) : "";
  if (Name.empty()) {
    R.Diags.invalid("the attribute or metadata has no name");
    return;
  }
  GlobalObject *Global = targetOf(R, I);
  if (!Global)
    return;
  if (Kind == AuxData::FunctionAttribute || Kind == AuxData::VariableAttribute)
    readAttribute(R, *Global, Name, I.from(4));
  else
    readMetadata(R, *Global, Name, I.from(4));
}

void spirv::readAuxData(ModuleReader &R) {
  SmallDenseSet<uint64_t> Imports;
  for (const spv::Instruction &I : R.SPV.section(spv::Section::Imports))
    if (I.string(0) == AuxDataSet)
      Imports.insert(I.Result);
  if (Imports.empty())
    return;
  for (spv::Section S : {spv::Section::Globals, spv::Section::Functions})
    for (const spv::Instruction &I : R.SPV.section(S))
      if (spv::isExtInst(I.Opcode) && Imports.contains(I[0]) &&
          !R.Diags.failed())
        read(R, I);
}
