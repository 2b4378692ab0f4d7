//===- Pointees.cpp - Pointers to declarations ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM walks metadata by recursion, and a few hundred structs that point to
// each other take it deeper than a thread's stack allows.
//
//===----------------------------------------------------------------------===//

#include "Reader/DebugInfo/Nodes.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::dwarf;
using namespace llvm::spirv;
using namespace llvm::spirv::debug;

/// The place of that operand depends on LLVM's version.
static void setBaseType(DIDerivedType &T, DIType *Base) {
  Metadata *Old = T.getRawBaseType();
  for (unsigned Index : seq(T.getNumOperands()))
    if (T.getOperand(Index) == Old)
      T.replaceOperandWith(Index, Base);
}

/// \p T, with a declaration for the struct behind its typedefs and qualifiers.
DIType *NodeReader::declared(DIType *T, unsigned Levels) {
  if (auto *Derived = dyn_cast_or_null<DIDerivedType>(T); Derived && Levels) {
    DIType *Base = declared(Derived->getBaseType(), Levels - 1);
    if (Base == Derived->getBaseType())
      return T;
    TempMDNode Copy = static_cast<MDNode *>(Derived)->clone();
    setBaseType(cast<DIDerivedType>(*Copy), Base);
    return cast<DIType>(MDNode::replaceWithUniqued(std::move(Copy)));
  }

  // A debugger could not find the definition of a local or a nameless struct.
  auto *Struct = dyn_cast_or_null<DICompositeType>(T);
  if (!Struct || !Struct->isDistinct() || Struct->isForwardDecl() ||
      Struct->getName().empty() ||
      isa_and_nonnull<DILocalScope>(Struct->getScope()))
    return T;
  DIType *&Declaration = Declarations[Struct];
  if (!Declaration)
    Declaration = DIB.createForwardDecl(
        Struct->getTag(), Struct->getName(), Struct->getScope(),
        Struct->getFile(), Struct->getLine(), 0, 0, 0, Struct->getIdentifier());
  return Declaration;
}

void NodeReader::declarePointees() {
  for (spv::Id Ref : Facts.Declarations) {
    auto *T = dyn_cast_or_null<DIDerivedType>(Entries.lookup(Ref).Node);
    if (!T || !is_contained({DW_TAG_pointer_type, DW_TAG_reference_type,
                             DW_TAG_rvalue_reference_type},
                            T->getTag()))
      continue;
    constexpr unsigned MostQualifiers = 16;
    DIType *Base = declared(T->getBaseType(), MostQualifiers);
    if (Base != T->getBaseType())
      setBaseType(*T, Base);
  }
  if (Declarations.empty())
    return;

  DICompileUnit *Unit = defaultUnit(nullptr);
  SetVector<Metadata *> Kept;
  Kept.insert(Units[Unit].Types.begin(), Units[Unit].Types.end());
  for (DICompositeType *Definition : make_first_range(Declarations))
    Kept.insert(Definition);
  Unit->replaceRetainedTypes(tuple(Kept.getArrayRef()));
}
