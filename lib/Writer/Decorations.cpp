//===- Decorations.cpp - Write decorations --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Decorations.h"

#include "Mapping/Attributes.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"
#include "Support/Table.h"
#include "Writer/AccessBounds.h"
#include "Writer/Extensions/Properties.h"
#include "Writer/ModuleWriter.h"

#include "llvm/IR/Constants.h"

#include <set>

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::Op;

DecorationWriter::DecorationWriter(ModuleWriter &W, spv::Id Target)
    : DecorationWriter(
          W, Target, W.SPV.module().section(spv::Section::Annotations).size()) {
}

namespace {

/// What an id is, as a set of bits.
enum TargetKind : uint8_t {
  Variable = 1,
  PointerParameter = 2,
  OtherPointer = 4,
  /// A parameter or a function's result that is a number.
  PassedNumber = 8,
  /// The result of an instruction in a function's body, unless it is a pointer.
  Computed = 16,
  /// The specification's "memory object declaration".
  Declaration = Variable | PointerParameter,
  AnyPointer = Declaration | OtherPointer,
};

struct PromiseRow {
  Decoration Kind;
  uint8_t Targets;
};

} // namespace

/// The decorations that say nothing of any other target, or that a module means
/// the same without. See "Decoration" in section 3 of the specification.
static constexpr PromiseRow Promises[] = {
    {Decoration::Alignment, AnyPointer},
    {Decoration::AlignmentId, AnyPointer},
    {Decoration::MaxByteOffset, AnyPointer},
    {Decoration::MaxByteOffsetId, AnyPointer},
    {Decoration::Volatile, AnyPointer},
    {Decoration::Coherent, AnyPointer},
    {Decoration::Restrict, Declaration},
    {Decoration::Aliased, Declaration},
    {Decoration::NonReadable, Declaration},
    // Only for the images and buffers of graphics, and for private variables.
    {Decoration::NonWritable, 0},
    {Decoration::Constant, Variable},
    {Decoration::FPFastMathMode, Computed},
    {Decoration::FPRoundingMode, Computed},
    {Decoration::SaturatedConversion, Computed},
    {Decoration::FuncParamAttr, PointerParameter},
};

static unsigned kindOf(const spv::Module &SPV, const spv::Instruction &I) {
  if (spv::isVariable(I.Opcode))
    return Variable;
  const spv::Instruction *T = SPV.find(I.Type);
  Op TypeOpcode = T ? T->Opcode : Op::Nop;
  bool IsParameter = I.Opcode == Op::FunctionParameter;
  if (I.Opcode != Op::Function &&
      is_contained({Op::TypePointer, Op::TypeUntypedPointerKHR}, TypeOpcode))
    return IsParameter ? PointerParameter : OtherPointer;
  if (I.Opcode != Op::Function && !IsParameter)
    return Computed;
  return is_contained({Op::TypeBool, Op::TypeInt, Op::TypeVector}, TypeOpcode)
             ? PassedNumber
             : 0;
}

/// Whether \p What is a promise that \p Target cannot have: NoAlias on a
/// result, say, or an alignment on a pointer that has turned out to be an
/// image.
static bool isMisplaced(const spv::Module &SPV, spv::Id Target,
                        const spv::Words &What) {
  const PromiseRow *Row =
      findRow(Promises, &PromiseRow::Kind, static_cast<Decoration>(What[0]));
  const spv::Instruction *I = Row ? SPV.find(Target) : nullptr;
  if (!I)
    return false;
  using spv::FunctionParameterAttribute;
  bool Extends = Row->Kind == Decoration::FuncParamAttr &&
                 is_contained({FunctionParameterAttribute::Zext,
                               FunctionParameterAttribute::Sext},
                              static_cast<FunctionParameterAttribute>(What[1]));
  return !(kindOf(SPV, *I) & (Extends ? +PassedNumber : Row->Targets));
}

void DecorationWriter::add(const spv::Words &What) {
  if (!isMisplaced(W.SPV.module(), Target, What))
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
  // an upper one, though consumers take them as the same. So both must hold.
  if (uint64_t Bytes = Attributes.getDereferenceableBytes();
      Bytes && isUInt<32>(Bytes) && staysWithin(W, Arg, Bytes))
    addHint({Decoration::MaxByteOffset, Bytes});

  StringRef Qualifiers = argumentString(Arg, "kernel_arg_type_qual");
  if (Qualifiers.contains("volatile"))
    add(Decoration::Volatile);
  if (Qualifiers.contains("restrict") && !Arg.hasNoAliasAttr())
    add({Decoration::FuncParamAttr, spv::FunctionParameterAttribute::NoAlias});

  addProperties(W, Arg, *this);
  const MDNode *Lists =
      Arg.getParent()->getMetadata(ParameterDecorationsMetadata);
  if (Lists && Arg.getArgNo() < Lists->getNumOperands())
    addListed(dyn_cast_or_null<MDNode>(Lists->getOperand(Arg.getArgNo())));
}

