//===- Data.cpp - The blocks that hold global variables -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Data.h"

#include "IRUtils/Locate.h"
#include "Legalize/Vulkan/Emit.h"
#include "Support/Error.h"
#include "Support/Limits.h"

#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

/// Whether an initialiser holds the address of \p Global.
static bool isHeld(const GlobalVariable &Global) {
  SmallSetVector<const User *, 8> Holders;
  Holders.insert(&Global);
  for (size_t I = 0; I != Holders.size(); ++I) {
    for (const User *U : Holders[I]->users()) {
      if (isa<GlobalVariable>(U))
        return true;
      if (isa<Constant>(U))
        Holders.insert(U);
    }
  }
  return false;
}

/// Returns false for a value that only a linker could work out.
static bool put(DataBlock &Block, uint64_t At, Constant *C,
                const DataLayout &Layout) {
  Type *Ty = C->getType();
  if (C->isNullValue() || isa<UndefValue>(C))
    return true;
  if (auto *Struct = dyn_cast<StructType>(Ty))
    return all_of(seq(Struct->getNumElements()), [&](unsigned I) {
      return put(Block,
                 At + Layout.getStructLayout(Struct)->getElementOffset(I),
                 C->getAggregateElement(I), Layout);
    });
  if (Ty->isArrayTy() || Ty->isVectorTy())
    return all_of(seq<unsigned>(memberCount(Ty)), [&](unsigned I) {
      Constant *Member = C->getAggregateElement(I);
      return Member &&
             put(Block, At + (I * Layout.getTypeAllocSize(Member->getType())),
                 Member, Layout);
    });
  if (auto *Float = dyn_cast<ConstantFP>(C))
    C = ConstantInt::get(C->getContext(), Float->getValue().bitcastToAPInt());
  if (auto *Number = dyn_cast<ConstantInt>(C)) {
    APInt Bits = Number->getValue().zext(8 * Layout.getTypeStoreSize(Ty));
    for (unsigned Byte : seq(Bits.getBitWidth() / 8))
      Block.Bytes[At + Byte] =
          static_cast<char>(Bits.extractBitsAsZExtValue(8, 8 * Byte));
    return true;
  }

  if (Layout.getTypeSizeInBits(Ty) != Layout.getPointerSizeInBits())
    return false;
  if (auto *Cast = dyn_cast<ConstantExpr>(C); Cast && Cast->isCast()) {
    Constant *From = Cast->getOperand(0);
    if (isa<ConstantInt>(From))
      From = ConstantFoldIntegerCast(From, Layout.getIntPtrType(Ty),
                                     /*IsSigned=*/false, Layout);
    return Layout.getTypeSizeInBits(From->getType()) ==
               Layout.getPointerSizeInBits() &&
           put(Block, At, From, Layout);
  }
  if (!Ty->isPointerTy())
    return false;
  APInt Offset(Layout.getIndexTypeSizeInBits(Ty), 0);
  auto *Target = Block.Offsets.find(dyn_cast<GlobalVariable>(
      C->stripAndAccumulateConstantOffsets(Layout, Offset,
                                           /*AllowNonInbounds=*/true)));
  if (Target == Block.Offsets.end())
    return false;
  uint64_t To = Target->second + Offset.getSExtValue();
  Block.Relocations.emplace_back(To, At);
  return isUInt<32>(To);
}

Expected<ProgramData> ProgramData::of(Module &M) {
  const DataLayout &Layout = M.getDataLayout();
  ProgramData Data;
  for (GlobalVariable &Global : M.globals()) {
    if (!isDeviceSpace(Global.getAddressSpace()) || Resource::of(&Global))
      continue;
    if (Global.isDeclaration())
      return makeError(ErrorKind::Unsupported, locate(Global),
                       "the variable is not defined, and Vulkan links nothing");
    Global.removeDeadConstantUsers();
    bool IsConstant = (Global.isConstant() ||
                       Global.getAddressSpace() == AddrSpace::Constant) &&
                      !Global.getInitializer()->needsRelocation() &&
                      !isHeld(Global);
    DataBlock &Block = IsConstant ? Data.Constants : Data.Variables;
    uint64_t At =
        alignTo(Block.Bytes.size(), Global.getPointerAlignment(Layout));
    uint64_t End =
        alignTo(At + std::max<uint64_t>(
                         Layout.getTypeAllocSize(Global.getValueType()), 1),
                4);
    if (End > limits::VulkanDataBytes)
      return overLimit(locate(Global),
                       IsConstant ? "the constant data is"
                                  : "the global variables are",
                       limits::VulkanDataBytes, "bytes");
    Block.Offsets[&Global] = At;
    Block.Bytes.resize(End);
  }
  for (DataBlock *Block : {&Data.Constants, &Data.Variables})
    for (auto [Global, At] : Block->Offsets)
      if (!put(*Block, At,
               ConstantFoldConstant(Global->getInitializer(), Layout), Layout))
        return makeError(ErrorKind::Unsupported, locate(*Global),
                         "Vulkan cannot work out this initialiser before a "
                         "kernel runs");
  return Data;
}
