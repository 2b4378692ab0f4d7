//===- Placeholders.cpp - Calls that stand for what comes later -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Vulkan/Placeholders.h"

#include "Reader/FunctionReader.h"
#include "Reader/Vulkan/Layouts.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::Op;
using spv::StorageClass;

Value *Placeholders::emit(FunctionReader &FR, Kind Which, Type *Result,
                          ArrayRef<Value *> Arguments) {
  if (R.Diags.failed())
    return nullptr;
  Function *&F = Declarations[{Which, Result}];
  if (!F) {
    F = Function::Create(FunctionType::get(Result, /*isVarArg=*/true),
                         GlobalValue::ExternalLinkage, "", R.M);
    Kinds[F] = Which;
  }
  return FR.B.CreateCall(F, Arguments);
}

Placeholders::Kind Placeholders::kindOf(const Value *V) const {
  const auto *Call = dyn_cast<CallInst>(V);
  return Call ? Kinds.lookup(Call->getCalledFunction()) : None;
}

void Placeholders::erase() {
  for (Function *F : make_second_range(Declarations))
    F->eraseFromParent();
  Declarations.clear();
  Kinds.clear();
}

bool shader::isHandleType(const ModuleReader &R, const spv::Instruction &I) {
  if (I.Opcode != Op::TypePointer)
    return is_contained({Op::TypeImage, Op::TypeSampler, Op::TypeSampledImage},
                        I.Opcode);
  auto Class = I.as<StorageClass>(0);
  if (Class == StorageClass::UniformConstant || Class == StorageClass::Input)
    return true;
  const spv::Instruction *Pointee = R.SPV.find(I[1]);
  return (Class == StorageClass::StorageBuffer ||
          Class == StorageClass::Uniform) &&
         Pointee &&
         (Pointee->Opcode == Op::TypeArray ||
          Pointee->Opcode == Op::TypeRuntimeArray) &&
         isBlock(R, (*Pointee)[0]);
}
