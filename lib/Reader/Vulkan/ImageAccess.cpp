//===- ImageAccess.cpp - One instruction on one image ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Vulkan/ImageAccess.h"

#include "IRUtils/Emit.h"
#include "IRUtils/Shapes.h"
#include "Reader/Builtins/CallBuilder.h"
#include "libSPIRV/OperandWalker.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::ImageOperands;
using spv::Op;

static bool isZero(const Value *V) {
  return isa<Constant>(V) && cast<Constant>(V)->isNullValue();
}

ImageAccess::ImageAccess(FunctionReader &FR, const spv::Instruction &I, Type *T,
                         ArrayRef<Value *> Arguments, bool IsUnsigned)
    : FR(FR), B(FR.B), I(I), T(T), Arguments(Arguments),
      IsUnsigned(IsUnsigned) {
  size_t Fixed =
      I.Opcode == Op::ImageWrite || I.Opcode == Op::ImageGather ? 2 : 1;
  if (!spv::nameOf(I.Opcode).starts_with("ImageQuery") &&
      Arguments.size() > Fixed)
    readOperands(Arguments.drop_front(Fixed));
}

void ImageAccess::readOperands(ArrayRef<Value *> Rest) {
  spv::Word Mask = cast<ConstantInt>(Rest.front())->getZExtValue();
  Rest = Rest.drop_front();
  spv::forEachEnumerant(
      spv::OperandKind::ImageOperands, Mask, [&](const spv::Entry *Bit) {
        if (!Bit || FR.Diags.failed()) {
          FR.Diags.unsupported("the image operands {0:x} are unknown", Mask);
          return;
        }
        ArrayRef<Value *> Own = Rest.take_front(Bit->operands().size());
        Rest = Rest.drop_front(Own.size());
        switch (static_cast<ImageOperands>(Bit->Number)) {
        case ImageOperands::Lod:
          Level = isZero(Own[0]) ? nullptr : Own[0];
          break;
        case ImageOperands::Grad:
          Gradients.assign(Own.begin(), Own.end());
          break;
        case ImageOperands::ConstOffset:
        case ImageOperands::Offset:
          Offset = Own[0];
          break;
        case ImageOperands::ConstOffsets:
        case ImageOperands::Offsets:
          Offsets = Own[0];
          break;
        case ImageOperands::Sample:
          Sample = Own[0];
          break;
        case ImageOperands::SignExtend:
        case ImageOperands::ZeroExtend:
          IsUnsigned = Bit->Number == spv::word(ImageOperands::ZeroExtend);
          break;
        case ImageOperands::Bias:
        case ImageOperands::MinLod:
          FR.Diags.unsupported("OpenCL has no image operand {0}", Bit->name());
          break;
        default:
          // Hints, and what a kernel's fences do anyway.
          break;
        }
      });
}

Value *ImageAccess::take(Value *V, unsigned Lanes, unsigned Kind) {
  Type *Element = Kind == TypeSet::Int ? B.getInt32Ty() : B.getFloatTy();
  Type *Wanted = Lanes > 1 ? FixedVectorType::get(Element, Lanes) : Element;
  if (!TypeSet::has(Kind, V->getType()) || scalarsIn(V->getType()) < Lanes) {
    FR.Diags.invalid("an operand does not suit the image");
    return PoisonValue::get(Wanted);
  }
  V = FR.withLanes(V, lanesOf(Wanted));
  return Kind == TypeSet::Int ? B.CreateSExtOrTrunc(V, Wanted)
                              : B.CreateFPCast(V, Wanted);
}

Value *ImageAccess::size(Value *AtLevel) {
  unsigned Lanes = Shape.rank() + Shape.Arrayed;
  Type *Sizes = B.getInt32Ty();
  if (Lanes > 1)
    Sizes = FixedVectorType::get(Sizes, Lanes);
  Value *Result = Shape.hasLevels()
                      ? emitAs(FR, Op::ImageQuerySizeLod, Sizes,
                               {Image, AtLevel ? AtLevel : B.getInt32(0)})
                      : emitAs(FR, Op::ImageQuerySize, Sizes, {Image});
  return Result ? Result : PoisonValue::get(Sizes);
}

