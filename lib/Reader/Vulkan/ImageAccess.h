//===- ImageAccess.h - One instruction on one image -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_VULKAN_IMAGEACCESS_H
#define LLVM_SPIRV_READER_VULKAN_IMAGEACCESS_H

#include "Mapping/OpaqueTypes.h"
#include "Reader/Vulkan/Shader.h"

namespace llvm::spirv::shader {

/// One instruction on one image, whose parameter is known.
class ImageAccess {
public:
  /// \p Arguments are the operands after the image.
  ImageAccess(FunctionReader &FR, const spv::Instruction &I, Type *T,
              ArrayRef<Value *> Arguments, bool IsUnsigned);

  /// \p Sampler is null unless the instruction samples.
  Value *emit(Value *Image, Value *Sampler);

private:
  void readOperands(ArrayRef<Value *> Rest);
  /// The first \p Lanes of \p V, which must be of the kind \p Kind.
  Value *take(Value *V, unsigned Lanes, unsigned Kind);
  /// The extents at \p AtLevel, which may be null, and the number of layers.
  Value *size(Value *AtLevel);
  /// Applies \p Change to the coordinates without the layer.
  Value *withinLayer(Value *Where, function_ref<Value *(Value *)> Change);
  Value *extents(Value *AtLevel);
  void addOperands(SmallVectorImpl<Operand> &List, spv::Word Mask,
                   ArrayRef<Value *> Values);
  Type *texelType(const Type *Used);

  Value *sampleAt(Value *Where, Value *AtLevel);
  Value *sample();
  Value *gather();
  Value *fetchFromLevel(Value *Where);
  Value *access();

  FunctionReader &FR;
  IRBuilderBase &B;
  const spv::Instruction &I;
  Type *T;
  ArrayRef<Value *> Arguments;
  bool IsUnsigned;
  /// The optional operands. A level of zero is none.
  Value *Level = nullptr, *Offset = nullptr, *Offsets = nullptr;
  Value *Sample = nullptr;
  SmallVector<Value *, 2> Gradients;
  Value *Image = nullptr, *Sampler = nullptr;
  ImageType Shape;
};

} // namespace llvm::spirv::shader

#endif // LLVM_SPIRV_READER_VULKAN_IMAGEACCESS_H
