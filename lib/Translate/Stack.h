//===- Stack.h - Room for LLVM's recursion ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_TRANSLATE_STACK_H
#define LLVM_SPIRV_TRANSLATE_STACK_H

#include "Support/Error.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm::spirv {

/// Calls \p Run, on this thread, with a new stack of \p Size bytes.
Error onNewStack(size_t Size, function_ref<Error()> Run);

/// Calls \p Run with a stack that has room for \p Levels of
/// recursion. That is the caller's own if they are few. The default size of a
/// level is enough for any of LLVM's walks of metadata.
Error withStackFor(size_t Levels, function_ref<Error()> Run,
                   size_t BytesPerLevel = 1024);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_STACK_H
