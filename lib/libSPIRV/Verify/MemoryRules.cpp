//===- MemoryRules.cpp - Rules for pointers and memory --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each rule rests on the section that is named above its rows, in Core.def or
// Extensions.def.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Verify/Rules.h"

namespace llvm::spirv::spv::verify {

bool isReadOnly(const TypeInfo &T) {
  return T.pointsInto(StorageClass::UniformConstant) ||
         T.pointsInto(StorageClass::Input);
}

/// SPV_INTEL_usm_storage_classes divides CrossWorkgroup into these.
static bool isSharedMemory(const TypeInfo &T) {
  return T.pointsInto(StorageClass::DeviceOnlyINTEL) ||
         T.pointsInto(StorageClass::HostOnlyINTEL);
}

bool isInGeneric(const TypeInfo &T) {
  return T.pointsInto(StorageClass::Function) ||
         T.pointsInto(StorageClass::Workgroup) ||
         T.pointsInto(StorageClass::CrossWorkgroup) || isSharedMemory(T);
}

bool mayPointTo(const Facts &Known, const TypeInfo &T, const TypeInfo &Object) {
  return T.Opcode == Op::TypeUntypedPointerKHR || Known.pointeeOf(T) == Object;
}

static constexpr Fault WritesConstant =
    "SPIR-V cannot write to constant memory";
static constexpr Fault WrongPointee =
    "the pointer does not point to the type that is accessed";

/// Checks the mask at \p Index with its parameters, and moves past them. See
/// "Memory Operands".
static Fault takeMemoryOperands(const Subject &S, size_t &Index) {
  Word Mask = S[Index++];
  if (hasBit(Mask, MemoryAccess::Aligned) && !isPowerOf2_32(S[Index++]))
    return "an alignment must be a power of two";
  if (Mask < word(MemoryAccess::MakePointerAvailable))
    return nullptr;
  for (MemoryAccess Bit :
       {MemoryAccess::MakePointerAvailable, MemoryAccess::MakePointerVisible})
    if (hasBit(Mask, Bit) && !Int32.holds(S.type(Index++)))
      return "a scope must be a 32-bit integer";
  for (MemoryAccess Bit :
       {MemoryAccess::AliasScopeINTELMask, MemoryAccess::NoAliasINTELMask})
    if (hasBit(Mask, Bit) &&
        S.Known.opcodeOf(S[Index++]) != Op::AliasScopeListDeclINTEL)
      return "a memory operand is no list of alias scopes";
  return nullptr;
}

Fault memoryOperands(const Subject &S, size_t Index) {
  while (Index < S.size())
    if (Fault Wrong = takeMemoryOperands(S, Index))
      return Wrong;
  return nullptr;
}

Fault sizedPointee(const Subject &S) {
  return unless(
      !S.pointee(0).has(trait::Void | trait::Function | trait::Opaque),
      "it needs a pointer to a type that has a size");
}

Fault variable(const Subject &S) {
  bool IsTyped = S.Opcode == Op::Variable;
  const TypeInfo &Held = IsTyped ? S.Known.pointeeOf(S.Result) : S.named(1);
  if (S[0] != S.Result.Operands[0] || S[0] == word(StorageClass::Generic))
    return "it must have its pointer's storage class, which is not Generic";
  if (!Value.holds(Held))
    return "no object can have that type";
  // See "Validation Rules" in SPV_KHR_cooperative_matrix.
  if (Held.HoldsMatrix && S[0] != word(StorageClass::Function) &&
      S[0] != word(StorageClass::Private))
    return "a cooperative matrix can only be in private memory";
  size_t Initial = IsTyped ? 1 : 2;
  if (S.size() <= Initial)
    return nullptr;
  return unless(S.Known.roleOf(S[Initial]) > Role::Value &&
                    S.type(Initial) == Held &&
                    S[0] != word(StorageClass::Input),
                "only a constant or a global variable of its type can "
                "initialise it, and nothing an input");
}

Fault load(const Subject &S) {
  return mayPointTo(S.Known, S.type(0), S.Result) ? memoryOperands(S, 1)
                                                  : WrongPointee;
}

Fault store(const Subject &S) {
  if (isReadOnly(S.type(0)))
    return WritesConstant;
  return mayPointTo(S.Known, S.type(0), S.type(1)) ? memoryOperands(S, 2)
                                                   : WrongPointee;
}

Fault copyMemory(const Subject &S) {
  if (isReadOnly(S.type(0)))
    return WritesConstant;
  const TypeInfo &Copied = S.pointee(TypedPointer.holds(S.type(0)) ? 0 : 1);
  if (!Value.holds(Copied) || !mayPointTo(S.Known, S.type(1), Copied))
    return "both pointers must point to one type of object";
  return memoryOperands(S, 2);
}

Fault copyMemorySized(const Subject &S) {
  if (isReadOnly(S.type(0)))
    return WritesConstant;
  return S.number(2) == 0U ? "the size must not be zero" : memoryOperands(S, 3);
}

/// The type to which the indices from \p First on lead. It is Missing if there
/// is none.
static const TypeInfo &indexInto(const Subject &S, const TypeInfo &Base,
                                 size_t First) {
  const TypeInfo *T = &Base;
  for (size_t I = First; I < S.size(); ++I) {
    // Only the index into a struct has to be known, and in range.
    uint64_t Index =
        T->Opcode == Op::TypeStruct ? S.number(I).value_or(UINT64_MAX) : 0;
    T = &S.Known.memberOf(*T, Index);
  }
  return *T;
}

static constexpr Fault ChangesClass = "it cannot change the storage class";

Fault typedChain(const Subject &S, size_t FirstIndex) {
  if (S.Result.Operands[0] != S.type(0).Operands[0])
    return ChangesClass;
  return unless(indexInto(S, S.pointee(0), FirstIndex).Ref ==
                    S.Result.Operands[1],
                "the indices do not lead to what the result points to");
}

Fault untypedChain(const Subject &S, size_t FirstIndex) {
  if (S.Result.Operands[0] != S.type(1).Operands[0])
    return ChangesClass;
  if (S.named(0).isPointer())
    return "the base type must not be a pointer";
  return unless(indexInto(S, S.named(0), FirstIndex).Ref,
                "the indices do not lead to a member");
}

Fault comparablePointers(const Subject &S) {
  const TypeInfo &A = S.type(0), &B = S.type(1);
  return unless(A == B ||
                    (A.Operands[0] == B.Operands[0] && A.Opcode != B.Opcode),
                "the pointers must have the same type");
}

static Fault keepsPointee(const Subject &S) {
  return unless(S.Known.pointeeOf(S.Result) == S.pointee(0),
                "it cannot change the type that is pointed to");
}

Fault genericCast(const Subject &S) {
  bool IsToGeneric = S.Opcode == Op::PtrCastToGeneric;
  const TypeInfo &Generic = IsToGeneric ? S.Result : S.type(0);
  const TypeInfo &Specific = IsToGeneric ? S.type(0) : S.Result;
  if (!Generic.pointsInto(StorageClass::Generic) || !isInGeneric(Specific))
    return "it casts between Generic and Function, Workgroup or CrossWorkgroup";
  if (S.size() > 1 && S[1] != S.Result.Operands[0])
    return "the result must have the storage class that is asked for";
  return keepsPointee(S);
}

Fault sharedMemoryCast(const Subject &S) {
  bool IsToGlobal = S.Opcode == Op::PtrCastToCrossWorkgroupINTEL;
  if (!(IsToGlobal ? S.Result : S.type(0))
           .pointsInto(StorageClass::CrossWorkgroup) ||
      !isSharedMemory(IsToGlobal ? S.type(0) : S.Result))
    return "it casts between CrossWorkgroup and the memory of a device or host";
  return keepsPointee(S);
}

Fault givesStackPointer(const Subject &S) {
  return unless(S.Result.pointsInto(StorageClass::Function),
                "the result must point into Function storage");
}

Fault lifetime(const Subject &S) {
  if (!S.type(0).pointsInto(StorageClass::Function))
    return "the pointer must point into Function storage";
  const TypeInfo &Held = S.pointee(0);
  return unless(!S[1] || Void.holds(Held) || !Held.Ref ||
                    (Int.holds(Held) && Held.Width == 8),
                "only a pointer to bytes takes a size");
}

/// A load cannot release, and a store cannot acquire.
static Fault memoryOrders(const Subject &S) {
  using Order = MemorySemantics;
  constexpr Word Acquires = word(Order::Acquire, Order::AcquireRelease);
  constexpr Word Releases = word(Order::Release, Order::AcquireRelease);
  constexpr Word Total = word(Order::SequentiallyConsistent);
  std::optional<uint64_t> Mask = S.number(2);
  switch (S.Opcode) {
  case Op::AtomicLoad:
    return unless(!(Mask.value_or(0) & Releases), "a load cannot release");
  case Op::AtomicStore:
  case Op::AtomicFlagClear:
    return unless(!(Mask.value_or(0) & Acquires), "a store cannot acquire");
  case Op::AtomicCompareExchange:
  case Op::AtomicCompareExchangeWeak: {
    uint64_t Unequal = S.number(3).value_or(0), Equal = Mask.value_or(Total);
    if (Unequal & Releases)
      return "a comparison that fails cannot release";
    // Neither of Acquire and Release is stronger than the other.
    bool IsStronger =
        Unequal & Total
            ? !(Equal & Total)
            : Unequal & Acquires && !(Equal & (Acquires | Releases | Total));
    return unless(!IsStronger,
                  "a comparison that fails cannot have the stronger order");
  }
  default:
    return nullptr;
  }
}

/// See also "Atomic access rules" in section 2.16.1.
Fault atomic(const Subject &S) {
  const TypeInfo &Address = S.type(0);
  if (isReadOnly(Address))
    return "SPIR-V has no atomic access to constant memory";
  if (!isInGeneric(Address) && !Address.pointsInto(StorageClass::Generic) &&
      !Address.pointsInto(StorageClass::Image) &&
      !Address.pointsInto(StorageClass::StorageBuffer) &&
      !Address.pointsInto(StorageClass::PhysicalStorageBuffer))
    return "that storage class has no atomic access";
  // See SPV_NV_shader_atomic_fp16_vector.
  if (S.Result.Lanes && !(S.Result.has(trait::Float) && S.Result.Width == 16 &&
                          S.Known.scalarOf(S.Result).Operands.size() == 1 &&
                          (S.Result.Lanes == 2 || S.Result.Lanes == 4)))
    return "the only vectors are those of two or four halves";

  bool IsFlag =
      S.Opcode == Op::AtomicFlagTestAndSet || S.Opcode == Op::AtomicFlagClear;
  if (IsFlag ? !Int32.holds(S.pointee(0))
             : !mayPointTo(S.Known, Address,
                           S.Opcode == Op::AtomicStore ? S.type(3) : S.Result))
    return WrongPointee;

  return memoryOrders(S);
}

Fault cooperativeAccess(const Subject &S, size_t LayoutAt) {
  if (TypedPointer.holds(S.type(0)) && !Numbers.holds(S.pointee(0)))
    return "the pointer must point to numbers";
  if (S.Opcode == Op::CooperativeMatrixStoreKHR && isReadOnly(S.type(0)))
    return WritesConstant;
  std::optional<uint64_t> Layout = S.number(LayoutAt);
  if (Layout && *Layout <= word(CooperativeMatrixLayout::ColumnMajorKHR) &&
      S.size() == LayoutAt + 1)
    return "that layout needs a stride";
  return memoryOperands(S, LayoutAt + 2);
}

/// Whether each lane of \p Addresses may point to that of \p Data.
static Fault accessesLanes(const Subject &S, const TypeInfo &Data,
                           const TypeInfo &Addresses, Word Alignment) {
  if (Alignment && !isPowerOf2_32(Alignment))
    return "an alignment must be a power of two";
  return unless(
      mayPointTo(S.Known, S.Known.scalarOf(Addresses), S.Known.scalarOf(Data)),
      WrongPointee);
}

Fault gather(const Subject &S) {
  if (S.Known.scalarOf(S.type(3)) != S.Known.scalarOf(S.Result))
    return "the value for empty lanes must have the result's components";
  return accessesLanes(S, S.Result, S.type(0), S[1]);
}

Fault scatter(const Subject &S) {
  if (!S.type(0).hasLanesOf(S.type(1)) || !S.type(0).hasLanesOf(S.type(3)))
    return "the vectors must have the same length";
  if (isReadOnly(S.Known.scalarOf(S.type(1))))
    return WritesConstant;
  return accessesLanes(S, S.type(0), S.type(1), S[2]);
}

} // namespace llvm::spirv::spv::verify
