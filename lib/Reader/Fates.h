//===- Fates.h - What becomes of decorations and modes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_FATES_H
#define LLVM_SPIRV_READER_FATES_H

#include "Mapping/Fate.h"
#include "libSPIRV/Grammar.h"

namespace llvm::spirv {

struct ModuleReader;

// Nothing for what has not been decided, such as an enumerant of newer headers.
// That is refused too.

std::optional<Fate> fateOf(spv::Decoration Kind);
std::optional<Fate> fateOf(spv::FunctionParameterAttribute Kind);
std::optional<Fate> fateOf(spv::ExecutionMode Mode);

/// Refuses each decoration and execution mode whose meaning the IR would lose.
/// The types must have been read.
void checkFates(ModuleReader &R);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_FATES_H
