//===- KernelMetadata.cpp - Metadata about kernels and modules ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/KernelMetadata.h"
#include "IRUtils/Shapes.h"
#include "Mapping/Metadata.h"
#include "Support/Suggestion.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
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

Error spirv::checkKernelNames(ArrayRef<std::string> Chosen,
                              ArrayRef<StringRef> Kernels) {
  DenseSet<StringRef> Known(Kernels.begin(), Kernels.end());
  for (StringRef Name : Chosen) {
    if (Known.contains(Name))
      continue;
    std::string Hint = suggestion(Name, Kernels);
    // A user of C++ knows only a part of a mangled name.
    const StringRef *Longer =
        find_if(Kernels, [&](StringRef K) { return K.contains(Name); });
    constexpr size_t MostNames = 8;
    if (Hint.empty() && Longer != Kernels.end())
      Hint = suggestion(*Longer, *Longer);
    else if (Hint.empty() && !Kernels.empty())
      Hint = "; it has '" + join(Kernels.take_front(MostNames), "', '") +
             (Kernels.size() > MostNames ? "' and more" : "'");
    return makeError(ErrorKind::InvalidValue, {},
                     "the module has no kernel '{0}'{1}", Name, Hint);
  }
  return Error::success();
}

void spirv::assumeOpenCL(Module &M) {
  Metadata *Zero = ConstantAsMetadata::get(
      ConstantInt::get(Type::getInt32Ty(M.getContext()), 0));
  if (!isOpenCL(M))
    M.getOrInsertNamedMetadata("opencl.ocl.version")
        ->addOperand(MDNode::get(M.getContext(), {Zero, Zero}));
}

bool spirv::isOpenCL(const Module &M) {
  return firstNode(M, "opencl.ocl.version") ||
         numberAt(firstNode(M, SourceMetadata), 0) ==
             spv::word(spv::SourceLanguage::OpenCL_C);
}
