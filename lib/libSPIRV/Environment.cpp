//===- Environment.cpp - What the devices of one API version take ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The rows follow "Supported SPIR-V Versions", "Required Capabilities" and
// "Validation Rules", in the OpenCL SPIR-V Environment specification and in
// Level Zero's SPIR-V Programming Guide, and "Vulkan Environment for SPIR-V" in
// the Vulkan specification.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Environment.h"

#include "Support/Table.h"

namespace llvm::spirv::spv {

using Cap = Capability;
using F = Feature;

static constexpr Cap Core[] = {Cap::Addresses, Cap::Float16Buffer, Cap::Int8,
                               Cap::Int16,     Cap::Int64,         Cap::Kernel,
                               Cap::Linkage,   Cap::Vector16};
static constexpr Cap FloatsAndImages[] = {
    Cap::Float16,     Cap::Float64,        Cap::ImageBasic, Cap::Image1D,
    Cap::ImageBuffer, Cap::LiteralSampler, Cap::Sampled1D,  Cap::SampledBuffer};
static constexpr Cap ReadWriteImages[] = {Cap::ImageReadWrite};
static constexpr Cap Since20[] = {Cap::DeviceEnqueue, Cap::GenericPointer,
                                  Cap::Groups, Cap::Pipes};
static constexpr Cap Since22[] = {Cap::PipeStorage, Cap::SubgroupDispatch};
static constexpr Cap AlsoIn30[] = {Cap::ImageReadWrite, Cap::SubgroupDispatch};
// Level Zero's guide omits SubgroupDispatch, but only that lets a kernel state
// the size of its sub-groups, which the API reports.
static constexpr Cap LevelZero[] = {Cap::GenericPointer, Cap::Groups,
                                    Cap::SubgroupDispatch};
static constexpr Cap AlsoInLevelZero[] = {Cap::ImageReadWrite,
                                          Cap::Int64Atomics};
static constexpr Extension IntelSubgroups[] = {Extension::SPV_INTEL_subgroups};

static constexpr Cap Shaders[] = {
    Cap::Shader,  Cap::Matrix,        Cap::ImageQuery,  Cap::Sampled1D,
    Cap::Image1D, Cap::SampledBuffer, Cap::ImageBuffer, Cap::GroupNonUniform};
static constexpr Cap ShaderFeatures[] = {Cap::Int8,
                                         Cap::Int16,
                                         Cap::Int64,
                                         Cap::Int64Atomics,
                                         Cap::Float16,
                                         Cap::Float64,
                                         Cap::StorageBuffer8BitAccess,
                                         Cap::StorageBuffer16BitAccess,
                                         Cap::PhysicalStorageBufferAddresses,
                                         Cap::StorageImageMultisample,
                                         Cap::StorageImageReadWithoutFormat,
                                         Cap::StorageImageWriteWithoutFormat,
                                         Cap::SignedZeroInfNanPreserve,
                                         Cap::RoundingModeRTE,
                                         Cap::DenormPreserve};
static constexpr Cap SubgroupFeatures[] = {Cap::GroupNonUniformVote,
                                           Cap::GroupNonUniformArithmetic,
                                           Cap::GroupNonUniformBallot,
                                           Cap::GroupNonUniformShuffle,
                                           Cap::GroupNonUniformShuffleRelative,
                                           Cap::GroupNonUniformClustered,
                                           Cap::GroupNonUniformQuad};
/// The first is what reflection needs; the others are core since Vulkan 1.2.
static constexpr Extension ForShaders[] = {
    Extension::SPV_KHR_non_semantic_info, Extension::SPV_KHR_8bit_storage,
    Extension::SPV_KHR_float_controls,
    Extension::SPV_KHR_physical_storage_buffer};

/// What no capability stands for, and an extension of OpenCL 1.2 may bring.
static constexpr FeatureSet Features12 = {
    F::Pointers32,    F::Pointers64,  F::DebugInfo, F::DepthImages,
    F::ImageWrites3D, F::MipmapReads, F::SubGroups};
static constexpr FeatureSet Features20 =
    Features12 | FeatureSet{F::WorkGroupFunctions, F::AtomicAcquireRelease,
                            F::AtomicSequential,   F::AtomicWorkGroupScope,
                            F::AtomicDeviceScope,  F::AtomicSystemScope,
                            F::FenceRelaxed,       F::FenceAcquireRelease,
                            F::FenceSequential,    F::FenceWorkItemScope,
                            F::FenceDeviceScope,   F::FenceSystemScope};

// clang-format off
static constexpr Environment Rows[] = {
  // Name        API         Version        Required                  Optional
  {"opencl1.2",  &AnyOpenCL, Version::V1_0, {Core},                   {FloatsAndImages}, {}, Features12},
  {"opencl2.0",  &AnyOpenCL, Version::V1_0, {Core, Since20},          {FloatsAndImages, ReadWriteImages}, {}, Features20},
  {"opencl2.1",  &AnyOpenCL, Version::V1_0, {Core, Since20},          {FloatsAndImages, ReadWriteImages}, {}, Features20},
  {"opencl2.2",  &AnyOpenCL, Version::V1_2, {Core, Since20, Since22}, {FloatsAndImages, ReadWriteImages}, {}, Features20},
  // It promises no version. A device that takes any takes 1.0.
  {"opencl3.0",  &AnyOpenCL, Version::V1_0, {Core},                   {FloatsAndImages, Since20, AlsoIn30}, {}, Features20},
  {"level-zero", &AnyOpenCL, Version::V1_2, {Core, LevelZero},        {FloatsAndImages, AlsoInLevelZero}, IntelSubgroups,
   Features20 & ~FeatureSet{F::Pointers32}},
  {"vulkan1.1",  &AnyVulkan, Version::V1_3, {Shaders},                {ShaderFeatures, SubgroupFeatures}, ForShaders, {}},
  {"vulkan1.2",  &AnyVulkan, Version::V1_5, {Shaders},                {ShaderFeatures, SubgroupFeatures}, ForShaders, {}},
  {"vulkan1.3",  &AnyVulkan, Version::V1_6, {Shaders},                {ShaderFeatures, SubgroupFeatures}, ForShaders, {}},
  {"vulkan1.4",  &AnyVulkan, Version::V1_6, {Shaders},                {ShaderFeatures, SubgroupFeatures}, ForShaders, {}},
};
// clang-format on

constexpr Environment LeastOpenCL = {
    "the device", &AnyOpenCL, Version::V1_0, {Core}, {}, {}, {}};

ArrayRef<Environment> environments() { return Rows; }

const Environment *findEnvironment(StringRef Name) {
  return findRow(Rows, &Environment::Name, Name);
}

} // namespace llvm::spirv::spv
