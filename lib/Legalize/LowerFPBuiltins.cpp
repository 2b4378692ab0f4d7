//===- LowerFPBuiltins.cpp - Replace Intel's llvm.fpbuiltin.* -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Intel's compilers call these for operations that may state their accuracy.
// Each becomes the plain operation, and keeps that statement for the writer.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Calls.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "Legalize/Passes.h"
#include "Mapping/Properties.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/NoFolder.h"

using namespace llvm;
using namespace llvm::spirv;

static std::optional<Instruction::BinaryOps> findOperator(StringRef Name) {
  for (auto Opcode : {Instruction::FAdd, Instruction::FSub, Instruction::FMul,
                      Instruction::FDiv, Instruction::FRem})
    if (Name == Instruction::getOpcodeName(Opcode))
      return Opcode;
  return std::nullopt;
}

/// Leaves \p Call as it is unless it is a known operation.
static void lower(CallInst &Call, StringRef Name) {
  SmallVector<Value *, 3> Arguments(Call.args());
  Type *T = Arguments.empty() ? nullptr : Arguments.front()->getType();
  if (!T || !T->isFPOrFPVectorTy() || isa<ScalableVectorType>(T))
    return;

  IRBuilder<NoFolder> B(&Call);
  if (isa<FPMathOperator>(Call))
    B.setFastMathFlags(Call.getFastMathFlags());
  Value *Result = nullptr;
  if (Name == "sincos") {
    if (Arguments.size() != 3 || !Call.getType()->isVoidTy() ||
        !Arguments[1]->getType()->isPointerTy() ||
        !Arguments[2]->getType()->isPointerTy())
      return;
    Result = createExtInstCall(B, spv::OpenCLStd::sincos, T,
                               {Arguments[0], Arguments[2]}, T);
    B.CreateStore(Result, Arguments[1]);
  } else if (Call.getType() != T) {
    return;
  } else if (std::optional<Instruction::BinaryOps> Opcode =
                 findOperator(Name)) {
    if (Arguments.size() != 2 || Arguments[1]->getType() != T)
      return;
    Result = B.CreateBinOp(*Opcode, Arguments[0], Arguments[1]);
  } else if (const spv::Entry *Info = spv::openCLInstructions().find(Name)) {
    // The writer checks the arguments against the instruction.
    Result =
        createExtInstCall(B, spv::OpenCLStd(Info->Number), T, Arguments, T);
  } else {
    return;
  }

  if (Attribute Bound = Call.getFnAttr(MaxErrorName); Bound.isValid())
    cast<Instruction>(Result)->setMetadata(
        MaxErrorName,
        MDNode::get(B.getContext(),
                    MDString::get(B.getContext(), Bound.getValueAsString())));
  replaceInstruction(Call, Call.getType()->isVoidTy() ? nullptr : Result);
}

static Error lowerFPBuiltins(Module &M, const Options &) {
  for (Function &F : make_early_inc_range(M)) {
    StringRef Name = F.isIntrinsic() ? F.getName() : "";
    if (!Name.consume_front("llvm.fpbuiltin."))
      continue;
    // What is left is an unknown intrinsic like any other.
    for (User *U : to_vector(F.users()))
      if (auto *Call = dyn_cast<CallInst>(U);
          Call && Call->getCalledFunction() == &F)
        lower(*Call, Name.split('.').first);
    if (F.use_empty())
      F.eraseFromParent();
  }
  return Error::success();
}

const PassRow spirv::LowerFPBuiltins = {"spirv-lower-fpbuiltins",
                                        lowerFPBuiltins};
