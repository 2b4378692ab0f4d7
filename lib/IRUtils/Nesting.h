//===- Nesting.h - How deep metadata and loops go ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM recurses over both without a bound, so they are measured first.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_IRUTILS_NESTING_H
#define LLVM_SPIRV_IRUTILS_NESTING_H

#include "Support/Error.h"

namespace llvm {
class DominatorTree;
class Module;
} // namespace llvm

namespace llvm::spirv {

/// How deep a walk of the metadata goes depends on where it starts.
enum class MetadataWalker { Verifier, Printer };
/// How many levels deep \p Walker recurses over the metadata of \p M. It is
/// SIZE_MAX if a scope, a type or an inlined call lies in itself.
size_t metadataNesting(const Module &M, MetadataWalker Walker);

/// False, after a report, if loops nest too deeply for LLVM's LoopInfo.
bool checkLoopNesting(const DominatorTree &Dominators, Diagnostics &Diags);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_IRUTILS_NESTING_H
