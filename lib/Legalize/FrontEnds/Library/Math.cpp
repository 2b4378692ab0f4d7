//===- Math.cpp - <math.h>, and the GPUs' libraries -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No function sets errno.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/FrontEnds/Library/Supply.h"
#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::OpenCLStd;

/// OpenCL.std has the function under the same name.
static OpenCLStd namesake(StringRef Name) {
  return static_cast<OpenCLStd>(spv::openCLInstructions().find(Name)->Number);
}

static Value *asNamed(const Supply &X) {
  return createExtInstCall(X.B, namesake(X.Name), X.type(), X.Arguments);
}

/// CUDA's "fast_sin" and AMD's "native_sin" are both OpenCL's native_sin.
static Value *asNative(const Supply &X) {
  StringRef Base = X.Name.split('_').second;
  return X.call(
      namesake(X.type()->isFloatTy() ? ("native_" + Base).str() : Base.str()),
      X.Arguments);
}

/// The last argument points to a second result, in any address space.
static Value *withSecondResult(const Supply &X) {
  StringRef Name = X.Name == "lgammaf_r" ? "lgamma_r" : X.Name;
  Type *Second = Name == "modf" ? X.type() : X.B.getInt32Ty();
  SmallVector<Value *, 4> Arguments = X.Arguments;
  Arguments.back() = emitVariable(X.B, Second);
  Value *First =
      createExtInstCall(X.B, namesake(Name), X.type(), Arguments, Second);
  X.B.CreateStore(X.B.CreateLoad(Second, Arguments.back()), X.Arguments.back());
  return First;
}

/// AMD's returns the sine, and the others store it.
static Value *sineAndCosine(const Supply &X) {
  bool ByPi = X.Name.ends_with("pi");
  if (X.Arguments.size() != (X.type()->isVoidTy() ? 3U : 2U) ||
      !X.Arguments.back()->getType()->isPointerTy() ||
      !(X.type()->isVoidTy() || X.type() == X[0]->getType()))
    return X.Diag.invalid("sincos cannot be called with these types");
  Value *Sine = X.call(ByPi ? OpenCLStd::sinpi : OpenCLStd::sin, X[0]);
  X.B.CreateStore(X.call(ByPi ? OpenCLStd::cospi : OpenCLStd::cos, X[0]),
                  X.Arguments.back());
  if (!X.type()->isVoidTy())
    return Sine;
  X.B.CreateStore(Sine, X[1]);
  return nullptr;
}

/// scalbln takes a long, of which any beyond an int has the same effect.
static Value *scaleByLong(const Supply &X) {
  Value *Exponent = X.call(Intrinsic::smax, {X[1], X.B.getInt64(INT32_MIN)});
  Exponent = X.call(Intrinsic::smin, {Exponent, X.B.getInt64(INT32_MAX)});
  return X.call(OpenCLStd::ldexp,
                {X[0], X.B.CreateTrunc(Exponent, X.B.getInt32Ty())});
}

template <FPClassTest Classes> static Value *isOfClass(const Supply &X) {
  return X.B.CreateZExt(X.B.createIsFPClass(X[0], Classes), X.type());
}

static Value *signBit(const Supply &X) {
  Value *Bits = X.B.CreateBitCast(X[0], integerTypeFor(X[0]->getType()));
  return X.B.CreateZExt(X.B.CreateIsNeg(Bits), X.type());
}

/// The GNU library's gives the sign of an infinity.
static Value *signOfInfinity(const Supply &X) {
  return X.B.CreateSub(isOfClass<fcPosInf>(X), isOfClass<fcNegInf>(X));
}

static Value *notANumber(const Supply &X) {
  return ConstantFP::getNaN(X.type());
}

/// The argument of a complex number.
static Value *angle(const Supply &X) {
  return X.call(OpenCLStd::atan2, {X[1], X[0]});
}

// clang-format off
static constexpr SupplyRow Rows[] = {
  {"acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt ceil cos cosh cospi erf erfc exp exp10 exp2 "
   "expm1 fabs floor lgamma log log10 log1p log2 logb rint round rsqrt sin sinh sinpi tan tanh tanpi "
   "tgamma trunc", "f:f", asNamed},
  {"atan2 atan2pi copysign fdim fmax fmin fmod hypot nextafter pow powr remainder", "f:ff", asNamed},
  {"fma", "f:fff", asNamed},
  {"ilogb", "i:f", asNamed},
  {"sqrt", "f:f", asIntrinsic<Intrinsic::sqrt>},
  {"nearbyint roundeven", "f:f", asFunction<OpenCLStd::rint>},
  {"ldexp scalbn", "f:fi", asFunction<OpenCLStd::ldexp>},
  {"scalbln", "f:fl", scaleByLong},
  {"lrint llrint", "n:f", asIntrinsic<Intrinsic::llrint>},
  {"lround llround", "n:f", asIntrinsic<Intrinsic::llround>},
  {"frexp lgamma_r lgammaf_r modf", "f:fp", withSecondResult},
  {"remquo", "f:ffp", withSecondResult},
  {"sincos sincospi", "*:fp.", sineAndCosine},
  {"nan", "f:p", notANumber},
  {"isnan __isnan", "i:f", isOfClass<fcNan>},
  {"finite __finite", "i:f", isOfClass<fcFinite>},
  {"isinf __isinf", "i:f", signOfInfinity},
  {"__signbit", "i:f", signBit},
  {"cabs", "f:ff", asFunction<OpenCLStd::hypot>},
  {"carg", "f:ff", angle},
};
// clang-format on

ArrayRef<SupplyRow> spirv::mathRows() { return Rows; }

// What only the GPUs have

