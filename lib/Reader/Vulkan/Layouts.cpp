//===- Layouts.cpp - Where the parts of a block lie -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Vulkan/Layouts.h"

#include "IRUtils/Shapes.h"
#include "Reader/ModuleReader.h"
#include "libSPIRV/LongComposites.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::Decoration;
using spv::Op;
using spv::StorageClass;

bool shader::isBlock(const ModuleReader &R, spv::Id TypeId) {
  return R.SPV.find(TypeId, Op::TypeStruct) &&
         (R.Decorations.has(TypeId, Decoration::Block) ||
          R.Decorations.has(TypeId, Decoration::BufferBlock));
}

ArrayRef<spv::DecorationUse>
shader::decorationsOf(const ModuleReader &R, spv::Id Struct, uint64_t Member) {
  ArrayRef<spv::DecorationUse> All = R.Decorations.ofMembers(Struct);
  return {
      partition_point(All, [&](auto &Use) { return Use.Member < Member; }),
      partition_point(All, [&](auto &Use) { return Use.Member <= Member; })};
}

void Layouts::findSharedBlocks() {
  // Without the extension, a block there is a struct like any other.
  if (none_of(R.SPV.section(spv::Section::Extensions),
              [](const spv::Instruction &I) {
                return I.string(0) ==
                       "SPV_KHR_workgroup_memory_explicit_layout";
              }))
    return;
  bool HasOthers = false;
  for (const spv::Instruction &I : R.SPV.section(spv::Section::Globals)) {
    const spv::Instruction *Pointer = R.SPV.find(I.Type, Op::TypePointer);
    if (I.Opcode != Op::Variable || !Pointer ||
        I.as<StorageClass>(0) != StorageClass::Workgroup)
      continue;
    R.Current = &I;
    (isBlock(R, (*Pointer)[1]) ? HasSharedBlocks : HasOthers) = true;
    if (HasSharedBlocks && HasOthers)
      R.Diags.unsupported("Workgroup blocks and other Workgroup variables are "
                          "not supported in one module; --spirv-kernel chooses "
                          "one entry point");
  }
}

bool Layouts::isExplicit(StorageClass Class) const {
  if (Class == StorageClass::Workgroup)
    return HasSharedBlocks;
  return is_contained({StorageClass::StorageBuffer, StorageClass::Uniform,
                       StorageClass::PushConstant,
                       StorageClass::PhysicalStorageBuffer},
                      Class);
}

/// Turns a report into an empty optional. A Failure that is returned as it is
/// would convert to a Step of zeros.
static std::nullopt_t none(Diagnostics::Failure) { return std::nullopt; }

std::optional<Step> Layouts::member(spv::Id Struct, uint64_t Member) {
  Layout Part{spv::memberOf(R.SPV, Struct, Member)};
  if (!Part.Type)
    return none(R.Diags.invalid("an index does not select a member"));
  std::optional<spv::Word> Offset;
  for (const spv::DecorationUse &Use : decorationsOf(R, Struct, Member)) {
    if (Use.kind() == Decoration::Offset)
      Offset = Use.parameters()[0];
    else if (Use.kind() == Decoration::MatrixStride)
      Part.MatrixStride = Use.parameters()[0];
    Part.IsRowMajor |= Use.kind() == Decoration::RowMajor;
  }
  if (!Offset)
    return none(
        R.Diags.invalid("member {0} of %{1} has no Offset", Member, Struct));
  return Step{Part, *Offset};
}

std::optional<Step> Layouts::step(const Layout &Whole, uint64_t Member) {
  const spv::Instruction &T = *R.SPV.find(Whole.Type);
  if (T.Opcode == Op::TypeStruct)
    return member(Whole.Type, Member);
  if (T.Opcode == Op::TypeVector)
    return Step{{T[0]}, Whole.LaneStride ? Whole.LaneStride : sizeOf({T[0]})};

  if (T.Opcode == Op::TypeMatrix) {
    if (!Whole.MatrixStride)
      return none(R.Diags.unsupported(
          "the MatrixStride of %{0} is not known through this pointer",
          Whole.Type));
    if (!Whole.IsRowMajor)
      return Step{{T[0]}, Whole.MatrixStride};
    Layout Column{T[0], 0, false, Whole.MatrixStride};
    return Step{Column, sizeOf({(*R.SPV.find(T[0]))[0]})};
  }

  if (T.Opcode != Op::TypeArray && T.Opcode != Op::TypeRuntimeArray)
    return none(R.Diags.invalid("an index does not select a member"));
  std::optional<spv::Word> Stride =
      R.Decorations.value(Whole.Type, Decoration::ArrayStride);
  if (!Stride)
    return none(
        R.Diags.invalid("the array %{0} has no ArrayStride", Whole.Type));
  return Step{{T[0], Whole.MatrixStride, Whole.IsRowMajor}, *Stride};
}

/// Recursion follows the nesting of the type, which is limited.
uint64_t Layouts::sizeOf(const Layout &L) {
  Type *T = R.Types.get(L.Type);
  if (!R.Types.sized(T))
    return 0;
  // "Offset and Stride Assignment", in the Vulkan specification.
  if (T->isIntegerTy(1))
    return 4;
  if (!T->isAggregateType() && !T->isVectorTy())
    return R.M.getDataLayout().getTypeStoreSize(T);

  uint64_t Count = memberCount(T);
  if (!T->isStructTy()) {
    std::optional<Step> Last = Count ? step(L, 0) : std::nullopt;
    return Last ? SaturatingMultiplyAdd(Count - 1, Last->Bytes,
                                        sizeOf(Last->Part))
                : 0;
  }
  if (auto Known = StructSizes.find(L.Type); Known != StructSizes.end())
    return Known->second;
  uint64_t Size = 0;
  for (uint64_t Member : seq(Count))
    if (std::optional<Step> Each = step(L, Member))
      Size = std::max(Size, SaturatingAdd(Each->Bytes, sizeOf(Each->Part)));
  return StructSizes[L.Type] = Size;
}

Layout Layouts::pointee(spv::Id Pointer) const {
  Layout L = Pointees.lookup(Pointer);
  L.Type = (*R.SPV.typeOf(Pointer))[1];
  return L;
}

void Layouts::setPointee(spv::Id Pointer, const Layout &L) {
  if (L.MatrixStride || L.LaneStride)
    Pointees[Pointer] = L;
}

void Layouts::checkUses(ArrayRef<spv::Instruction> Body) {
  if (Pointees.empty())
    return;
  for (const spv::Instruction &I : Body) {
    ArrayRef<spv::Word> Passed;
    if (I.Opcode == Op::Store)
      Passed = I.from(1).take_front();
    else if (I.Opcode == Op::CompositeInsert)
      Passed = I.operands().take_front();
    else if (is_contained({Op::Phi, Op::Select, Op::FunctionCall,
                           Op::ReturnValue, Op::CompositeConstruct},
                          I.Opcode))
      Passed = I.operands();
    R.Current = &I;
    for (spv::Id Ref : Passed)
      if (Pointees.lookup(Ref).LaneStride)
        R.Diags.unsupported("a pointer to a column of a row-major matrix can "
                            "only be accessed, and not passed on");
  }
}
