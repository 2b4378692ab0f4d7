//===- Handles.cpp - Images and samplers as descriptors -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Handles.h"

#include "Legalize/Bodies.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::AccessQualifier;
using spv::Op;
using spv::Reflection;

TargetExtType *vulkan::handleTypeOf(const Value *V) {
  const auto *Parameter = dyn_cast<Argument>(V);
  if (!Parameter || !isKernel(*Parameter->getParent()))
    return nullptr;
  if (auto *Own = dyn_cast<TargetExtType>(V->getType()))
    return Own;
  const auto *Access =
      find(AccessQualifierNames,
           argumentString(*Parameter, "kernel_arg_access_qual"));
  return opaqueTypeFromSourceName(
      V->getContext(), argumentString(*Parameter, "kernel_arg_base_type"),
      Access == std::end(AccessQualifierNames)
          ? AccessQualifier::ReadOnly
          : static_cast<AccessQualifier>(Access - AccessQualifierNames));
}

bool vulkan::mustBeNormalised(const Argument &Sampler) {
  return any_of(Sampler.users(), [](const User *U) {
    return takesSampler(U) &&
           needsNormalised(*ImageType::of(handleTypeOf(U->getOperand(0))));
  });
}

/// The type of a component of the texels that \p Use moves, if it moves any,
/// and whether they are signed. That moves from the call to the image's type.
static std::pair<Type *, bool> takeTexelType(CallInst &Use) {
  Op Opcode = opcodeOf(&Use);
  if (Opcode >= Op::ImageQueryFormat)
    return {};
  unsigned MaskAt = spv::imageMaskIndex(Opcode) + takesSampler(&Use);
  auto *Mask = cast<ConstantInt>(Use.getArgOperand(MaskAt));
  constexpr uint64_t Signed = spv::word(spv::ImageOperands::SignExtend);
  Use.setArgOperand(MaskAt, ConstantInt::get(Mask->getType(),
                                             Mask->getZExtValue() & ~Signed));
  Value *Texel = Opcode == Op::ImageWrite ? Use.getArgOperand(2) : &Use;
  return {Texel->getType()->getScalarType(),
          (Mask->getZExtValue() & Signed) != 0};
}

static Reflection bindImage(Argument &Handle, const ImageType &Image,
                            Resource Where) {
  bool IsSampled = Image.Access == AccessQualifier::ReadOnly;
  Where.Detail = spv::word(Image.Dimension);
  Where.Handle = (IsSampled ? Resource::SampledImage : Resource::StorageImage) |
                 (Image.Arrayed ? Resource::Arrayed : 0) |
                 (Image.Multisampled ? Resource::Multisampled : 0) |
                 (Image.Depth ? Resource::Depth : 0);
  if (IsSampled)
    Where.Flags = 0;
  else if (Image.Access == AccessQualifier::WriteOnly)
    Where.Flags |= Resource::WriteOnly;

  SmallVector<CallInst *> Queries;
  SmallMapVector<std::pair<Type *, unsigned>, SmallVector<CallInst *>, 2>
      ByTexel;
  for (User *U : Handle.users())
    if (opcodeOf(U) != Op::Nop) {
      auto Texel = takeTexelType(*cast<CallInst>(U));
      (Texel.first ? ByTexel[Texel] : Queries).push_back(cast<CallInst>(U));
    }
  // A query takes any type, but the image's format may suit only one.
  if (ByTexel.empty())
    ByTexel[{Type::getFloatTy(Handle.getContext()), false}] = Queries;
  else
    append_range(ByTexel.front().second, Queries);
  for (auto &[Texel, Uses] : ByTexel) {
    Resource View = Where;
    View.Handle |= Texel.second ? Resource::SignedTexels : 0;
    GlobalVariable *Variable = View.declare(*Handle.getParent()->getParent(),
                                            Texel.first, Handle.getName());
    for (CallInst *Use : Uses)
      Use->setArgOperand(0, Variable);
  }
  if (Image.Dimension == spv::Dim::Buffer)
    return IsSampled ? Reflection::ArgumentUniformTexelBuffer
                     : Reflection::ArgumentStorageTexelBuffer;
  return IsSampled ? Reflection::ArgumentSampledImage
                   : Reflection::ArgumentStorageImage;
}

Reflection vulkan::bindHandle(Argument &Handle, Resource Where) {
  Where.Class = spv::StorageClass::UniformConstant;
  if (std::optional<ImageType> Image = ImageType::of(handleTypeOf(&Handle)))
    return bindImage(Handle, *Image, Where);
  Where.Flags = 0;
  Where.Handle = Resource::Sampler;
  GlobalVariable *Variable =
      Where.declare(*Handle.getParent()->getParent(),
                    Type::getInt32Ty(Handle.getContext()), Handle.getName());
  for (User *U : make_early_inc_range(Handle.users()))
    if (takesSampler(U))
      U->setOperand(1, Variable);
  return Reflection::ArgumentSampler;
}
