//===- Images.cpp - Read image and sampler instructions -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families/Images.h"
#include "Mapping/Metadata.h"
#include "Mapping/OpaqueTypes.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Support/Table.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::ImageOperands;
using spv::Op;

Value *spirv::readSamplerLiteral(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  return CallBuilder(FR, SamplerInitializer)
      .add(FR.B.getInt32(SamplerLiteral{I[0], I[1], I[2]}.bits()))
      .emit(Ops.resultType());
}

Value *spirv::readSampledImage(FunctionReader &FR, Operands &Ops) {
  if (FR.R.isFriendly())
    return readFriendly(FR, Ops);
  Value *Pair = readConstruct(FR, Ops);
  if (Pair)
    FR.eraseIfUnused(Pair);
  return Pair;
}

std::pair<Value *, Value *> spirv::partsOfSampled(FunctionReader &FR,
                                                  Operands &Ops, Op Type) {
  spv::Id Ref = Ops.peek();
  // A value that is only lent an id has no type in SPIR-V.
  bool IsSampled = FR.R.SPV.find(Ops.peekType(), Type) || !FR.R.SPV.find(Ref);
  const spv::Instruction *Maker = FR.R.SPV.find(
      Ops.peek(),
      Type == Op::TypeSampledImage ? Op::SampledImage : Op::VmeImageINTEL);
  Value *Pair = Ops.value();
  if (!Pair || !IsSampled || !(Maker || Pair->getType()->isStructTy()))
    return Ops.mismatch();
  if (Maker)
    return {FR.value((*Maker)[0]), FR.value((*Maker)[1])};
  auto Part = [&](unsigned Index) {
    Value *Known =
        FR.R.SPV.find(Ref) ? nullptr : FindInsertedValue(Pair, Index);
    return Known ? Known : FR.B.CreateExtractValue(Pair, Index);
  };
  return {Part(0), Part(1)};
}

Value *spirv::joinSampled(FunctionReader &FR, Operands &Ops, Op Type) {
  auto [Image, Sampler] = partsOfSampled(FR, Ops, Type);
  const auto *T = Image ? dyn_cast<TargetExtType>(Image->getType()) : nullptr;
  if (!T)
    return Ops.mismatch();
  return CallBuilder(FR, "__spirv_" + spv::nameOf(Type).substr(strlen("Type")))
      .add(Image)
      .add(Sampler)
      .emit(
          getOpaqueType(FR.R.Context, Type, T->type_params(), T->int_params()));
}

Value *spirv::readImageOfSampled(FunctionReader &FR, Operands &Ops) {
  return FR.R.isFriendly() ? readFriendly(FR, Ops)
                           : partsOfSampled(FR, Ops).first;
}

static std::optional<ImageType> typeOfImage(FunctionReader &FR,
                                            const Value *Image) {
  std::optional<ImageType> T =
      Image ? ImageType::of(Image->getType()) : std::nullopt;
  if (!T)
    FR.Diags.invalid("the operand is not an image that OpenCL has");
  return T;
}

/// OpenCL C passes three components in a vector of four.
static Value *coordinates(FunctionReader &FR, Operands &Ops) {
  Value *V = Ops.value(TypeSet::Int | TypeSet::Float);
  return V && lanesOf(V->getType()) == 3 ? FR.withLanes(V, 4) : V;
}

namespace {

/// The optional operands of a read or a write.
struct Extras {
  bool IsUnsigned = false, IsNontemporal = false;
  SmallVector<Value *, 2> Arguments;

  Extras(FunctionReader &FR, Operands &Ops) {
    spv::Word Mask = Ops.atEnd() ? 0 : Ops.word();
    IsUnsigned = spv::hasBit(Mask, ImageOperands::ZeroExtend);
    IsNontemporal = spv::hasBit(Mask, ImageOperands::Nontemporal);
    if (Mask & ~spv::word(ImageOperands::Lod, ImageOperands::Grad,
                          ImageOperands::Sample, ImageOperands::SignExtend,
                          ImageOperands::ZeroExtend,
                          ImageOperands::Nontemporal))
      FR.Diags.unsupported("OpenCL has no image operands like {0:x}", Mask);
    while (!Ops.atEnd())
      Arguments.push_back(coordinates(FR, Ops));
    // Sampling always states a level. The functions without one read level 0,
    // and need no extension.
    if (!Ops.failed() && Ops.opcode() == Op::ImageSampleExplicitLod &&
        spv::hasBit(Mask, ImageOperands::Lod) && isa<Constant>(Arguments[0]) &&
        cast<Constant>(Arguments[0])->isNullValue())
      Arguments.erase(Arguments.begin());
  }

  /// Notes on \p Call, which may be null, what its arguments cannot say.
  Value *mark(Value *Call) const {
    if (Call && IsNontemporal)
      cast<Instruction>(Call)->setMetadata(NontemporalMetadata,
                                           numberList(Call->getContext(), 1));
    return Call;
  }

  /// The suffix of the function for texels like \p T.
  StringRef suffix(const Type *T) const {
    if (T->isIntOrIntVectorTy())
      return IsUnsigned ? "ui" : "i";
    return T->getScalarType()->isHalfTy() ? "h" : "f";
  }
};

} // namespace

/// The type in which OpenCL C passes texels like \p T.
static Type *texelType(const ImageType &Image, Type *T) {
  Type *Element = T->isIntOrIntVectorTy() ? Type::getInt32Ty(T->getContext())
                                          : T->getScalarType();
  return Image.Depth ? Element : FixedVectorType::get(Element, 4);
}