/// The size of one layer, as floats.
Value *ImageAccess::extents(Value *AtLevel) {
  Value *Whole = take(size(AtLevel), Shape.rank(), TypeSet::Int);
  return B.CreateSIToFP(Whole,
                        Whole->getType()->getWithNewType(B.getFloatTy()));
}

Value *ImageAccess::withinLayer(Value *Where,
                                function_ref<Value *(Value *)> Change) {
  if (!Shape.Arrayed)
    return Change(Where);
  unsigned Rank = Shape.rank();
  Value *Layer = B.CreateExtractElement(Where, Rank);
  Value *Changed = Change(FR.withLanes(Where, Rank > 1 ? Rank : 0));
  return B.CreateInsertElement(FR.withLanes(Changed, Rank + 1), Layer, Rank);
}

void ImageAccess::addOperands(SmallVectorImpl<Operand> &List, spv::Word Mask,
                              ArrayRef<Value *> Values) {
  Type *Texel = I.Opcode == Op::ImageWrite ? Arguments[1]->getType() : T;
  if (IsUnsigned && Texel->isIntOrIntVectorTy())
    Mask |= spv::word(ImageOperands::ZeroExtend);
  if (Mask)
    List.push_back(Mask);
  append_range(List, Values);
}

/// OpenCL passes three components in a vector of four.
static Value *padded(FunctionReader &FR, Value *V) {
  if (lanesOf(V->getType()) != 3)
    return V;
  return FR.B.CreateShuffleVector(V, Constant::getNullValue(V->getType()),
                                  {0, 1, 2, 3});
}

Type *ImageAccess::texelType(const Type *Used) {
  Type *Element = Used->getScalarType();
  if (!Element->isFloatTy() && !Element->isIntegerTy(32)) {
    FR.Diags.unsupported("only texels of 32-bit components are supported");
    Element = B.getFloatTy();
  }
  return FixedVectorType::get(Element, 4);
}

/// \p AtLevel is a float, or null to use the instruction's own gradients.
Value *ImageAccess::sampleAt(Value *Where, Value *AtLevel) {
  const auto *Own = cast<TargetExtType>(Image->getType());
  Value *Pair;
  if (FR.R.isFriendly()) {
    Pair = emitAs(FR, Op::SampledImage,
                  getOpaqueType(B.getContext(), Op::TypeSampledImage,
                                Own->type_params(), Own->int_params()),
                  {Image, Sampler});
  } else {
    Pair =
        PoisonValue::get(StructType::get(Image->getType(), Sampler->getType()));
    Pair = B.CreateInsertValue(B.CreateInsertValue(Pair, Image, 0), Sampler, 1);
  }

  SmallVector<Operand, 5> List = {Pair, padded(FR, Where)};
  if (AtLevel)
    addOperands(List, spv::word(ImageOperands::Lod), AtLevel);
  else
    addOperands(List, spv::word(ImageOperands::Grad),
                {take(Gradients[0], Shape.rank(), TypeSet::Float),
                 take(Gradients[1], Shape.rank(), TypeSet::Float)});
  Type *Texel = texelType(T);
  Value *Result = emitAs(FR, Op::ImageSampleExplicitLod, Texel, List);
  if (isa_and_present<InsertValueInst>(Pair))
    RecursivelyDeleteTriviallyDeadInstructions(Pair);
  return Result ? Result : PoisonValue::get(Texel);
}

