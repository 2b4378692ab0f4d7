//===- Infer.cpp - See through illegal casts ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pointers that address arithmetic, phis, selects and comparisons tie to
// the result of a cast form a web, and must have one type. If all of a web
// comes from one address space and none of it escapes, it can move there.
//
// LLVM's pass of this name needs a target, and leaves casts where it gives up.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Calls.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Retype.h"
#include "Legalize/AddressSpaces/AddressSpaces.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

class Web {
public:
  explicit Web(AddrSpaceCastInst &Seed);

  bool canMove() const { return CanMove; }
  ArrayRef<Instruction *> members() const { return Members.getArrayRef(); }
  /// Moves the web, and adds the casts that lead out of it to \p Changed.
  void move(SmallVectorImpl<WeakVH> &Changed);

private:
  void add(Value *V);
  void visitDefinition(Instruction &I);
  void visitUse(Use &U);

  void retypeConstants(Instruction &I);

  Type *OldTy;
  Type *NewTy;
  SetVector<Instruction *> Members;
  /// The users that are not members, and have to follow the change.
  SetVector<Instruction *> Ends;
  bool CanMove = true;
};

} // namespace

Web::Web(AddrSpaceCastInst &Seed)
    : OldTy(Seed.getType()), NewTy(Seed.getSrcTy()) {
  CanMove = OldTy->isPointerTy();
  Members.insert(&Seed);
  // The whole web is walked even if it cannot move, so that it is walked once.
  for (size_t Index = 0; Index < Members.size(); ++Index) {
    Instruction *Member = Members[Index];
    visitDefinition(*Member);
    for (Use &U : Member->uses())
      visitUse(U);
  }
}

void Web::add(Value *V) {
  if (V->getType() == OldTy &&
      isa<GetElementPtrInst, PHINode, SelectInst, AddrSpaceCastInst>(V))
    Members.insert(cast<Instruction>(V));
  else if (!isa<ConstantPointerNull, UndefValue>(V))
    CanMove = false;
}

void Web::visitDefinition(Instruction &I) {
  if (auto *Cast = dyn_cast<AddrSpaceCastInst>(&I)) {
    // A pointer in address space 0 may be a flat one, which points anywhere.
    CanMove &= Cast->getSrcTy() == NewTy &&
               (Cast->getSrcAddressSpace() != AddrSpace::Private ||
                isPlainlyPrivate(Cast->getOperand(0)));
    return;
  }
  for (Value *Operand : I.operand_values())
    if (Operand->getType() == OldTy)
      add(Operand);
}

static bool acceptsAnySpace(const Use &U) {
  const User *I = U.getUser();
  if (isa<LoadInst, AddrSpaceCastInst, AnyMemIntrinsic, AssumeInst>(I) ||
      isPrintfCall(*I))
    return true;
  if (isa<StoreInst>(I))
    return U.getOperandNo() == StoreInst::getPointerOperandIndex();
  return isa<AtomicRMWInst, AtomicCmpXchgInst>(I) && U.getOperandNo() == 0;
}

void Web::visitUse(Use &U) {
  auto *I = cast<Instruction>(U.getUser());
  if (isa<GetElementPtrInst, PHINode, SelectInst>(I)) {
    add(I);
    return;
  }
  Ends.insert(I);
  if (isa<ICmpInst>(I))
    add(I->getOperand(1 - U.getOperandNo()));
  else
    CanMove &= acceptsAnySpace(U);
}

void Web::retypeConstants(Instruction &I) {
  for (Use &Operand : I.operands())
    if (isa<Constant>(Operand) && Operand->getType() == OldTy)
      Operand.set(isa<UndefValue>(Operand) ? UndefValue::get(NewTy)
                                           : Constant::getNullValue(NewTy));
}

void Web::move(SmallVectorImpl<WeakVH> &Changed) {
  for (Instruction *Member : Members) {
    Member->mutateType(NewTy);
    retypeConstants(*Member);
  }
  for (Instruction *Member : Members)
    if (isa<AddrSpaceCastInst>(Member))
      replaceInstruction(*Member, Member->getOperand(0));

  for (Instruction *End : Ends) {
    if (isa<ICmpInst>(End)) {
      retypeConstants(*End);
    } else if (isa<AddrSpaceCastInst>(End)) {
      if (End->getType() == NewTy)
        replaceInstruction(*End, End->getOperand(0));
      else
        Changed.push_back(End);
    } else if (isPrintfCall(*End)) {
      // Unlike printf, the instruction is overloaded on its operands.
      IRBuilder<> B(End);
      SmallVector<Value *> Arguments(cast<CallInst>(End)->args());
      replaceInstruction(*End, createExtInstCall(B, spv::OpenCLStd::printf,
                                                 End->getType(), Arguments));
    } else if (auto *Call = dyn_cast<IntrinsicInst>(End)) {
      redeclareIntrinsic(*Call);
    }
  }
}

void spirv::inferAddressSpaces(Function &F) {
  SmallVector<WeakVH> Casts;
  for (Instruction &I : instructions(F))
    if (isa<AddrSpaceCastInst>(I))
      Casts.push_back(&I);

  SmallPtrSet<Value *, 16> Stuck;
  for (size_t Index = 0; Index < Casts.size(); ++Index) {
    auto *Cast = cast_if_present<AddrSpaceCastInst>(Casts[Index]);
    if (!Cast || !isIllegalCast(*Cast) || Stuck.contains(Cast))
      continue;
    Web Pointers(*Cast);
    if (!Pointers.canMove()) {
      Stuck.insert(Pointers.members().begin(), Pointers.members().end());
      continue;
    }
    size_t Known = Casts.size();
    Pointers.move(Casts);
    for (Value *Changed : drop_begin(Casts, Known))
      Stuck.erase(Changed);
  }
}
