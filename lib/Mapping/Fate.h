//===- Fate.h - What becomes of a property ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_FATE_H
#define LLVM_SPIRV_MAPPING_FATE_H

#include <cstdint>

namespace llvm::spirv {

/// What a translation does with a property of its input. Tables give one to
/// every property that the input's language has, so none is lost by oversight.
enum class Fate : uint8_t {
  /// The output says the same, or else the module is refused.
  Carried,
  /// No result depends on it, so the output may leave it out.
  Hint,
  Refused,
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_FATE_H
