//===- OldHandles.cpp - Find the handles in old IR ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR 1.2, and clang before it had target types, pass samplers and events as
// pointers or integers. The builtins that take and make them tell what they
// are.
//
//===----------------------------------------------------------------------===//

#include "Mapping/OpaqueTypes.h"
#include "Support/Table.h"
#include "Writer/ModuleWriter.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {
struct HandleRow {
  spv::Op Maker, Type;
};
} // namespace

static constexpr HandleRow HandleMakers[] = {
    {spv::Op::ConstantSampler, spv::Op::TypeSampler},
    {spv::Op::GroupAsyncCopy, spv::Op::TypeEvent},
    {spv::Op::CreateUserEvent, spv::Op::TypeDeviceEvent},
    {spv::Op::GetDefaultQueue, spv::Op::TypeQueue},
    {spv::Op::ReserveReadPipePackets, spv::Op::TypeReserveId},
    {spv::Op::ReserveWritePipePackets, spv::Op::TypeReserveId},
    {spv::Op::GroupReserveReadPipePackets, spv::Op::TypeReserveId},
    {spv::Op::GroupReserveWritePipePackets, spv::Op::TypeReserveId},
};

/// SPIR 1.2 passes a sampler as an i32. The parameters that lead to a builtin's
/// sampler are found by going back along the calls.
void PointeeInference::findIntegerSamplers() {
  SmallVector<const Argument *> Worklist;
  for (const auto &[F, B] : W.Builtins)
    for (auto [Arg, Parameter] : zip(F->args(), B.Parameters))
      if (Arg.getType()->isIntegerTy(32) && Parameter.Name == "ocl_sampler")
        Worklist.push_back(&Arg);

  while (!Worklist.empty()) {
    const Argument *Formal = Worklist.pop_back_val();
    for (const User *U : Formal->getParent()->users()) {
      const auto *Call = dyn_cast<CallBase>(U);
      if (!Call || Call->getCalledFunction() != Formal->getParent())
        continue;
      const auto *Actual =
          dyn_cast<Argument>(Call->getArgOperand(Formal->getArgNo()));
      if (Actual && !Declared.contains(Actual) &&
          all_of(Actual->users(), [](const User *Use) {
            return isa<CallBase>(Use) && !isa<IntrinsicInst>(Use);
          })) {
        Declared[Actual] =
            getOpaqueType(Call->getContext(), spv::Op::TypeSampler);
        Worklist.push_back(Actual);
      }
    }
  }
}

void PointeeInference::hintHandle(const CallBase &Call) {
  const Builtin *B = Call.getType()->isPointerTy()
                         ? W.builtin(Call.getCalledFunction())
                         : nullptr;
  if (const HandleRow *Row =
          B ? findRow(HandleMakers, &HandleRow::Maker, B->opcode()) : nullptr)
    hintType(&Call, getOpaqueType(Call.getContext(), Row->Type));
}

/// Makes the calls to \p F give what \p Handle says of each, unless that is
/// null, whatever the hints had said. Their functions go on \p Callers.
void PointeeInference::setHandles(const Function &F,
                                  function_ref<Type *(const CallBase &)> Handle,
                                  SmallVectorImpl<const Function *> &Callers) {
  for (const User *U : F.users()) {
    const auto *Call = dyn_cast<CallBase>(U);
    Type *T = Call && Call->getCalledFunction() == &F ? Handle(*Call) : nullptr;
    if (!T)
      continue;
    ClassId C = classOf(Call);
    Classes[C].Pointee = T;
    Classes[C].IsHandle = true;
    Callers.push_back(Call->getFunction());
  }
}

/// If \p T is an image or a sampled image, as \p From says, the other of the
/// two.
static Type *counterpart(Type *T, spv::Op From) {
  if (opaqueOpcodeOf(T) != From)
    return nullptr;
  auto *Known = cast<TargetExtType>(T);
  return getOpaqueType(T->getContext(),
                       From == spv::Op::TypeImage ? spv::Op::TypeSampledImage
                                                  : spv::Op::TypeImage,
                       Known->type_params(), Known->int_params());
}

/// A sampled image and its image tell each other's type, once all hints are in.
/// A function that returns one gets that type too.
void PointeeInference::findSampledImages() {
  SmallVector<const Function *> Worklist;
  auto SetResults = [&](spv::Op Opcode,
                        function_ref<Type *(const CallBase &)> Handle) {
    for (const Function &F : W.M)
      if (const Builtin *B =
              F.getReturnType()->isPointerTy() ? W.builtin(&F) : nullptr)
        if (B->opcode() == Opcode && !F.arg_empty())
          setHandles(F, Handle, Worklist);
  };

  SetResults(spv::Op::SampledImage, [&](const CallBase &Call) {
    Type *Parts[] = {
        counterpart(inferredTypeOf(&Call), spv::Op::TypeSampledImage),
        getOpaqueType(Call.getContext(), spv::Op::TypeSampler)};
    for (auto [Part, T] : zip(Call.args(), Parts))
      if (Part->getType()->isPointerTy())
        hintType(Part, T);
    return counterpart(inferredTypeOf(Call.getArgOperand(0)),
                       spv::Op::TypeImage);
  });
  while (!Worklist.empty()) {
    const Function *F = Worklist.pop_back_val();
    if (!F->getReturnType()->isPointerTy())
      continue;
    for (const BasicBlock &Block : *F) {
      const auto *Return = dyn_cast<ReturnInst>(Block.getTerminator());
      Type *T = Return ? inferredTypeOf(Return->getReturnValue()) : nullptr;
      if (T && opaqueOpcodeOf(T) == spv::Op::TypeSampledImage &&
          Results.insert({F, T}).second)
        setHandles(*F, [&](const CallBase &) { return T; }, Worklist);
    }
  }
  SetResults(spv::Op::Image, [&](const CallBase &Call) {
    return counterpart(inferredTypeOf(Call.getArgOperand(0)),
                       spv::Op::TypeSampledImage);
  });
}
