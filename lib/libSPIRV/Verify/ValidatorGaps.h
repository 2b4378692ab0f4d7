//===- ValidatorGaps.h - Where spirv-val is no judge ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the Builder writes although spirv-val (2026.2) refuses it. Nearly
// all follow an extension that the validator does not know, or knows in part.
// The writer's fuzzer and the unit tests excuse these complaints, and no
// others.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_VERIFY_VALIDATORGAPS_H
#define LLVM_SPIRV_LIBSPIRV_VERIFY_VALIDATORGAPS_H

#include "libSPIRV/Module.h"

#include "llvm/Support/Regex.h"

namespace llvm::spirv::spv {

struct ValidatorGap {
  /// The capability or the extension that the module declares, or nothing for
  /// any module.
  StringLiteral Declared;
  /// A regular expression that is found in the validator's complaint.
  StringLiteral Complaint;
};

// clang-format off
inline constexpr ValidatorGap ValidatorGaps[] = {
  // Its grammar lacks what supplement.json adds, and the Builder writes no
  // number that is in neither.
  {"", "Invalid capability operand: (42[23][0-9]|5181|6[1-4][0-9][0-9])$"},
  {"SPV_INTEL_subgroup_matrix_multiply_accumulate", "Invalid matrix multiply accumulate operands"},
  {"SPV_INTEL_function_pointers", "Invalid decoration operand: 6409"},
  {"SPV_INTEL_runtime_aligned", "Invalid decoration operand: 5940"},
  {"SPV_INTEL_arithmetic_fence", "requires one of these extensions"},
  // Its grammar has other operands than the extension's consumers read.
  {"SPV_INTEL_blocking_pipes", "defined more than once|PipeBlocking|is not a type"},
  {"SPV_INTEL_fpga_loop_controls", "Invalid instruction OpLoop|Invalid opcode|Id is 0"},
  {"SPV_INTEL_debug_module", "Id is 0"},
  {"SPV_INTEL_loop_fuse", "Invalid instruction OpDecorate "},
  {"SPV_INTEL_vector_compute", "Invalid instruction OpDecorate "},
  {"SPV_INTEL_global_variable_fpga_decorations", "Unhandled operand type"},
  {"SPV_INTEL_global_variable_host_access", "Unhandled operand type"},
  // cl_khr_mipmap_image, in the OpenCL environment.
  {"", "Image Operand Lod can only be used with ExplicitLod"},
  // It does not apply these extensions' changes to the rules of the core.
  {"SPV_INTEL_cache_controls", "decorated with CacheControl.* multiple times"},
  {"SPV_INTEL_device_side_avc_motion_estimation", "TypeAvc.* must appear in a block|OpTypeVmeImageINTEL"},
  {"SPV_INTEL_float_controls2", "decorated with Function.*INTEL multiple times"},
  {"SPV_INTEL_long_composites", "Continued|Constituent|number of members"},
  {"SPV_INTEL_masked_gather_scatter", "Expected Result Type to be a scalar type.*OpVectorExtractDynamic %_ptr"},
  {"SPV_INTEL_usm_storage_classes", "[Ss]torage [Cc]lass"},
  {"SPV_INTEL_task_sequence", "Invalid use of function result id"},
  {"SPV_INTEL_inline_assembly", "Invalid use of function type result id"},
  {"SPV_INTEL_vector_compute", "number of components|vector with 2, 3, 4, 8 or 16"},
  // Its grammar has Int64ImageEXT imply Shader, where the extension has Int64.
  {"SPV_EXT_shader_image_int64", "structured|[Bb]ack-edge|Shader|8- or 16-bit"},
  // It takes the scope of UniformId for that of the decorated instruction.
  {"UniformDecoration", "GroupNonUniform.*Execution scope is limited"},
  // It applies a rule of SPV_NV_cooperative_matrix2, which is for shaders.
  {"SPV_KHR_cooperative_matrix", "ScopeWorkgroup used (without|before) specifying LocalSize"},
  // It takes an Equal that is no constant for Relaxed.
  {"", "stronger memory order.*OpAtomicCompareExchange[^ ]*( [^ ]+){3} %[^u]"},
  // It does not count this instruction of the core as a constant.
  {"", "ConstantPipeStorage must appear in a block"},
  // Section 2.17 lists what every consumer must take. A module may have more.
  {"", "exceeded the limit|may not take more than 255|may not be larger than"},
};
// clang-format on

/// Whether \p Complaint, which spirv-val makes of \p M, is one of those.
inline bool isValidatorGap(const Module &M, StringRef Complaint) {
  auto IsDeclared = [&](StringRef Name) {
    return Name.empty() ||
           any_of(M.section(Section::Extensions),
                  [&](const Instruction &I) { return I.string(0) == Name; }) ||
           any_of(M.section(Section::Capabilities), [&](const Instruction &I) {
             return nameOf(I.as<Capability>(0)) == Name;
           });
  };
  return any_of(ValidatorGaps, [&](const ValidatorGap &Gap) {
    return IsDeclared(Gap.Declared) && Regex(Gap.Complaint).match(Complaint);
  });
}

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_VERIFY_VALIDATORGAPS_H
