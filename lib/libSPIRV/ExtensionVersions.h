//===- ExtensionVersions.h - What an extension depends on -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_EXTENSIONVERSIONS_H
#define LLVM_SPIRV_LIBSPIRV_EXTENSIONVERSIONS_H

#include "libSPIRV/Policy.h"

namespace llvm::spirv::spv {

/// The version that a module must have to declare \p Ext. The grammar lacks
/// this; each extension's specification states it under "Dependencies".
constexpr Version leastVersionOf(Extension Ext) {
  switch (Ext) {
  case Extension::SPV_KHR_float_controls2:
    return Version::V1_2;
  case Extension::SPV_EXT_long_vector:
  case Extension::SPV_EXT_shader_image_int64:
  case Extension::SPV_KHR_cooperative_matrix:
  case Extension::SPV_KHR_subgroup_rotate:
    return Version::V1_3;
  default:
    return Version::V1_0;
  }
}

/// Whether the policy allows an extension that cannot be used without \p Ext.
inline bool isPrerequisite(Extension Ext, const Policy &Allowed) {
  return Ext == Extension::SPV_EXT_shader_atomic_float_add &&
         (Allowed.allows(Extension::SPV_EXT_shader_atomic_float16_add) ||
          Allowed.allows(Extension::SPV_NV_shader_atomic_fp16_vector));
}

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_EXTENSIONVERSIONS_H
