//===- BinaryMutator.cpp - Mutate SPIR-V by the grammar -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Changed bytes rarely get past the parser. These changes keep the structure of
// a module, and go wrong where only the reader can tell: in types, in what an
// id stands for, and in order.
//
//===----------------------------------------------------------------------===//

#include "Fuzzing.h"

#include "libSPIRV/Environment.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/ADT/Sequence.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::spv;

namespace {

struct Statement {
  const Entry *Info;
  Id Type = 0, Result = 0;
  Words Operands;

  Op opcode() const { return static_cast<Op>(Info->Number); }
  bool isType() const { return Info->name().starts_with("Type"); }
};

class Mutator {
public:
  Mutator(StringRef Binary, fuzz::Random &Rng);

  void mutate();
  void graft(const Mutator &Donor);
  std::string encode() const;
  bool empty() const { return Code.empty(); }

private:
  using Operand = std::pair<OperandKind, size_t>;

  SmallVector<Operand> operandsOf(const Statement &S) const;
  const Statement *find(Id Result) const;
  Id pickId(function_ref<bool(const Statement &)> Suits);
  Id pickValue(Id Type);
  Id pickLike(const Statement *Old);
  const Entry *pickInstruction();
  void generate(Statement &S, ArrayRef<OperandLayout> Layout);
  void generate(Statement &S, OperandKind Kind);
  void generateEnumerant(Statement &S, OperandKind Kind);
  void insert(Statement S);

  void changeOperand();
  void changeType();
  void changeOpcode();
  void changeLength();
  void addInstruction();
  void addVariant();
  void move();
  void remove();

  fuzz::Random &Rng;
  std::array<Word, HeaderSize> Header{MagicNumber, word(Version::V1_0), 0, 1};
  std::vector<Statement> Code;
  /// The place of the change.
  size_t At = 0;
};

} // namespace

/// Names that mean something to the reader or to LLVM.
static constexpr StringLiteral Strings[] = {
    "",
    "a",
    "a/b.cl",
    "OpenCL.std",
    "OpenCL.DebugInfo.100",
    "NonSemantic.Shader.DebugInfo.100",
    "NonSemantic.Shader.DebugInfo.200",
    "SPIRV.debug",
    "NonSemantic.AuxData",
    "printf",
    "_Z13get_global_idj",
    "__spirv_BuiltInGlobalInvocationId",
    "llvm.global_ctors",
    "llvm.used",
    "llvm.global.annotations",
    "llvm.dbg.value",
    "llvm.memcpy.p0.p0.i64",
    "llvm.lifetime.start.p0",
    "llvm.fabs.f32",
    "llvm.trap",
    "dbg",
    "prof",
    "kernel_arg_type.a.int,",
    "{register:1}",
    "=r,r",
};

static constexpr Word Numbers[] = {8, 16, 32, 64};

Mutator::Mutator(StringRef Binary, fuzz::Random &Rng) : Rng(Rng) {
  std::vector<Word> Input(Binary.size() / 4);
  if (Input.size() < HeaderSize)
    return;
  std::memcpy(Input.data(), Binary.data(), Input.size() * 4);
  std::copy_n(Input.begin(), HeaderSize, Header.begin());
  for (ArrayRef<Word> Rest = ArrayRef(Input).drop_front(HeaderSize);
       !Rest.empty();) {
    const Entry *Info = findInstruction(Rest[0] & 0xFFFF);
    ArrayRef<Word> Own = Rest.take_front(std::max(Rest[0] >> 16, 1U));
    Rest = Rest.drop_front(Own.size());
    size_t Fixed = Info ? 1 + Info->HasType + Info->HasResult : 0;
    if (Info && Own.size() >= Fixed)
      Code.push_back({Info, Info->HasType ? Own[1] : 0,
                      Info->HasResult ? Own[Fixed - 1] : 0,
                      Own.drop_front(Fixed)});
  }
}

std::string Mutator::encode() const {
  Words Out(ArrayRef<Word>{Header});
  for (const Statement &S : Code) {
    size_t Start = Out.size();
    Out << S.Info->Number;
    if (S.Info->HasType)
      Out << S.Type;
    if (S.Info->HasResult)
      Out << S.Result;
    Out << ArrayRef<Word>(S.Operands);
    Out[Start] |= (Out.size() - Start) << 16;
  }
  return {reinterpret_cast<const char *>(Out.data()), Out.size_in_bytes()};
}

