//===- Pipeline.cpp - The passes on the way to Vulkan ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Pipeline.h"

#include "Legalize/FrontEnds/Passes.h"
#include "Legalize/Passes.h"

using namespace llvm;
using namespace llvm::spirv;

static constexpr const PassRow *Passes[] = {
    // These are in the order that OpenCL's pipeline gives reasons for.
    &ChooseKernels,
    &Retarget,
    &CheckTarget,
    &UpgradeForms,
    &ResolveAliases,
    &CopyDefinitions,
    &MakeKernels,
    &TrapFailures,
    &CloseProgram,
    &SupplyLibrary,
    &CheckImports,
    &LowerRecursion,
    &PassDynamicShared,
    &vulkan::Isolate,
    &CheckProperties,
    &LowerByRef,
    &InitializeLocals,
    &LowerFPBuiltins,
    &SeparateLiterals,
    &MoveGlobals,
    &LowerInvokes,
    &RemoveEmptyAssembly,
    &LowerIndirectBranches,
    &LowerConstantExprs,
    &LowerVariadics,
    &LowerAborts,
    &LowerTraps,
    &LowerFreeze,
    &LowerBuiltinAddresses,
    &LowerPointerVectors,
    &LowerAddressSpaceCasts,
    &FitKernelArguments,
    &HoistAllocas,

    // Then builtins show their constants, their images and their samplers.
    &vulkan::Inline,
    &LowerImageChoices,
    &vulkan::Library,
    // Some functions of the library take pointers.
    &vulkan::InlineAgain,
    &vulkan::DispatchGeneric,
    &LowerAtomics,
    &LowerBFloatArithmetic,
    &LowerAggregateSelects,
    // Each of these two makes work for the other, and less each time.
    &vulkan::Library,
    &LowerConstantExprs,
    &FoldLongConstants,
    &LegalizeTypes,
    &vulkan::Library,
    &LegalizeTypes,

    &vulkan::SeparateBuffers,
    &vulkan::Interface,
    &vulkan::Memory,
    // What these two build from constants may fold into new expressions.
    &LowerConstantExprs,
    &vulkan::Narrow,
    &LowerConstantExprs,
    &vulkan::Structure,
};

Pipeline spirv::vulkanPipeline() { return Passes; }
