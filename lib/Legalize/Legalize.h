//===- Legalize.h - Leave only what SPIR-V can say ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_LEGALIZE_H
#define LLVM_SPIRV_LEGALIZE_LEGALIZE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace llvm::spirv {

struct Options;

/// Rewrites \p M, which must pass checkExtents() and LLVM's verifier, into the
/// subset of LLVM IR that the writer takes. After a failure \p M is fit only to
/// be destroyed.
Error legalize(Module &M, const Options &Opts);

/// One step of legalize(), for running on its own.
struct LegalizePass {
  StringLiteral Name;
  /// Exactly one of these is set.
  Error (*RunOnModule)(Module &, const Options &);
  Error (*RunOnFunction)(Function &, const Options &);

  Error run(Module &M, const Options &Opts) const;
};

/// Returns the pass called \p Name, such as "spirv-lower-freeze", or null.
const LegalizePass *findLegalizePass(StringRef Name);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_LEGALIZE_H
