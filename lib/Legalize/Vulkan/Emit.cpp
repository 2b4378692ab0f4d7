//===- Emit.cpp - Emit the forms that the writer takes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Emit.h"

#include "Builtins/Calls.h"
#include "IRUtils/Locate.h"
#include "Mapping/MemoryModel.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::MemorySemantics;
using spv::Op;
using spv::OpClass;
using spv::Scope;

constexpr StringLiteral HostValue = "vulkan.host";

/// The function is variadic, so that one serves for each type of result.
static CallInst *emitCall(IRBuilderBase &B, const Twine &Name, Type *Result,
                          ArrayRef<Value *> Operands) {
  CallInst *Call =
      B.CreateCall(B.GetInsertBlock()->getModule()->getOrInsertFunction(
                       (Name + "." + describe(Result)).str(),
                       FunctionType::get(Result, /*isVarArg=*/true)),
                   Operands);
  Call->setDoesNotThrow();
  Call->addFnAttr(Attribute::WillReturn);
  return Call;
}

CallInst *vulkan::emitInstruction(IRBuilderBase &B, Op Opcode, Type *Result,
                                  ArrayRef<Value *> Operands) {
  CallInst *Call =
      emitCall(B, Prefix + "Op" + spv::nameOf(Opcode), Result, Operands);
  OpClass Class = spv::infoOf(Opcode).Class;
  if (is_contained(
          {OpClass::Arithmetic, OpClass::Bit, OpClass::RelationalAndLogical},
          Class))
    Call->setDoesNotAccessMemory();
  else if (Opcode == Op::Load ||
           (Class == OpClass::Image && Opcode != Op::ImageWrite))
    Call->setOnlyReadsMemory();
  else if (Class == OpClass::NonUniform || Opcode == Op::ControlBarrier)
    Call->setConvergent();
  return Call;
}

Value *vulkan::emitGLSL(IRBuilderBase &B, spv::GLSLStd Inst,
                        ArrayRef<Value *> Operands) {
  StringRef Name = spv::glslInstructions().find(spv::word(Inst))->name();
  return inShortVectors(B, Operands.front()->getType(), Operands,
                        [&](Type *Ty, ArrayRef<Value *> Part) {
                          CallInst *Call =
                              emitCall(B, Prefix + "GLSL" + Name, Ty, Part);
                          Call->setDoesNotAccessMemory();
                          return Call;
                        });
}

static const Function *calleeOf(const Value *V) {
  const auto *Call = dyn_cast<CallInst>(V);
  return Call ? Call->getCalledFunction() : nullptr;
}

Op vulkan::opcodeOf(const Value *V) {
  const Function *Callee = calleeOf(V);
  return Callee ? instructionOf(*Callee).value_or(Op::Nop) : Op::Nop;
}

Value *vulkan::emitHostValue(IRBuilderBase &B, spv::Reflection Kind,
                             Value *Which) {
  CallInst *Call = emitCall(B, HostValue, B.getInt32Ty(),
                            {B.getInt32(spv::word(Kind)), Which});
  Call->setOnlyReadsMemory();
  return Call;
}

std::optional<spv::Reflection> vulkan::hostValueOf(const Value *V) {
  const Function *Callee = calleeOf(V);
  if (!Callee || !Callee->isDeclaration() ||
      !Callee->getName().starts_with(HostValue))
    return std::nullopt;
  return static_cast<spv::Reflection>(
      cast<ConstantInt>(cast<CallInst>(V)->getArgOperand(0))->getZExtValue());
}

Value *vulkan::emitSpecConstant(IRBuilderBase &B, spv::Word SpecId,
                                spv::Word Default) {
  return createBuiltinCall(B, "__spirv_SpecConstant", B.getInt32Ty(),
                           {B.getInt32(SpecId), B.getInt32(Default)},
                           /*IsUnsigned=*/false);
}

Scope vulkan::memoryScopeFor(Scope Reach) {
  return is_contained({Scope::Workgroup, Scope::Subgroup, Scope::Invocation},
                      Reach)
             ? Scope::Workgroup
             : Scope::Device;
}

spv::Word vulkan::semanticsFor(AtomicOrdering Ordering, spv::Word Semantics) {
  spv::Word Memory = Semantics & spv::word(MemorySemantics::WorkgroupMemory,
                                           MemorySemantics::ImageMemory);
  if (spv::hasBit(Semantics, MemorySemantics::CrossWorkgroupMemory))
    Memory |= spv::word(MemorySemantics::UniformMemory);
  // Vulkan has nothing stronger than acquiring and releasing.
  spv::Word Order =
      semanticsOf(Ordering == AtomicOrdering::SequentiallyConsistent
                      ? AtomicOrdering::AcquireRelease
                      : Ordering);
  return Order && Memory ? Order | Memory : 0;
}

void vulkan::emitBarrier(IRBuilderBase &B, std::optional<Scope> Execution,
                         Scope Reach, spv::Word Semantics) {
  spv::Word Mask = semanticsFor(Execution ? AtomicOrdering::AcquireRelease
                                          : orderingOf(Semantics),
                                Semantics);
  Values Operands = {B.getInt32(spv::word(memoryScopeFor(Reach))),
                     B.getInt32(Mask)};
  if (Execution) {
    Operands.insert(Operands.begin(), B.getInt32(spv::word(*Execution)));
    emitInstruction(B, Op::ControlBarrier, B.getVoidTy(), Operands)
        ->addFnAttr(Attribute::get(B.getContext(), Together));
  } else if (Mask && Reach != Scope::Invocation) {
    emitInstruction(B, Op::MemoryBarrier, B.getVoidTy(), Operands);
  }
}

Value *vulkan::byLane(IRBuilderBase &B, Type *Result,
                      ArrayRef<Value *> Operands,
                      function_ref<Value *(ArrayRef<Value *>)> Scalar) {
  if (!Result->isVectorTy())
    return Scalar(Operands);
  Value *All = PoisonValue::get(Result);
  for (unsigned Lane : seq(lanesOf(Result))) {
    Values Scalars;
    for (Value *V : Operands)
      Scalars.push_back(V->getType()->isVectorTy()
                            ? B.CreateExtractElement(V, B.getInt32(Lane))
                            : V);
    All = B.CreateInsertElement(All, Scalar(Scalars), B.getInt32(Lane));
  }
  return All;
}

Value *
vulkan::inShortVectors(IRBuilderBase &B, Type *Result,
                       ArrayRef<Value *> Operands,
                       function_ref<Value *(Type *, ArrayRef<Value *>)> Emit) {
  if (lanesOf(Result) >= 2 && lanesOf(Result) <= 4)
    return Emit(Result, Operands);
  return byLane(B, Result, Operands, [&](ArrayRef<Value *> Scalars) {
    return Emit(Result->getScalarType(), Scalars);
  });
}

Value *vulkan::emitIsIn(IRBuilderBase &B, Value *Pointer, unsigned Space) {
  Type *Bits =
      B.GetInsertBlock()->getDataLayout().getIntPtrType(Pointer->getType());
  Value *Tag = B.CreateTrunc(B.CreateLShr(B.CreatePtrToInt(Pointer, Bits),
                                          Bits->getIntegerBitWidth() - 2),
                             B.getInt32Ty());
  if (isDeviceSpace(Space))
    return B.CreateICmpUGT(B.CreateSub(Tag, B.getInt32(PrivateTag)),
                           B.getInt32(LocalTag - PrivateTag));
  return B.CreateICmpEQ(
      Tag, B.getInt32(Space == AddrSpace::Local ? LocalTag : PrivateTag));
}
