//===- DispatchGeneric.cpp - Branch on the space of a pointer -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Where the space of a generic pointer is known only at run time, an access is
// repeated for each space that the function casts pointers from, and the
// pointer's tag chooses. Atomics on private memory become plain accesses.
//
//===----------------------------------------------------------------------===//

#include "Legalize/AddressSpaces/KnownSpaces.h"
#include "Legalize/Passes.h"
#include "Legalize/Vulkan/Emit.h"
#include "Legalize/Vulkan/Origins.h"
#include "Legalize/Vulkan/Pipeline.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

/// The spaces that a generic pointer of \p F may point into.
static SmallVector<unsigned, 3> spacesIn(Function &F) {
  SmallVector<unsigned, 3> Spaces;
  for (unsigned Space : {AddrSpace::Private, AddrSpace::Local})
    if (any_of(instructions(F), [&](Instruction &I) {
          return isa<AddrSpaceCastInst, PtrToIntInst>(I) &&
                 I.getOperand(0)->getType()->getPointerAddressSpace() == Space;
        }))
      Spaces.push_back(Space);
  // Such a pointer may come from any buffer, if it is wide enough.
  if (Spaces.empty() || F.getDataLayout().getPointerSizeInBits() == 64)
    Spaces.push_back(AddrSpace::Global);
  return Spaces;
}

static void dispatch(Instruction &Access, ArrayRef<unsigned> Spaces) {
  IRBuilder<> B(&Access);
  Use &Pointer = *addressOf(Access);
  bool HasResult = !Access.getType()->isVoidTy();
  Value *Result = HasResult ? PoisonValue::get(Access.getType()) : nullptr;
  for (unsigned Space : Spaces) {
    auto Repeat = [&]() -> Value * {
      Instruction *Copy = Access.clone();
      Copy->setOperand(
          Pointer.getOperandNo(),
          B.Insert(new AddrSpaceCastInst(Pointer, B.getPtrTy(Space))));
      B.Insert(Copy);
      return HasResult ? Copy : nullptr;
    };
    Result = Spaces.size() == 1
                 ? Repeat()
                 : emitIf(B, emitIsIn(B, Pointer, Space), Repeat, Result);
  }
  replaceInstruction(Access, Result);
}

static Error dispatchGeneric(Function &F, const Options &Opts) {
  if (Error E = lowerConstantExprs(F, Opts))
    return E;
  auto AccessesTo = [&](unsigned Space) {
    SmallVector<Instruction *> Found;
    for (Instruction &I : instructions(F))
      if (Use *Pointer = addressOf(I);
          Pointer &&
          Pointer->get()->getType()->getPointerAddressSpace() == Space)
        Found.push_back(&I);
    return Found;
  };
  SmallVector<unsigned, 3> Spaces = spacesIn(F);
  SmallVector<Instruction *> Generic = AccessesTo(AddrSpace::Generic);
  for (Instruction *Access : reverse(Generic))
    dispatch(*Access, Spaces);
  for (Instruction *Access : AccessesTo(AddrSpace::Private))
    dropAtomicity(*Access);
  return Error::success();
}

const PassRow vulkan::DispatchGeneric = {"spirv-vulkan-dispatch-generic",
                                         dispatchGeneric};
