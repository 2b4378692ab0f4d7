//===- KernelMetadata.cpp - Metadata about kernels and modules ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/KernelMetadata.h"
#include "IRUtils/Shapes.h"
#include "Mapping/Metadata.h"

using namespace llvm;
using namespace llvm::spirv;

/// The low half of a hint indexes this list; the high half counts lanes.
static std::array<Type *, 7> hintElements(LLVMContext &C) {
  return {Type::getInt8Ty(C),  Type::getInt16Ty(C), Type::getInt32Ty(C),
          Type::getInt64Ty(C), Type::getHalfTy(C),  Type::getFloatTy(C),
          Type::getDoubleTy(C)};
}

std::optional<spv::Word> spirv::encodeTypeHint(Type *T) {
  auto Elements = hintElements(T->getContext());
  size_t Index = find(Elements, T->getScalarType()) - Elements.begin();
  unsigned Lanes = lanesOf(T);
  if (Index == Elements.size() || !isUInt<16>(Lanes))
    return std::nullopt;
  return Lanes << 16 | Index;
}

Type *spirv::decodeTypeHint(LLVMContext &Context, spv::Word Hint) {
  auto Elements = hintElements(Context);
  if ((Hint & 0xFFFF) >= Elements.size())
    return nullptr;
  Type *Element = Elements[Hint & 0xFFFF];
  return Hint >> 16 > 1 ? FixedVectorType::get(Element, Hint >> 16) : Element;
}

bool spirv::isOpenCL(const Module &M) {
  return firstNode(M, "opencl.ocl.version") ||
         numberAt(firstNode(M, SourceMetadata), 0) ==
             spv::word(spv::SourceLanguage::OpenCL_C);
}
