//===- Variables.cpp - Read builtin variables -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families/WorkItems.h"
#include "Mapping/BuiltinAddresses.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Support/Table.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::spirv;

std::string spirv::friendlyVariableName(spv::BuiltIn Which) {
  // Consumers know the masks by the names that they had in their extension.
  bool IsMask = Which >= spv::BuiltIn::SubgroupEqMask &&
                Which <= spv::BuiltIn::SubgroupLtMask;
  return "__spirv_BuiltIn" + spv::nameOf(Which) + (IsMask ? "KHR" : "");
}

namespace {

/// Replaces the loads from one variable.
class VariableLowering {
public:
  VariableLowering(ModuleReader &R, spv::BuiltIn Which)
      : R(R), B(R.Context), Which(Which),
        Row(findRow(BuiltinVariables, &VariableRow::Variable, Which)) {}

  void replace(LoadInst &Load, const ComponentLoad &Part);

private:
  /// One lane of the variable, or all of it if \p Index is null.
  Value *read(Type *Whole, Value *Index);

  ModuleReader &R;
  IRBuilder<> B;
  spv::BuiltIn Which;
  const VariableRow *Row;
};

} // namespace

Value *VariableLowering::read(Type *Whole, Value *Index) {
  bool IsOpenCL = Row && !R.isFriendly();
  CallBuilder Call(R, B,
                   IsOpenCL ? Row->Name.str() : friendlyVariableName(Which));
  Call.pure().sinceOpenCL20(
      Row && (Row->Type == VariableRow::Size ||
              Row->Variable == spv::BuiltIn::EnqueuedWorkgroupSize));
  bool ByLane = Index && Row && Row->Type == VariableRow::Sizes;
  if (ByLane)
    Call.add(B.CreateZExtOrTrunc(Index, B.getInt32Ty()),
             IsOpenCL ? CallBuilder::AsUnsigned : CallBuilder::Plain);

  // The library's function has its type whatever the module declares.
  Type *Declared = ByLane ? Whole->getScalarType() : Whole, *T = Declared;
  if (IsOpenCL && !T->isVectorTy())
    T = Row->Type == VariableRow::Int ? B.getInt32Ty() : R.sizeType();
  // A library may define the function by means of the variable.
  if (Call.isShadowed(T)) {
    SaveAndRestore Swap(R.Builtins.SwapsSpelling, true);
    return read(Whole, Index);
  }
  Value *Result = Call.emit(T);
  if (!Result)
    return PoisonValue::get(Index ? Whole->getScalarType() : Whole);
  Result = B.CreateZExtOrTrunc(Result, Declared);
  return Index && !ByLane ? B.CreateExtractElement(Result, Index) : Result;
}

void VariableLowering::replace(LoadInst &Load, const ComponentLoad &Part) {
  Type *T = Load.getType();
  unsigned Lanes = lanesOf(Part.Whole);
  R.spend(2 * lanesOf(Part.Lanes));
  // A lane is usually all that is wanted, and a variable never changes.
  if (T == Part.Whole && !Part.First) {
    for (User *U : make_early_inc_range(Load.users())) {
      if (auto *Extract = dyn_cast<ExtractElementInst>(U); Extract && Lanes) {
        B.SetInsertPoint(Extract);
        Value *Lane = read(T, Extract->getIndexOperand());
        if (isa<Instruction>(Lane))
          Lane->takeName(Extract);
        Extract->replaceAllUsesWith(Lane);
        Extract->eraseFromParent();
      }
    }
    if (Load.use_empty() && Lanes)
      return;
  }

  B.SetInsertPoint(&Load);
  T = Part.Lanes;
  Value *Result = PoisonValue::get(T);
  if (!T->isVectorTy()) {
    Value *Index = Part.Index ? Part.Index : B.getInt32(Part.First);
    Result = read(Part.Whole, Lanes ? Index : nullptr);
  } else if (T == Part.Whole && !Part.First &&
             !(Row && Row->Type == VariableRow::Sizes)) {
    Result = read(T, nullptr);
  } else {
    for (unsigned Lane : seq(std::min(lanesOf(T), Lanes - Part.First)))
      Result = B.CreateInsertElement(
          Result, read(Part.Whole, B.getInt32(Part.First + Lane)), Lane);
  }
  Result = lanesOf(T) == lanesOf(Load.getType())
               ? B.CreateTrunc(Result, Load.getType())
               : B.CreateBitCast(Result, Load.getType());
  if (isa<Instruction>(Result))
    Result->takeName(&Load);
  Load.replaceAllUsesWith(Result);
}

static void replaceVariable(ModuleReader &R,
                            const GlobalReader::BuiltinVariable &Variable) {
  VariableLowering Lowering(R, Variable.Which);
  // The IR is our own, so it may be changed through these.
  SmallVector<const Value *> Addresses = addressesInto(*Variable.Global);
  for (const Value *Address : reverse(Addresses)) {
    for (User *U : to_vector(const_cast<Value *>(Address)->users())) {
      auto *Load = dyn_cast<LoadInst>(U);
      if (std::optional<ComponentLoad> Part = Load && !R.Diags.failed()
                                                  ? ComponentLoad::of(*Load)
                                                  : std::nullopt) {
        Lowering.replace(*Load, *Part);
        Load->eraseFromParent();
      }
    }
    if (auto *Step = dyn_cast<Instruction>(const_cast<Value *>(Address));
        Step && Step->use_empty())
      Step->eraseFromParent();
  }

  Variable.Global->removeDeadConstantUsers();
  R.Values[Variable.Source->Result] = nullptr;
  if (Variable.Global->use_empty())
    Variable.Global->eraseFromParent();
  else
    R.Diags.unsupported(
        "a builtin variable is used other than by loading its components");
}

void spirv::replaceBuiltinVariables(ModuleReader &R) {
  if (R.isFriendly() && R.Opts.BuiltinVariablesAsGlobals)
    return;
  for (const GlobalReader::BuiltinVariable &Variable : R.Globals.builtins()) {
    R.Current = Variable.Source;
    replaceVariable(R, Variable);
  }
}