Value *ImageAccess::sample() {
  unsigned Lanes = Shape.rank() + Shape.Arrayed;
  Value *Where = take(Arguments[0], Lanes, TypeSet::Float);
  if (I.Opcode == Op::ImageSampleProjExplicitLod) {
    Value *Divisor = B.CreateExtractElement(
        take(Arguments[0], Lanes + 1, TypeSet::Float), Lanes);
    Where = B.CreateFDiv(Where, Lanes > 1 ? B.CreateVectorSplat(Lanes, Divisor)
                                          : Divisor);
  }
  if (Offset && (Level || !Gradients.empty()))
    return FR.Diags.unsupported("OpenCL has no texel offsets, and they can be "
                                "added to the coordinates only at level 0");
  // Vulkan allows an offset only with normalised coordinates.
  if (Offset)
    Where = withinLayer(Where, [&](Value *Plain) {
      Value *Texels = B.CreateSIToFP(take(Offset, Shape.rank(), TypeSet::Int),
                                     Plain->getType());
      return B.CreateFAdd(Plain, B.CreateFDiv(Texels, extents(nullptr)));
    });
  if (!Gradients.empty())
    return sampleAt(Where, nullptr);
  return sampleAt(Where, Level ? take(Level, 1, TypeSet::Float)
                               : ConstantFP::get(B.getFloatTy(), 0));
}

/// Samples at the centres of four texels, where a filter takes only that texel.
Value *ImageAccess::gather() {
  // In the order of the result's lanes.
  static constexpr float Centres[4][2] = {
      {0.5, 1.5}, {1.5, 1.5}, {1.5, 0.5}, {0.5, 0.5}};
  if (Shape.rank() != 2 || (Offsets && !(Offsets->getType()->isArrayTy() &&
                                         memberCount(Offsets->getType()) == 4)))
    return FR.Diags.invalid("an operand does not suit the image");
  Value *Where = take(Arguments[0], 2 + Shape.Arrayed, TypeSet::Float);
  Value *Component = take(Arguments[1], 1, TypeSet::Int);
  Value *Size = extents(nullptr);
  Type *Floats = Size->getType();
  Value *Corner =
      callExtInst(FR, spv::OpenCLStd::floor, Floats,
                  B.CreateFSub(B.CreateFMul(FR.withLanes(Where, 2), Size),
                               ConstantFP::get(Floats, 0.5)));

  Value *Result = PoisonValue::get(texelType(T));
  for (unsigned Lane : seq(4U)) {
    // With four offsets, each gives the last texel of its own footprint.
    Value *Moved = Offsets ? B.CreateExtractValue(Offsets, Lane) : Offset;
    Value *Centre = B.CreateFAdd(
        Corner, ConstantDataVector::get(B.getContext(),
                                        ArrayRef(Centres[Offsets ? 3 : Lane])));
    if (Moved)
      Centre = B.CreateFAdd(
          Centre, B.CreateSIToFP(take(Moved, 2, TypeSet::Int), Floats));
    Value *Texel = sampleAt(
        withinLayer(Where, [&](Value *) { return B.CreateFDiv(Centre, Size); }),
        ConstantFP::get(B.getFloatTy(), 0));
    Result = B.CreateInsertElement(
        Result, B.CreateExtractElement(Texel, Component), Lane);
  }
  return Result;
}

/// OpenCL reads other levels than the first only through a sampler.
Value *ImageAccess::fetchFromLevel(Value *Where) {
  Sampler = emitAs(FR, Op::ConstantSampler,
                   getOpaqueType(B.getContext(), Op::TypeSampler),
                   {spv::word(spv::SamplerAddressingMode::ClampToEdge),
                    /*Normalised=*/spv::Word(1),
                    spv::word(spv::SamplerFilterMode::Nearest)});
  if (!Sampler)
    return nullptr;
  Value *AtLevel = take(Level, 1, TypeSet::Int);
  Where =
      B.CreateSIToFP(Where, Where->getType()->getWithNewType(B.getFloatTy()));
  Where = withinLayer(Where, [&](Value *Plain) {
    Value *Centre = B.CreateFAdd(Plain, ConstantFP::get(Plain->getType(), 0.5));
    return B.CreateFDiv(Centre, extents(AtLevel));
  });
  return sampleAt(Where, B.CreateSIToFP(AtLevel, B.getFloatTy()));
}

