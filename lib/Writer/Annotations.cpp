//===- Annotations.cpp - Write clang's annotations ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Annotations.h"

#include "Mapping/Annotations.h"
#include "Writer/FunctionWriter.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::Op;

/// Consumers expect the arguments as "text: 1, 2, 3".
std::string AnnotationWriter::withArguments(StringRef Text,
                                            const Value *Arguments) {
  std::string Full = Text.str();
  const auto *Global = dyn_cast<GlobalVariable>(Arguments->stripPointerCasts());
  if (!Global || !Global->hasInitializer() ||
      !Global->getValueType()->isStructTy())
    return Full;
  for (unsigned I : seq(Global->getValueType()->getStructNumElements())) {
    const Constant *Member = Global->getInitializer()->getAggregateElement(I);
    StringRef String;
    Full += I ? ", " : ": ";
    if (const auto *Number = dyn_cast_or_null<ConstantInt>(Member))
      Full += toString(Number->getValue(), 10, Number->getBitWidth() > 1);
    else if (Member && Member->getType()->isPointerTy() &&
             getConstantStringInfo(Member, String))
      Full += String;
    else
      W.Opts.warn("an argument of the annotation '" + Text +
                  "' is left out: it is neither an integer nor a string");
  }
  return Full;
}

SmallVector<spv::Words, 2> AnnotationWriter::translate(const Value *Text,
                                                       const Value *Arguments) {
  StringRef Annotation;
  if (!Text->getType()->isPointerTy() ||
      !getConstantStringInfo(Text, Annotation)) {
    W.Diags.invalid("an annotation is not a constant string");
    return {};
  }

  ParsedAnnotation Parsed = parseAnnotation(Annotation, W.Opts.Policy);
  std::string Full;
  if (Parsed.Decorations.empty()) {
    Full = withArguments(Annotation, Arguments);
    Parsed.Others = {Full};
  }
  for (StringRef Other : Parsed.Others) {
    if (W.Opts.Policy.allows(Decoration::UserSemantic))
      Parsed.Decorations.emplace_back(Decoration::UserSemantic, Other);
    else
      W.Opts.warn("the annotation '" + Other +
                  "' is left out: it needs SPIR-V 1.4");
  }
  return std::move(Parsed.Decorations);
}

/// Another id for \p Pointer.
static Val sameAddress(FunctionWriter &FW, Val Pointer) {
  ModuleWriter &W = FW.W;
  if (!W.SPV.module().find(W.Types.get(Pointer.Ty), Op::TypeUntypedPointerKHR))
    return FW.emit(Op::PtrAccessChain, Pointer.Ty, {Pointer, FW.u32(0)});
  spv::Id Byte = W.Types.get(Type::getInt8Ty(W.M.getContext()));
  return FW.emit(Op::UntypedPtrAccessChainKHR, Pointer.Ty,
                 {Byte, Pointer, FW.u32(0)});
}

Val AnnotationWriter::write(FunctionWriter &FW, const CallInst &Call) {
  const Value *Annotated = Call.getArgOperand(0);
  Val Result = FW.value(Annotated);
  bool HasResult = !Call.getType()->isVoidTy();

  // A register only changes the timing of the circuit.
  if (StringRef Text; HasResult &&
                      getConstantStringInfo(Call.getArgOperand(1), Text) &&
                      Text == FPGARegAnnotation)
    return W.Opts.Policy.allows(Op::FPGARegINTEL)
               ? FW.emit(Op::FPGARegINTEL, Result.Ty, Result)
               : Result;
  if (Call.getIntrinsicID() == Intrinsic::annotation)
    return Result;

  SmallVector<spv::Words, 2> Decorations =
      translate(Call.getArgOperand(1), Call.getArgOperand(4));
  // What is said of these accesses must not reach the pointer's other users.
  if (HasResult && isPointer(Result.Ty) &&
      (isa<Constant>(Annotated) || !Annotated->hasOneUse()) &&
      any_of(Decorations, [](const spv::Words &What) {
        return describesAccess(static_cast<Decoration>(What[0]));
      }))
    Result = sameAddress(FW, Result);
  for (const spv::Words &What : Decorations)
    Pending.emplace_back(Result, What);
  return Result;
}

void AnnotationWriter::addGlobalAnnotations() {
  const GlobalVariable *List = W.M.getNamedGlobal("llvm.global.annotations");
  if (!List || !List->hasInitializer())
    return;
  W.Current = List;
  for (const Value *Operand : List->getInitializer()->operands()) {
    const auto *Entry = dyn_cast<ConstantStruct>(Operand);
    if (!Entry || Entry->getNumOperands() < 2) {
      W.Diags.invalid("an annotation has no target or no text");
      return;
    }
    const Value *Annotated = Entry->getOperand(0)->stripPointerCasts();
    spv::Id Target = 0;
    if (const auto *F = dyn_cast<Function>(Annotated))
      Target = W.Functions.idOf(*F);
    else if (const auto *Global = dyn_cast<GlobalVariable>(Annotated))
      Target = W.Globals.all().lookup(Global);
    if (!Target)
      continue;
    for (const spv::Words &What :
         translate(Entry->getOperand(1), Entry->operands().end()[-1]))
      Pending.emplace_back(Target, What);
  }
}

/// The operands of an OpDecorate that no other may repeat.
static ArrayRef<spv::Word> keyOf(ArrayRef<spv::Word> Operands) {
  switch (static_cast<Decoration>(Operands[1])) {
  case Decoration::UserSemantic:
    return Operands;
  case Decoration::CacheControlLoadINTEL:
  case Decoration::CacheControlStoreINTEL:
    return Operands.take_front(3);
  default:
    return Operands.take_front(2);
  }
}

void AnnotationWriter::finish() {
  if (!W.Diags.failed())
    addGlobalAnnotations();
  if (Pending.empty())
    return;

  // A later annotation overrides an earlier one: SYCL puts its default first.
  DenseMap<ArrayRef<spv::Word>, const spv::Words *> Last;
  for (const spv::Words &Operands : Pending)
    Last[keyOf(Operands)] = &Operands;
  for (const spv::Instruction &I :
       W.SPV.module().section(spv::Section::Annotations))
    if (I.Opcode == Op::Decorate)
      Last.erase(keyOf(I.operands()));
  for (const spv::Words &Operands : Pending)
    if (Last.lookup(keyOf(Operands)) == &Operands)
      W.SPV.decorate(Operands[0], ArrayRef<spv::Word>(Operands).drop_front());
}
