//===- Metadata.h - Read and make metadata --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Nothing verifies the metadata that front ends agree on, so it is read through
// these.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_METADATA_H
#define LLVM_SPIRV_MAPPING_METADATA_H

#include "libSPIRV/Grammar.h"

namespace llvm {
class Argument;
class Instruction;
class LLVMContext;
class MDNode;
class Metadata;
class Module;
} // namespace llvm

namespace llvm::spirv {

// Friendly IR states SPIR-V in these.
inline constexpr StringLiteral DecorationsMetadata = "spirv.Decorations";
inline constexpr StringLiteral ParameterDecorationsMetadata =
    "spirv.ParameterDecorations";
inline constexpr StringLiteral ExecutionModeMetadata = "spirv.ExecutionMode";
inline constexpr StringLiteral MemoryModelMetadata = "spirv.MemoryModel";
inline constexpr StringLiteral SourceMetadata = "spirv.Source";

/// On a kernel that was a shader: what is to be passed for each parameter.
inline constexpr StringLiteral ResourcesMetadata = "spirv.Resources";
/// On a call to one of OpenCL C's image functions, the operand Nontemporal.
inline constexpr StringLiteral NontemporalMetadata = "spirv.nontemporal";

/// Marks a freeze that only stands for what OpConvertFToS and OpConvertFToU
/// give out of range, so that the writer need not write more than those.
inline constexpr StringLiteral AnyNumberMetadata = "spirv.AnyNumber";

/// Operand \p Index of \p Node, if both exist and it is a 32-bit number.
std::optional<spv::Word> numberAt(const MDNode *Node, unsigned Index);
/// Likewise for a string; empty if there is none.
StringRef stringAt(const MDNode *Node, unsigned Index);
/// The entry for \p Arg in a list such as kernel_arg_type.
StringRef argumentString(const Argument &Arg, StringRef List);
/// The first node of the named metadata, or null.
const MDNode *firstNode(const Module &M, StringRef Name);

/// The error in ULP that \p I demands, as text. Empty if it demands none.
StringRef statedError(const Instruction &I);

/// The number of a kind of attachment, if the context has ever had one. Asking
/// each instruction by name would be slow.
std::optional<unsigned> findMetadataKind(const Module &M, StringRef Name);

Metadata *numberAsMetadata(LLVMContext &Context, uint64_t Number,
                           unsigned Bits = 32);
MDNode *numberList(LLVMContext &Context, ArrayRef<spv::Word> Numbers,
                   unsigned Bits = 32);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_METADATA_H
