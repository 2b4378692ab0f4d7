//===- Types.cpp - Describe debug types -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/DebugInfo/Dwarf.h"
#include "Support/Limits.h"
#include "Writer/DebugInfo/Describer.h"
#include "Writer/ModuleWriter.h"

#include "llvm/ADT/APSInt.h"
#include "llvm/IR/DIBuilder.h"

using namespace llvm;
using namespace llvm::dwarf;
using namespace llvm::spirv;
using namespace llvm::spirv::debug;
using spv::StorageClass;

const DICompositeType *debug::asRecord(const Metadata *N) {
  const auto *T = dyn_cast_or_null<DICompositeType>(N);
  return T && compositeTags().toSPIRV(T->getTag()) ? T : nullptr;
}

/// The instruction for a derived type; None if it only stands for its base.
static Inst instructionFor(const DIDerivedType *T) {
  switch (T->getTag()) {
  case DW_TAG_pointer_type:
  case DW_TAG_reference_type:
  case DW_TAG_rvalue_reference_type:
    return Inst::TypePointer;
  case DW_TAG_typedef:
  case DW_TAG_template_alias:
    return Inst::Typedef;
  case DW_TAG_ptr_to_member_type:
    return Inst::TypePtrToMember;
  case DW_TAG_member:
  case DW_TAG_variable:
    return Inst::TypeMember;
  case DW_TAG_inheritance:
    return Inst::TypeInheritance;
  default:
    return qualifierTags().toSPIRV(T->getTag()) ? Inst::TypeQualifier
                                                : Inst::None;
  }
}

/// \p T without the derived types around it that become one of \p Wrappers.
static const DIType *strip(const DIType *T, ArrayRef<Inst> Wrappers) {
  for (unsigned Depth = 0; Depth != limits::Nesting; ++Depth) {
    const auto *Derived = dyn_cast_or_null<DIDerivedType>(T);
    if (!Derived || !is_contained(Wrappers, instructionFor(Derived)))
      break;
    T = Derived->getBaseType();
  }
  return T;
}

static const DIType *withoutTypedefs(const DIType *T) {
  return strip(T, {Inst::None, Inst::Typedef});
}

static const DIType *underlying(const DIType *T) {
  return strip(T, {Inst::None, Inst::Typedef, Inst::TypeQualifier});
}

/// Whether \p T becomes a DebugTypeBasic, as void does.
static bool isBasic(const DIType *T) { return !T || isa<DIBasicType>(T); }

bool Describer::givesWay(const DIDerivedType *T) const {
  Inst Number = instructionFor(T);
  // spirv-val wants a basic type under a DebugTypedef.
  return Number == Inst::None ||
         (Number == Inst::Typedef && !Out.allowsExtraTypes() &&
          !isBasic(withoutTypedefs(T)));
}

const DIType *Describer::resolve(const Metadata *Raw) {
  const auto *T = dyn_cast_or_null<DIType>(Raw);
  const auto *Derived = dyn_cast_or_null<DIDerivedType>(T);
  if (!Derived || !givesWay(Derived))
    return T;
  T = strip(T, Inst::None);
  Derived = dyn_cast_or_null<DIDerivedType>(T);
  if (!Derived || !givesWay(Derived))
    return T;
  // In `typedef struct {...} Name`, the struct takes the name.
  const auto *Composite = dyn_cast_or_null<DICompositeType>(withoutTypedefs(T));
  if (Composite && Composite->getName().empty())
    Names.try_emplace(Composite, T->getName());
  return withoutTypedefs(T);
}

StringRef Describer::nameOf(const DICompositeType *T) {
  return T->getName().empty() ? Names[T] : T->getName();
}

Operand Describer::type(Field Role, const Metadata *Raw) {
  const DIType *T = resolve(Raw);
  return T ? Operand(Role, T) : Operand(Role, Out.unknownType());
}

static std::optional<int64_t> constantBound(const Metadata *Raw) {
  const auto *C = mdconst::dyn_extract_or_null<ConstantInt>(Raw);
  return C ? C->getValue().trySExtValue() : std::nullopt;
}

Operand Describer::bound(Field Role, const Metadata *Raw) {
  if (const auto *Var = dyn_cast_or_null<DIVariable>(Raw))
    return {Role, Var};
  spv::Id Value = 0;
  if (const auto *Expr = dyn_cast_or_null<DIExpression>(Raw))
    Value = Out.expression(Expr);
  else if (std::optional<int64_t> Number = constantBound(Raw))
    Value = Out.number(*Number);
  return {Role, Value ? Value : Out.none()};
}

