//===- Scan.h - Finding the instructions to rewrite -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_SCAN_H
#define LLVM_SPIRV_LEGALIZE_TYPES_SCAN_H

#include "Legalize/Types/TypeLegality.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace llvm::spirv::types {

/// Whether \p I does to an i1 what SPIR-V can do only to a number.
bool usesBoolAsNumber(const Instruction &I);

/// The type that \p I allocates, accesses or indexes, or null.
Type *memoryTypeOf(const Instruction &I);

/// Whether the types in \p I keep it from being written as it is. For a legal
/// function, asking this of each instruction is all the work there is.
bool needsRewriting(TypeLegality &Rules, const Instruction &I);

/// Whether \p V is a variable that the consumer provides. It is not memory, and
/// may be a Boolean.
bool isBuiltinVariable(const Value &V);

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_SCAN_H
