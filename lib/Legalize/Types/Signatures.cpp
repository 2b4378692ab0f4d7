//===- Signatures.cpp - Parameters and results of illegal type ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/Signatures.h"

#include "Builtins/ArbitraryPrecision.h"
#include "Builtins/NarrowConversions.h"
#include "Builtins/Signature.h"
#include "IRUtils/Retype.h"
#include "Legalize/Types/Memory.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/ModRef.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;

constexpr Attribute::AttrKind TypeAttributes[] = {
    Attribute::ByVal,       Attribute::StructRet, Attribute::ByRef,
    Attribute::ElementType, Attribute::InAlloca,  Attribute::Preallocated,
};

bool types::hasFixedSignature(const Function &F) {
  StringRef Name = baseNameOf(F.getName());
  return F.isDeclaration() &&
         (F.isIntrinsic() || Name.starts_with("__spirv_") ||
          NarrowConversion::fromName(Name) || findArbitraryPrecision(Name));
}

CallingConv::ID types::conventionOf(const CallInst &Call) {
  // A kernel may be called like any other function. A call that wants a result
  // does not have the kernel's signature.
  const auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  return Callee && Call.getType()->isVoidTy() ? Callee->getCallingConv()
                                              : Call.getCallingConv();
}

bool types::isLegalSignature(TypeLegality &Rules, const FunctionType *Ty,
                             CallingConv::ID Convention) {
  return all_of(Ty->subtypes(), [&](Type *Passed) {
    return Rules.isPassable(Passed, Convention);
  });
}

bool types::namesUnstorableType(TypeLegality &Rules, AttributeList Attributes) {
  for (Attribute::AttrKind Kind : TypeAttributes)
    if (Attributes.hasAttrSomewhere(Kind))
      for (AttributeSet Set : Attributes)
        if (Set.hasAttribute(Kind) &&
            !Rules.isStorable(Set.getAttribute(Kind).getValueAsType()))
          return true;
  return false;
}

AttributeList types::lowerTypeAttributes(ModuleState &State,
                                         AttributeList Attributes) {
  LLVMContext &Context = State.M.getContext();
  for (unsigned Index : Attributes.indexes()) {
    AttributeSet Set = Attributes.getAttributes(Index);
    for (Attribute::AttrKind Kind : TypeAttributes) {
      if (!Set.hasAttribute(Kind))
        continue;
      Type *Ty = Set.getAttribute(Kind).getValueAsType();
      if (State.Rules.isStorable(Ty) ||
          !State.Rules.checkRewritable(Ty, State.Diag))
        continue;
      AttrBuilder New(Context);
      New.addTypeAttr(Kind, State.Types.storageOf(Ty));
      // The copy was aligned for the old type.
      if (Kind == Attribute::ByVal && !Set.getAlignment())
        New.addAlignmentAttr(State.DL.getABITypeAlign(Ty));
      Attributes = Attributes.addAttributesAtIndex(Context, Index, New);
    }
  }
  return Attributes;
}

/// Whether \p Carrier holds a value of type \p Ty by pointing to it.
static bool isByValue(TypeMap &Types, Type *Ty, Type *Carrier) {
  return Carrier != Ty && Carrier != Types.storageOf(Ty);
}

/// What a byval carrier points to. OpenCL lets a kernel take no array.
static Type *byValueType(TypeMap &Types, Type *Ty) {
  Type *Stored = Types.storageOf(Ty);
  return Stored->isArrayTy() ? StructType::get(Stored) : Stored;
}

/// The attributes for the carrier of a value of type \p Ty that had \p Set.
static AttributeSet carrierAttributes(ModuleState &State, AttributeSet Set,
                                      Type *Ty, Type *Carrier) {
  if (Ty == Carrier)
    return Set;
  bool StaysInteger = Ty->isIntegerTy() && Carrier->isIntegerTy();
  AttrBuilder Kept(Ty->getContext());
  for (Attribute A : Set) {
    bool Extends =
        A.hasAttribute(Attribute::SExt) || A.hasAttribute(Attribute::ZExt);
    if (A.isStringAttribute() || A.hasAttribute(Attribute::InReg) ||
        (StaysInteger && Extends))
      Kept.addAttribute(A);
  }
  if (isByValue(State.Types, Ty, Carrier))
    Kept.addByValAttr(byValueType(State.Types, Ty))
        .addAlignmentAttr(State.DL.getABITypeAlign(Ty));
  return AttributeSet::get(Ty->getContext(), Kept);
}

