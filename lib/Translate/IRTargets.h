//===- IRTargets.h - The targets that IR can be read for ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_TRANSLATE_IRTARGETS_H
#define LLVM_SPIRV_TRANSLATE_IRTARGETS_H

#include "Support/Error.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/IR/CallingConv.h"
#include "llvm/TargetParser/Triple.h"

namespace llvm::spirv {

/// How IR for one architecture differs from what the reader makes.
struct IRTarget {
  /// A standard address space, and the target's number for it.
  using Space = std::pair<unsigned, unsigned>;
  /// The reader's name for a scope of atomics, and the target's.
  using Scope = std::pair<StringLiteral, StringLiteral>;

  Triple::ArchType Architecture;
  /// The data layout in LLVM 19; empty for the standard one.
  StringLiteral Layout;
  CallingConv::ID KernelConvention, FunctionConvention;
  /// These list only what differs.
  ArrayRef<Space> Spaces = {};
  ArrayRef<Scope> Scopes = {};

  /// This LLVM's data layout for \p T, a triple of this architecture.
  std::string dataLayout(const Triple &T) const;
};

/// The row for a triple as the user typed it. The error lists the targets.
Expected<const IRTarget &> findIRTarget(StringRef Name);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_IRTARGETS_H
