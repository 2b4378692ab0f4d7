//===- Annotations.h - Decorations inside annotations ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Intel's front ends pass decorations in the text of an annotation, as a run of
// groups. A group names its decoration by a word, as in "{numbanks:4}", or by
// its number, as in "{5827:4}".
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_ANNOTATIONS_H
#define LLVM_SPIRV_MAPPING_ANNOTATIONS_H

#include "libSPIRV/Policy.h"
#include "libSPIRV/Words.h"

#include <string>

namespace llvm::spirv {

/// The annotation that stands for OpFPGARegINTEL.
inline constexpr StringLiteral FPGARegAnnotation = "__builtin_intel_fpga_reg";

struct ParsedAnnotation {
  /// Each with its parameters.
  SmallVector<spv::Words, 2> Decorations;
  /// The groups that are not decorations, or are not allowed as such.
  SmallVector<StringRef, 2> Others;
};

/// If the result has no decorations, \p Text is an ordinary annotation.
ParsedAnnotation parseAnnotation(StringRef Text, const spv::Policy &Policy);

/// The text for those of \p Decorations that a word names; it may be empty.
std::string printAnnotation(ArrayRef<ArrayRef<spv::Word>> Decorations);

bool hasAnnotationForm(spv::Decoration Kind);

/// Whether \p Kind is about the accesses through a pointer, not the memory.
bool describesAccess(spv::Decoration Kind);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_ANNOTATIONS_H
