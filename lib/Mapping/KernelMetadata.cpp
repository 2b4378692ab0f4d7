//===- KernelMetadata.cpp - Metadata about kernels and modules ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/KernelMetadata.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Metadata.h"
#include "llvm/IR/Module.h"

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
  const auto *Vector = dyn_cast<FixedVectorType>(T);
  unsigned Lanes = Vector ? Vector->getNumElements() : 0;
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

static Metadata *operandAt(const MDNode *Node, unsigned Index) {
  return Node && Index < Node->getNumOperands() ? Node->getOperand(Index).get()
                                                : nullptr;
}

std::optional<spv::Word> spirv::numberAt(const MDNode *Node, unsigned Index) {
  const auto *Number =
      mdconst::dyn_extract_or_null<ConstantInt>(operandAt(Node, Index));
  if (!Number || !Number->getValue().isIntN(32))
    return std::nullopt;
  return Number->getZExtValue();
}

StringRef spirv::stringAt(const MDNode *Node, unsigned Index) {
  const auto *Text = dyn_cast_or_null<MDString>(operandAt(Node, Index));
  return Text ? Text->getString() : "";
}

StringRef spirv::argumentString(const Argument &Arg, StringRef List) {
  return stringAt(Arg.getParent()->getMetadata(List), Arg.getArgNo());
}

const MDNode *spirv::firstNode(const Module &M, StringRef Name) {
  const NamedMDNode *List = M.getNamedMetadata(Name);
  return List && List->getNumOperands() ? List->getOperand(0) : nullptr;
}

std::optional<unsigned> spirv::findMetadataKind(const Module &M,
                                                StringRef Name) {
  SmallVector<StringRef, 64> Kinds;
  M.getMDKindNames(Kinds);
  const StringRef *Found = find(Kinds, Name);
  return Found == Kinds.end() ? std::nullopt
                              : std::optional<unsigned>(Found - Kinds.begin());
}

bool spirv::isOpenCL(const Module &M) {
  return firstNode(M, "opencl.ocl.version") ||
         numberAt(firstNode(M, "spirv.Source"), 0) ==
             spv::word(spv::SourceLanguage::OpenCL_C);
}
