//===- Passes.h - The steps of legalisation -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each has a file of its own, which says what it does and when it is needed.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_PASSES_H
#define LLVM_SPIRV_LEGALIZE_PASSES_H

#include "Legalize/Pass.h"

namespace llvm {
class AddrSpaceCastInst;
class GlobalValue;
} // namespace llvm

namespace llvm::spirv {

class Reach;

extern const PassRow CheckProperties;
extern const PassRow CheckTarget;
extern const PassRow ChooseKernels;
extern const PassRow CopyDefinitions;
extern const PassRow FitKernelArguments;
extern const PassRow FoldLongConstants;
extern const PassRow HoistAllocas;
extern const PassRow InferGenericPointers;
extern const PassRow InitializeLocals;
extern const PassRow LegalizeTypes;
extern const PassRow LowerAborts;
extern const PassRow LowerAddressSpaceCasts;
extern const PassRow LowerAggregateSelects;
extern const PassRow LowerAtomics;
extern const PassRow LowerBFloatArithmetic;
extern const PassRow LowerBuiltinAddresses;
extern const PassRow LowerByRef;
extern const PassRow LowerCacheControls;
extern const PassRow LowerConstantExprs;
extern const PassRow LowerFPBuiltins;
extern const PassRow LowerFreeze;
extern const PassRow LowerImageChoices;
extern const PassRow LowerIndirectBranches;
extern const PassRow LowerIntrinsics;
extern const PassRow LowerInvokes;
extern const PassRow LowerPointerVectors;
extern const PassRow LowerTraps;
extern const PassRow LowerVariadics;
extern const PassRow MoveGlobals;
extern const PassRow PromoteAllocas;
extern const PassRow RemoveEmptyAssembly;
extern const PassRow ResolveAliases;
extern const PassRow SeparateLiterals;
extern const PassRow ShapeLoops;
extern const PassRow SplitLongBuiltins;
extern const PassRow SplitSwitches;
extern const PassRow UpgradeForms;

// What one pass takes from another.
/// Adds the kernels that \p Opts chooses, and the constructors and destructors.
Error reachFromChosen(Module &M, const Options &Opts, Reach &Live,
                      function_ref<void(GlobalValue &)> Enter = nullptr);

Error lowerInvokes(Function &F, const Options &Opts);
Error lowerConstantExprs(Function &F, const Options &Opts);
/// Leaves the copies, whose expansions depend on their address spaces.
Error lowerIntrinsicsButCopies(Function &F, const Options &Opts);
/// Makes a plain access of a load, a store or an atomic instruction.
void dropAtomicity(Instruction &I);
bool isIllegalCast(const AddrSpaceCastInst &Cast);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_PASSES_H
