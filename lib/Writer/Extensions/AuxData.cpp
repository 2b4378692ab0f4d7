//===- AuxData.cpp - Write NonSemantic.AuxData ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instructions stand after the last function, where they name nothing that
// is yet to be defined.
//
//===----------------------------------------------------------------------===//

#include "Mapping/AuxData.h"

#include "IRUtils/Shapes.h"
#include "Writer/Extensions/Properties.h"
#include "Writer/ModuleWriter.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

class AuxDataWriter {
public:
  explicit AuxDataWriter(ModuleWriter &W) : W(W) {
    W.M.getMDKindNames(KindNames);
  }

  void write(const GlobalObject &Global, spv::Id Target,
             AttributeSet Attributes);

private:
  void emit(AuxData Kind, spv::Id Target, StringRef Name,
            const spv::Words &Values);

  /// Zero if the set cannot hold \p Operand.
  spv::Id value(const Metadata *Operand);

  ModuleWriter &W;
  SmallVector<StringRef, 64> KindNames;
};

} // namespace

void AuxDataWriter::emit(AuxData Kind, spv::Id Target, StringRef Name,
                         const spv::Words &Values) {
  spv::Id Void = W.Types.get(Type::getVoidTy(W.M.getContext()));
  W.SPV.intern(spv::Op::ExtInst, Void,
               {W.SPV.import(AuxDataSet), Kind, Target,
                W.SPV.string(W.SPV.literal(Name)), Values},
               spv::Section::Functions);
}

spv::Id AuxDataWriter::value(const Metadata *Operand) {
  if (const auto *Text = dyn_cast_or_null<MDString>(Operand))
    return W.SPV.string(W.SPV.literal(Text->getString()));

  // Legalisation does not see metadata, so only types that need none will do.
  const auto *C = mdconst::dyn_extract_or_null<Constant>(Operand);
  if (!C || !isa<ConstantData>(C))
    return 0;
  Type *T = C->getType();
  bool IsPlain =
      (T->isIntOrIntVectorTy() || T->getScalarType()->isIEEELikeFPTy()) &&
      (T->isIntOrIntVectorTy(1) || isStandardWidth(T->getScalarSizeInBits())) &&
      hasStandardLength(T);
  return IsPlain ? W.Constants.get(C).Ref : 0;
}

void AuxDataWriter::write(const GlobalObject &Global, spv::Id Target,
                          AttributeSet Attributes) {
  W.Current = &Global;
  bool IsFunction = isa<Function>(Global);
  for (Attribute A : Attributes) {
    spv::Words Value;
    if (A.isStringAttribute() && !A.getValueAsString().empty())
      Value << W.SPV.string(W.SPV.literal(A.getValueAsString()));
    emit(IsFunction ? AuxData::FunctionAttribute : AuxData::VariableAttribute,
         Target,
         A.isStringAttribute() ? A.getKindAsString().str() : A.getAsString(),
         Value);
  }

  SmallVector<std::pair<unsigned, MDNode *>> Attached;
  Global.getAllMetadata(Attached);
  // The numbers of kinds depend on what else the context has seen.
  sort(Attached, [&](auto &A, auto &B) {
    return KindNames[A.first] < KindNames[B.first];
  });
  for (auto [Kind, Node] : Attached) {
    StringRef Name = KindNames[Kind];
    if (isKeptOutOfAuxData(Name))
      continue;
    spv::Words Values;
    for (const MDOperand &Operand : Node->operands())
      Values << value(Operand);
    if (isa<MDTuple>(Node) && !is_contained(Values, 0U))
      emit(IsFunction ? AuxData::FunctionMetadata : AuxData::VariableMetadata,
           Target, Name, Values);
    else
      W.Opts.warn("!" + Name + " of '" + Global.getName() +
                  "' is not preserved: it holds more than strings and numbers");
  }
}

void spirv::writeAuxData(ModuleWriter &W) {
  if (!W.Opts.PreserveAuxData || W.Diags.failed())
    return;
  AuxDataWriter Writer(W);
  for (const FunctionInfo &Info : W.Functions.all()) {
    AttributeSet Attributes = Info.F->getAttributes().getFnAttrs();
    Writer.write(*Info.F, Info.Ref, Attributes);
    if (Info.Entry && Info.Entry != Info.Ref)
      Writer.write(*Info.F, Info.Entry, Attributes);
  }
  for (auto [Global, Variable] : W.Globals.all())
    Writer.write(*Global, Variable, Global->getAttributes());
}
