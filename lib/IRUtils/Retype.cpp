//===- Retype.cpp - Give IR other types -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Retype.h"
#include "Support/Compat.h"
#include "llvm/IR/Module.h"

using namespace llvm;

Type *spirv::withParts(Type *Ty, ArrayRef<Type *> Parts) {
  if (Ty->subtypes() == Parts)
    return Ty;
  if (Ty->isArrayTy())
    return ArrayType::get(Parts[0], Ty->getArrayNumElements());
  if (Ty->isVectorTy())
    return Ty->getWithNewType(Parts[0]);
  if (auto *Signature = dyn_cast<FunctionType>(Ty))
    return FunctionType::get(Parts[0], Parts.drop_front(),
                             Signature->isVarArg());
  if (auto *Target = dyn_cast<TargetExtType>(Ty))
    return TargetExtType::get(Ty->getContext(), Target->getName(), Parts,
                              Target->int_params());
  auto *Struct = cast<StructType>(Ty);
  if (Struct->isLiteral())
    return StructType::get(Ty->getContext(), Parts, Struct->isPacked());
  std::string Name = Struct->getName().str();
  Struct->setName("");
  return StructType::create(Parts, Name, Struct->isPacked());
}

Type *spirv::TypeReplacer::operator()(Type *Ty) {
  if (Type *Chosen = Choose(Ty))
    return Chosen;
  if (Type *Found = Ty->subtypes().empty() ? Ty : Known.lookup(Ty))
    return Found;
  SmallVector<Type *> Parts;
  for (Type *Part : Ty->subtypes())
    Parts.push_back((*this)(Part));
  return Known[Ty] = withParts(Ty, Parts);
}

bool spirv::SpaceFinder::isIn(Type *Ty) {
  if (Ty->isPointerTy())
    return Ty->getPointerAddressSpace() == Space;
  if (!Ty->getNumContainedTypes() || Ty->isTargetExtTy())
    return false;
  if (auto It = Known.find(Ty); It != Known.end())
    return It->second;
  bool Found = any_of(Ty->subtypes(), [&](Type *Part) { return isIn(Part); });
  return Known[Ty] = Found;
}

AttributeList spirv::mapTypes(AttributeList Attributes,
                              function_ref<Type *(Type *)> Map) {
  for (unsigned Index : Attributes.indexes())
    for (Attribute A : Attributes.getAttributes(Index))
      if (Type *Ty = A.isTypeAttribute() ? A.getValueAsType() : nullptr)
        Attributes = Attributes.replaceAttributeTypeAtIndex(
            Ty->getContext(), Index, A.getKindAsEnum(), Map(Ty));
  return Attributes;
}

Function *spirv::moveToSignature(Function &Old, FunctionType *Signature,
                                 unsigned AddressSpace) {
  Function *New = Function::Create(Signature, Old.getLinkage(), AddressSpace);
  Old.getParent()->getFunctionList().insert(Old.getIterator(), New);
  New->copyAttributesFrom(&Old);
  New->setComdat(Old.getComdat());
  New->copyMetadata(&Old, /*Offset=*/0);
  New->takeName(&Old);
  New->splice(New->begin(), &Old);
  return New;
}

GlobalVariable *spirv::cloneGlobal(GlobalVariable &GV, Type *ValueTy,
                                   unsigned AddressSpace) {
  bool KeepsValue = GV.hasInitializer() && ValueTy == GV.getValueType();
  auto *Clone = new GlobalVariable(
      *GV.getParent(), ValueTy, GV.isConstant(), GV.getLinkage(),
      KeepsValue ? GV.getInitializer() : nullptr, "", &GV,
      GV.getThreadLocalMode(), AddressSpace);
  Clone->copyAttributesFrom(&GV);
  Clone->setComdat(GV.getComdat());
  Clone->copyMetadata(&GV, 0);
  return Clone;
}

bool spirv::redeclareIntrinsic(CallInst &Call) {
  Intrinsic::ID ID = Call.getIntrinsicID();
  SmallVector<Type *> Parameters;
  for (Value *Argument : Call.args())
    Parameters.push_back(Argument->getType());
  auto *Signature = FunctionType::get(Call.getType(), Parameters, false);
  SmallVector<Type *> Overloads;
  if (!Intrinsic::getIntrinsicSignature(ID, Signature, Overloads))
    return false;
  Call.setCalledFunction(
      compat::declareIntrinsic(*Call.getModule(), ID, Overloads));
  return true;
}
