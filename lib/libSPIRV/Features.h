//===- Features.h - Needs that SPIR-V has no name for -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A client API's rules forbid some things that no capability stands for, or
// leave them to the device. See "Validation Rules" and "Common Properties" in
// the OpenCL SPIR-V Environment specification.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_FEATURES_H
#define LLVM_SPIRV_LIBSPIRV_FEATURES_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv::spv {

class Module;

enum class Feature : uint8_t {
  Pointers32,
  Pointers64,
  DebugInfo,
  DepthImages,
  ImageWrites3D,
  MipmapReads,
  MultisampledImages,
  SubGroups,
  WorkGroupFunctions,

  // Beyond a relaxed atomic across the device, which every device has.
  AtomicAcquireRelease,
  AtomicSequential,
  AtomicWorkGroupScope,
  AtomicDeviceScope,
  AtomicSystemScope,
  // Beyond a sequentially consistent fence across the work-group.
  FenceRelaxed,
  FenceAcquireRelease,
  FenceSequential,
  FenceWorkItemScope,
  FenceDeviceScope,
  FenceSystemScope,

  // No environment has these.
  Recursion,
  PrivateAtomics,
  SignedTypes,
  OtherArguments,
  OtherImages,
  OtherScopes,
  Last = OtherScopes,
};

/// As it follows "needs" in a message.
StringRef nameOf(Feature F);

class FeatureSet {
public:
  constexpr FeatureSet() = default;
  constexpr FeatureSet(std::initializer_list<Feature> Members) {
    for (Feature F : Members)
      Bits |= 1U << word(F);
  }

  constexpr bool has(Feature F) const { return Bits >> word(F) & 1; }
  constexpr bool empty() const { return !Bits; }
  constexpr FeatureSet operator|(FeatureSet Other) const {
    Other.Bits |= Bits;
    return Other;
  }
  constexpr FeatureSet operator&(FeatureSet Other) const {
    Other.Bits &= Bits;
    return Other;
  }
  constexpr FeatureSet operator~() const {
    FeatureSet Rest;
    Rest.Bits = ~Bits;
    return Rest;
  }

  SmallVector<Feature> members() const;

private:
  uint32_t Bits = 0;
};

/// Where an atomic instruction or a barrier says how it orders memory.
struct MemoryOperands {
  bool IsAtomic;
  /// The index of the scope. The semantics follow it.
  unsigned ScopeAt;
  unsigned NumSemantics = 1;

  /// Nothing for any other instruction.
  static std::optional<MemoryOperands> of(Op Opcode);

  /// What it takes to order memory so.
  FeatureSet featuresFor(Scope Reach, Word Semantics) const;
};

/// Whether \p Pointer can be seen to point into the Function storage class.
bool pointsIntoFunction(const Module &M, Id Pointer);

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_FEATURES_H
