//===- Runtime.cpp - The compiler's runtime, and <stdlib.h> ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/FrontEnds/Library/Supply.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::OpenCLStd;

// Complex numbers. Annex G of the C standard asks that an infinite operand give
// an infinite result, where the plain formulas would make two NaNs.

namespace {

struct Complex {
  Value *Real, *Imaginary;
};

} // namespace

static Value *isInfinite(const Supply &X, Complex Z) {
  Value *Real = X.B.createIsFPClass(Z.Real, fcInf);
  return X.B.CreateOr(Real, X.B.createIsFPClass(Z.Imaginary, fcInf));
}

static Value *isFinite(const Supply &X, Complex Z) {
  Value *Real = X.B.createIsFPClass(Z.Real, fcFinite);
  return X.B.CreateAnd(Real, X.B.createIsFPClass(Z.Imaginary, fcFinite));
}

static Complex eachPart(Complex Z, function_ref<Value *(Value *)> Change) {
  return {Change(Z.Real), Change(Z.Imaginary)};
}

static Complex choose(const Supply &X, Value *Condition, Complex True,
                      Complex False) {
  return {X.B.CreateSelect(Condition, True.Real, False.Real),
          X.B.CreateSelect(Condition, True.Imaginary, False.Imaginary)};
}

/// Only the direction of an infinite \p Z counts: its infinite parts become 1,
/// and the others 0. In any other number, only NaNs become 0.
static Complex tamed(const Supply &X, Complex Z) {
  Value *IsInfinite = isInfinite(X, Z);
  return eachPart(Z, [&](Value *Part) {
    Value *Unit =
        X.B.CreateUIToFP(X.B.createIsFPClass(Part, fcInf), Part->getType());
    Value *Changes = X.B.CreateOr(IsInfinite, X.B.createIsFPClass(Part, fcNan));
    return X.B.CreateSelect(Changes, X.B.CreateCopySign(Unit, Part), Part);
  });
}

static Complex product(const Supply &X, Complex Z, Complex W) {
  auto &B = X.B;
  Value *Terms[] = {
      B.CreateFMul(Z.Real, W.Real), B.CreateFMul(Z.Imaginary, W.Imaginary),
      B.CreateFMul(Z.Real, W.Imaginary), B.CreateFMul(Z.Imaginary, W.Real)};
  return {B.CreateFSub(Terms[0], Terms[1]), B.CreateFAdd(Terms[2], Terms[3])};
}

static Complex times(const Supply &X, Complex Z, Value *Factor) {
  return eachPart(Z, [&](Value *Part) { return X.B.CreateFMul(Part, Factor); });
}

/// \p Plain, unless both its parts are NaN and \p Applies.
static Value *unlessLost(const Supply &X, Complex Plain, Value *Applies,
                         Complex Mended) {
  Value *IsLost = X.B.createIsFPClass(Plain.Real, fcNan);
  IsLost = X.B.CreateAnd(IsLost, X.B.createIsFPClass(Plain.Imaginary, fcNan));
  Complex Result = choose(X, X.B.CreateAnd(IsLost, Applies), Mended, Plain);
  return X.complex(Result.Real, Result.Imaginary);
}

static Value *multiplyComplex(const Supply &X) {
  Complex Z{X[0], X[1]}, W{X[2], X[3]};
  Complex Plain = product(X, Z, W), Left = tamed(X, Z);
  Complex Direction = product(X, Left, tamed(X, W));
  // Products that overflow count as infinite too.
  Value *Applies = isInfinite(X, Z);
  Applies = X.B.CreateOr(Applies, isInfinite(X, W));
  Applies = X.B.CreateOr(Applies, X.B.CreateNot(isFinite(X, Direction)));
  return unlessLost(
      X, Plain, Applies,
      times(X, Direction, ConstantFP::getInfinity(X[0]->getType())));
}

static Value *divideComplex(const Supply &X) {
  auto &B = X.B;
  Type *T = X[0]->getType();
  Complex Z{X[0], X[1]}, W{X[2], X[3]};
  auto Conjugate = [&](Complex V) {
    return Complex{V.Real, B.CreateFNeg(V.Imaginary)};
  };

  // Bring the divisor near 1, so that its square stays in range.
  Complex Sizes =
      eachPart(W, [&](Value *Part) { return X.call(Intrinsic::fabs, Part); });
  Value *Larger = X.call(OpenCLStd::fmax, {Sizes.Real, Sizes.Imaginary});
  Value *Exponent =
      createExtInstCall(B, OpenCLStd::ilogb, B.getInt32Ty(), Larger);
  Value *Scale =
      B.CreateSelect(B.createIsFPClass(Larger, fcNormal | fcSubnormal),
                     B.CreateNeg(Exponent), B.getInt32(0));
  auto Scaled = [&](Value *Part) {
    return X.call(OpenCLStd::ldexp, {Part, Scale});
  };
  Complex Near = eachPart(W, Scaled), Opposite = Conjugate(Near);
  Value *Norm = product(X, Near, Opposite).Real;
  Complex Plain = eachPart(product(X, Z, Opposite), [&](Value *Part) {
    return Scaled(B.CreateFDiv(Part, Norm));
  });

  // By zero, of an infinity, and by an infinity.
  Constant *Infinity = ConstantFP::getInfinity(T),
           *Zero = ConstantFP::get(T, 0);
  Value *ByZero = B.CreateFCmpOEQ(Norm, Zero);
  Value *Grows = isInfinite(X, Z);
  Grows = B.CreateAnd(Grows, isFinite(X, W));
  Value *Shrinks = isFinite(X, Z);
  Shrinks = B.CreateAnd(Shrinks, isInfinite(X, W));
  Complex Left = tamed(X, Z);
  Complex Direction = product(X, Left, Conjugate(tamed(X, Near)));
  Complex Limit = times(X, Direction, B.CreateSelect(Grows, Infinity, Zero));
  Complex Mended =
      choose(X, ByZero, times(X, Z, B.CreateCopySign(Infinity, W.Real)), Limit);
  return unlessLost(X, Plain, B.CreateOr({ByZero, Grows, Shrinks}), Mended);
}

