//===- FunctionVariants.h - Choose among variants -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_EXTENSIONS_FUNCTIONVARIANTS_H
#define LLVM_SPIRV_READER_EXTENSIONS_FUNCTIONVARIANTS_H

#include "Mapping/Options.h"
#include "libSPIRV/Module.h"
#include "llvm/Support/Error.h"

namespace llvm::spirv {

/// Whether \p SPV uses SPV_INTEL_function_variants.
bool hasVariants(const spv::Module &SPV);

/// The module for the device and the specialisation constants in \p Opts, which
/// no longer uses the extension. It does not point into \p SPV.
Expected<spv::Module> selectVariants(const spv::Module &SPV,
                                     const Options &Opts);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_EXTENSIONS_FUNCTIONVARIANTS_H
