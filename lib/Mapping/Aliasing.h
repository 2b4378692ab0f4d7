//===- Aliasing.h - The two kinds of scoped alias metadata ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_ALIASING_H
#define LLVM_SPIRV_MAPPING_ALIASING_H

#include "libSPIRV/Grammar.h"
#include "llvm/IR/LLVMContext.h"

namespace llvm::spirv {

struct AliasingRow {
  unsigned Metadata;
  /// For an instruction with memory operands, and for any other.
  spv::MemoryAccess Bit;
  spv::Decoration Decoration;
};

/// In the order of the bits, and so of their parameters.
inline constexpr AliasingRow AliasingKinds[] = {
    {LLVMContext::MD_alias_scope, spv::MemoryAccess::AliasScopeINTELMask,
     spv::Decoration::AliasScopeINTEL},
    {LLVMContext::MD_noalias, spv::MemoryAccess::NoAliasINTELMask,
     spv::Decoration::NoAliasINTEL},
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_ALIASING_H
