//===- MotionEstimation.cpp - AVC functions of OpenCL C -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/MotionEstimation.h"
#include "Mapping/OpaqueTypes.h"
#include "Writer/Extensions/Instructions.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// Joins each image with the sampler, which is then no operand itself.
static Val writeEvaluation(const BuiltinCall &C, Op Opcode,
                           ArrayRef<Val> Arguments) {
  const Val *Sampler = find_if(
      Arguments, [](Val V) { return opaqueOpcodeOf(V.Ty) == Op::TypeSampler; });
  if (Sampler == Arguments.end() ||
      opaqueOpcodeOf(Arguments[0].Ty) != Op::TypeImage)
    return C.mismatch();
  spv::Words Operands;
  for (const Val &Argument : Arguments) {
    if (opaqueOpcodeOf(Argument.Ty) == Op::TypeImage) {
      const auto *Image = cast<TargetExtType>(Argument.Ty);
      Type *T = getOpaqueType(C.Call.getContext(), Op::TypeVmeImageINTEL,
                              Image->type_params(), Image->int_params());
      Operands << C.FW.emit(Op::VmeImageINTEL, T, {Argument, *Sampler});
    } else if (&Argument != Sampler) {
      Operands << Argument;
    }
  }
  return C.emit(Opcode, Operands);
}

/// Converts the last argument to the common stage, and a payload back.
static Val writeThroughCommonStage(const BuiltinCall &C, const AvcFunction &F,
                                   ArrayRef<Val> Arguments) {
  Val Own = Arguments.back();
  bool IsPayload = spv::nameOf(F.Opcode).contains("MceSet");
  StringRef What = IsPayload ? "Payload" : "Result";
  std::optional<Op> OwnType = opaqueOpcodeOf(Own.Ty);
  std::optional<Op> There = findAvcInstruction(F.Stage + "ConvertToMce" + What);
  std::optional<Op> Back = findAvcInstruction("MceConvertTo" + F.Stage + What);
  if (!OwnType || !There || !Back ||
      spv::nameOf(*OwnType) != ("TypeAvc" + F.Stage + What + "INTEL").str())
    return C.mismatch();

  Type *Common =
      getOpaqueType(C.Call.getContext(), IsPayload ? Op::TypeAvcMcePayloadINTEL
                                                   : Op::TypeAvcMceResultINTEL);
  spv::Words Operands;
  Operands.append(Arguments.begin(), Arguments.end() - 1);
  Operands << C.FW.emit(*There, Common, Own.Ref);
  if (!IsPayload)
    return C.emit(F.Opcode, Operands);
  return C.FW.emit(*Back, Own.Ty, C.FW.emit(F.Opcode, Common, Operands).Ref);
}

Val spirv::writeAvcFunction(const BuiltinCall &C) {
  std::optional<AvcFunction> F = AvcFunction::find(C.Info.Name, C.size());
  if (!F)
    return C.mismatch();
  SmallVector<Val, 8> Arguments;
  for (unsigned I : seq(C.size()))
    Arguments.push_back(C.value(I));
  if (C.FW.Diags.failed())
    return {};
  if (!F->Stage.empty())
    return writeThroughCommonStage(C, *F, Arguments);
  if (takesVmeImages(F->Opcode))
    return writeEvaluation(C, F->Opcode, Arguments);
  spv::Words Operands;
  Operands.append(Arguments.begin(), Arguments.end());
  return C.emit(F->Opcode, Operands);
}