static AttributeList lowerAttributes(ModuleState &State, AttributeList Old,
                                     Type *Result, ArrayRef<Type *> Args,
                                     CallingConv::ID Convention) {
  auto Lower = [&](AttributeSet Set, Type *Ty) {
    return carrierAttributes(State, Set, Ty,
                             State.Types.carrierOf(Ty, Convention));
  };
  SmallVector<AttributeSet, 8> Params;
  for (auto [Index, Ty] : enumerate(Args))
    Params.push_back(Lower(Old.getParamAttrs(Index), Ty));
  return lowerTypeAttributes(
      State, AttributeList::get(Result->getContext(), Old.getFnAttrs(),
                                Lower(Old.getRetAttrs(), Result), Params));
}

static FunctionType *lowerSignature(TypeMap &Types, FunctionType *Old,
                                    CallingConv::ID Convention) {
  SmallVector<Type *, 8> Params;
  for (Type *Param : Old->params())
    Params.push_back(Types.carrierOf(Param, Convention));
  return FunctionType::get(Types.carrierOf(Old->getReturnType(), Convention),
                           Params, Old->isVarArg());
}

Function *types::replaceFunction(ModuleState &State, Function &Old) {
  FunctionType *OldType = Old.getFunctionType();
  CallingConv::ID Convention = Old.getCallingConv();
  Function *New =
      moveToSignature(Old, lowerSignature(State.Types, OldType, Convention),
                      Old.getAddressSpace());
  New->setAttributes(lowerAttributes(State, Old.getAttributes(),
                                     Old.getReturnType(), OldType->params(),
                                     Convention));
  // A kernel may now have to read its arguments from memory.
  if (Convention == CallingConv::SPIR_KERNEL &&
      New->hasFnAttribute(Attribute::Memory))
    New->setMemoryEffects(New->getMemoryEffects() |
                          MemoryEffects::argMemOnly(ModRefInfo::Ref));
  Old.replaceUsesWithIf(
      New, [](Use &U) { return isa<Instruction, BlockAddress>(U.getUser()); });
  return New;
}

Value *types::toCarrier(Emitter &B, const Split &V, Type *Carrier,
                        AttributeSet Attributes) {
  Type *Ty = V.Form.Original;
  if (Ty == Carrier)
    return V.Values[0];
  Value *Stored = pack(B, V);
  if (isByValue(B.State.Types, Ty, Carrier)) {
    BasicBlock &Entry = B.GetInsertBlock()->getParent()->getEntryBlock();
    Align Alignment = B.State.DL.getABITypeAlign(Ty);
    auto *Copy = new AllocaInst(byValueType(B.State.Types, Ty),
                                Carrier->getPointerAddressSpace(), nullptr,
                                Alignment, "argument", Entry.begin());
    B.CreateAlignedStore(Stored, Copy, Alignment);
    return Copy;
  }
  // Our own code ignores the spare bits, but another compiler's may not.
  if (Attributes.hasAttribute(Attribute::SExt) && Ty->isIntegerTy() &&
      Carrier->isIntegerTy())
    return B.extendSign(Stored, Ty->getIntegerBitWidth());
  return Stored;
}

Parts types::fromCarrier(Emitter &B, Value *Carrier, Type *Ty) {
  if (Carrier->getType() == Ty)
    return {Carrier};
  if (isByValue(B.State.Types, Ty, Carrier->getType()))
    Carrier = B.CreateAlignedLoad(B.State.Types.storageOf(Ty), Carrier,
                                  B.State.DL.getABITypeAlign(Ty));
  return unpack(B, Carrier, Ty);
}

Parts types::lowerOrdinaryCall(Emitter &B, CallInst &Call,
                               ArrayRef<Split> Args) {
  TypeMap &Types = B.State.Types;
  CallingConv::ID Convention = conventionOf(Call);
  AttributeList Attributes = Call.getAttributes();
  Parts Carriers;
  SmallVector<Type *, 8> ArgTypes;
  for (auto [Index, Arg] : enumerate(Args)) {
    Type *Ty = ArgTypes.emplace_back(Arg.Form.Original);
    Carriers.push_back(toCarrier(B, Arg, Types.carrierOf(Ty, Convention),
                                 Attributes.getParamAttrs(Index)));
  }
  SmallVector<OperandBundleDef, 1> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);

  CallInst *New =
      B.CreateCall(lowerSignature(Types, Call.getFunctionType(), Convention),
                   Call.getCalledOperand(), Carriers, Bundles);
  New->setCallingConv(Call.getCallingConv());
  New->setAttributes(lowerAttributes(B.State, Attributes, Call.getType(),
                                     ArgTypes, Convention));
  // Unpacking may come between a musttail call and its return.
  New->setTailCallKind(Call.isMustTailCall() ? CallInst::TCK_Tail
                                             : Call.getTailCallKind());
  New->copyIRFlags(&Call);
  if (New->getType() == Call.getType())
    New->copyMetadata(Call);
  else
    copyUntypedMetadata(*New, Call);
  return fromCarrier(B, New, Call.getType());
}
