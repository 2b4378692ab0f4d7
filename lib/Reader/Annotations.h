//===- Annotations.h - Read decorations as annotations --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_ANNOTATIONS_H
#define LLVM_SPIRV_READER_ANNOTATIONS_H

#include "libSPIRV/Decorations.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::spirv {

struct ModuleReader;

/// Turns UserSemantic, and the decorations that Intel's front ends spell out in
/// text, into clang's annotations.
class AnnotationReader {
public:
  explicit AnnotationReader(ModuleReader &R) : R(R) {}

  void annotate(spv::Id Target, GlobalObject &Global);
  /// Returns the pointer to use in the place of \p Pointer.
  Value *annotate(IRBuilderBase &B, spv::Id Target, Value *Pointer);
  Value *annotateMember(IRBuilderBase &B, spv::Id Struct, spv::Word Member,
                        Value *Pointer);
  /// Annotates an integer or a pointer, and returns its copy.
  Value *annotateValue(IRBuilderBase &B, Value *V, StringRef Text);

  /// Makes llvm.global.annotations.
  void finish();

private:
  Constant *text(StringRef Text);
  Value *call(IRBuilderBase &B, Intrinsic::ID ID, Value *V, StringRef Text);
  Value *annotate(IRBuilderBase &B, ArrayRef<spv::DecorationUse> Uses,
                  Value *Pointer);

  ModuleReader &R;
  StringMap<Constant *> Texts;
  SmallVector<Constant *> GlobalAnnotations;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_ANNOTATIONS_H