/// The kind and the position of each operand.
SmallVector<Mutator::Operand> Mutator::operandsOf(const Statement &S) const {
  SmallVector<Operand> Result;
  spv::Instruction I{
      S.Operands.data(), S.Type,     S.Result,
      /*Offset=*/0,      S.opcode(), static_cast<uint16_t>(S.Operands.size())};
  walkOperands(spv::Module(), I, [&](OperandKind Kind, ArrayRef<Word> Value) {
    // Most operands of extended instructions are ids.
    if (S.Info->Class == OpClass::Extension &&
        Kind == OperandKind::LiteralInteger && find(Value[0]))
      Kind = OperandKind::IdRef;
    Result.emplace_back(Kind, Value.data() - I.Data);
  });
  return Result;
}

const Statement *Mutator::find(Id Result) const {
  for (const Statement &S : Code)
    if (S.Result == Result && Result)
      return &S;
  return nullptr;
}

/// Prefers what is defined before the place of the change.
Id Mutator::pickId(function_ref<bool(const Statement &)> Suits) {
  SmallVector<Id, 64> Choices;
  size_t End = Rng.oneIn(6) ? Code.size() : At;
  for (auto [Index, S] : enumerate(Code)) {
    if (Index >= End && !Choices.empty())
      break;
    // The values of a function end with it.
    if (S.opcode() == Op::Function && Index < At && !Rng.oneIn(8))
      Choices.truncate(std::min<size_t>(Choices.size(), 4));
    if (S.Result && Suits(S))
      Choices.push_back(S.Result);
  }
  return Choices.empty() ? 1 + Rng.below(Header[3] - 1) : Rng.pick(Choices);
}

Id Mutator::pickValue(Id Type) {
  return pickId([&](const Statement &S) {
    return Type ? S.Type == Type : S.Type && S.opcode() != Op::Function;
  });
}

Id Mutator::pickLike(const Statement *Old) {
  if (!Old || Rng.oneIn(8))
    return pickId([](const Statement &) { return true; });
  if (Rng.oneIn(3))
    return pickId([&](const Statement &S) { return S.Info == Old->Info; });
  if (Old->Type)
    return pickValue(Rng.oneIn(2) ? Old->Type : 0);
  return pickId([&](const Statement &S) {
    return Old->isType() ? S.isType() : S.Info == Old->Info;
  });
}

void Mutator::generateEnumerant(Statement &S, OperandKind Kind) {
  ArrayRef<Entry> Known = enumerants(Kind).entries();
  Word Value = Rng.pick(Known).Number;
  if (Rng.oneIn(24))
    Value = Rng.number();
  else if (categoryOf(Kind) == Category::BitEnum && Rng.oneIn(2))
    Value |= Rng.pick(Known).Number;
  S.Operands << Value;
  forEachEnumerant(Kind, Value, [&](const Entry *Enumerant) {
    if (Enumerant)
      generate(S, Enumerant->operands());
  });
}

void Mutator::generate(Statement &S, OperandKind Kind) {
  Category Sort = categoryOf(Kind);
  if (Sort == Category::ValueEnum || Sort == Category::BitEnum) {
    generateEnumerant(S, Kind);
  } else if (Kind == OperandKind::LiteralString) {
    S.Operands << StringRef(Rng.pick(Strings));
  } else if (Kind == OperandKind::LiteralExtInstInteger ||
             Kind == OperandKind::LiteralSpecConstantOpInteger) {
    Entry Nested = Kind == OperandKind::LiteralExtInstInteger
                       ? Rng.pick(openCLInstructions().entries())
                       : *pickInstruction();
    S.Operands << Nested.Number;
    generate(S, Nested.operands());
  } else if (Sort == Category::Literal) {
    S.Operands << (S.isType() && Rng.oneIn(2) ? Rng.pick(Numbers)
                                              : Rng.number());
  } else if (Sort == Category::Composite) {
    S.Operands << pickValue(S.Type) << pickLike(nullptr);
  } else if (S.opcode() == Op::ExtInst && S.Operands.empty()) {
    S.Operands << pickId(
        [](const Statement &T) { return T.opcode() == Op::ExtInstImport; });
  } else if (S.isType() && !Rng.oneIn(4)) {
    S.Operands << pickId([](const Statement &T) { return T.isType(); });
  } else {
    S.Operands << (Rng.oneIn(S.Type ? 12 : 3)
                       ? pickLike(nullptr)
                       : pickValue(Rng.oneIn(2) ? S.Type : 0));
  }
}

