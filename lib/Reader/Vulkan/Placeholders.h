//===- Placeholders.h - Calls that stand for what comes later ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Unlike a global, a call is never folded into a constant, and LLVM concludes
// nothing from it.
//
// What has no address in a kernel is an i32 meanwhile, a "handle". So are
// images and samplers, whose types depend on their variables.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_VULKAN_PLACEHOLDERS_H
#define LLVM_SPIRV_READER_VULKAN_PLACEHOLDERS_H

#include "libSPIRV/Module.h"
#include "llvm/ADT/MapVector.h"

namespace llvm {
class CallInst;
class Function;
class Type;
class Value;
} // namespace llvm

namespace llvm::spirv {
class FunctionReader;
struct ModuleReader;
} // namespace llvm::spirv

namespace llvm::spirv::shader {

class Placeholders {
public:
  /// The comments give the arguments.
  enum Kind : uint8_t {
    None,
    /// The address of a Private variable: its id.
    Private,
    /// The address of a buffer: a variable's id, and an index among its
    /// descriptors.
    Buffer,
    /// The handle of an image, a sampler or both: likewise.
    Descriptor,
    /// The handle of a sampled image: those of its image and its sampler.
    Pair,
    /// The bytes in a buffer: its address.
    Size,
    /// The result of an image instruction: its number, and its operands.
    ImageUse,
  };

  explicit Placeholders(ModuleReader &R) : R(R) {}

  Value *emit(FunctionReader &FR, Kind Which, Type *Result,
              ArrayRef<Value *> Arguments);
  Kind kindOf(const Value *V) const;
  /// Erases the declarations, once nothing calls them.
  void erase();

  /// By the number in an ImageUse.
  std::vector<const spv::Instruction *> ImageUses;

private:
  ModuleReader &R;
  MapVector<std::pair<unsigned, Type *>, Function *> Declarations;
  DenseMap<const Function *, Kind> Kinds;
};

/// Whether values of the type that \p I declares are handles. One of these is
///  - an image, a sampler or a sampled image, or a pointer to one;
///  - a pointer to an array of descriptors, which is its variable's id;
///  - a pointer into a builtin variable, which is the number of a lane.
bool isHandleType(const ModuleReader &R, const spv::Instruction &I);

inline bool isStorageImage(const spv::Instruction &I) {
  return I.Opcode == spv::Op::TypeImage && I[5] == 2;
}

} // namespace llvm::spirv::shader

#endif // LLVM_SPIRV_READER_VULKAN_PLACEHOLDERS_H
