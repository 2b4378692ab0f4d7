//===- Generator.h - Which tool wrote a module ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_GENERATOR_H
#define LLVM_SPIRV_MAPPING_GENERATOR_H

#include "libSPIRV/Module.h"

namespace llvm::spirv {

/// The writer's generator word. Every tool without a number from the Khronos
/// registry has zero in the upper half. So the lower half, a tool's version, is
/// one that no other is likely to have: the letters "LS".
inline constexpr spv::Word OwnGenerator = 0x4C53;

/// Whether \p SPV is from the Khronos translator or from our writer. Its
/// copies, lifetimes and casts of pointers then keep to IR's rules.
inline bool isTranslatedIR(const spv::Module &SPV) {
  return SPV.isFromKhronos() || SPV.Generator == OwnGenerator;
}

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_GENERATOR_H
