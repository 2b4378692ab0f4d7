//===- RetypeModule.cpp - Change types throughout a module ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each global is replaced by one of the new type, and LLVM's value mapper
// rewrites all else in place.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/RetypeModule.h"

#include "IRUtils/Replacements.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

// NOLINTNEXTLINE(misc-multiple-inheritance): both are interfaces.
class ModuleRetyper final : ValueMapTypeRemapper, ValueMaterializer {
public:
  ModuleRetyper(Module &M, TypeReplacer &Types, unsigned FunctionSpace)
      : M(M), Types(Types), FunctionSpace(FunctionSpace) {}

  void run(function_ref<std::string(const GlobalValue &)> NewName);

private:
  Type *remapType(Type *T) override { return Types(T); }
  Value *materialize(Value *V) override;

  ValueMapper mapper() {
    return {Replacements, RF_IgnoreMissingLocals | RF_ReuseAndMutateDistinctMDs,
            this, this};
  }

  unsigned spaceOf(const GlobalValue &Old) {
    return Types(Old.getType())->getPointerAddressSpace();
  }

  GlobalValue *replace(Function &Old);
  GlobalValue *replace(GlobalValue &Old);
  void rewrite(GlobalValue &Old, GlobalValue &New);

  Module &M;
  TypeReplacer &Types;
  unsigned FunctionSpace;
  ValueToValueMapTy Replacements;
};

} // namespace

/// A cast between two spaces that have become one must go.
Value *ModuleRetyper::materialize(Value *V) {
  if (isa<ConstantTargetNone>(V))
    return Constant::getNullValue(remapType(V->getType()));
  auto *Cast = dyn_cast<ConstantExpr>(V);
  if (!Cast || Cast->getOpcode() != Instruction::AddrSpaceCast)
    return nullptr;
  return ConstantExpr::getPointerBitCastOrAddrSpaceCast(
      mapper().mapConstant(*Cast->getOperand(0)), remapType(Cast->getType()));
}

GlobalValue *ModuleRetyper::replace(Function &Old) {
  Function *New = moveToSignature(
      Old, cast<FunctionType>(remapType(Old.getFunctionType())), FunctionSpace);
  New->setAttributes(
      mapTypes(Old.getAttributes(), [&](Type *T) { return remapType(T); }));
  for (auto [From, To] : zip(Old.args(), New->args())) {
    To.takeName(&From);
    Replacements[&From] = &To;
  }

  return New;
}

GlobalValue *ModuleRetyper::replace(GlobalValue &Old) {
  if (auto *Variable = dyn_cast<GlobalVariable>(&Old))
    return cloneGlobal(*Variable, remapType(Old.getValueType()), spaceOf(Old));
  if (auto *F = dyn_cast<Function>(&Old))
    return replace(*F);
  unsigned Space =
      Old.getValueType()->isFunctionTy() ? FunctionSpace : spaceOf(Old);
  auto *New = GlobalAlias::create(remapType(Old.getValueType()), Space,
                                  Old.getLinkage(), "", &M);
  New->copyAttributesFrom(cast<GlobalAlias>(&Old));
  return New;
}

/// Removes the casts that no longer change anything, and those that stand
/// between a call and its function.
static void tidy(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (isa<AddrSpaceCastInst>(I) &&
        I.getType() == I.getOperand(0)->getType()) {
      I.replaceAllUsesWith(I.getOperand(0));
      I.eraseFromParent();
    } else if (auto *Call = dyn_cast<CallBase>(&I)) {
      Value *Callee = Call->getCalledOperand()->stripPointerCasts();
      if (isa<Function, GlobalAlias>(Callee))
        Call->setCalledOperand(Callee);
    }
  }
}

void ModuleRetyper::rewrite(GlobalValue &Old, GlobalValue &New) {
  ValueMapper Mapper = mapper();
  if (auto *Alias = dyn_cast<GlobalAlias>(&Old)) {
    cast<GlobalAlias>(New).setAliasee(
        ConstantExpr::getPointerBitCastOrAddrSpaceCast(
            Mapper.mapConstant(*Alias->getAliasee()), New.getType()));
    return;
  }
  Mapper.remapGlobalObjectMetadata(cast<GlobalObject>(New));
  if (auto *Variable = dyn_cast<GlobalVariable>(&Old)) {
    if (Variable->hasInitializer())
      cast<GlobalVariable>(New).setInitializer(
          Mapper.mapConstant(*Variable->getInitializer()));
    return;
  }

  // remapFunction() would renumber the arguments a second time.
  auto &F = cast<Function>(New);
  for (Use &Operand : F.operands())
    Operand = Mapper.mapValue(*Operand);
  for (Instruction &I : instructions(F)) {
    Mapper.remapInstruction(I);
    Mapper.remapDbgRecordRange(&M, I.getDbgRecordRange());
  }
}

static void renameIntrinsics(Module &M) {
  for (Function &F : make_early_inc_range(M)) {
    if (std::optional<Function *> Renamed =
            Intrinsic::remangleIntrinsicFunction(&F)) {
      F.replaceAllUsesWith(ConstantExpr::getPointerBitCastOrAddrSpaceCast(
          *Renamed, F.getType()));
      F.eraseFromParent();
    }
  }
}

void ModuleRetyper::run(
    function_ref<std::string(const GlobalValue &)> NewName) {
  SmallVector<std::pair<GlobalValue *, std::string>> Olds;
  for (GlobalValue &Old : M.global_values())
    Olds.emplace_back(&Old, NewName(Old));
  for (auto &[Old, Name] : Olds)
    Old->setName("");

  SmallVector<std::pair<GlobalValue *, GlobalValue *>> Replaced;
  for (auto &[Old, Name] : Olds) {
    // Two overloads of a builtin may have become one.
    GlobalValue *New = M.getNamedValue(Name);
    if (!New || New->getValueType() != remapType(Old->getValueType())) {
      New = replace(*Old);
      New->setName(Name);
      Replaced.emplace_back(Old, New);
    }
    Replacements[Old] = ConstantExpr::getPointerBitCastOrAddrSpaceCast(
        New, remapType(Old->getType()));
  }
  for (auto [Old, New] : Replaced)
    rewrite(*Old, *New);
  for (NamedMDNode &Named : M.named_metadata())
    for (unsigned I = 0; I != Named.getNumOperands(); ++I)
      Named.setOperand(I, mapper().mapMDNode(*Named.getOperand(I)));

  Replacements.clear();
  SymbolReplacer Replacer;
  for (auto &[Old, Name] : Olds)
    Replacer.add(*Old, PoisonValue::get(Old->getType()));
  Replacer.finish();
  renameIntrinsics(M);
  for_each(M, tidy);
}

void spirv::retypeModule(
    Module &M, TypeReplacer &Types, unsigned FunctionSpace,
    function_ref<std::string(const GlobalValue &)> NewName) {
  ModuleRetyper(M, Types, FunctionSpace).run(NewName);
}
