//===- Memory.cpp - Addresses and accesses in a shader --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In memory with an explicit layout an access chain adds bytes, and a composite
// is accessed part by part: the padding between its parts may belong to someone
// else.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "IRUtils/Shapes.h"
#include "Mapping/AddressSpaces.h"
#include "Reader/Booleans.h"
#include "Reader/Vulkan/Shader.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::Op;
using spv::StorageClass;

namespace {

/// An operand that is a pointer in SPIR-V.
struct Pointer {
  Pointer(FunctionReader &FR, spv::Id Ref) : Ref(Ref), Address(FR.value(Ref)) {
    const spv::Instruction *T = Address ? FR.R.SPV.typeOf(Ref) : nullptr;
    if (!T || T->Opcode != Op::TypePointer ||
        Address->getType() != FR.R.Types.get(T->Result)) {
      FR.Diags.invalid("%{0} is not a pointer", Ref);
      return;
    }
    const Layouts &Memory = ShaderReader::of(FR.R).Memory;
    Class = T->as<StorageClass>(0);
    IsHandle = isHandleType(FR.R, *T);
    IsExplicit = Memory.isExplicit(Class) && !IsHandle;
    Pointee = Memory.pointee(Ref);
    Held = FR.R.Types.sized(FR.R.Types.get(Pointee.Type));
  }

  spv::Id Ref;
  Value *Address;
  StorageClass Class = StorageClass::Function;
  bool IsHandle = false, IsExplicit = false;
  Layout Pointee;
  Type *Held = nullptr;
};

/// Loads or stores one value. Recursion follows the nesting of its type, which
/// is limited.
class PartwiseAccess {
public:
  PartwiseAccess(FunctionReader &FR, const Pointer &P,
                 const MemoryOperands &How)
      : FR(FR), Memory(ShaderReader::of(FR.R).Memory), Base(P.Address),
        How(How),
        IsVolatile(How.isVolatile() || FR.R.Volatile.isWithin(P.Pointee.Type)) {
  }

  Value *load(const Layout &L, uint64_t Offset);
  void store(const Layout &L, uint64_t Offset, Value *V);

private:
  /// The type to access all of \p L as, or null if it must be taken apart.
  Type *wholeType(const Layout &L);
  /// Shows each part of \p L to \p Visit, with its index and its offset.
  void
  forEachPart(const Layout &L, uint64_t Offset,
              function_ref<void(unsigned, const Layout &, uint64_t)> Visit);
  Align alignment(Type *T, uint64_t Offset) const;

  FunctionReader &FR;
  Layouts &Memory;
  Value *Base;
  const MemoryOperands &How;
  bool IsVolatile;
};

} // namespace

static Value *offsetBy(FunctionReader &FR, Value *Address, uint64_t Bytes) {
  return Bytes ? FR.B.CreatePtrAdd(Address, FR.B.getInt64(Bytes)) : Address;
}

Type *PartwiseAccess::wholeType(const Layout &L) {
  Type *T = FR.R.Types.get(L.Type);
  if (T->isIntegerTy(1))
    return FR.B.getInt32Ty();
  // A kernel may access three lanes as four.
  bool IsIrregular =
      lanesOf(T) == 3 || L.LaneStride || T->isIntOrIntVectorTy(1);
  return T->isAggregateType() || (T->isVectorTy() && IsIrregular) ? nullptr : T;
}

void PartwiseAccess::forEachPart(
    const Layout &L, uint64_t Offset,
    function_ref<void(unsigned, const Layout &, uint64_t)> Visit) {
  if (FR.R.SPV.find(L.Type, Op::TypeRuntimeArray))
    FR.Diags.invalid("an array of unknown length cannot be accessed whole");
  Type *T = FR.R.Types.get(L.Type);
  for (uint64_t Index = 0; Index != memberCount(T) && !FR.Diags.failed();
       ++Index)
    if (std::optional<Step> Next = Memory.step(L, Index))
      Visit(Index, Next->Part,
            Offset + (Next->Bytes * (T->isStructTy() ? 1 : Index)));
}

/// With scalarBlockLayout, Vulkan promises only the alignment of a component.
Align PartwiseAccess::alignment(Type *T, uint64_t Offset) const {
  return How.Alignment
             ? commonAlignment(*How.Alignment, Offset)
             : FR.R.M.getDataLayout().getABITypeAlign(T->getScalarType());
}

Value *PartwiseAccess::load(const Layout &L, uint64_t Offset) {
  Type *T = FR.R.Types.get(L.Type);
  if (Type *Whole = wholeType(L)) {
    Value *V = How.annotate(
        FR.R, FR.B.CreateAlignedLoad(Whole, offsetBy(FR, Base, Offset),
                                     alignment(Whole, Offset), IsVolatile));
    return Whole == T ? V : FR.B.CreateIsNotNull(V);
  }
  Value *Result = PoisonValue::get(T);
  forEachPart(L, Offset, [&](unsigned Index, const Layout &Part, uint64_t At) {
    Value *V = load(Part, At);
    Result = T->isVectorTy()
                 ? FR.B.CreateInsertElement(Result, V, Index)
                 : FR.B.CreateInsertValue(Result, toStored(FR, V), Index);
  });
  return Result;
}

