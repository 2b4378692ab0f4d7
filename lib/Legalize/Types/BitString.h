//===- BitString.h - The bits of a value, to be cut up anew ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A bitcast, a load and a store all keep a value's bits and change how they are
// divided: lane 0 comes first, the lowest bit first, and lanes have no gaps
// between them whatever their width. Each writes one division into a BitString
// and reads another out.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_BITSTRING_H
#define LLVM_SPIRV_LEGALIZE_TYPES_BITSTRING_H

#include "Legalize/Types/Emitter.h"

namespace llvm::spirv::types {

class BitString {
public:
  explicit BitString(Emitter &B);
  BitString(Emitter &B, const Split &V);

  /// Appends every bit of a scalar or vector of legal type.
  void append(Value *Part);

  /// Reads a scalar or vector of legal type. Bits past the end are zero.
  Value *read(uint64_t Offset, Type *Ty);

  /// Reads a value split as \p Form from the start.
  Parts read(const Partition &Form);

private:
  /// One lane of a part. Any bits that it has beyond \c Bits are zero.
  struct Field {
    Lane Source;
    uint64_t Start;
    unsigned Bits;
    /// The lane as an integer, once that has been needed.
    Value *Integer = nullptr;
  };

  void append(Value *Part, unsigned LaneBits);
  Value *read(uint64_t Offset, Type *Ty, unsigned LaneBits);
  Value *readWholeLanes(uint64_t Offset, Type *Ty, unsigned LaneBits);
  Value *readInteger(uint64_t Offset, IntegerType *Ty, unsigned Bits);
  MutableArrayRef<Field> overlapping(uint64_t Offset, uint64_t Bits);
  unsigned laneBitsOf(Type *Ty) const;
  unsigned laneBitsOf(const Partition &Form, unsigned Part) const;

  Emitter &B;
  SmallVector<Field, 16> Fields;
  uint64_t Size = 0;
};

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_BITSTRING_H
