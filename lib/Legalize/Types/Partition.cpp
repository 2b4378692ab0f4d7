//===- Partition.cpp - A value cut into parts of legal type - -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/Partition.h"

#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace llvm::spirv::types;

Piece Partition::pieceAt(unsigned Lane) const {
  if (How == Cut::Scalars)
    return {Lane, Lane, 1, false};
  if (How == Cut::Whole)
    return {0, 0, Lanes, true};

  // No piece has three lanes: OpenCL C gives such a vector the size of four, so
  // a store of it might overwrite what follows.
  unsigned Index = Lane / LongestPiece;
  for (unsigned First = Index * LongestPiece;; ++Index) {
    unsigned Length = std::min(bit_floor(Lanes - First), LongestPiece);
    if (Lane < First + Length)
      return {Index, First, Length, Length > 1};
    First += Length;
  }
}

SmallVector<Piece, 4> Partition::pieces() const {
  SmallVector<Piece, 4> Result;
  for (unsigned Lane = 0; Lane < Lanes; Lane += Result.back().Lanes)
    Result.push_back(pieceAt(Lane));
  return Result;
}

SmallVector<Type *, 4> Partition::partTypes() const {
  SmallVector<Type *, 4> Result;
  for (Piece P : pieces())
    Result.append(Limbs, P.of(Holder));
  return Result;
}
