//===- Outline.cpp - What some kernels do not need ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This only hops from one instruction to the next, which is many times faster
// than parsing. It does not tell ids from literals, so any word that is the id
// of a function counts as a use of it. That may keep too much, and never too
// little.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Outline.h"

#include "libSPIRV/Quirks.h"

#include "llvm/ADT/DenseSet.h"

namespace llvm::spirv::spv {

namespace {

class Outline {
public:
  Outline(ArrayRef<Word> Binary, ArrayRef<std::string> Kernels)
      : Binary(Binary), Kernels(Kernels.begin(), Kernels.end()),
        Owners(static_cast<Id>(Binary.size())) {}

  bool sketch();
  void spread();
  std::vector<Gap> gaps() const;

private:
  struct Function {
    Id Result;
    /// What is between OpFunction and OpFunctionEnd.
    Gap Inside;
    bool IsReached = false;
  };

  Op opcodeAt(size_t At) const { return static_cast<Op>(Binary[At] & 0xFFFF); }
  size_t sizeAt(size_t At) const { return Binary[At] >> 16; }
  bool noteGlobal(Op Opcode, ArrayRef<Word> Operands);
  void use(ArrayRef<Word> Words);

  ArrayRef<Word> Binary;
  DenseSet<StringRef> Kernels;
  std::vector<Function> Functions;
  /// For an id, one more than the index of the function that defines it.
  IdMap<uint32_t> Owners;
  SmallVector<ArrayRef<Word>> Roots;
  SmallVector<Gap> Worklist;
};

} // namespace

bool Outline::noteGlobal(Op Opcode, ArrayRef<Word> Operands) {
  switch (Opcode) {
  case Op::Capability:
    // Variants are chosen before kernels, and in the whole module.
    return !is_contained(Operands, word(Capability::SpecConditionalINTEL)) &&
           !is_contained(Operands, word(Capability::FunctionVariantsINTEL));
  case Op::EntryPoint:
    if (Operands.size() > 2 &&
        Kernels.contains(decodeString(Operands.drop_front(2))))
      Roots.push_back(Operands[1]);
    return true;
  case Op::ExecutionMode:
    if (Operands.size() > 1 &&
        is_contained({ExecutionMode::Initializer, ExecutionMode::Finalizer},
                     static_cast<ExecutionMode>(Operands[1])))
      Roots.push_back(Operands[0]);
    return true;
  case Op::ConstantComposite:
  case Op::ConstantFunctionPointerINTEL:
  case Op::SpecConstantComposite:
  case Op::SpecConstantOp:
  case Op::Variable:
    Roots.push_back(Operands);
    return true;
  default:
    return trueSize(Opcode, Operands) == Operands.size();
  }
}

/// Returns false if the parser has to see everything.
bool Outline::sketch() {
  uint32_t Owner = 0;
  for (size_t At = HeaderSize, Size; At != Binary.size(); At += Size) {
    Size = sizeAt(At);
    Op Opcode = opcodeAt(At);
    const Entry *Info = findInstruction(word(Opcode));
    size_t Fixed = Info ? 1 + Info->HasType + Info->HasResult : SIZE_MAX;
    if (Size < Fixed || Size > Binary.size() - At)
      return false;
    Id Result = Binary[At + Fixed - 1];
    if (Opcode == Op::Function) {
      if (Owner)
        return false;
      Functions.push_back({Result, {At + Size, At + Size}});
      Owner = Functions.size();
    } else if (!Owner) {
      if (!noteGlobal(Opcode, Binary.slice(At + Fixed, Size - Fixed)))
        return false;
    } else if (Opcode == Op::FunctionEnd) {
      Functions.back().Inside.End = At;
      Owner = 0;
    } else if (homeOf(*Info)) {
      return false;
    }
    if (Info->HasResult && std::exchange(Owners[Result], Owner))
      return false;
  }
  return !Owner;
}

void Outline::use(ArrayRef<Word> Words) {
  for (Word Used : Words) {
    uint32_t Owner = Owners.lookup(Used);
    if (Owner && Functions[Owner - 1].Result == Used &&
        !std::exchange(Functions[Owner - 1].IsReached, true))
      Worklist.push_back(Functions[Owner - 1].Inside);
  }
}

void Outline::spread() {
  for (ArrayRef<Word> Root : Roots)
    use(Root);
  while (!Worklist.empty()) {
    Gap Body = Worklist.pop_back_val();
    for (size_t At = Body.Begin; At != Body.End; At += sizeAt(At))
      if (opcodeAt(At) != Op::Line)
        use(Binary.slice(At + 1, sizeAt(At) - 1));
  }
}

std::vector<Gap> Outline::gaps() const {
  std::vector<Gap> Gaps;
  if (Functions.empty())
    return Gaps;
  for (size_t At = HeaderSize; At < Functions.front().Inside.Begin;
       At += sizeAt(At)) {
    if ((opcodeAt(At) != Op::Name && opcodeAt(At) != Op::Decorate) ||
        sizeAt(At) < 2)
      continue;
    uint32_t Owner = Owners.lookup(Binary[At + 1]);
    if (!Owner || Functions[Owner - 1].IsReached)
      continue;
    if (Gaps.empty() || Gaps.back().End != At)
      Gaps.push_back({At, At});
    Gaps.back().End += sizeAt(At);
  }
  for (const Function &F : Functions)
    if (!F.IsReached)
      Gaps.push_back(F.Inside);
  return Gaps;
}

std::vector<Gap> findUnreached(ArrayRef<Word> Binary,
                               ArrayRef<std::string> Kernels) {
  Outline Parts(Binary, Kernels);
  if (!Parts.sketch())
    return {};
  Parts.spread();
  return Parts.gaps();
}

} // namespace llvm::spirv::spv
