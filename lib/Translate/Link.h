//===- Link.h - Several inputs as one module --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_TRANSLATE_LINK_H
#define LLVM_SPIRV_TRANSLATE_LINK_H

#include "Mapping/Options.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace llvm::spirv {

struct Linked {
  /// It has passed the verifier, and does not refer to the inputs.
  std::unique_ptr<Module> IR;
  /// The depth of its metadata; see verifyIR().
  size_t Nesting = 0;
  /// Those that the inputs in SPIR-V declare.
  std::vector<std::string> Extensions;
};

/// Links bitcode, textual IR and SPIR-V in any form. Each input ends in a null
/// character. The result is for translateToSPIRV(), with the same options.
Expected<Linked> link(ArrayRef<MemoryBufferRef> Inputs, LLVMContext &Context,
                      const Options &Opts);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_LINK_H
