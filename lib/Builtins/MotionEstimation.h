//===- MotionEstimation.h - The names of AVC functions --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// cl_intel_device_side_avc_motion_estimation has a function for each
// instruction of its SPIR-V extension, and nearly always by the same words.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_MOTIONESTIMATION_H
#define LLVM_SPIRV_BUILTINS_MOTIONESTIMATION_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv {

/// What a function named intel_sub_group_avc_* stands for.
struct AvcFunction {
  spv::Op Opcode;
  /// Empty, or "Ime", "Ref" or "Sic" if the function takes that stage's payload
  /// or result where the instruction has that of the common stage, "Mce".
  StringRef Stage;

  static std::optional<AvcFunction> find(StringRef Name, size_t NumArguments);
};

inline bool isAvcInstruction(spv::Op Opcode) {
  return spv::nameOf(Opcode).starts_with("SubgroupAvc");
}

/// Whether the function has images and one sampler where the instruction has
/// VME images.
inline bool takesVmeImages(spv::Op Opcode) {
  return spv::nameOf(Opcode).contains("Evaluate");
}

/// The instruction that is named "SubgroupAvc", \p Words and "INTEL".
inline std::optional<spv::Op> findAvcInstruction(const Twine &Words) {
  return spv::findOpcode("SubgroupAvc" + Words + "INTEL");
}

std::string avcFunctionName(spv::Op Opcode);

/// Most integer operands are unsigned.
bool isSignedAvcOperand(spv::Op Opcode, size_t Index);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_MOTIONESTIMATION_H
