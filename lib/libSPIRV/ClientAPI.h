//===- ClientAPI.h - The SPIR-V of a client API -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_CLIENTAPI_H
#define LLVM_SPIRV_LIBSPIRV_CLIENTAPI_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv::spv {

/// The part of SPIR-V that a client API has, whatever the user allows.
struct ClientAPI {
  /// The capability that every module declares.
  Capability Base;
  /// No capability that implies this one may be used.
  Capability Foreign;
  /// The modules that those are for, as messages call them.
  StringLiteral ForeignModules;
  MemoryModel Memory;
  ExecutionModel Execution;
  /// The only extensions that are written for it; with none, any may be.
  ArrayRef<Extension> Extensions = {};

  bool has(Capability Cap) const;
  /// Whether one of the capabilities that enable \p E is there, if it needs
  /// any.
  bool has(const Entry &E) const;
  bool has(Op Opcode) const;
  bool has(Extension Ext) const;
};

/// What some OpenCL or Level Zero device takes.
inline constexpr ClientAPI AnyOpenCL = {Capability::Kernel, Capability::Shader,
                                        "graphics modules", MemoryModel::OpenCL,
                                        ExecutionModel::Kernel};

inline constexpr Extension VulkanExtensions[] = {
    Extension::SPV_KHR_16bit_storage,
    Extension::SPV_KHR_8bit_storage,
    Extension::SPV_KHR_float_controls,
    Extension::SPV_KHR_fma,
    Extension::SPV_KHR_non_semantic_info,
    Extension::SPV_KHR_physical_storage_buffer};

/// What some Vulkan device takes as a compute shader.
inline constexpr ClientAPI AnyVulkan = {
    Capability::Shader,   Capability::Kernel,        "OpenCL",
    MemoryModel::GLSL450, ExecutionModel::GLCompute, VulkanExtensions};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_CLIENTAPI_H
