//===- Pipeline.cpp - The passes for OpenCL -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/OpenCL/Pipeline.h"

#include "Legalize/FrontEnds/Passes.h"
#include "Legalize/Passes.h"

using namespace llvm;
using namespace llvm::spirv;

static constexpr const PassRow *Passes[] = {
    &ChooseKernels,
    &Retarget,
    // Early, since the others ask the data layout for sizes.
    &CheckTarget,
    &UpgradeForms,
    &PromoteAllocas,
    &LowerImplicitArgs,
    &ResolveAliases,
    &CopyDefinitions,
    // Each of these leaves less for the next to refuse.
    &MakeKernels,
    &TrapFailures,
    &CloseProgram,
    &SupplyLibrary,
    &CheckImports,
    &LowerRecursion,
    &PassDynamicShared,
    // Once the bodies that nothing calls are gone.
    &CheckProperties,
    &OrderStructors,
    &HideLibraryNames,
    &LowerByRef,
    // Once it is known which functions are kernels.
    &InitializeLocals,
    &LowerCacheControls,
    &LowerFPBuiltins,
    // While a table is where the optimiser put it.
    &SeparateLiterals,
    &MoveGlobals,
    &LowerImagePointers,

    // Those above find their work among the globals, so the instructions are
    // first scanned here.
    &LowerInvokes,
    &RemoveEmptyAssembly,
    &LowerIndirectBranches,
    &SplitSwitches,
    // Early, so that the other passes find every operation as an instruction.
    &LowerConstantExprs,
    // Before any other pass adds a parameter.
    &LowerVariadics,
    &LowerAborts,
    &LowerTraps,
    &LowerFreeze,
    // Before casts of the variables' addresses are taken for flat pointers.
    &LowerBuiltinAddresses,
    &LowerPointerVectors,
    // Before anything concludes from two address spaces that they are apart.
    &LowerAddressSpaceCasts,
    // Some intrinsics expand to atomics, and some atomics to intrinsics.
    &LowerIntrinsics,
    &LowerAtomics,
    &FitKernelArguments,
    // Once few intrinsics hide where a pointer leads. Inlining adds others.
    &InferGenericPointers,
    &LowerIntrinsics,
    // After the expansions, which compute in the type that they are given.
    &LowerBFloatArithmetic,
    &SplitLongBuiltins,
    &LowerImageChoices,
    &LowerAggregateSelects,
    &ShapeLoops,
    // After the passes that split blocks, the entry block among them.
    &HoistAllocas,
    // What the passes build from constants folds into new expressions.
    &LowerConstantExprs,
    &FoldLongConstants,
    // After all expansions, because the expansions use whatever types suit
    // them.
    &LegalizeTypes,
    // An argument may have become an array.
    &FitKernelArguments,
};

Pipeline spirv::openCLPipeline() { return Passes; }
