//===- LegalizeTypes.h - Leave only the types that SPIR-V has -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// docs/type-legalization.md describes what each type becomes.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_LEGALIZETYPES_H
#define LLVM_SPIRV_LEGALIZE_TYPES_LEGALIZETYPES_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace llvm::spirv {

struct Options;

/// Rewrites every integer width, vector length, use of i1 and memory layout
/// that the policy does not allow. Legal IR is only scanned.
///
/// Functions must hold no constant expressions, and no atomics or intrinsics on
/// integers of illegal width. After a failure, the module has lost its meaning.
Error legalizeTypes(Module &M, const Options &Opts);

/// The same, for a caller that knows which functions hold an instruction that
/// types::needsRewriting().
Error legalizeTypesWhere(Module &M, const Options &Opts,
                         function_ref<bool(Function &)> HasIllegalCode);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_TYPES_LEGALIZETYPES_H
