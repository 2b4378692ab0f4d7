//===- Images.cpp - Write image and sampler functions ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families/Images.h"
#include "Mapping/Metadata.h"
#include "Mapping/OpaqueTypes.h"
#include "Writer/Builtins/BuiltinCall.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::ImageOperands;
using spv::Op;

namespace {
struct ImageArgument : ImageType {
  Val Handle;
};
} // namespace

/// The first argument, if it is an image.
static std::optional<ImageArgument> imageOf(const BuiltinCall &C) {
  Val Handle = C.size() ? C.value(0) : Val();
  if (!Handle.Ty || opaqueOpcodeOf(Handle.Ty) != Op::TypeImage)
    return std::nullopt;
  std::optional<ImageType> Image = ImageType::of(Handle.Ty);
  return Image ? std::optional(ImageArgument{*Image, Handle}) : std::nullopt;
}

spv::Word spirv::texelExtension(const BuiltinCall &C, ScalarType::Class Texel) {
  if (Texel != ScalarType::Signed && Texel != ScalarType::Unsigned)
    return 0;
  auto Bit = Texel == ScalarType::Signed ? ImageOperands::SignExtend
                                         : ImageOperands::ZeroExtend;
  return C.FW.W.Opts.Policy.allows(Bit) ? spv::word(Bit) : 0;
}

/// The image operands that the function's name and the call's metadata give.
static spv::Word impliedMask(const BuiltinCall &C) {
  spv::Word Mask = 0;
  if (C.Info.Name.ends_with("i"))
    Mask = texelExtension(C, C.Info.Name.ends_with("ui") ? ScalarType::Unsigned
                                                         : ScalarType::Signed);
  if (C.Call.hasMetadata(NontemporalMetadata) &&
      C.FW.W.Opts.Policy.allows(ImageOperands::Nontemporal))
    Mask |= spv::word(ImageOperands::Nontemporal);
  return Mask;
}

static spv::Words imageOperands(spv::Word Mask,
                                const spv::Words &Parameters = {}) {
  return Mask ? spv::Words(Mask, Parameters) : spv::Words();
}

/// The bits of a sampler literal, which may be kept in a constant.
static const ConstantInt *samplerBits(const Value *V) {
  if (const auto *Load = dyn_cast<LoadInst>(V)) {
    const auto *Global = dyn_cast<GlobalVariable>(Load->getPointerOperand());
    if (Global && Global->isConstant() && Global->hasDefinitiveInitializer())
      V = Global->getInitializer();
  }
  return dyn_cast<ConstantInt>(V);
}

Val spirv::writeSampler(const BuiltinCall &C) {
  const ConstantInt *Bits = C.size() == 1 ? samplerBits(C.operand(0)) : nullptr;
  if (!Bits)
    return C.FW.Diags.unsupported(
        "a sampler is not initialised with a constant");
  return C.FW.W.Constants.sampler(Bits->getLimitedValue());
}

/// The forms are (image, sampler, coordinates) and then a level of detail, two
/// gradients or nothing.
static Val writeSampledRead(const BuiltinCall &C, Val Image, Val Sampler,
                            Type *Texel) {
  FunctionWriter &FW = C.FW;
  const auto *T = cast<TargetExtType>(Image.Ty);
  Val Sampled = FW.emit(Op::SampledImage,
                        getOpaqueType(T->getContext(), Op::TypeSampledImage,
                                      T->type_params(), T->int_params()),
                        {Image, Sampler});
  spv::Words Operands(
      Sampled, C.value(2),
      impliedMask(C) |
          spv::word(C.size() == 5 ? ImageOperands::Grad : ImageOperands::Lod));
  for (unsigned I : seq(3U, C.size())) {
    // OpenCL C passes a gradient of three components in a vector of four.
    Val Detail = C.value(I);
    if (lanesOf(Detail.Ty) == 4)
      Detail = FW.emit(Op::VectorShuffle,
                       FixedVectorType::get(Detail.Ty->getScalarType(), 3),
                       {Detail, Detail, 0, 1, 2});
    Operands << Detail;
  }
  if (C.size() == 3)
    Operands << FW.constant(Type::getFloatTy(T->getContext()), 0);

  // A sample has four components even from a depth image.
  if (Texel->isVectorTy())
    return FW.emit(Op::ImageSampleExplicitLod, Texel, Operands);
  Val Sample = FW.emit(Op::ImageSampleExplicitLod,
                       FixedVectorType::get(Texel, 4), Operands);
  return FW.emit(Op::CompositeExtract, Texel, {Sample, 0});
}

