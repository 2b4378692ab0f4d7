//===- Locate.h - Name parts of the IR in messages --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_IRUTILS_LOCATE_H
#define LLVM_SPIRV_IRUTILS_LOCATE_H

#include "Support/Error.h"
#include "llvm/IR/DebugInfoMetadata.h"

namespace llvm::spirv {

/// The place of an instruction, an argument or a global. It prints IR, so it
/// is for failures only.
Location locate(const Value &V);

/// The file of a debug node, or null. The verifier leaves some unchecked, and
/// their getFile() would then cast what is no file.
template <typename Node> const DIFile *fileOf(const Node *N) {
  return dyn_cast_or_null<DIFile>(N->getRawFile());
}

/// Null if \p F has none. The verifier lets a declaration have any node there.
const DISubprogram *subprogramOf(const Function &F);

/// The type as the IR spells it, shortened if it is long.
std::string describe(const Type *T);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_IRUTILS_LOCATE_H
