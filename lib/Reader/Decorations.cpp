//===- Decorations.cpp - Read decorations ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Annotations.h"
#include "Mapping/Attributes.h"
#include "Mapping/Table.h"
#include "Reader/Extensions/Properties.h"
#include "Reader/ModuleReader.h"
#include "Support/Compat.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/IR/IRBuilder.h"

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
  return Constant ? R.Constants.integer(*Constant).value_or(0) : 0;
}

MaybeAlign spirv::alignmentOf(ModuleReader &R, spv::Id Target) {
  return checkedAlignment(
      R, numberFrom(R, Target, Decoration::Alignment, Decoration::AlignmentId));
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

  if (IsPointer && R.SPV.Generator >> 16 == spv::KhronosTranslator)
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
  if (Uses.empty() || (!R.isFriendly() && all_of(Uses, HasIRForm)))
    return nullptr;
  return decorationList(R, Target);
}

void spirv::attachDecorations(ModuleReader &R, spv::Id Target,
                              GlobalObject &Global) {
  if (MDNode *List = decorationsToAttach(R, Target, /*IsConversion=*/false))
    Global.setMetadata("spirv.Decorations", List);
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
  bool IsConversion =
      spv::infoOf(R.Current->Opcode).Class == spv::OpClass::Conversion;
  if (MDNode *List = decorationsToAttach(R, Target, IsConversion))
    I.setMetadata("spirv.Decorations", List);
}

static SmallVector<std::string, 1> annotationsFor(ArrayRef<DecorationUse> Uses,
                                                  const Value &Annotated) {
  // A kernel has this in its metadata.
  const auto *Arg = dyn_cast<Argument>(&Annotated);
  bool SkipsLocation =
      Arg && Arg->getParent() &&
      Arg->getParent()->getCallingConv() == CallingConv::SPIR_KERNEL;

  SmallVector<std::string, 1> Texts;
  SmallVector<ArrayRef<spv::Word>> Spelled;
  for (const DecorationUse &Use : Uses) {
    if (Use.kind() == Decoration::UserSemantic)
      Texts.push_back(spv::decodeString(Use.parameters()));
    else if (hasAnnotationForm(Use.kind()) &&
             !(SkipsLocation && Use.kind() == Decoration::BufferLocationINTEL))
      Spelled.push_back(Use.words());
  }
  if (!Spelled.empty())
    Texts.insert(Texts.begin(), printAnnotation(Spelled));
  return Texts;
}

Constant *AnnotationReader::text(StringRef Text) {
  Constant *&Known = Texts[Text];
  if (Known)
    return Known;
  Constant *Characters = ConstantDataArray::getString(R.Context, Text);
  auto *Global =
      new GlobalVariable(R.M, Characters->getType(), /*isConstant=*/true,
                         GlobalValue::PrivateLinkage, Characters, ".annotation",
                         nullptr, GlobalValue::NotThreadLocal, 0);
  Global->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
  Global->setSection("llvm.metadata");
  return Known = Global;
}

void AnnotationReader::annotate(spv::Id Target, GlobalObject &Global) {
  for (StringRef Annotation :
       annotationsFor(R.Decorations.of(Target), Global)) {
    // SPIR-V keeps neither the file, the line nor separate arguments.
    Constant *Text = text(Annotation);
    Constant *Unknown = PoisonValue::get(Text->getType());
    GlobalAnnotations.push_back(ConstantStruct::getAnon(
        {ConstantExpr::getPointerBitCastOrAddrSpaceCast(&Global,
                                                        Text->getType()),
         Text, Unknown, PoisonValue::get(Type::getInt32Ty(R.Context)),
         Unknown}));
  }
}

Value *AnnotationReader::call(IRBuilderBase &B, Intrinsic::ID ID, Value *V,
                              StringRef Text) {
  Constant *String = text(Text);
  Constant *Unknown = PoisonValue::get(String->getType());
  Value *Arguments[] = {V, String, Unknown, PoisonValue::get(B.getInt32Ty()),
                        Unknown};
  // The annotation of an integer has no arguments of its own.
  return B.CreateIntrinsic(
      ID, {V->getType(), String->getType()},
      ArrayRef(Arguments).drop_back(ID == Intrinsic::annotation));
}

Value *AnnotationReader::annotateValue(IRBuilderBase &B, Value *V,
                                       StringRef Text) {
  return call(B,
              V->getType()->isPointerTy() ? Intrinsic::ptr_annotation
                                          : Intrinsic::annotation,
              V, Text);
}

Value *AnnotationReader::annotate(IRBuilderBase &B,
                                  ArrayRef<DecorationUse> Uses,
                                  Value *Pointer) {
  for (StringRef Text : annotationsFor(Uses, *Pointer)) {
    if (isa<AllocaInst, Argument>(Pointer))
      call(B, Intrinsic::var_annotation, Pointer, Text);
    else
      Pointer = annotateValue(B, Pointer, Text);
  }
  return Pointer;
}

Value *AnnotationReader::annotate(IRBuilderBase &B, spv::Id Target,
                                  Value *Pointer) {
  return annotate(B, R.Decorations.of(Target), Pointer);
}

Value *AnnotationReader::annotateMember(IRBuilderBase &B, spv::Id Struct,
                                        spv::Word Member, Value *Pointer) {
  ArrayRef<DecorationUse> All = R.Decorations.ofMembers(Struct);
  const DecorationUse *First = partition_point(
      All, [&](const DecorationUse &Use) { return Use.Member < Member; });
  return annotate(
      B, ArrayRef(First, All.end()).take_while([&](const DecorationUse &Use) {
        return Use.Member == Member;
      }),
      Pointer);
}

void AnnotationReader::finish() {
  if (GlobalAnnotations.empty())
    return;
  auto *T =
      ArrayType::get(GlobalAnnotations[0]->getType(), GlobalAnnotations.size());
  auto *List = new GlobalVariable(
      R.M, T, /*isConstant=*/false, GlobalValue::AppendingLinkage,
      ConstantArray::get(T, GlobalAnnotations), "llvm.global.annotations",
      nullptr, GlobalValue::NotThreadLocal, 0);
  List->setSection("llvm.metadata");
}
