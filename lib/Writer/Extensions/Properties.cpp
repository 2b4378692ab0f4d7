//===- Properties.cpp - Write the tables of properties --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Extensions/Properties.h"

#include "Mapping/KernelMetadata.h"
#include "Mapping/Properties.h"
#include "Mapping/VectorCompute.h"
#include "Writer/Decorations.h"
#include "Writer/ModuleWriter.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;

namespace {

/// Finds the operands that the IR gives to the properties of one value.
class PropertySource {
public:
  PropertySource(ModuleWriter &W, const GlobalObject &Owner, unsigned ArgNo = 0)
      : W(W), Owner(Owner), ArgNo(ArgNo) {}

  /// The enumerant with its operands, if the property is to be written.
  template <typename Enum>
  std::optional<spv::Words> find(const PropertyRow<Enum> &Row) const {
    const MDNode *Node = metadata(Row.In, Row.Name);
    Attribute Given = attributes(Row.In).getAttribute(Row.Name);
    if (!Node && !Given.isValid())
      return std::nullopt;
    if (Row.Otherwise == IfForbidden::LeaveOut &&
        !W.Opts.Policy.allows(Row.Value))
      return std::nullopt;

    unsigned First = Row.In == Carrier::ArgumentMetadata ? ArgNo : 0;
    if (Row.Absent &&
        (numberAt(Node, First) == Row.Absent ||
         (Row.In == Carrier::ArgumentMetadata && !numberAt(Node, First))))
      return std::nullopt;

    ArrayRef<spv::OperandLayout> Layout = spv::operandsOf(Row.Value);
    spv::Words Result(Row.Value);
    if (!Node)
      return Result << fromAttribute(Given, Layout);
    if (!Row.SecondName.empty())
      return Result
             << fromMetadata(Row.Name, Node, 0, 1)
             << numberAt(metadata(Row.In, Row.SecondName), 0).value_or(0);
    return Result << fromMetadata(Row.Name, Node, First, Layout.size());
  }

private:
  const MDNode *metadata(Carrier In, StringRef Name) const {
    bool IsMetadata = In <= Carrier::VariableMetadata;
    return IsMetadata && Owner.hasMetadata() ? Owner.getMetadata(Name)
                                             : nullptr;
  }
  AttributeSet attributes(Carrier In) const;
  spv::Words fromMetadata(StringRef Name, const MDNode *Node, unsigned First,
                          unsigned Count) const;
  spv::Words fromAttribute(Attribute Given,
                           ArrayRef<spv::OperandLayout> Layout) const;

  ModuleWriter &W;
  const GlobalObject &Owner;
  unsigned ArgNo;
};

} // namespace

AttributeSet PropertySource::attributes(Carrier In) const {
  switch (In) {
  case Carrier::FunctionAttribute:
    return cast<Function>(Owner).getAttributes().getFnAttrs();
  case Carrier::ResultAttribute:
    return cast<Function>(Owner).getAttributes().getRetAttrs();
  case Carrier::ParameterAttribute:
    return cast<Function>(Owner).getAttributes().getParamAttrs(ArgNo);
  case Carrier::VariableAttribute:
    return cast<GlobalVariable>(Owner).getAttributes();
  default:
    return {};
  }
}

spv::Words PropertySource::fromMetadata(StringRef Name, const MDNode *Node,
                                        unsigned First, unsigned Count) const {
  spv::Words Numbers;
  for (unsigned I : seq(First, First + Count)) {
    // SYCL leaves out the sizes of the dimensions that a kernel does not have.
    if (!numberAt(Node, I) && (I == First || I < Node->getNumOperands()))
      W.Diags.invalid("!{0} does not hold 32-bit numbers", Name);
    Numbers << numberAt(Node, I).value_or(1);
  }
  return Numbers;
}

spv::Words
PropertySource::fromAttribute(Attribute Given,
                              ArrayRef<spv::OperandLayout> Layout) const {
  StringRef Text = Given.getValueAsString();
  if (Layout.empty() || (Layout.front().Count == spv::Quantity::Optional &&
                         (Text.empty() || Text == "0")))
    return {};
  spv::Word Number = 0;
  if (Text.getAsInteger(0, Number))
    W.Diags.invalid("the attribute \"{0}\" is not a 32-bit number",
                    Given.getKindAsString());
  return Number;
}

static void addRows(const PropertySource &Source,
                    std::initializer_list<Carrier> Carriers,
                    DecorationWriter &Decorations) {
  for (const DecorationProperty &Row : DecorationProperties)
    if (is_contained(Carriers, Row.In))
      if (std::optional<spv::Words> What = Source.find(Row))
        Decorations.add(*What);
}

void spirv::addProperties(ModuleWriter &W, const Function &F,
                          DecorationWriter &Decorations) {
  addRows({W, F},
          {Carrier::FunctionMetadata, Carrier::FunctionAttribute,
           Carrier::ResultAttribute},
          Decorations);
  addFloatControls(W, F, Decorations);
}

void spirv::addProperties(ModuleWriter &W, const Argument &Arg,
                          DecorationWriter &Decorations) {
  const Function &F = *Arg.getParent();
  PropertySource Source(W, F, Arg.getArgNo());
  if (F.getAttributes().hasParamAttrs(Arg.getArgNo()))
    addRows(Source, {Carrier::ParameterAttribute}, Decorations);
  if (!F.hasMetadata() || !Arg.getType()->isPointerTy())
    return;
  addRows(Source, {Carrier::ArgumentMetadata}, Decorations);

  constexpr auto Aligned = spv::FunctionParameterAttribute::RuntimeAlignedINTEL;
  if (numberAt(F.getMetadata(RuntimeAlignedMetadata), Arg.getArgNo()) == 1U &&
      W.Opts.Policy.allows(Aligned))
    Decorations.add({Decoration::FuncParamAttr, Aligned});
}

void spirv::addProperties(ModuleWriter &W, const GlobalVariable &Global,
                          DecorationWriter &Decorations) {
  if (!Global.hasMetadata() && !Global.hasAttributes())
    return;
  addRows({W, Global}, {Carrier::VariableMetadata, Carrier::VariableAttribute},
          Decorations);
  if (Global.hasAttribute(VolatileAttribute))
    Decorations.add(Decoration::Volatile);
}

void spirv::writeModeProperties(ModuleWriter &W, const Function &Kernel,
                                spv::Id Entry) {
  for (const ModeProperty &Row : ModeProperties)
    if (std::optional<spv::Words> Mode = PropertySource(W, Kernel).find(Row))
      addExecutionMode(W, Entry, *Mode);
  writeKernelAttributes(W, Kernel, Entry);
  writeFloatControlModes(W, Kernel, Entry);
}
