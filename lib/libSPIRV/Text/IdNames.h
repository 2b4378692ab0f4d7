//===- IdNames.h - Readable names for ids ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_TEXT_IDNAMES_H
#define LLVM_SPIRV_LIBSPIRV_TEXT_IDNAMES_H

#include "libSPIRV/Text/Text.h"

#include "llvm/ADT/StringMap.h"

namespace llvm::spirv::spv {

/// Names ids in the manner of spirv-dis: by OpName, or by what a type or a
/// constant is.
class IdNames {
public:
  IdNames(const Module &M, IdStyle Style);

  /// Without the percent sign.
  std::string operator()(Id Ref) const;

private:
  void suggest(Id Ref, std::string Name);
  std::string describe(const Module &M, const Instruction &I) const;

  DenseMap<uint64_t, StringRef> Names;
  /// Each name that is taken, with the next suffix to try for it.
  StringMap<unsigned> Taken;
};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_TEXT_IDNAMES_H
