//===- Refusals.cpp - What a kernel cannot do for a shader ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Vulkan/Shader.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::Op;
using spv::Section;

/// Some only allow what is refused where it is used, with a better message.
static constexpr StringLiteral Extensions[] = {
    "SPV_EXT_descriptor_indexing",
    "SPV_EXT_physical_storage_buffer",
    "SPV_EXT_replicated_composites",
    "SPV_EXT_shader_atomic_float16_add",
    "SPV_EXT_shader_atomic_float_add",
    "SPV_EXT_shader_atomic_float_min_max",
    "SPV_GOOGLE_decorate_string",
    "SPV_GOOGLE_hlsl_functionality1",
    "SPV_GOOGLE_user_type",
    "SPV_KHR_16bit_storage",
    "SPV_KHR_8bit_storage",
    "SPV_KHR_bit_instructions",
    "SPV_KHR_compute_shader_derivatives",
    "SPV_KHR_device_group",
    "SPV_KHR_expect_assume",
    "SPV_KHR_float_controls",
    "SPV_KHR_float_controls2",
    "SPV_KHR_fma",
    "SPV_KHR_integer_dot_product",
    "SPV_KHR_maximal_reconvergence",
    "SPV_KHR_no_integer_wrap_decoration",
    "SPV_KHR_non_semantic_info",
    "SPV_KHR_physical_storage_buffer",
    "SPV_KHR_relaxed_extended_instruction",
    "SPV_KHR_shader_ballot",
    "SPV_KHR_shader_clock",
    "SPV_KHR_storage_buffer_storage_class",
    "SPV_KHR_subgroup_rotate",
    "SPV_KHR_subgroup_uniform_control_flow",
    "SPV_KHR_subgroup_vote",
    "SPV_KHR_terminate_invocation",
    "SPV_KHR_variable_pointers",
    "SPV_KHR_vulkan_memory_model",
    "SPV_KHR_workgroup_memory_explicit_layout",
};

namespace {

struct MissingRow {
  /// A part of the instructions' names.
  StringLiteral Pattern;
  StringLiteral Feature;
};

} // namespace

static constexpr MissingRow MissingInKernels[] = {
    {"ImageTexelPointer", "atomic operations on images"},
    {"ImageSparse", "sparse images"},
    {"Dref", "depth comparison"},
    {"ImplicitLod", "derivatives"},
    {"ImageQueryLod", "derivatives"},
    {"DPd", "derivatives"},
    {"Fwidth", "derivatives"},
    {"RayQuery", "ray queries"},
};

/// Whether a shader with the extensions above can hold the instruction.
static bool isForShaders(Op Opcode) {
  auto IsListed = [](const spv::Availability &Needs) {
    return any_of(Needs.extensions(), [](spv::Extension Ext) {
      return is_contained(Extensions, spv::nameOf(Ext));
    });
  };
  const spv::Availability &Needs = spv::infoOf(Opcode).availability();
  return spv::AnyVulkan.has(Opcode) &&
         (Needs.First != spv::Version::None || IsListed(Needs) ||
          any_of(Needs.capabilities(), [&](spv::Capability Cap) {
            return IsListed(spv::infoOf(Cap).availability());
          }));
}

static void checkOpcode(ModuleReader &R, Op Opcode) {
  for (const MissingRow &Row : MissingInKernels)
    if (spv::nameOf(Opcode).contains(Row.Pattern))
      R.Diags.unsupported("kernels have no {0}", Row.Feature);
  if (!isForShaders(Opcode))
    R.Diags.unsupported("the instruction is not supported in shaders");
}

/// The handlers count on Vulkan's sizes.
static bool hasOddSize(const spv::Instruction &I) {
  if (I.Opcode == Op::TypeInt)
    return !is_contained({8U, 16U, 32U, 64U}, I[0]);
  if (I.Opcode == Op::TypeVector || I.Opcode == Op::TypeMatrix)
    return I[1] < 2 || I[1] > 4;
  return I.Opcode == Op::TypeFloat && I.Size > 1;
}

void shader::checkShader(ModuleReader &R) {
  checkEntryPoints(R, spv::ExecutionModel::GLCompute);
  R.Current = nullptr;
  if (R.SPV.section(Section::EntryPoints).empty())
    R.Diags.unsupported("the shader module has no entry point");
  if (R.SPV.declares(spv::Capability::Linkage))
    R.Diags.unsupported("a shader with the capability Linkage must be linked "
                        "before it is read");

  for (const spv::Instruction &I : R.SPV.section(Section::Extensions)) {
    R.Current = &I;
    if (I.Opcode == Op::Extension && !is_contained(Extensions, I.string(0)))
      R.Diags.unsupported("the extension {0} is not supported in shaders",
                          I.string(0));
  }
  R.Current = &R.SPV.section(Section::MemoryModel).front();
  if (auto Model = R.Current->as<spv::AddressingModel>(0);
      Model != spv::AddressingModel::Logical &&
      Model != spv::AddressingModel::PhysicalStorageBuffer64)
    R.Diags.unsupported("the addressing model {0} is not for shaders",
                        spv::nameOf(Model));

  DenseSet<unsigned> Seen;
  for (Section S : {Section::Globals, Section::Functions}) {
    for (const spv::Instruction &I : R.SPV.section(S)) {
      R.Current = &I;
      if (Seen.insert(spv::word(I.Opcode)).second)
        checkOpcode(R, I.Opcode);
      if (const spv::Instruction *T = R.SPV.find(I.Type, Op::TypePointer);
          I.Opcode == Op::Variable && (!T || (*T)[0] != I[0]))
        R.Diags.invalid("the variable's type is not of its storage class");
      if (hasOddSize(I))
        R.Diags.unsupported("shaders have no such type");
    }
  }
}
