//===- NarrowPointers.cpp - Pointers that a target makes shorter ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// On AMDGPU a private or a local pointer has 32 bits, and zero is a valid
// address. A SPIR-V module was compiled for pointers of one size, and has that
// size built into its offsets and its copies. So wherever the bits of such a
// pointer can be seen, in memory or as an integer, they become those of the
// generic pointer to the same place. Its null is the generic null, cast.
//
//===----------------------------------------------------------------------===//

#include "Translate/NarrowPointers.h"

#include "IRUtils/Locate.h"
#include "IRUtils/Retype.h"
#include "IRUtils/Shapes.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;
using namespace llvm::spirv;

/// The most bytes of an aggregate that is converted member by member.
static constexpr uint64_t MaxConvertedBytes = 16 << 10;

static constexpr StringLiteral NarrowFunctionAddress =
    "the address of a function does not fit in a private pointer";

namespace {

class PointerHider final : ValueMaterializer {
public:
  PointerHider(Module &M, ArrayRef<unsigned> Narrow)
      : M(M), Narrow(Narrow), B(M.getContext()),
        Stored([this](Type *T) -> Type * {
          return isNarrow(T) ? B.getPtrTy(AddrSpace::Generic) : nullptr;
        }) {}

  Error run();

private:
  bool isNarrow(const Type *T) const {
    return T->isPointerTy() &&
           is_contained(Narrow, T->getPointerAddressSpace());
  }
  bool holdsNarrow(Type *T) { return Stored(T) != T; }
  bool narrowsFunction(const Value *V) const;
  void refuse(const Twine &Why);

  Value *convert(Value *V, Type *To);
  Constant *map(const Constant *C) {
    return ValueMapper(Constants, RF_None, nullptr, this).mapConstant(*C);
  }
  Value *materialize(Value *V) override;

  void widenOperand(Use &Operand);
  void widenResult(Instruction &I);
  void rewrite(Instruction &I);
  void rewrite(Function &F);
  void rewrite(GlobalVariable &GV);

  Module &M;
  ArrayRef<unsigned> Narrow;
  IRBuilder<> B;
  /// The form that a type has in memory.
  TypeReplacer Stored;
  ValueToValueMapTy Constants;
  /// The global that is being rewritten.
  const GlobalValue *Current = nullptr;
  std::optional<std::pair<Location, std::string>> Refusal;
};

} // namespace

bool PointerHider::narrowsFunction(const Value *V) const {
  const auto *Cast = dyn_cast<AddrSpaceCastOperator>(V);
  return Cast && Cast->getSrcAddressSpace() == AddrSpace::Code &&
         isNarrow(Cast->getType()->getScalarType());
}

void PointerHider::refuse(const Twine &Why) {
  if (!Refusal)
    Refusal.emplace(locate(*Current), Why.str());
}

/// Converts a value to or from its form in memory.
Value *PointerHider::convert(Value *V, Type *To) {
  if (V->getType() == To)
    return V;
  if (isa<UndefValue>(V))
    return isa<PoisonValue>(V) ? PoisonValue::get(To) : UndefValue::get(To);
  if (auto *C = dyn_cast<Constant>(V);
      C && C->isNullValue() && !holdsNarrow(To))
    return Constant::getNullValue(To);
  if (!To->isAggregateType())
    return B.CreateAddrSpaceCast(V, To);

  Value *Result = PoisonValue::get(To);
  if (M.getDataLayout().getTypeAllocSize(To) > MaxConvertedBytes) {
    refuse("a value of more than " + Twine(MaxConvertedBytes) +
           " bytes holds private or local pointers");
    return Result;
  }
  for (unsigned I = 0; I != memberCount(To); ++I)
    Result = B.CreateInsertValue(
        Result, convert(B.CreateExtractValue(V, I), memberType(To, I)), I);
  return Result;
}

/// The new form of a constant, or null if only its operands may change.
Value *PointerHider::materialize(Value *V) {
  Type *T = V->getType();
  if (cast<Constant>(V)->isNullValue() && holdsNarrow(T))
    return convert(Constant::getNullValue(Stored(T)), T);
  auto *Expression = dyn_cast<ConstantExpr>(V);
  if (!Expression)
    return nullptr;
  if (narrowsFunction(V))
    refuse(NarrowFunctionAddress);

  SmallVector<Constant *> Operands;
  for (const Value *Operand : Expression->operand_values())
    Operands.push_back(map(cast<Constant>(Operand)));
  if (auto *Address = dyn_cast<GEPOperator>(V))
    return Expression->getWithOperands(Operands, T, /*OnlyIfReduced=*/false,
                                       Stored(Address->getSourceElementType()));
  if (Expression->getOpcode() == Instruction::IntToPtr)
    return convert(B.CreateIntToPtr(Operands[0], Stored(T)), T);
  if (Expression->getOpcode() == Instruction::PtrToInt)
    return B.CreatePtrToInt(
        convert(Operands[0], Stored(Operands[0]->getType())), T);
  return Expression->getWithOperands(Operands);
}

