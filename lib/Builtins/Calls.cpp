//===- Calls.cpp - Calls to OpenCL.std in friendly IR ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Calls.h"

#include "Builtins/Signature.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;

CallInst *spirv::createBuiltinCall(IRBuilderBase &B, const Twine &Name,
                                   Type *Result, ArrayRef<Value *> Arguments,
                                   bool IsUnsigned, Type *Pointee) {
  SmallVector<Type *, 4> Types;
  SmallVector<ParamType, 4> Parameters;
  for (const Value *Argument : Arguments) {
    Type *T = Types.emplace_back(Argument->getType());
    if (T->isPointerTy() && Pointee)
      T = TypedPointerType::get(Pointee, T->getPointerAddressSpace());
    Parameters.push_back(ParamType::of(T, IsUnsigned));
  }

  Module &M = *B.GetInsertBlock()->getModule();
  std::string Symbol = mangle(Name.str(), Parameters);
  auto *Signature = FunctionType::get(Result, Types, /*isVarArg=*/false);
  Function *F = M.getFunction(Symbol);
  if (!F || F->getFunctionType() != Signature || !F->isDeclaration()) {
    F = Function::Create(Signature, Function::ExternalLinkage, Symbol, M);
    F->setCallingConv(CallingConv::SPIR_FUNC);
    F->setDoesNotThrow();
    F->setWillReturn();
    if (none_of(Types, [](const Type *T) { return T->isPointerTy(); }))
      F->setDoesNotAccessMemory();
  }
  CallInst *Call = B.CreateCall(F, Arguments);
  Call->setCallingConv(F->getCallingConv());
  return Call;
}

CallInst *spirv::createExtInstCall(IRBuilderBase &B, spv::OpenCLStd Inst,
                                   Type *Result, ArrayRef<Value *> Arguments,
                                   Type *Pointee) {
  StringRef Name = spv::nameOf(Inst);
  return createBuiltinCall(B, "__spirv_ocl_" + Name, Result, Arguments,
                           Name.starts_with("u_"), Pointee);
}

CallInst *spirv::createGroupCall(IRBuilderBase &B, spv::Op Opcode, Type *Result,
                                 ArrayRef<Value *> Operands, spv::Scope Scope) {
  SmallVector<Value *, 4> Arguments = {B.getInt32(spv::word(Scope))};
  append_range(Arguments, Operands);
  CallInst *Call = createBuiltinCall(B, "__spirv_" + spv::nameOf(Opcode),
                                     Result, Arguments, /*IsUnsigned=*/false);
  Call->getCalledFunction()->setConvergent();
  Call->getCalledFunction()->removeFnAttr(Attribute::Memory);
  return Call;
}

void spirv::createBarrier(IRBuilderBase &B, spv::Scope Scope) {
  using spv::MemorySemantics;
  createGroupCall(
      B, spv::Op::ControlBarrier, B.getVoidTy(),
      {B.getInt32(spv::word(Scope)),
       B.getInt32(spv::word(MemorySemantics::SequentiallyConsistent,
                            MemorySemantics::WorkgroupMemory,
                            MemorySemantics::CrossWorkgroupMemory))},
      Scope);
}

Function *spirv::declareOverload(Function &Old, StringRef Symbol,
                                 FunctionType *Ty) {
  Function *New = Old.getParent()->getFunction(Symbol);
  if (!New || New->getFunctionType() != Ty || !New->isDeclaration()) {
    New = Function::Create(Ty, Old.getLinkage(), Old.getAddressSpace(), Symbol,
                           Old.getParent());
    New->copyAttributesFrom(&Old);
  }
  return New;
}

std::optional<spv::OpenCLStd> spirv::extInstOf(const Function &F) {
  StringRef Name = baseNameOf(F.getName());
  if (!F.isDeclaration() || !Name.consume_front("__spirv_ocl_"))
    return std::nullopt;
  const spv::Entry *Info = spv::openCLInstructions().find(Name);
  if (!Info)
    return std::nullopt;
  return static_cast<spv::OpenCLStd>(Info->Number);
}
