//===- Annotations.cpp - Read decorations as annotations ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Annotations.h"
#include "Reader/ModuleReader.h"

using namespace llvm;
using namespace llvm::spirv;

using spv::Decoration;
using spv::DecorationUse;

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
