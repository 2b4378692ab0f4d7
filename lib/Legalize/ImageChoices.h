//===- ImageChoices.h - Selects and phis of images ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_IMAGECHOICES_H
#define LLVM_SPIRV_LEGALIZE_IMAGECHOICES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm {
class Function;
class Type;
} // namespace llvm

namespace llvm::spirv {

/// Whether \p T is an image, a sampler or a sampled image. It may be null.
bool isImageOrSampler(const Type *T);

/// Removes from \p F the selects and phis in \p Choices, and those that they
/// take values from or give values to.
void removeImageChoices(Function &F, SmallVector<WeakVH> Choices);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_IMAGECHOICES_H