void Mutator::generate(Statement &S, ArrayRef<OperandLayout> Layout) {
  for (OperandLayout Part : Layout) {
    size_t Count = Rng.below(Part.Count == Quantity::Many ? 4 : 2);
    if (Part.Count == Quantity::One)
      Count = 1;
    if (!Count)
      return;
    while (Count-- && S.Operands.size() < 64)
      generate(S, Part.Kind);
  }
}

const Entry *Mutator::pickInstruction() {
  constexpr Op Common[] = {
      Op::Decorate, Op::Decorate,       Op::ExtInst,
      Op::Name,     Op::SpecConstantOp, Op::ExecutionMode,
      Op::Undef,    Op::ConstantNull,   Op::MemberDecorate};
  if (Rng.oneIn(3))
    return &infoOf(Rng.pick(Common));
  ArrayRef<Entry> All = instructions().entries();
  for (;;) {
    const Entry &Info = All[Rng.below(All.size())];
    if (AnyOpenCL.has(Info) || Info.Class == OpClass::Image || Rng.oneIn(8))
      return &Info;
  }
}

/// Gives \p S a new id and puts it at the place, or in a block soon after.
void Mutator::insert(Statement S) {
  S.Result = S.Info->HasResult ? Header[3]++ : 0;
  size_t Place = At;
  if (!S.isType() && S.Info->Class != OpClass::ConstantCreation &&
      !Rng.oneIn(8)) {
    auto IsBoundary = [&](size_t Index) {
      return Code[Index].opcode() == Op::Label ||
             isTerminator(Code[Index].opcode());
    };
    while (Place != Code.size() && !IsBoundary(Place))
      ++Place;
    if (Place != Code.size() && Code[Place].opcode() == Op::Label)
      ++Place;
    else
      Place = At;
  }
  Code.insert(Code.begin() + Place, std::move(S));
}

void Mutator::changeOperand() {
  Statement &S = Code[At];
  SmallVector<Operand> All = operandsOf(S);
  if (All.empty())
    return;
  size_t Which = Rng.below(All.size());
  auto [Kind, Start] = All[Which];
  if (categoryOf(Kind) == Category::Id) {
    S.Operands[Start] = pickLike(find(S.Operands[Start]));
    return;
  }
  if (Kind == OperandKind::LiteralExtInstInteger && !Rng.oneIn(4)) {
    S.Operands[Start] += Rng.below(17) - 8;
    return;
  }
  size_t End =
      Which + 1 == All.size() ? S.Operands.size() : All[Which + 1].second;
  // What follows an enumerant is most often its parameters.
  bool KeepsRest = categoryOf(Kind) == Category::Literal
                       ? Kind != OperandKind::LiteralExtInstInteger &&
                             Kind != OperandKind::LiteralSpecConstantOpInteger
                       : Kind != S.Info->operands().back().Kind;
  Statement New = S;
  New.Operands.truncate(Start);
  generate(New, Kind);
  if (Kind == OperandKind::LiteralContextDependentNumber)
    New.Operands.resize(End, Rng.number());
  if (KeepsRest)
    New.Operands << ArrayRef<Word>(S.Operands).drop_front(End);
  S = std::move(New);
}

void Mutator::changeType() {
  if (Code[At].Type)
    Code[At].Type = pickLike(find(Code[At].Type));
  else
    changeOperand();
}

/// Neighbours in the grammar tend to have like operands.
void Mutator::changeOpcode() {
  Statement &S = Code[At];
  for (unsigned Tries = 0; Tries != 32; ++Tries) {
    const Entry *New =
        Rng.oneIn(2) ? findInstruction(S.Info->Number + Rng.below(33) - 16)
                     : pickInstruction();
    if (New && New->HasType == S.Info->HasType &&
        New->HasResult == S.Info->HasResult &&
        New->operands().size() == S.Info->operands().size()) {
      S.Info = New;
      return;
    }
  }
}

