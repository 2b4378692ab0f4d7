//===- Types.cpp - Build debug types --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/AddressSpaces.h"
#include "Mapping/DebugInfo/Dwarf.h"
#include "Reader/DebugInfo/Nodes.h"
#include "Reader/ModuleReader.h"
#include "Support/Limits.h"

using namespace llvm;
using namespace llvm::dwarf;
using namespace llvm::spirv;
using namespace llvm::spirv::debug;
using spv::Id;

/// \p T without its typedefs and qualifiers.
static const DIType *underlying(const DIType *T) {
  for (unsigned Depth = 0; Depth != limits::Nesting; ++Depth) {
    const auto *Derived = dyn_cast_or_null<DIDerivedType>(T);
    if (!Derived || (T->getTag() != DW_TAG_typedef &&
                     !qualifierTags().toSPIRV(T->getTag())))
      break;
    T = Derived->getBaseType();
  }
  return T;
}

uint64_t debug::sizeOf(const DIType *T) {
  T = underlying(T);
  return T ? T->getSizeInBits() : 0;
}

DIType *NodeReader::orVoid(DIType *T) {
  return T ? T : DIB.createUnspecifiedType(VoidName);
}

Constant *NodeReader::constant(Id Ref) {
  return dyn_cast_or_null<Constant>(R.Values.lookup(Ref));
}

Metadata *NodeReader::bound(Id Ref) {
  if (std::optional<APInt> Number = integerAt(R.SPV, Ref))
    return ConstantAsMetadata::get(ConstantInt::get(Context, Number->sext(64)));
  MDNode *Node = node(Ref);
  return isa_and_nonnull<DIVariable, DIExpression>(Node) ? Node : nullptr;
}

MDNode *NodeReader::readBasic(const Record &D) {
  std::string Name = D.string(Field::Name);
  std::optional<unsigned> Encoding =
      encodings(true).toDwarf(D.number(Field::Kind));
  if (Encoding)
    return DIBasicType::get(Context, DW_TAG_base_type, Name,
                            D.number(Field::Size), 0, *Encoding,
                            DINode::FlagZero);
  // "SPIRV unknown type" is the Khronos translator's name for no type.
  if (Name == VoidName || Name == "SPIRV unknown type")
    return nullptr;
  return DIBasicType::get(Context, DW_TAG_unspecified_type, Name);
}

MDNode *NodeReader::readPointer(const Record &D) {
  std::optional<unsigned> Space =
      addressSpaceOf(static_cast<spv::StorageClass>(D.number(Field::Kind)));
  DINode::DIFlags Flags = D.flags();
  if (Flags & (DINode::FlagLValueReference | DINode::FlagRValueReference))
    return DIB.createReferenceType(Flags & DINode::FlagLValueReference
                                       ? DW_TAG_reference_type
                                       : DW_TAG_rvalue_reference_type,
                                   orVoid(type(D)), 0, 0, Space);
  DIDerivedType *T =
      DIB.createPointerType(type(D), R.sizeType()->getBitWidth(), 0, Space);
  Flags &= DINode::FlagArtificial | DINode::FlagObjectPointer;
  return Flags ? MDNode::replaceWithUniqued(T->cloneWithFlags(Flags)) : T;
}