void PointerHider::widenOperand(Use &Operand) {
  B.SetInsertPoint(cast<Instruction>(Operand.getUser()));
  Operand = convert(Operand, Stored(Operand->getType()));
}

void PointerHider::widenResult(Instruction &I) {
  if (!holdsNarrow(I.getType()))
    return;
  B.SetInsertPoint(&I);
  Instruction *Wide = B.Insert(I.clone());
  Wide->mutateType(Stored(I.getType()));
  Value *Result = convert(Wide, I.getType());
  Result->takeName(&I);
  I.replaceAllUsesWith(Result);
  I.eraseFromParent();
}

void PointerHider::rewrite(Instruction &I) {
  if (auto *Variable = dyn_cast<AllocaInst>(&I)) {
    Variable->setAllocatedType(Stored(Variable->getAllocatedType()));
  } else if (auto *Address = dyn_cast<GetElementPtrInst>(&I)) {
    Address->setSourceElementType(Stored(Address->getSourceElementType()));
    Address->setResultElementType(Stored(Address->getResultElementType()));
  } else if (auto *Call = dyn_cast<CallBase>(&I)) {
    Call->setAttributes(mapTypes(Call->getAttributes(), Stored));
  } else if (isa<StoreInst, PtrToIntInst>(I)) {
    widenOperand(I.getOperandUse(0));
  } else if (isa<LoadInst, IntToPtrInst>(I)) {
    widenResult(I);
  } else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I)) {
    for (Use &Operand : drop_begin(I.operands()))
      widenOperand(Operand);
    widenResult(I);
  } else if (narrowsFunction(&I)) {
    refuse(NarrowFunctionAddress);
  }
}

void PointerHider::rewrite(Function &F) {
  F.setAttributes(mapTypes(F.getAttributes(), Stored));
  // Nothing can tell the size of a variable that is only loaded and stored.
  SmallPtrSet<const Value *, 16> Unseen;
  for (Instruction &I : instructions(F)) {
    if (auto *Variable = dyn_cast<AllocaInst>(&I);
        Variable && isNarrow(Variable->getAllocatedType()) &&
        isAllocaPromotable(Variable))
      Unseen.insert(Variable);
    for (Use &Operand : I.operands())
      if (auto *C = dyn_cast<Constant>(Operand))
        Operand = map(C);
  }
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (!Unseen.contains(&I) &&
        !Unseen.contains(getLoadStorePointerOperand(&I)))
      rewrite(I);
}

void PointerHider::rewrite(GlobalVariable &GV) {
  // A list such as llvm.global_ctors is not private, whatever its type says.
  bool IsList = GV.hasAppendingLinkage() && GV.use_empty();
  Type *T = Stored(GV.getValueType());
  if (T == GV.getValueType() && !IsList)
    return;
  Constant *Initializer = nullptr;
  if (GV.hasInitializer()) {
    Initializer = cast<Constant>(convert(GV.getInitializer(), T));
    GV.setInitializer(nullptr);
  }
  GlobalVariable *New =
      cloneGlobal(GV, T, IsList ? AddrSpace::Global : GV.getAddressSpace());
  New->setInitializer(Initializer);
  New->takeName(&GV);
  if (!IsList)
    GV.replaceAllUsesWith(New);
  GV.eraseFromParent();
}

Error PointerHider::run() {
  for (GlobalVariable &GV : make_early_inc_range(M.globals())) {
    Current = &GV;
    rewrite(GV);
  }
  for (GlobalVariable &GV : M.globals()) {
    Current = &GV;
    if (GV.hasInitializer())
      GV.setInitializer(map(GV.getInitializer()));
  }
  for (Function &F : M) {
    Current = &F;
    rewrite(F);
  }
  if (!Refusal)
    return Error::success();
  return makeError(ErrorKind::Unsupported, Refusal->first,
                   "on this target, {0}", Refusal->second);
}

Error spirv::hideNarrowPointers(Module &M, ArrayRef<unsigned> Narrow) {
  return PointerHider(M, Narrow).run();
}
