//===- LibraryNames.h - Names that others know ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_LIBRARYNAMES_H
#define LLVM_SPIRV_BUILTINS_LIBRARYNAMES_H

#include "libSPIRV/Grammar.h"

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace llvm {
class Function;
} // namespace llvm
namespace llvm::spirv {

/// Whether LLVM takes a function of this name for the C or C++ library's.
bool isKnownToLLVM(StringRef Symbol);

/// Whether LLVM or an OpenCL runtime would give a function of this name the
/// meaning of its own, or call it for one of SPIR-V's instructions.
bool isLibraryName(StringRef Symbol);

/// The name for an internal function that had such a one.
std::string hiddenName(StringRef Symbol);

/// The instruction that a consumer would turn into a call to the definition
/// \p F, if that instruction works on each lane of its operands alike.
std::optional<spv::OpenCLStd> shadowedBy(const Function &F);
} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_LIBRARYNAMES_H