SmallVector<Metadata *, 4> NodeReader::dimensions(const Record &D) {
  // The Khronos translator follows the counts with as many lower bounds.

  ArrayRef<spv::Word> Counts = D.Rest, LowerBounds;
  auto IsNoCount = [&](Id Ref) { return !bound(Ref) && !get<DISubrange>(Ref); };
  if (!D.Fmt.is200() && !Counts.empty() && Counts.size() % 2 == 0 &&
      (R.SPV.isFromKhronos() || IsNoCount(Counts.back()))) {
    LowerBounds = Counts.take_back(Counts.size() / 2);
    Counts = Counts.drop_back(LowerBounds.size());
  }

  Metadata *Unknown = ConstantAsMetadata::get(
      ConstantInt::getSigned(Type::getInt64Ty(Context), -1));
  SmallVector<Metadata *, 4> Ranges;
  for (auto [Index, Ref] : enumerate(Counts)) {
    Metadata *Range = get<DISubrange>(Ref);
    Metadata *Count = bound(Ref);
    auto *Number = mdconst::dyn_extract_or_null<ConstantInt>(Count);
    if (!Count || (Number && Number->getSExtValue() <= 0))
      Count = Unknown;
    Metadata *Lower = LowerBounds.empty() ? nullptr : bound(LowerBounds[Index]);
    Ranges.push_back(
        Range ? Range
              : DISubrange::get(Context, Count, Lower, nullptr, nullptr));
  }
  if (Ranges.empty())
    Ranges.push_back(
        DISubrange::get(Context, Unknown, nullptr, nullptr, nullptr));
  return Ranges;
}

MDNode *NodeReader::readArray(const Record &D) {
  DIType *Element = type(D);
  SmallVector<Metadata *, 4> Ranges = dimensions(D);
  uint64_t Size = sizeOf(Element);
  for (Metadata *Range : Ranges) {
    auto *Count = mdconst::dyn_extract_or_null<ConstantInt>(
        cast<DISubrange>(Range)->getRawCountNode());
    if (Count)
      Size *= std::max<int64_t>(Count->getSExtValue(), 0);
  }
  // Without subranges, an array of arrays is how dimensions are written.
  auto *Inner = dyn_cast_or_null<DICompositeType>(Element);
  if (Inner && !D.Fmt.is200() && Inner->getTag() == DW_TAG_array_type &&
      !Inner->isVector() && Inner->getElements().size() < limits::Nesting) {
    append_range(Ranges, Inner->getElements());
    Element = Inner->getBaseType();
  }
  auto Dynamic = [&](Field Role) -> PointerUnion<DIExpression *, DIVariable *> {
    if (std::optional<APInt> Number = integerAt(R.SPV, D[Role]))
      return DIB.createExpression({DW_OP_constu, Number->getZExtValue()});
    if (auto *Expr = get<DIExpression>(D[Role]))
      return Expr;
    return get<DIVariable>(D[Role]);
  };
  return DIB.createArrayType(Size, 0, orVoid(Element), tuple(Ranges),
                             Dynamic(Field::DataLocation),
                             Dynamic(Field::Associated),
                             Dynamic(Field::Allocated), Dynamic(Field::Rank));
}

MDNode *NodeReader::readVector(const Record &D) {
  DIType *Element = orVoid(type(D));
  auto Lanes = static_cast<uint32_t>(D.number(Field::Lanes));
  MDTuple *Ranges = tuple({DIB.getOrCreateSubrange(0, Lanes)});
  if (D.Number == Inst::TypeMatrix)
    return DIB.createArrayType(sizeOf(Element) * Lanes, 0, Element, Ranges);
  // A vector of three takes the room of four.
  return DIB.createVectorType(sizeOf(Element) * PowerOf2Ceil(Lanes), 0, Element,
                              Ranges);
}

MDNode *NodeReader::readSignature(const Record &D) {
  SmallVector<Metadata *, 8> Types = {type(D)};
  for (Id Ref : D.Rest)
    Types.push_back(type(Ref));
  // Null means "...", which only the last parameter can be.
  for (size_t I = 1; I + 1 < Types.size(); ++I)
    if (!Types[I])
      Types[I] = DIB.createUnspecifiedType(VoidName);
  return DIB.createSubroutineType(tuple(Types), D.flags());
}

