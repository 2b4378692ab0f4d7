//===- Resources.cpp - Write a shader's variables -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The rules are those of "Shader Resource Interface", in the Vulkan
// specification.
//
//===----------------------------------------------------------------------===//

#include "Writer/Vulkan/Resources.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::Decoration;
using spv::Id;
using spv::Op;
using spv::Section;
using spv::StorageClass;

static constexpr std::pair<Resource::Flag, Decoration> FlagDecorations[] = {
    {Resource::ReadOnly, Decoration::NonWritable},
    {Resource::WriteOnly, Decoration::NonReadable},
    {Resource::Aliased, Decoration::Aliased},
    {Resource::Restrict, Decoration::Restrict},
    {Resource::Coherent, Decoration::Coherent},
};

Id ResourceWriter::pointerTo(StorageClass Class, Id Pointee) {
  return W.SPV.intern(Op::TypePointer, 0, {Class, Pointee});
}

Id ResourceWriter::lengthOf(const Resource &R, const ArrayType &T) {
  Val Length = W.Constants.u32(T.getNumElements());
  auto Compute = [&](Op Opcode, Id Left, Id Right) {
    return W.SPV.intern(Op::SpecConstantOp, W.Types.get(Length.Ty),
                        {Opcode, Left, Right});
  };
  for (spv::Word SpecId : R.SpecIds) {
    uint64_t Size = W.M.getDataLayout().getTypeStoreSize(T.getElementType());
    Id Bytes = W.Constants.specialisable(SpecId, Length.Ty, APInt(32, 1));
    Id Granules = Compute(
        Op::UDiv, Compute(Op::IAdd, Bytes, W.Constants.u32(R.Detail - 1)),
        W.Constants.u32(R.Detail));
    Length.Ref =
        Compute(Op::IAdd, Length,
                Compute(Op::IMul, Granules, W.Constants.u32(R.Detail / Size)));
  }
  return Length;
}

Id ResourceWriter::handleType(const Resource &R, Type *Texel) {
  if (R.Handle & Resource::Sampler)
    return W.SPV.intern(Op::TypeSampler, 0, {});
  auto Has = [&](Resource::HandleFlag Flag) { return (R.Handle & Flag) != 0; };
  return W.SPV.intern(
      Op::TypeImage, 0,
      {Has(Resource::SignedTexels) ? W.SPV.intern(Op::TypeInt, 0, {32, 1})
                                   : W.Types.get(Texel),
       R.Detail, Has(Resource::Depth), Has(Resource::Arrayed),
       Has(Resource::Multisampled), Has(Resource::SampledImage) ? 1 : 2,
       spv::ImageFormat::Unknown});
}

/// Types that have a layout are the block's own, since no other memory may use
/// them.
Id ResourceWriter::blockOf(const Resource &R, Type *Held) {
  Id Member = 0;
  if (auto *Array = dyn_cast<ArrayType>(Held)) {
    spv::Words Operands(W.Types.get(Array->getElementType()));
    if (Array->getNumElements())
      Operands << lengthOf(R, *Array);
    Member = W.SPV.add(Section::Globals,
                       Array->getNumElements() ? Op::TypeArray
                                               : Op::TypeRuntimeArray,
                       0, Operands);
    W.SPV.decorate(Member, {Decoration::ArrayStride,
                            W.M.getDataLayout()
                                .getTypeStoreSize(Array->getElementType())
                                .getFixedValue()});
  } else {
    Member = W.Types.get(Held);
  }
  Id Block = W.SPV.add(Section::Globals, Op::TypeStruct, 0, Member);
  W.SPV.decorate(Block, Decoration::Block);
  W.SPV.add(Section::Annotations, Op::MemberDecorate, 0,
            {Block, 0, Decoration::Offset, 0});
  if (R.Class == StorageClass::PhysicalStorageBuffer &&
      (R.Flags & Resource::Coherent))
    W.SPV.add(Section::Annotations, Op::MemberDecorate, 0,
              {Block, 0, Decoration::Coherent});
  return Block;
}

