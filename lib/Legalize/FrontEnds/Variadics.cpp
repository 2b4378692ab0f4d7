//===- Variadics.cpp - A host's lists of arguments ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang spells out va_arg for a processor: it looks among the saved registers,
// and then on the stack, where each argument has a slot of eight bytes. So a
// list starts with no registers left, and LowerVariadics.cpp's buffer serves as
// the stack.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "Legalize/FrontEnds/Passes.h"
#include "Support/Compat.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

/// A va_list, from the procedure call standard of each.
struct ListLayout {
  unsigned Size;
  /// Where it has the address of the next argument on the stack.
  unsigned Stack;
  /// Where it counts the registers of each kind, and the counts once all are
  /// used.
  ArrayRef<std::pair<unsigned, unsigned>> Counters = {};
};

} // namespace

static ListLayout listOf(const Triple &Target) {
  static constexpr std::pair<unsigned, unsigned> X86[] = {{0, 48}, {4, 176}},
                                                 ARM[] = {{24, 0}, {28, 0}};
  if (Target.isOSWindows() || (Target.isAArch64() && Target.isOSDarwin()))
    return {8, 0};
  return Target.isAArch64() ? ListLayout{32, 0, ARM} : ListLayout{24, 8, X86};
}

static void startList(VAStartInst &Start, const ListLayout &Layout) {
  IRBuilder<> B(Start.getNextNode());
  Value *List = Start.getArgList();
  auto Field = [&](unsigned Offset) {
    return B.CreateConstInBoundsGEP1_32(B.getInt8Ty(), List, Offset);
  };
  AllocaInst *Cursor = emitVariable(B, List->getType());
  Start.setArgOperand(0, Cursor);
  B.CreateStore(B.CreateLoad(List->getType(), Cursor), Field(Layout.Stack));
  for (auto [Offset, Used] : Layout.Counters)
    B.CreateStore(B.getInt32(Used), Field(Offset));
}

/// Makes each extra argument of \p Call fill whole slots.
static void widenArguments(CallBase &Call) {
  IRBuilder<> B(&Call);
  for (Use &Argument :
       drop_begin(Call.args(), Call.getFunctionType()->getNumParams())) {
    Type *T = Argument->getType();
    uint64_t Bytes = Call.getDataLayout().getTypeAllocSize(T);
    if (Bytes % 8 == 0)
      continue;
    if (T->isAggregateType()) {
      Type *Padding = ArrayType::get(B.getInt8Ty(), 8 - (Bytes % 8));
      Argument = B.CreateInsertValue(
          Constant::getNullValue(StructType::get(T, Padding)), Argument, 0);
      continue;
    }
    Value *Bits =
        B.CreateBitCast(Argument, B.getIntNTy(T->getPrimitiveSizeInBits()));
    Argument = B.CreateZExt(Bits, B.getInt64Ty());
    Call.setAttributes(Call.getAttributes().removeParamAttributes(
        B.getContext(), Argument.getOperandNo()));
  }
}

static Error lower(Instruction &I, const Triple &Target) {
  auto *Call = dyn_cast<CallBase>(&I);
  if (isa<VAStartInst>(I) && Target.isAMDGPU())
    return makeError(ErrorKind::Unsupported, locate(I),
                     "AMDGPU's variadic functions are not supported");
  if (!Call || Target.isAMDGPU())
    return Error::success();
  if (auto *Start = dyn_cast<VAStartInst>(Call)) {
    startList(*Start, listOf(Target));
  } else if (auto *Copy = dyn_cast<VACopyInst>(Call)) {
    IRBuilder<>(Copy).CreateMemCpy(Copy->getDest(), Align(8), Copy->getSrc(),
                                   Align(8), listOf(Target).Size);
    Copy->eraseFromParent();
  } else if (isa<VAEndInst>(Call)) {
    Call->eraseFromParent();
  } else if (const Function *Callee = Call->getCalledFunction();
             Call->getFunctionType()->isVarArg() &&
             (!Callee || !Callee->isDeclaration())) {
    widenArguments(*Call);
  }
  return Error::success();
}

Error spirv::passVariadicsInMemory(Module &M) {
  Triple Target = compat::targetTriple(M);
  // Its lists are as LowerVariadics.cpp makes them.
  if (Target.isNVPTX())
    return Error::success();
  for (Function &F : M)
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (Error E = lower(I, Target))
        return E;
  return Error::success();
}
