//===- InlineAssembly.h - Read inline assembly ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_EXTENSIONS_INLINEASSEMBLY_H
#define LLVM_SPIRV_READER_EXTENSIONS_INLINEASSEMBLY_H

#include "Reader/FunctionReader.h"

namespace llvm::spirv {

/// Whether \p Opcode declares something for OpAsmCallINTEL, which reads it.
inline bool declaresAssembly(spv::Op Opcode) {
  return Opcode == spv::Op::AsmTargetINTEL || Opcode == spv::Op::AsmINTEL;
}

Handler readAssemblyCall;

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_EXTENSIONS_INLINEASSEMBLY_H
