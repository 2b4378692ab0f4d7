//===- Passes.h - The steps of legalisation -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each pass has a file of its own, which says what it does. The predicates
// beside a pass tell the scan in Legalize.cpp which instructions call for it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_PASSES_H
#define LLVM_SPIRV_LEGALIZE_PASSES_H

#include "Mapping/Options.h"
#include "llvm/Support/Error.h"

namespace llvm {
class AddrSpaceCastInst;
class Function;
class Instruction;
class Module;
class Use;
} // namespace llvm

namespace llvm::spirv {

Error upgradeForms(Module &M, const Options &Opts);

Error promoteAllocas(Function &F, const Options &Opts);

Error lowerImplicitArgs(Module &M, const Options &Opts);

Error checkProperties(Module &M, const Options &Opts);

Error resolveAliases(Module &M, const Options &Opts);

Error copyDefinitions(Module &M, const Options &Opts);

Error orderStructors(Module &M, const Options &Opts);

Error hideLibraryNames(Module &M, const Options &Opts);

Error lowerByRef(Module &M, const Options &Opts);

Error initializeLocals(Module &M, const Options &Opts);
Error moveGlobals(Module &M, const Options &Opts);

Error lowerCacheControls(Module &M, const Options &Opts);

Error lowerFPBuiltins(Module &M, const Options &Opts);

Error lowerInvokes(Function &F, const Options &Opts);

Error lowerIndirectBranches(Module &M, const Options &Opts);

Error splitSwitches(Function &F, const Options &Opts);
bool isLargeSwitch(const Instruction &I);

Error lowerConstantExprs(Function &F, const Options &Opts);
bool mayHoldConstantExpr(const Use &Operand);

Error lowerTraps(Module &M, const Options &Opts);
bool isTrap(const Instruction &I);

Error lowerFreeze(Module &M, const Options &Opts);
/// The same for the freezes in \p Functions. Returns the functions to which it
/// may have added instructions.
SmallVector<Function *> lowerFreezeIn(ArrayRef<Function *> Functions);

Error lowerAddressSpaceCasts(Module &M, const Options &Opts);
bool isIllegalCast(const AddrSpaceCastInst &Cast);
bool hasIllegalCastInInitializer(const Module &M);

Error lowerIntrinsics(Function &F, const Options &Opts);
/// Leaves the copies, whose expansions depend on their address spaces.
Error lowerIntrinsicsButCopies(Function &F, const Options &Opts);

Error lowerAtomics(Function &F, const Options &Opts);
bool isIllegalAtomic(const Instruction &I, const Options &Opts);

Error lowerBFloatArithmetic(Function &F, const Options &Opts);
bool isIllegalBFloatArithmetic(const Instruction &I, const Options &Opts);

Error lowerAggregateSelects(Function &F, const Options &Opts);
bool isIllegalSelect(const Instruction &I, const Options &Opts);

Error lowerPointerVectors(Function &F, const Options &Opts);
bool isIllegalOnPointerVector(const Instruction &I, const Options &Opts);

Error hoistAllocas(Function &F, const Options &Opts);
bool isLateAlloca(const Instruction &I);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_PASSES_H
