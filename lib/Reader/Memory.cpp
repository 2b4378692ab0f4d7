//===- Memory.cpp - Read variables and memory accesses --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/AddressSpaces.h"
#include "Mapping/Generator.h"
#include "Mapping/Metadata.h"
#include "Reader/Booleans.h"
#include "Reader/Extensions/UntypedPointers.h"
#include "Reader/FunctionReader.h"
#include "Reader/MemoryOperands.h"
#include "Reader/Quirks.h"
#include "Support/Limits.h"
#include "libSPIRV/LongComposites.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/IR/GetElementPtrTypeIterator.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::MemoryAccess;
using spv::Op;

MemoryOperands::MemoryOperands(FunctionReader &FR, Operands &Ops) {
  if (Ops.atEnd())
    return;
  Mask = Ops.word();
  spv::forEachEnumerant(
      spv::OperandKind::MemoryAccess, Mask, [&](const spv::Entry *Bit) {
        bool HasScope =
            Bit && (Bit->Number & spv::word(MemoryAccess::MakePointerAvailable,
                                            MemoryAccess::MakePointerVisible));
        if (!Bit)
          FR.Diags.unsupported("the memory operands {0:x} are unknown", Mask);
        else if (Bit->Number == spv::word(MemoryAccess::Aligned))
          Alignment = checkedAlignment(FR.R, Ops.word());
        else if (HasScope && FR.R.Target->Has.HasAvailability)
          Scope = Ops.word();
        else if (HasScope)
          FR.Diags.unsupported(
              "the memory operand {0} is only for Vulkan's memory model",
              Bit->name());
        else if (!Bit->operands().empty())
          Parameters.emplace_back(MemoryAccess(Bit->Number), Ops.word());
      });
}

Instruction *MemoryOperands::annotate(ModuleReader &R, Instruction *I) const {
  for (auto [Bit, Parameter] : Parameters)
    R.Aliasing.attach(*I, Bit, Parameter);
  if (spv::hasBit(Mask, MemoryAccess::Nontemporal))
    I->setMetadata(LLVMContext::MD_nontemporal, numberList(R.Context, 1));
  return I;
}

/// The alignment of an access that states none. The OpenCL SPIR-V Environment,
/// "Alignment of Types", gives it that of \p T, but a member of a packed struct
/// cannot have that. So where there are such structs, the pointer must be seen
/// to come from elsewhere.
static Align impliedAlignment(ModuleReader &R, const Value *Pointer, Type *T) {
  Align Natural = R.M.getDataLayout().getABITypeAlign(T);
  // A limit keeps a long chain of offsets from being walked for every access.
  for (unsigned Steps = 0; Steps != limits::Nesting &&
                           isa<GetElementPtrInst, AddrSpaceCastInst>(Pointer);
       ++Steps) {
    if (const auto *GEP = dyn_cast<GetElementPtrInst>(Pointer))
      for (auto It = gep_type_begin(GEP); It != gep_type_end(GEP); ++It)
        if (It.isStruct() && It.getStructType()->isPacked())
          return Align(1);
    Pointer = cast<Instruction>(Pointer)->getOperand(0);
  }

  // The stand-in for a later value is an argument of no function.
  const auto *Arg = dyn_cast<Argument>(Pointer);
  const Function *Owner = Arg ? Arg->getParent() : nullptr;
  if (Owner && Arg->getParamAlign())
    return std::min(Natural, Arg->getParamAlign().valueOrOne());
  if (!R.Types.hasPackedStructs())
    return Natural;
  if (isa<AllocaInst, GlobalVariable>(Pointer))
    return std::min(Natural, Pointer->getPointerAlignment(R.M.getDataLayout()));
  return Owner && Owner->getCallingConv() == CallingConv::SPIR_KERNEL
             ? Natural
             : Align(1);
}

Value *spirv::readVariable(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  VariableParts Parts(FR.R.SPV, I);
  Type *T = FR.R.Types.sized(FR.R.Types.stored(Parts.DataType));
  MaybeAlign Alignment = variableAlignment(FR.R, I.Result, T);
  if (Ops.word() != spv::word(spv::StorageClass::Function))
    return FR.Diags.invalid(
        "a variable in a function must be in Function storage");
  if (I.Opcode == Op::UntypedVariableKHR)
    Ops.word();
  Value *Initialiser =
      Ops.atEnd() ? nullptr
                  : toStored(FR, Ops.value(FR.R.Types.get(Parts.DataType)));
  if (Ops.failed())
    return nullptr;

  AllocaInst *Slot = FR.B.GetInsertBlock()->isEntryBlock()
                         ? FR.B.CreateAlloca(T)
                         : FR.temporary(T);
  if (Alignment)
    Slot->setAlignment(*Alignment);
  if (Initialiser)
    FR.B.CreateAlignedStore(Initialiser, Slot, Slot->getAlign());
  return Slot;
}

