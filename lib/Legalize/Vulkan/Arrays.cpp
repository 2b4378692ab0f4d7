//===- Arrays.cpp - Give private and local memory its arrays --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Arrays.h"

#include "IRUtils/Locate.h"
#include "Support/Error.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

/// Offsets share 32 bits with a tag.
constexpr uint64_t LargestArray = 1U << 29;
/// That of OpenCL C's largest type.
constexpr Align LargestAlignment = Align::Constant<128>();

uint64_t vulkan::unitFor(const PointerClass &Class) {
  if (Class.Escapes)
    return 1;
  uint64_t Bits = Class.Steps | 16;
  for (const Instruction *Access : Class.Accesses)
    Bits |= alignmentOf(*Access).value() |
            Access->getDataLayout().getTypeStoreSize(Access->getAccessType());
  return Bits & -Bits;
}

static Type *elementFor(IRBuilderBase &B, const PointerClass &Class) {
  const DataLayout &Layout = B.GetInsertBlock()->getDataLayout();
  // The scalars and vectors that are accessed, and the scalars within.
  SmallSetVector<Type *, 4> Types, Scalars;
  Align Least = LargestAlignment;
  uint64_t AtomicBits = 0;
  for (const Instruction *Access : Class.Accesses) {
    Least = std::min(Least, alignmentOf(*Access));
    for (Type *Part : typesWithin(Access->getAccessType())) {
      if (auto *Struct = dyn_cast<StructType>(Part);
          Struct && Struct->isPacked())
        Least = Align(1);
      if (Part->isAggregateType())
        continue;
      Part = Part->isPointerTy() ? Layout.getIntPtrType(Part) : Part;
      Types.insert(Part);
      Scalars.insert(Part->getScalarType());
      if (Access->isAtomic())
        AtomicBits =
            std::max<uint64_t>(AtomicBits, Part->getScalarSizeInBits());
    }
  }
  if (AtomicBits || Types.empty())
    return B.getIntNTy(std::max<uint64_t>(AtomicBits, 32));
  auto IsWhole = [&](Type *T) {
    uint64_t Size = Layout.getTypeStoreSize(T);
    return isPowerOf2_64(Size) && Size <= Least.value();
  };
  if (Types.size() == 1 && IsWhole(Types[0]))
    return Types[0];
  if (IsWhole(Scalars[0]) && all_of(Scalars, [&](const Type *T) {
        return T->getScalarSizeInBits() == Scalars[0]->getScalarSizeInBits();
      }))
    return Scalars[0];
  return B.getInt32Ty();
}

Error vulkan::allocateArray(IRBuilderBase &B, const PointerClass &Class,
                            Storage &Into,
                            DenseMap<const Value *, Value *> &Offsets) {
  Module &M = *B.GetInsertBlock()->getModule();
  const DataLayout &Layout = M.getDataLayout();
  Into.Form = Storage::Array;
  Into.IsLocal = Class.Space == AddrSpace::Local;
  Into.Element = elementFor(B, Class);
  Into.Unit = unitFor(Class);
  uint64_t ElementSize = Layout.getTypeStoreSize(Into.Element);
  Align Cell(std::max(ElementSize, Into.Unit));
  // A local argument is aligned for any type, if it does not come first.
  Align Granule = Class.Roots.size() > 1 ? LargestAlignment : Cell;
  auto AlignmentOf = [&](const Value *Root) {
    return std::max(Cell, Root->getPointerAlignment(Layout));
  };
  if (Class.Escapes || Class.MeetsNull)
    Into.Start = LargestAlignment.value();
  for (const Value *Root : Class.Roots)
    Into.Start = alignTo(Into.Start, AlignmentOf(Root));

  uint64_t End = Into.Start;
  SmallVector<const Value *> Arguments;
  for (const Value *Root : Class.Roots) {
    if (Resource::of(Root)) {
      Arguments.push_back(Root);
      continue;
    }
    std::optional<TypeSize> Size;
    if (const auto *Slot = dyn_cast<AllocaInst>(Root))
      Size = Slot->isStaticAlloca() ? Slot->getAllocationSize(Layout) : Size;
    else if (const auto *Global = dyn_cast<GlobalVariable>(Root);
             Global && Into.IsLocal && !Global->isDeclaration())
      Size = Layout.getTypeAllocSize(Global->getValueType());
    if (!Size)
      return makeError(ErrorKind::Unsupported, locate(*Root),
                       "Vulkan needs the size of this memory before it runs");
    End = alignTo(End, AlignmentOf(Root));
    if (End + *Size > LargestArray)
      return overLimit(locate(*Root), "the variables of a kernel are",
                       LargestArray, "bytes");
    Offsets[Root] = B.getInt32(End / Into.Unit);
    End += *Size;
  }

  End = alignTo(End, Arguments.empty() ? Cell : Granule);
  Resource Local{spv::StorageClass::Workgroup};
  Local.Detail = Granule.value();
  Value *Next = B.getInt32(End);
  for (const Value *Root : Arguments) {
    Offsets[Root] = B.CreateLShr(Next, Log2_64(Into.Unit));
    Value *Bytes = emitSpecConstant(
        B, Local.SpecIds.emplace_back(Resource::of(Root)->SpecIds.front()), 1);
    Next = B.CreateAdd(
        Next, B.CreateAnd(B.CreateAdd(Bytes, B.getInt32(Granule.value() - 1)),
                          static_cast<uint32_t>(-Granule.value())));
  }
  auto *Ty = ArrayType::get(
      Into.Element,
      std::max<uint64_t>((End - Into.Start) / ElementSize, Arguments.empty()));
  Into.Variable = Into.IsLocal ? static_cast<Value *>(Local.declare(M, Ty, ""))
                               : emitVariable(B, Ty);
  if (Class.Roots.size() == 1 && Class.Roots[0]->hasName())
    Into.Variable->setName(Class.Roots[0]->getName() + ".array");
  return Error::success();
}
