//===- Simplify.h - Tidy a function -----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This is no optimiser. It only brings into the open what the passes must see,
// such as where a pointer comes from, and removes what they leave behind. It
// never merges or copies a call, so barriers stay as they are.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_SIMPLIFY_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_SIMPLIFY_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace llvm {
class AllocaInst;
class Function;
class Module;
} // namespace llvm

namespace llvm::spirv {
struct Options;

namespace vulkan {

/// LLVM misreads the bits of one constant vector as another if their lanes
/// straddle, as those of <3 x i32> and <2 x i48> do. This leaves it no such
/// chance, and must come before any folding or inlining. simplify() keeps it
/// so.
void shieldOddLanes(Module &M);

/// Folds instructions and branches, and erases what nothing needs. It makes no
/// value of a new type.
void fold(Function &F);

/// Makes values of the variables that are only loaded and stored whole.
void promoteVariables(
    Function &F, function_ref<bool(const AllocaInst &)> IsChosen = nullptr);

/// Also takes variables out of memory, and generic pointers out of their space.
Error simplify(Function &F, const Options &Opts);

} // namespace vulkan
} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_SIMPLIFY_H
