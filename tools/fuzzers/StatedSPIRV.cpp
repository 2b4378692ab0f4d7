//===- StatedSPIRV.cpp - Make IR that states SPIR-V itself ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The seeds call few of the grammar's instructions, and a change of tokens
// seldom finds another. So this writes a small kernel around any instruction,
// decoration or execution mode, with types that its signature mostly takes.
//
//===----------------------------------------------------------------------===//

#include "Fuzzing.h"

#include "Builtins/Builtin.h"
#include "libSPIRV/Policy.h"
#include "libSPIRV/Verify/Signatures.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::spv;
using verify::Expect;
namespace trait = verify::trait;

namespace {

class Generator {
public:
  explicit Generator(fuzz::Random &Rng) : Rng(Rng) { Allowed.allowAll(); }

  std::string run();

private:
  std::string scalar(uint32_t Traits);
  std::string opaque(Op Opcode);
  std::string type(Expect E);
  std::string value(const std::string &Type, bool IsConstant);
  const Entry &enumerant(OperandKind Kind);
  void addLiterals(OperandKind Kind, SmallVectorImpl<std::string> &List);
  std::string call();
  std::string node(OperandKind Kind, StringRef First = "");
  std::string decorations(StringRef Separator);

  fuzz::Random &Rng;
  Policy Allowed;
  /// Most operands share these, as most instructions want.
  unsigned Lanes = Rng.pick(std::array{2U, 3U, 4U, 4U, 4U, 8U, 16U});
  bool PrefersVectors = Rng.oneIn(2);
  std::string Result, Previous;
  SmallVector<std::string> Parameters;
  std::string Declaration;
};

} // namespace

std::string Generator::scalar(uint32_t Traits) {
  static constexpr std::pair<StringLiteral, uint32_t> Scalars[] = {
      {"i32", trait::Int | trait::Bits32},
      {"float", trait::Float | trait::Bits32},
      {"i64", trait::Int | trait::Bits64},
      {"ptr", trait::Pointer | trait::OtherWidth},
      {"i1", trait::Bool | trait::OtherWidth},
      {"i16", trait::Int | trait::Bits16},
      {"half", trait::Float | trait::Bits16},
      {"i8", trait::Int | trait::Bits8},
      {"double", trait::Float | trait::Bits64},
      {"bfloat", trait::Float | trait::Bits16}};
  for (unsigned Tries = 0; Tries != 64; ++Tries) {
    auto [Name, Has] =
        Scalars[Rng.below(Rng.oneIn(2) ? 4 : std::size(Scalars))];
    if (Has & ~Traits)
      continue;
    if (Name != "ptr")
      return Name.str();
    return formatv("ptr addrspace({0})", Rng.below(Rng.oneIn(8) ? 10 : 5));
  }
  return Traits & trait::Void ? "void" : "i32";
}

std::string Generator::opaque(Op Opcode) {
  auto Seldom = [&](size_t Bound) {
    return Rng.oneIn(4) ? Rng.below(Bound) : 0;
  };
  std::string Text =
      ("target(\"spirv." + nameOf(Opcode).drop_front(4) + "\"").str();
  if (Opcode == Op::TypeImage || Opcode == Op::TypeSampledImage ||
      Opcode == Op::TypeVmeImageINTEL) {
    Text += ", " + (Rng.oneIn(6) ? scalar(~trait::Pointer) : "void");
    Text += ", " + utostr(Rng.oneIn(2) ? 1 : Rng.below(7));
    for (size_t Bound : {3, 2, 2, 3, 2, 3})
      Text += ", " + utostr(Seldom(Bound));
  } else if (Opcode == Op::TypeCooperativeMatrixKHR) {
    Text += ", " + scalar(~(trait::Pointer | trait::Bool));
    Text += ", " + utostr(3 - Seldom(4)) + ", 8, 8, ";
    Text += utostr(Rng.below(3));
  } else if (!operandsOf(Opcode).empty()) {
    Text += ", " + utostr(Rng.below(3));
  }
  return Text + ")";
}