Description Describer::basic(const DIType *T) {
  const auto *Basic = dyn_cast<DIBasicType>(T);
  unsigned Encoding = Basic ? Basic->getEncoding() : 0;
  return {Inst::TypeBasic,
          {{Field::Name, Out.string(T->getName())},
           {Field::Size, Out.number(T->getSizeInBits())},
           {Field::Kind, encodings(Fmt.is200()).toSPIRV(Encoding).value_or(0)},
           {Field::Flags, 0U}}};
}

Description Describer::pointer(const DIDerivedType *T) {
  std::optional<unsigned> Space = T->getDWARFAddressSpace();
  std::optional<StorageClass> Class =
      Space ? storageClassOf(*Space) : std::nullopt;
  if (!Fmt.isNonSemantic() && Class) {
    // A literal storage class needs its capability.
    if (isPartOfGlobal(*Space))
      Class = StorageClass::CrossWorkgroup;
    else if (*Space > AddrSpace::Generic ||
             (*Space == AddrSpace::Generic &&
              W.Opts.Policy.avoids(spv::Capability::GenericPointer)))
      Class = std::nullopt;
    else if (*Space == AddrSpace::Generic)
      W.SPV.requirements().require(spv::Capability::GenericPointer,
                                   "a pointer in debug information");
  }
  spv::Word Kind = spv::word(Class.value_or(StorageClass::Function));
  if (!Class && Fmt.isDeFacto())
    Kind = NoStorageClass;

  DINode::DIFlags Flags = T->getFlags();
  if (T->getTag() == DW_TAG_reference_type)
    Flags |= DINode::FlagLValueReference;
  if (T->getTag() == DW_TAG_rvalue_reference_type)
    Flags |= DINode::FlagRValueReference;
  return {Inst::TypePointer,
          {type(Field::Type, T->getRawBaseType()),
           {Field::Kind, Kind},
           flags(Flags)}};
}

Description Describer::member(const DIDerivedType *T) {
  const DICompositeType *Owner = Owners.lookup(T);
  if (!Owner)
    Owner = asRecord(T->getRawScope());
  if (!Owner)
    return {Inst::None};
  if (instructionFor(T) == Inst::TypeInheritance && !Out.allowsExtraTypes())
    return baseClass(T, Owner);
  Description D =
      entity(instructionFor(T), T->getName(), fileOf(T), T->getLine(), Owner);
  D.add(type(Field::Type, T->getRawBaseType()));
  D.add({Field::Offset, Out.number(T->getOffsetInBits())});
  D.add({Field::Size, Out.number(T->getSizeInBits())});
  D.add(flags(T->getFlags()));
  if (T->isStaticMember())
    D.add({Field::Value, Out.scalar(mdconst::dyn_extract_or_null<Constant>(
                             T->getExtraData()))});
  return D;
}

/// Whether spirv-val takes the base class \p T of \p Owner as a
/// DebugTypeInheritance. It wants a class or a struct on both sides, and looks
/// for the operands of OpenCL.DebugInfo.100 in every set.
static bool canInherit(const Format &Fmt, const DIDerivedType *T,
                       const DICompositeType *Owner) {
  auto IsClass = [](const DIType *Side) {
    return asRecord(Side) && Side->getTag() != DW_TAG_union_type;
  };
  return !Fmt.isNonSemantic() && IsClass(Owner) &&
         IsClass(underlying(T->getBaseType()));
}

/// An inheritance, or else a member without a name, whose own members a
/// debugger finds just as it does those of a base class.
Description Describer::baseClass(const DIDerivedType *T,
                                 const DICompositeType *Owner) {
  const DIType *Base = underlying(T->getBaseType());
  bool Inherits = canInherit(Fmt, T, Owner);
  uint64_t Size =
      Inherits || !Base ? T->getSizeInBits() : Base->getSizeInBits();
  return entity(Inherits ? Inst::TypeInheritance : Inst::TypeMember, "",
                fileOf(Owner), Owner->getLine(), Owner)
      .add(type(Field::Type, Base))
      .add({Field::Offset, Out.number(T->getOffsetInBits())})
      .add({Field::Size, Out.number(Size)})
      .add(flags(T->getFlags()));
}

