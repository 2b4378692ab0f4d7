//===- PlaceInText.h - Where in textual input a failure lies ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_TRANSLATE_PLACEINTEXT_H
#define LLVM_SPIRV_TRANSLATE_PLACEINTEXT_H

#include "libSPIRV/Text/Text.h"

#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::spirv {

/// Moves the failure in \p E, if there is one, to where \p Place says.
Error relocate(Error E, function_ref<Location(const TranslationError &)> Place);

/// Gives a failure its place in the SPIR-V text of \p File. \p Text is null if
/// that did not parse.
Error placeInSPIRV(Error E, StringRef File, const spv::Assembled *Text);

/// Gives a failure its place in the textual IR \p Input, unless it has one.
Error placeInIR(Error E, MemoryBufferRef Input);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_PLACEINTEXT_H