Op DecorationWriter::opcode() const {
  const spv::Instruction *Written = W.SPV.module().find(Target);
  return Written ? Written->Opcode : Op::Nop;
}

bool DecorationWriter::has(Decoration Kind) const {
  return any_of(
      W.SPV.module().section(spv::Section::Annotations).drop_front(Since),
      [&](const spv::Instruction &I) {
        return I[0] == Target && I.as<Decoration>(1) == Kind;
      });
}

/// The enumerant whose number is the operand \p Index of \p Node, or null.
static const spv::Entry *enumerantAt(spv::OperandKind Kind, const MDNode *Node,
                                     unsigned Index = 0) {
  std::optional<spv::Word> Number = numberAt(Node, Index);
  return Number ? spv::enumerants(Kind).find(*Number) : nullptr;
}

/// The optimiser keeps the IR's forms of these true, but not a list's.
static bool isLeftToIR(const spv::Words &What) {
  using spv::FunctionParameterAttribute;
  auto Kind = static_cast<Decoration>(What[0]);
  if (Kind == Decoration::FuncParamAttr)
    return is_contained(
        {FunctionParameterAttribute::ByVal, FunctionParameterAttribute::Sret},
        static_cast<FunctionParameterAttribute>(What[1]));
  return is_contained({Decoration::LinkageAttributes, Decoration::NoSignedWrap,
                       Decoration::NoUnsignedWrap},
                      Kind);
}

/// The other decorations are promises and hints, which may be left out.
static bool changesResults(Decoration Kind) {
  return is_contained({Decoration::BuiltIn, Decoration::SpecId,
                       Decoration::Volatile, Decoration::Coherent,
                       Decoration::FPRoundingMode,
                       Decoration::SaturatedConversion,
                       Decoration::SaturatedToLargestFloat8NormalConversionEXT},
                      Kind);
}

void DecorationWriter::addListed(const MDNode *List) {
  if (!List)
    return;
  // The kinds that the IR itself has settled, and all that is written.
  SmallVector<spv::Word> Settled;
  std::set<SmallVector<spv::Word, 12>> Written;
  for (const spv::Instruction &I :
       W.SPV.module().section(spv::Section::Annotations).drop_front(Since)) {
    if (I[0] != Target)
      continue;
    Written.emplace(I.from(1));
    if (!is_contained({Decoration::FuncParamAttr, Decoration::UserSemantic},
                      I.as<Decoration>(1)))
      Settled.push_back(I[1]);
  }
  for (const MDOperand &Entry : List->operands()) {
    const auto *Node = dyn_cast_or_null<MDNode>(Entry);
    const spv::ClientAPI &API = W.Opts.Policy.api();
    const spv::Entry *Info = enumerantAt(spv::OperandKind::Decoration, Node);
    if (Info && !API.has(*Info)) {
      W.Opts.warn("the decoration " + Info->name() +
                  " is left out: it is only for " + API.ForeignModules);
      continue;
    }
    std::optional<spv::Words> What =
        enumerantFromMetadata(W, spv::OperandKind::Decoration, Node);
    if (!What)
      return;
    if (isLeftToIR(*What) || is_contained(Settled, What->front()) ||
        !Written.insert(*What).second)
      continue;
    auto Kind = static_cast<Decoration>(What->front());
    if (changesResults(Kind) || W.SPV.suits(Target, *What))
      add(*What);
    else
      W.Opts.warn("the decoration " + spv::nameOf(Kind) +
                  " is left out: it is not valid on this Op" +
                  spv::nameOf(opcode()));
  }
}

void spirv::writeListedConstants(ModuleWriter &W, const MDNode *List) {
  for (unsigned I = 0; List && I != List->getNumOperands(); ++I) {
    const auto *Node = dyn_cast_or_null<MDNode>(List->getOperand(I));
    const spv::Entry *Info = enumerantAt(spv::OperandKind::Decoration, Node);
    if (Info && Info->takesIds())
      enumerantFromMetadata(W, spv::OperandKind::Decoration, Node);
  }
}

std::optional<spv::Words> spirv::enumerantFromMetadata(ModuleWriter &W,
                                                       spv::OperandKind Kind,
                                                       const MDNode *Node,
                                                       unsigned First) {
  const spv::Entry *Info = enumerantAt(Kind, Node, First);
  if (!Info) {
    W.Diags.invalid("metadata names no known {0}", spv::nameOf(Kind));
    return std::nullopt;
  }

  spv::Words Result(Info->Number);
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
        Result << W.SPV.literal(stringAt(Node, Next));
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
