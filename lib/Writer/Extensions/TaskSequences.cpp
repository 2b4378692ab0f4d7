//===- TaskSequences.cpp - SPV_INTEL_task_sequence ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Creating a sequence names a function without taking its address, so it needs
// no function pointers.
//
//===----------------------------------------------------------------------===//

#include "Writer/Extensions/Instructions.h"

using namespace llvm;
using namespace llvm::spirv;

Val spirv::writeTaskSequenceCreate(const BuiltinCall &C) {
  const auto *Task = C.size() == 5
                         ? dyn_cast<Function>(C.operand(0)->stripPointerCasts())
                         : nullptr;
  spv::Id Ref = Task ? C.FW.W.Functions.idOf(*Task) : 0;
  if (!Ref || !all_of(seq(1U, C.size()),
                      [&](unsigned I) { return C.constant(I).has_value(); }))
    return C.FW.Diags.invalid(
        "a task sequence is made from a function and four constants");
  C.FW.Info.Callees.insert(Task);

  // A mode of -1 asks for the default.
  auto Signed = [&](unsigned Index) {
    return cast<ConstantInt>(C.operand(Index))->getValue().sextOrTrunc(32);
  };
  APInt Pipelined = Signed(1), ClusterMode = Signed(2);
  if (Pipelined.slt(-1) || ClusterMode.slt(-1) || ClusterMode.sgt(1))
    return C.FW.Diags.invalid("a task sequence needs a pipelining mode of -1 "
                              "or more, and a cluster mode of -1, 0 or 1");
  if (Signed(3).isNegative() || Signed(4).isNegative())
    return C.FW.Diags.invalid("a task sequence has a negative capacity");
  return C.emit(spv::Op::TaskSequenceCreateINTEL,
                {Ref, Pipelined, ClusterMode, *C.constant(3), *C.constant(4)});
}

/// The task may return nothing, and the instruction still has a result.
Val spirv::writeTaskSequenceGet(const BuiltinCall &C) {
  if (C.size() != 1)
    return C.mismatch();
  return C.FW.emit(spv::Op::TaskSequenceGetINTEL, C.resultType(), C.value(0));
}
