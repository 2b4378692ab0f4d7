//===- Limits.h - Bounds on what is translated ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Input decides how much memory and stack a translation takes. Past these
// bounds it is refused with ErrorKind::OverLimit.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_SUPPORT_LIMITS_H
#define LLVM_SPIRV_SUPPORT_LIMITS_H

#include <cstdint>

namespace llvm::spirv::limits {

/// Words in a SPIR-V module (1 GiB).
constexpr uint32_t ModuleWords = 1U << 28;

/// Levels of nesting in a type, or in a constant.
constexpr unsigned Nesting = 256;

/// Levels of nesting in the debug metadata that the reader builds. Deeper debug
/// information is left out, with a warning.
constexpr unsigned DebugNesting = 2048;

/// Bits in an integer that has to be split.
constexpr unsigned IntegerBits = 4096;

/// Elements in a vector that has to be split.
constexpr unsigned VectorLanes = 4096;

/// Instructions that rewriting illegal types may add to a module.
constexpr uint32_t TypeExpansion = 1U << 22;

/// Decorations that decoration groups may expand to.
constexpr uint32_t GroupDecorations = 1U << 22;

/// Characters in a mangled name that is parsed as a builtin's.
constexpr unsigned MangledName = 1024;

/// Multiplications in one call to llvm.matrix.multiply.
constexpr uint32_t MatrixTerms = 1U << 18;

} // namespace llvm::spirv::limits

#endif // LLVM_SPIRV_SUPPORT_LIMITS_H