Value *spirv::readLoad(FunctionReader &FR, Operands &Ops) {
  // A constant that holds a sampler has no address in IR, only its value.
  if (const spv::Instruction *Variable =
          FR.R.SPV.find(Ops.peek(), Op::Variable);
      Variable && FR.R.Constants.isDeferred(Ops.peek()))
    return FR.value((*Variable)[1]);
  Value *Pointer = Ops.value(TypeSet::Pointer);
  MemoryOperands How(FR, Ops);
  if (Ops.failed() || !FR.R.Types.sized(Ops.resultType()))
    return nullptr;
  Type *T = FR.R.Types.stored(Ops.resultType());
  LoadInst *Load = FR.B.CreateAlignedLoad(
      T, Pointer,
      How.Alignment ? *How.Alignment : impliedAlignment(FR.R, Pointer, T),
      How.isVolatile() || FR.R.Volatile.isWithin(Ops.instruction().Type));
  return fromStored(FR, How.annotate(FR.R, Load), Ops.resultType());
}

Value *spirv::readStore(FunctionReader &FR, Operands &Ops) {
  Value *Pointer = Ops.value(TypeSet::Pointer);
  bool IsVolatile = FR.R.Volatile.isWithin(Ops.peekType());
  Value *Data = toStored(FR, Ops.value());
  MemoryOperands How(FR, Ops);
  if (Ops.failed())
    return nullptr;
  Align Alignment = How.Alignment
                        ? *How.Alignment
                        : impliedAlignment(FR.R, Pointer, Data->getType());
  return How.annotate(FR.R,
                      FR.B.CreateAlignedStore(Data, Pointer, Alignment,
                                              IsVolatile || How.isVolatile()));
}

static Value *sizeOfPointee(FunctionReader &FR, spv::Id PointerType, Type *T) {
  Type *Pointee = FR.R.Types.pointee(PointerType);
  if (!Pointee)
    return nullptr;
  APInt Size(64, FR.R.M.getDataLayout().getTypeAllocSize(Pointee));
  return FR.B.getInt(Size.zextOrTrunc(T->getIntegerBitWidth()));
}

Value *spirv::readSizeOf(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::IntScalar);
  // The operand should be a pointer, but the validator takes its type too.
  spv::Id PointerType = Ops.peekType() ? Ops.peekType() : Ops.peek();
  return Ops.failed() ? nullptr : sizeOfPointee(FR, PointerType, T);
}

static bool pointsToVolatile(ModuleReader &R, spv::Id PointerType) {
  const spv::Instruction *Pointer = R.SPV.find(PointerType, Op::TypePointer);
  return Pointer && R.Volatile.isWithin((*Pointer)[1]);
}

/// \p Pointer without its offsets and casts, or without the last of very many.
static const Value *baseOf(const Value *Pointer) {
  for (unsigned Steps = 0; Steps != limits::Nesting &&
                           isa<GEPOperator, AddrSpaceCastOperator>(Pointer);
       ++Steps)
    Pointer = cast<User>(Pointer)->getOperand(0);
  return Pointer;
}

/// Whether the bytes of a copy may overlap in part, which llvm.memcpy forbids.
/// SPIR-V does not, and LLVM's back end writes llvm.memmove as a sized copy.
static bool mayOverlap(const ModuleReader &R, const spv::Instruction &Copy,
                       const Value *Target, const Value *Source) {
  // Two objects of one type are the same or apart.
  if (Copy.Opcode == Op::CopyMemory || isTranslatedIR(R.SPV))
    return false;
  Target = baseOf(Target);
  Source = baseOf(Source);
  auto SpaceOf = [](const Value *Pointer) {
    unsigned Space = Pointer->getType()->getPointerAddressSpace();
    return isPartOfGlobal(Space) ? AddrSpace::Global : Space;
  };
  unsigned To = SpaceOf(Target), From = SpaceOf(Source);
  if (To != From && To != AddrSpace::Generic && From != AddrSpace::Generic)
    return false;
  return Target == Source || !isa<AllocaInst, GlobalVariable>(Target) ||
         !isa<AllocaInst, GlobalVariable>(Source);
}

Value *spirv::readCopyMemory(FunctionReader &FR, Operands &Ops) {
  spv::Id TargetType = Ops.peekType();
  Value *Target = Ops.value(TypeSet::Pointer);
  bool IsVolatile = pointsToVolatile(FR.R, TargetType) ||
                    pointsToVolatile(FR.R, Ops.peekType());
  if (isUntypedPointer(FR.R.SPV, TargetType))
    TargetType = Ops.peekType();
  Value *Source = Ops.value(TypeSet::Pointer);
  Value *Size = Ops.opcode() == Op::CopyMemory
                    ? sizeOfPointee(FR, TargetType, FR.R.sizeType())
                    : Ops.value(TypeSet::IntScalar);
  // A lone set of memory operands is for both pointers.
  MemoryOperands To(FR, Ops);
  MemoryOperands From = Ops.atEnd() ? To : MemoryOperands(FR, Ops);
  if (Ops.failed())
    return nullptr;
  // IR has one set of scopes for both pointers.
  if (From.Parameters != To.Parameters)
    To.Parameters.clear();
  Intrinsic::ID Copy = mayOverlap(FR.R, Ops.instruction(), Target, Source)
                           ? Intrinsic::memmove
                           : Intrinsic::memcpy;
  return To.annotate(
      FR.R, FR.B.CreateMemTransferInst(
                Copy, Target, To.Alignment, Source, From.Alignment, Size,
                IsVolatile || To.isVolatile() || From.isVolatile()));
}

