//===- Atomics.cpp - Write atomic instructions and fences -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Mapping/MemoryModel.h"
#include "Mapping/Operations.h"
#include "Writer/FunctionWriter.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

static Val scope(FunctionWriter &FW, const Instruction &I) {
  return FW.u32(spv::word(scopeOf(FW.W.SyncScopes[*getAtomicSyncScopeID(&I)])));
}

static Val semantics(FunctionWriter &FW, AtomicOrdering Ordering) {
  spv::Word Bits = semanticsOf(Ordering);
  return FW.u32(Bits ? Bits | SharedMemoryBits : 0);
}

static Val atomicAddress(FunctionWriter &FW, const Value *Pointer, Type *T) {
  if (!T->isIntegerTy() && !T->isFPOrFPVectorTy())
    FW.Diags.unsupported("SPIR-V has no atomic access to '{0}'", describe(T));
  return FW.access(Pointer, T);
}

static Val writeReadModifyWrite(FunctionWriter &FW, const AtomicRMWInst &I) {
  std::optional<Op> Opcode = opcodeIn(AtomicOperations, I.getOperation());
  if (!Opcode)
    return FW.Diags.unsupported(
        "SPIR-V has no atomic '{0}'",
        AtomicRMWInst::getOperationName(I.getOperation()));
  Val Operand = FW.value(I.getValOperand());
  if (I.getOperation() == AtomicRMWInst::FSub)
    Operand = FW.emit(Op::FNegate, I.getType(), Operand);
  return FW.emit(*Opcode, I.getType(),
                 {atomicAddress(FW, I.getPointerOperand(), I.getType()),
                  scope(FW, I), semantics(FW, I.getOrdering()), Operand});
}

static Val writeCompareExchange(FunctionWriter &FW,
                                const AtomicCmpXchgInst &I) {
  Val Expected = FW.value(I.getCompareOperand());
  // In SPIR-V, failure may not order more strongly than success does.
  Val Old = FW.emit(Op::AtomicCompareExchange, Expected.Ty,
                    {atomicAddress(FW, I.getPointerOperand(), Expected.Ty),
                     scope(FW, I), semantics(FW, I.getMergedOrdering()),
                     semantics(FW, I.getFailureOrdering()),
                     FW.value(I.getNewValOperand()), Expected});
  Val Success = FW.emit(Op::IEqual, FW.boolLike(Old.Ty), {Old, Expected});
  return FW.emit(Op::CompositeConstruct, I.getType(), {Old, Success});
}

Val spirv::writeAtomic(FunctionWriter &FW, const Instruction &I) {
  if (const auto *RMW = dyn_cast<AtomicRMWInst>(&I))
    return writeReadModifyWrite(FW, *RMW);
  if (const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I))
    return writeCompareExchange(FW, *Exchange);
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return FW.emit(Op::AtomicLoad, I.getType(),
                   {atomicAddress(FW, Load->getPointerOperand(), I.getType()),
                    scope(FW, I), semantics(FW, Load->getOrdering())});
  if (const auto *Store = dyn_cast<StoreInst>(&I)) {
    Val Data = FW.value(Store->getValueOperand());
    FW.emit(Op::AtomicStore,
            {atomicAddress(FW, Store->getPointerOperand(), Data.Ty),
             scope(FW, I), semantics(FW, Store->getOrdering()), Data});
    return {};
  }
  FW.emit(Op::MemoryBarrier,
          {scope(FW, I), semantics(FW, cast<FenceInst>(I).getOrdering())});
  return {};
}