void PartwiseAccess::store(const Layout &L, uint64_t Offset, Value *V) {
  if (Type *Whole = wholeType(L)) {
    V = Whole == V->getType() ? V : FR.B.CreateZExt(V, Whole);
    How.annotate(FR.R,
                 FR.B.CreateAlignedStore(V, offsetBy(FR, Base, Offset),
                                         alignment(Whole, Offset), IsVolatile));
    return;
  }
  forEachPart(L, Offset, [&](unsigned Index, const Layout &Part, uint64_t At) {
    store(Part, At,
          V->getType()->isVectorTy()
              ? FR.B.CreateExtractElement(V, Index)
              : fromStored(FR, FR.B.CreateExtractValue(V, Index),
                           FR.R.Types.get(Part.Type)));
  });
}

/// The host must know if a buffer is shared while the kernel runs.
static void noteScope(FunctionReader &FR, const Pointer &P,
                      const MemoryOperands &How) {
  if (How.Scope)
    ShaderReader::of(FR.R).Uses.noteScope(P.Ref, kernelScope(FR.R, How.Scope));
}

static Value *load(FunctionReader &FR, const Pointer &P,
                   const MemoryOperands &How) {
  if (FR.Diags.failed())
    return nullptr;
  if (P.Class == StorageClass::Input)
    return loadBuiltin(FR, P.Ref, P.Address, P.Held);
  if (P.IsHandle)
    return P.Held->isAggregateType()
               ? FR.Diags.unsupported("descriptors are loaded one at a time")
               : P.Address;
  noteScope(FR, P, How);
  if (P.IsExplicit)
    return PartwiseAccess(FR, P, How).load(P.Pointee, 0);
  return fromStored(FR,
                    FR.B.CreateLoad(FR.R.Types.stored(P.Held), P.Address,
                                    How.isVolatile() ||
                                        FR.R.Volatile.isWithin(P.Pointee.Type)),
                    P.Held);
}

void shader::store(FunctionReader &FR, spv::Id Ref, Value *V,
                   const MemoryOperands &How) {
  Pointer P(FR, Ref);
  if (FR.Diags.failed())
    return;
  if (P.IsHandle || V->getType() != P.Held) {
    FR.Diags.invalid("a '{0}' cannot be stored through %{1}",
                     describe(V->getType()), Ref);
    return;
  }
  noteScope(FR, P, How);
  if (P.IsExplicit)
    PartwiseAccess(FR, P, How).store(P.Pointee, 0, V);
  else
    FR.B.CreateStore(toStored(FR, V), P.Address,
                     How.isVolatile() ||
                         FR.R.Volatile.isWithin(P.Pointee.Type));
}

Value *shader::readShaderLoad(FunctionReader &FR, Operands &Ops) {
  Pointer P(FR, Ops.word());
  return load(FR, P, MemoryOperands(FR, Ops));
}

Value *shader::readShaderStore(FunctionReader &FR, Operands &Ops) {
  spv::Id Target = Ops.word();
  Value *V = Ops.value();
  store(FR, Target, V, MemoryOperands(FR, Ops));
  return nullptr;
}

Value *shader::readShaderCopy(FunctionReader &FR, Operands &Ops) {
  spv::Id Target = Ops.word();
  Pointer Source(FR, Ops.word());
  // A lone set of memory operands is for both pointers.
  MemoryOperands To(FR, Ops);
  MemoryOperands From = Ops.atEnd() ? To : MemoryOperands(FR, Ops);
  store(FR, Target, load(FR, Source, From), To);
  return nullptr;
}

Value *shader::readCopiedObject(FunctionReader &FR, Operands &Ops) {
  Layouts &Memory = ShaderReader::of(FR.R).Memory;
  if (FR.R.SPV.find(Ops.peekType(), Op::TypePointer))
    Memory.setPointee(Ops.instruction().Result, Memory.pointee(Ops.peek()));
  return Ops.value();
}

/// The bytes between the objects that \p P and its neighbours point to.
static uint64_t strideOf(FunctionReader &FR, const Pointer &P) {
  spv::Id TypeId = FR.R.SPV.find(P.Ref)->Type;
  uint64_t Stride =
      FR.R.Decorations.value(TypeId, spv::Decoration::ArrayStride).value_or(0);
  if (!Stride)
    FR.Diags.invalid("the pointer type %{0} has no ArrayStride", TypeId);
  return Stride;
}

