//===- VectorCompute.h - The floating-point control word ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Intel's vector compiler gives a function the value of the hardware's control
// register. SPIR-V states each field for each width: a kernel with execution
// modes, and any other function with decorations.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_VECTORCOMPUTE_H
#define LLVM_SPIRV_MAPPING_VECTORCOMPUTE_H

#include "libSPIRV/Grammar.h"

#include "llvm/ADT/StringRef.h"

namespace llvm::spirv {

inline constexpr StringLiteral FloatControlAttribute = "VCFloatControl";
inline constexpr StringLiteral VolatileAttribute = "VCVolatile";

inline constexpr spv::Word FloatControlWidths[] = {16, 32, 64};

/// One value of one field.
struct FloatControlRow {
  /// The field's bits, for each of FloatControlWidths.
  spv::Word Masks[3];
  /// The bits that are set, in any of those.
  spv::Word Bits;
  spv::ExecutionMode Mode;
  spv::Decoration Decoration;
  /// The decoration's operand after the width.
  spv::Word Choice;
};

// clang-format off
inline constexpr FloatControlRow FloatControls[] = {
  {{0x30, 0x30, 0x30}, 0x00, spv::ExecutionMode::RoundingModeRTE,
   spv::Decoration::FunctionRoundingModeINTEL, spv::word(spv::FPRoundingMode::RTE)},
  {{0x30, 0x30, 0x30}, 0x10, spv::ExecutionMode::RoundingModeRTPINTEL,
   spv::Decoration::FunctionRoundingModeINTEL, spv::word(spv::FPRoundingMode::RTP)},
  {{0x30, 0x30, 0x30}, 0x20, spv::ExecutionMode::RoundingModeRTNINTEL,
   spv::Decoration::FunctionRoundingModeINTEL, spv::word(spv::FPRoundingMode::RTN)},
  {{0x30, 0x30, 0x30}, 0x30, spv::ExecutionMode::RoundingModeRTZ,
   spv::Decoration::FunctionRoundingModeINTEL, spv::word(spv::FPRoundingMode::RTZ)},
  {{0x400, 0x80, 0x40}, 0x000, spv::ExecutionMode::DenormFlushToZero,
   spv::Decoration::FunctionDenormModeINTEL, spv::word(spv::FPDenormMode::FlushToZero)},
  {{0x400, 0x80, 0x40}, 0x4C0, spv::ExecutionMode::DenormPreserve,
   spv::Decoration::FunctionDenormModeINTEL, spv::word(spv::FPDenormMode::Preserve)},
  {{1, 1, 1}, 0, spv::ExecutionMode::FloatingPointModeIEEEINTEL,
   spv::Decoration::FunctionFloatingPointModeINTEL, spv::word(spv::FPOperationMode::IEEE)},
  {{1, 1, 1}, 1, spv::ExecutionMode::FloatingPointModeALTINTEL,
   spv::Decoration::FunctionFloatingPointModeINTEL, spv::word(spv::FPOperationMode::ALT)},
};
// clang-format on

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_VECTORCOMPUTE_H
