//===- OpaqueTypes.cpp - Images, events and other handles -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/OpaqueTypes.h"

#include "IRUtils/Locate.h"
#include "Mapping/AddressSpaces.h"
#include "Support/Table.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Dim;
using spv::Op;

#define AVC_TYPE(Words, Name)                                                  \
  {Op::TypeAvc##Words##INTEL, AddrSpace::Private,                              \
   "ocl_intel_sub_group_avc_" Name "_t", "intel_sub_group_avc_" Name "_t"}

static constexpr OpaqueTypeRow OpaqueTypes[] = {
    {Op::TypeSampler, AddrSpace::Constant, "ocl_sampler", "sampler_t"},
    {Op::TypeEvent, AddrSpace::Private, "ocl_event", "event_t"},
    {Op::TypeDeviceEvent, AddrSpace::Private, "ocl_clkevent", "clk_event_t"},
    {Op::TypeQueue, AddrSpace::Private, "ocl_queue", "queue_t"},
    {Op::TypeReserveId, AddrSpace::Private, "ocl_reserveid", "reserve_id_t"},
    {Op::TypePipe, AddrSpace::Global, "ocl_pipe", "pipe"},
    {Op::TypePipeStorage, AddrSpace::Global, "", ""},
    AVC_TYPE(ImePayload, "ime_payload"),
    AVC_TYPE(RefPayload, "ref_payload"),
    AVC_TYPE(SicPayload, "sic_payload"),
    AVC_TYPE(McePayload, "mce_payload"),
    AVC_TYPE(MceResult, "mce_result"),
    AVC_TYPE(ImeResult, "ime_result"),
    AVC_TYPE(RefResult, "ref_result"),
    AVC_TYPE(SicResult, "sic_result"),
    AVC_TYPE(ImeResultSingleReferenceStreamout,
             "ime_result_single_reference_streamout"),
    AVC_TYPE(ImeResultDualReferenceStreamout,
             "ime_result_dual_reference_streamout"),
    AVC_TYPE(ImeSingleReferenceStreamin, "ime_single_reference_streamin"),
    AVC_TYPE(ImeDualReferenceStreamin, "ime_dual_reference_streamin"),
};

namespace {
struct DimensionRow {
  StringLiteral Name;
  Dim Dimension;
  unsigned Rank;
};

/// The integer parameters of an image type, as in OpTypeImage.
enum ImageParameter {
  ImageDim,
  ImageDepth,
  ImageArrayed,
  ImageMultisampled,
  ImageSampled,
  ImageFormat,
  ImageAccess,
};
} // namespace

static constexpr DimensionRow Dimensions[] = {
    {"image1d_buffer", Dim::Buffer, 1},
    {"image1d", Dim::Dim1D, 1},
    {"image2d", Dim::Dim2D, 2},
    {"image3d", Dim::Dim3D, 3},
};

/// By AccessQualifier.
static constexpr StringLiteral AccessSuffixes[] = {"_ro", "_wo", "_rw"};

static std::optional<Op> typeOpcode(StringRef Name) {
  // Clang tells images of signed and unsigned texels apart; kernels cannot.
  if (Name == "SignedImage")
    return Op::TypeImage;
  std::optional<Op> Opcode = spv::findOpcode("Type" + Name);
  return Opcode && spv::infoOf(*Opcode).HasResult ? Opcode : std::nullopt;
}

std::optional<Op> spirv::opaqueOpcodeOf(const Type *T) {
  const auto *Target = dyn_cast<TargetExtType>(T);
  StringRef Name = Target ? Target->getName() : "";
  return Name.consume_front("spirv.") ? typeOpcode(Name) : std::nullopt;
}

const OpaqueTypeRow *spirv::findOpaqueType(Op Opcode) {
  return findRow(OpaqueTypes, &OpaqueTypeRow::Opcode, Opcode);
}

TargetExtType *spirv::getOpaqueType(LLVMContext &Context, Op Opcode,
                                    ArrayRef<Type *> Types,
                                    ArrayRef<unsigned> Numbers) {
  StringRef Name = spv::nameOf(Opcode).drop_front(StringRef("Type").size());
  return TargetExtType::get(Context, ("spirv." + Name).str(), Types, Numbers);
}

