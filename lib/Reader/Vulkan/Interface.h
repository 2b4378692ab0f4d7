//===- Interface.h - A shader's resources as parameters ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// docs/shaders.md gives the order of the parameters, and the form of
// !spirv.Resources.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_VULKAN_INTERFACE_H
#define LLVM_SPIRV_READER_VULKAN_INTERFACE_H

#include "Mapping/OpaqueTypes.h"
#include "Reader/Vulkan/Usage.h"

namespace llvm {
class Argument;
class Function;
class FunctionType;
class MDNode;
class Value;
} // namespace llvm

namespace llvm::spirv::shader {

/// What is bound at one place: a descriptor, an array of them, or the push
/// constants. It sums up all the variables that view it.
struct Resource {
  enum Form : uint8_t {
    StorageBuffer,
    UniformBuffer,
    PushConstants,
    StorageImage,
    SampledImage,
    Sampler,
    Combined,
  };

  bool isBuffer() const { return Kind <= PushConstants; }
  unsigned parametersEach() const { return Kind == Combined ? 2 : 1; }

  Form Kind = StorageBuffer;
  spv::Word Set = 0, Binding = 0;
  uint64_t Count = 1;
  std::string Name;
  /// The OpTypeImage, if there is an image.
  const spv::Instruction *Image = nullptr;
  /// What a buffer holds before any array of unknown length.
  uint64_t Bytes = 0;
  bool IsReadable = true, IsWritable = false, IsRestrict = false;
  bool IsMeasured = false, IsVolatile = false;
  std::optional<spv::Scope> Coherence;
  /// The numbers of its first parameter, and of the first that is a size.
  unsigned First = 0, FirstSize = 0;
};

class Interface {
public:
  Interface(ModuleReader &R, const StaticUse &Used);

  /// Declares a kernel with these parameters, and with no name yet.
  Function *declareKernel();
  /// Null unless \p Variable is a constant that holds the id of a resource.
  const Resource *find(const Value *Variable) const;

private:
  struct Parameter {
    Type *T;
    StringRef Kind;
    const Resource *Owner;
    std::string Name;
  };

  /// Push constants come last.
  using Place = std::tuple<bool, spv::Word, spv::Word>;

  void add(const spv::Instruction &Variable, const StaticUse &Used);
  void listParameters();
  MDNode *describe(const Parameter &P) const;

  ModuleReader &R;
  std::map<Place, Resource> Resources;
  DenseMap<uint64_t, const Resource *> ByVariable;
  SmallVector<Parameter> Parameters;
};

/// OpenCL's name for the shape of \p Image, which is an OpTypeImage.
ImageType shapeOf(const spv::Instruction &Image);
/// Whether the sampled type of \p Image is an unsigned integer.
bool hasUnsignedTexels(const spv::Module &SPV, const spv::Instruction &Image);

} // namespace llvm::spirv::shader

#endif // LLVM_SPIRV_READER_VULKAN_INTERFACE_H
