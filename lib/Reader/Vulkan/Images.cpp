//===- Images.cpp - A shader's image instructions -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Vulkan/Images.h"

#include "IRUtils/Emit.h"
#include "Reader/Vulkan/ImageAccess.h"
#include "Reader/Vulkan/Interface.h"
#include "Reader/Vulkan/Shader.h"
#include "Support/Limits.h"
#include "libSPIRV/OperandWalker.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::Op;

Value *shader::readSampledPair(FunctionReader &FR, Operands &Ops) {
  Type *Handle = FR.B.getInt32Ty();
  return ShaderReader::of(FR.R).StandIns.emit(
      FR, Placeholders::Pair, Handle, {Ops.value(Handle), Ops.value(Handle)});
}

/// Whatever takes an image takes a pair for its first half.
Value *shader::readImageOfPair(FunctionReader &FR, Operands &Ops) {
  return Ops.value(FR.B.getInt32Ty());
}

Value *shader::readImageUse(FunctionReader &FR, Operands &Ops) {
  Placeholders &StandIns = ShaderReader::of(FR.R).StandIns;
  SmallVector<Value *, 8> Arguments = {
      FR.B.getInt32(StandIns.ImageUses.size())};
  StandIns.ImageUses.push_back(&Ops.instruction());
  walkOperands(FR.R.SPV, Ops.instruction(),
               [&](spv::OperandKind Kind, ArrayRef<spv::Word> Words) {
                 if (Kind == spv::OperandKind::IdScope)
                   ShaderReader::of(FR.R).Uses.noteScope(
                       Ops.peek(), kernelScope(FR.R, Words[0]));
                 Arguments.push_back(spv::categoryOf(Kind) == spv::Category::Id
                                         ? FR.value(Words[0])
                                         : FR.B.getInt32(Words[0]));
               });
  return StandIns.emit(FR, Placeholders::ImageUse, Ops.resultType(), Arguments);
}

/// Whether the image that \p I takes is declared with unsigned texels.
static bool hasUnsignedOperand(const spv::Module &SPV,
                               const spv::Instruction &I) {
  const spv::Instruction *T = SPV.typeOf(I[0]);
  if (T && T->Opcode == Op::TypeSampledImage)
    T = SPV.find((*T)[0]);
  return T && T->Opcode == Op::TypeImage && hasUnsignedTexels(SPV, *T);
}

Value *ImageExpander::simplified(Value *V) {
  // Unoptimised GLSL passes every argument in a variable.
  Value *Origin = V;
  for (unsigned Steps = 0; Steps != limits::Nesting && isa<LoadInst>(Origin);
       ++Steps) {
    auto *Variable =
        dyn_cast<AllocaInst>(cast<LoadInst>(Origin)->getPointerOperand());
    if (!Variable)
      return V;
    auto [Known, IsNew] = OnlyValues.try_emplace(Variable);
    if (IsNew) {
      auto IsOther = [](const User *U) { return !isa<LoadInst>(U); };
      if (count_if(Variable->users(), IsOther) == 1)
        if (auto *Store =
                dyn_cast<StoreInst>(*find_if(Variable->users(), IsOther)))
          Known->second = Store->getValueOperand();
    }
    Origin = Known->second;
    if (!Origin || Origin->getType() != V->getType())
      return V;
  }
  return isa<Constant>(Origin) ? Origin : V;
}

namespace {

/// A descriptor, of which only the array may be known.
struct Choice {
  const Resource *Array = nullptr;
  Value *Index = nullptr;
};

} // namespace

/// Calls \p Emit with each index that \p From may have. OpenCL cannot select an
/// image, so there is a branch for each.
static Value *forEachIndex(FunctionReader &FR, const Choice &From, Type *T,
                           function_ref<Value *(uint64_t)> Emit) {
  // An index out of range is undefined behaviour.
  if (const auto *Known = dyn_cast<ConstantInt>(From.Index))
    return Emit(std::min(Known->getZExtValue(), From.Array->Count - 1));
  Value *Result = T->isVoidTy() ? nullptr : Constant::getNullValue(T);
  Value *Index = FR.B.CreateZExtOrTrunc(From.Index, FR.B.getInt32Ty());
  for (uint64_t Each = 0; Each != From.Array->Count && !FR.Diags.failed();
       ++Each)
    Result = emitIf(
        FR.B, FR.B.CreateICmpEQ(Index, FR.B.getInt32(Each)),
        [&] {
          Value *V = Emit(Each);
          return V ? V : Result;
        },
        Result);
  return Result;
}

Value *ImageExpander::expand(CallInst &Use) {
  const Placeholders &StandIns = ShaderReader::of(FR.R).StandIns;
  const spv::Instruction &I =
      *StandIns
           .ImageUses[cast<ConstantInt>(Use.getArgOperand(0))->getZExtValue()];
  FR.R.Current = &I;
  auto Trace = [&](unsigned Half) {
    Value *Handle = Use.getArgOperand(1);
    for (; StandIns.kindOf(Handle) == Placeholders::Pair; FR.R.spend(1))
      Handle = cast<CallInst>(Handle)->getArgOperand(Half);
    if (StandIns.kindOf(Handle) != Placeholders::Descriptor)
      return Choice();
    const auto *Call = cast<CallInst>(Handle);
    return Choice{Resources.find(Call->getArgOperand(0)),
                  simplified(Call->getArgOperand(1))};
  };
  bool Samples = is_contained({Op::ImageSampleExplicitLod,
                               Op::ImageSampleProjExplicitLod, Op::ImageGather},
                              I.Opcode);
  Choice Images = Trace(0), Samplers = Samples ? Trace(1) : Choice();
  if (!Images.Array || !Images.Array->Image ||
      (Samples &&
       (!Samplers.Array || Samplers.Array->Kind < Resource::Sampler)))
    return FR.Diags.unsupported(
        "the shader does not show which variable the image or the sampler is "
        "from; spirv-opt --legalize-hlsl may help");

  SmallVector<Value *, 8> Arguments;
  for (Value *V : drop_begin(Use.args(), 2))
    Arguments.push_back(simplified(V));
  Type *T = Use.getType();
  ImageAccess Access(FR, I, T, Arguments, hasUnsignedOperand(FR.R.SPV, I));
  auto Parameter = [&](const Choice &From, uint64_t Index, bool IsSampler) {
    unsigned Each = From.Array->parametersEach();
    return FR.F.getArg(From.Array->First + (Index * Each) +
                       (IsSampler ? Each - 1 : 0));
  };
  auto Emit = [&](Value *Image, Value *Sampler) -> Value * {
    Value *Result = FR.Diags.failed() ? nullptr : Access.emit(Image, Sampler);
    if (FR.Diags.failed() ||
        (Result ? Result->getType() : FR.B.getVoidTy()) != T)
      return FR.Diags.invalid("the result does not suit the image");
    return Result;
  };
  return forEachIndex(FR, Images, T, [&](uint64_t Index) {
    Value *Image = Parameter(Images, Index, false);
    if (!Samples)
      return Emit(Image, nullptr);
    if (Samplers.Array == Images.Array && Samplers.Index == Images.Index)
      return Emit(Image, Parameter(Samplers, Index, true));
    return forEachIndex(FR, Samplers, T, [&](uint64_t Other) {
      return Emit(Image, Parameter(Samplers, Other, true));
    });
  });
}
