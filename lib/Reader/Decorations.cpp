//===- Decorations.cpp - Read decorations ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Attributes.h"
#include "Mapping/Metadata.h"
#include "Reader/Extensions/Properties.h"
#include "Reader/ModuleReader.h"
#include "Reader/Rounding.h"
#include "Support/Compat.h"
#include "Support/Table.h"
#include "libSPIRV/OperandWalker.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::DecorationUse;

MaybeAlign spirv::checkedAlignment(ModuleReader &R, uint64_t Bytes) {
  // LLVM's back end keeps an alignment in a signed byte, so 128 comes as -128.
  if (Bytes == static_cast<uint32_t>(-128))
    return Align(128);
  if (Bytes && (!isPowerOf2_64(Bytes) || Bytes > Value::MaximumAlignment)) {
    R.Diags.invalid("{0} is not an alignment", Bytes);
    return std::nullopt;
  }
  return MaybeAlign(Bytes);
}

/// The parameter of a decoration that comes with a literal and with an id.
static uint64_t numberFrom(ModuleReader &R, spv::Id Target, Decoration Literal,
                           Decoration ById) {
  if (std::optional<spv::Word> Number = R.Decorations.value(Target, Literal))
    return *Number;
  std::optional<spv::Word> Constant = R.Decorations.value(Target, ById);
  if (!Constant)
    return 0;
  // A bound on offsets is only a hint, but a variable needs its alignment.
  return (ById == Decoration::AlignmentId
              ? R.Constants.requiredInteger(*Constant)
              : R.Constants.integer(*Constant))
      .value_or(0);
}

MaybeAlign spirv::alignmentOf(ModuleReader &R, spv::Id Target) {
  return checkedAlignment(
      R, numberFrom(R, Target, Decoration::Alignment, Decoration::AlignmentId));
}

MaybeAlign spirv::variableAlignment(ModuleReader &R, spv::Id Variable,
                                    Type *T) {
  MaybeAlign Stated = alignmentOf(R, Variable);
  if (!Stated || !T || !T->isSized())
    return Stated;
  return std::max(*Stated, R.M.getDataLayout().getABITypeAlign(T));
}

Attribute spirv::parameterAttribute(ModuleReader &R, spv::Word Number, Type *T,
                                    spv::Id TypeId) {
  auto Value = static_cast<spv::FunctionParameterAttribute>(Number);
  const auto *Row =
      findRow(ParameterAttributes, &ParameterAttributeRow::Value, Value);
  // Producers put pointers' attributes on images and pipes too.
  bool IsExtension =
      Row && (Row->IR == Attribute::ZExt || Row->IR == Attribute::SExt);
  if (IsExtension ? !T->isIntegerTy() : !T->isPointerTy())
    return {};
  if (Value == spv::FunctionParameterAttribute::NoCapture)
    return compat::noCapture(R.Context);
  if (Row && !Attribute::isTypeAttrKind(Row->IR))
    return Attribute::get(R.Context, Row->IR);
  Type *Pointee = Row ? R.Types.pointee(TypeId) : nullptr;
  return Pointee ? Attribute::get(R.Context, Row->IR, Pointee) : Attribute();
}

void spirv::applyDecorations(ModuleReader &R, const spv::Instruction &Parameter,
                             Argument &Arg) {
  if (R.Decorations.of(Parameter.Result).empty())
    return;
  bool IsPointer = Arg.getType()->isPointerTy();
  AttrBuilder Attributes(R.Context);
  for (const DecorationUse &Use : R.Decorations.of(Parameter.Result))
    if (Use.kind() == Decoration::FuncParamAttr)
      if (Attribute Stated = parameterAttribute(R, Use.parameters()[0],
                                                Arg.getType(), Parameter.Type);
          Stated.isValid())
        Attributes.addAttribute(Stated);
  if (Attributes.contains(Attribute::ReadNone))
    Attributes.removeAttribute(Attribute::ReadOnly);
  if (IsPointer)
    Attributes.addAlignmentAttr(alignmentOf(R, Parameter.Result));
  // MaxByteOffset does not promise that any byte can be accessed, except from
  // the Khronos translator, which writes it for that promise.

  if (IsPointer && R.SPV.isFromKhronos())
    Attributes.addDereferenceableAttr(numberFrom(R, Parameter.Result,
                                                 Decoration::MaxByteOffset,
                                                 Decoration::MaxByteOffsetId));
  Arg.addAttrs(Attributes);
}

