//===- Images.cpp - Read, write and measure images ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan samples only at coordinates that are floats, and samples volumes and
// arrays only at normalised ones. The image and the sampler stay operands here;
// the pass Interface binds them.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families/Images.h"
#include "Legalize/Vulkan/Handles.h"
#include "Legalize/Vulkan/Library/Call.h"
#include "Legalize/Vulkan/Precision.h"
#include "Support/Table.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::ImageOperands;
using spv::Op;
using spv::Reflection;

namespace {
/// What a call asks for, whichever spelling it has.
struct Request {
  Value *Image = nullptr, *Sampler = nullptr;
  ImageType Shape;
  Value *Coordinates = nullptr;
  /// A level, a sample, two gradients or nothing.
  ArrayRef<Value *> Details;
  bool IsSigned = false;

  bool isSampled() const {
    return Shape.Access == spv::AccessQualifier::ReadOnly;
  }
  unsigned axes() const { return Shape.rank() + Shape.Arrayed; }
};
} // namespace

static Op builtinOpcode(const Value *V) {
  const auto *Call = dyn_cast<CallInst>(V);
  const Function *F = Call ? Call->getCalledFunction() : nullptr;
  std::optional<Builtin> Info =
      F ? classifyBuiltin(*F, /*IsOpenCL=*/false) : std::nullopt;
  return Info ? Info->opcode() : Op::Nop;
}

/// An argument of the kernel, the bits of a literal, or null.
static Value *samplerOf(LibraryCall &X, Value *V) {
  if (const Type *Handle = handleTypeOf(V))
    return opaqueOpcodeOf(Handle) == Op::TypeSampler ? V : nullptr;
  SmallVector<spv::Word, 3> Numbers;
  for (Value *Part : builtinOpcode(V) == Op::ConstantSampler
                         ? Values(cast<CallInst>(V)->args())
                         : Values{V})
    if (auto *Number = dyn_cast<ConstantInt>(Part))
      Numbers.push_back(Number->getLimitedValue());
    else
      return nullptr;
  if (Numbers.size() == 1)
    return X.B.getInt32(SamplerLiteral::fromBits(Numbers[0]).bits());
  return Numbers.size() == 3
             ? X.B.getInt32(
                   SamplerLiteral{Numbers[0], Numbers[1], Numbers[2]}.bits())
             : nullptr;
}

static std::optional<Request> requestFor(LibraryCall &X, Value *Image,
                                         Value *Sampler) {
  if (builtinOpcode(Image) == Op::SampledImage &&
      cast<CallInst>(Image)->arg_size() == 2) {
    Sampler = cast<CallInst>(Image)->getArgOperand(1);
    Image = cast<CallInst>(Image)->getArgOperand(0);
  }
  const Type *Handle = handleTypeOf(Image);
  std::optional<ImageType> Shape =
      Handle ? ImageType::of(Handle) : std::nullopt;
  Request R{Image, Sampler ? samplerOf(X, Sampler) : nullptr,
            Shape.value_or(ImageType())};
  if (Shape && !Sampler == !R.Sampler)
    return R;
  X.Diag.unsupported(
      "in Vulkan an image or a sampler must be an argument of the "
      "kernel or a literal, and cannot be chosen at run time");
  return std::nullopt;
}

static Value *laneOf(LibraryCall &X, Value *V, unsigned Lane) {
  return V->getType()->isVectorTy() ? X.lane(V, Lane) : V;
}

static Value *joined(LibraryCall &X, unsigned Lanes, Type *Element,
                     function_ref<Value *(unsigned)> Lane) {
  return Lanes == 1 ? Lane(0)
                    : X.vector(FixedVectorType::get(Element, Lanes), Lane);
}

static Value *leading(LibraryCall &X, Value *V, unsigned Lanes) {
  return joined(X, Lanes, V->getType()->getScalarType(),
                [&](unsigned Lane) { return laneOf(X, V, Lane); });
}

/// Each extent, and then the number of layers.
static Value *sizeOf(LibraryCall &X, const Request &R, Value *Level = nullptr) {
  Type *Ty = X.B.getInt32Ty();
  Ty = R.axes() == 1 ? Ty : FixedVectorType::get(Ty, R.axes());
  if (R.isSampled() && R.Shape.hasLevels())
    return emitInstruction(X.B, Op::ImageQuerySizeLod, Ty,
                           {R.Image, Level ? Level : X.B.getInt32(0)});
  return emitInstruction(X.B, Op::ImageQuerySize, Ty, R.Image);
}

static Value *maskFor(LibraryCall &X, const Request &R, ImageOperands Bit) {
  return X.B.getInt32(
      spv::word(Bit, R.IsSigned ? ImageOperands::SignExtend : Bit));
}

