//===- Arguments.cpp - The interface of one kernel ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Buffers, images and samplers are descriptors. Values and addresses are words
// in the push constants or, if they do not all fit there, in one uniform
// buffer. A local argument is an array whose size in bytes is a specialisation
// constant.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Legalize/Vulkan/Handles.h"
#include "Legalize/Vulkan/Interface.h"
#include "Legalize/Vulkan/Origins.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"
#include "Support/Error.h"
#include "Support/Limits.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/NoFolder.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::Reflection;
using spv::StorageClass;

namespace {

class KernelBinder {
public:
  KernelBinder(Function &Kernel, ModuleInterface &Shared)
      : Kernel(Kernel), Shared(Shared), M(Shared.M),
        B(&Kernel.getEntryBlock().front()) {}

  Error run();

private:
  void describeKernel(Function &Entry);
  void note(Reflection Kind, Argument &Parameter, ArrayRef<unsigned> Numbers);
  Value *pushed(unsigned Offset);
  Value *hostValue(Reflection Kind, Value *Which);
  void replaceHostValues();
  bool isPassedAsWords(Argument &Parameter) const;
  uint64_t sizeOf(Argument &Parameter) const;
  Error bindWords();
  void bindBuffer(Argument &Parameter, const PointerClass *Class);
  Error bindOthers();

  Function &Kernel;
  ModuleInterface &Shared;
  Module &M;
  IRBuilder<NoFolder> B;
  MDNode *KernelNote = nullptr;
  /// Stands for the push constants until their size is known.
  GlobalVariable *Push = nullptr;
  unsigned PushEnd = Shared.PushEnd, NextBinding = 0;
  /// The offsets of the push constants that are about an argument.
  SmallDenseMap<std::pair<spv::Word, Value *>, unsigned> Facts;
  spv::Word Coherence = needsCoherence(Kernel) ? Resource::Coherent : 0;
};

} // namespace

/// As OpenCL's CL_KERNEL_ATTRIBUTES.
static std::string attributesOf(const Function &Kernel) {
  SmallVector<std::string> Parts;
  for (StringRef Name : {"reqd_work_group_size", "work_group_size_hint"})
    if (std::optional<std::array<unsigned, 3>> Size = statedSize(Kernel, Name))
      Parts.push_back(formatv("{0}({1:$[,]})", Name,
                              make_range(Size->begin(), Size->end())));
  for (StringRef Name : {"intel_reqd_sub_group_size", "reqd_sub_group_size"})
    if (std::optional<spv::Word> Size = numberAt(Kernel.getMetadata(Name), 0))
      Parts.push_back(formatv("intel_reqd_sub_group_size({0})", *Size));
  return join(Parts, " ");
}

void KernelBinder::describeKernel(Function &Entry) {
  LLVMContext &Context = M.getContext();
  GlobalVariable *Buffer = M.getNamedGlobal(PrintfBuffer);
  bool Prints = Buffer && any_of(instructions(Kernel), [&](Instruction &I) {
                  return is_contained(I.operand_values(), Buffer);
                });
  KernelNote = addNote(M, Reflection::Kernel,
                       {ValueAsMetadata::get(&Entry),
                        MDString::get(Context, Kernel.getName()),
                        numberAsMetadata(Context, Kernel.arg_size()),
                        numberAsMetadata(Context, Prints),
                        MDString::get(Context, attributesOf(Kernel))});
  if (auto Size = statedSize(Kernel, "reqd_work_group_size"))
    Shared.note(Reflection::PropertyRequiredWorkgroupSize, *Size, KernelNote);
}

/// What clGetKernelArgInfo gives, in OpenCL's numbers.
static MDNode *describeArgument(Argument &Parameter) {
  Module &M = *Parameter.getParent()->getParent();
  LLVMContext &Context = M.getContext();
  StringRef Name = argumentString(Parameter, "kernel_arg_name");
  StringRef Type = argumentString(Parameter, "kernel_arg_type");
  SmallVector<Metadata *> Operands = {
      MDString::get(Context, Name.empty() ? Parameter.getName() : Name)};
  if (Type.empty())
    return makeNote(M, Reflection::ArgumentInfo, Operands);

  // CL_KERNEL_ARG_ADDRESS_*, by address space, and the first of
  // CL_KERNEL_ARG_ACCESS_*. Each CL_KERNEL_ARG_TYPE_* is a bit.
  static constexpr unsigned Spaces[] = {0x119E, 0x119B, 0x119D, 0x119C};
  constexpr unsigned FirstAccess = 0x11A0;
  unsigned Space =
      numberAt(Parameter.getParent()->getMetadata("kernel_arg_addr_space"),
               Parameter.getArgNo())
          .value_or(AddrSpace::Private);
  unsigned Access = find(AccessQualifierNames,
                         argumentString(Parameter, "kernel_arg_access_qual")) -
                    AccessQualifierNames;
  unsigned Qualifiers = 0, Bit = 0;
  for (StringRef Word : {"const", "restrict", "volatile"})
    Qualifiers |=
        argumentString(Parameter, "kernel_arg_type_qual").contains(Word)
        << Bit++;
  Operands.push_back(MDString::get(Context, Type));
  for (unsigned Number : {Spaces[Space < std::size(Spaces) ? Space : 1],
                          FirstAccess + Access, Qualifiers})
    Operands.push_back(numberAsMetadata(Context, Number));
  return makeNote(M, Reflection::ArgumentInfo, Operands);
}

