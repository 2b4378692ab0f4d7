//===- TextMutator.cpp - Mutate text by tokens and lines ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A token is replaced by another of its kind, in one place or in all the places
// that must agree with it, so that most results still parse.
//
//===----------------------------------------------------------------------===//

#include "Fuzzing.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

enum class Kind { Other, Type, Number, Local, Global, Node, String, Keyword };

struct Token {
  StringRef Text;
  Kind Sort;
};

class Mutator {
public:
  Mutator(StringRef Text, fuzz::Random &Rng);

  void mutate(const Mutator &Donor);
  void graft(const Mutator &Donor);
  std::string text() const { return join(Lines, "\n"); }
  bool empty() const { return Lines.empty(); }

private:
  StringRef pickToken(Kind Sort, size_t Near) const;
  std::string makeType(unsigned Depth = 0);
  std::string replacement(Token Old, size_t Line, const Mutator &Donor);
  void changeToken(const Mutator &Donor);
  void changeLine();

  fuzz::Random &Rng;
  std::vector<std::string> Lines;
};

} // namespace

// Words that can stand for one another. The first row is LLVM's scalar types.
static constexpr StringLiteral Families[] = {
    "i1 i8 i16 i32 i64 half bfloat float double ptr",
    "add sub mul udiv sdiv urem srem shl lshr ashr and or xor",
    "fadd fsub fmul fdiv frem",
    "eq ne ult ule ugt uge slt sle sgt sge",
    "oeq one olt ord uno ueq une true false",
    "zext sext trunc bitcast",
    "fptoui fptosi uitofp sitofp fpext fptrunc ptrtoint inttoptr addrspacecast",
    "undef poison zeroinitializer null",
    "monotonic acquire release acq_rel seq_cst unordered",
    "xchg nand max min umax umin fmax fmin uinc_wrap udec_wrap",
    "internal private external weak linkonce_odr available_externally common",
    "spir_kernel spir_func fastcc",
    "global constant",
    "byval sret byref",
    "zeroext signext noundef noalias readonly readnone",
};

static SmallVector<StringRef, 16> wordsOf(StringRef Family) {
  SmallVector<StringRef, 16> Words;
  Family.split(Words, ' ');
  return Words;
}

static bool isWordCharacter(char C) {
  return isAlnum(C) || C == '_' || C == '.' || C == '-';
}

/// The size of the type that \p Text starts with, or zero.
static size_t typeSize(StringRef Text) {
  StringRef Word = Text.take_while(isWordCharacter);
  if (Text.starts_with("ptr addrspace(") || Text.starts_with("target("))
    return Text.find(')') + 1;
  if (Text.size() > 1 && (Text[0] == '<' || Text[0] == '[') &&
      Text.drop_front().ltrim("0123456789").starts_with(" x ")) {
    size_t Start = Text.find(" x ") + 3, Inner = typeSize(Text.substr(Start));
    return Inner ? Start + Inner + 1 : 0;
  }
  bool IsInteger =
      Word.size() > 1 && Word[0] == 'i' && all_of(Word.drop_front(), isDigit);
  return IsInteger || is_contained({"half", "bfloat", "float", "double", "ptr"},
                                   Word)
             ? Word.size()
             : 0;
}

static Token firstToken(StringRef Text) {
  if (size_t Size = typeSize(Text))
    return {Text.take_front(Size), Kind::Type};
  if (Text[0] == '"')
    return {Text.take_front(std::max<size_t>(Text.find('"', 1) + 1, 1)),
            Kind::String};
  StringRef Word =
      Text.take_front(1 + Text.drop_front().take_while(isWordCharacter).size());
  switch (Text[0]) {
  case '%':
    return {Word, Kind::Local};
  case '@':
    return {Word, Kind::Global};
  case '!':
    return {Word,
            Word.size() > 1 && isDigit(Word[1]) ? Kind::Node : Kind::Other};
  default:
    if (!isWordCharacter(Text[0]))
      return {Text.take_front(), Kind::Other};
    return {Word, isAlpha(Text[0]) ? Kind::Keyword : Kind::Number};
  }
}