Description Describer::derived(const DIDerivedType *T) {
  if (givesWay(T)) {
    // A unit may list a typedef that nothing uses, to keep its type.
    if (const DIType *Base = resolve(T))
      Related.push_back(Base);
    return {Inst::None};
  }
  Inst Number = instructionFor(T);
  switch (Number) {
  case Inst::TypePointer:
    return pointer(T);
  case Inst::TypeMember:
  case Inst::TypeInheritance:
    return member(T);
  case Inst::Typedef:
    return entity(Number, T->getName(), fileOf(T), T->getLine(),
                  T->getRawScope())
        .add(type(Field::Type, Out.allowsExtraTypes() ? T->getBaseType()
                                                      : withoutTypedefs(T)));
  case Inst::TypePtrToMember:
    return {Number,
            {type(Field::Type, T->getRawBaseType()),
             type(Field::Target, T->getExtraData())}};
  case Inst::TypeQualifier:
    return {Number,
            {type(Field::Type, T->getRawBaseType()),
             {Field::Kind, qualifierTags().toSPIRV(T->getTag()).value_or(0)}}};
  default:
    return {Inst::None};
  }
}

/// The number of elements in a dimension; zero unless it is a constant.
static uint64_t countOf(const Metadata *Dimension) {
  const auto *Range = dyn_cast_or_null<DISubrange>(Dimension);
  if (!Range)
    return 0;
  if (std::optional<int64_t> Count = constantBound(Range->getRawCountNode()))
    return std::max<int64_t>(*Count, 0);
  std::optional<int64_t> Lower = constantBound(Range->getRawLowerBound());
  std::optional<int64_t> Upper = constantBound(Range->getRawUpperBound());
  if (!Lower || !Upper || *Upper < *Lower)
    return 0;
  return static_cast<uint64_t>(*Upper) - static_cast<uint64_t>(*Lower) + 1;
}

Description Describer::array(const DICompositeType *T) {
  ArrayRef<MDOperand> Dimensions =
      elementsOf(T->getRawElements()).take_front(limits::Nesting);
  if (T->isVector() && Dimensions.size() == 1) {
    // spirv-val wants one to four lanes of a basic type. Any other vector is
    // written as an array.
    uint64_t Lanes = countOf(Dimensions[0]);
    const DIType *Lane = T->getBaseType();
    if (!Out.allowsExtraTypes())
      Lane = underlying(Lane);
    if (Out.allowsExtraTypes() || (Lanes && Lanes <= 4 && isBasic(Lane)))
      return {Inst::TypeVector,
              {type(Field::Type, Lane),
               {Field::Lanes, static_cast<spv::Word>(Lanes)}}};
  }
  Description D{Inst::TypeArray, {type(Field::Type, T->getRawBaseType())}};
  if (!Fmt.is200()) {
    // The Khronos translator takes a second count for a lower bound, so each
    // dimension is an array of its own.
    if (Dimensions.size() > 1) {
      SmallVector<Metadata *, 4> Inner(Dimensions.drop_front());
      // The builder takes a mutable module, but only uses its context.
      D.Operands[0] = {
          Field::Type,
          DIBuilder(const_cast<Module &>(W.M))
              .createArrayType(0, 0, T->getBaseType(),
                               MDTuple::get(T->getContext(), Inner))};
    }
    // spirv-val takes a count of zero only in the non-semantic sets.
    uint64_t Count = Dimensions.empty() ? 0 : countOf(Dimensions[0]);
    if (Count || Fmt.isNonSemantic())
      D.add({Field::Rest, Out.number(Count)});
    return D;
  }

  if (T->getRawDataLocation() || T->getRawAssociated() ||
      T->getRawAllocated() || T->getRawRank()) {
    D.Number = Inst::TypeArrayDynamic;
    D.add(bound(Field::DataLocation, T->getRawDataLocation()));
    D.add(bound(Field::Associated, T->getRawAssociated()));
    D.add(bound(Field::Allocated, T->getRawAllocated()));
    D.add(bound(Field::Rank, T->getRawRank()));
  }
  for (const Metadata *Dimension : Dimensions)
    if (isa_and_nonnull<DISubrange, DIGenericSubrange>(Dimension))
      D.add({Field::Rest, cast<MDNode>(Dimension)});
  return D;
}

Description Describer::subrange(const DINode *Range) {
  auto Describe = [&](const auto *R) {
    Description D{Inst::TypeSubrange,
                  {bound(Field::LowerBound, R->getRawLowerBound()),
                   bound(Field::UpperBound, R->getRawUpperBound()),
                   bound(Field::Count, R->getRawCountNode())}};
    return R->getRawStride() ? D.add(bound(Field::Stride, R->getRawStride()))
                             : D;
  };
  if (const auto *Plain = dyn_cast<DISubrange>(Range))
    return Describe(Plain);
  return Describe(cast<DIGenericSubrange>(Range));
}