void KernelBinder::note(Reflection Kind, Argument &Parameter,
                        ArrayRef<unsigned> Numbers) {
  SmallVector<unsigned> All = {Parameter.getArgNo()};
  append_range(All, Numbers);
  Shared.note(Kind, All, KernelNote, describeArgument(Parameter));
}

Value *KernelBinder::pushed(unsigned Offset) {
  return B.CreateAlignedLoad(
      B.getInt32Ty(), B.CreatePtrAdd(Push, B.getInt32(Offset)), Align(4));
}

Value *KernelBinder::hostValue(Reflection Kind, Value *Which) {
  if (auto *Parameter = dyn_cast<Argument>(Which)) {
    // Any other sampler is bound as it is, and coordinates go to it unchanged.
    if (Kind == Reflection::NormalizedSamplerMaskPushConstant &&
        !mustBeNormalised(*Parameter))
      return B.getInt32(1);
    auto [It, IsNew] = Facts.try_emplace({spv::word(Kind), Which}, PushEnd);
    if (IsNew) {
      Shared.note(Kind, {Parameter->getArgNo(), PushEnd, 4}, KernelNote);
      PushEnd += 4;
    }
    return pushed(It->second);
  }
  unsigned Index = cast<ConstantInt>(Which)->getZExtValue();
  auto Place = Shared.Places.find(spv::word(Kind));
  if (Place == Shared.Places.end())
    return B.getInt32((*statedSize(Kernel, "reqd_work_group_size"))[Index]);
  if (Kind == Reflection::SpecConstantWorkgroupSize ||
      Kind == Reflection::SpecConstantWorkDim)
    return emitSpecConstant(B, Place->second + Index, 1);
  return pushed(Place->second + (4 * Index));
}

void KernelBinder::replaceHostValues() {
  for (Instruction &I : make_early_inc_range(instructions(Kernel))) {
    if (std::optional<Reflection> Kind = hostValueOf(&I)) {
      B.SetInsertPoint(&I);
      replaceInstruction(I, hostValue(*Kind, I.getOperand(1)));
    }
  }
  B.SetInsertPoint(&Kernel.getEntryBlock().front());
}

bool KernelBinder::isPassedAsWords(Argument &Parameter) const {
  if (handleTypeOf(&Parameter))
    return false;
  if (!Parameter.getType()->isPointerTy() || Parameter.hasByValAttr())
    return true;
  return isDeviceSpace(Parameter.getType()->getPointerAddressSpace()) &&
         Shared.NeedAddress.contains(&Parameter);
}

uint64_t KernelBinder::sizeOf(Argument &Parameter) const {
  return M.getDataLayout().getTypeAllocSize(Parameter.hasByValAttr()
                                                ? Parameter.getParamByValType()
                                                : Parameter.getType());
}

Error KernelBinder::bindWords() {
  auto Passed = make_filter_range(
      Kernel.args(), [&](Argument &A) { return isPassedAsWords(A); });
  uint64_t Total = 0;
  for (Argument &Parameter : Passed) {
    Total += alignTo(sizeOf(Parameter), 4);
    if (Total > limits::VulkanArgumentBytes)
      return overLimit(locate(Parameter), "the arguments of a kernel are",
                       limits::VulkanArgumentBytes, "bytes");
  }
  bool ArePushed = PushEnd + Total <= PushConstantBytes;
  unsigned Offset = ArePushed ? PushEnd : 0, Binding = NextBinding;
  GlobalVariable *Block = Push;
  if (ArePushed)
    PushEnd += Total;
  else
    Block =
        Resource{StorageClass::Uniform, 0, Shared.ArgumentSet, NextBinding++}
            .declare(M,
                     ArrayType::get(FixedVectorType::get(B.getInt32Ty(), 4),
                                    divideCeil(Total, 16)),
                     Kernel.getName() + ".arguments");

  for (Argument &Parameter : Passed) {
    unsigned Size = sizeOf(Parameter);
    bool IsAddress =
        Parameter.getType()->isPointerTy() && !Parameter.hasByValAttr();
    if (Error E = IsAddress ? checkAddressWidth(Parameter, M.getDataLayout())
                            : Error::success())
      return E;
    if (ArePushed)
      note(IsAddress ? Reflection::ArgumentPointerPushConstant
                     : Reflection::ArgumentPodPushConstant,
           Parameter, {Offset, Size});
    else
      note(IsAddress ? Reflection::ArgumentPointerUniform
                     : Reflection::ArgumentPodUniform,
           Parameter, {Shared.ArgumentSet, Binding, Offset, Size});
    Value *New = B.CreatePtrAdd(Block, B.getInt32(Offset));
    if (!Parameter.hasByValAttr())
      New = B.CreateAlignedLoad(Parameter.getType(), New, Align(4),
                                Parameter.getName());
    else if (New->getType() != Parameter.getType())
      return makeError(ErrorKind::Unsupported, locate(Parameter),
                       "an argument by value must be in private memory");
    Parameter.replaceAllUsesWith(New);
    Offset += alignTo(Size, 4);
  }
  return Error::success();
}

