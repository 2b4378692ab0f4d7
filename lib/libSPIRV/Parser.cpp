//===- Parser.cpp - Read and check the binary form ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Instructions outside functions are filed under their section wherever they
// stand: producers get that order wrong, and it carries no meaning.
//
//===----------------------------------------------------------------------===//

#include "Support/Limits.h"
#include "libSPIRV/Binary.h"
#include "libSPIRV/LongComposites.h"
#include "libSPIRV/OperandWalker.h"
#include "libSPIRV/Outline.h"
#include "libSPIRV/Quirks.h"

#include "llvm/ADT/bit.h"
#include "llvm/Support/Endian.h"

#include <cstring>

namespace llvm::spirv::spv {

/// Whether an instruction may stand between functions and between blocks.
static bool goesAnywhere(Op Opcode) {
  return is_contained({Op::Line, Op::NoLine, Op::Nop}, Opcode) ||
         isExtInst(Opcode);
}

namespace {

class Parser {
public:
  explicit Parser(StringRef Bytes)
      : Bytes(Bytes), M(static_cast<Id>(std::min<size_t>(Bytes.size() / 4,
                                                         limits::ModuleWords))),
        Diags([this] { return location(); }) {}

  Expected<Module> run(const Wanted &Part);

private:
  /// Where the next instruction stands.
  enum class State { Outside, Parameters, InBlock, BetweenBlocks };

  Location location() const;
  bool loadWords();
  bool readHeader();
  void readInstructions(const Wanted &Part);
  bool readInstruction();

  bool checkOperands(const Entry &Info);
  void checkId(Id Value);
  std::optional<Section> place(const Entry &Info);
  bool advance();

