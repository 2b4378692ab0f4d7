//===- Quirks.cpp - Habits of other producers -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What is here only recognises them. The handlers then read what was meant.
//
//===----------------------------------------------------------------------===//

#include "Reader/Quirks.h"

#include "Reader/FunctionReader.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

bool spirv::isByteOffset(FunctionReader &FR, Operands &Ops, spv::Id Reached,
                         ArrayRef<Value *> Indices) {
  const spv::Instruction *Result =
      FR.R.SPV.find(Ops.instruction().Type, Op::TypePointer);
  if (!Result || (*Result)[1] == Reached || Indices.size() != 2 ||
      !FR.R.SPV.find(Ops.instruction().Result, Op::SpecConstantOp))
    return false;
  const Type *Stated = FR.R.Types.get((*Result)[1]);
  return Stated && Stated->isIntegerTy(8) && isa<Constant>(Indices[0]) &&
         cast<Constant>(Indices[0])->isNullValue();
}

static bool isByValue(const ModuleReader &R,
                      const spv::Instruction &Parameter) {
  return any_of(R.Decorations.of(Parameter.Result),
                [](const spv::DecorationUse &Use) {
                  return Use.kind() == spv::Decoration::FuncParamAttr &&
                         Use.parameters()[0] ==
                             spv::word(spv::FunctionParameterAttribute::ByVal);
                });
}

/// Releases of the Khronos translator make each entry point a wrapper around a
/// function of the same name. Returns that function, if nothing else calls it.
FunctionSource *FunctionList::wrappedBy(const FunctionSource &Kernel) {
  SmallVector<const spv::Instruction *, 4> Code;
  for (const spv::Instruction &I : Kernel.Body)
    if (!isIgnorable(R.SPV, I) && Code.size() < 4)
      Code.push_back(&I);
  if (Code.size() != 3 || Code[1]->Opcode != Op::FunctionCall ||
      Code[2]->Opcode != Op::Return)
    return nullptr;
  spv::Id Callee = (*Code[1])[0];
  auto *It = Functions.find(Callee);
  auto IsPassedOn = [](auto Pair) {
    return std::get<0>(Pair) == std::get<1>(Pair)->Result;
  };
  ArrayRef<spv::Word> Actuals = Code[1]->from(1);
  if (It == Functions.end() || It->second.Entry || It->second.Body.empty() ||
      &It->second == &Kernel || Calls[Callee] != 1 ||
      (*It->second.Header)[1] != (*Kernel.Header)[1] ||
      Symbol::of(R, Callee).Name != Kernel.Entry->string(2) ||
      Actuals.size() != Kernel.Parameters.size() ||
      !all_of(zip(Actuals, Kernel.Parameters), IsPassedOn))
    return nullptr;
  // The host must pass the arguments as the entry point takes them.
  for (auto [Outer, Inner] : zip(Kernel.Parameters, It->second.Parameters))
    if (isByValue(R, *Outer) != isByValue(R, *Inner))
      return nullptr;
  return &It->second;
}