MDNode *NodeReader::readEnum(const Record &D) {
  DINode::DIFlags Flags = D.flags();
  if (Flags & DINode::FlagFwdDecl)
    return DIB.createForwardDecl(DW_TAG_enumeration_type, D.string(Field::Name),
                                 context(D), file(D), D.number(Field::Line), 0,
                                 D.number(Field::Size));
  DIType *Base = type(D);
  const auto *Basic = dyn_cast_or_null<DIBasicType>(underlying(Base));
  bool IsUnsigned =
      Basic && Basic->getSignedness() != DIBasicType::Signedness::Signed;
  SmallVector<Metadata *, 8> Items;
  for (size_t I = 0; I + 1 < D.Rest.size(); I += 2)
    if (std::optional<APInt> Value = integerAt(R.SPV, D.Rest[I]))
      Items.push_back(DIEnumerator::get(
          Context,
          IsUnsigned || Value->getBitWidth() < D.number(Field::Size)
              ? Value->zext(64)
              : Value->sext(64),
          IsUnsigned, stringAt(R.SPV, D.Rest[I + 1])));
  return DIB.createEnumerationType(context(D), D.string(Field::Name), file(D),
                                   D.number(Field::Line), D.number(Field::Size),
                                   0, tuple(Items), Base, 0, "",
                                   Flags & DINode::FlagEnumClass);
}

MDNode *NodeReader::readComposite(const Record &D) {
  if (Id Definition = Facts.Definitions.lookup(D.Result))
    return node(Definition);
  unsigned Tag = compositeTags()
                     .toDwarf(D.number(Field::Kind))
                     .value_or(DW_TAG_structure_type);
  return MDNode::replaceWithDistinct(TempDICompositeType(
      DIB.createReplaceableCompositeType(Tag, D.string(Field::Name), context(D),
                                         file(D), D.number(Field::Line), 0,
                                         D.number(Field::Size), 0, D.flags(),
                                         D.string(Field::LinkageName))));
}

void NodeReader::completeComposite(const Record &D, DICompositeType *T) {
  SmallVector<Metadata *, 16> Elements;
  for (Id Ref : D.Rest) {
    auto *Member = get<DINode>(Ref);
    if (isa_and_nonnull<DIDerivedType, DISubprogram>(Member) &&
        is_contained({DW_TAG_member, DW_TAG_variable, DW_TAG_inheritance,
                      DW_TAG_subprogram},
                     Member->getTag()))
      Elements.push_back(Member);
  }
  append_range(Elements, Contents.lookup(T));
  if (!Elements.empty() || !T->isForwardDecl())
    T->replaceElements(tuple(Elements));
  T->replaceTemplateParams(templateParametersOf(D));
}

MDNode *NodeReader::readMember(const Record &D) {
  Id Listed = Facts.Owners.lookup(D.Result);
  auto *Owner = get<DICompositeType>(Listed ? Listed : D[Field::Parent]);
  DIType *T = type(D);
  if (!Owner)
    return nullptr;
  DINode::DIFlags Flags = D.flags();
  uint64_t Offset = D.number(Field::Offset), Size = D.number(Field::Size);
  if (D.Number == Inst::TypeInheritance)
    return T ? DIB.createInheritance(Owner, T, Offset, 0, Flags) : nullptr;

  std::string Name = D.string(Field::Name);
  unsigned Line = D.number(Field::Line);
  T = orVoid(T);
  if (Flags & DINode::FlagStaticMember) {
    Constant *Value = constant(D[Field::Value]);
    return DIB.createStaticMemberType(
        Owner, Name, file(D), Line, T, Flags,
        isa_and_nonnull<ConstantInt, ConstantFP>(Value) ? Value : nullptr,
        R.M.getDwarfVersion() >= 5 ? DW_TAG_variable : DW_TAG_member);
  }
  // Only version 200 has a flag for a bit field.
  const DIType *Base = underlying(T);
  uint64_t Unit = sizeOf(Base);
  bool IsInteger = isa_and_nonnull<DIBasicType>(Base) ||
                   (Base && Base->getTag() == DW_TAG_enumeration_type);
  if (IsInteger && Size && Unit &&
      (Size < Unit || (Flags & DINode::FlagBitField)))
    return DIB.createBitFieldMemberType(Owner, Name, file(D), Line, Size,
                                        Offset, alignDown(Offset, Unit), Flags,
                                        T);
  return DIB.createMemberType(Owner, Name, file(D), Line, Size, 0, Offset,
                              Flags & ~DINode::FlagBitField, T);
}

