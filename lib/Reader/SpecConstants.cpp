//===- SpecConstants.cpp - List and check specialisation constants --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Builtins/CallBuilder.h"
#include "Reader/Reader.h"

using namespace llvm;
using namespace llvm::spirv;

using spv::Op;

static std::vector<SpecConstantInfo>
findSpecConstants(const spv::Module &SPV,
                  const spv::DecorationIndex &Decorations) {
  std::vector<SpecConstantInfo> Result;
  for (const spv::Instruction &I : SPV.section(spv::Section::Globals)) {
    if (!isScalarSpecConstant(I.Opcode))
      continue;
    std::optional<spv::Word> SpecId =
        Decorations.value(I.Result, spv::Decoration::SpecId);
    const spv::Instruction *T = SPV.find(I.Type);
    if (!SpecId || !T)
      continue;
    if (T->Opcode == Op::TypeBool)
      Result.push_back({*SpecId, 1, "i1"});
    else if (T->Opcode == Op::TypeInt || T->Opcode == Op::TypeFloat)
      Result.push_back(
          {*SpecId, divideCeil((*T)[0], 8U),
           (T->Opcode == Op::TypeInt ? "i" : "f") + std::to_string((*T)[0])});
  }
  return Result;
}

Expected<std::vector<SpecConstantInfo>>
spirv::listSpecConstants(const spv::Module &SPV) {
  Expected<spv::DecorationIndex> Decorations = spv::DecorationIndex::build(SPV);
  if (!Decorations)
    return Decorations.takeError();
  return findSpecConstants(SPV, *Decorations);
}

Error spirv::checkSpecialisations(const spv::Module &SPV,
                                  const spv::DecorationIndex &Decorations,
                                  const Options &Opts) {
  std::map<uint32_t, SpecConstantValue> Unmatched = Opts.SpecConstants;
  for (const SpecConstantInfo &Info : findSpecConstants(SPV, Decorations)) {
    auto It = Opts.SpecConstants.find(Info.SpecId);
    if (It != Opts.SpecConstants.end() && It->second.Bytes &&
        It->second.Bytes != Info.Bytes)
      return makeError(ErrorKind::InvalidValue, {},
                       "the specialisation constant {0} is an {1}, but its "
                       "value has {2} bytes",
                       Info.SpecId, Info.Type, It->second.Bytes);
    Unmatched.erase(Info.SpecId);
  }
  for (auto [SpecId, Value] : Unmatched)
    if (Value.Bytes)
      return makeError(ErrorKind::InvalidValue, {},
                       "the module has no specialisation constant {0}; "
                       "--spec-const-info lists those it has",
                       SpecId);
  return Error::success();
}

bool ConstantReader::isKept(const spv::Instruction &I) const {
  if (!R.Opts.KeepSpecConstants || !isScalarSpecConstant(I.Opcode))
    return false;
  auto SpecId = R.Decorations.value(I.Result, spv::Decoration::SpecId);
  return SpecId && !R.Opts.SpecConstants.count(*SpecId);
}

Value *spirv::readKeptSpecConstant(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  spv::Word SpecId = *FR.R.Decorations.value(I.Result, spv::Decoration::SpecId);
  return CallBuilder(FR, "__spirv_SpecConstant")
      .add(FR.B.getInt32(SpecId))
      .add(FR.R.Constants.readScalar(I, Ops.resultType()))
      .pure()
      .emit(Ops.resultType());
}
