//===- InlineAssembly.h - Write inline assembly ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_EXTENSIONS_INLINEASSEMBLY_H
#define LLVM_SPIRV_WRITER_EXTENSIONS_INLINEASSEMBLY_H

#include "Writer/Types.h"
#include "llvm/ADT/DenseMap.h"

namespace llvm {
class CallInst;
class InlineAsm;
} // namespace llvm

namespace llvm::spirv {

class FunctionWriter;

/// SPV_INTEL_inline_assembly.
class AssemblyWriter {
public:
  explicit AssemblyWriter(ModuleWriter &W) : W(W) {}

  Val writeCall(FunctionWriter &FW, const CallInst &Call);

private:
  spv::Id declare(const InlineAsm &Asm, FunctionType *Signature);

  ModuleWriter &W;
  DenseMap<std::pair<const InlineAsm *, FunctionType *>, spv::Id> Declared;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_EXTENSIONS_INLINEASSEMBLY_H
