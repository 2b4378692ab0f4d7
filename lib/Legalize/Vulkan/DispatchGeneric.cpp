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
  auto MayBringAddress = [](Instruction &I) {
    if (auto *Cast = dyn_cast<AddrSpaceCastInst>(&I))
      return isDeviceSpace(Cast->getSrcAddressSpace()) &&
             !isDeviceSpace(Cast->getDestAddressSpace());
    return (isa<IntToPtrInst, LoadInst>(I) || I.isAtomic()) &&
           any_of(typesWithin(I.getType()), [](Type *Part) {
             return isGenericPointer(Part->getScalarType());
           });
  };
  // One from memory may lead into any buffer, if it is wide enough.
  if (Spaces.empty() || any_of(instructions(F), [&](Instruction &I) {
        return MayBringAddress(I) &&
               (isa<AddrSpaceCastInst>(I) ||
                F.getDataLayout().getPointerSizeInBits() == 64);
      }))
    Spaces.push_back(AddrSpace::Global);
  return Spaces;
}

static void dispatch(Instruction &Access, ArrayRef<unsigned> Spaces) {
  Value *Pointer = addressOf(Access)->get();
  repeatAccess(
      Access, Spaces.size(),
      [&](IRBuilderBase &B, unsigned I) {
        return emitIsIn(B, Pointer, Spaces[I]);
      },
      [&](IRBuilderBase &B, unsigned I) {
        return B.Insert(new AddrSpaceCastInst(Pointer, B.getPtrTy(Spaces[I])));
      });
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
