//===- Variables.cpp - A shader's variables outside functions -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Shapes.h"
#include "Mapping/AddressSpaces.h"
#include "Reader/Vulkan/Shader.h"
#include "Support/Limits.h"
#include "Support/Table.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::BuiltIn;
using spv::Op;
using spv::StorageClass;

namespace {

struct BuiltinRow {
  BuiltIn OfShaders;
  BuiltIn OfKernels = OfShaders;
};

} // namespace

static constexpr BuiltinRow Builtins[] = {
    {BuiltIn::NumWorkgroups},
    {BuiltIn::WorkgroupSize},
    {BuiltIn::WorkgroupId},
    {BuiltIn::LocalInvocationId},
    {BuiltIn::GlobalInvocationId},
    {BuiltIn::LocalInvocationIndex},
    // A kernel's SubgroupSize is smaller in a last sub-group that is not full.
    {BuiltIn::SubgroupSize, BuiltIn::SubgroupMaxSize},
    {BuiltIn::NumSubgroups},
    {BuiltIn::SubgroupId},
    {BuiltIn::SubgroupLocalInvocationId},
    {BuiltIn::SubgroupEqMask},
    {BuiltIn::SubgroupGeMask},
    {BuiltIn::SubgroupGtMask},
    {BuiltIn::SubgroupLeMask},
    {BuiltIn::SubgroupLtMask},
};

static Value *loadKernelBuiltin(FunctionReader &FR, BuiltIn Which,
                                const spv::Instruction &User) {
  GlobalVariable *Global = FR.R.Globals.builtin(Which, User);
  return FR.B.CreateLoad(Global->getValueType(), Global);
}

Value *shader::loadBuiltin(FunctionReader &FR, spv::Id Pointer, Value *Lane,
                           Type *T) {
  spv::Id Root = ShaderReader::of(FR.R).Uses.rootOf(Pointer);
  const spv::Instruction *Variable = FR.R.SPV.find(Root, Op::Variable);
  std::optional<spv::Word> Stated =
      FR.R.Decorations.value(Root, spv::Decoration::BuiltIn);
  if (!Variable || !Stated || !TypeSet::has(TypeSet::Int, T))
    return FR.Diags.unsupported(
        "the only inputs of a kernel are builtin variables of integers");
  auto Which = static_cast<BuiltIn>(*Stated);
  // A kernel runs on one device.
  if (Which == BuiltIn::DeviceIndex)
    return Constant::getNullValue(T);
  const BuiltinRow *Row = findRow(Builtins, &BuiltinRow::OfShaders, Which);
  if (!Row)
    return FR.Diags.unsupported("kernels have no builtin {0}",
                                spv::nameOf(Which));

  Value *V = loadKernelBuiltin(FR, Row->OfKernels, *Variable);
  if (V->getType()->isVectorTy() && !T->isVectorTy())
    V = FR.B.CreateExtractElement(V, Lane);
  if (!V->getType()->isIntOrIntVectorTy() ||
      lanesOf(V->getType()) != lanesOf(T))
    return FR.Diags.invalid("the builtin {0} has another type",
                            spv::nameOf(Which));
  return FR.B.CreateZExtOrTrunc(V, T);
}

/// All the blocks in Workgroup storage start at one address.
static GlobalVariable *sharedBlock(ModuleReader &R) {
  ShaderReader &Shader = ShaderReader::of(R);
  if (Shader.SharedBlock)
    return Shader.SharedBlock;
  uint64_t Bytes = 0;
  for (const spv::Instruction &I : R.SPV.section(spv::Section::Globals))
    if (I.Opcode == Op::Variable &&
        I.as<StorageClass>(0) == StorageClass::Workgroup)
      Bytes = std::max(Bytes,
                       Shader.Memory.sizeOf(Shader.Memory.pointee(I.Result)));
  if (Bytes > limits::TypeBytes)
    return R.Diags.overLimit("a type is", limits::TypeBytes, "bytes");
  Type *T = ArrayType::get(Type::getInt64Ty(R.Context), divideCeil(Bytes, 8U));
  return Shader.SharedBlock = new GlobalVariable(
             R.M, T, /*isConstant=*/false, GlobalValue::InternalLinkage,
             UndefValue::get(T), "shared", nullptr, GlobalValue::NotThreadLocal,
             AddrSpace::Local);
}

