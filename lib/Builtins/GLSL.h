//===- GLSL.h - GLSL.std.450 beside OpenCL.std ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_GLSL_H
#define LLVM_SPIRV_BUILTINS_GLSL_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv {

struct GLSLRow {
  spv::GLSLStd Inst;
  /// What has the same operands and meaning, and promises no more precision.
  spv::OpenCLStd Same;
  /// What that approximates, or the same again.
  spv::OpenCLStd Precise = Same;
};

// Precision is as in "Precision and Operation of SPIR-V Instructions", in the
// Vulkan specification.
// clang-format off
inline constexpr GLSLRow GLSLFunctions[] = {
  {spv::GLSLStd::Ceil, spv::OpenCLStd::ceil},
  {spv::GLSLStd::Floor, spv::OpenCLStd::floor},
  {spv::GLSLStd::Trunc, spv::OpenCLStd::trunc},
  {spv::GLSLStd::RoundEven, spv::OpenCLStd::rint},
  {spv::GLSLStd::FAbs, spv::OpenCLStd::fabs},
  {spv::GLSLStd::NMin, spv::OpenCLStd::fmin},
  {spv::GLSLStd::NMax, spv::OpenCLStd::fmax},
  {spv::GLSLStd::FMin, spv::OpenCLStd::fmin_common},
  {spv::GLSLStd::FMax, spv::OpenCLStd::fmax_common},
  {spv::GLSLStd::Fma, spv::OpenCLStd::mad, spv::OpenCLStd::fma},
  {spv::GLSLStd::SAbs, spv::OpenCLStd::s_abs},
  {spv::GLSLStd::SMin, spv::OpenCLStd::s_min},
  {spv::GLSLStd::SMax, spv::OpenCLStd::s_max},
  {spv::GLSLStd::UMin, spv::OpenCLStd::u_min},
  {spv::GLSLStd::UMax, spv::OpenCLStd::u_max},
  {spv::GLSLStd::Sin, spv::OpenCLStd::native_sin, spv::OpenCLStd::sin},
  {spv::GLSLStd::Cos, spv::OpenCLStd::native_cos, spv::OpenCLStd::cos},
  {spv::GLSLStd::Tan, spv::OpenCLStd::native_tan, spv::OpenCLStd::tan},
  {spv::GLSLStd::Exp, spv::OpenCLStd::native_exp, spv::OpenCLStd::exp},
  {spv::GLSLStd::Exp2, spv::OpenCLStd::native_exp2, spv::OpenCLStd::exp2},
  {spv::GLSLStd::Log, spv::OpenCLStd::native_log, spv::OpenCLStd::log},
  {spv::GLSLStd::Log2, spv::OpenCLStd::native_log2, spv::OpenCLStd::log2},
  {spv::GLSLStd::Pow, spv::OpenCLStd::native_powr, spv::OpenCLStd::powr},
  {spv::GLSLStd::Sqrt, spv::OpenCLStd::native_sqrt, spv::OpenCLStd::sqrt},
  {spv::GLSLStd::InverseSqrt, spv::OpenCLStd::native_rsqrt, spv::OpenCLStd::rsqrt},
};
// clang-format on

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_GLSL_H