static Value *sample(LibraryCall &X, Request &R, Type *Texel) {
  IRBuilderBase &B = X.B;
  Value *Divides = B.getFalse();
  if (auto *Bits = dyn_cast<ConstantInt>(R.Sampler); !Bits) {
    Divides = B.CreateIsNull(B.CreateAnd(
        emitHostValue(B, Reflection::NormalizedSamplerMaskPushConstant,
                      R.Sampler),
        1));
  } else if (needsNormalised(R.Shape)) {
    Divides = B.CreateIsNull(B.CreateAnd(Bits, 1));
    R.Sampler = B.CreateOr(Bits, 1);
  }
  Value *Size = sizeOf(X, R);
  Value *Place = joined(X, R.axes(), B.getFloatTy(), [&](unsigned Axis) {
    Value *V = laneOf(X, R.Coordinates, Axis);
    bool IsWhole = V->getType()->isIntegerTy();
    V = IsWhole ? B.CreateSIToFP(V, B.getFloatTy()) : V;
    if (Axis == R.Shape.rank())
      return V;
    // An integer names the centre of a texel.
    V = IsWhole ? B.CreateFAdd(V, ConstantFP::get(V->getType(), 0.5)) : V;
    return B.CreateSelect(
        Divides,
        emitQuotient(B, V, B.CreateUIToFP(laneOf(X, Size, Axis), V->getType())),
        V);
  });
  bool HasGradients = R.Details.size() == 2;
  Values Operands = {
      R.Image, R.Sampler, Place,
      maskFor(X, R, HasGradients ? ImageOperands::Grad : ImageOperands::Lod)};
  for (Value *Detail : R.Details)
    Operands.push_back(leading(
        X, Detail, std::min(R.Shape.rank(), scalarsIn(Detail->getType()))));
  if (R.Details.empty())
    Operands.push_back(ConstantFP::getZero(B.getFloatTy()));
  return emitInstruction(B, Op::ImageSampleExplicitLod, Texel, Operands);
}

/// Reads a texel, or writes \p Given if that is not null.
static Value *access(LibraryCall &X, Request &R, Value *Given) {
  IRBuilderBase &B = X.B;
  Type *Ty = Given ? Given->getType() : X.Result,
       *Axes = R.Coordinates->getType();
  bool IsFloat = Ty->isFPOrFPVectorTy();
  if ((!IsFloat && !Ty->isIntOrIntVectorTy()) || lanesOf(Ty) > 4 ||
      Ty->getScalarSizeInBits() > 32 || Ty->getScalarType()->isBFloatTy() ||
      Axes->getScalarSizeInBits() != 32 || scalarsIn(Axes) < R.axes())
    return X.mismatch();
  R.IsSigned &= !IsFloat;
  auto Converted = [&](Value *V, Type *To) {
    return IsFloat ? B.CreateFPCast(V, To) : B.CreateIntCast(V, To, R.IsSigned);
  };
  Type *Component = IsFloat ? B.getFloatTy() : B.getInt32Ty();
  Type *Texel = FixedVectorType::get(Component, 4);
  if (R.Sampler && !Given)
    return Converted(leading(X, sample(X, R, Texel), scalarsIn(Ty)), Ty);

  bool Fetches = R.isSampled() && !Given;
  if (!Fetches && !R.Details.empty() && !R.Shape.Multisampled)
    return X.Diag.unsupported(
        "Vulkan has levels only in images that are read-only");
  Values Operands = {R.Image, leading(X, R.Coordinates, R.axes())};
  if (Given)
    Operands.push_back(X.vector(Texel, [&](unsigned Lane) {
      return Converted(laneOf(X, Given, std::min(Lane, scalarsIn(Ty) - 1)),
                       Component);
    }));
  ImageOperands Bit =
      R.Shape.Multisampled ? ImageOperands::Sample : ImageOperands::None;
  if (Fetches && R.Shape.hasLevels())
    Bit = ImageOperands::Lod;
  Operands.push_back(maskFor(X, R, Bit));
  if (Bit != ImageOperands::None)
    Operands.push_back(R.Details.empty() ? B.getInt32(0) : R.Details.front());
  if (Given)
    return emitInstruction(B, Op::ImageWrite, B.getVoidTy(), Operands);
  Value *Read = emitInstruction(B, Fetches ? Op::ImageFetch : Op::ImageRead,
                                Texel, Operands);
  return Converted(leading(X, Read, scalarsIn(Ty)), Ty);
}

