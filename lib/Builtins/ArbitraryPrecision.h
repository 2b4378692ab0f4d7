//===- ArbitraryPrecision.h - Numbers of any precision --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Consumers know the instructions on fixed- and floating-point numbers of any
// precision as functions like intel_arbitrary_float_add.i13.i15.i14. The suffix
// has the types of the result and of the operands that are not literals.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_ARBITRARYPRECISION_H
#define LLVM_SPIRV_BUILTINS_ARBITRARYPRECISION_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv {

/// The name without a suffix; empty if \p Opcode is no such instruction.
std::string arbitraryPrecisionName(spv::Op Opcode);
/// Inverts the above, and ignores any suffix.
std::optional<spv::Op> findArbitraryPrecision(StringRef Name);

/// Whether an operand is a literal that says if a number is signed, and so is
/// passed as an i1.
bool isSignednessOperand(spv::Op Opcode, size_t Index);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_ARBITRARYPRECISION_H