static Value *convertTexel(FunctionReader &FR, Value *V, Type *T,
                           bool IsUnsigned) {
  V = FR.withLanes(V, lanesOf(T));
  return T->isIntOrIntVectorTy() ? FR.B.CreateIntCast(V, T, !IsUnsigned) : V;
}

/// Whether the next operand is an image of SPV_EXT_shader_image_int64, or a
/// sampled one. OpenCL C has no functions for their texels.
static bool hasWideTexels(const spv::Module &SPV, const Operands &Ops) {
  const spv::Instruction *T = SPV.find(Ops.peekType());
  for (Op Holder : {Op::TypeSampledImage, Op::TypeImage})
    if (T && T->Opcode == Holder)
      T = SPV.find((*T)[0]);
  return T && T->Opcode == Op::TypeInt && (*T)[0] == 64;
}

Value *spirv::readImageRead(FunctionReader &FR, Operands &Ops) {
  if (FR.R.isFriendly() || hasWideTexels(FR.R.SPV, Ops))
    return readFriendly(FR, Ops);
  Type *T = Ops.resultType(TypeSet::Int | TypeSet::Float);
  auto [Image, Sampler] =
      Ops.opcode() == Op::ImageSampleExplicitLod
          ? partsOfSampled(FR, Ops)
          : std::pair<Value *, Value *>(Ops.value(), nullptr);
  std::optional<ImageType> Kind = typeOfImage(FR, Image);
  Value *Where = coordinates(FR, Ops);
  Extras More(FR, Ops);
  if (!Kind || Ops.failed())
    return nullptr;

  CallBuilder Call(FR, "read_image" + More.suffix(T));
  Call.add(Image).add(Sampler).add(Where);
  for (Value *Argument : More.Arguments)
    Call.add(Argument);
  Value *Texel = More.mark(Call.emit(texelType(*Kind, T)));
  return Texel ? convertTexel(FR, Texel, T, More.IsUnsigned) : nullptr;
}

Value *spirv::readImageWrite(FunctionReader &FR, Operands &Ops) {
  if (FR.R.isFriendly() || hasWideTexels(FR.R.SPV, Ops))
    return readFriendly(FR, Ops);
  Value *Image = Ops.value();
  std::optional<ImageType> Kind = typeOfImage(FR, Image);
  Value *Where = coordinates(FR, Ops);
  Value *Texel = Ops.value(TypeSet::Int | TypeSet::Float);
  Extras More(FR, Ops);
  if (!Kind || Ops.failed())
    return nullptr;

  CallBuilder Call(FR, "write_image" + More.suffix(Texel->getType()));
  Call.add(Image).add(Where);
  for (Value *Argument : More.Arguments)
    Call.add(Argument);
  Texel = convertTexel(FR, Texel, texelType(*Kind, Texel->getType()),
                       More.IsUnsigned);
  Call.add(Texel,
           More.IsUnsigned ? CallBuilder::AsUnsigned : CallBuilder::Plain);
  return More.mark(Call.emit(FR.B.getVoidTy()));
}

Value *spirv::readImageSize(FunctionReader &FR, Operands &Ops) {
  if (FR.R.isFriendly())
    return readFriendly(FR, Ops);
  Type *T = Ops.resultType(TypeSet::Int);
  Value *Image = Ops.value();
  std::optional<ImageType> Kind = typeOfImage(FR, Image);
  Value *Level = Ops.atEnd() ? nullptr : Ops.value(TypeSet::IntScalar);
  if (!Kind || Ops.failed() || scalarsIn(T) != Kind->rank() + Kind->Arrayed)
    return Ops.mismatch();

  auto &B = FR.B;
  unsigned Rank = Kind->rank();
  Type *Int = B.getInt32Ty();
  Value *Sizes =
      CallBuilder(FR,
                  Rank == 1 ? ImageExtents[0] : StringLiteral("get_image_dim"))
          .add(Image)
          .emit(Rank == 1 ? Int
                          : FixedVectorType::get(Int, PowerOf2Ceil(Rank)));
  Value *Layers = Kind->Arrayed ? CallBuilder(FR, "get_image_array_size")
                                      .add(Image)
                                      .emit(FR.R.sizeType())
                                : nullptr;
  if (Ops.failed())
    return nullptr;

  // Each level halves the extents, down to one texel.
  if (Level &&
      !(isa<Constant>(Level) && cast<Constant>(Level)->isNullValue())) {
    Level = B.CreateZExtOrTrunc(Level, Int);
    if (unsigned Lanes = lanesOf(Sizes->getType()))
      Level = B.CreateVectorSplat(Lanes, Level);
    Sizes = B.CreateBinaryIntrinsic(Intrinsic::umax, B.CreateLShr(Sizes, Level),
                                    ConstantInt::get(Sizes->getType(), 1));
  }
  Sizes = B.CreateZExtOrTrunc(FR.withLanes(Sizes, lanesOf(T)), T);
  if (!Layers)
    return Sizes;
  return B.CreateInsertElement(
      Sizes, B.CreateZExtOrTrunc(Layers, T->getScalarType()), Rank);
}

Value *spirv::readChannelQuery(FunctionReader &FR, Operands &Ops) {
  if (FR.R.isFriendly())
    return readFriendly(FR, Ops);
  const ChannelQueryRow &Row =
      *findRow(ChannelQueries, &ChannelQueryRow::Opcode, Ops.opcode());
  Value *Constant = CallBuilder(FR, Row.Name).add(Ops).emit(FR.B.getInt32Ty());
  return Constant ? FR.B.CreateSub(Constant, FR.B.getInt32(Row.Offset))
                  : nullptr;
}
