//===- SoftFloat.h - Rounding in any mode ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_INTRINSICS_SOFTFLOAT_H
#define LLVM_SPIRV_LEGALIZE_INTRINSICS_SOFTFLOAT_H

#include "Legalize/FloatFormat.h"
#include "Legalize/Intrinsics/Rules.h"

namespace llvm::spirv {

/// Builds correctly rounded operations from integer arithmetic, on scalars or
/// vectors. SPIR-V has rounding modes only for conversions.
class SoftFloat {
public:
  /// \p Ty is the type of the results.
  SoftFloat(Expansion &X, Type *Ty, RoundingMode Mode);

  Value *add(Value *Left, Value *Right);
  Value *multiply(Value *Left, Value *Right);
  Value *multiplyAdd(Value *Left, Value *Right, Value *Addend);
  Value *divide(Value *Left, Value *Right);
  Value *squareRoot(Value *V);
  /// These two are for float alone. They correct an estimate that may be a few
  /// places off, which is quicker, and needs only integers of 32 bits.
  Value *divideByEstimate(Value *Left, Value *Right);
  Value *squareRootByEstimate(Value *V);
  Value *scale(Value *V, Value *Exponent);
  Value *truncate(Value *V);
  Value *fromInteger(Value *V, bool IsSigned);

private:
  /// Significand times two to the Exponent. If the number is inexact, its
  /// lowest bit is set and it has two bits more than a result.
  struct Number {
    Value *Negative;
    Value *Significand;
    Value *Exponent;
  };

  Number unpack(Value *V);
  Number unpack(Value *V, unsigned Width);
  Number unpackNonZero(Value *V, unsigned Width);
  Number normalize(Number N, int TopBit);
  Number product(Value *Left, Value *Right);
  Number sum(Number Left, Number Right);
  Value *shiftKeepingInexact(Value *V, Value *Amount);
  Value *markInexact(Value *V, Value *Inexact);
  Value *roundsAway(Value *Negative, Value *Scaled);
  Value *round(Number N);
  Value *unlessInfinite(ArrayRef<Value *> Operands, Value *Rounded,
                        Value *Plain);
  Value *quotient(Value *Left, Value *Right, Number Exact);
  Value *root(Value *V, Number Exact);
  Value *plus(Value *V, int Amount);

  Expansion &X;
  IRBuilderBase &B;
  Type *Ty;
  FloatFormat Format;
  RoundingMode Mode;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_INTRINSICS_SOFTFLOAT_H
