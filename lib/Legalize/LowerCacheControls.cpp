//===- LowerCacheControls.cpp - Give cache controls a pointer -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SYCL states cache controls on the instruction that accesses memory, with the
// number of the operand. SPIR-V has them on the pointer, which other accesses
// may share, so each such operand gets a getelementptr of its own.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Legalize/Passes.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

static constexpr StringLiteral ControlsMetadata =
    "spirv.DecorationCacheControlINTEL";

/// The pointee that spares the writer a cast between the pointer and its use.
static Type *likelyPointee(Instruction &I, Value *Pointer) {
  if (isa<LoadInst, StoreInst>(I))
    return getLoadStoreType(&I);
  auto *Address = dyn_cast<GetElementPtrInst>(Pointer);
  return Address ? Address->getResultElementType()
                 : Type::getInt8Ty(I.getContext());
}

static Error lower(Instruction &I, const MDNode &Controls) {
  LLVMContext &Context = I.getContext();
  MapVector<unsigned, SmallVector<Metadata *, 4>> ByOperand;
  for (const MDOperand &Entry : Controls.operands()) {
    // The decoration, the level, the policy and the operand.
    const auto *Control = dyn_cast_or_null<MDNode>(Entry);
    std::optional<spv::Word> Index = numberAt(Control, 3);
    const auto *Call = dyn_cast<CallBase>(&I);
    if (!Index || *Index >= (Call ? Call->arg_size() : I.getNumOperands()) ||
        isa<PHINode>(I) || I.isEHPad() ||
        !I.getOperand(*Index)->getType()->isPointerTy())
      return makeError(ErrorKind::InvalidInput, locate(I),
                       "!{0} does not name a pointer operand",
                       ControlsMetadata);
    ByOperand[*Index].push_back(
        MDNode::get(Context, {Control->getOperand(0), Control->getOperand(1),
                              Control->getOperand(2)}));
  }

  for (auto &[Index, Decorations] : ByOperand) {
    Value *Pointer = I.getOperand(Index);
    auto *Own = GetElementPtrInst::Create(
        likelyPointee(I, Pointer), Pointer,
        ConstantInt::get(Type::getInt32Ty(Context), 0), "", I.getIterator());
    Own->setDebugLoc(I.getDebugLoc());
    Own->setMetadata(DecorationsMetadata, MDNode::get(Context, Decorations));
    I.setOperand(Index, Own);
  }
  I.setMetadata(ControlsMetadata, nullptr);
  return Error::success();
}

static Error lowerCacheControls(Module &M, const Options &Opts) {
  // They are only hints.
  std::optional<unsigned> Kind = findMetadataKind(M, ControlsMetadata);
  if (!Kind || !Opts.Policy.allows(spv::Capability::CacheControlsINTEL))
    return Error::success();

  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (const MDNode *Controls = I.getMetadata(*Kind))
        if (Error E = lower(I, *Controls))
          return E;
  return Error::success();
}

const PassRow spirv::LowerCacheControls = {"spirv-lower-cache-controls",
                                           lowerCacheControls};
