//===- Decorations.h - Read decorations -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_DECORATIONS_H
#define LLVM_SPIRV_READER_DECORATIONS_H

#include "libSPIRV/Decorations.h"
#include "libSPIRV/Module.h"

#include "llvm/Support/Alignment.h"

namespace llvm {
class Argument;
class Attribute;
class GlobalObject;
class Instruction;
class MDNode;
class Metadata;
class Type;
} // namespace llvm

namespace llvm::spirv {

struct ModuleReader;

/// Nothing for zero. A failure unless \p Bytes is a power of two.
MaybeAlign checkedAlignment(ModuleReader &R, uint64_t Bytes);
MaybeAlign alignmentOf(ModuleReader &R, spv::Id Target);
/// For a variable that this module allocates. The decoration is only a minimum,
/// and accesses count on the alignment of \p T too (OpenCL SPIR-V Environment,
/// "Alignment of Types").
MaybeAlign variableAlignment(ModuleReader &R, spv::Id Variable, Type *T);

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

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_DECORATIONS_H
