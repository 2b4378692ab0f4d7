//===- Retarget.h - Give the IR that was read a target --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_TRANSLATE_RETARGET_H
#define LLVM_SPIRV_TRANSLATE_RETARGET_H

#include "Mapping/Options.h"

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::spirv {

/// Makes the reader's IR, whose functions are in AddrSpace::Code, a module for
/// Opts.TargetTriple. The address spaces that \p Opts choose override the
/// target's.
Error retarget(Module &M, const Options &Opts);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_RETARGET_H
