//===- Passes.h - The passes for IR of any front end ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// They make of a host's or another GPU's IR what a compiler of OpenCL would
// have emitted. docs/front-ends.md says what they do.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_FRONTENDS_PASSES_H
#define LLVM_SPIRV_LEGALIZE_FRONTENDS_PASSES_H

#include "IRUtils/Reach.h"
#include "Legalize/Bodies.h"
#include "Legalize/Pass.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

namespace llvm::spirv {

extern const PassRow Retarget;
extern const PassRow MakeKernels;
extern const PassRow TrapFailures;
extern const PassRow CloseProgram;
extern const PassRow SupplyLibrary;
extern const PassRow CheckImports;
extern const PassRow LowerRecursion;
extern const PassRow PassDynamicShared;

inline bool isRetargeted(const Module &, const Options &Opts) {
  return Opts.Retarget;
}

/// Whether the module is a whole program, to which nothing more is linked.
inline bool isWholeProgram(const Module &M, const Options &Opts) {
  return Opts.Retarget && any_of(M, isEntryPoint);
}

inline bool isKernelOfAnyTarget(const Function &F) {
  return is_contained({CallingConv::PTX_Kernel, CallingConv::AMDGPU_KERNEL,
                       CallingConv::SPIR_KERNEL},
                      F.getCallingConv());
}

/// Whether --spirv-retarget takes IR for \p Target.
bool canRetarget(const Triple &Target);

/// Makes the variadic functions of \p M, which is for a processor, find all
/// their extra arguments in memory.
Error passVariadicsInMemory(Module &M);

/// What NVPTX's vprintf is renamed to, since the host's takes other arguments.
inline constexpr StringLiteral CUDAVprintf = "cuda.vprintf";

/// Whether \p GV is shared memory whose size the host chooses.
bool isDynamicShared(const GlobalVariable &GV);

/// What the kernels reach.
Reach reachFromKernels(Module &M);

/// \p Functions, and all that call them at any remove.
SetVector<Function *> withCallers(ArrayRef<Function *> Functions);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_FRONTENDS_PASSES_H
