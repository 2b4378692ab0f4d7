//===- Images.h - Images and samplers ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_FAMILIES_IMAGES_H
#define LLVM_SPIRV_BUILTINS_FAMILIES_IMAGES_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv {

/// OpenCL's constants are SPIR-V's plus an offset.
struct ChannelQueryRow {
  StringLiteral Name;
  spv::Op Opcode;
  spv::Word Offset;
};

inline constexpr ChannelQueryRow ChannelQueries[] = {
    {"get_image_channel_order", spv::Op::ImageQueryOrder, 0x10B0},
    {"get_image_channel_data_type", spv::Op::ImageQueryFormat, 0x10D0},
};

/// The functions that return the size of an image in each dimension.
inline constexpr StringLiteral ImageExtents[] = {
    "get_image_width", "get_image_height", "get_image_depth"};

/// Clang calls this with the bits of a sampler literal.
inline constexpr StringLiteral SamplerInitializer =
    "__translate_sampler_initializer";

/// The operands of OpConstantSampler, and the bits of a sampler literal.
struct SamplerLiteral {
  spv::Word Addressing, Normalized, Filter;

  /// A literal that names no filter gets CLK_FILTER_NEAREST.
  static SamplerLiteral fromBits(uint64_t Bits) {
    return {spv::Word(Bits >> 1 & 7), spv::Word(Bits & 1),
            (Bits >> 4 & 3) == 2};
  }
  /// The Khronos translator writes a filter of ~0 for such a literal, which
  /// wraps back to no bits here.
  spv::Word bits() const {
    return Normalized | Addressing << 1 | (Filter + 1) << 4;
  }
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_FAMILIES_IMAGES_H
