//===- Features.cpp - Finds what an environment may forbid ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These are the "Validation Rules" and the rules for "Kernel Arguments" of the
// OpenCL SPIR-V Environment specification. Level Zero has the same.
//
//===----------------------------------------------------------------------===//

#include "Fit/Features.h"

#include "libSPIRV/OperandWalker.h"

#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Feature;
using spv::Id;
using spv::ImageOperands;
using spv::Op;
using spv::Scope;
using spv::Section;
using spv::StorageClass;

FeatureFinder::FeatureFinder(const spv::Module &SPV, spv::Requirements &Needs)
    : SPV(SPV), Needs(Needs) {
  for (const spv::Instruction &I : SPV.section(Section::EntryPoints))
    Kernels.insert(I[1]);
  // The device launches the body of a block, and passes it a generic pointer.
  for (const spv::Instruction &I : SPV.section(Section::Functions))
    if (spv::infoOf(I.Opcode).Class == spv::OpClass::DeviceSideEnqueue)
      for (Id Operand : I.operands())
        Kernels.erase(Operand);

  for (const spv::Instruction &I : SPV.section(Section::Annotations)) {
    if (I.Opcode == Op::Decorate && I.Size > 2 &&
        I.as<spv::Decoration>(1) == spv::Decoration::FuncParamAttr &&
        I[2] == spv::word(spv::FunctionParameterAttribute::ByVal))
      ByValue.insert(I[0]);
    if (I.Opcode == Op::GroupDecorate && ByValue.contains(I[0]))
      ByValue.insert(I.from(1).begin(), I.from(1).end());
  }
  findCycles();
}

/// Searches depth first, for the calls to a function that is still open.
void FeatureFinder::findCycles() {
  MapVector<uint64_t, SmallVector<const spv::Instruction *, 2>> Unfollowed;
  for (const spv::Instruction &I : SPV.section(Section::Functions)) {
    if (I.Opcode == Op::Function)
      Unfollowed[I.Result];
    else if (I.Opcode == Op::FunctionCall)
      Unfollowed.back().second.push_back(&I);
  }
  for (uint64_t Root : make_first_range(Unfollowed)) {
    SetVector<uint64_t> Open;
    Open.insert(Root);
    while (!Open.empty()) {
      auto &Calls = Unfollowed.find(Open.back())->second;
      if (Calls.empty()) {
        Open.pop_back();
        continue;
      }
      const spv::Instruction &Call = *Calls.pop_back_val();
      if (Unfollowed.contains(Call[0]) && !Open.insert(Call[0]))
        RecursiveCalls.insert(Call.Result);
    }
  }
}

void FeatureFinder::addImageType(const spv::Instruction &I) {
  enum {
    Texel,
    Dimensions,
    Depth,
    Arrayed,
    Multisampled,
    Sampled,
    Format,
    Access
  };
  if (I[Depth] == 1)
    Needs.require(Feature::DepthImages, "an image type");
  if (I[Multisampled])
    Needs.require(Feature::MultisampledImages, "an image type");
  bool HasTexelType = !SPV.find(I[Texel], Op::TypeVoid) &&
                      !SPV.declares(spv::Capability::Int64ImageEXT);
  bool IsOddArray = I[Arrayed] && I.as<spv::Dim>(Dimensions) > spv::Dim::Dim2D;
  if (HasTexelType || IsOddArray || I[Sampled] || I[Format] || I.Size <= Access)
    Needs.require(Feature::OtherImages, "an image type");
}

void FeatureFinder::addImageAccess(const spv::Instruction &I) {
  std::string What = ("Op" + spv::nameOf(I.Opcode)).str();
  size_t MaskIndex = spv::imageMaskIndex(I.Opcode);
  spv::Word Mask = I.Size > MaskIndex ? I[MaskIndex] : 0;
  if (spv::hasBit(Mask, ImageOperands::ConstOffset))
    Needs.require(Feature::OtherImages, "ConstOffset");
  // See "Data Format for Reading and Writing Images".
  if (const spv::Instruction *Texel = SPV.find(I.Type, Op::TypeVector);
      Texel && (*Texel)[1] != 4)
    Needs.require(Feature::OtherImages,
                  What + " of other than four components");
  const spv::Instruction *Image = SPV.typeOf(I[0]);
  if (Image && Image->Opcode != Op::TypeImage)
    Image = nullptr;
  if (I.Opcode == Op::ImageRead && Image && (*Image)[2] != 1 &&
      !SPV.find(I.Type, Op::TypeVector))
    Needs.require(Feature::OtherImages, What + " of a scalar");
  if (I.Opcode == Op::ImageWrite) {
    if (Image && Image->as<spv::Dim>(1) == spv::Dim::Dim3D)
      Needs.require(Feature::ImageWrites3D, What);
  } else if (spv::hasBit(Mask, ImageOperands::Grad) ||
             (spv::hasBit(Mask, ImageOperands::Lod) &&
              SPV.numberOf(I[MaskIndex + 1]) != 0U)) {
    Needs.require(Feature::MipmapReads, What);
  }
}

