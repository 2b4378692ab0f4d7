//===- Verifier.cpp - Check each instruction as it is added ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Verify/Verifier.h"
#include "libSPIRV/Verify/ModuleRules.h"
#include "libSPIRV/Verify/Rules.h"

#include "llvm/ADT/StringExtras.h"

namespace llvm::spirv::spv {

using namespace verify;

Verifier::Verifier(const Module &M)
    : Known(M), Functions(Known), Forms(signatures().size()) {}

static constexpr uint16_t bit(Section S) { return 1 << word(S); }

/// See section 2.4, "Logical Layout of a Module".
static uint16_t sectionsOf(const Entry &Info) {
  auto Opcode = static_cast<Op>(Info.Number);
  switch (Opcode) {
  case Op::ExtInstImport:
    return bit(Section::Imports);
  case Op::MemoryModel:
    return bit(Section::MemoryModel);
  case Op::EntryPoint:
    return bit(Section::EntryPoints);
  case Op::ExecutionMode:
  case Op::ExecutionModeId:
    return bit(Section::ExecutionModes);
  case Op::Name:
  case Op::MemberName:
    return bit(Section::Names);
  case Op::ModuleProcessed:
    return bit(Section::Processed);
  case Op::AliasDomainDeclINTEL:
  case Op::AliasScopeDeclINTEL:
  case Op::AliasScopeListDeclINTEL:
    return bit(Section::Aliasing);
  case Op::ConstantPipeStorage:
  case Op::ConstantFunctionPointerINTEL:
  case Op::AsmTargetINTEL:
  case Op::AsmINTEL:
    return bit(Section::Globals);
  case Op::Undef:
  case Op::Line:
  case Op::NoLine:
  case Op::ExtInst:
  case Op::ExtInstWithForwardRefsKHR:
  case Op::Variable:
  case Op::UntypedVariableKHR:
    return bit(Section::Globals) | bit(Section::Functions);
  default:
    break;
  }
  if (Info.Class == OpClass::Debug)
    return bit(Section::Sources);
  if (Info.Class == OpClass::Annotation)
    return bit(Section::Annotations);
  return Info.Class == OpClass::ConstantCreation || declaresType(Opcode)
             ? bit(Section::Globals)
             : bit(Section::Functions);
}

Verifier::Form Verifier::formOf(const Entry &Info, const Signature &Expected) {
  Form F;
  F.Expected = &Expected;
  bool IsBounded = true;
  for (OperandLayout Operand : Info.operands()) {
    F.MinOperands += Operand.Count == Quantity::One;
    // Requirements walks the parameters of enumerants, and counts them.
    IsBounded &= Operand.Count != Quantity::Many &&
                 (categoryOf(Operand.Kind) == Category::Id ||
                  Operand.Kind == OperandKind::LiteralInteger);
  }
  F.MaxOperands = IsBounded ? Info.operands().size() : UINT32_MAX;
  for (auto [Index, Operand] : enumerate(Expected.Operands))
    if (Operand.Flags & Expect::IsFunction)
      F.FunctionAt = Index;
  return F;
}

LLVM_ATTRIBUTE_NOINLINE Verifier::Form
Verifier::formOf(const SignatureRow &Row) {
  const Entry &Info = infoOf(Row.Opcode);
  Form F = formOf(Info, Row.Expected);
  F.Sections = sectionsOf(Info);
  F.HasType = Info.HasType;
  F.ShapesFunction = FunctionChecker::shapesFunction(Row.Opcode);
  F.DeclaresType = declaresType(Row.Opcode);
  return F;
}

// add() runs for every instruction, and calls would be a good part of its time.
// So its steps are inlined, and what is rare is kept out of line.

LLVM_ATTRIBUTE_ALWAYS_INLINE const Verifier::Form *
Verifier::findForm(Op Opcode) {
  unsigned Row = rowNumberOf(Opcode);
  if (!Row)
    return nullptr;
  Form &F = Forms[Row - 1];
  if (LLVM_UNLIKELY(!F.Expected))
    F = formOf(signatures()[Row - 1]);
  return &F;
}

LLVM_ATTRIBUTE_NOINLINE bool Verifier::fail(const Subject &S,
                                            const Twine &Why) {
  if (S.Opcode == Op::FunctionEnd)
    Complaint = "the function";
  else if (S.Extended)
    Complaint = nameOf(*S.Extended);
  else
    Complaint = ("Op" + nameOf(S.Opcode)).str();
  Complaint += (" is not valid: " + Why).str();
  return false;
}

/// As in "an integer of 32 bits, or a vector of them".
static std::string describeTypes(Expect E) {
  if (E.Declared != Op::Nop)
    return ("an Op" + nameOf(E.Declared)).str();
  if (E.Traits & trait::Opaque)
    return "an object";
  auto List = [&](uint32_t FirstTrait, ArrayRef<StringRef> Names) {
    SmallVector<StringRef> Chosen;
    for (auto [Index, Name] : enumerate(Names))
      if (E.Traits & FirstTrait << Index)
        Chosen.push_back(Name);
    return join(Chosen, " or ");
  };
  std::string Text =
      List(trait::Single, {"a scalar", "a vector", "a cooperative matrix"}) +
      " of " +
      List(trait::Void,
           {"void", "Boolean", "integer", "floating-point", "pointer"}) +
      " type";
  if (!(E.Traits & trait::OtherWidth))
    Text += " with " + List(trait::Bits8, {"8", "16", "32", "64"}) + " bits";
  return Text;
}

static std::string describe(Expect E) {
  static constexpr std::pair<Expect::Flag, StringLiteral> Wholes[] = {
      {Expect::IsSame, "of the result's type"},
      {Expect::IsPrevious, "of the type of the one before"},
      {Expect::IsComponent, "of the result's component type"},
      {Expect::IsFunction, "a function"},
      {Expect::IsScope, "a 32-bit integer that names a scope"},
      {Expect::IsSemantics, "a 32-bit mask of known kinds of memory, with at "
                            "most one order"},
      {Expect::IsSize, "an integer as wide as a pointer"}};
  for (auto [Flag, Text] : Wholes)
    if (E.Flags & Flag)
      return Text.str();
  return (E.Flags & Expect::IsType ? "the type of " : "") + describeTypes(E) +
         (E.Flags & Expect::IsLanewise ? ", as long as the result" : "") +
         (E.Flags & Expect::IsConstant ? ", and a constant" : "");
}

LLVM_ATTRIBUTE_NOINLINE bool Verifier::failOperand(const Subject &S,
                                                   std::optional<size_t> Index,
                                                   Expect Expected) {
  return fail(S, (Index ? "operand " + utostr(*Index + 1) : "the result") +
                     " must be " + describe(Expected));
}

/// The part of checking an operand that few operands need.
static bool meetsFlags(const Subject &S, size_t Index, Expect E) {
  const Facts &Known = S.Known;
  Id Ref = S.Operands[Index];
  if (E.Flags & Expect::IsUnchecked)
    return true;
  if (E.Flags & Expect::IsFunction)
    return Known.opcodeOf(Ref) == Op::Function;
  const TypeInfo &T =
      E.Flags & Expect::IsType ? Known.type(Ref) : Known.typeOf(Ref);
  if (!E.holds(T) || (E.Flags & Expect::IsPrevious && T != S.type(Index - 1)) ||
      (E.Flags & Expect::IsComponent && T != Known.scalarOf(S.Result)) ||
      (E.Flags & Expect::IsLanewise && !T.hasLanesOf(S.Result)) ||
      (E.Flags & Expect::IsSize && T.Width != Known.PointerWidth) ||
      (E.Flags & Expect::IsConstant && !Known.isConstant(Ref)))
    return false;
  if (E.Flags & Expect::IsScope)
    return isScope(Known, Known.numberOf(Ref).value_or(0));
  return !(E.Flags & Expect::IsSemantics) ||
         isSemantics(Known, Known.numberOf(Ref).value_or(0));
}

LLVM_ATTRIBUTE_ALWAYS_INLINE bool Verifier::check(const Form &F,
                                                  const Subject &S) {
  if (S.size() < F.MinOperands || S.size() > F.MaxOperands)
    return fail(S, "it has the wrong number of operands");
  const Signature &Expected = *F.Expected;
  if (!Expected.Result.isEmpty() && !Expected.Result.holds(S.Result))
    return failOperand(S, std::nullopt, Expected.Result);

  const Expect *E = Expected.Operands.data();
  const Expect *End = E + Expected.Operands.size();
  for (size_t I = 0; I != S.size() && E != End && !E->isEmpty(); ++I) {
    const TypeInfo &T = Known.typeOf(S.Operands[I]);
    bool Fits = false;
    if (E->Flags == Expect::IsSame)
      Fits = T == S.Result;
    else if (!(E->Flags & ~Expect::IsRepeated))
      Fits = E->holds(T);
    else
      Fits = meetsFlags(S, I, *E);
    if (!Fits)
      return failOperand(S, I, *E);
    E += !(E->Flags & Expect::IsRepeated);
  }
  Fault Wrong = Expected.Rule ? Expected.Rule(S) : nullptr;
  return !Wrong || fail(S, Wrong);
}

/// Checks the operation of an OpSpecConstantOp or an OpExtInst.
LLVM_ATTRIBUTE_NOINLINE bool Verifier::checkNested(const Subject &S) {
  if (S.Opcode == Op::SpecConstantOp) {
    auto Opcode = static_cast<Op>(S[0]);
    return check(*findForm(Opcode), {Known, Opcode, S.Result, S.from(1)});
  }
  if (Known.M.setOf(S[0]) != ExtSet::OpenCL)
    return true;
  auto Inst = static_cast<OpenCLStd>(S[1]);
  const Signature *Expected = findSignature(Inst);
  if (!Expected)
    return fail(S, "OpenCL.std has no such instruction");
  if (S[1] >= OpenCLForms.size())
    OpenCLForms.resize(S[1] + 1);
  Form &F = OpenCLForms[S[1]];
  if (!F.Expected)
    F = formOf(infoOf(Inst), *Expected);
  return check(F, {Known, S.Opcode, S.Result, S.from(2), Inst});
}

bool Verifier::suits(Id Target, ArrayRef<Word> What) const {
  return Known.M.find(Target) && !checkTarget(Known, Target, What);
}

LLVM_ATTRIBUTE_NOINLINE bool Verifier::checkDecoration(const Subject &S) {
  const Instruction *Target = Known.M.find(S[0]);
  if (!Target && !IsFinishing) {
    Later.push_back({S.Opcode, 0, S.Operands});
    return true;
  }
  Fault Wrong =
      Target ? checkTarget(Known, S[0], S.from(1)) : "its target is missing";
  if (!Wrong && !Decorations.add(S[0], S.from(1)))
    Wrong = "its target has it already, or one that contradicts it";
  if (!Wrong)
    return true;
  Complaint = formatv("the decoration {0} is not valid on Op{1}: {2}",
                      nameOf(OperandKind::Decoration, S[1]),
                      nameOf(Known.opcodeOf(S[0])), Wrong);
  return false;
}

LLVM_ATTRIBUTE_ALWAYS_INLINE bool Verifier::checkOrPostpone(const Form &F,
                                                            const Subject &S) {
  if (F.FunctionAt && !IsFinishing && *F.FunctionAt < S.size() &&
      Known.roleOf(S[*F.FunctionAt]) == Role::Undefined) {
    Later.push_back({S.Opcode, S.Result.Ref, S.Operands});
    return true;
  }
  if (!check(F, S))
    return false;
  switch (S.Opcode) {
  case Op::Decorate:
  case Op::DecorateId:
  case Op::DecorateString:
    return checkDecoration(S);
  case Op::ExtInst:
  case Op::SpecConstantOp:
    return checkNested(S);
  case Op::FunctionCall:
    IsCalled[S[0]] = true;
    return true;
  case Op::MemoryModel:
    Known.PointerWidth = S[0] == word(AddressingModel::Physical32) ? 32 : 64;
    Known.IsForKernels = S[1] == word(MemoryModel::OpenCL);
    Known.HasVulkanModel = S[1] == word(MemoryModel::Vulkan);
    return true;
  default:
    return true;
  }
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void
Verifier::define(const Form &F, Section Where, const Subject &S, Id Result) {
  if (F.DeclaresType)
    return Known.defineType(Result, S.Opcode, S.Operands);
  if (S.Opcode == Op::Label)
    return Known.define(Result, Role::Label, Functions.currentBlock());
  if (S.Opcode == Op::Function || S.Opcode == Op::AsmINTEL)
    return Known.define(Result, Role::Callee,
                        Known.indexOf(S[S.Opcode == Op::Function ? 1 : 0]));
  Role What = Role::Value;
  if (!F.HasType || (Where == Section::Globals && isExtInst(S.Opcode)))
    What = Role::Other;
  else if (Where == Section::Globals)
    What = isVariable(S.Opcode) ? Role::GlobalVariable : Role::Constant;
  Known.define(Result, What, Known.indexOf(S.Result.Ref));
}

bool Verifier::add(Section Where, Op Opcode, Id Type, Id Result,
                   ArrayRef<Word> Operands) {
  Subject S{Known, Opcode, Known.type(Type), Operands};
  const Form *F = findForm(Opcode);
  if (!F)
    return fail(S, "kernel modules are written without it");
  bool IsInFunction = Where == Section::Functions;
  if (!(F->Sections & bit(Where)) ||
      (isVariable(Opcode) &&
       IsInFunction != (S[0] == word(StorageClass::Function))))
    return fail(S, "it belongs in another part of the module");
  if (Type && !F->HasType)
    return fail(S, "it has no result type");
  if (Known.roleOf(Result) != Role::Undefined)
    return fail(S, "its result is defined already");
  if (!checkOrPostpone(*F, S))
    return false;
  if (IsInFunction && (F->ShapesFunction || !Functions.isInBody()))
    if (Fault Wrong = Functions.add(S, Result))
      return fail(S, Wrong);
  if (Result)
    define(*F, Where, S, Result);
  return true;
}

bool Verifier::finish() {
  IsFinishing = true;
  for (const Postponed &I : Later)
    if (!checkOrPostpone(*findForm(I.Opcode),
                         {Known, I.Opcode, Known.type(I.Type), I.Operands}))
      return false;
  // The grammar says which instructions a later version has removed.
  for (auto [F, Row] : zip(Forms, signatures()))
    if (F.Expected &&
        infoOf(Row.Opcode).availability().Last < Known.M.SPIRVVersion)
      return fail({Known, Row.Opcode, Known.type(0), {}},
                  "SPIR-V " + nameOf(Known.M.SPIRVVersion) +
                      " no longer has it");
  Complaint = checkModule({Known, Functions, Decorations, IsCalled});
  return Complaint.empty();
}

} // namespace llvm::spirv::spv
