//===- Legalize.h - Leave only what SPIR-V can say ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_LEGALIZE_H
#define LLVM_SPIRV_LEGALIZE_LEGALIZE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::spirv {

struct Options;
struct PassRow;

/// The passes of a target, in order. One may come more than once.
using Pipeline = ArrayRef<const PassRow *>;

/// Rewrites \p M, which must pass checkExtents() and LLVM's verifier, into the
/// subset of LLVM IR that the writer takes. After a failure \p M is fit only to
/// be destroyed.
Error legalize(Module &M, const Options &Opts, Pipeline Passes);

/// Runs one pass, whether or not anything seems to need it.
Error runAlone(Module &M, const Options &Opts, const PassRow &P);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_LEGALIZE_H
