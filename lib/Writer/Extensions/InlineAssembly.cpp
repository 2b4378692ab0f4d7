//===- InlineAssembly.cpp - Write inline assembly -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Extensions/InlineAssembly.h"
#include "Support/Compat.h"
#include "Writer/Extensions/FunctionPointers.h"
#include "Writer/FunctionWriter.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

spv::Id AssemblyWriter::declare(const InlineAsm &Asm, FunctionType *Signature) {
  spv::Id &Known = Declared[{&Asm, Signature}];
  if (Known)
    return Known;

  if (Asm.isAlignStack() || Asm.canThrow() ||
      Asm.getDialect() != InlineAsm::AD_ATT)
    return W.Diags.unsupported("SPIR-V cannot mark assembly as 'alignstack', "
                               "'inteldialect' or 'unwind'");

  spv::Id Target = W.SPV.intern(Op::AsmTargetINTEL, 0,
                                W.SPV.literal(compat::targetTriple(W.M).str()));
  spv::Id TypeId = W.Types.get(Signature);
  Known = W.SPV.add(spv::Section::Globals, Op::AsmINTEL,
                    W.Types.get(Signature->getReturnType()),
                    {TypeId, Target, W.SPV.literal(Asm.getAsmString()),
                     W.SPV.literal(Asm.getConstraintString())});
  if (Asm.hasSideEffects())
    W.SPV.decorate(Known, spv::Decoration::SideEffectsINTEL);
  return Known;
}

Val AssemblyWriter::writeCall(FunctionWriter &FW, const CallInst &Call) {
  CallSite Site(FW, Call);
  // As for a call to another module, nothing is known of what it computes.
  FW.Info.ForbidsContraction = true;
  spv::Id Asm =
      declare(*cast<InlineAsm>(Call.getCalledOperand()), Site.Signature);
  return FW.emit(Op::AsmCallINTEL, Call.getType(), {Asm, Site.Arguments});
}
