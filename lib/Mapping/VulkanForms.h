//===- VulkanForms.h - What IR holds on its way to Vulkan -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan has no pointers to cast or to keep, no kernel parameters, and only
// structured control flow. The passes in Legalize/Vulkan leave three forms in
// their place, and Writer/Vulkan reads them: resources, calls that stand for
// one instruction, and notes for the host.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_VULKANFORMS_H
#define LLVM_SPIRV_MAPPING_VULKANFORMS_H

#include "libSPIRV/Grammar.h"

#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace llvm {
class Function;
class GlobalVariable;
class MDNode;
class Metadata;
class Module;
class Twine;
class Type;
class Value;
} // namespace llvm

namespace llvm::spirv::vulkan {

/// The names of all those forms start with this.
inline constexpr StringLiteral Prefix = "vulkan.";
inline constexpr StringLiteral ResourceMetadata = "vulkan.resource";
inline constexpr StringLiteral NotesMetadata = "vulkan.reflection";

/// A global that stands for a variable of the shader. Its value type is an
/// array, which is empty if the host decides its length; for an input, a scalar
/// or a vector; and for an image, the type of a texel's components.
///
/// One in PhysicalStorageBuffer stands for all of the device's memory, seen as
/// its value type.
struct Resource {
  enum Flag : uint8_t {
    ReadOnly = 1 << 0,
    WriteOnly = 1 << 1,
    Aliased = 1 << 2,
    Restrict = 1 << 3,
    Coherent = 1 << 4,
  };
  enum HandleFlag : uint8_t {
    Sampler = 1 << 0,
    SampledImage = 1 << 1,
    StorageImage = 1 << 2,
    Arrayed = 1 << 3,
    Multisampled = 1 << 4,
    Depth = 1 << 5,
    SignedTexels = 1 << 6,
  };

  spv::StorageClass Class;
  spv::Word Flags = 0;
  spv::Word Set = 0, Binding = 0;
  spv::Word Handle = 0;
  /// The BuiltIn of an input, or the Dim of an image. In local memory, the
  /// number of bytes that each of SpecIds is rounded up to a multiple of.
  spv::Word Detail = 0;
  /// Specialisation constants that each add so many bytes to a local array.
  SmallVector<spv::Word, 2> SpecIds = {};

  static std::optional<Resource> of(const Value *V);
  void attachTo(GlobalVariable &Global) const;
  GlobalVariable *declare(Module &M, Type *Held, const Twine &Name,
                          unsigned AddressSpace = 0) const;
};

/// The instruction that calls to \p F stand for, as in "vulkan.OpLoad.i32".
///
/// The arguments are its operands in order. A pointer is two: a resource or an
/// alloca, and an index into it or an address. A sampled image is two as well,
/// and a label is a blockaddress.
std::optional<spv::Op> instructionOf(const Function &F);
/// Likewise for an extended one, as in "vulkan.GLSLFloor.float".
std::optional<spv::GLSLStd> extendedInstructionOf(const Function &F);

/// An instruction of NonSemantic.ClspvReflection: its number and its operands,
/// which are numbers, strings, kernels and other notes.
MDNode *makeNote(Module &M, spv::Reflection Kind,
                 ArrayRef<Metadata *> Operands);
/// Likewise, and lists it for the writer.
MDNode *addNote(Module &M, spv::Reflection Kind, ArrayRef<Metadata *> Operands);
SmallVector<const MDNode *> notesOf(const Module &M);
spv::Reflection kindOfNote(const MDNode &Note);

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_MAPPING_VULKANFORMS_H