ResourceWriter::Written ResourceWriter::write(const GlobalVariable &Global) {
  Written V{*Resource::of(&Global)};
  const Resource &R = V.R;
  Type *Held = Global.getValueType();
  bool IsPhysical = R.Class == StorageClass::PhysicalStorageBuffer;
  bool IsDescriptor = R.Handle || R.Class == StorageClass::StorageBuffer ||
                      R.Class == StorageClass::Uniform;
  V.IsBlock = !R.Handle && (IsDescriptor || IsPhysical ||
                            R.Class == StorageClass::PushConstant);
  V.IsIndexed = !IsPhysical && (Held->isArrayTy() || Held->isVectorTy());
  V.Element = W.Types.get(V.IsIndexed ? memberType(Held, 0) : Held);
  if (R.Handle)
    V.Held = handleType(R, Held);
  else if (V.IsBlock)
    V.Held = blockOf(R, Held);
  else if (!R.SpecIds.empty())
    V.Held = W.SPV.intern(Op::TypeArray, 0,
                          {V.Element, lengthOf(R, *cast<ArrayType>(Held))});
  else
    V.Held = W.Types.get(Held);
  V.Ref = pointerTo(R.Class, V.Held);
  if (IsPhysical)
    return V;

  V.Ref = W.SPV.add(Section::Globals, Op::Variable, V.Ref, R.Class);
  StringRef Name = Global.getName();
  Name.consume_front(Prefix);
  W.SPV.name(V.Ref, Name);
  if (R.Class == StorageClass::Input)
    W.SPV.decorate(V.Ref, {Decoration::BuiltIn, R.Detail});
  if (IsDescriptor) {
    W.SPV.decorate(V.Ref, {Decoration::DescriptorSet, R.Set});
    W.SPV.decorate(V.Ref, {Decoration::Binding, R.Binding});
  }
  for (auto [Flag, What] : FlagDecorations)
    if (R.Flags & Flag)
      W.SPV.decorate(V.Ref, What);
  return V;
}

ResourceWriter::Written ResourceWriter::get(FunctionWriter &FW,
                                            const GlobalVariable &Global) {
  auto It = Known.find(&Global);
  if (It == Known.end())
    It = Known.try_emplace(&Global, write(Global)).first;
  const Written &V = It->second;
  if (V.R.Class == StorageClass::Input)
    FW.Info.Inputs.insert(V.Ref);
  else if (V.R.Class != StorageClass::PhysicalStorageBuffer)
    FW.Info.OwnVariables.insert(V.Ref);
  return V;
}

Id ResourceWriter::use(FunctionWriter &FW, const Value *Variable,
                       ArrayRef<const Value *> &Rest) {
  auto Take = [&] { return std::exchange(Rest, Rest.drop_front()).front(); };
  if (const auto *Slot = dyn_cast<AllocaInst>(Variable))
    return W.SPV.emit(
        Op::AccessChain,
        pointerTo(StorageClass::Function,
                  W.Types.get(Slot->getAllocatedType()->getArrayElementType())),
        {FW.value(Slot), FW.value(Take())});

  Written V = get(FW, *cast<GlobalVariable>(Variable));
  if (V.R.Handle) {
    Id Handle = W.SPV.emit(Op::Load, V.Held, V.Ref);
    if (Rest.empty() || !Rest.front()->getType()->isPointerTy())
      return Handle;
    const Value *Sampler = Take();
    return W.SPV.emit(Op::SampledImage,
                      W.SPV.intern(Op::TypeSampledImage, 0, V.Held),
                      {Handle, use(FW, Sampler, Rest)});
  }
  const Value *Index = Take();
  spv::Words Chain(V.R.Class == StorageClass::PhysicalStorageBuffer
                       ? W.SPV.emit(Op::ConvertUToPtr, V.Ref, FW.value(Index))
                       : V.Ref);
  if (V.IsBlock)
    Chain << FW.u32(0);
  if (V.IsIndexed)
    Chain << FW.value(Index);
  return Chain.size() == 1 ? V.Ref
                           : W.SPV.emit(Op::AccessChain,
                                        pointerTo(V.R.Class, V.Element), Chain);
}

Id ResourceWriter::signedTexelOf(const Value *Image) {
  auto It = Known.find(dyn_cast<GlobalVariable>(Image));
  if (It == Known.end() || !(It->second.R.Handle & Resource::SignedTexels))
    return 0;
  return W.SPV.intern(Op::TypeVector, 0,
                      {W.SPV.intern(Op::TypeInt, 0, {32, 1}), 4});
}