// Integers

template <Instruction::BinaryOps Opcode> static Value *shift(const Supply &X) {
  return X.B.CreateBinOp(Opcode, X[0], X.B.CreateZExt(X[1], X[0]->getType()));
}

template <Instruction::CastOps Opcode> static Value *toFloat(const Supply &X) {
  return X.B.CreateCast(Opcode, X[0], X.type());
}

template <Intrinsic::ID ID> static Value *toWide(const Supply &X) {
  return X.B.CreateIntrinsic(X.B.getInt128Ty(), ID, X[0]);
}

static Value *multiplyChecked(const Supply &X) {
  Value *Both =
      X.B.CreateBinaryIntrinsic(Intrinsic::smul_with_overflow, X[0], X[1]);
  X.B.CreateStore(
      X.B.CreateZExt(X.B.CreateExtractValue(Both, 1), X.B.getInt32Ty()), X[2]);
  return X.B.CreateExtractValue(Both, 0);
}

/// The pointer for the remainder may be null.
static Value *divideWithRemainder(const Supply &X) {
  Value *Quotient = X.Name.starts_with("__u") ? X.B.CreateUDiv(X[0], X[1])
                                              : X.B.CreateSDiv(X[0], X[1]);
  emitIf(X.B, X.B.CreateIsNotNull(X[2]), [&] {
    return X.B.CreateStore(X.B.CreateSub(X[0], X.B.CreateMul(Quotient, X[1])),
                           X[2]);
  });
  return Quotient;
}

/// Every class with a virtual destructor refers to operator delete. But
/// nothing has been allocated, so only null may be deleted.
static Value *deleteNothing(const Supply &X) {
  emitIf(X.B, X.B.CreateIsNotNull(X[0]), [&] {
    return X.B.CreateIntrinsic(X.B.getVoidTy(), Intrinsic::trap, {});
  });
  return nullptr;
}

// clang-format off
static constexpr SupplyRow Rows[] = {
  {"__mulsc3 __muldc3", "c:ffff", multiplyComplex},
  {"__divsc3 __divdc3", "c:ffff", divideComplex},
  {"__multi3", "q:qq", asOperator<Instruction::Mul>},
  {"__divti3", "q:qq", asOperator<Instruction::SDiv>},
  {"__udivti3", "q:qq", asOperator<Instruction::UDiv>},
  {"__modti3", "q:qq", asOperator<Instruction::SRem>},
  {"__umodti3", "q:qq", asOperator<Instruction::URem>},
  {"__divmodti4 __udivmodti4", "q:qqp", divideWithRemainder},
  {"__muloti4", "q:qqp", multiplyChecked},
  {"__ashlti3", "q:qi", shift<Instruction::Shl>},
  {"__ashrti3", "q:qi", shift<Instruction::AShr>},
  {"__lshrti3", "q:qi", shift<Instruction::LShr>},
  {"__clzti2", "i:q", countBits<Intrinsic::ctlz>},
  {"__ctzti2", "i:q", countBits<Intrinsic::cttz>},
  {"__popcountti2", "i:q", countBits<Intrinsic::ctpop>},
  {"__floattisf __floattidf", "f:q", toFloat<Instruction::SIToFP>},
  {"__floatuntisf __floatuntidf", "f:q", toFloat<Instruction::UIToFP>},
  {"__fixsfti __fixdfti", "q:f", toWide<Intrinsic::fptosi_sat>},
  {"__fixunssfti __fixunsdfti", "q:f", toWide<Intrinsic::fptoui_sat>},
  {"__powisf2 __powidf2", "f:fi", asFunction<OpenCLStd::pown>},
  {"abs labs llabs", "", magnitude},
  {"ffs ffsl ffsll", "", firstSetBit},
  {"_ZdlPv _ZdlPvm _ZdaPv _ZdaPvm _ZdlPvSt11align_val_t _ZdlPvmSt11align_val_t", "", deleteNothing},
};
// clang-format on

ArrayRef<SupplyRow> spirv::runtimeRows() { return Rows; }
