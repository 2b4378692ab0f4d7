//===- ExtensionVersions.h - The version that an extension needs ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_EXTENSIONVERSIONS_H
#define LLVM_SPIRV_LIBSPIRV_EXTENSIONVERSIONS_H

#include "libSPIRV/Grammar.h"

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

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_EXTENSIONVERSIONS_H