/// The type that the indices of an access chain walk.
static spv::Id baseType(FunctionReader &FR, Operands &Ops) {
  if (spv::accessChainOf(Ops.opcode())->IsUntyped)
    return Ops.word();
  spv::Id TypeId = Ops.peekType();
  if (const spv::Instruction *Vector = FR.R.SPV.find(TypeId);
      Vector && spv::isVectorType(Vector->Opcode))
    TypeId = (*Vector)[0];
  const spv::Instruction *Pointer = FR.R.SPV.find(TypeId, Op::TypePointer);
  if (!Pointer)
    return FR.Diags.invalid("the base is not a typed pointer");
  return (*Pointer)[1];
}

/// Whether IR packs the lanes of a vector closer than an index would step.
static bool hasPackedLanes(ModuleReader &R, spv::Id Vector) {
  const auto *T = dyn_cast_or_null<VectorType>(R.Types.stored(Vector));
  const DataLayout &Layout = R.M.getDataLayout();
  return T && Layout.getTypeSizeInBits(T->getElementType()) !=
                  Layout.getTypeAllocSizeInBits(T->getElementType());
}

Value *spirv::readAccessChain(FunctionReader &FR, Operands &Ops) {
  const spv::AccessChain &Chain = *spv::accessChainOf(Ops.opcode());
  spv::Id Reached = baseType(FR, Ops), Struct = 0;
  Type *Element = FR.R.Types.sized(FR.R.Types.stored(Reached));
  Value *Base = Ops.value(TypeSet::Pointer | TypeSet::Vectors);
  constexpr unsigned AnyInteger = TypeSet::IntScalar | TypeSet::Bools;
  SmallVector<Value *, 4> Indices = {Chain.HasElement ? Ops.value(AnyInteger)
                                                      : FR.B.getInt32(0)};
  if (Ops.failed())
    return nullptr;

  // The types are followed in SPIR-V, whose structs have the annotations.
  uint64_t Member = 0;
  bool IsVolatile = false;
  while (!Ops.atEnd()) {
    const spv::Instruction &Composite = *FR.R.SPV.find(Reached);
    std::optional<uint64_t> Known = FR.R.Constants.integer(Ops.peek());
    Indices.push_back(Ops.value(AnyInteger));
    Struct = Composite.Opcode == Op::TypeStruct ? Reached : 0;
    Member = Struct ? Known.value_or(UINT64_MAX) : 0;
    Reached = spv::memberOf(FR.R.SPV, Reached, Member);
    if (Ops.failed() || !Reached ||
        !is_contained({Op::TypeStruct, Op::TypeArray, Op::TypeVector,
                       Op::TypeVectorIdEXT, Op::TypeMatrix},
                      Composite.Opcode))
      return FR.Diags.invalid("an index does not select a member");
    if (spv::isVectorType(Composite.Opcode) &&
        hasPackedLanes(FR.R, Composite.Result))
      return FR.Diags.unsupported(
          "in LLVM IR, a component of this width has no address");
    if (Struct) {
      Indices.back() = FR.B.getInt32(Member);
      IsVolatile |= FR.R.Volatile.isMember(Struct, Member);
    }
  }
  if (isByteOffset(FR, Ops, Reached, Indices)) {
    Element = FR.B.getInt8Ty();
    Indices.erase(Indices.begin());
  }
  Value *Address = Chain.IsInBounds
                       ? FR.B.CreateInBoundsGEP(Element, Base, Indices)
                       : FR.B.CreateGEP(Element, Base, Indices);
  if (IsVolatile)
    FR.R.Volatile.addPointer(Address);
  return Struct && Address->getType()->isPointerTy()
             ? FR.R.Annotations.annotateMember(FR.B, Struct, Member, Address)
             : Address;
}

Value *spirv::readLifetime(FunctionReader &FR, Operands &Ops) {
  Value *Pointer = Ops.value(TypeSet::Pointer);
  spv::Word Size = Ops.word();
  if (Ops.failed())
    return nullptr;
  // IR marks whole variables only.
  auto *Slot = dyn_cast<AllocaInst>(Pointer);
  if (!Slot || (Size && Size < FR.R.M.getDataLayout().getTypeAllocSize(
                                   Slot->getAllocatedType())))
    FR.Flow.addLifetime(nullptr);
  else
    FR.Flow.addLifetime(Ops.opcode() == Op::LifetimeStart
                            ? FR.B.CreateLifetimeStart(Slot)
                            : FR.B.CreateLifetimeEnd(Slot));
  return nullptr;
}
