//===- Decorations.cpp - Write decorations --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Decorations.h"

#include "Mapping/Attributes.h"
#include "Mapping/KernelMetadata.h"
#include "Writer/Extensions/Properties.h"
#include "Writer/ModuleWriter.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::Op;

DecorationWriter::DecorationWriter(ModuleWriter &W, spv::Id Target)
    : DecorationWriter(
          W, Target, W.SPV.module().section(spv::Section::Annotations).size()) {
}

void DecorationWriter::add(const spv::Words &What) {
  W.SPV.decorate(Target, What);
}

void DecorationWriter::addHint(const spv::Words &What) {
  if (W.Opts.Policy.allows(static_cast<Decoration>(What[0])))
    add(What);
}

void DecorationWriter::addAlignment(MaybeAlign Alignment) {
  if (Alignment && !isUInt<32>(Alignment->value()))
    W.Diags.unsupported("SPIR-V cannot state an alignment of {0} bytes",
                        Alignment->value());
  else if (Alignment)
    add({Decoration::Alignment, Alignment->value()});
}

/// Whether \p Arg is only loaded from and stored to, in its first \p Bytes.
static bool staysWithin(const Argument &Arg, uint64_t Bytes) {
  const DataLayout &Layout = Arg.getParent()->getParent()->getDataLayout();
  SmallVector<std::pair<const Value *, APInt>> Worklist = {
      {&Arg, APInt(Layout.getIndexTypeSizeInBits(Arg.getType()), 0)}};
  while (!Worklist.empty()) {
    auto [Pointer, Offset] = Worklist.pop_back_val();
    for (const Use &U : Pointer->uses()) {
      const auto *GEP = dyn_cast<GEPOperator>(U.getUser());
      if (APInt Further = Offset;
          GEP && GEP->accumulateConstantOffset(Layout, Further)) {
        Worklist.emplace_back(GEP, Further);
        continue;
      }
      const auto *Access = cast<Instruction>(U.getUser());
      bool IsAddress =
          isa<LoadInst>(Access) ||
          (isa<StoreInst>(Access) &&
           U.getOperandNo() == StoreInst::getPointerOperandIndex());
      if (!IsAddress || Offset.ugt(Bytes) ||
          Layout.getTypeStoreSize(Access->getAccessType()) >
              Bytes - Offset.getZExtValue())
        return false;
    }
  }
  return true;
}

void DecorationWriter::addAttributes(const Argument &Arg) {
  AttributeSet Attributes =
      Arg.getParent()->getAttributes().getParamAttrs(Arg.getArgNo());
  for (const ParameterAttributeRow &Row : ParameterAttributes)
    if (Attributes.hasAttribute(Row.IR))
      add({Decoration::FuncParamAttr, Row.Value});
  if (Arg.hasNoCaptureAttr())
    add({Decoration::FuncParamAttr,
         spv::FunctionParameterAttribute::NoCapture});
  addAlignment(Attributes.getAlignment());
  // The attribute is a lower bound on what may be accessed and the decoration
  // an
  // upper one, though consumers take them as the same. So both must hold.
  if (uint64_t Bytes = Attributes.getDereferenceableBytes();
      Bytes && isUInt<32>(Bytes) && staysWithin(Arg, Bytes))
    addHint({Decoration::MaxByteOffset, Bytes});

  StringRef Qualifiers = argumentString(Arg, "kernel_arg_type_qual");
  if (Qualifiers.contains("volatile"))
    add(Decoration::Volatile);
  if (Qualifiers.contains("restrict") && !Arg.hasNoAliasAttr())
    add({Decoration::FuncParamAttr, spv::FunctionParameterAttribute::NoAlias});

  addProperties(W, Arg, *this);
  const MDNode *Lists =
      Arg.getParent()->getMetadata("spirv.ParameterDecorations");
  if (Lists && Arg.getArgNo() < Lists->getNumOperands())
    addListed(dyn_cast_or_null<MDNode>(Lists->getOperand(Arg.getArgNo())));
}

void DecorationWriter::addFlags(const Instruction &I) {
  const spv::Instruction *Written = W.SPV.module().find(Target);
  Op Opcode = Written ? Written->Opcode : Op::Nop;
  if (isa<OverflowingBinaryOperator>(I) &&
      is_contained({Op::IAdd, Op::ISub, Op::IMul, Op::ShiftLeftLogical},
                   Opcode)) {
    if (I.hasNoSignedWrap())
      addHint(Decoration::NoSignedWrap);
    if (I.hasNoUnsignedWrap())
      addHint(Decoration::NoUnsignedWrap);
  }

  spv::Word Mask =
      isa<FPMathOperator>(I) ? fastMathMask(I.getFastMathFlags()) : 0;
  if (!Mask)
    return;
  const spv::Policy &Policy = W.Opts.Policy;
  constexpr spv::Word Extended = spv::word(spv::FPFastMathMode::AllowContract,
                                           spv::FPFastMathMode::AllowReassoc);
  if (!Policy.allows(spv::FPFastMathMode::AllowContract))
    Mask &= ~Extended;
  // Before SPIR-V 1.6, only the binary operators take the decoration.
  bool IsBinary = I.isBinaryOp();
  bool IsLater = Opcode == Op::FNegate || Opcode == Op::ExtInst ||
                 (isa<FCmpInst>(I) && Opcode != Op::Nop);
  if (!Mask || !(IsBinary || (IsLater && Policy.allows(spv::Version::V1_6))))
    return;
  if (!IsBinary)
    W.SPV.requirements().require(spv::Version::V1_6, "FPFastMathMode");
  // More consumers take this than SPV_KHR_float_controls2, which also would do.
  if (constexpr auto Cap = spv::Capability::FPFastMathModeINTEL;
      (Mask & Extended) && Policy.allows(Cap))
    W.SPV.requirements().require(Cap, "FPFastMathMode");
  add({Decoration::FPFastMathMode, Mask});
}