static SmallVector<Token, 32> tokensOf(StringRef Line) {
  SmallVector<Token, 32> Tokens;
  while (!Line.empty())
    Line = Line.substr(Tokens.emplace_back(firstToken(Line)).Text.size());
  return Tokens;
}

static std::string replaced(StringRef Line, StringRef Old, StringRef New) {
  if (!Line.contains(Old))
    return Line.str();
  std::string Result;
  for (Token T : tokensOf(Line))
    Result += T.Text == Old ? New : T.Text;
  return Result;
}

static StringRef calleeIn(StringRef Line) {
  size_t At = Line.find('@');
  return At == StringRef::npos ? "" : firstToken(Line.substr(At)).Text;
}

Mutator::Mutator(StringRef Text, fuzz::Random &Rng) : Rng(Rng) {
  for (StringRef Line : split(Text, '\n'))
    if (!Line.empty())
      Lines.push_back(Line.str());
}

/// One from the lines around \p Near, or nothing.
StringRef Mutator::pickToken(Kind Sort, size_t Near) const {
  for (unsigned Tries = 1; Tries != 12 && !Lines.empty(); ++Tries) {
    size_t Line =
        Sort == Kind::Local ? Near - Rng.below(4 * Tries) : Rng.word();
    SmallVector<Token, 32> Tokens = tokensOf(Lines[Line % Lines.size()]);
    erase_if(Tokens, [&](Token T) { return T.Sort != Sort; });
    if (!Tokens.empty())
      return Rng.pick(Tokens).Text;
  }
  return "";
}

std::string Mutator::makeType(unsigned Depth) {
  std::string Size = utostr(Rng.oneIn(16) ? Rng.number() : Rng.below(18));
  switch (Depth > 2 ? 0 : Rng.below(14)) {
  case 1:
  case 2:
    return "i" + utostr(1 + Rng.below(Rng.oneIn(3) ? 300 : 64));
  case 3:
  case 4:
  case 5:
    return "<" + Size + " x " + makeType(Rng.oneIn(4) ? 2 : 3) + ">";
  case 6:
    return "[" + Size + " x " + makeType(Depth + 1) + "]";
  case 7: {
    std::string First = makeType(Depth + 1);
    return "{" + First + ", " + makeType(Depth + 1) + "}";
  }
  case 8:
    return "ptr addrspace(" + utostr(Rng.below(10)) + ")";
  case 9:
    return Rng
        .pick(wordsOf("{} <{}> void fp128 token target(\"spirv.Event\") "
                      "target(\"spirv.Sampler\") target(\"other\")"))
        .str();
  default:
    return Rng.pick(wordsOf(Families[0])).str();
  }
}

std::string Mutator::replacement(Token Old, size_t Line, const Mutator &Donor) {
  for (StringRef Family : ArrayRef(Families).drop_front())
    if (is_contained(wordsOf(Family), Old.Text))
      return Rng.pick(wordsOf(Family)).str();
  if (Old.Sort == Kind::Type && !Rng.oneIn(4)) {
    // Most instructions keep working on a type of the same class.
    if (Rng.oneIn(3) && Old.Text.starts_with("i"))
      return "i" + utostr(1 + Rng.below(140));
    if (Rng.oneIn(3) && Old.Text.starts_with("<"))
      return "<" + utostr(1 + Rng.below(20)) +
             Old.Text.substr(Old.Text.find(' ')).str();
    return makeType();
  }
  if (Old.Sort == Kind::Number && !Rng.oneIn(6))
    return itostr(static_cast<int64_t>(Rng.number()));
  if (Old.Sort == Kind::Number)
    return pickToken(Kind::Local, Line).str();
  if (Old.Sort == Kind::Local && Rng.oneIn(3))
    return Rng.pick(wordsOf("undef poison zeroinitializer 1 -1")).str();
  if (Old.Sort == Kind::Node && Rng.oneIn(4))
    return Rng.pick(wordsOf("null !{} !\"a\" !{null}")).str();
  if (Old.Sort == Kind::String && Rng.oneIn(3) && Old.Text.size() > 2) {
    std::string Changed = Old.Text.str();
    return Changed.replace(1 + Rng.below(Changed.size() - 2), Rng.below(2),
                           Rng.pick(wordsOf("\\00 \\FF 9 , : { } ")).str());
  }
  return (Donor.empty() ? *this : Donor).pickToken(Old.Sort, Line).str();
}