  StringRef Bytes;
  ArrayRef<Word> Input;
  size_t Position = 0;
  /// The instruction being read, once its opcode is known.
  std::optional<Instruction> Current;
  State Where = State::Outside;
  Module M;
  Diagnostics Diags;
};

} // namespace

Location Parser::location() const {
  if (Current)
    return Current->location();
  Location Result;
  if (Position)
    Result.Context = formatv("word {0}", Position);
  return Result;
}

bool Parser::loadWords() {
  if (!isBinary(Bytes))
    return Diags.invalid("not a SPIR-V module: {0}",
                         Bytes.empty() ? "the input is empty"
                                       : "the magic number is wrong");
  if (Bytes.size() % 4 || Bytes.size() / 4 < HeaderSize)
    return Diags.invalid("the module is truncated: it has {0} bytes",
                         Bytes.size());
  if (Bytes.size() / 4 > limits::ModuleWords)
    return Diags.overLimit("the module is", limits::ModuleWords, "words");

  size_t Size = Bytes.size() / 4;
  bool Swapped =
      support::endian::read32(Bytes.data(), endianness::native) != MagicNumber;
  if (!Swapped && isAddrAligned(Align::Of<Word>(), Bytes.data())) {
    Input = {reinterpret_cast<const Word *>(Bytes.data()), Size};
    return true;
  }
  std::vector<Word> Copy(Size);
  std::memcpy(Copy.data(), Bytes.data(), Bytes.size());
  if (Swapped)
    for (Word &W : Copy)
      W = byteswap(W);
  Input = M.save(Copy);
  return true;
}

bool Parser::readHeader() {
  M.SPIRVVersion = static_cast<Version>(Input[1]);
  M.Generator = Input[2];
  M.Bound = Input[3];
  if (Input[1] & 0xFF0000FF)
    return Diags.invalid("{0:x} is not a SPIR-V version", Input[1]);
  if (M.SPIRVVersion < Version::V1_0 || M.SPIRVVersion > Version::Latest)
    return Diags.unsupported("SPIR-V {0} is not supported; 1.0 to {1} are",
                             nameOf(M.SPIRVVersion), nameOf(Version::Latest));
  if (Input[4])
    return Diags.unsupported("unknown instruction schema {0}", Input[4]);
  Position = HeaderSize;
  return true;
}

void Parser::checkId(Id Value) {
  if (Value >= M.Bound && M.isFromKhronos())
    mendBound(M, Value, Input.size());
  if (!Value || Value >= M.Bound)
    Diags.invalid("%{0} is not between 1 and the module's bound, {1}", Value,
                  M.Bound);
}

bool Parser::checkOperands(const Entry &Info) {
  // Most instructions have only ids, and need no walk.
  if (Layout Expected = Info.operands();
      Expected.size() == Current->Size &&
      all_of(Expected, [](OperandLayout Operand) {
        return Operand.Kind == OperandKind::IdRef;
      })) {
    for (Id Operand : Current->operands())
      checkId(Operand);
    return !Diags.failed();
  }
  auto CheckIds = [&](OperandKind Kind, ArrayRef<Word> Operand) {
    if (categoryOf(Kind) == Category::Id)
      checkId(Operand.front());
  };
  switch (walkOperands(M, *Current, CheckIds)) {
  case WalkResult::TooShort:
    return Diags.invalid("the instruction lacks operands");
  case WalkResult::TooLong:
    // The Khronos translator leaves zeros after a string's end, and writes
    // whatever operands metadata gives to a decoration.
    if (Current->Opcode == Op::String || Current->Opcode == Op::Decorate)
      break;
    return Diags.invalid("the instruction has too many operands");
  case WalkResult::UnterminatedString:
    return Diags.invalid("a string does not end within its instruction");
  case WalkResult::Complete:
    break;
  }
  return !Diags.failed();
}

/// Follows the structure of a function over the current instruction.
bool Parser::advance() {
  Op Opcode = Current->Opcode;
  bool EndsBlocks = Opcode == Op::Label || Opcode == Op::FunctionEnd;
  if (Opcode == Op::Function)
    return Diags.invalid("the previous function has no OpFunctionEnd");
  if (Opcode == Op::FunctionParameter) {
    if (Where != State::Parameters)
      return Diags.invalid("a parameter stands after the first block");
  } else if (Where == State::InBlock) {
    if (EndsBlocks)
      return Diags.invalid("the previous block has no terminator");
    if (isTerminator(Opcode))
      Where = State::BetweenBlocks;
  } else if (EndsBlocks) {
    Where = Opcode == Op::Label ? State::InBlock : State::Outside;
  } else if (!goesAnywhere(Opcode)) {
    return Diags.invalid("the instruction stands outside any block");
  }
  return true;
}

std::optional<Section> Parser::place(const Entry &Info) {
  if (std::optional<Section> Home = homeOf(Info))
    return Home;
  if (Where != State::Outside)
    return advance() ? std::optional(Section::Functions) : std::nullopt;

  Op Opcode = Current->Opcode;
  if (Opcode == Op::Function) {
    // An instruction in a function has four words on average.
    if (M.section(Section::Functions).empty() && !M.IsExcerpt)
      M.reserve(Section::Functions, (Input.size() - Position) / 4);
    Where = State::Parameters;
    return Section::Functions;
  }
  if (goesAnywhere(Opcode) && !M.section(Section::Functions).empty())
    return Section::Functions;
  // Extensions declare many things at module scope that the grammar does not
  // class as types or constants; the reader refuses those it does not know.
  constexpr Word FirstExtensionOpcode = 4096;
  if (goesAnywhere(Opcode) || Opcode == Op::Variable || Opcode == Op::Undef ||
      Info.Number >= FirstExtensionOpcode)
    return Section::Globals;
  Diags.invalid("the instruction stands outside any function");
  return std::nullopt;
}

bool Parser::readInstruction() {
  Current.reset();
  Word Count = Input[Position] >> 16;
  const Entry *Info = findInstruction(Input[Position] & 0xFFFF);
  if (!Info)
    return Diags.unsupported("unknown opcode {0}", Input[Position] & 0xFFFF);

  Instruction &I = Current.emplace();
  I.Opcode = static_cast<Op>(Info->Number);
  I.Offset = Position;
  if (Count > Input.size() - Position)
    return Diags.invalid("the module ends inside an instruction");
  Word Fixed = 1 + Info->HasType + Info->HasResult;
  if (Count < Fixed)
    return Diags.invalid("the word count, {0}, is too small", Count);

  if (Info->HasType)
    checkId(I.Type = Input[Position + 1]);
  if (Info->HasResult) {
    checkId(I.Result = Input[Position + Fixed - 1]);
    if (M.find(I.Result))
      return Diags.invalid("%{0} is defined twice", I.Result);
  }
  I.Data = Input.data() + Position + Fixed;
  I.Size = Count - Fixed;
  if (M.isFromKhronos())
    mendOperands(M, I);
  if (!checkOperands(*Info))
    return false;

  std::optional<Section> S = place(*Info);
  if (!S)
    return false;
  if (isContinuation(I.Opcode) &&
      (M.section(*S).empty() || !continues(M.section(*S).back(), I)))
    return Diags.invalid("the instruction has nothing to continue");
  M.append(*S, I);
  Position += Fixed + I.Size;
  return true;
}

void Parser::readInstructions(const Wanted &Part) {
  std::vector<Gap> Gaps;
  if (!Part.Kernels.empty())
    Gaps = findUnreached(Input, Part.Kernels);
  M.IsExcerpt = !Gaps.empty();
  for (auto Next = Gaps.begin(); Position != Input.size();) {
    if (Next != Gaps.end() && Position == Next->Begin)
      Position = Next++->End;
    else if (!readInstruction() ||
             (Part.OnlyPreamble && !M.section(Section::MemoryModel).empty()))
      return;
  }
}

Expected<Module> Parser::run(const Wanted &Part) {
  if (loadWords() && readHeader())
    readInstructions(Part);
  Current.reset();
  if (Where != State::Outside)
    Diags.invalid("the module ends inside a function");
  if (size_t Count = M.section(Section::MemoryModel).size(); Count != 1)
    Diags.invalid("the module has {0} memory models, not one", Count);
  if (Error E = Diags.take())
    return E;
  return std::move(M);
}

bool isBinary(StringRef Bytes) {
  return Bytes.size() >= 4 &&
         (support::endian::read32le(Bytes.data()) == MagicNumber ||
          support::endian::read32be(Bytes.data()) == MagicNumber);
}

Expected<Module> parseBinary(StringRef Bytes, const Wanted &Part) {
  return Parser(Bytes).run(Part);
}

} // namespace llvm::spirv::spv
