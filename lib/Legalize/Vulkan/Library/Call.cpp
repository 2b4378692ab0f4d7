//===- Call.cpp - A call that the library expands -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Library/Call.h"

#include "IRUtils/Locate.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

std::optional<uint64_t> LibraryCall::constant(size_t Index) const {
  const auto *Number = dyn_cast<ConstantInt>(Operands[Index]);
  if (!Number || !Number->getType()->isIntegerTy())
    return std::nullopt;
  return Number->getLimitedValue();
}

static bool isOfKind(char Letter, const Type *Ty) {
  bool IsInteger =
      Ty->isIntOrIntVectorTy() && (Ty->getScalarSizeInBits() == 1 ||
                                   isStandardWidth(Ty->getScalarSizeInBits()));
  bool IsFloat = Ty->isFPOrFPVectorTy() && Ty->getScalarSizeInBits() <= 64 &&
                 !Ty->getScalarType()->isBFloatTy();
  switch (Letter) {
  case 'f':
    return IsFloat;
  case 'i':
    return IsInteger;
  case 'n':
    return IsFloat || IsInteger;
  case 'a':
    return IsFloat || IsInteger || Ty->isPointerTy();
  case 'c':
  case 'w':
    return IsInteger && !Ty->isVectorTy();
  case 'p':
    return Ty->isPointerTy();
  case 'v':
    return Ty->isVoidTy();
  default:
    return true;
  }
}

bool LibraryCall::fits(StringRef Shape) const {
  if (Shape.size() != size() + 1 || !isOfKind(Shape.front(), Result) ||
      isa<ScalableVectorType>(Result))
    return mismatch();
  for (auto [Index, Letter] : enumerate(Shape.drop_front())) {
    Type *Ty = Operands[Index]->getType();
    if (!isOfKind(toLower(Letter), Ty) || isa<ScalableVectorType>(Ty) ||
        (isUpper(Letter) && lanesOf(Ty) != lanesOf(Result)) ||
        (Letter == 'c' && !constant(Index)) ||
        (Letter == '=' && Ty != Result) ||
        (Letter == '<' && Ty != Operands[Index - 1]->getType()))
      return mismatch();
  }
  return true;
}

Diagnostics::Failure LibraryCall::mismatch() const {
  return Diag.invalid("the builtin '{0}' cannot be called as '{1}'", Info.Name,
                      describe(Call.getFunctionType()));
}

Diagnostics::Failure LibraryCall::refuse() const {
  return Diag.unsupported("Vulkan has nothing like '{0}'", Info.Name);
}

Value *LibraryCall::condition(Value *Holds) const {
  return B.CreateIntCast(Holds, Result, /*isSigned=*/Result->isVectorTy());
}

Value *LibraryCall::math(spv::OpenCLStd Inst, ArrayRef<Value *> Arguments) {
  LibraryCall Inner = *this;
  Inner.Result = Arguments.front()->getType();
  Inner.Operands.assign(Arguments.begin(), Arguments.end());
  Value *V = expandFunction(Inner, Inst);
  return V ? V : PoisonValue::get(Inner.Result);
}

Value *LibraryCall::outOfLine(const Twine &Name, Type *Ty,
                              ArrayRef<Value *> Arguments,
                              function_ref<Value *(ArrayRef<Value *>)> Body) {
  Type *Scalar = Ty->getScalarType();
  SmallVector<Type *> Parameters;
  for (const Value *Argument : Arguments)
    Parameters.push_back(Argument->getType()->getScalarType());
  std::string Symbol = formatv("{0}{1}.{2}.{3}", Prefix, Name.str(),
                               describe(Scalar), describe(Parameters.front()));
  Function *F = module().getFunction(Symbol);
  if (!F || !F->hasLocalLinkage()) {
    F = Function::Create(FunctionType::get(Scalar, Parameters, false),
                         Function::InternalLinkage, Symbol, module());
    F->setDoesNotAccessMemory();
    IRBuilderBase::InsertPointGuard Place(B);
    IRBuilderBase::FastMathFlagGuard Flags(B);
    B.SetInsertPoint(BasicBlock::Create(F->getContext(), "", F));
    B.SetCurrentDebugLocation({});
    // What the body leaves to the device's own instructions stays with them.
    FastMathFlags Approximate;
    Approximate.setApproxFunc();
    B.setFastMathFlags(Approximate);
    B.CreateRet(Body(Values(make_pointer_range(F->args()))));
  }
  return byLane(B, Ty, Arguments, [&](ArrayRef<Value *> Scalars) {
    return B.CreateCall(F, Scalars);
  });
}
