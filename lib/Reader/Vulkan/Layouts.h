//===- Layouts.h - Where the parts of a block lie ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In a buffer, decorations say where each member and element is. Values still
// have IR's own types, so only addresses and accesses differ.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_VULKAN_LAYOUTS_H
#define LLVM_SPIRV_READER_VULKAN_LAYOUTS_H

#include "libSPIRV/Decorations.h"

namespace llvm::spirv {
struct ModuleReader;
} // namespace llvm::spirv

namespace llvm::spirv::shader {

/// A type in memory. The layout of a matrix is stated on the member that holds
/// it, so the type alone does not tell it.
struct Layout {
  spv::Id Type = 0;
  spv::Word MatrixStride = 0;
  bool IsRowMajor = false;
  /// For a column of a row-major matrix: the bytes from one lane to the next.
  spv::Word LaneStride = 0;
};

/// One step into a composite.
struct Step {
  Layout Part;
  /// The offset of a struct's member, or the stride of any other part.
  uint64_t Bytes;
};

class Layouts {
public:
  explicit Layouts(ModuleReader &R) : R(R) {}

  /// Runs before any type is read.
  void findSharedBlocks();
  bool isExplicit(spv::StorageClass Class) const;

  // These need the types to have been read.

  /// Nothing after a failure. \p Member matters only for a struct.
  std::optional<Step> step(const Layout &Whole, uint64_t Member);
  /// Up to the last byte of data. An array of unknown length counts as empty.
  uint64_t sizeOf(const Layout &L);

  /// \p Pointer must have a pointer type.
  Layout pointee(spv::Id Pointer) const;
  void setPointee(spv::Id Pointer, const Layout &L);
  /// Refuses to let a pointer go where the gaps in its vector are forgotten.
  void checkUses(ArrayRef<spv::Instruction> Body);

private:
  std::optional<Step> member(spv::Id Struct, uint64_t Member);

  ModuleReader &R;
  bool HasSharedBlocks = false;
  /// For the pointers into matrices.
  DenseMap<uint64_t, Layout> Pointees;
  DenseMap<uint64_t, uint64_t> StructSizes;
};

/// Whether \p TypeId is the struct of a whole buffer.
bool isBlock(const ModuleReader &R, spv::Id TypeId);
/// The decorations of one member.
ArrayRef<spv::DecorationUse> decorationsOf(const ModuleReader &R,
                                           spv::Id Struct, uint64_t Member);

} // namespace llvm::spirv::shader

#endif // LLVM_SPIRV_READER_VULKAN_LAYOUTS_H
