//===- Images.h - A shader's image instructions -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL's type of an image says how it may be accessed, and Vulkan's variable
// does. So an instruction is expanded only once inlining has shown which
// variable its image is from.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_VULKAN_IMAGES_H
#define LLVM_SPIRV_READER_VULKAN_IMAGES_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm {
class CallInst;
class Value;
} // namespace llvm

namespace llvm::spirv {
class FunctionReader;
} // namespace llvm::spirv

namespace llvm::spirv::shader {

class Interface;

class ImageExpander {
public:
  ImageExpander(FunctionReader &FR, const Interface &Resources)
      : FR(FR), Resources(Resources) {}

  /// The result of \p Use, which is a placeholder; null if it has none.
  Value *expand(CallInst &Use);

private:
  /// \p V, or the constant that it is loaded from a variable for.
  Value *simplified(Value *V);

  FunctionReader &FR;
  const Interface &Resources;
  /// By variable: the one value that is ever stored in it, or null.
  DenseMap<const Value *, WeakVH> OnlyValues;
};

} // namespace llvm::spirv::shader

#endif // LLVM_SPIRV_READER_VULKAN_IMAGES_H