std::string Generator::type(Expect E) {
  if (E.isEmpty() || !E.Traits || Rng.oneIn(24))
    E = verify::Value;
  if (E.Flags & Expect::IsSame && Result != "void")
    return Result;
  if (E.Flags & Expect::IsPrevious)
    return Previous;
  if (E.Flags & Expect::IsSize)
    return "i64";
  if (E.Declared == Op::TypePointer || E.Declared == Op::TypeUntypedPointerKHR)
    return scalar(verify::Pointer.Traits);
  if (E.Declared == Op::TypeStruct || E.Declared == Op::TypeMatrix ||
      (E.Declared == Op::Nop && E.Traits & trait::Aggregate && Rng.oneIn(6)))
    return formatv(Rng.oneIn(2) ? "{{{0}, {0} }" : "[2 x {0}]",
                   scalar(~trait::Void));
  if (E.Declared != Op::Nop)
    return opaque(E.Declared);
  if (E.Traits & trait::Cooperative && Rng.oneIn(10))
    return opaque(Op::TypeCooperativeMatrixKHR);
  if (E.Traits & trait::Opaque && Rng.oneIn(8))
    return opaque(Rng.pick(std::array{Op::TypeImage, Op::TypeSampler,
                                      Op::TypeEvent, Op::TypePipe}));
  std::string Element = scalar(E.Traits);
  bool IsVector = E.Traits & trait::Vector && (!(E.Traits & trait::Single) ||
                                               PrefersVectors != Rng.oneIn(8));
  if (!IsVector || (Element[0] == 'p' && E.Traits & trait::Single))
    return Element;
  return formatv("<{0} x {1}>", Rng.oneIn(8) ? 1 + Rng.below(5) : Lanes,
                 Element);
}

/// A constant, or a new parameter of the kernel, with its type.
std::string Generator::value(const std::string &Type, bool IsConstant) {
  Previous = Type;
  if (IsConstant && Type[0] == 'i' && Type != "i1")
    return Type + " " +
           utostr(Rng.oneIn(6) ? Rng.number() % 4096 : Rng.below(5));
  if (IsConstant)
    return Type + (Rng.oneIn(2) ? " zeroinitializer" : " poison");
  return Parameters.emplace_back(Type + " %a" + utostr(Parameters.size()));
}

const Entry &Generator::enumerant(OperandKind Kind) {
  ArrayRef<Entry> All = enumerants(Kind).entries();
  for (unsigned Tries = 0;; ++Tries)
    if (const Entry &E = All[Rng.below(All.size())];
        Tries == 16 || Allowed.allows(Kind, E.Number))
      return E;
}

/// Adds an operand of metadata or of a call, and its parameters if it has any.
void Generator::addLiterals(OperandKind Kind,
                            SmallVectorImpl<std::string> &List) {
  if (Kind == OperandKind::LiteralString) {
    List.push_back("!\"a\"");
  } else if (categoryOf(Kind) == Category::Id && Rng.oneIn(2)) {
    List.push_back(value(type(verify::Numbers), /*IsConstant=*/true));
  } else if (categoryOf(Kind) != Category::ValueEnum &&
             categoryOf(Kind) != Category::BitEnum) {
    List.push_back(value("i32", /*IsConstant=*/true));
  } else {
    const Entry &E = enumerant(Kind);
    List.push_back("i32 " + utostr(E.Number));
    for (OperandLayout Parameter : E.operands())
      addLiterals(Parameter.Kind, List);
  }
}

