//===- Calls.cpp - Write calls and intrinsics -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Intrinsics.h"
#include "Support/Table.h"
#include "Writer/Builtins/BuiltinCall.h"
#include "Writer/Decorations.h"
#include "Writer/Extensions/FunctionPointers.h"
#include "Writer/Extensions/MaskedGatherScatter.h"
#include "Writer/Extensions/VariableLengthArrays.h"
#include "Writer/FunctionWriter.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

static Val argument(FunctionWriter &FW, const CallInst &Call, unsigned Index) {
  return FW.value(Call.getArgOperand(Index));
}

static Val writeMultiplyAdd(FunctionWriter &FW, const CallInst &Call) {
  Type *T = Call.getType();
  spv::Words Factors(argument(FW, Call, 0), argument(FW, Call, 1));
  Val Addend = argument(FW, Call, 2);
  if (FW.W.Opts.FMulAddAsMad)
    return FW.emit(spv::OpenCLStd::mad, T, {Factors, Addend});
  return FW.emit(Op::FAdd, T, {FW.emit(Op::FMul, T, Factors), Addend});
}

static Val writeLifetime(FunctionWriter &FW, const CallInst &Call) {
  // Before LLVM 22 a marker may be on any pointer; only variables keep theirs.
  const auto *Slot =
      dyn_cast<AllocaInst>(Call.args().end()[-1]->stripPointerCasts());
  if (!Slot)
    return {};
  Val Pointer = FW.W.Pointers->wholeVariable(FW, *Slot);
  FW.emit(Call.getIntrinsicID() == Intrinsic::lifetime_start ? Op::LifetimeStart
                                                             : Op::LifetimeStop,
          {Pointer, /*Size=*/0});
  return {};
}

static Val writeAssume(FunctionWriter &FW, const CallInst &Call) {
  if (FW.W.Opts.Policy.allows(Op::AssumeTrueKHR))
    FW.emit(Op::AssumeTrueKHR, argument(FW, Call, 0));
  return {};
}

static Val writeExpect(FunctionWriter &FW, const CallInst &Call) {
  Val Actual = argument(FW, Call, 0);
  if (!FW.W.Opts.Policy.allows(Op::ExpectKHR))
    return Actual;
  return FW.emit(Op::ExpectKHR, Actual.Ty, {Actual, argument(FW, Call, 1)});
}

template <Op Opcode>
static Val writeUnary(FunctionWriter &FW, const CallInst &Call) {
  return FW.emit(Opcode, Call.getType(), argument(FW, Call, 0));
}

static Val writeAnnotated(FunctionWriter &FW, const CallInst &Call) {
  return FW.W.Annotations.write(FW, Call);
}

static Val writeNothing(FunctionWriter &, const CallInst &) { return {}; }

namespace {
struct HandlerRow {
  Intrinsic::ID ID;
  Val (*Write)(FunctionWriter &, const CallInst &);
};
} // namespace

/// With those in Mapping/Intrinsics.h, all that legalisation leaves.
static constexpr HandlerRow Handlers[] = {
    {Intrinsic::fmuladd, writeMultiplyAdd},
    {Intrinsic::lifetime_start, writeLifetime},
    {Intrinsic::lifetime_end, writeLifetime},
    {Intrinsic::memcpy, writeMemCopy},
    {Intrinsic::assume, writeAssume},
    {Intrinsic::expect, writeExpect},
    {Intrinsic::bitreverse, writeUnary<Op::BitReverse>},
    {Intrinsic::arithmetic_fence, writeUnary<Op::ArithmeticFenceEXT>},
    {Intrinsic::annotation, writeAnnotated},
    {Intrinsic::var_annotation, writeAnnotated},
    {Intrinsic::ptr_annotation, writeAnnotated},
    {Intrinsic::experimental_noalias_scope_decl, writeNothing},
    {Intrinsic::stacksave, writeStackSave},
    {Intrinsic::stackrestore, writeStackRestore},
    {Intrinsic::masked_gather, writeGather},
    {Intrinsic::masked_scatter, writeScatter},
};

bool spirv::isWrittenIntrinsic(const Function &F) {
  return F.isIntrinsic() &&
         (findIntrinsic(F.getIntrinsicID()) ||
          findRow(Handlers, &HandlerRow::ID, F.getIntrinsicID()));
}

static Val writeIntrinsic(FunctionWriter &FW, const CallInst &Call) {
  Intrinsic::ID ID = Call.getIntrinsicID();
  if (const HandlerRow *Row = findRow(Handlers, &HandlerRow::ID, ID))
    return Row->Write(FW, Call);
  const IntrinsicRow *Row = findIntrinsic(ID);
  if (!Row)
    return FW.Diags.report(
        ErrorKind::UnknownIntrinsic,
        "SPIR-V has nothing like '{0}'; --spirv-allow-unknown-intrinsics makes "
        "it an external call",
        Call.getCalledFunction()->getName());
  spv::Words Operands;
  for (unsigned I : seq<unsigned>(spv::operandsOf(Row->Inst).size()))
    Operands << argument(FW, Call, I);
  return FW.emit(Row->Inst, Call.getType(), Operands);
}

Val spirv::writeCall(FunctionWriter &FW, const CallInst &Call) {
  // Those of llvm.assume are only promises.
  if (Call.hasOperandBundles() && !isa<AssumeInst>(Call))
    return FW.Diags.unsupported("SPIR-V has nothing like the operand bundle "
                                "\"{0}\"",
                                Call.getOperandBundleAt(0).getTagName());
  if (Call.isInlineAsm())
    return FW.W.Assembly.writeCall(FW, Call);
  const Function *Callee = Call.getCalledFunction();
  if (!Callee)
    return writeIndirectCall(FW, Call);
  if (const Builtin *B = FW.W.builtin(Callee))
    return writeBuiltinCall(FW, Call, *B);
  const FunctionInfo *Target = FW.W.Functions.find(*Callee);
  if (!Target)
    return FW.W.Target->owns(*Callee) ? FW.W.Target->writeOwn(FW, Call)
                                      : writeIntrinsic(FW, Call);

  FW.Info.Callees.insert(Callee);
  spv::Words Operands(Target->Ref);
  for (auto [Actual, T] : zip(Call.args(), Target->Signature->params()))
    Operands << FW.valueAs(Actual, T);
  Val Result =
      FW.emit(Op::FunctionCall, Target->Signature->getReturnType(), Operands);
  FW.W.Aliasing.decorate(Call, Result);
  return Result;
}
