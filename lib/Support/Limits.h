//===- Limits.h - Bounds on what is translated ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Input decides how much memory and stack a translation takes. Past these
// bounds it is refused with ErrorKind::OverLimit. docs/limits.md lists them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_SUPPORT_LIMITS_H
#define LLVM_SPIRV_SUPPORT_LIMITS_H

#include <cstdint>

namespace llvm::spirv::limits {

/// Words in a SPIR-V module (1 GiB).
constexpr uint32_t ModuleWords = 1U << 28;

/// Levels of nesting in a type, in a constant, or of loops.
constexpr unsigned Nesting = 256;

/// Types that it takes to spell out one type.
constexpr uint32_t TypeParts = 1U << 20;

/// Bytes in a type. LLVM counts sizes in bits, in 64 of them.
constexpr uint64_t TypeBytes = 1ULL << 60;

/// Constants that it takes to spell out one that the reader builds.
constexpr uint32_t ConstantParts = 1U << 24;

/// Levels of metadata that LLVM can walk on any thread's stack. The reader
/// leaves out deeper debug information, with a warning.
constexpr unsigned DebugNesting = 2048;

/// Levels of metadata in the writer's input.
constexpr unsigned MetadataNesting = 1U << 17;

/// Bits in any integer, and elements in any vector.
constexpr unsigned AnyIntegerBits = 1U << 16, AnyVectorLanes = 0xFFFF;

/// Instructions that the reader may emit: so many, and more for each word of
/// the module.
constexpr uint32_t ReaderInstructions = 1U << 20,
                   ReaderInstructionsPerWord = 16;

/// Bits in an integer that has to be split.
constexpr unsigned IntegerBits = 4096;

/// Elements in a vector that has to be split.
constexpr unsigned VectorLanes = 4096;

/// Instructions that rewriting illegal types may add to a module.
constexpr uint32_t TypeExpansion = 1U << 22;

/// Instructions that the other passes of legalisation may add to a module.
constexpr uint32_t LoweringExpansion = 1U << 22;

/// Decorations that decoration groups may expand to.
constexpr uint32_t GroupDecorations = 1U << 22;

/// Characters in a mangled name that is parsed as a builtin's.
constexpr unsigned MangledName = 1024;

} // namespace llvm::spirv::limits

#endif // LLVM_SPIRV_SUPPORT_LIMITS_H