void spirv::appendAsMetadata(ModuleReader &R, const spv::Instruction &I,
                             const spv::Word *First,
                             SmallVectorImpl<Metadata *> &Result) {
  walkOperands(R.SPV, I,
               [&](spv::OperandKind Kind, ArrayRef<spv::Word> Operand) {
                 if (Operand.data() < First)
                   return;
                 if (Kind == spv::OperandKind::LiteralString) {
                   Result.push_back(
                       MDString::get(R.Context, spv::decodeString(Operand)));
                   return;
                 }
                 Constant *Number =
                     ConstantInt::get(Type::getInt32Ty(R.Context), Operand[0]);
                 if (spv::categoryOf(Kind) == spv::Category::Id)
                   Number = R.Constants.get(Operand[0]);
                 if (Number)
                   Result.push_back(ConstantAsMetadata::get(Number));
               });
}

MDNode *spirv::decorationList(ModuleReader &R, spv::Id Target) {
  SmallVector<Metadata *, 4> List;
  for (const DecorationUse &Use : R.Decorations.of(Target)) {
    // Consumers expect only literals here. These take ids, and have a form in
    // IR.
    if (is_contained({Decoration::AliasScopeINTEL, Decoration::NoAliasINTEL,
                      Decoration::AlignmentId, Decoration::MaxByteOffsetId},
                     Use.kind()))
      continue;
    // The name of the conversion says this.
    if (Use.kind() == Decoration::SaturatedToLargestFloat8NormalConversionEXT)
      continue;
    SmallVector<Metadata *, 4> Operands;
    appendAsMetadata(R, *Use.Source, Use.words().data(), Operands);
    List.push_back(MDNode::get(R.Context, Operands));
  }
  return MDNode::get(R.Context, List);
}

/// Null if the IR says all there is to say.
static MDNode *decorationsToAttach(ModuleReader &R, spv::Id Target,
                                   bool IsConversion) {
  auto HasIRForm = [&](const DecorationUse &Use) {
    if (Use.kind() == Decoration::FPRoundingMode)
      return IsConversion;
    if (hasExtensionForm(Use.kind()))
      return true;
    return is_contained(
        {Decoration::Alignment, Decoration::AlignmentId, Decoration::BuiltIn,
         Decoration::Constant, Decoration::FPFastMathMode,
         Decoration::FuncParamAttr, Decoration::LinkageAttributes,
         Decoration::NoSignedWrap, Decoration::NoUnsignedWrap,
         Decoration::SaturatedConversion,
         Decoration::SaturatedToLargestFloat8NormalConversionEXT,
         Decoration::UserSemantic, Decoration::AliasScopeINTEL,
         Decoration::NoAliasINTEL, Decoration::ArgumentAttributeINTEL,
         Decoration::ReferencedIndirectlyINTEL},
        Use.kind());
  };
  ArrayRef<DecorationUse> Uses = R.Decorations.of(Target);
  if (Uses.empty() || !R.Target->Has.PassesOnDecorations ||
      (!R.isFriendly() && all_of(Uses, HasIRForm)))
    return nullptr;
  return decorationList(R, Target);
}

void spirv::attachDecorations(ModuleReader &R, spv::Id Target,
                              GlobalObject &Global) {
  if (MDNode *List = decorationsToAttach(R, Target, /*IsConversion=*/false))
    Global.setMetadata(DecorationsMetadata, List);
}

void spirv::applyDecorations(ModuleReader &R, spv::Id Target, Instruction &I) {
  for (const DecorationUse &Use : R.Decorations.of(Target)) {
    if (Use.kind() == Decoration::FPFastMathMode && isa<FPMathOperator>(I))
      I.setFastMathFlags(fastMathFlags(Use.parameters()[0]));
    if (Use.kind() == Decoration::FPMaxErrorDecorationINTEL)
      readMaxError(I, Use.parameters()[0]);
    // A longer expansion has no single instruction for the flag.
    if (!isa<OverflowingBinaryOperator>(I))
      continue;
    if (Use.kind() == Decoration::NoSignedWrap)
      I.setHasNoSignedWrap();
    if (Use.kind() == Decoration::NoUnsignedWrap)
      I.setHasNoUnsignedWrap();
  }
  R.Aliasing.applyDecorations(Target, I);
  if (isa<FPMathOperator>(I) &&
      R.Decorations.has(Target, Decoration::NoContraction)) {
    I.setHasAllowContract(false);
    I.setHasAllowReassoc(false);
  }
  bool IsConversion = isNumericConversion(R.Current->Opcode);
  if (MDNode *List = decorationsToAttach(R, Target, IsConversion))
    I.setMetadata(DecorationsMetadata, List);
}
