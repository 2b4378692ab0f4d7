//===- OperandWalker.h - Split an instruction into operands ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_OPERANDWALKER_H
#define LLVM_SPIRV_LIBSPIRV_OPERANDWALKER_H

#include "libSPIRV/Module.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm::spirv::spv {

using Layout = ArrayRef<OperandLayout>;

enum class WalkResult { Complete, TooShort, TooLong, UnterminatedString };

/// Receives one operand. A pair arrives as its two halves, and an enumerant is
/// followed by its parameters. Words that the grammar does not describe, such
/// as those after an unknown enumerant, arrive one by one as literals.
using OperandVisitor = function_ref<void(OperandKind, ArrayRef<Word>)>;

/// Calls \p Visit for each operand of \p I after its result type and id. \p M
/// gives the width of switch cases and the set of an extended instruction. Only
/// OpenCL.std's are described, unless \p Extended gives a layout.
WalkResult walkOperands(const Module &M, const Instruction &I,
                        OperandVisitor Visit,
                        std::optional<Layout> Extended = std::nullopt);

/// Calls \p Visit with each enumerant in \p Value: one for each bit if \p Kind
/// is a mask. The entry is null if the grammar does not have it.
void forEachEnumerant(OperandKind Kind, Word Value,
                      function_ref<void(const Entry *)> Visit);

/// The number of words in each case literal of an OpSwitch.
unsigned caseSize(const Module &M, const Instruction &Switch);

/// Where the ImageOperands mask stands in a read, a write or a sampling.
constexpr size_t imageMaskIndex(Op Opcode) {
  return Opcode == Op::ImageWrite ? 3 : 2;
}

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_OPERANDWALKER_H