std::string Generator::call() {
  const Entry *Info = nullptr;
  const verify::Signature *Expected = nullptr;
  std::string Name = "@__spirv_";
  if (Rng.oneIn(6)) {
    ArrayRef<Entry> All = openCLInstructions().entries();
    Info = &All[Rng.below(All.size())];
    Expected = verify::findSignature(static_cast<OpenCLStd>(Info->Number));
    Name += "ocl_";
  }
  while (!Expected) {
    // The core comes first, and the validator knows most about it.
    size_t Count = verify::signatures().size() / (Rng.oneIn(3) ? 1 : 2);
    const verify::SignatureRow &Row = verify::signatures()[Rng.below(Count)];
    Info = &infoOf(Row.Opcode);
    Expected = isCallable(Row.Opcode) ? &Row.Expected : nullptr;
  }
  Name += Info->name();
  if (Info->Class == OpClass::Conversion && Rng.oneIn(4))
    Name += Rng.pick(std::array{"_Rint_sat", "_Rint_rtz", "_Rfloat_rtp"});
  Previous = Result = "i32";
  Result = Expected->Result.isEmpty() ? "void" : type(Expected->Result);

  SmallVector<std::string> Arguments, Types;
  for (OperandLayout Operand : Info->operands()) {
    if (Operand.Count != Quantity::One && Rng.oneIn(2))
      break;
    Expect E = Expected->Operands[std::min<size_t>(Arguments.size(), 10)];
    if (categoryOf(Operand.Kind) != Category::Id)
      addLiterals(Operand.Kind, Arguments);
    else if (E.Flags & Expect::IsFunction)
      Arguments.push_back("ptr @f");
    else if (E.Flags & Expect::IsSemantics && !Rng.oneIn(4))
      Arguments.push_back(
          "i32 " + utostr(enumerant(OperandKind::MemorySemantics).Number));
    else
      Arguments.push_back(value(
          type(E), Rng.oneIn(6) !=
                       bool(E.Flags & (Expect::IsConstant | Expect::IsScope))));
  }
  for (StringRef Argument : Arguments)
    Types.push_back(Argument.rsplit(' ').first.str());
  std::string Callee = "spir_func " + Result + " " + Name;
  Declaration = "declare " + Callee + "(" + join(Types, ", ") + ")";
  return "call " + Callee + "(" + join(Arguments, ", ") + ")";
}

std::string Generator::node(OperandKind Kind, StringRef First) {
  SmallVector<std::string> Operands;
  addLiterals(Kind, Operands);
  return "!{" + First.str() + join(Operands, ", ") + "}";
}

/// An attachment of decorations, or more often nothing.
std::string Generator::decorations(StringRef Separator) {
  if (!Rng.oneIn(12))
    return "";
  std::string List = node(OperandKind::Decoration);
  if (Rng.oneIn(4))
    List += ", " + node(OperandKind::Decoration);
  return (Separator + "!spirv.Decorations !{" + List + "}").str();
}

std::string Generator::run() {
  std::string Text = "target triple = \"spir64\"\n", Call = call();
  Text += "@g = addrspace(1) global i32 0" + decorations(", ") + "\n";
  Text += "define spir_func void @f(ptr addrspace(4) %p)" + decorations(" ");
  Text += " {\n  %v = alloca i32" + decorations(", ") + "\n  ret void\n}\n";
  Text += "define spir_kernel void @k(" + join(Parameters, ", ") + ")";
  if (Rng.oneIn(12))
    Text += " !spirv.ParameterDecorations !{!{" +
            node(OperandKind::Decoration) + "}}";
  Text += " {\n  " + Call + decorations(", ") + "\n  ret void\n}\n";
  Text += Declaration + "\n";
  if (Rng.oneIn(8)) {
    Text += "!spirv.ExecutionMode = !{!0, !1}\n";
    for (StringRef Number : {"!0 = ", "!1 = "})
      Text +=
          Number.str() + node(OperandKind::ExecutionMode, "ptr @k, ") + "\n";
  }
  if (Rng.oneIn(24))
    Text += "!spirv.Capability = !{!2}\n!2 = " + node(OperandKind::Capability) +
            "\n";
  return Text;
}

std::string fuzz::makeStatedSPIRV(Random &Rng) { return Generator(Rng).run(); }