Description Describer::enumeration(const DICompositeType *T) {
  Description D = entity(Inst::TypeEnum, nameOf(T), fileOf(T), T->getLine(),
                         T->getRawScope());
  if (T->getRawBaseType())
    D.add(type(Field::Type, T->getRawBaseType()));
  // Even a declaration must have a size.
  uint64_t Size = T->getSizeInBits() ? T->getSizeInBits() : 32;
  D.add({Field::Size, Out.number(Size)}).add(flags(T->getFlags()));
  for (const Metadata *Element : elementsOf(T->getRawElements())) {
    const auto *Item = dyn_cast_or_null<DIEnumerator>(Element);
    if (!Item)
      continue;
    APSInt Value(Item->getValue(), Item->isUnsigned());
    if (Value.getSignificantBits() > 64 && Value.getActiveBits() > 64)
      continue;
    uint64_t Bits = Value.extOrTrunc(64).getZExtValue();
    D.add({Field::Rest, Out.integer(Size <= 32 ? 32 : 64, Bits)});
    D.add({Field::Rest, Out.string(Item->getName())});
  }
  return D;
}

Description Describer::declare(const DICompositeType *T) {
  return entity(Inst::TypeComposite, nameOf(T), fileOf(T), T->getLine(),
                T->getRawScope())
      .add({Field::Kind, compositeTags().toSPIRV(T->getTag()).value_or(0)})
      .add({Field::LinkageName, Out.string(T->getIdentifier())})
      .add({Field::Size, Out.number(T->getSizeInBits())})
      .add(flags(T->getFlags() | DINode::FlagFwdDecl));
}

Description Describer::record(const DICompositeType *T) {
  Description D = declare(T);
  D.Operands.back() = flags(T->getFlags());
  if (T->getRawTemplateParams())
    Templates.push_back(T);
  for (const Metadata *Element : elementsOf(T->getRawElements())) {
    // A method names its class as its parent. Listing it here as well would
    // put every class on a cycle, and spirv-val does not allow it.
    if (const auto *Method = dyn_cast_or_null<DISubprogram>(Element))
      Related.push_back(Method);
    const auto *Member = dyn_cast_or_null<DIDerivedType>(Element);
    if (!Member || !is_contained({Inst::TypeMember, Inst::TypeInheritance},
                                 instructionFor(Member)))
      continue;
    // A virtual base has no fixed offset, so no member can stand for it.
    if (Member->isVirtual() && !Out.allowsExtraTypes() &&
        !canInherit(Fmt, Member, T)) {
      if (const DIType *Base = resolve(Member->getBaseType()))
        Related.push_back(Base);
      continue;
    }
    Owners.try_emplace(Member, T);
    D.add({Field::Rest, Member});
  }
  return D;
}

Description Describer::signature(const DISubroutineType *T) {
  ArrayRef<MDOperand> Types = elementsOf(T->getRawTypeArray());
  Description D{Inst::TypeFunction, {flags(T->getFlags())}};
  D.add(!Types.empty() && Types[0] ? type(Field::Type, Types[0])
                                   : Operand(Field::Type, Out.voidType()));
  for (const Metadata *Parameter : Types.drop_front(!Types.empty()))
    D.add(type(Field::Rest, Parameter));
  return D;
}

Description Describer::describeType(const DIType *T) {
  if (const auto *Derived = dyn_cast<DIDerivedType>(T))
    return derived(Derived);
  if (const auto *Signature = dyn_cast<DISubroutineType>(T))
    return signature(Signature);
  if (const auto *Composite = dyn_cast<DICompositeType>(T)) {
    if (asRecord(T))
      return record(Composite);
    if (T->getTag() == DW_TAG_array_type)
      return array(Composite);
    if (T->getTag() == DW_TAG_enumeration_type)
      return enumeration(Composite);
  }
  const auto *String = dyn_cast<DIStringType>(T);
  if (!String || !Fmt.is200())
    return basic(T);
  const Metadata *Length = String->getRawStringLength();
  return {Inst::TypeString,
          {{Field::Name, Out.string(T->getName())},
           bound(Field::DataLocation, String->getRawStringLocationExp()),
           {Field::Size, Out.number(T->getSizeInBits())},
           bound(Field::Length,
                 Length ? Length : String->getRawStringLengthExp())}};
}
