//===- Outline.h - What some kernels do not need ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_OUTLINE_H
#define LLVM_SPIRV_LIBSPIRV_OUTLINE_H

#include "libSPIRV/Module.h"

namespace llvm::spirv::spv {

/// Whole instructions, by their positions in a binary.
struct Gap {
  size_t Begin, End;
};

/// The parts of \p Binary that need no parsing if only the entry points \p
/// Kernels, the constructors and the destructors are wanted: the insides of the
/// other functions, and the names and decorations of what those define. They
/// are in order. There are none if the module is malformed or unusual.
std::vector<Gap> findUnreached(ArrayRef<Word> Binary,
                               ArrayRef<std::string> Kernels);

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_OUTLINE_H
