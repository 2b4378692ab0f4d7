//===- Types.h - Read types -----------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_TYPES_H
#define LLVM_SPIRV_READER_TYPES_H

#include "libSPIRV/Module.h"

namespace llvm {
class Type;
} // namespace llvm

namespace llvm::spirv {

struct ModuleReader;

class TypeReader {
public:
  explicit TypeReader(ModuleReader &R);

  Type *get(spv::Id TypeId);
  /// Like get(), but a pointer is a TypedPointerType. For mangling.
  Type *typed(spv::Id TypeId);
  /// The type in which memory and aggregates hold a value; see Booleans.h.
  Type *stored(Type *T) const;
  Type *stored(spv::Id TypeId) { return stored(get(TypeId)); }
  /// What a pointer type points to, which must have a size.
  Type *pointee(spv::Id PointerType);
  /// Null, after a report, unless \p T can be held in memory.
  Type *sized(Type *T);

  /// Whether a type has been read that IR cannot compute with, such as a
  /// cooperative matrix.
  bool hasIrregularTypes() const { return HasIrregularTypes; }
  /// Whether some pointer may have less than the alignment of its pointee.
  bool hasPackedStructs() const { return HasPackedStructs; }

private:
  struct Entry {
    Type *T;
    unsigned Nesting;
  };

  Type *read(const spv::Instruction &I);
  Type *readFloat(const spv::Instruction &I);
  Type *readVector(const spv::Instruction &I);
  Type *readArray(const spv::Instruction &I);
  Type *readStruct(const spv::Instruction &I);
  Type *readFunction(const spv::Instruction &I);
  Type *readOpaque(const spv::Instruction &I);
  Type *readSampledImage(const spv::Instruction &I);

  ModuleReader &R;
  spv::IdMap<Entry> Known;
  unsigned Depth = 0;
  /// The greatest nesting among the parts of the type being read.
  unsigned Deepest = 0;
  bool HasIrregularTypes = false, HasPackedStructs = false;
  bool UnpacksBooleans;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_TYPES_H
