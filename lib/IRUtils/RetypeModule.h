//===- RetypeModule.h - Change types throughout a module --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_IRUTILS_RETYPEMODULE_H
#define LLVM_SPIRV_IRUTILS_RETYPEMODULE_H

#include "IRUtils/Retype.h"

#include <string>

namespace llvm::spirv {

/// Applies \p Types to all of \p M, and moves its functions to \p
/// FunctionSpace. Globals that get one name and one type are merged.
void retypeModule(Module &M, TypeReplacer &Types, unsigned FunctionSpace,
                  function_ref<std::string(const GlobalValue &)> NewName);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_IRUTILS_RETYPEMODULE_H