/// In OpenCL C's numbers.
static Value *channels(LibraryCall &X, const Request &R, Op Query) {
  return emitHostValue(
      X.B,
      Query == Op::ImageQueryOrder
          ? Reflection::ImageArgumentInfoChannelOrderPushConstant
          : Reflection::ImageArgumentInfoChannelDataTypePushConstant,
      R.Image);
}

/// The lanes of the size from \p First on, and zeros from \p End on.
static Value *extents(LibraryCall &X, Value *Size, unsigned First,
                      unsigned End) {
  Type *Element = X.Result->getScalarType();
  return joined(X, scalarsIn(X.Result), Element, [&](unsigned Lane) {
    return X.B.CreateZExtOrTrunc(
        First + Lane < End ? laneOf(X, Size, First + Lane) : X.B.getInt32(0),
        Element);
  });
}

Value *vulkan::expandImageBuiltin(LibraryCall &X) {
  bool HasSampler = X.Info.Parameters.size() > 2 &&
                    X.Info.Parameters[1].Name == "ocl_sampler";
  std::optional<Request> R = requestFor(X, X[0], HasSampler ? X[1] : nullptr);
  if (!R)
    return nullptr;
  if (X.Info.Kind == Builtin::ChannelQuery)
    return channels(X, *R, ChannelQueries[X.Info.Number].Opcode);
  if (X.Info.Kind == Builtin::ImageSize) {
    if (X.Info.Name == "get_image_dim")
      return extents(X, sizeOf(X, *R), 0, R->Shape.rank());
    unsigned Axis = find(ImageExtents, X.Info.Name) - ImageExtents;
    return extents(X, sizeOf(X, *R), std::min(Axis, R->Shape.rank()),
                   R->axes());
  }
  bool Writes = X.Info.Kind == Builtin::WriteImage;
  R->IsSigned = X.Info.Name.ends_with("imagei");
  R->Coordinates = X[1 + HasSampler];
  R->Details =
      ArrayRef(X.Operands).drop_front(2 + HasSampler).drop_back(Writes);
  return access(X, *R, Writes ? X.Operands.back() : nullptr);
}

static Value *query(LibraryCall &X, const Request &R) {
  bool HasLevel = X.Opcode == Op::ImageQuerySizeLod;
  if (HasLevel || X.Opcode == Op::ImageQuerySize)
    return X.fits(HasLevel ? "i*w" : "i*")
               ? extents(X, sizeOf(X, R, HasLevel ? X.word(1) : nullptr), 0,
                         R.axes())
               : nullptr;
  if (!X.fits("w*"))
    return nullptr;
  Value *Answer = nullptr;
  if (const auto *Row =
          findRow(ChannelQueries, &ChannelQueryRow::Opcode, X.Opcode))
    Answer = X.B.CreateSub(channels(X, R, X.Opcode), X.B.getInt32(Row->Offset));
  else
    Answer = emitInstruction(X.B, X.Opcode, X.B.getInt32Ty(), R.Image);
  return X.B.CreateZExtOrTrunc(Answer, X.Result);
}

Value *vulkan::expandImageInstruction(LibraryCall &X) {
  if (X.Operands.empty())
    return X.mismatch();
  std::optional<Request> R = requestFor(X, X[0], nullptr);
  if (!R)
    return nullptr;
  if (X.Opcode >= Op::ImageQueryFormat)
    return query(X, *R);
  if (!is_contained({Op::ImageSampleExplicitLod, Op::ImageRead, Op::ImageWrite},
                    X.Opcode))
    return X.refuse();
  size_t MaskAt = spv::imageMaskIndex(X.Opcode);
  if (X.size() < MaskAt || (X.size() > MaskAt && !X.constant(MaskAt)))
    return X.mismatch();
  uint64_t Mask = X.size() > MaskAt ? *X.constant(MaskAt) : 0;
  if (Mask & ~spv::word(ImageOperands::Lod, ImageOperands::Grad,
                        ImageOperands::Sample, ImageOperands::SignExtend,
                        ImageOperands::ZeroExtend, ImageOperands::Nontemporal))
    return X.refuse();
  bool Writes = X.Opcode == Op::ImageWrite;
  // Before SPIR-V 1.4 only the name tells, if anything does.
  R->IsSigned =
      Writes ? X.Info.classOf(2) != ScalarType::Unsigned
             : !X.Info.Result || !X.Info.Result->is(ScalarType::Unsigned);
  if (Mask & spv::word(ImageOperands::SignExtend, ImageOperands::ZeroExtend))
    R->IsSigned = spv::hasBit(Mask, ImageOperands::SignExtend);
  R->Coordinates = X[1];
  R->Details = ArrayRef(X.Operands).drop_front(std::min(MaskAt + 1, X.size()));
  return access(X, *R, Writes ? X[2] : nullptr);
}
