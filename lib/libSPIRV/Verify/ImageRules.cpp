//===- ImageRules.cpp - Rules for images ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These rest on "Image Instructions" and "Image Operands" in the SPIR-V
// specification, and on OpTypeImage in "Type-Declaration Instructions".
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/OperandWalker.h"
#include "libSPIRV/Verify/Rules.h"

namespace llvm::spirv::spv::verify {

namespace {

/// The operands of OpTypeImage.
struct ImageInfo {
  explicit ImageInfo(ArrayRef<Word> Operands)
      : Texel(Operands[0]), Shape(static_cast<Dim>(Operands[1])),
        Depth(Operands[2]), Arrayed(Operands[3]), Multisampled(Operands[4]),
        Sampled(Operands[5]) {}
  /// \p T is the type of an image or of a sampled image.
  ImageInfo(const Facts &Known, const TypeInfo &T)
      : ImageInfo((Image.holds(T) ? T : Known.type(T.Operands[0])).Operands) {}

  /// The number of coordinates within one layer.
  Word rank() const {
    if (Shape == Dim::Dim1D || Shape == Dim::Buffer)
      return 1;
    return Shape == Dim::Dim3D || Shape == Dim::Cube ? 3 : 2;
  }
  bool hasLevels() const { return Shape <= Dim::Cube && !Multisampled; }

  /// Values of Sampled. Zero leaves it open until the kernel runs.
  enum { WithSampler = 1, WithoutSampler = 2 };

  Id Texel;
  Dim Shape;
  Word Depth, Arrayed, Multisampled, Sampled;
};

} // namespace

Fault imageType(const Subject &S) {
  ImageInfo Info(S.Operands);
  return unless(Info.Depth <= 2 && Info.Arrayed <= 1 &&
                    Info.Multisampled <= 1 && Info.Sampled <= 2,
                "an image type has a parameter that is out of range");
}

Fault sampledImageType(const Subject &S) {
  return unless(ImageInfo(S.Known, S.named(0)).Sampled !=
                    ImageInfo::WithoutSampler,
                "the image is not for use with a sampler");
}

Fault joinsImage(const Subject &S) {
  return unless(S.Result.Operands[0] == S.type(0).Ref,
                "the result must hold the operand's type of image");
}

Fault extractsImage(const Subject &S) {
  return unless(S.type(0).Operands[0] == S.Result.Ref,
                "the result must be the operand's type of image");
}

/// Checks the mask of image operands, and its parameters.
static Fault imageOperands(const Subject &S, const ImageInfo &Info,
                           const TypeInfo &Texel) {
  size_t Next = imageMaskIndex(S.Opcode);
  Word Mask = S[Next++];
  bool Samples = S.Opcode == Op::ImageSampleExplicitLod;
  bool HasLod = hasBit(Mask, ImageOperands::Lod);
  bool HasGrad = hasBit(Mask, ImageOperands::Grad);
  auto TakePerAxis = [&](Expect Expected) {
    const TypeInfo &T = S.type(Next++);
    return Expected.holds(T) && T.components() == Info.rank();
  };

  if (Samples ? HasLod == HasGrad : HasGrad)
    return "sampling takes either Lod or Grad, and nothing else takes Grad";
  // cl_khr_mipmap_image, in the OpenCL environment, gives reads and writes Lod.
  if (HasLod &&
      !((Samples ? Float32 : Int32).holds(S.type(Next++)) && Info.hasLevels()))
    return "Lod must be a 32-bit number, for an image that has levels";
  if (HasGrad &&
      !(TakePerAxis(Float32 | OrVector) && TakePerAxis(Float32 | OrVector)))
    return "Grad must be two sets of 32-bit floats, one for each axis";
  if (hasBit(Mask, ImageOperands::ConstOffset) &&
      !(S.Known.isConstant(S[Next]) && TakePerAxis(Int32s)))
    return "ConstOffset must be a 32-bit constant for each axis";
  if (hasBit(Mask, ImageOperands::Offset) && !TakePerAxis(Int32s))
    return "Offset must be a 32-bit integer for each axis";
  if (Mask & word(ImageOperands::Bias, ImageOperands::ConstOffsets,
                  ImageOperands::Offsets))
    return "an image operand is for another instruction";
  if (hasBit(Mask, ImageOperands::Sample) != (Info.Multisampled != 0) ||
      (Info.Multisampled && (Samples || !Int32.holds(S.type(Next++)))))
    return "a multisampled image, and no other, is accessed by a 32-bit Sample";
  Word Extension =
      Mask & word(ImageOperands::SignExtend, ImageOperands::ZeroExtend);
  return unless(!Extension || (isPowerOf2_32(Extension) && Ints.holds(Texel)),
                "only integers are extended, and in one way");
}

/// The first two operands are an image and a coordinate.
static Fault accessesTexel(const Subject &S, const TypeInfo &Texel) {
  ImageInfo Info(S.Known, S.type(0));
  const TypeInfo &Stated = S.Known.type(Info.Texel);
  if (!Void.holds(Stated) && Stated != S.Known.scalarOf(Texel))
    return "the texel must have the image's sampled type";
  if (S.type(1).components() < Info.rank() + Info.Arrayed ||
      S.type(1).Width != 32)
    return "the coordinate needs a 32-bit component for each dimension";
  return imageOperands(S, Info, Texel);
}

Fault imageSample(const Subject &S) {
  return S.Result.Lanes == 4 ? accessesTexel(S, S.Result)
                             : "the result must have four components";
}

Fault imageFetch(const Subject &S) {
  return ImageInfo(S.Known, S.type(0)).Sampled == ImageInfo::WithSampler
             ? imageSample(S)
             : "the image must be declared for use with a sampler";
}

static Fault accessesStorage(const Subject &S, const TypeInfo &Texel) {
  return ImageInfo(S.Known, S.type(0)).Sampled != ImageInfo::WithSampler
             ? accessesTexel(S, Texel)
             : "the image is only for use with a sampler";
}

Fault imageRead(const Subject &S) { return accessesStorage(S, S.Result); }

Fault imageWrite(const Subject &S) {
  // The access qualifier is optional, and follows the format.
  ArrayRef<Word> Access = S.type(0).Operands.drop_front(7);
  return Access.equals(word(AccessQualifier::ReadOnly))
             ? "the image is read-only"
             : accessesStorage(S, S.type(2));
}

Fault imageSize(const Subject &S) {
  ImageInfo Info(S.Known, S.type(0));
  bool Suits =
      S.Opcode == Op::ImageQuerySizeLod
          ? Info.hasLevels() && S.type(1).Width == 32
          : !Info.hasLevels() || Info.Sampled != ImageInfo::WithSampler;
  if (!Suits)
    return "an image with levels, and no other, is asked by a 32-bit level";
  Word Extents = Info.Shape == Dim::Cube ? 2 : Info.rank();
  return unless(S.Result.components() == Extents + Info.Arrayed,
                "the result needs a component for each dimension");
}

Fault imageLevels(const Subject &S) {
  return unless(ImageInfo(S.Known, S.type(0)).Shape <= Dim::Cube,
                "that kind of image has no levels");
}

Fault imageSamples(const Subject &S) {
  ImageInfo Info(S.Known, S.type(0));
  return unless(Info.Shape == Dim::Dim2D && Info.Multisampled,
                "the image must be two-dimensional and multisampled");
}

} // namespace llvm::spirv::spv::verify
