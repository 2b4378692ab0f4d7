//===- Printf.cpp - printf, through a buffer that the host prints ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The buffer's first word counts the words after it. A record is the number of
// a PrintfInfo note, which has the format, and then the arguments, each padded
// to whole words. A string is the number of another such note.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Library/Call.h"
#include "Mapping/Metadata.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

/// \p Text, and the selects and phis that it may be chosen from, with what they
/// choose among.
static SmallSetVector<Value *, 4> choicesOf(Value *Text) {
  SmallSetVector<Value *, 4> All;
  All.insert(Text->stripPointerCasts());
  for (size_t I = 0; I != All.size(); ++I)
    if (isa<SelectInst, PHINode>(All[I]))
      for (Value *Operand : cast<User>(All[I])->operand_values())
        if (Operand->getType()->isPointerTy())
          All.insert(Operand->stripPointerCasts());
  return All;
}

/// The strings that \p Text may be; none unless all are constants.
static SmallMapVector<Value *, StringRef, 2> stringsOf(Value *Text) {
  SmallMapVector<Value *, StringRef, 2> Strings;
  for (Value *Choice : choicesOf(Text))
    if (!isa<SelectInst, PHINode>(Choice) &&
        !getConstantStringInfo(Choice, Strings[Choice]))
      return {};
  return Strings;
}

/// The number of the note for \p Text, with arguments of these \p Sizes.
static Value *numberOf(LibraryCall &X, Value *Text, ArrayRef<unsigned> Sizes) {
  Module &M = X.module();
  DenseMap<Value *, Value *> Numbers;
  for (auto [Choice, String] : stringsOf(Text)) {
    // No other note is listed yet.
    unsigned Number =
        M.getOrInsertNamedMetadata(NotesMetadata)->getNumOperands();
    SmallVector<Metadata *> Operands = {
        numberAsMetadata(M.getContext(), Number),
        MDString::get(M.getContext(), String)};
    for (unsigned Size : Sizes)
      Operands.push_back(numberAsMetadata(M.getContext(), Size));
    addNote(M, spv::Reflection::PrintfInfo, Operands);
    Numbers[Choice] = X.B.getInt32(Number);
  }
  if (Numbers.empty())
    return X.Diag.unsupported(
        "for Vulkan, the format and the strings of printf must be constants");
  // Each select and phi gets a twin that chooses among the numbers.
  SmallVector<Instruction *> Twins;
  for (Value *Choice : choicesOf(Text)) {
    if (Numbers.contains(Choice))
      continue;
    Instruction *Twin = Twins.emplace_back(cast<Instruction>(Choice)->clone());
    Twin->mutateType(X.B.getInt32Ty());
    Twin->insertAfter(cast<Instruction>(Choice));
    Numbers[Choice] = Twin;
  }
  for (Instruction *Twin : Twins)
    for (Use &Operand : Twin->operands())
      if (Operand->getType()->isPointerTy())
        Operand.set(Numbers[Operand->stripPointerCasts()]);
  return Numbers[Text->stripPointerCasts()];
}

/// Whether \p Format prints the argument at \p Index as a string.
static bool printsString(StringRef Format, size_t Index) {
  for (size_t At = Format.find('%'); At != StringRef::npos;
       At = Format.find('%', At + 1)) {
    At = Format.find_first_of("%aAcdeEfFgGiopsuxX", At + 1);
    if (At == StringRef::npos)
      break;
    if (Format[At] != '%' && !Index--)
      return Format[At] == 's';
  }
  return false;
}

static Value *argumentFor(LibraryCall &X, size_t Index) {
  Value *V = X[Index];
  // C makes a double of a float, which the device may not have.
  if (auto *Widened = dyn_cast<FPExtInst>(V);
      Widened && Widened->getSrcTy()->isFloatTy())
    return Widened->getOperand(0);
  if (auto *Number = dyn_cast<ConstantFP>(V);
      Number && V->getType()->isDoubleTy() &&
      ConstantFP::isValueValidForType(X.B.getFloatTy(), Number->getValue()))
    return X.B.CreateFPTrunc(V, X.B.getFloatTy());
  if (!V->getType()->isSingleValueType() || V->getType()->isTargetExtTy())
    return X.mismatch();
  bool IsString =
      V->getType()->isPointerTy() && any_of(stringsOf(X[0]), [&](auto Format) {
        return printsString(Format.second, Index - 1);
      });
  return IsString ? numberOf(X, V, {}) : V;
}

Value *vulkan::expandPrintf(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  if (X.Operands.empty() || !X[0]->getType()->isPointerTy())
    return X.mismatch();
  Values Record = {nullptr};
  SmallVector<unsigned> Sizes = {4};
  unsigned Words = 1;
  for (size_t Index : seq<size_t>(1, X.size())) {
    if (!Record.emplace_back(argumentFor(X, Index)))
      return nullptr;
    Sizes.push_back(
        alignTo(X.layout().getTypeAllocSize(Record.back()->getType()), 4));
    Words += Sizes.back() / 4;
  }
  Record.front() = numberOf(X, X[0], ArrayRef(Sizes).drop_front());
  if (!Record.front())
    return nullptr;

  GlobalVariable *Buffer = X.module().getNamedGlobal(PrintfBuffer);
  if (!Buffer)
    Buffer = Resource{spv::StorageClass::StorageBuffer}.declare(
        X.module(), B.getInt32Ty(), PrintfBuffer, AddrSpace::Global);
  Buffer->setAlignment(Align(4));
  // The count must not include a record that does not fit, as adding would.
  Value *Start = nullptr, *Fits = nullptr;
  emitLoop(B, B.getInt32(0), [&](Value *Guess) -> Iteration {
    Start = Guess;
    Value *End = B.CreateAdd(Guess, B.getInt32(Words));
    Fits = B.CreateICmpULT(End, B.getInt32(PrintfBytes / 4));
    Value *Outcome = B.CreateAtomicCmpXchg(
        Buffer, Guess, B.CreateSelect(Fits, End, Guess), Align(4),
        AtomicOrdering::Monotonic, AtomicOrdering::Monotonic);
    return {B.CreateExtractValue(Outcome, 0), B.CreateExtractValue(Outcome, 1)};
  });
  emitIf(B, Fits, [&]() -> Value * {
    Value *Place =
        B.CreateGEP(B.getInt32Ty(), Buffer, B.CreateAdd(Start, B.getInt32(1)));
    for (auto [V, Size] : zip(Record, Sizes)) {
      B.CreateAlignedStore(V, Place, Align(4));
      Place = B.CreatePtrAdd(Place, B.getInt32(Size));
    }
    return nullptr;
  });
  return B.CreateSExt(B.CreateNot(Fits), B.getInt32Ty());
}
