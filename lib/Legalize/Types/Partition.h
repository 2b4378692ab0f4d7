//===- Partition.h - A value cut into parts of legal type - -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A vector is cut into pieces, and each piece into limbs:
//
//   i24          one i32, whose upper eight bits are zero
//   i130         three i64 limbs, least significant first
//   <7 x i24>    <4 x i32>, <2 x i32>, i32
//   <2 x i128>   i64, i64 for lane 0, then i64, i64 for lane 1
//   <2 x ptr>    ptr, ptr
//
// A value of legal type is its own only part, so code that works on parts need
// not ask which of its operands are illegal.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_PARTITION_H
#define LLVM_SPIRV_LEGALIZE_TYPES_PARTITION_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/DerivedTypes.h"

namespace llvm::spirv::types {

using Parts = SmallVector<Value *, 4>;

constexpr unsigned LimbBits = 64;

/// Consecutive lanes that stay together.
struct Piece {
  unsigned Index;
  unsigned FirstLane;
  unsigned Lanes;
  bool IsVector;

  /// The type of this piece, were its lanes of type \p Scalar.
  Type *of(Type *Scalar) const {
    return IsVector ? FixedVectorType::get(Scalar, Lanes) : Scalar;
  }
};

struct Partition {
  enum class Cut {
    Scalars, ///< A piece for each lane. What is no vector has one lane.
    Whole,   ///< One vector.
    Powers,  ///< The longest vectors, then ever shorter ones, then a scalar.
  };

  /// The type that is cut up.
  Type *Original;
  /// The legal type of one limb of one lane.
  Type *Holder;
  unsigned Lanes = 1;
  /// Limbs in a lane. With more than one, the cut is into scalars.
  unsigned Limbs = 1;
  Cut How = Cut::Scalars;
  unsigned LongestPiece = 16;

  Type *element() const { return Original->getScalarType(); }

  /// Whether the lanes are integers of illegal width.
  bool isResized() const {
    return element()->isIntegerTy() && element() != Holder;
  }

  /// How many bits of an integer's limb \p Limb belong to it.
  unsigned bitsIn(unsigned Limb) const {
    return Limb + 1 < Limbs ? LimbBits
                            : element()->getIntegerBitWidth() - Limb * LimbBits;
  }

  Piece pieceAt(unsigned Lane) const;
  SmallVector<Piece, 4> pieces() const;
  SmallVector<Type *, 4> partTypes() const;
};

/// A lane of a vector, or a scalar. With no part, it is undefined.
struct Lane {
  Value *Part = nullptr;
  unsigned Index = 0;
};

/// A value in parts.
struct Split {
  Partition Form;
  Parts Values;

  Lane lane(unsigned Index, unsigned Limb) const {
    Piece Home = Form.pieceAt(Index);
    return {Values[Home.Index * Form.Limbs + Limb], Index - Home.FirstLane};
  }
};

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_PARTITION_H
