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

/// Pairs that hold only in reading: OpenCL's function does all that GLSL's does,
/// and more. They come before the rows above.
inline constexpr GLSLRow LooserGLSLFunctions[] = {
  // OpenCL's min and max are undefined on infinities, and GLSL's are not.
  {spv::GLSLStd::FMin, spv::OpenCLStd::fmin},
  {spv::GLSLStd::FMax, spv::OpenCLStd::fmax},
  // A half may go either way. GPUs take the even neighbour.
  {spv::GLSLStd::Round, spv::OpenCLStd::rint},
  // A negative base is undefined, but shaders square one all the same.
  {spv::GLSLStd::Pow, spv::OpenCLStd::pow},
  {spv::GLSLStd::Radians, spv::OpenCLStd::radians},
  {spv::GLSLStd::Degrees, spv::OpenCLStd::degrees},
  {spv::GLSLStd::Asin, spv::OpenCLStd::asin},
  {spv::GLSLStd::Acos, spv::OpenCLStd::acos},
  {spv::GLSLStd::Atan, spv::OpenCLStd::atan},
  {spv::GLSLStd::Atan2, spv::OpenCLStd::atan2},
  {spv::GLSLStd::Sinh, spv::OpenCLStd::sinh},
  {spv::GLSLStd::Cosh, spv::OpenCLStd::cosh},
  {spv::GLSLStd::Tanh, spv::OpenCLStd::tanh},
  {spv::GLSLStd::Asinh, spv::OpenCLStd::asinh},
  {spv::GLSLStd::Acosh, spv::OpenCLStd::acosh},
  {spv::GLSLStd::Atanh, spv::OpenCLStd::atanh},
  {spv::GLSLStd::FSign, spv::OpenCLStd::sign},
  {spv::GLSLStd::Step, spv::OpenCLStd::step},
  {spv::GLSLStd::Normalize, spv::OpenCLStd::normalize},
};
// clang-format on

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_GLSL_H
