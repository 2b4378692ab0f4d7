//===- FunctionPointers.cpp - Addresses of functions ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPV_INTEL_function_pointers. The address of a function is declared among the
// types and constants, before the function's own type need be. So a stand-in
// takes its place until the end.
//
//===----------------------------------------------------------------------===//

#include "Reader/Extensions/FunctionPointers.h"
#include "IRUtils/Replacements.h"
#include "Mapping/AddressSpaces.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

bool spirv::pointsToCode(const spv::Module &SPV,
                         const spv::Instruction &Pointer) {
  auto Class = Pointer.as<spv::StorageClass>(0);
  return Class == spv::StorageClass::CodeSectionINTEL ||
         (Class == spv::StorageClass::Function && Pointer.Size > 1 &&
          SPV.find(Pointer[1], Op::TypeFunction));
}

unsigned spirv::codeSpace(const Options &Opts) {
  return Opts.FunctionsInCodeSpace ? AddrSpace::Code : AddrSpace::Private;
}

Constant *spirv::readFunctionAddress(ModuleReader &R, const spv::Instruction &I,
                                     Type *T) {
  if (!T->isPointerTy() || !R.SPV.find(I[0], Op::Function))
    return R.Diags.invalid("the value is not a pointer to a function");
  // Unlike a variable, a function has no size for the folder to reason from.
  Function *StandIn = Function::Create(
      FunctionType::get(Type::getVoidTy(R.Context), /*isVarArg=*/false),
      GlobalValue::ExternalWeakLinkage, T->getPointerAddressSpace(), "", &R.M);
  R.FunctionAddresses.emplace_back(StandIn, I[0]);
  return StandIn;
}

void spirv::resolveFunctionAddresses(ModuleReader &R) {
  SymbolReplacer Replacer;
  for (auto [StandIn, Target] : R.FunctionAddresses)
    Replacer.add(*StandIn, ConstantExpr::getPointerBitCastOrAddrSpaceCast(
                               cast<Function>(R.Values.lookup(Target)),
                               StandIn->getType()));
  Replacer.finish();
}

Value *spirv::readIndirectCall(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  Value *Callee = Ops.value(TypeSet::Pointer);
  // The arguments decide, since the pointer may be untyped.
  SmallVector<Value *, 8> Arguments;
  SmallVector<Type *, 8> Parameters;
  while (!Ops.atEnd() && Arguments.emplace_back(Ops.value()))
    Parameters.push_back(Arguments.back()->getType());
  if (Ops.failed())
    return nullptr;
  CallInst *Call = FR.B.CreateCall(
      FunctionType::get(Ops.resultType(), Parameters, /*isVarArg=*/false),
      Callee, Arguments);
  Call->setCallingConv(CallingConv::SPIR_FUNC);
  Call->setConvergent();

  for (const spv::DecorationUse &Use : FR.R.Decorations.of(I.Result)) {
    if (Use.kind() != spv::Decoration::ArgumentAttributeINTEL)
      continue;
    spv::Word Index = Use.parameters()[0];
    if (Index >= Arguments.size())
      return FR.Diags.invalid("the call has no argument {0}", Index);
    Attribute Stated =
        parameterAttribute(FR.R, Use.parameters()[1], Parameters[Index],
                           FR.R.SPV.find(I[Index + 1])->Type);
    if (Stated.isValid())
      Call->addParamAttr(Index, Stated);
  }
  return Call;
}
