//===- References.h - The ids that an instruction uses ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_FIT_REFERENCES_H
#define LLVM_SPIRV_FIT_REFERENCES_H

#include "Reader/DebugInfo/Record.h"

namespace llvm::spirv {

/// Calls \p Visit with the position of each id among the operands of \p I. The
/// result type is not one of those.
void forEachIdOperand(const spv::Module &SPV, const debug::Decoder &Records,
                      const spv::Instruction &I,
                      function_ref<void(size_t)> Visit);

/// Whether \p I is debug information of any set, or is non-semantic.
inline bool onlyInforms(const spv::Module &SPV, const spv::Instruction &I) {
  return spv::isExtInst(I.Opcode) &&
         is_contained({spv::ExtSet::DebugInfo, spv::ExtSet::NonSemantic},
                      SPV.setOf(I[0]));
}

} // namespace llvm::spirv

#endif // LLVM_SPIRV_FIT_REFERENCES_H
