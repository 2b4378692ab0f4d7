//===- AccessBounds.cpp - How far a pointer is followed -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/AccessBounds.h"

#include "Writer/ModuleWriter.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// The loads from the variable at \p Address, if it is only loaded from and
/// stored to. Unoptimised code keeps each parameter in such a one.
static std::optional<SmallVector<const Value *>>
reloadsFrom(const Value *Address) {
  SmallVector<const Value *> Loads, Names = {Address->stripPointerCasts()};
  if (!isa<AllocaInst>(Names.front()))
    return std::nullopt;
  while (!Names.empty()) {
    for (const Use &U : Names.pop_back_val()->uses()) {
      const User *I = U.getUser();
      if (isa<LoadInst>(I) && I->getType()->isPointerTy())
        Loads.push_back(I);
      else if (isa<AddrSpaceCastInst, BitCastInst>(I))
        Names.push_back(I);
      else if (!isa<StoreInst>(I) || U.getOperandNo() == 0)
        return std::nullopt;
    }
  }
  return Loads;
}

/// How many bytes \p I reaches through its pointer; the most, if unknown.
static uint64_t accessSize(const ModuleWriter &W, const Instruction &I) {
  if (isa<LoadInst, StoreInst>(I))
    return W.M.getDataLayout().getTypeStoreSize(I.getAccessType());
  const auto *Call = dyn_cast<CallInst>(&I);
  const Builtin *B = Call ? W.builtin(Call->getCalledFunction()) : nullptr;
  if (B && Call->arg_size() == 4 &&
      is_contained({Op::ReadPipe, Op::WritePipe, Op::ReadPipeBlockingINTEL,
                    Op::WritePipeBlockingINTEL},
                   B->opcode()))
    if (const auto *Packet = dyn_cast<ConstantInt>(Call->getArgOperand(2)))
      return Packet->getLimitedValue();
  return UINT64_MAX;
}

bool spirv::staysWithin(const ModuleWriter &W, const Argument &Arg,
                        uint64_t Bytes) {
  const DataLayout &Layout = W.M.getDataLayout();
  SmallVector<std::pair<const Value *, uint64_t>> Worklist = {{&Arg, 0}};
  for (unsigned Spills = 0; !Worklist.empty();) {
    auto [Pointer, Offset] = Worklist.pop_back_val();
    for (const Use &U : Pointer->uses()) {
      const auto *I = cast<Instruction>(U.getUser());
      APInt Step(Layout.getIndexTypeSizeInBits(Pointer->getType()), 0);
      if (const auto *GEP = dyn_cast<GEPOperator>(I)) {
        if (!GEP->accumulateConstantOffset(Layout, Step) ||
            Step.ugt(Bytes - Offset))
          return false;
        Worklist.emplace_back(I, Offset + Step.getZExtValue());
      } else if (isa<StoreInst>(I) && U.getOperandNo() == 0) {
        // One variable is followed, so the walk ends, and in linear time.
        auto Loads = Spills++ ? std::nullopt : reloadsFrom(I->getOperand(1));
        if (!Loads)
          return false;
        for (const Value *Load : *Loads)
          Worklist.emplace_back(Load, Offset);
      } else if (accessSize(W, *I) > Bytes - Offset) {
        return false;
      }
    }
  }
  return true;
}
