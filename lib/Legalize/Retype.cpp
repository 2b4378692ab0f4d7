//===- Retype.cpp - Give IR other types -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Retype.h"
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
