//===- Lanes.h - Moving lanes between the pieces of vectors ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_LANES_H
#define LLVM_SPIRV_LEGALIZE_TYPES_LANES_H

#include "Legalize/Types/Emitter.h"

namespace llvm::spirv::types {

Value *scalarOf(Emitter &B, Lane Source);

/// Builds a value of the legal type \p Ty from \p Lanes, with few shuffles.
Value *gather(Emitter &B, ArrayRef<Lane> Lanes, Type *Ty);

/// Builds the parts of a value split as \p Form, given each limb of each lane.
Parts gather(Emitter &B, const Partition &Form,
             function_ref<Lane(unsigned Index, unsigned Limb)> Source);

/// The lanes of \p V that \p Range names, as a value with one piece. What is no
/// vector goes with every piece, and is returned as it is.
Split slice(Emitter &B, const Split &V, Piece Range);

Parts shuffleLanes(Emitter &B, const Split &L, const Split &R,
                   ArrayRef<int> Mask, const Partition &Result);

// In these two, Index is an i32.
Parts extractLane(Emitter &B, const Split &Vector, Value *Index);
Parts insertLane(Emitter &B, const Split &Vector, const Split &Element,
                 Value *Index);

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_LANES_H
