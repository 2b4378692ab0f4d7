//===- Interface.cpp - What the host must bind and push -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A shader has no parameters and no global variables of its own. They become
// descriptors, push constants and specialisation constants, and notes say which
// is where. This file has what belongs to the whole module.
//
// A buffer is a descriptor if each of its pointers is seen to lead into it
// alone. Otherwise the host passes its address, which not every device can
// give.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Interface.h"

#include "Builtins/Builtin.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Legalize/Vulkan/Handles.h"
#include "Legalize/Vulkan/Origins.h"
#include "Legalize/Vulkan/Pipeline.h"
#include "Legalize/Vulkan/Simplify.h"
#include "Mapping/Metadata.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/NoFolder.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::Reflection;
using spv::StorageClass;

MDNode *ModuleInterface::note(Reflection Kind, ArrayRef<unsigned> Numbers,
                              Metadata *First, Metadata *Last) const {
  SmallVector<Metadata *> Operands = {First};
  for (unsigned Number : Numbers)
    Operands.push_back(numberAsMetadata(M.getContext(), Number));
  Operands.push_back(Last);
  erase(Operands, nullptr);
  return addNote(M, Kind, Operands);
}

std::optional<std::array<unsigned, 3>>
vulkan::statedSize(const Function &Kernel, StringRef Name) {
  const MDNode *Node = Kernel.getMetadata(Name);
  if (!Node)
    return std::nullopt;
  std::array<unsigned, 3> Size = {};
  for (unsigned I : seq(3U))
    Size[I] = numberAt(Node, I).value_or(1);
  return Size;
}

namespace {

/// How the host is told of a block of data.
struct BlockForms {
  StringLiteral Name;
  Reflection AsDescriptor, AsAddress;
  spv::Word Flags;
};

class Binder {
public:
  Binder(Module &M, ProgramData Data) : M(M), Data(std::move(Data)) {}

  Error run();

private:
  DataBlock *blockOf(Value *Root);
  void findAddresses(Function &F);
  void placeHostValues();
  void bindLiteralSamplers();
  bool takesDescriptors(const Function &Kernel) const;
  Value *addressOfBlock(Function &F, Reflection Kind, GlobalVariable *&Saved);
  void bindBlock(DataBlock &Block, const BlockForms &Forms);

  Module &M;
  ProgramData Data;
  ModuleInterface Shared{M};
  SmallPtrSet<const DataBlock *, 2> BlocksNeedAddress;
  /// The set after the arguments', and its next binding.
  unsigned DataSet = 0, DataBinding = 0;
};

} // namespace

DataBlock *Binder::blockOf(Value *Root) {
  for (DataBlock *Block : {&Data.Constants, &Data.Variables})
    if (Block->Offsets.contains(dyn_cast<GlobalVariable>(Root)))
      return Block;
  return nullptr;
}

void Binder::findAddresses(Function &F) {
  Origins Found(F);
  for (const PointerClass &Class : Found.classes()) {
    bool IsOneBuffer =
        Class.Roots.size() == 1 || all_of(Class.Roots, [&](Value *Root) {
          return blockOf(Root) && blockOf(Root) == blockOf(Class.Roots[0]);
        });
    if (IsOneBuffer && !Class.Escapes && !Class.MeetsNull)
      continue;
    for (Value *Root : Class.Roots)
      if (DataBlock *Block = blockOf(Root))
        BlocksNeedAddress.insert(Block);
      else
        Shared.NeedAddress.insert(Root);
  }
}

/// Whether every work-group of \p Kernel has the size that it states.
static bool hasFixedSize(const Function &Kernel) {
  Attribute IsUniform = Kernel.getFnAttribute("uniform-work-group-size");
  return statedSize(Kernel, "reqd_work_group_size") && IsUniform.isValid() &&
         IsUniform.getValueAsString() != "false";
}