void KernelBinder::bindBuffer(Argument &Parameter, const PointerClass *Class) {
  // The host may pass one buffer for two arguments.
  Resource Buffer{StorageClass::StorageBuffer, Coherence, Shared.ArgumentSet,
                  NextBinding++};
  Buffer.Flags |=
      Parameter.hasNoAliasAttr() ? Resource::Restrict : Resource::Aliased;
  if (!Class || all_of(Class->Accesses, [](const Instruction *I) {
        return isa<LoadInst>(I) && !I->isAtomic();
      }))
    Buffer.Flags |= Resource::ReadOnly;
  note(Reflection::ArgumentStorageBuffer, Parameter,
       {Buffer.Set, Buffer.Binding});
  Parameter.replaceAllUsesWith(
      Buffer.declare(M, B.getInt8Ty(), Parameter.getName(),
                     Parameter.getType()->getPointerAddressSpace()));
}

Error KernelBinder::bindOthers() {
  Origins Found(Kernel);
  for (Argument &Parameter : Kernel.args()) {
    if (isPassedAsWords(Parameter))
      continue;
    if (TargetExtType *Handle = handleTypeOf(&Parameter)) {
      if (!is_contained({spv::Op::TypeImage, spv::Op::TypeSampler},
                        opaqueOpcodeOf(Handle).value_or(spv::Op::Nop)))
        return makeError(ErrorKind::Unsupported, locate(Parameter),
                         "Vulkan has nothing like '{0}'", describe(Handle));
      Resource Where{StorageClass::UniformConstant,
                     Coherence | Resource::Aliased, Shared.ArgumentSet,
                     NextBinding++};
      note(bindHandle(Parameter, Where), Parameter, {Where.Set, Where.Binding});
      if (!Parameter.use_empty())
        return makeError(ErrorKind::Unsupported, locate(*Parameter.user_back()),
                         "Vulkan cannot keep an image or a sampler in a "
                         "variable, nor choose one at run time");
      continue;
    }
    unsigned Space = Parameter.getType()->getPointerAddressSpace();
    if (isDeviceSpace(Space)) {
      bindBuffer(Parameter, Found.of(&Parameter));
      continue;
    }
    if (Space != AddrSpace::Local)
      return makeError(ErrorKind::Unsupported, locate(Parameter),
                       "a kernel cannot take a pointer into address space {0}",
                       Space);
    Resource Local{StorageClass::Workgroup};
    Local.SpecIds = {Shared.NextSpecId++};
    note(Reflection::ArgumentWorkgroup, Parameter, {Local.SpecIds[0], 1});
    Parameter.replaceAllUsesWith(
        Local.declare(M, B.getInt8Ty(), Parameter.getName(), Space));
  }
  return Error::success();
}

Error KernelBinder::run() {
  if (!Kernel.getReturnType()->isVoidTy())
    return makeError(ErrorKind::Unsupported, locate(Kernel),
                     "a kernel cannot return a value");
  Function *Entry = Function::Create(FunctionType::get(B.getVoidTy(), false),
                                     Function::ExternalLinkage, "", M);
  Entry->setCallingConv(CallingConv::SPIR_KERNEL);
  describeKernel(*Entry);
  for (Argument &Parameter : Kernel.args())
    if (StringRef Name = argumentString(Parameter, "kernel_arg_name");
        !Name.empty())
      Parameter.setName(Name);
  const Resource Pushed{StorageClass::PushConstant};
  Push = Pushed.declare(M, B.getInt8Ty(), "");
  replaceHostValues();
  if (PushEnd > PushConstantBytes)
    return overLimit(locate(Kernel),
                     "what the kernel asks of its images and samplers is",
                     PushConstantBytes, "bytes of push constants");
  if (Error E = bindOthers())
    return E;
  if (Error E = bindWords())
    return E;
  Push->replaceAllUsesWith(
      Pushed.declare(M, ArrayType::get(B.getInt32Ty(), PushEnd / 4),
                     Kernel.getName() + ".pushed"));

  Entry->splice(Entry->begin(), &Kernel);
  Entry->takeName(&Kernel);
  Entry->setSubprogram(Kernel.getSubprogram());
  Kernel.eraseFromParent();
  return Error::success();
}

Error vulkan::bindArguments(Function &Kernel, ModuleInterface &Shared) {
  return KernelBinder(Kernel, Shared).run();
}