void DecorationWriter::addListed(const MDNode *List) {
  if (!List)
    return;
  auto Written = [&] {
    return W.SPV.module().section(spv::Section::Annotations).drop_front(Since);
  };
  size_t NumOwn = Written().size();
  auto IsStated = [&](const spv::Words &What) {
    bool HasSeveral = What[0] == spv::word(Decoration::FuncParamAttr) ||
                      What[0] == spv::word(Decoration::UserSemantic);
    return any_of(enumerate(Written()), [&](auto Entry) {
      const spv::Instruction &I = Entry.value();
      return I[0] == Target &&
             (HasSeveral || Entry.index() >= NumOwn ? I.from(1).equals(What)
                                                    : I[1] == What[0]);
    });
  };
  for (const MDOperand &Entry : List->operands()) {
    std::optional<spv::Words> What = enumerantFromMetadata(
        W, spv::OperandKind::Decoration, dyn_cast_or_null<MDNode>(Entry));
    if (!What)
      return;
    auto Kind = static_cast<Decoration>(What->front());
    // The optimiser keeps the IR's forms of these true, but not the list.
    if (Kind == Decoration::LinkageAttributes ||
        Kind == Decoration::NoSignedWrap || Kind == Decoration::NoUnsignedWrap)
      continue;
    ArrayRef<spv::Capability> Needs =
        spv::enumerants(spv::OperandKind::Decoration)
            .find(What->front())
            ->availability()
            .capabilities();
    if (!Needs.empty() && all_of(Needs, spv::isGraphicsOnly))
      W.Opts.warn("the decoration " + spv::nameOf(Kind) +
                  " is left out: it is only for graphics modules");
    else if (!IsStated(*What))
      add(*What);
  }
}

std::optional<spv::Words> spirv::enumerantFromMetadata(ModuleWriter &W,
                                                       spv::OperandKind Kind,
                                                       const MDNode *Node,
                                                       unsigned First) {
  std::optional<spv::Word> Number = numberAt(Node, First);
  const spv::Entry *Info =
      Number ? spv::enumerants(Kind).find(*Number) : nullptr;
  if (!Info) {
    W.Diags.invalid("metadata names no known {0}", spv::nameOf(Kind));
    return std::nullopt;
  }

  spv::Words Result(*Number);
  unsigned Next = First + 1;
  bool Fits = true;
  for (spv::OperandLayout Operand : Info->operands()) {
    for (bool Due = Operand.Count == spv::Quantity::One;
         Fits && (Due || Next != Node->getNumOperands()); Due = false) {
      Metadata *Given = Next < Node->getNumOperands()
                            ? Node->getOperand(Next).get()
                            : nullptr;
      // An id may be wrapped in a node, and an enumerant may go by its name.
      if (const auto *Inner = dyn_cast_or_null<MDNode>(Given);
          Inner && Inner->getNumOperands() == 1)
        Given = Inner->getOperand(0);
      const spv::Entry *Named =
          spv::categoryOf(Operand.Kind) == spv::Category::ValueEnum
              ? spv::enumerants(Operand.Kind).find(stringAt(Node, Next))
              : nullptr;
      const auto *C = mdconst::dyn_extract_or_null<Constant>(Given);
      if (Operand.Kind == spv::OperandKind::LiteralString &&
          isa_and_present<MDString>(Given))
        Result << stringAt(Node, Next);
      else if (Named)
        Result << Named->Number;
      else if (spv::categoryOf(Operand.Kind) == spv::Category::Id && C)
        Result << W.Constants.get(C);
      else if (Operand.Kind != spv::OperandKind::LiteralString &&
               numberAt(Node, Next))
        Result << *numberAt(Node, Next);
      else
        Fits = false;
      ++Next;
      if (Operand.Count != spv::Quantity::Many)
        break;
    }
  }
  if (Fits && Next == Node->getNumOperands())
    return Result;
  W.Diags.invalid("metadata gives the wrong operands to the {0} {1}",
                  spv::nameOf(Kind), Info->name());
  return std::nullopt;
}