void FeatureFinder::addExecutionScope(const spv::Instruction &I) {
  const spv::Entry &Info = spv::infoOf(I.Opcode);
  if (Info.operands().empty() ||
      Info.operands().front().Kind != spv::OperandKind::IdScope)
    return;
  std::optional<spv::Word> Reach = SPV.numberOf(I[0]);
  std::string What = ("Op" + Info.name()).str();
  if (Reach == spv::word(Scope::Subgroup))
    Needs.require(Feature::SubGroups, What);
  else if (Reach == spv::word(Scope::Workgroup) && I.Opcode >= Op::GroupAll &&
           I.Opcode <= Op::GroupSMax)
    Needs.require(Feature::WorkGroupFunctions, What);
  else if (Reach && Reach != spv::word(Scope::Workgroup) &&
           !SPV.declares(spv::Capability::DeviceBarrierINTEL))
    Needs.require(Feature::OtherScopes, What);
}

void FeatureFinder::addMemoryOrder(const spv::Instruction &I,
                                   spv::MemoryOperands At) {
  std::string What = ("Op" + spv::nameOf(I.Opcode)).str();
  if (At.IsAtomic && spv::pointsIntoFunction(SPV, I[0]))
    return Needs.require(Feature::PrivateAtomics, What);
  // What is computed at run time is for the program to get right.
  std::optional<spv::Word> Reach = SPV.numberOf(I[At.ScopeAt]);
  std::optional<spv::Word> Semantics = SPV.numberOf(I[At.ScopeAt + 1]);
  if (Reach && Semantics)
    for (Feature F : At.featuresFor(Scope(*Reach), *Semantics).members())
      Needs.require(F, What);
}

void FeatureFinder::addArgument(const spv::Instruction &I) {
  const spv::Instruction *Type = SPV.find(I.Type);
  if (Type && spv::isPointerType(Type->Opcode)) {
    auto Class = Type->as<StorageClass>(0);
    if (ByValue.contains(I.Result))
      Type = Type->Size > 1 ? SPV.find((*Type)[1]) : nullptr;
    else if (Class == StorageClass::Function || Class == StorageClass::Generic)
      Needs.require(Feature::OtherArguments,
                    "a pointer to " + spv::nameOf(Class));
  }
  if (Type && is_contained({Op::TypeArray, Op::TypeBool, Op::TypeEvent,
                            Op::TypeDeviceEvent, Op::TypeReserveId,
                            Op::TypeSampledImage},
                           Type->Opcode))
    Needs.require(Feature::OtherArguments, "Op" + spv::nameOf(Type->Opcode));
}

void FeatureFinder::add(const spv::Instruction &I) {
  if (Needs.policy().api().Base != spv::Capability::Kernel)
    return;
  switch (I.Opcode) {
  case Op::MemoryModel:
    return Needs.require(I.as<spv::AddressingModel>(0) ==
                                 spv::AddressingModel::Physical32
                             ? Feature::Pointers32
                             : Feature::Pointers64,
                         "the addressing model");
  case Op::ExtInstImport:
    if (SPV.setOf(I.Result) == spv::ExtSet::DebugInfo &&
        !StringRef(I.string(0)).starts_with("NonSemantic."))
      Needs.require(Feature::DebugInfo, I.string(0));
    return;
  case Op::TypeInt:
    if (I[1])
      Needs.require(Feature::SignedTypes, "OpTypeInt");
    return;
  case Op::TypeImage:
    return addImageType(I);
  case Op::ImageRead:
  case Op::ImageSampleExplicitLod:
  case Op::ImageWrite:
    return addImageAccess(I);
  case Op::ImageQueryLevels:
    return Needs.require(Feature::MipmapReads, "OpImageQueryLevels");
  case Op::Function:
    Function = I.Result;
    return;
  case Op::FunctionParameter:
    if (Kernels.contains(Function))
      addArgument(I);
    return;
  case Op::FunctionCall:
    if (RecursiveCalls.contains(I.Result))
      Needs.require(Feature::Recursion, "a call");
    return;
  default:
    break;
  }
  if (I.Opcode == Op::ControlBarrier ||
      is_contained({spv::OpClass::Group, spv::OpClass::NonUniform},
                   spv::infoOf(I.Opcode).Class))
    addExecutionScope(I);
  if (std::optional<spv::MemoryOperands> At = spv::MemoryOperands::of(I.Opcode))
    addMemoryOrder(I, *At);
}
