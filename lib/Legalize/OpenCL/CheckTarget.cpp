//===- CheckTarget.cpp - Settle the triple and the layout -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Refuses IR for another target. A module gets the standard data layout if it
// has none, or one whose pointers are not the triple's and that decides no
// offset otherwise.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "IRUtils/Shapes.h"
#include "Legalize/OpenCL/Pipeline.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Linkages.h"
#include "Mapping/Triples.h"
#include "Support/Compat.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;

static bool isLaidOutAlike(Type *T, const DataLayout &A, const DataLayout &B) {
  return all_of(typesWithin(T), [&](Type *Part) {
    auto *Struct = dyn_cast<StructType>(Part);
    return !Part->isSized() ||
           (A.getTypeAllocSize(Part) == B.getTypeAllocSize(Part) &&
            (!Struct || A.getStructLayout(Struct)->getMemberOffsets() ==
                            B.getStructLayout(Struct)->getMemberOffsets()));
  });
}

/// The type whose layout decides the offsets that \p V uses or offers, or null.
static Type *offsetsFrom(const Value &V) {
  if (const auto *GEP = dyn_cast<GEPOperator>(&V))
    return GEP->getSourceElementType();
  Type *T = V.getType();
  if (const auto *Global = dyn_cast<GlobalVariable>(&V))
    T = isCompilerData(*Global) ? T : Global->getValueType();
  else if (const auto *Slot = dyn_cast<AllocaInst>(&V))
    T = Slot->getAllocatedType();
  else if (isa<LoadInst, StoreInst>(V))
    T = cast<Instruction>(V).getAccessType();
  return T->isAggregateType() ? T : nullptr;
}

/// The optimiser turns members into bytes by the module's layout, so another
/// may take its place only if no member would move.
static Error checkOffsets(const Module &M, const DataLayout &Standard) {
  SmallVector<const Value *> Values(make_pointer_range(M.globals()));
  for (const Function &F : M)
    append_range(Values, make_pointer_range(instructions(F)));
  SmallPtrSet<Type *, 16> Seen;
  for (const Value *V : Values)
    if (Type *T = offsetsFrom(*V);
        T && Seen.insert(T).second &&
        !isLaidOutAlike(T, M.getDataLayout(), Standard))
      return makeError(ErrorKind::InvalidIR, locate(*V),
                       "the data layout and the triple disagree about the "
                       "width of pointers, and so about the layout of '{0}'; "
                       "correct one of them",
                       describe(T));
  return Error::success();
}

static Error checkTarget(Module &M, const Options &Opts) {
  Triple Target = withoutDevice(compat::targetTriple(M));
  if (!Target.str().empty() && !Target.isSPIR() && !Target.isSPIRV())
    return makeError(ErrorKind::Unsupported, {},
                     "the module is for '{0}'; compile it for spir, spir64, "
                     "spirv32 or spirv64",
                     Target.str());
  if (Target.isVulkanOS() || Target.isShaderStageEnvironment())
    return makeError(ErrorKind::Unsupported, {},
                     "the module is for '{0}', but only OpenCL's kernels can "
                     "be written",
                     Target.str());

  bool Is32Bit = Target.isArch32Bit();
  bool Disagrees = !M.getDataLayoutStr().empty() && !Target.str().empty() &&
                   !Target.isSPIRVLogical() &&
                   Is32Bit != (M.getDataLayout().getPointerSizeInBits() == 32);
  DataLayout Standard(standardDataLayout(Is32Bit ? 32 : 64));
  if (Disagrees) {
    if (Error E = checkOffsets(M, Standard))
      return E;
    Opts.warn(
        "ignoring the data layout, whose pointers do not have the width of '" +
        Target.str() + "'");
  }
  if (Disagrees || M.getDataLayoutStr().empty())
    M.setDataLayout(Standard);

  const DataLayout &Layout = M.getDataLayout();
  unsigned Bits = Layout.getPointerSizeInBits();
  if (Layout.isBigEndian() || (Bits != 32 && Bits != 64))
    return makeError(ErrorKind::Unsupported, {},
                     "the data layout '{0}' is not little-endian with pointers "
                     "of 32 or 64 bits",
                     M.getDataLayoutStr());
  return Error::success();
}

const PassRow spirv::CheckTarget = {"spirv-check-target", checkTarget};