static Value *reinterpret(const Supply &X) {
  return CastInst::isBitCastable(X[0]->getType(), X.type())
             ? X.B.CreateBitCast(X[0], X.type())
             : X.Diag.invalid("the operand and the result differ in size");
}

static Value *saturate(const Supply &X) {
  Value *Low = X.call(OpenCLStd::fmax, {X[0], ConstantFP::get(X.type(), 0)});
  return X.call(OpenCLStd::fmin, {Low, ConstantFP::get(X.type(), 1)});
}

/// As in "float2int_rd": rounds so, and saturates.
static Value *toInteger(const Supply &X) {
  static constexpr std::pair<char, Intrinsic::ID> Roundings[] = {
      {'n', Intrinsic::roundeven},
      {'z', Intrinsic::trunc},
      {'u', Intrinsic::ceil},
      {'d', Intrinsic::floor}};
  Value *Whole = X.call(
      findRow(Roundings, &std::pair<char, Intrinsic::ID>::first, X.Name.back())
          ->second,
      X[0]);
  return X.B.CreateIntrinsic(X.type(),
                             X.Name.contains("2u") ? Intrinsic::fptoui_sat
                                                   : Intrinsic::fptosi_sat,
                             Whole);
}

/// These are never fused with a neighbour.
template <Instruction::BinaryOps Opcode>
static Value *rounded(const Supply &X) {
  X.B.clearFastMathFlags();
  return asOperator<Opcode>(X);
}

/// Only the low 24 bits of the factors count, which OpenCL's does not promise.
static Value *multiply24(const Supply &X) {
  auto Low = [&](Value *V) {
    return X.Name.starts_with("u") ? X.B.CreateAnd(V, 0xFFFFFF)
                                   : X.B.CreateAShr(X.B.CreateShl(V, 8), 8);
  };
  Value *Left = Low(X[0]);
  return X.B.CreateMul(Left, Low(X[1]));
}

// clang-format off
static constexpr SupplyRow DeviceRows[] = {
  {"fast_cos fast_exp fast_exp10 fast_log fast_log10 fast_log2 fast_sin fast_tan native_cos native_exp "
   "native_exp10 native_exp2 native_log native_log10 native_log2 native_rsqrt native_sin native_sqrt", "f:f", asNative},
  {"fast_pow", "f:ff", asFunction<OpenCLStd::powr>},
  {"fast_fdivide", "f:ff", asOperator<Instruction::FDiv>},
  {"fast_sincos", "*:fp.", sineAndCosine},
  {"powi pown", "f:fi", asFunction<OpenCLStd::pown>},
  {"fadd_rn dadd_rn add_rte", "f:ff", rounded<Instruction::FAdd>},
  {"fsub_rn dsub_rn sub_rte", "f:ff", rounded<Instruction::FSub>},
  {"fmul_rn dmul_rn mul_rte", "f:ff", rounded<Instruction::FMul>},
  {"fmaf_rn fma_rn fma_rte", "f:fff", asFunction<OpenCLStd::fma>},
  {"saturate", "f:f", saturate},
  {"isnand", "i:f", isOfClass<fcNan>},
  {"isinf isinfd", "i:f", isOfClass<fcInf>},
  {"isfinite isfinited", "i:f", isOfClass<fcFinite>},
  {"signbit signbitd", "i:f", signBit},
  {"float_as_int float_as_uint double_as_longlong", "n:f", reinterpret},
  {"int_as_float uint_as_float longlong_as_double", "f:n", reinterpret},
  {"float2int_rn float2int_rz float2int_ru float2int_rd float2uint_rn float2uint_rz float2uint_ru "
   "float2uint_rd double2int_rn double2int_rz double2int_ru double2int_rd", "i:f", toInteger},
  {"float2ll_rn float2ll_rz float2ll_ru float2ll_rd float2ull_rn float2ull_rz float2ull_ru float2ull_rd "
   "double2ll_rn double2ll_rz double2ll_ru double2ll_rd", "l:f", toInteger},
  {"abs", "i:i", magnitude},
  {"llabs", "l:l", magnitude},
  {"min", "i:ii", asIntrinsic<Intrinsic::smin>},
  {"max", "i:ii", asIntrinsic<Intrinsic::smax>},
  {"umin", "i:ii", asIntrinsic<Intrinsic::umin>},
  {"umax", "i:ii", asIntrinsic<Intrinsic::umax>},
  {"llmin", "l:ll", asIntrinsic<Intrinsic::smin>},
  {"llmax", "l:ll", asIntrinsic<Intrinsic::smax>},
  {"ullmin", "l:ll", asIntrinsic<Intrinsic::umin>},
  {"ullmax", "l:ll", asIntrinsic<Intrinsic::umax>},
  {"mul24 umul24", "i:ii", multiply24},
  {"mulhi", "i:ii", asFunction<OpenCLStd::s_mul_hi>},
  {"umulhi", "i:ii", asFunction<OpenCLStd::u_mul_hi>},
  {"mul64hi", "l:ll", asFunction<OpenCLStd::s_mul_hi>},
  {"umul64hi", "l:ll", asFunction<OpenCLStd::u_mul_hi>},
  {"brev", "i:i", asIntrinsic<Intrinsic::bitreverse>},
  {"brevll", "l:l", asIntrinsic<Intrinsic::bitreverse>},
  {"popc popcll", "i:n", countBits<Intrinsic::ctpop>},
  {"clz clzll", "i:n", countBits<Intrinsic::ctlz>},
  {"ffs ffsll", "i:n", firstSetBit},
};
// clang-format on

ArrayRef<SupplyRow> spirv::deviceMathRows() { return DeviceRows; }