void Mutator::changeLength() {
  Words &Operands = Code[At].Operands;
  if (!Operands.empty() && Rng.oneIn(2))
    Operands.pop_back();
  else
    Operands << (Rng.oneIn(3) ? Word(Rng.number()) : pickValue(0));
}

void Mutator::addInstruction() {
  Statement S{pickInstruction()};
  if (S.Info->HasType)
    S.Type = pickId([](const Statement &T) {
      return T.isType() && T.opcode() != Op::TypeFunction;
    });
  generate(S, S.Info->operands());
  insert(std::move(S));
}

/// Makes a changed copy of what an operand names, so that nothing else changes.
void Mutator::addVariant() {
  Statement &User = Code[At];
  Word *Ref = &User.Type;
  if (!User.Operands.empty() && (!User.Type || Rng.oneIn(2)))
    Ref = &User.Operands[Rng.below(User.Operands.size())];
  const Statement *Old = find(*Ref);
  if (!Old)
    return;
  Statement Copy = *Old;
  *Ref = Copy.Result = Header[3]++;
  At = Old - Code.data() + 1;
  Code.insert(Code.begin() + At, std::move(Copy));
  Rng.oneIn(2) ? changeType() : changeOperand();
}

void Mutator::move() {
  Statement S = std::move(Code[At]);
  Code.erase(Code.begin() + At);
  size_t To = Rng.oneIn(4) ? Rng.below(Code.size()) : At + Rng.below(9) - 4;
  Code.insert(Code.begin() + std::min(To, Code.size()), std::move(S));
}

/// A whole function goes at once, which keeps inputs small.
void Mutator::remove() {
  auto Last = Code.begin() + At;
  if (Last->opcode() == Op::Function)
    while (Last + 1 != Code.end() && Last->opcode() != Op::FunctionEnd)
      ++Last;
  Code.erase(Code.begin() + At, Last + 1);
}

void Mutator::mutate() {
  static constexpr void (Mutator::*Changes[])() = {
      &Mutator::changeOperand,  &Mutator::changeOperand,
      &Mutator::changeOperand,  &Mutator::changeOperand,
      &Mutator::changeType,     &Mutator::changeOpcode,
      &Mutator::changeLength,   &Mutator::addInstruction,
      &Mutator::addInstruction, &Mutator::addInstruction,
      &Mutator::addVariant,     &Mutator::addVariant,
      &Mutator::move,           &Mutator::remove};
  At = Rng.below(Code.size());
  // Names are many, and matter little.
  if (Code[At].opcode() == Op::Name)
    At = Rng.below(Code.size());
  if (Rng.oneIn(12))
    Header[2] ^= 1U << Rng.below(21);
  (this->*Rng.pick(Changes))();
}

/// Copies an instruction, with ids of this module that resemble its own.
void Mutator::graft(const Mutator &Donor) {
  At = Rng.below(Code.size());
  Statement S = Rng.pick(Donor.Code);
  DenseMap<uint64_t, Id> Chosen;
  auto Translate = [&](Word &Ref) {
    const Statement *Old = Donor.find(Ref);
    if (!Old)
      return;
    const Statement *OldType = Donor.find(Old->Type);
    auto [It, IsNew] = Chosen.try_emplace(Ref);
    if (IsNew)
      It->second = pickId([&](const Statement &New) {
        const Statement *Type = OldType ? find(New.Type) : nullptr;
        return OldType ? Type && Type->Info == OldType->Info
                       : New.Info == Old->Info;
      });
    Ref = It->second;
  };
  for (auto [Kind, Start] : Donor.operandsOf(S))
    if (categoryOf(Kind) == Category::Id)
      Translate(S.Operands[Start]);
  Translate(S.Type);
  insert(std::move(S));
}

std::string fuzz::mutateBinary(StringRef Binary, StringRef Donor, Random &Rng) {
  Mutator Own(Binary, Rng), Other(Donor, Rng);
  if (!Own.empty() && !Other.empty())
    Own.graft(Other);
  else if (!Own.empty())
    Own.mutate();
  return Own.encode();
}