void Mutator::changeToken(const Mutator &Donor) {
  size_t At = Rng.below(Lines.size());
  std::string Line = Lines[At];
  SmallVector<Token, 32> Tokens = tokensOf(Line);
  erase_if(Tokens, [](Token T) { return T.Sort == Kind::Other; });
  if (Tokens.empty())
    return;
  Token Old = Rng.pick(Tokens);
  if (Old.Sort == Kind::Keyword)
    Old = Rng.pick(Tokens);
  std::string New = replacement(Old, At, Donor);

  bool MustAgree = Old.Sort == Kind::Type || Old.Sort == Kind::Global;
  if (!MustAgree || Rng.oneIn(6)) {
    Lines[At].replace(Old.Text.data() - Line.data(), Old.Text.size(), New);
    return;
  }
  // All the text, or only the declaration of a function and its calls.
  StringRef Callee = Rng.oneIn(3) ? calleeIn(Line) : "";
  for (std::string &Other : Lines)
    if (StringRef(Other).contains(Callee))
      Other = replaced(Other, Old.Text, New);
}

void Mutator::changeLine() {
  size_t At = Rng.below(Lines.size());
  switch (Rng.below(4)) {
  case 0:
    std::swap(Lines[At], Lines[(At + 1 + Rng.below(3)) % Lines.size()]);
    break;
  case 1:
    // What follows in the block becomes unreachable.
    Lines.insert(Lines.begin() + At,
                 "unreachable\nb" + utostr(Rng.below(1000)) + ":");
    break;
  default:
    Lines.erase(Lines.begin() + At);
  }
}

void Mutator::mutate(const Mutator &Donor) {
  Rng.oneIn(6) ? changeLine() : changeToken(Donor);
}

/// Copies a line, with the declaration that it needs. Its operands become
/// values that suit any type, or those nearby.
void Mutator::graft(const Mutator &Donor) {
  size_t At = Rng.below(Lines.size());
  std::string Source = Rng.pick(Donor.Lines), Line;
  bool IsResult = StringRef(Source).ltrim().starts_with("%");
  for (Token T : tokensOf(Source)) {
    if (T.Sort != Kind::Local)
      Line += T.Text;
    else if (std::exchange(IsResult, false))
      Line += "%v" + utostr(Rng.below(1000));
    else
      Line += Rng.oneIn(4) ? pickToken(Kind::Local, At)
                           : Rng.pick(wordsOf("undef zeroinitializer"));
  }
  StringRef Callee = calleeIn(Source);
  bool IsKnown = StringRef(text()).contains(Callee);
  Lines.insert(Lines.begin() + At, Line);
  for (StringRef Other : Donor.Lines)
    if (!IsKnown && Other.starts_with("declare") && calleeIn(Other) == Callee)
      Lines.push_back(Other.str());
}

std::string fuzz::mutateText(StringRef Text, StringRef Donor, Random &Rng) {
  Mutator Own(Text, Rng), Other(Donor, Rng);
  if (Own.empty())
    return Donor.str();
  if (!Other.empty() && Rng.oneIn(2))
    Own.graft(Other);
  else
    Own.mutate(Other);
  return Own.text();
}