MDNode *NodeReader::readString(const Record &D) {
  const auto *Character = get<DIBasicType>(D[Field::Type]);
  return DIStringType::get(
      Context, DW_TAG_string_type, D.string(Field::Name),
      get<DIVariable>(D[Field::Length]), get<DIExpression>(D[Field::Length]),
      get<DIExpression>(D[Field::DataLocation]), D.number(Field::Size), 0,
      Character ? Character->getEncoding() : 0);
}

MDTuple *NodeReader::templateParameters(ArrayRef<spv::Word> Refs) {
  SmallVector<Metadata *, 4> Parameters;
  for (Id Ref : Refs)
    if (auto *Parameter = get<DITemplateParameter>(Ref))
      Parameters.push_back(Parameter);
  return tuple(Parameters);
}

MDTuple *NodeReader::templateParametersOf(const Record &D) {
  Id Template = Facts.Templates.lookup(D.Result);
  return Template ? templateParameters(Records.decode(Template).Rest) : nullptr;
}

MDNode *NodeReader::readTemplateParameter(const Record &D) {
  std::string Name = D.string(Field::Name);
  if (D.Number == Inst::TemplateParameterPack)
    return DIB.createTemplateParameterPack(nullptr, Name, nullptr,
                                           templateParameters(D.Rest));
  if (D.Number == Inst::TemplateTemplateParameter)
    return DIB.createTemplateTemplateParameter(nullptr, Name, nullptr,
                                               D.string(Field::TargetName));
  if (Constant *Value = constant(D[Field::Value]))
    return DIB.createTemplateValueParameter(nullptr, Name, type(D), false,
                                            Value);
  return DIB.createTemplateTypeParameter(nullptr, Name, type(D), false);
}

MDNode *NodeReader::buildType(const Record &D) {
  switch (D.Number) {
  case Inst::TypeBasic:
    return readBasic(D);
  case Inst::TypePointer:
    return readPointer(D);
  case Inst::TypeQualifier: {
    std::optional<unsigned> Tag =
        qualifierTags().toDwarf(D.number(Field::Kind));
    return Tag ? DIB.createQualifiedType(*Tag, type(D)) : type(D);
  }
  case Inst::Typedef:
    return DIB.createTypedef(type(D), D.string(Field::Name), file(D),
                             D.number(Field::Line), context(D));
  case Inst::TypePtrToMember: {
    DIType *Class = type(D[Field::Target]);
    return Class ? DIB.createMemberPointerType(type(D), Class, 0) : nullptr;
  }
  case Inst::TypeArray:
  case Inst::TypeArrayDynamic:
    return readArray(D);
  case Inst::TypeSubrange: {
    // A subrange has a count or an upper bound, not both.
    Metadata *Count = bound(D[Field::Count]);
    return DISubrange::get(Context, Count, bound(D[Field::LowerBound]),
                           Count ? nullptr : bound(D[Field::UpperBound]),
                           bound(D[Field::Stride]));
  }
  case Inst::TypeVector:
  case Inst::TypeMatrix:
    return readVector(D);
  case Inst::TypeFunction:
    return readSignature(D);
  case Inst::TypeEnum:
    return readEnum(D);
  case Inst::TypeComposite:
    return readComposite(D);
  case Inst::TypeMember:
  case Inst::TypeInheritance:
    return readMember(D);
  case Inst::TypeString:
    return readString(D);
  case Inst::TemplateParameter:
  case Inst::TemplateTemplateParameter:
  case Inst::TemplateParameterPack:
    return readTemplateParameter(D);
  default:
    return nullptr;
  }
}