/// Walks the remaining indices from \p Address, which points to \p L.
static Value *addOffsets(FunctionReader &FR, Operands &Ops, Value *Address,
                         Layout L) {
  Layouts &Memory = ShaderReader::of(FR.R).Memory;
  uint64_t Offset = 0;
  bool IsVolatile = false;
  while (!Ops.atEnd()) {
    std::optional<uint64_t> Known = FR.R.Constants.integer(Ops.peek());
    Value *Index = Ops.value(TypeSet::IntScalar);
    bool IsMember = FR.R.SPV.find(L.Type, Op::TypeStruct);
    std::optional<Step> Next = Memory.step(L, Known.value_or(UINT64_MAX));
    if (!Next || Ops.failed())
      return nullptr;
    IsVolatile |= IsMember && Known && FR.R.Volatile.isMember(L.Type, *Known);
    if (Known)
      Offset += Next->Bytes * (IsMember ? 1 : *Known);
    else
      // No index is negative, and a buffer may have over 2^31 elements.
      Address =
          FR.B.CreateGEP(ArrayType::get(FR.B.getInt8Ty(), Next->Bytes), Address,
                         FR.B.CreateZExt(Index, FR.B.getInt64Ty()));
    L = Next->Part;
  }
  Memory.setPointee(Ops.instruction().Result, L);
  if (!IsVolatile)
    return offsetBy(FR, Address, Offset);
  // Only this pointer is volatile, even if it equals the base.
  Address = FR.B.CreatePtrAdd(Address, FR.B.getInt64(Offset));
  FR.R.Volatile.addPointer(Address);
  return Address;
}

/// The first index into an array of descriptors chooses one.
static Value *readDescriptorChain(FunctionReader &FR, Operands &Ops,
                                  const Pointer &Base) {
  Value *Index = Ops.value(TypeSet::IntScalar);
  if (Ops.failed() || !Base.Held->isArrayTy())
    return FR.Diags.invalid("an index does not select a member");
  Placeholders &StandIns = ShaderReader::of(FR.R).StandIns;
  if (Base.Class == StorageClass::UniformConstant)
    return StandIns.emit(FR, Placeholders::Descriptor, FR.B.getInt32Ty(),
                         {Base.Address, Index});
  Value *Buffer =
      StandIns.emit(FR, Placeholders::Buffer, FR.B.getPtrTy(AddrSpace::Global),
                    {Base.Address, Index});
  FR.R.Volatile.visit(ShaderReader::of(FR.R).Uses.rootOf(Base.Ref), Buffer);
  return addOffsets(FR, Ops, Buffer, {(*FR.R.SPV.find(Base.Pointee.Type))[0]});
}

Value *shader::readChain(FunctionReader &FR, Operands &Ops) {
  Pointer Base(FR, Ops.peek());
  if (Ops.failed())
    return nullptr;
  if (!Base.IsExplicit && !Base.IsHandle)
    return readAccessChain(FR, Ops);

  Value *Address = Ops.value();
  if (spv::accessChainOf(Ops.opcode())->HasElement) {
    if (Base.IsHandle)
      return FR.Diags.unsupported("a descriptor has no neighbours to step to");
    Value *Element = Ops.value(TypeSet::IntScalar);
    Type *Object = ArrayType::get(FR.B.getInt8Ty(), strideOf(FR, Base));
    if (Ops.failed())
      return nullptr;
    Address = FR.B.CreateGEP(Object, Address, Element);
  }
  if (Base.IsExplicit)
    return addOffsets(FR, Ops, Address, Base.Pointee);
  if (Ops.atEnd())
    return Address;
  if (Base.Class != StorageClass::Input)
    return readDescriptorChain(FR, Ops, Base);
  Value *Lane = Ops.value(TypeSet::IntScalar);
  return Lane ? FR.B.CreateZExtOrTrunc(Lane, FR.B.getInt32Ty()) : nullptr;
}

Value *shader::readArrayLength(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::IntScalar);
  Pointer Block(FR, Ops.word());
  if (Ops.failed() || !Block.IsExplicit || !Block.Held->isStructTy())
    return Ops.mismatch();
  ShaderReader &Shader = ShaderReader::of(FR.R);
  std::optional<Step> Array = Shader.Memory.step(Block.Pointee, Ops.word());
  std::optional<Step> Element =
      Array ? Shader.Memory.step(Array->Part, 0) : std::nullopt;
  if (!Array || !Element || !Element->Bytes)
    return Ops.mismatch();

  auto &B = FR.B;
  Value *Size = Shader.StandIns.emit(FR, Placeholders::Size, B.getInt64Ty(),
                                     Block.Address);
  // The buffer may end before the array starts.
  if (Size && Array->Bytes)
    Size = B.CreateBinaryIntrinsic(Intrinsic::usub_sat, Size,
                                   B.getInt64(Array->Bytes));
  return Size ? B.CreateTrunc(B.CreateUDiv(Size, B.getInt64(Element->Bytes)), T)
              : nullptr;
}

Value *shader::readElementDifference(FunctionReader &FR, Operands &Ops) {
  Pointer First(FR, Ops.peek());
  if (Ops.failed() || !First.IsExplicit)
    return readPointerDifference(FR, Ops);
  Type *T = Ops.resultType(TypeSet::IntScalar);
  Value *Left = Ops.value();
  Value *Right = Ops.value(First.Address->getType());
  uint64_t Stride = strideOf(FR, First);
  if (Ops.failed())
    return nullptr;
  auto &B = FR.B;
  Value *Bytes = B.CreatePtrDiff(B.getInt8Ty(), Left, Right);
  return B.CreateTrunc(B.CreateSDiv(Bytes, B.getInt64(Stride)), T);
}