Type *spirv::matrixComponentOf(const Type *T) {
  if (opaqueOpcodeOf(T) != Op::TypeCooperativeMatrixKHR)
    return nullptr;
  ArrayRef<Type *> Parameters = cast<TargetExtType>(T)->type_params();
  return Parameters.size() == 1 ? Parameters[0] : nullptr;
}

bool spirv::areAlikeAsMatrices(const Type *A, const Type *B) {
  if (!matrixComponentOf(A) || !matrixComponentOf(B))
    return !A->isTargetExtTy() && !B->isTargetExtTy();
  return cast<TargetExtType>(A)->int_params() ==
         cast<TargetExtType>(B)->int_params();
}

std::optional<ImageType> ImageType::of(const Type *T) {
  std::optional<Op> Opcode = opaqueOpcodeOf(T);
  if (Opcode != Op::TypeImage && Opcode != Op::TypeSampledImage)
    return std::nullopt;
  ArrayRef<unsigned> Numbers = cast<TargetExtType>(T)->int_params();
  if (Numbers.size() < ImageAccess)
    return std::nullopt;
  ImageType Image{static_cast<Dim>(Numbers[ImageDim]), Numbers[ImageDepth] == 1,
                  Numbers[ImageArrayed] != 0, Numbers[ImageMultisampled] != 0};
  if (Numbers.size() > ImageAccess) {
    if (Numbers[ImageAccess] >= std::size(AccessSuffixes))
      return std::nullopt;
    Image.Access = static_cast<spv::AccessQualifier>(Numbers[ImageAccess]);
  }
  return Image.rank() ? std::optional(Image) : std::nullopt;
}

std::optional<ImageType> ImageType::fromName(StringRef Name) {
  for (const DimensionRow &Row : Dimensions) {
    if (!Name.consume_front(Row.Name))
      continue;
    ImageType Image{Row.Dimension};
    Image.Arrayed = Name.consume_front("_array");
    Image.Multisampled = Name.consume_front("_msaa");
    Image.Depth = Name.consume_front("_depth");
    return Name.empty() ? std::optional(Image) : std::nullopt;
  }
  return std::nullopt;
}

std::string ImageType::name() const {
  return (findRow(Dimensions, &DimensionRow::Dimension, Dimension)->Name +
          (Arrayed ? "_array" : "") + (Multisampled ? "_msaa" : "") +
          (Depth ? "_depth" : ""))
      .str();
}

unsigned ImageType::rank() const {
  const auto *Row = findRow(Dimensions, &DimensionRow::Dimension, Dimension);
  return Row ? Row->Rank : 0;
}

TargetExtType *ImageType::get(LLVMContext &Context) const {
  return getOpaqueType(Context, Op::TypeImage, Type::getVoidTy(Context),
                       {spv::word(Dimension), Depth, Arrayed, Multisampled,
                        /*Sampled=*/0, /*Format=*/0, spv::word(Access)});
}

static const OpaqueTypeRow *rowOf(const Type *T) {
  std::optional<Op> Opcode = opaqueOpcodeOf(T);
  return Opcode ? findOpaqueType(*Opcode) : nullptr;
}

std::string spirv::openCLMangledName(const Type *T) {
  if (std::optional<ImageType> Image = ImageType::of(T))
    return "ocl_" + Image->name() +
           AccessSuffixes[spv::word(Image->Access)].str();
  const OpaqueTypeRow *Row = rowOf(T);
  return Row ? Row->MangledName.str() : "";
}

std::string spirv::openCLSourceName(const Type *T) {
  if (std::optional<ImageType> Image = ImageType::of(T))
    return Image->name() + "_t";
  const OpaqueTypeRow *Row = rowOf(T);
  return Row ? Row->SourceName.str() : "";
}

/// The type parameters that friendly names spell in words of their own.
static SmallVector<std::pair<StringRef, Type *>, 10>
parameterNames(LLVMContext &Context, std::optional<Op> Opcode) {
  bool IsMatrix = Opcode == Op::TypeCooperativeMatrixKHR;
  return {{"void", Type::getVoidTy(Context)},
          {"char", Type::getInt8Ty(Context)},
          {"short", Type::getInt16Ty(Context)},
          {IsMatrix ? "uint" : "int", Type::getInt32Ty(Context)},
          {"long", Type::getInt64Ty(Context)},
          {"half", Type::getHalfTy(Context)},
          {"bfloat16", Type::getBFloatTy(Context)},
          {"float", Type::getFloatTy(Context)},
          {"double", Type::getDoubleTy(Context)}};
}

