//===- Metadata.cpp - Read and make metadata ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Metadata.h"
#include "Mapping/Properties.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Metadata.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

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

Metadata *spirv::numberAsMetadata(LLVMContext &Context, uint64_t Number,
                                  unsigned Bits) {
  return ConstantAsMetadata::get(
      ConstantInt::get(Type::getIntNTy(Context, Bits), Number));
}

MDNode *spirv::numberList(LLVMContext &Context, ArrayRef<spv::Word> Numbers,
                          unsigned Bits) {
  SmallVector<Metadata *, 4> Operands;
  for (spv::Word Number : Numbers)
    Operands.push_back(numberAsMetadata(Context, Number, Bits));
  return MDNode::get(Context, Operands);
}

StringRef spirv::statedError(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallBase>(&I);
      Call && Call->hasFnAttr(MaxErrorName))
    return Call->getFnAttr(MaxErrorName).getValueAsString();
  return I.hasMetadataOtherThanDebugLoc()
             ? stringAt(I.getMetadata(MaxErrorName), 0)
             : "";
}
