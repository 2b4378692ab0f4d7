//===- Annotations.h - Write clang's annotations --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_ANNOTATIONS_H
#define LLVM_SPIRV_WRITER_ANNOTATIONS_H

#include "Writer/Types.h"
#include "libSPIRV/Words.h"

#include <vector>

namespace llvm {
class CallInst;
class Value;
} // namespace llvm

namespace llvm::spirv {

class FunctionWriter;

/// Turns annotations into UserSemantic, or into the decorations that their text
/// spells out.
///
/// Several calls may annotate one pointer, and friendly IR repeats them in
/// !spirv.Decorations. So the decorations wait until all of those are known.
class AnnotationWriter {
public:
  explicit AnnotationWriter(ModuleWriter &W) : W(W) {}

  /// A call to llvm.var.annotation, llvm.ptr.annotation or llvm.annotation.
  Val write(FunctionWriter &FW, const CallInst &Call);

  /// Adds llvm.global.annotations, and writes the decorations.
  void finish();

private:
  /// \p Text points to a string, and \p Arguments to a struct or to nothing.
  SmallVector<spv::Words, 2> translate(const Value *Text,
                                       const Value *Arguments);
  std::string withArguments(StringRef Text, const Value *Arguments);
  void addGlobalAnnotations();

  ModuleWriter &W;
  /// The operands of each OpDecorate.
  std::vector<spv::Words> Pending;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_ANNOTATIONS_H
