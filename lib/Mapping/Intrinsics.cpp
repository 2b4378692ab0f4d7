//===- Intrinsics.cpp - Intrinsics that are one instruction ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Intrinsics.h"

#include "Support/Compat.h"
#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::OpenCLStd;

static constexpr IntrinsicRow Intrinsics[] = {
    {Intrinsic::abs, OpenCLStd::s_abs},
    {Intrinsic::acos, OpenCLStd::acos},
    {Intrinsic::asin, OpenCLStd::asin},
    {Intrinsic::atan, OpenCLStd::atan},
    {compat::Atan2, OpenCLStd::atan2},
    {Intrinsic::ceil, OpenCLStd::ceil},
    {Intrinsic::copysign, OpenCLStd::copysign},
    {Intrinsic::cos, OpenCLStd::cos},
    {Intrinsic::cosh, OpenCLStd::cosh},
    {Intrinsic::ctlz, OpenCLStd::clz},
    {Intrinsic::ctpop, OpenCLStd::popcount},
    {Intrinsic::cttz, OpenCLStd::ctz},
    {Intrinsic::exp, OpenCLStd::exp},
    {Intrinsic::exp10, OpenCLStd::exp10},
    {Intrinsic::exp2, OpenCLStd::exp2},
    {Intrinsic::fabs, OpenCLStd::fabs},
    {Intrinsic::floor, OpenCLStd::floor},
    {Intrinsic::fma, OpenCLStd::fma},
    {Intrinsic::log, OpenCLStd::log},
    {Intrinsic::log10, OpenCLStd::log10},
    {Intrinsic::log2, OpenCLStd::log2},
    {Intrinsic::maxnum, OpenCLStd::fmax},
    {Intrinsic::minnum, OpenCLStd::fmin},
    {Intrinsic::nearbyint, OpenCLStd::rint},
    {Intrinsic::pow, OpenCLStd::pow},
    {Intrinsic::rint, OpenCLStd::rint},
    {Intrinsic::round, OpenCLStd::round},
    {Intrinsic::roundeven, OpenCLStd::rint},
    {Intrinsic::sadd_sat, OpenCLStd::s_add_sat},
    {Intrinsic::sin, OpenCLStd::sin},
    {Intrinsic::sinh, OpenCLStd::sinh},
    {Intrinsic::smax, OpenCLStd::s_max},
    {Intrinsic::smin, OpenCLStd::s_min},
    {Intrinsic::sqrt, OpenCLStd::sqrt},
    {Intrinsic::ssub_sat, OpenCLStd::s_sub_sat},
    {Intrinsic::tan, OpenCLStd::tan},
    {Intrinsic::tanh, OpenCLStd::tanh},
    {Intrinsic::trunc, OpenCLStd::trunc},
    {Intrinsic::uadd_sat, OpenCLStd::u_add_sat},
    {Intrinsic::umax, OpenCLStd::u_max},
    {Intrinsic::umin, OpenCLStd::u_min},
    {Intrinsic::usub_sat, OpenCLStd::u_sub_sat},
};

const IntrinsicRow *spirv::findIntrinsic(Intrinsic::ID ID) {
  return findRow(Intrinsics, &IntrinsicRow::ID, ID);
}