void Binder::placeHostValues() {
  SmallSetVector<spv::Word, 8> Used;
  for (Function &F : M) {
    std::optional<Builtin> B = classifyBuiltin(F, /*IsOpenCL=*/false);
    for (User *U : F.users())
      if (std::optional<Reflection> Kind = hostValueOf(U))
        Used.insert(spv::word(*Kind));
      else if (B && B->opcode() == spv::Op::SpecConstant)
        if (auto *SpecId = dyn_cast<ConstantInt>(U->getOperand(0)))
          Shared.NextSpecId = std::max<uint64_t>(Shared.NextSpecId,
                                                 SpecId->getLimitedValue() + 1);
  }
  auto Specialise = [&](Reflection Kind, unsigned Count) {
    Shared.Places[spv::word(Kind)] = Shared.NextSpecId;
    Shared.note(Kind,
                to_vector(seq(Shared.NextSpecId, Shared.NextSpecId + Count)));
    Shared.NextSpecId += Count;
  };
  if (!all_of(make_filter_range(M, isKernel), hasFixedSize))
    Specialise(Reflection::SpecConstantWorkgroupSize, 3);
  if (Used.contains(spv::word(Reflection::SpecConstantWorkDim)))
    Specialise(Reflection::SpecConstantWorkDim, 1);
  for (spv::Word Kind :
       seq_inclusive(spv::word(Reflection::PushConstantGlobalOffset),
                     spv::word(Reflection::PushConstantRegionGroupOffset))) {
    if (!Used.contains(Kind))
      continue;
    constexpr unsigned ThreeWords = 12;
    Shared.Places[Kind] = Shared.PushEnd;
    Shared.note(static_cast<Reflection>(Kind), {Shared.PushEnd, ThreeWords});
    Shared.PushEnd += ThreeWords;
  }
}

/// If there are literal samplers, descriptor set 0 holds nothing else.
void Binder::bindLiteralSamplers() {
  SmallDenseMap<Value *, GlobalVariable *> ByBits;
  for (Function &F : M) {
    for (Instruction &I : instructions(F)) {
      if (!takesSampler(&I) || !isa<ConstantInt>(I.getOperand(1)))
        continue;
      auto *Bits = cast<ConstantInt>(I.getOperand(1));
      unsigned Binding = ByBits.size();
      GlobalVariable *&Sampler = ByBits[Bits];
      if (!Sampler) {
        Sampler = Resource{StorageClass::UniformConstant, 0, 0, Binding,
                           Resource::Sampler}
                      .declare(M, Bits->getType(), Prefix + "sampler");
        Shared.note(Reflection::LiteralSampler,
                    {0, Binding, static_cast<unsigned>(Bits->getZExtValue())});
      }
      I.setOperand(1, Sampler);
    }
  }
  Shared.ArgumentSet = !ByBits.empty();
}

/// Only a kernel sees the push constants, so each leaves the address in \p
/// Saved for the functions that it calls.
Value *Binder::addressOfBlock(Function &F, Reflection Kind,
                              GlobalVariable *&Saved) {
  IRBuilder<> B(&F.getEntryBlock().front());
  auto Pushed = [&] {
    Value *Words = PoisonValue::get(FixedVectorType::get(B.getInt32Ty(), 2));
    for (unsigned I : {0, 1})
      Words = B.CreateInsertElement(
          Words, emitHostValue(B, Kind, B.getInt32(I)), B.getInt32(I));
    return B.CreateBitCast(Words, B.getInt64Ty());
  };
  if (isKernel(F))
    return Pushed();
  if (!Saved) {
    Saved = Resource{StorageClass::Private}.declare(
        M, ArrayType::get(B.getInt64Ty(), 1), Prefix + "address");
    IRBuilderBase::InsertPointGuard Guard(B);
    for (Function &Kernel : make_filter_range(M, isKernel)) {
      B.SetInsertPoint(&Kernel.getEntryBlock().front());
      emitInstruction(B, spv::Op::Store, B.getVoidTy(),
                      {Saved, B.getInt32(0), Pushed()});
    }
  }
  return emitInstruction(B, spv::Op::Load, B.getInt64Ty(),
                         {Saved, B.getInt32(0)});
}

