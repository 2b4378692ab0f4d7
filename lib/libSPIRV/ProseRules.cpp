//===- ProseRules.cpp - Requirements that the grammar lacks ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the specifications say only in prose: mostly, the capabilities that
// depend on the types of an instruction's operands.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/OperandWalker.h"
#include "libSPIRV/Requirements.h"

namespace llvm::spirv::spv {

namespace {

/// A scalar type, and the capability that each kind of use needs, if any.
struct ScalarRule {
  Op Opcode;
  Word Width;
  std::optional<FPEncoding> Encoding;
  std::optional<Capability> InMatrix;
  /// Atomic loads, stores and exchanges; additions; and the rest.
  std::optional<Capability> Access = std::nullopt, Add = Access, Other = Add;
};

} // namespace

using Cap = Capability;

// clang-format off
static constexpr ScalarRule ScalarRules[] = {
  {Op::TypeInt, 4, std::nullopt, Cap::Int4CooperativeMatrixINTEL},
  {Op::TypeInt, 16, std::nullopt, std::nullopt, Cap::AtomicInt16CompareExchangeINTEL, Cap::Int16AtomicsINTEL},
  {Op::TypeInt, 64, std::nullopt, std::nullopt, Cap::Int64Atomics},
  {Op::TypeFloat, 4, FPEncoding::Float4E2M1INTEL, Cap::Float4E2M1CooperativeMatrixINTEL},
  {Op::TypeFloat, 4, FPEncoding::Float4E2M1EXT, Cap::Float4E2M1CooperativeMatrixINTEL},
  {Op::TypeFloat, 8, FPEncoding::Float8E4M3EXT, Cap::Float8CooperativeMatrixEXT},
  {Op::TypeFloat, 8, FPEncoding::Float8E5M2EXT, Cap::Float8CooperativeMatrixEXT},
  {Op::TypeFloat, 16, FPEncoding::BFloat16KHR, Cap::BFloat16CooperativeMatrixKHR, Cap::AtomicBFloat16LoadStoreINTEL, Cap::AtomicBFloat16AddINTEL, Cap::AtomicBFloat16MinMaxINTEL},
  {Op::TypeFloat, 16, std::nullopt, Cap::Float16, std::nullopt, Cap::AtomicFloat16AddEXT, Cap::AtomicFloat16MinMaxEXT},
  {Op::TypeFloat, 32, std::nullopt, std::nullopt, std::nullopt, Cap::AtomicFloat32AddEXT, Cap::AtomicFloat32MinMaxEXT},
  {Op::TypeFloat, 64, std::nullopt, std::nullopt, std::nullopt, Cap::AtomicFloat64AddEXT, Cap::AtomicFloat64MinMaxEXT},
};
// clang-format on

static const ScalarRule *ruleFor(const Instruction *Type) {
  std::optional<FPEncoding> Encoding;
  if (Type && Type->Opcode == Op::TypeFloat && Type->Size > 1)
    Encoding = Type->as<FPEncoding>(1);
  for (const ScalarRule &Rule : ScalarRules)
    if (Type && Type->Opcode == Rule.Opcode && (*Type)[0] == Rule.Width &&
        Encoding == Rule.Encoding)
      return &Rule;
  return nullptr;
}

/// Whether \p Type is bfloat16, or a vector or a cooperative matrix of it.
static bool isBFloat(const Module &M, const Instruction *Type) {
  if (Type && (Type->Opcode == Op::TypeVector ||
               Type->Opcode == Op::TypeCooperativeMatrixKHR))
    Type = M.find((*Type)[0]);
  const ScalarRule *Rule = ruleFor(Type);
  return Rule && Rule->Encoding == FPEncoding::BFloat16KHR;
}

static bool isPointer(const Instruction *Type) {
  return Type && isPointerType(Type->Opcode);
}

/// See SPV_KHR_8bit_storage and SPV_KHR_16bit_storage.
void Requirements::addStorageRules(const Module &M, const Instruction &I) {
  if (I.as<StorageClass>(0) != StorageClass::StorageBuffer &&
      I.as<StorageClass>(0) != StorageClass::PhysicalStorageBuffer)
    return;
  const Instruction *Held = M.find(I[1]);
  if (Held && Held->Opcode == Op::TypeVector)
    Held = M.find((*Held)[0]);
  if (Held && (Held->Opcode == Op::TypeInt || Held->Opcode == Op::TypeFloat) &&
      (*Held)[0] < 32)
    require((*Held)[0] == 8 ? Cap::StorageBuffer8BitAccess
                            : Cap::StorageBuffer16BitAccess,
            "a value of " + Twine((*Held)[0]) + " bits in a buffer");
}

void Requirements::addTypeRules(const Module &M, const Instruction &I) {
  if (I.Opcode == Op::TypeInt && I[0] != 32) {
    Capability Cap = Capability::ArbitraryPrecisionIntegersINTEL;
    if (I[0] == 4 &&
        (Allowed.allows(Capability::Int4TypeINTEL) || !Allowed.allows(Cap)))
      Cap = Capability::Int4TypeINTEL;
    else if (I[0] == 8)
      Cap = Capability::Int8;
    else if (I[0] == 16)
      Cap = Capability::Int16;
    else if (I[0] == 64)
      Cap = Capability::Int64;
    require(Cap, "an integer of " + Twine(I[0]) + " bits");
    // Consumers disagree on whether Int64ImageEXT implies this one.
    if (Cap == Capability::Int64)
      Declared.insert(word(Cap));
  } else if (I.Opcode == Op::TypeFloat && I.Size == 1) {
    if (I[0] == 64)
      require(Capability::Float64, "double");
    if (I[0] == 16 && !isForKernels()) {
      require(Capability::Float16, "half");
    } else if (I[0] == 16) {
      require(Capability::Float16Buffer, "half");
      HalfTypes.push_back(I.Result);
    }
  } else if (I.Opcode == Op::TypePointer) {
    addStorageRules(M, I);
  } else if (I.Opcode == Op::TypeVector) {
    if (is_contained(HalfTypes, I[0]))
      HalfTypes.push_back(I.Result);
    if (isPointer(M.find(I[0])))
      require(Capability::MaskedGatherScatterINTEL, "a vector of pointers");
    if (I[1] >= 2 && I[1] <= 4)
      return;
    Capability Cap = Capability::LongVectorEXT;
    if (I[1] == 8 || I[1] == 16)
      Cap = Capability::Vector16;
    else if (!Allowed.allows(Cap) && Allowed.allows(Capability::VectorAnyINTEL))
      Cap = Capability::VectorAnyINTEL;
    require(Cap, "a vector of " + Twine(I[1]) + " elements");
  }
}

void Requirements::addImageTypeRules(const Module &M, const Instruction &I) {
  if (isForKernels())
    require(Capability::ImageBasic, "an image");
  if (I.Size > 7 && I.as<AccessQualifier>(7) == AccessQualifier::ReadWrite)
    require(Capability::ImageReadWrite, "a read-write image");
  // See SPV_EXT_shader_image_int64.
  if (const Instruction *Texel = M.find(I[0], Op::TypeInt);
      Texel && (*Texel)[0] == 64)
    require(Capability::Int64ImageEXT, "an image of 64-bit integers");
  // See "Capability". A Sampled of 2 means that no sampler is used.
  if (I[5] != 2)
    return;
  if (I[4])
    require(Capability::StorageImageMultisample,
            "a multisampled storage image");
  if (I.as<Dim>(1) == Dim::Dim1D)
    require(Capability::Image1D, "a storage image");
  if (I.as<Dim>(1) == Dim::Buffer)
    require(Capability::ImageBuffer, "a storage image");
}

void Requirements::addImageRules(const Module &M, const Instruction &I) {
  if (I.Opcode == Op::TypeImage)
    return addImageTypeRules(M, I);
  if (const Instruction *Image = I.Size ? M.typeOf(I[0]) : nullptr;
      !isForKernels() && Image && Image->Opcode == Op::TypeImage &&
      Image->as<ImageFormat>(6) == ImageFormat::Unknown) {
    if (I.Opcode == Op::ImageRead)
      require(Cap::StorageImageReadWithoutFormat, "reading a read-write image");
    if (I.Opcode == Op::ImageWrite)
      require(Cap::StorageImageWriteWithoutFormat, "writing an image");
  }
  // A device that only reads levels need not have the capability. See
  // cl_khr_mipmap_image in the OpenCL SPIR-V Environment specification.
  size_t MaskIndex = imageMaskIndex(I.Opcode);
  if (I.Opcode == Op::ImageWrite && I.Size > MaskIndex &&
      hasBit(I[MaskIndex], ImageOperands::Lod))
    require(Capability::ImageMipmap, "a mipmapped image");
}

void Requirements::addAtomicRules(const Module &M, const Instruction &I) {
  if (M.find(I.Type, Op::TypeVector))
    return require(Cap::AtomicFloat16VectorNV,
                   "Op" + nameOf(I.Opcode) + " on a vector");
  const ScalarRule *Rule =
      ruleFor(I.Opcode == Op::AtomicStore ? M.typeOf(I[3]) : M.find(I.Type));
  if (!Rule)
    return;
  std::optional<Capability> Needed = Rule->Other;
  if (I.Opcode >= Op::AtomicLoad && I.Opcode <= Op::AtomicCompareExchangeWeak)
    Needed = Rule->Access;
  else if (I.Opcode == Op::AtomicFAddEXT)
    Needed = Rule->Add;
  if (Needed)
    require(*Needed,
            "Op" + nameOf(I.Opcode) + " on " + Twine(Rule->Width) + " bits");
}

void Requirements::addDotProductRules(const Module &M, const Instruction &I) {
  const Instruction *Type = M.typeOf(I[0]);
  Capability Needed = Cap::DotProductInput4x8BitPacked;
  if (Type && Type->Opcode == Op::TypeVector) {
    const Instruction *Element = M.find((*Type)[0], Op::TypeInt);
    Needed = Element && (*Element)[0] == 8 && (*Type)[1] == 4
                 ? Cap::DotProductInput4x8Bit
                 : Cap::DotProductInputAll;
  }
  require(Needed, "an integer dot product");
}

void Requirements::addMatrixTypeRules(const Module &M, const Instruction &I) {
  // A 4-bit integer may come from another extension, with no such capability.
  const ScalarRule *Rule = ruleFor(M.find(I[0]));
  if (Rule && Rule->InMatrix &&
      (Rule->InMatrix != Cap::Int4CooperativeMatrixINTEL ||
       Enabled.contains(word(Cap::Int4TypeINTEL))))
    require(*Rule->InMatrix,
            "a matrix of " + Twine(Rule->Width) + "-bit components");
}

void Requirements::addBFloatRules(const Module &M, const Instruction &I) {
  OpClass Class = infoOf(I.Opcode).Class;
  // SPV_KHR_bfloat16 itself allows the product of two matrices.
  bool Computes = I.Opcode != Op::CooperativeMatrixMulAddKHR &&
                  (Class == OpClass::Arithmetic || I.Opcode == Op::ExtInst);
  bool Tests = Class == OpClass::RelationalAndLogical && I.Opcode != Op::Select;
  if (!(Computes && isBFloat(M, M.find(I.Type))) &&
      !(Tests && isBFloat(M, M.typeOf(I[0]))))
    return;
  if (I.Opcode == Op::Dot)
    require(Cap::BFloat16DotProductKHR, "a dot product of bfloat16");
  else
    require(Cap::BFloat16ArithmeticINTEL, "arithmetic on bfloat16");
}

/// Only conversions have a rounding mode in the core.
void Requirements::addRoundingRules(const Module &M, Id Target) {
  const Instruction *Rounded = M.find(Target);
  if (Rounded && (Rounded->Opcode == Op::FDiv ||
                  (Rounded->Opcode == Op::ExtInst &&
                   M.setOf((*Rounded)[0]) == ExtSet::OpenCL &&
                   Rounded->as<OpenCLStd>(1) == OpenCLStd::sqrt)))
    require(Cap::RoundedDivideSqrtINTEL,
            "a rounding mode on a division or a square root");
}

void Requirements::addDecorationRules(const Module &M, const Instruction &I) {
  if (I.as<Decoration>(1) == Decoration::FPRoundingMode)
    addRoundingRules(M, I[0]);
  // See "Decoration": a private variable takes this from that version on.
  if (I.as<Decoration>(1) == Decoration::NonWritable && isForKernels())
    require(Version::V1_4, "NonWritable on a private variable");
  if (I.as<Decoration>(1) == Decoration::FPFastMathMode)
    addFastMathRules(M, I);
}

void Requirements::addFastMathRules(const Module &M, const Instruction &I) {
  // Before SPIR-V 1.6, only the binary operators take the decoration.
  // SPV_KHR_float_controls2 puts it on any instruction.
  const Instruction *Target = M.find(I[0]);
  if (Target && !takesFastMath(Target->Opcode, Version::V1_0)) {
    if (takesFastMath(Target->Opcode, Allowed.maxVersion()))
      require(Version::V1_6, "FPFastMathMode");
    else if (Allowed.allows(Cap::FloatControls2))
      require(Cap::FloatControls2, "FPFastMathMode");
  }
  // More consumers take this than SPV_KHR_float_controls2, which would do too.
  if (I.Size > 2 &&
      (I[2] &
       word(FPFastMathMode::AllowContract, FPFastMathMode::AllowReassoc)) &&
      Allowed.allows(Cap::FPFastMathModeINTEL))
    require(Cap::FPFastMathModeINTEL, "FPFastMathMode");
}

/// The grammar has this mask as a plain number, which tells it of no needs.
void Requirements::addLoopRules(const Instruction &I) {
  forEachEnumerant(
      OperandKind::LoopControl, I.Size ? I[0] : 0, [&](const Entry *Bit) {
        if (!Bit)
          return;
        for (Capability Needed : Bit->availability().capabilities())
          require(Needed, Bit->name());
        if (Bit->availability().First != Version::None)
          require(Bit->availability().First, Bit->name());
      });
}

void Requirements::addPrintfRules(const Module &M, const Instruction &I) {
  if (I.as<OpenCLStd>(1) != OpenCLStd::printf ||
      M.setOf(I[0]) != ExtSet::OpenCL)
    return;
  const Instruction *Format = M.typeOf(I[2]);
  if (isPointer(Format) &&
      Format->as<StorageClass>(0) != StorageClass::UniformConstant)
    require(Extension::SPV_EXT_relaxed_printf_string_address_space,
            "a printf format outside constant memory");
}

void Requirements::addImportRules(StringRef Set) {
  if (!Set.starts_with("NonSemantic."))
    return;
  constexpr Extension Ext = Extension::SPV_KHR_non_semantic_info;
  if (Allowed.allows(Ext) || !Allowed.allows(Version::V1_6))
    require(Ext, Set);
  else
    require(Version::V1_6, Set);
}

/// The forms that later versions added to old instructions.
void Requirements::addVersionRules(const Module &M, const Instruction &I) {
  if (I.Opcode == Op::CopyMemory || I.Opcode == Op::CopyMemorySized) {
    unsigned Masks = 0;
    walkOperands(M, I, [&](OperandKind Kind, ArrayRef<Word>) {
      Masks += Kind == OperandKind::MemoryAccess;
    });
    if (Masks > 1)
      require(Version::V1_4, "a copy with two sets of memory operands");
    return;
  }
  const Instruction *Result = M.find(I.Type), *First = M.typeOf(I[0]);
  if (!Result || !First)
    return;
  if (I.Opcode == Op::Bitcast) {
    if ((isPointer(Result) && First->Opcode == Op::TypeVector) ||
        (isPointer(First) && Result->Opcode == Op::TypeVector))
      require(Version::V1_5, "a cast between a pointer and a vector");
  } else if (First->Opcode == Op::TypeBool && Result->Opcode > Op::TypeFloat &&
             !isPointer(Result)) {
    require(Version::V1_4, "a select of aggregates");
  }
}

bool Requirements::addOpcodeRules(const Module &M, const Instruction &I) {
  switch (I.Opcode) {
  case Op::Decorate:
    addDecorationRules(M, I);
    break;
  case Op::Bitcast:
  case Op::CopyMemory:
  case Op::CopyMemorySized:
  case Op::Select:
    addVersionRules(M, I);
    break;
  case Op::ExtInstImport:
    addImportRules(I.string(0));
    break;
  case Op::ConstantSampler:
    // An environment has LiteralSampler only beside images.
    if (Allowed.hasEnvironment())
      require(Cap::ImageBasic, "a sampler");
    break;
  case Op::ExtInst:
    addPrintfRules(M, I);
    break;
  case Op::LoopControlINTEL:
    addLoopRules(I);
    break;
  case Op::TypeCooperativeMatrixKHR:
    addMatrixTypeRules(M, I);
    break;
  case Op::TypeFloat:
    HasBFloat |= isBFloat(M, &I);
    break;
  case Op::ConvertFToBF16INTEL:
  case Op::ConvertBF16ToFINTEL:
    if (M.find(I.Type, Op::TypeCooperativeMatrixKHR))
      require(Cap::CooperativeMatrixBFloat16ComponentTypeINTEL,
              "a bfloat16 conversion of a matrix");
    break;
  case Op::RoundFToTF32INTEL:
    if (M.find(I.Type, Op::TypeCooperativeMatrixKHR))
      require(Cap::CooperativeMatrixTF32ComponentTypeINTEL,
              "rounding a matrix to TF32");
    break;
  case Op::ControlBarrier:
    // The core has such barriers too, but consumers want to be told.
    if (Allowed.allows(Cap::DeviceBarrierINTEL) &&
        M.numberOf(I[0]).value_or(word(Scope::Device)) == word(Scope::Device))
      require(Cap::DeviceBarrierINTEL, "a barrier across the device");
    break;
  case Op::GroupNonUniformBroadcast:
  case Op::GroupNonUniformQuadBroadcast:
    if (!M.find(I[2], Op::Constant))
      require(Version::V1_5,
              "a broadcast from a work-item that is not a constant");
    break;
  default:
    return false;
  }
  return true;
}

bool Requirements::addClassRules(const Module &M, const Instruction &I,
                                 const Entry &Info) {
  if (Info.Class == OpClass::Image || I.Opcode == Op::TypeImage)
    addImageRules(M, I);
  else if (Info.Class == OpClass::TypeDeclaration)
    addTypeRules(M, I);
  else if (isDotProduct(I.Opcode))
    addDotProductRules(M, I);
  else if (I.Opcode >= Op::GroupNonUniformIAdd &&
           I.Opcode <= Op::GroupNonUniformLogicalXor &&
           I.as<GroupOperation>(1) != GroupOperation::ClusteredReduce)
    require(Cap::GroupNonUniformArithmetic, "Op" + Info.name());
  // The grammar lists the capabilities of these as if one were enough.
  else if (I.Opcode > Op::VmeImageINTEL &&
           I.Opcode <= Op::SubgroupAvcSicGetInterRawSadsINTEL)
    for (Capability Needed : Info.availability().capabilities())
      require(Needed, "Op" + Info.name());
  else
    return Info.Class == OpClass::Atomic || Info.Class == OpClass::NonUniform;
  return true;
}

bool Requirements::addProseRules(const Module &M, const Instruction &I,
                                 const Entry &Info) {
  if (is_contained(HalfTypes, I.Type))
    require(Cap::Float16, "half");
  bool HasRule = addClassRules(M, I, Info);
  if (HasBFloat)
    addBFloatRules(M, I);
  return addOpcodeRules(M, I) || HasRule;
}

} // namespace llvm::spirv::spv
