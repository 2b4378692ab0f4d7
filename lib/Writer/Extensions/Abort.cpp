//===- Abort.cpp - SPV_KHR_abort ------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Extensions/Instructions.h"

using namespace llvm;
using namespace llvm::spirv;

/// Clang passes a struct through memory.
static Val messagePart(const BuiltinCall &C, unsigned Index) {
  Type *Held = C.Call.getParamByValType(Index);
  if (!Held)
    return C.FW.plainValue(C.operand(Index));
  return C.FW.emit(spv::Op::Load, Held, C.address(Index, Held));
}

Val spirv::writeAbort(const BuiltinCall &C) {
  if (!C.size() || !C.resultType()->isVoidTy())
    return C.mismatch();
  // Several arguments are the members of one message.
  Val Message;
  spv::Words Parts;
  SmallVector<Type *> Types;
  for (unsigned I : seq(C.size())) {
    Parts << (Message = messagePart(C, I));
    Types.push_back(Message.Ty);
  }
  if (C.size() > 1 && !C.FW.Diags.failed())
    Message = C.FW.emit(spv::Op::CompositeConstruct,
                        StructType::get(C.Call.getContext(), Types), Parts);
  C.FW.W.SPV.requirements().add(spv::Op::AbortKHR);
  C.FW.Flow.abortWith(Message);
  return {};
}
