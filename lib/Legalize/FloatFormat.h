//===- FloatFormat.h - The fields of a floating-point number --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_FLOATFORMAT_H
#define LLVM_SPIRV_LEGALIZE_FLOATFORMAT_H

#include "llvm/ADT/APFloat.h"
#include "llvm/IR/Type.h"

namespace llvm::spirv {

/// The fields of an IEEE 754 binary format of at most 64 bits.
struct FloatFormat {
  explicit FloatFormat(const Type *Ty)
      : Bits(Ty->getScalarSizeInBits()),
        Precision(APFloat::semanticsPrecision(
            Ty->getScalarType()->getFltSemantics())) {}

  int fractionBits() const { return Precision - 1; }
  uint64_t signBit() const { return uint64_t(1) << (Bits - 1); }
  /// The bit of the significand that is not stored.
  uint64_t leadingBit() const { return uint64_t(1) << (Precision - 1); }
  uint64_t quietBit() const { return leadingBit() / 2; }
  uint64_t infinity() const { return signBit() - leadingBit(); }
  /// The exponent field of infinities and NaNs.
  int maxExponent() const { return (1 << (Bits - Precision)) - 1; }
  int bias() const { return maxExponent() / 2; }

  int Bits;
  int Precision;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_FLOATFORMAT_H
