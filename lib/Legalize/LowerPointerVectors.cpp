//===- LowerPointerVectors.cpp - Simplify vectors of pointers -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPV_INTEL_masked_gather_scatter allows vectors of pointers, but no access
// chain takes a vector of indices. And SPIRV-Tools accepts neither an access
// chain on such a vector, nor a cast to another storage class, nor the
// extraction of a lane by a variable index. Without the extension, the type
// legaliser splits these vectors, and this pass has nothing to do.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/Passes.h"
#include "Mapping/Options.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::spirv;

static bool isIllegalOnPointerVector(const Instruction &I,
                                     const Options &Opts) {
  const Value *Vector = nullptr;
  if (isa<GetElementPtrInst, AddrSpaceCastInst>(I))
    Vector = &I;
  else if (isa<ExtractElementInst>(I) && !isa<ConstantInt>(I.getOperand(1)))
    Vector = I.getOperand(0);
  return Vector && isa<FixedVectorType>(Vector->getType()) &&
         Vector->getType()->isPtrOrPtrVectorTy() &&
         Opts.Policy.allows(spv::Capability::MaskedGatherScatterINTEL);
}

static Value *toIntegers(IRBuilderBase &B, Value *Pointers,
                         const DataLayout &Layout) {
  return B.CreatePtrToInt(Pointers, Layout.getIndexType(Pointers->getType()));
}

static Value *lower(IRBuilderBase &B, Instruction &I) {
  const DataLayout &Layout = I.getDataLayout();
  Value *Source = I.getOperand(0);
  if (isa<ExtractElementInst>(I))
    return B.CreateIntToPtr(
        B.CreateExtractElement(toIntegers(B, Source, Layout), I.getOperand(1)),
        I.getType());

  unsigned Lanes = cast<FixedVectorType>(I.getType())->getNumElements();
  if (isa<GetElementPtrInst>(I)) {
    Value *Base = toIntegers(B, Source, Layout);
    if (!Base->getType()->isVectorTy())
      Base = B.CreateVectorSplat(Lanes, Base);
    Value *Offsets = emitGEPOffset(&B, Layout, &I, /*NoAssumptions=*/true);
    return B.CreateIntToPtr(B.CreateAdd(Base, Offsets), I.getType());
  }

  Value *Result = PoisonValue::get(I.getType());
  for (unsigned Lane : seq(Lanes)) {
    Value *Cast = B.CreateAddrSpaceCast(B.CreateExtractElement(Source, Lane),
                                        I.getType()->getScalarType());
    Result = B.CreateInsertElement(Result, Cast, Lane);
  }
  return Result;
}

static Error lowerPointerVectors(Function &F, const Options &Opts) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (!isIllegalOnPointerVector(I, Opts))
      continue;
    IRBuilder<> B(&I);
    replaceInstruction(I, lower(B, I));
  }
  return Error::success();
}

const PassRow spirv::LowerPointerVectors = {"spirv-lower-pointer-vectors",
                                            lowerPointerVectors,
                                            when<isIllegalOnPointerVector>,
                                            {Instruction::AddrSpaceCast,
                                             Instruction::GetElementPtr,
                                             Instruction::ExtractElement}};