void Binder::bindBlock(DataBlock &Block, const BlockForms &Forms) {
  if (Block.Offsets.empty())
    return;
  LLVMContext &Context = M.getContext();
  MDString *Hex =
      MDString::get(Context, toHex(Block.Bytes, /*LowerCase=*/true));
  GlobalVariable *Buffer = nullptr, *Saved = nullptr;
  if (BlocksNeedAddress.contains(&Block)) {
    constexpr unsigned Bytes = 8;
    Shared.PushEnd = alignTo(Shared.PushEnd, Bytes);
    Shared.Places[spv::word(Forms.AsAddress)] = Shared.PushEnd;
    Shared.note(Forms.AsAddress, {Shared.PushEnd, Bytes}, nullptr, Hex);
    Shared.PushEnd += Bytes;
    for (auto [To, At] : Block.Relocations)
      Shared.note(
          Reflection::ProgramScopeVariablePointerRelocation,
          {static_cast<unsigned>(To), static_cast<unsigned>(At), Bytes});
  } else {
    Buffer =
        Resource{StorageClass::StorageBuffer, Forms.Flags, DataSet, DataBinding}
            .declare(M, Type::getInt8Ty(Context), Prefix + Forms.Name,
                     AddrSpace::Global);
    Shared.note(Forms.AsDescriptor, {DataSet, DataBinding++}, nullptr, Hex);
  }

  for (auto [Global, Offset] : Block.Offsets) {
    SmallDenseMap<Function *, Value *> InFunction;
    for (Use &U : make_early_inc_range(Global->uses())) {
      auto *I = dyn_cast<Instruction>(U.getUser());
      if (!I)
        continue;
      Function &F = *I->getFunction();
      Value *&Pointer = InFunction[&F];
      if (!Pointer) {
        IRBuilder<NoFolder> B(&F.getEntryBlock().front());
        Pointer =
            Buffer ? Buffer
                   : B.CreateIntToPtr(addressOfBlock(F, Forms.AsAddress, Saved),
                                      Global->getType());
        Pointer = B.CreateAddrSpaceCast(
            B.CreatePtrAdd(Pointer, B.getInt32(Offset)), Global->getType());
      }
      U.set(Pointer);
    }
  }
}

/// Whether \p Kernel may have a descriptor among its arguments.
bool Binder::takesDescriptors(const Function &Kernel) const {
  // The addresses of both blocks may yet be pushed, each after padding.
  uint64_t Pushed = Shared.PushEnd + 20;
  for (const Argument &Parameter : Kernel.args()) {
    Type *Ty = Parameter.hasByValAttr() ? Parameter.getParamByValType()
                                        : Parameter.getType();
    if (handleTypeOf(&Parameter) ||
        (Ty->isPointerTy() && isDeviceSpace(Ty->getPointerAddressSpace()) &&
         !Shared.NeedAddress.contains(&Parameter)))
      return true;
    Pushed += alignTo(M.getDataLayout().getTypeAllocSize(Ty), 4);
  }
  return Pushed > PushConstantBytes;
}

Error Binder::run() {
  for (Function &F : M)
    findAddresses(F);
  if (!Data.Variables.Relocations.empty())
    BlocksNeedAddress.insert(&Data.Variables);
  for (const DataBlock *Block : {&Data.Constants, &Data.Variables})
    if (BlocksNeedAddress.contains(Block))
      if (Error E = checkAddressWidth(*Block->Offsets.front().first,
                                      M.getDataLayout()))
        return E;

  placeHostValues();
  bindLiteralSamplers();
  DataSet = Shared.ArgumentSet +
            any_of(make_filter_range(M, isKernel),
                   [&](const Function &F) { return takesDescriptors(F); });
  bindBlock(Data.Constants,
            {"constants", Reflection::ConstantDataStorageBuffer,
             Reflection::ConstantDataPointerPushConstant, Resource::ReadOnly});
  bindBlock(Data.Variables,
            {"variables", Reflection::ProgramScopeVariablesStorageBuffer,
             Reflection::ProgramScopeVariablePointerPushConstant,
             Resource::Coherent});
  if (GlobalVariable *Buffer = M.getNamedGlobal(PrintfBuffer)) {
    unsigned Set = DataSet + (DataBinding != 0);
    Resource{StorageClass::StorageBuffer, 0, Set}.attachTo(*Buffer);
    Shared.note(Reflection::PrintfBufferStorageBuffer, {Set, 0, PrintfBytes});
  }
  for (Function *Kernel :
       to_vector(make_pointer_range(make_filter_range(M, isKernel))))
    if (Error E = bindArguments(*Kernel, Shared))
      return E;
  return keepWhatKernelsReach(M);
}

static Error bindInterface(Module &M, const Options &Opts) {
  for (Function &F : M)
    if (!F.isDeclaration())
      fold(F);
  if (Error E = keepWhatKernelsReach(M))
    return E;
  SmallVector<Constant *> Globals(make_pointer_range(M.globals()));
  convertUsersOfConstantsToInstructions(Globals);
  for (Function &F : M)
    if (Error E =
            F.isDeclaration() ? Error::success() : lowerConstantExprs(F, Opts))
      return E;
  Expected<ProgramData> Data = ProgramData::of(M);
  return Data ? Binder(M, std::move(*Data)).run() : Data.takeError();
}

const PassRow vulkan::Interface = {"spirv-vulkan-interface", bindInterface};