std::string spirv::friendlyMangledName(const TargetExtType *T) {
  std::string Name = "__spirv_" + T->getName().split('.').second.str();
  if (T->getNumTypeParameters() || T->getNumIntParameters())
    Name += '_';
  auto Names = parameterNames(T->getContext(), opaqueOpcodeOf(T));
  for (const Type *Parameter : T->type_params()) {
    const auto *Row =
        findRow(Names, &std::pair<StringRef, Type *>::second, Parameter);
    Name += '_' + (Row ? Row->first.str() : describe(Parameter));
  }
  for (unsigned Number : T->int_params())
    Name += '_' + utostr(Number);
  return Name;
}

/// Parses "Event", "Pipe__1" or "Image__void_1_0_0_0_0_0_0".
static TargetExtType *parseFriendlyName(LLVMContext &Context, StringRef Name) {
  auto [Base, Parameters] = Name.split("__");
  std::optional<Op> Opcode = typeOpcode(Base);
  if (!Opcode)
    return nullptr;
  SmallVector<Type *, 1> Types;
  for (auto [Word, Parameter] : parameterNames(Context, Opcode))
    if (Types.empty() && Parameters.consume_front((Word + "_").str()))
      Types.push_back(Parameter);
  SmallVector<unsigned> Numbers;
  if (!Parameters.empty())
    for (StringRef Part : split(Parameters, '_'))
      if (Part.getAsInteger(10, Numbers.emplace_back()))
        return nullptr;
  TargetExtType *T = getOpaqueType(Context, *Opcode, Types, Numbers);
  return rowOf(T) || ImageType::of(T) || matrixComponentOf(T) ? T : nullptr;
}

TargetExtType *spirv::opaqueTypeFromMangledName(LLVMContext &Context,
                                                StringRef Name) {
  if (Name.empty())
    return nullptr;
  // SYCL names a sampled image after its image, as in "..._image2d_ro".
  StringRef Sampled = Name;
  if ((Sampled.consume_front("__spirv_SampledImage__") ||
       Sampled.consume_front("ocl_sampled_")) &&
      Sampled.starts_with("image")) {
    TargetExtType *Image =
        opaqueTypeFromMangledName(Context, ("ocl_" + Sampled).str());
    return Image ? getOpaqueType(Context, Op::TypeSampledImage,
                                 Image->type_params(), Image->int_params())
                 : nullptr;
  }
  if (Name.consume_front("__spirv_"))
    return parseFriendlyName(Context, Name);
  // A pipe's name does not tell its access, so it gives no type.
  if (const auto *Row = findRow(OpaqueTypes, &OpaqueTypeRow::MangledName, Name))
    return Row->Opcode == Op::TypePipe ? nullptr
                                       : getOpaqueType(Context, Row->Opcode);
  if (!Name.consume_front("ocl_"))
    return nullptr;
  for (auto [Access, Suffix] : enumerate(AccessSuffixes))
    if (Name.consume_back(Suffix))
      return opaqueTypeFromSourceName(
          Context, (Name + "_t").str(),
          static_cast<spv::AccessQualifier>(Access));
  return nullptr;
}

TargetExtType *spirv::opaqueTypeFromSourceName(LLVMContext &Context,
                                               StringRef Name,
                                               spv::AccessQualifier Access) {
  if (Name.empty())
    return nullptr;
  if (const auto *Row = findRow(OpaqueTypes, &OpaqueTypeRow::SourceName, Name))
    return Row->Opcode == Op::TypePipe
               ? getOpaqueType(Context, Row->Opcode, {}, spv::word(Access))
               : getOpaqueType(Context, Row->Opcode);
  std::optional<ImageType> Image =
      Name.consume_back("_t") ? ImageType::fromName(Name) : std::nullopt;
  if (!Image)
    return nullptr;
  Image->Access = Access;
  return Image->get(Context);
}
