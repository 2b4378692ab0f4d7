//===- Locate.h - Name parts of the IR in messages ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_LOCATE_H
#define LLVM_SPIRV_MAPPING_LOCATE_H

#include "Support/Error.h"

namespace llvm {
class Type;
class Value;
} // namespace llvm

namespace llvm::spirv {

/// The place of an instruction, an argument or a global. It prints IR, so it
/// is for failures only.
Location locate(const Value &V);

/// The type as the IR spells it, shortened if it is long.
std::string describe(const Type *T);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_LOCATE_H
