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

/// Elements in a vector: a matrix of 256 by 256.
constexpr unsigned VectorLanes = 1U << 16;

/// Bits in an integer of a SPIR-V module.
constexpr unsigned ModuleIntegerBits = 1U << 16;

/// Bits in an integer of the IR. The optimiser casts whole vectors to integers,
/// so this is the longest vector of the widest standard element.
constexpr unsigned IRIntegerBits = 64 * VectorLanes;

/// Bits in a number of a text form, and characters in it.
constexpr unsigned NumberBits = 4096;

/// Instructions that the reader may emit: so many, and more for each word of
/// the module.
constexpr uint32_t ReaderInstructions = 1U << 20,
                   ReaderInstructionsPerWord = 16;

/// Bits in a vector that has to be split.
constexpr unsigned SplitVectorBits = 1U << 24;

/// Bits in an integer that an intrinsic is expanded on. The optimiser counts
/// the bits of a vector of Booleans.
constexpr unsigned IntrinsicBits = VectorLanes;

/// Elements in a vector that an intrinsic other than an element-wise one is
/// expanded on.
constexpr unsigned IntrinsicLanes = 1U << 14;

/// Instructions that rewriting illegal types may add to a module.
constexpr uint32_t TypeExpansion = 1U << 22;

/// Instructions that the other passes of legalisation may add to a module.
constexpr uint32_t LoweringExpansion = 1U << 22;

/// Levels of recursive calls that the user may ask room for.
constexpr unsigned RecursionDepth = 1U << 16;
/// Members of an array or a struct that is loaded or stored whole for Vulkan,
/// other than to copy it.
constexpr uint64_t SplitMembers = 1U << 12;

/// Bytes of constants, and of variables, for Vulkan. Each block is one string
/// of hexadecimal digits, which SPIR-V limits.
constexpr uint64_t VulkanDataBytes = (1U << 17) - 8;

/// Bytes of a kernel's arguments for Vulkan: the least that a uniform buffer
/// may be limited to.
constexpr uint64_t VulkanArgumentBytes = 1U << 14;

/// Parameters that a shader's resources become: the most that a function of
/// SPIR-V is sure to take.
constexpr unsigned ShaderParameters = 255;
/// Decorations that decoration groups may expand to.
constexpr uint32_t GroupDecorations = 1U << 22;

/// Characters in a mangled name that is parsed as a builtin's.
constexpr unsigned MangledName = 1024;

} // namespace llvm::spirv::limits

#endif // LLVM_SPIRV_SUPPORT_LIMITS_H
