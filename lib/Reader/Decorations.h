//===- Decorations.h - Read decorations -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_DECORATIONS_H
#define LLVM_SPIRV_READER_DECORATIONS_H

#include "libSPIRV/Decorations.h"
#include "libSPIRV/Module.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/Support/Alignment.h"

namespace llvm {
class Argument;
class Attribute;
class Constant;
class GlobalObject;
class Instruction;
class IRBuilderBase;
class MDNode;
class Metadata;
class Type;
class Value;
} // namespace llvm

namespace llvm::spirv {

struct ModuleReader;

/// Nothing for zero. A failure unless \p Bytes is a power of two.
MaybeAlign checkedAlignment(ModuleReader &R, uint64_t Bytes);
MaybeAlign alignmentOf(ModuleReader &R, spv::Id Target);

/// The form in IR of a FunctionParameterAttribute on a value of type \p T, or
/// no attribute. \p TypeId is that type in SPIR-V.
Attribute parameterAttribute(ModuleReader &R, spv::Word Number, Type *T,
                             spv::Id TypeId);

/// Turns the decorations of a parameter into attributes.
void applyDecorations(ModuleReader &R, const spv::Instruction &Parameter,
                      Argument &Arg);
/// Sets the flags that the decorations of \p Target stand for, and attaches
/// them.
void applyDecorations(ModuleReader &R, spv::Id Target, Instruction &I);
/// Attaches !spirv.Decorations: all of them in friendly IR, and otherwise only
/// if one has no other form in IR.
void attachDecorations(ModuleReader &R, spv::Id Target, GlobalObject &Global);

/// All the decorations of \p Target, in the form of !spirv.Decorations.
MDNode *decorationList(ModuleReader &R, spv::Id Target);
/// Appends the operands of \p I from the one at \p First on.
void appendAsMetadata(ModuleReader &R, const spv::Instruction &I,
                      const spv::Word *First,
                      SmallVectorImpl<Metadata *> &Result);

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

#endif // LLVM_SPIRV_READER_DECORATIONS_H