Value *shader::readShaderVariable(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  if (!isModuleScopeValue(FR.R.SPV, *FR.R.SPV.find(I.Result)))
    return readVariable(FR, Ops);

  auto Class = I.as<StorageClass>(0);
  if (Class == StorageClass::Input)
    return FR.B.getInt32(0);
  if (Class == StorageClass::Workgroup)
    return sharedBlock(FR.R);
  Placeholders &StandIns = ShaderReader::of(FR.R).StandIns;
  Value *Self = FR.B.getInt32(I.Result);
  if (Class == StorageClass::Private)
    return StandIns.emit(FR, Placeholders::Private, Ops.resultType(), Self);
  if (Class == StorageClass::Function ||
      Class == StorageClass::PhysicalStorageBuffer)
    return FR.Diags.invalid("no variable outside functions is in {0} storage",
                            spv::nameOf(Class));
  const spv::Instruction *T = FR.R.SPV.find(I.Type);
  bool IsHandle = isHandleType(FR.R, *T);
  if (const Type *Held = FR.R.Types.get((*T)[1]);
      IsHandle && Held && Held->isArrayTy())
    return Self;
  return StandIns.emit(
      FR, IsHandle ? Placeholders::Descriptor : Placeholders::Buffer,
      Ops.resultType(), {Self, FR.B.getInt32(0)});
}

void shader::initialisePrivates(FunctionReader &FR, spv::Id Entry) {
  for (const spv::Instruction *Variable :
       ShaderReader::of(FR.R).Uses.of(Entry).Variables) {
    FR.R.Current = Variable;
    if (Variable->as<StorageClass>(0) == StorageClass::Private &&
        Variable->Size > 1)
      store(FR, Variable->Result, FR.value((*Variable)[1]));
  }
}

/// The invocations take turns at the words, or bytes, of \p Global.
static void zero(FunctionReader &FR, GlobalVariable &Global, Value *Self,
                 uint64_t GroupSize) {
  auto &B = FR.B;
  const DataLayout &Sizes = FR.R.M.getDataLayout();
  uint64_t Bytes = Sizes.getTypeAllocSize(Global.getValueType());
  uint64_t Unit = std::min<uint64_t>(
      4, Sizes.getABITypeAlign(Global.getValueType()).value());
  Type *Word = B.getIntNTy(8 * Unit);
  Value *Count = B.getInt64(Bytes / Unit);
  emitIf(B, B.CreateICmpULT(Self, Count), [&]() -> Value * {
    emitLoop(B, Self, [&](Value *Index) {
      B.CreateStore(Constant::getNullValue(Word),
                    B.CreateInBoundsGEP(Word, &Global, Index));
      Value *Next = B.CreateAdd(Index, B.getInt64(GroupSize));
      return Iteration{Next, B.CreateICmpUGE(Next, Count)};
    });
    return nullptr;
  });
}

void shader::initialiseShared(FunctionReader &FR, const spv::Instruction &Entry,
                              uint64_t GroupSize) {
  SetVector<GlobalVariable *> Globals;
  for (const spv::Instruction *Variable :
       ShaderReader::of(FR.R).Uses.of(Entry[1]).Variables) {
    if (Variable->as<StorageClass>(0) != StorageClass::Workgroup ||
        Variable->Size < 2)
      continue;
    FR.R.Current = Variable;
    const Constant *Initialiser = FR.R.Constants.get((*Variable)[1]);
    if (!Initialiser || !Initialiser->isNullValue()) {
      FR.Diags.invalid("a Workgroup variable can only be initialised to zero");
      return;
    }
    Value *Own = FR.R.Values.lookup(Variable->Result);
    Globals.insert(Own ? cast<GlobalVariable>(Own) : sharedBlock(FR.R));
  }
  if (Globals.empty() || FR.Diags.failed())
    return;

  Value *Self = loadKernelBuiltin(FR, BuiltIn::LocalInvocationIndex, Entry);
  for (GlobalVariable *Global : Globals)
    zero(FR, *Global, Self, GroupSize);
  Value *Group = FR.B.getInt32(spv::word(spv::Scope::Workgroup));
  emitAs(FR, Op::ControlBarrier, FR.B.getVoidTy(),
         {Group, Group,
          FR.B.getInt32(spv::word(spv::MemorySemantics::AcquireRelease,
                                  spv::MemorySemantics::WorkgroupMemory))});
}
