//===- LongComposites.h - Instructions over the word limit ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With SPV_INTEL_long_composites, the members that do not fit a struct type or
// a composite value follow it in instructions of their own.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_LONGCOMPOSITES_H
#define LLVM_SPIRV_LIBSPIRV_LONGCOMPOSITES_H

#include "libSPIRV/Module.h"

#include <optional>

namespace llvm::spirv::spv {

/// The instruction that continues \p Opcode, if any can.
std::optional<Op> continuationOf(Op Opcode);
bool isContinuation(Op Opcode);

/// Whether \p I, of a parsed module, continues the instruction before it.
bool continues(const Instruction &Before, const Instruction &I);

/// The operands of the definition of \p Composite, and of its continuations.
Words membersOf(const Module &M, Id Composite);
/// One of those, or zero if there are fewer.
Id memberOf(const Module &M, Id Composite, uint64_t Index);

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_LONGCOMPOSITES_H