/// A read, a fetch or a write of one texel.
Value *ImageAccess::access() {
  bool Writes = I.Opcode == Op::ImageWrite;
  if (Shape.Access == (Writes ? spv::AccessQualifier::ReadOnly
                              : spv::AccessQualifier::WriteOnly))
    return FR.Diags.invalid("the image cannot be {0}",
                            Writes ? "written" : "read");
  Value *Where = take(Arguments[0], Shape.rank() + Shape.Arrayed, TypeSet::Int);
  if (Offset)
    Where = withinLayer(Where, [&](Value *Plain) {
      return B.CreateAdd(Plain, take(Offset, Shape.rank(), TypeSet::Int));
    });
  Type *Texel = texelType(Writes ? Arguments[1]->getType() : T);
  if (Level && (I.Opcode != Op::ImageFetch || !Shape.hasLevels()))
    FR.Diags.unsupported("the image has no levels in OpenCL");
  if (FR.Diags.failed())
    return nullptr;
  SmallVector<Operand, 5> List = {Image, padded(FR, Where)};
  if (Writes)
    List.push_back(FR.withLanes(Arguments[1], 4));
  if (Sample)
    addOperands(List, spv::word(ImageOperands::Sample),
                take(Sample, 1, TypeSet::Int));
  else
    addOperands(List, 0, {});

  // Outside the image a kernel's behaviour is undefined. Shaders count on a
  // write that does nothing there, and on a read that gives some value.
  Value *IsInside = combineLanes(
      B, Instruction::And,
      B.CreateICmpULT(Where,
                      size(Level ? take(Level, 1, TypeSet::Int) : nullptr)));
  Value *Result = emitIf(
      B, IsInside,
      [&]() -> Value * {
        if (Writes)
          return emitAs(FR, Op::ImageWrite, B.getVoidTy(), List);
        Value *Read = Level ? fetchFromLevel(Where)
                            : emitAs(FR, Op::ImageRead, Texel, List);
        return Read ? Read : PoisonValue::get(Texel);
      },
      Writes ? nullptr : Constant::getNullValue(Texel));
  if (!Writes)
    return FR.withLanes(Result, lanesOf(T));
  // A work-item reads its own writes only after a fence.
  if (Shape.Access == spv::AccessQualifier::ReadWrite)
    emitAs(FR, Op::MemoryBarrier, B.getVoidTy(),
           {B.getInt32(spv::word(spv::Scope::Invocation)),
            B.getInt32(spv::word(spv::MemorySemantics::AcquireRelease,
                                 spv::MemorySemantics::ImageMemory))});
  return nullptr;
}

Value *ImageAccess::emit(Value *ChosenImage, Value *ChosenSampler) {
  Image = ChosenImage;
  Sampler = ChosenSampler;
  Shape = ImageType::of(Image->getType()).value_or(ImageType());
  if (Sampler &&
      (!Shape.hasLevels() || Shape.Access != spv::AccessQualifier::ReadOnly))
    return FR.Diags.invalid("the image cannot be sampled");
  if (Sampler)
    return I.Opcode == Op::ImageGather ? gather() : sample();
  if (is_contained({Op::ImageRead, Op::ImageFetch, Op::ImageWrite}, I.Opcode))
    return access();

  if (!TypeSet::has(TypeSet::Int, T))
    return FR.Diags.invalid("the result must be of integers");
  Value *Result;
  if (I.Opcode == Op::ImageQuerySize || Arguments.size() == 1)
    Result = size(Arguments.empty() || isZero(Arguments[0])
                      ? nullptr
                      : take(Arguments[0], 1, TypeSet::Int));
  else
    Result = emitAs(FR, I.Opcode, B.getInt32Ty(), {Image});
  return Result && lanesOf(Result->getType()) == lanesOf(T)
             ? B.CreateZExtOrTrunc(Result, T)
             : Result;
}