Val spirv::writeReadImage(const BuiltinCall &C) {
  std::optional<ImageArgument> Image = imageOf(C);
  Type *Texel = C.resultType();
  if (!Image)
    return C.mismatch();

  // SPIR 1.2 passes a sampler as its bits.
  bool NamesSampler = C.Info.Parameters.size() > 1 &&
                      C.Info.Parameters[1].Name == "ocl_sampler";
  const ConstantInt *Bits = NamesSampler ? samplerBits(C.operand(1)) : nullptr;
  Val Second =
      Bits ? C.FW.W.Constants.sampler(Bits->getLimitedValue()) : C.value(1);
  if (opaqueOpcodeOf(Second.Ty) == Op::TypeSampler && C.size() > 2)
    return writeSampledRead(C, Image->Handle, Second, Texel);
  if (NamesSampler || C.size() > 3)
    return C.mismatch();

  spv::Word Mask = impliedMask(C);
  spv::Words Parameters;
  if (C.size() == 3) {
    Mask |= spv::word(Image->Multisampled ? ImageOperands::Sample
                                          : ImageOperands::Lod);
    Parameters << C.value(2);
  }
  return C.emit(Op::ImageRead,
                {Image->Handle, Second, imageOperands(Mask, Parameters)});
}

Val spirv::writeWriteImage(const BuiltinCall &C) {
  std::optional<ImageArgument> Image = imageOf(C);
  if (!Image)
    return C.mismatch();
  // A level of detail comes before the texel.
  spv::Word Mask = impliedMask(C);
  spv::Words Parameters;
  if (C.size() == 4) {
    Mask |= spv::word(ImageOperands::Lod);
    Parameters << C.value(2);
  }
  return C.emit(Op::ImageWrite,
                {Image->Handle, C.value(1), C.value(C.size() - 1),
                 imageOperands(Mask, Parameters)});
}

Val spirv::writeImageSize(const BuiltinCall &C) {
  FunctionWriter &FW = C.FW;
  std::optional<ImageArgument> Image = imageOf(C);
  Type *Result = C.resultType();
  if (!Image)
    return C.mismatch();

  // The query gives each extent, and then the number of layers.
  unsigned Rank = Image->rank(), Count = Rank + Image->Arrayed;
  Type *Element = Result->getScalarType();
  Type *T = Count == 1 ? Element : FixedVectorType::get(Element, Count);
  Val Sizes =
      Image->hasLevels()
          ? FW.emit(Op::ImageQuerySizeLod, T, {Image->Handle, FW.u32(0)})
          : FW.emit(Op::ImageQuerySize, T, Image->Handle);

  if (C.Info.Name == "get_image_dim") {
    if (Rank == 1 || lanesOf(Result) != PowerOf2Ceil(Rank))
      return C.mismatch();
    if (T == Result)
      return Sizes;
    // The fourth lane for a 3D image is zero.
    spv::Words Operands(Sizes, FW.W.Constants.null(T));
    for (unsigned Lane : seq(lanesOf(Result)))
      Operands << Lane;
    return FW.emit(Op::VectorShuffle, Result, Operands);
  }
  unsigned Lane = find(ImageExtents, C.Info.Name) - ImageExtents;
  bool WantsLayers = Lane == std::size(ImageExtents);
  if (WantsLayers ? !Image->Arrayed : Lane >= Rank)
    return C.mismatch();
  if (Count == 1)
    return Sizes;
  return FW.emit(Op::CompositeExtract, Element,
                 {Sizes, WantsLayers ? Rank : Lane});
}

Val spirv::writeChannelQuery(const BuiltinCall &C) {
  const ChannelQueryRow &Row = ChannelQueries[C.Info.Number];
  std::optional<ImageArgument> Image = imageOf(C);
  if (!Image)
    return C.mismatch();
  Val Query = C.FW.emit(Row.Opcode, C.int32Type(), Image->Handle);
  return C.FW.emit(Op::IAdd, Query.Ty, {Query, C.FW.u32(Row.Offset)});
}
